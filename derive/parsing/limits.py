"""How large a formula may be. Each limit is far above real use, and keeps SymPy quick."""

from ..errors import FormulaError

CHARACTERS = 10_000
BRACKETS = 40
DEPTH = 100
OPERATIONS = 20_000
DIGITS = 2000
FACTORIAL = 500
SECONDS = 5


def too_large() -> FormulaError:
    """Return the error for a number that is out of range."""
    return FormulaError(f"a number here needs more than {DIGITS} digits, which is the limit")


def too_deep() -> FormulaError:
    """Return the error for operations that are nested too deeply."""
    return FormulaError(f"operations are nested more than {DEPTH} deep, which is the limit")
