"""Read an R-style formula into terms, with formulaic's parser."""

import re
from functools import lru_cache
from itertools import pairwise
from typing import NamedTuple

import formulaic
from formulaic.errors import FormulaicError
from formulaic.parser.algos.tokenize import tokenize

# The parser is shown `_c0_`, `_c1_`, ... for the columns. It would take one called `1` for the
# intercept, `age.yrs` for an attribute, and `offset` or `yield` for a function or a keyword.
ALIAS = re.compile(r"\b_c(\d+)_\b")
_NAME = r"[^\W\d][\w.]*"
_TOKEN = re.compile(
    rf"""`(?P<quoted>[^`]*)`
    | \bQ\(\s*(?P<mark>["'])(?P<patsy>.*?)(?P=mark)\s*\)
    | "[^"]*" | '[^']*'
    | (?<![\w.])(?P<name>{_NAME})(?P<other_use>\s*(?:\(|=(?!=)))?
    | (?P<caret>\^)""",
    re.VERBOSE,
)
_MODULES = ("np", "contr")


class Factor(NamedTuple):
    """A column or an expression. `code` is Python, in which each of `columns` has its alias."""

    name: str
    code: str
    columns: tuple[tuple[str, str], ...]  # (alias, name)

    @property
    def is_column(self) -> bool:
        return bool(self.columns) and self.code == self.columns[0][0]

    @property
    def variables(self) -> list[str]:
        return [name for _, name in self.columns]


class Term(NamedTuple):
    """A product of factors and a number."""

    factors: tuple[Factor, ...]
    scale: float

    @property
    def name(self) -> str:
        return ":".join(factor.name for factor in self.factors)


class Formula(NamedTuple):
    text: str
    response: Factor
    intercept: bool
    terms: tuple[Term, ...]
    offsets: tuple[Factor, ...]

    @property
    def factors(self) -> list[Factor]:
        """Those of the terms, each once."""
        return list(dict.fromkeys(factor for term in self.terms for factor in term.factors))


@lru_cache(maxsize=128)
def parse_formula(text: str, columns: tuple[str, ...], reserved: tuple[str, ...]) -> Formula:
    """`.` stands for the `columns` that are neither `reserved` nor in the response."""
    places = {name: place for place, name in enumerate(columns)}
    spelt = _TOKEN.sub(lambda match: _with_alias(match, places), text)
    available = [f"_c{places[name]}_" for name in columns if name not in reserved]
    names = list(places)
    try:
        parsed = formulaic.Formula(spelt, _context={"__formulaic_variables_available__": available})
    except (FormulaicError, SyntaxError) as error:
        reason = _with_names(str(error).partition("\n")[0], names)
        raise ValueError(f"cannot read the formula {text!r}: {reason}{_hint(text)}") from None
    for base, power in pairwise(tokenize(spelt)):
        # As in R, a power of terms is their interactions, so that of one term is the term itself.
        if power.token == "**" and base.kind in (base.Kind.NAME, base.Kind.PYTHON) and base != ".":
            name = _with_names(base.token, names)
            raise ValueError(
                f"in a formula, {name}^2 is just {name}: for a power, write I({name}^2)"
            )
    left, right = getattr(parsed, "lhs", None), getattr(parsed, "rhs", None)
    if not isinstance(left, formulaic.SimpleFormula) or [len(t.factors) for t in left] != [1]:
        raise ValueError(
            f"the formula needs one response, as in 'y ~ x', but is {text!r}{_hint(text)}"
        )
    if not isinstance(right, formulaic.SimpleFormula) or not len(right):
        raise ValueError(
            f"the formula needs one list of terms after '~', but is {text!r}{_hint(text)}"
        )

    terms, offsets, intercept = [], [], False
    for term in right:
        scale, factors = 1.0, []
        for factor in term.factors:
            if factor.eval_method is factor.EvalMethod.LITERAL:
                scale *= float(factor.expr)
            else:
                factors.append(_factor(factor.expr, names))
        if not factors:
            intercept = True
        elif not any(factor.code.startswith("offset(") for factor in factors):
            terms.append(Term(tuple(factors), scale))
        elif len(term.factors) == 1:
            offsets += factors
        else:
            raise ValueError(f"an offset cannot be part of an interaction, as it is in {text!r}")
    if not terms and not intercept:
        raise ValueError(f"the formula {text!r} has no coefficient to fit")
    response = _factor(left[0].factors[0].expr, names)
    if any(term.factors == (response,) for term in terms):
        raise ValueError(f"the response {response.name} is also a term of {text!r}")
    return Formula(text, response, intercept, tuple(terms), tuple(offsets))


def parse_predictor(
    name: str, text: str, columns: tuple[str, ...], reserved: tuple[str, ...]
) -> Formula:
    """A parameter's terms, as in "~ g". Its name may stand on the left, and "~" may be left out."""
    left, _, right = text.partition("~") if "~" in text else ("", "", text)
    if left.strip() not in ("", name):
        raise ValueError(f"the predictor of {name} takes no response, as in '~ x', but is {text!r}")
    while name in columns:
        name += "_"
    parsed = parse_formula(
        f"{name if name.isidentifier() else f'`{name}`'} ~ {right.strip()}", columns, reserved
    )
    if parsed.offsets:
        raise ValueError(f"only the main parameter takes an offset, but {text!r} has one")
    return parsed._replace(text=f"{name.rstrip('_')} ~ {right.strip()}")


def _hint(text: str) -> str:
    """For what R's users write."""
    if re.search(r"\(\s*1\s*\|", text):
        return " (there are no random effects: for errors that allow for groups, pass cluster=)"
    if re.search(r"~[^(]*\|", text):
        return " (another parameter's terms go in predictors, as in predictors={'zero': '~ z'})"
    if "as.factor(" in text:
        return " (write factor(x) for as.factor(x))"
    arithmetic = "~" in text and re.search(r"[<>]|[=!]=|\)\.\w|[-+*/].*~", text)
    return " (arithmetic, comparisons and chains of methods go inside I(...))" * bool(arithmetic)


def _with_alias(match: re.Match[str], places: dict[str, int]) -> str:
    if match["caret"]:  # inside I(...) it would be Python's exclusive or
        return "**"
    if (quoted := match["quoted"] or match["patsy"]) is not None:
        return f"_c{places.setdefault(quoted, len(places))}_"
    # The longest start of `a.b.c` that is a column. A name before "(" or "=" is not one.
    parts = (match["name"] or "").split(".")
    for length in range(len(parts) - bool(match["other_use"]), 0, -1):
        name = ".".join(parts[:length])
        if name in places and not (name in _MODULES and length < len(parts)):
            return f"_c{places[name]}_{match[0][len(name) :]}"
    return match[0]


def _with_names(code: str, names: list[str]) -> str:
    def spelt(match: re.Match[str]) -> str:
        name = names[int(match[1])]
        return name if re.fullmatch(_NAME, name) else f"`{name}`"

    return ALIAS.sub(spelt, code)


def _factor(code: str, names: list[str]) -> Factor:
    columns = tuple({match[0]: names[int(match[1])] for match in ALIAS.finditer(code)}.items())
    if ALIAS.fullmatch(code):
        return Factor(columns[0][1], code, columns)
    if not columns and re.fullmatch(_NAME, code):  # a column that these data lack
        return Factor(code, code, ((code, code),))
    return Factor(_with_names(code, names), code, columns)
