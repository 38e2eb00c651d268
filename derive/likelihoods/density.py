"""A log-density with its links, and all that a fit needs to know about it."""

from dataclasses import dataclass, field
from typing import Any, NamedTuple

import sympy as sp
from sympy import Expr, Interval, Symbol

from ..calculus.differentiation import differentiate
from ..derivation import to_text
from ..expr.domains import Domain
from .parts import Part
from .rewriting import Rewriter
from .steps import Magnitude, PartNamer, steps_of

y, eta = sp.symbols("y eta", real=True)
TYPED = "user-defined"  # the title of a family that is not built in


class Parameter(NamedTuple):
    """`value` is the inverse link, in `eta`. `values` holds all that it can give."""

    symbol: Symbol
    link: str
    value: Expr
    values: Interval = sp.Reals


@dataclass(frozen=True)
class Density:
    """The log-density of `y`, given the parameters and any other data.

    Attributes
    ----------
    mean, variance
        Of `y`. By default the mean is the first parameter, and the variance is not known.
    edges
        What it means if a parameter goes to the "low" or "high" end of its range.
    whole
        Whether y must be a whole number.
    limit
        The family of one parameter that this one becomes at an edge of its second.
    """

    title: str
    formula: Expr
    parameters: tuple[Parameter, ...]
    domain: Domain = ()
    mean: Expr | None = None
    variance: Expr | None = None
    edges: dict[str, dict[str, str]] = field(default_factory=dict)
    whole: bool = False
    limit: str | None = None

    @property
    def symbols(self) -> list[Symbol]:
        return [parameter.symbol for parameter in self.parameters]

    @property
    def data(self) -> list[Symbol]:
        """The response, and then the other columns."""
        used = sp.Tuple(self.formula, *self.domain, self.mean or 0).free_symbols
        return [y, *sorted(used - {y, *self.symbols}, key=str)]

    @property
    def ranges(self) -> Domain:
        """What the links imply."""
        return tuple(
            relation(symbol, end)
            for symbol, _, _, values in self.parameters
            for relation, end in ((sp.Gt, values.start), (sp.Lt, values.end))
            if end.is_finite
        )


def generated_name(part: Part, order: int) -> str:
    assert part.module
    return f"{part.module}.{part.spec(order).name}"


def _size_of_terms(e: Expr) -> Expr:
    """What the rounding error of a sum is in proportion to."""
    if isinstance(e, sp.Piecewise):
        return sp.Piecewise(*((_size_of_terms(own), when) for own, when in e.args))
    if e.is_Add:
        return sp.Add(*map(_size_of_terms, e.args))
    return abs(e) if e.is_number else Magnitude(e)


def described(density: Density, name_of: PartNamer = generated_name) -> dict[str, Any]:
    """The programs and facts from which `kernels.likelihood.joint.Likelihood` is made.

    A program's arguments are `eta0`, `eta1`, ... and `data0`, ..., so no user's name is in it.
    """
    count = len(density.parameters)
    predictors, data = (
        sp.symbols(f"{stem}:{size}", real=True)
        for stem, size in (("eta", count), ("data", len(density.data)))
    )
    parameters = sp.symbols(f"parameter:{count}", real=True)
    renamed = dict(zip([*density.symbols, *density.data], parameters + data, strict=True))
    links = {
        symbol: parameter.value.xreplace({eta: own})
        for symbol, parameter, own in zip(parameters, density.parameters, predictors, strict=True)
    }
    domain = tuple(each.xreplace(renamed) for each in (*density.domain, *density.ranges))
    rewriter = Rewriter(links, domain)

    def rewritten(formula: Any) -> Any:
        return rewriter(formula.xreplace(renamed))

    def program(*results: Any) -> dict[str, Any]:
        return steps_of(results, predictors, rewriter.switches, name_of)

    def holds(condition: Any) -> Any:
        return condition.func(*map(rewritten, condition.args), evaluate=False)

    loglik = rewritten(density.formula)
    scores = [differentiate(loglik, own) for own in predictors]
    information = [
        -differentiate(scores[k], other) for k in range(count) for other in predictors[: k + 1]
    ]
    size = _size_of_terms(loglik)
    rules = [each for each in density.domain if not each.has(*density.symbols)]
    if limits := [holds(each) for each in density.domain if each not in rules]:
        loglik = sp.Piecewise((loglik, sp.And(*limits)), (sp.nan, True))
    mean = density.symbols[0] if density.mean is None else density.mean
    linked_mean = rewritten(mean)
    return {
        "title": density.title,
        "parameters": {
            symbol.name: {"link": link, "edges": density.edges.get(symbol.name, {})}
            for symbol, link, *_ in density.parameters
        },
        "columns": tuple(symbol.name for symbol in density.data[1:]),
        "mean_columns": tuple(symbol.name for symbol in density.data if mean.has(symbol)),
        "typed": density.title == TYPED,
        "whole": density.whole,
        "limit": density.limit,
        "rules": tuple((to_text(each), *sorted(map(str, each.free_symbols))) for each in rules),
        "programs": {
            "terms": program(loglik, size, *scores, *information),
            "rules": program(*map(holds, rules)),
            "parameters": program(*map(rewritten, density.symbols)),
            "mean": program(linked_mean),
            "mean_slopes": program(*(differentiate(linked_mean, own) for own in predictors)),
            **({"variance": program(rewritten(density.variance))} if density.variance else {}),
        },
    }
