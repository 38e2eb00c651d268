"""The names that users' functions and arguments may have in an emitted file."""

import builtins
import keyword
import re
import unicodedata
from collections import Counter
from collections.abc import Sequence

from ..expr.errors import FormulaError
from ..expr.spec import KernelSpec
from ..targets.module_text import identifiers

# What the text of a Python file refers to, beside Python's built-in names.
_MODULES = frozenset({"np", "torch", "jax", "jnp", "special", "xp"})
_C_KEYWORDS = """alignas alignof asm auto bool break case char const constexpr continue default do
double else enum extern false float for goto if inline int long main nullptr register restrict
return short signed sizeof static struct switch true typedef typeof union unsigned void volatile
while linux unix NAN INFINITY HUGE_VAL MAXFLOAT errno float_t double_t signgam math_errhandling"""
_C_FUNCTIONS = """abs acos acosh asin asinh atan atan2 atanh cbrt ceil copysign cos cosh drem erf
erfc exp exp10 exp2 expm1 fabs fdim finite floor fma fmax fmin fmod fpclassify frexp gamma hypot
ilogb isfinite isinf isnan isnormal j0 j1 jn ldexp lgamma llrint llround log log10 log1p log2 logb
lrint lround modf nan nearbyint nextafter nexttoward pow remainder remquo rint round scalb scalbln
scalbn signbit significand sin sincos sinh sqrt tan tanh tgamma trunc y0 y1 yn"""
_C_WORDS = frozenset(_C_KEYWORDS.split())
_C_LIBRARY = frozenset(name + suffix for name in _C_FUNCTIONS.split() for suffix in ("", "f", "l"))
_HARMLESS_ARGUMENTS = {"gamma", "j0", "j1", "jn", "y0", "y1", "yn"}  # no emitted code calls these


def reserved(to: str) -> frozenset[str]:
    """What no argument or local may be called."""
    return (_C_WORDS | _C_LIBRARY) - _HARMLESS_ARGUMENTS if to == "c" else _MODULES | {"abs"}


def is_usable(name: object, to: str) -> bool:
    if not isinstance(name, str) or not _is_identifier(name, to):
        return False
    if to == "c":
        return not {name, f"{name}f"} & (_C_WORDS | _C_LIBRARY)
    is_free = identifiers([name])[name] == name if to == "numba" else name not in _MODULES
    return is_free and not hasattr(builtins, name)


def check_names(names: Sequence[str], to: str) -> None:
    for name in names:
        if not is_usable(name, to):
            rule = (
                "an ASCII identifier such that neither it nor NAMEf is a word of C or of math.h"
                if to == "c"
                else "a Python identifier that does not begin with an underscore, and is not that "
                "of a built-in or of something that the file uses"
            )
            raise FormulaError(f"{name!r} cannot name the function: choose {rule}")
    defined = Counter([*names, *(f"{name}f" for name in names if to == "c")])
    if twice := [name for name, count in defined.items() if count > 1]:
        raise FormulaError(f"two functions would be called {twice[0]!r}: give them other names")


def parameters(spec: KernelSpec, to: str, others: Sequence[str] = ()) -> dict[str, str]:
    """A distinct identifier for each argument, as near its name as can be and none of `others`."""
    if to == "numba":
        return identifiers(spec.names)
    chosen: dict[str, str] = {}
    for position, name in enumerate(spec.names, 1):
        near = "".join(map(_in_ascii, name)) if to == "c" else name
        near = near if _is_identifier(f"{near}_", to) else f"arg{position}"
        taken = {*reserved(to), *others, *chosen.values(), *({*spec.names} - {name})}
        while near in taken or not _is_identifier(near, to):
            near += "_"
        chosen[name] = near
    return chosen


def _is_identifier(name: str, to: str) -> bool:
    if to == "c":  # math.h has many macros that begin with M_ or FP_
        return bool(re.fullmatch(r"(?!ogive_|M_|FP_)[A-Za-z][A-Za-z0-9_]*", name))
    plain = name.isidentifier() and unicodedata.is_normalized("NFKC", name)
    return plain and name[0] != "_" and not keyword.iskeyword(name)


def _in_ascii(letter: str) -> str:
    """A Greek letter by its name."""
    *kind, name = unicodedata.name(letter, "?").split()
    if kind[:1] != ["GREEK"] or name == "SYMBOL":
        return letter
    name = name.replace("LAMDA", "LAMBDA")
    return name.capitalize() if letter.isupper() else name.lower()
