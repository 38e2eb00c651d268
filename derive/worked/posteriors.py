"""`posterior`: Bayes' rule for a user's own two densities."""

import sympy as sp

from ..bayes import Posterior, derive_posterior
from ..expr.deadline import within
from ..expr.domains import DomainLike
from ..expr.errors import FormulaError, OgiveError
from ..expr.indexed import is_indexed
from ..parsing import (
    Formula,
    FormulaLike,
    argument_order,
    letters_of,
    parsed,
    read_domain,
    read_function,
)
from ..parsing.conditions import refuse_empty
from ..parsing.spelling import identity
from ..proof import is_empty

_SECONDS = 8


def posterior(
    density0: FormulaLike,
    density1: FormulaLike,
    prior: FormulaLike = "prior1",
    domain: DomainLike = None,
) -> Posterior:
    """Derive the probability of class 1 given x, from Bayes' rule to σ of the log odds.

    Parameters
    ----------
    density0, density1 : str or sympy.Expr
        The density, or the mass, of x in each class. The variable is ``x``, or ``x1``, ``x2`` and
        so on; or else the first argument of a leading ``p(k) =``, or the only letter in both.
    prior : str, number or sympy.Expr, default "prior1"
        The probability of class 1 before x is seen.
    domain : dict or list, optional
        Open intervals or inequalities, for x and the parameters. Both densities are also taken to
        be positive.

    Returns
    -------
    Posterior
        A `Derivation`. Its `result` compiles with `kernel`.

    Raises
    ------
    FormulaError
        If a formula cannot be read, the prior is not between 0 and 1, or the densities are never
        both positive.
    OgiveError
        If the derivation is too long to finish in ten seconds.

    Examples
    --------
    >>> bells = posterior("φ(x - 3)", "φ(x - 5)", prior=0.5)
    >>> bells.log_odds, bells.weight, bells.bias, bells.boundary
    (2*x - 8, 2, -8, (4,))
    """
    try:
        return within(_SECONDS, lambda: _derived((density0, density1, prior), domain))
    except (TimeoutError, RecursionError):
        raise OgiveError("the posterior is too long to work out within ten seconds") from None


def _derived(formulas: tuple[FormulaLike, ...], domain: DomainLike) -> Posterior:
    sources = [parsed(each) for each in formulas]
    letters = letters_of(sources)
    *densities, prior = read = [read_function(source, letters=letters) for source in sources]
    if any(is_indexed(each.expr) for each in read):
        raise FormulaError(
            "a posterior takes no sums or products over an index; write x1, x2 and so on"
        )
    features = _features(*densities)
    if prior.expr.has(*features):
        raise FormulaError(f"the prior cannot depend on {features[0]}")
    symbols = argument_order(sp.Tuple(*(symbol for each in read for symbol in each.args)))
    given = (*read_domain(domain, symbols, letters), *(c for each in read for c in each.domain))
    refuse_empty(given)
    if is_empty((*given, prior.expr > 0, prior.expr < 1)):
        constant = "; π is the constant 3.14159…, so call it π_1 or p" * prior.expr.has(sp.pi)
        raise FormulaError(f"the prior must be between 0 and 1{constant}")
    exprs = [each.expr for each in densities]
    return derive_posterior(
        exprs, prior.expr, features, given, sources=formulas, habits=letters.habits
    )


def _features(first: Formula, second: Formula) -> list[sp.Symbol]:
    heads = (each.head.args[:1] for each in (first, second) if each.head is not None)
    declared = [symbol for arguments in heads for symbol in arguments]
    symbols = argument_order(sp.Tuple(*first.args, *second.args))
    called_x = [symbol for symbol in symbols if identity(symbol.name)[0] == "x"]
    if called_x and (not declared or declared[0] in called_x):
        return called_x[:1] if called_x[0].name == "x" else called_x
    found = declared[:1] or [symbol for symbol in first.args if symbol in second.args]
    if len(found) != 1:
        raise FormulaError(
            "it is not clear which letter is observed: call it x, or begin with p(k) ="
        )
    return found
