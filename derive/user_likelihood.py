"""`likelihood`: any log-density in, a family for `GLM` out."""

import hashlib
import warnings
from collections.abc import Mapping
from dataclasses import replace
from functools import cached_property
from typing import TYPE_CHECKING, Any

import sympy as sp
from ogive.kernels.likelihood import joint
from ogive.kernels.likelihood.mass import varying_mass

from .calculus.differentiation import differentiate
from .catalogue.families import LINKS
from .catalogue.likelihoods import linked
from .derivation import to_text
from .expr.domains import DomainLike
from .expr.errors import FormulaError
from .likelihoods.density import TYPED, Density, Parameter, described, eta, generated_name, y
from .likelihoods.parts import Part
from .likelihoods.rewriting import STEPS
from .parsing import Formula, FormulaLike, read_function

if TYPE_CHECKING:
    from .derivation import Derivation

_MOST_PARAMETERS = 12


def likelihood(
    log_density: FormulaLike,
    links: Mapping[str, FormulaLike],
    domain: DomainLike = None,
    mean: FormulaLike | None = None,
) -> "Likelihood":
    """Turn a log-density into a family that [`GLM`][ogive.kernels.fit.GLM] can fit.

    Parameters
    ----------
    log_density : str or sympy.Expr
        Of the response `y`. A name that is neither `y` nor a parameter is a column of the data.
    links : dict
        For each parameter, the main one first: "identity", "log", "logit", "probit", "cloglog",
        "cauchit", "inverse", or the parameter as a formula in its linear predictor `eta`.
    domain : dict or list, optional
        As in [`kernel`][ogive.derive.kernel]. A row that breaks a condition on the data is an
        error. The search keeps to any condition on the parameters.
    mean : str or sympy.Expr, optional
        What `predict` gives, in the parameters and the other columns. By default, the main
        parameter.

    Raises
    ------
    FormulaError
        If a formula cannot be read, or lacks `y` or one of the parameters.

    Warns
    -----
    UserWarning
        If the density's total mass is found to change with a parameter.

    Examples
    --------
    >>> likelihood("log(rate) - rate*y", {"rate": "log"}, ["y >= 0"], mean="1/rate").parameters
    ('rate',)
    """
    density, parts = _read(log_density, links, domain, mean), dict[str, Any]()

    def name_of(part: Part, order: int) -> str:
        if part.module:
            return generated_name(part, order)
        from .user_kernel import Kernel

        spec = replace(part.spec(order), name="part")
        name = f"part{hashlib.sha256(sp.srepr(spec.formula).encode()).hexdigest()[:16]}"
        parts[name] = parts.get(name) or Kernel(spec)
        return name

    family = Likelihood(described(density, name_of), parts, density)
    if culprit := varying_mass(family):
        caution = family.description["caution"] = (
            f"The density's total mass is not 1, and changes with {culprit}: is a normalising term "
            "missing, or a limit on y? Unless it is free of the parameters, estimates may be wrong"
        )
        warnings.warn(caution, stacklevel=2)
    return family


class Likelihood(joint.Likelihood):
    """A family for `GLM`, made by `likelihood`.

    Attributes
    ----------
    parameters, links : tuple of str
        The names of the parameters, the main one first, and their links.
    columns : tuple of str
        The names of the data other than `y`.
    """

    def __init__(self, description: Any, parts: Any, density: Density) -> None:
        super().__init__(description, parts)
        self.density = density

    def __reduce__(self) -> tuple[Any, ...]:
        return Likelihood, (self.description, self.parts, self.density)

    @cached_property
    def derivation(self) -> "Derivation":
        """The score and the observed information in the linear predictors, each step checked."""
        from .worked.likelihoods import score_and_information

        return score_and_information(self.density)


def _read(log_density: Any, links: Any, domain: DomainLike, mean: Any) -> Density:
    if not isinstance(links, Mapping) or not 0 < len(links) <= _MOST_PARAMETERS:
        raise FormulaError(
            f"links must be a dict of 1 to {_MOST_PARAMETERS} parameters and their links, such as "
            f'{{"mu": "identity", "sigma": "log"}}, not {links!r}'
        )
    read = read_function(log_density, None, domain, named=True)
    if y not in read.args:
        raise FormulaError("the log-density must have the response in it, which is called y")
    parameters = tuple(_parameter(read.argument(name), link) for name, link in links.items())
    symbols = [parameter.symbol for parameter in parameters]
    if y in symbols or len(set(symbols)) < len(symbols):
        raise FormulaError("links must name each parameter once, and not the response y")
    if idle := [symbol for symbol in symbols if not read.expr.has(symbol)]:
        raise FormulaError(
            f"{idle[0].name!r} cancels out of the log-density, so nothing can fix it"
        )
    for symbol in symbols:
        kinked = any(call.has(symbol) for call in read.expr.atoms(*STEPS))
        if kinked and differentiate(differentiate(read.expr, symbol), symbol) == 0:
            raise FormulaError(
                f"the log-density has kinks and no curvature in {symbol}, so there is no observed "
                "information to find the maximum or its errors by"
            )
    # Results go by the names in `links`, however the formula spells them.
    names = {s: sp.Symbol(str(key), real=True) for s, key in zip(symbols, links, strict=True)}
    parameters = tuple(each._replace(symbol=names[each.symbol]) for each in parameters)
    domain = tuple(condition.xreplace(names) for condition in read.domain)
    mean = None if mean is None else _mean(mean, read).xreplace(names)
    return Density(TYPED, read.expr.xreplace(names), parameters, domain, mean)


def _parameter(symbol: sp.Symbol, link: Any) -> Parameter:
    if isinstance(link, str) and link.strip().lower() in LINKS:
        return linked(symbol, link.strip().lower())
    read = read_function(link)
    if len(read.args) != 1 or read.args[0].name not in ("eta", "η") or read.expr.is_number:
        raise FormulaError(
            f"the link of {symbol.name} must be one of {', '.join(map(repr, LINKS))}, or a formula "
            f"in eta alone that gives {symbol.name}, such as '1 + exp(eta)'; not {link!r}"
        )
    value = read.expr.xreplace({read.args[0]: eta})
    known = (name for name, each in LINKS.items() if each.mean == value)
    return (
        linked(symbol, name)
        if (name := next(known, None))
        else Parameter(symbol, to_text(value), value)
    )


def _mean(mean: Any, read: Formula) -> sp.Expr:
    found = read_function(mean)
    value = found.expr.xreplace({symbol: read.argument(symbol) for symbol in found.args})
    if value.has(y):
        raise FormulaError("the mean of y cannot depend on y")
    return value
