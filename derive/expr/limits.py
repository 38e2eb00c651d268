"""How large a formula may be. Each limit is far above real use, and keeps SymPy quick."""

from collections.abc import Callable
from functools import wraps
from typing import ParamSpec, TypeVar

from .deadline import within
from .errors import FormulaError

P = ParamSpec("P")
T = TypeVar("T")

CHARACTERS = 10_000
BRACKETS = 40
DEPTH = 100
OPERATIONS = 20_000
TERMS = 1000
ORDER = 20
DIGITS = 2000
FACTORIAL = 500
SECONDS = 5


def too_large() -> FormulaError:
    """Return the error for a number that is out of range."""
    return FormulaError(f"a number here needs more than {DIGITS} digits, which is the limit")


def too_deep() -> FormulaError:
    """Return the error for operations that are nested too deeply."""
    return FormulaError(f"operations are nested more than {DEPTH} deep, which is the limit")


def in_time(read: Callable[P, T]) -> Callable[P, T]:
    """Refuse whatever passes the other limits and still takes `read` too long."""

    @wraps(read)
    def limited(*args: P.args, **kwargs: P.kwargs) -> T:
        try:
            return within(SECONDS, lambda: read(*args, **kwargs))
        except RecursionError:
            raise too_deep() from None
        except TimeoutError:
            reason = f"reading this takes more than {SECONDS} seconds, which is the limit"
            raise FormulaError(reason) from None

    return limited
