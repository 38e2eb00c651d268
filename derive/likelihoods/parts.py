"""Functions of one argument that a log-density is put together from."""

from dataclasses import dataclass
from functools import cache, reduce
from itertools import product
from typing import Any

import sympy as sp
from sympy import Expr, S, atan, exp, log, loggamma, pi

from ..calculus.differentiation import differentiate
from ..expr.domains import Domain
from ..expr.spec import KernelSpec
from ..functions import without_names
from ..functions.statistical import normal_cdf

t = sp.Symbol("t", real=True)  # the symbols of a likelihood are renamed, so that none is this
PARTS_MODULE = "glm_parts"


@dataclass(frozen=True)
class Part:
    """A formula in `t`. Its kernels are generated in `module`, or else searched for."""

    formula: Expr
    domain: Domain = ()
    name: str = "part"
    module: str | None = None

    def __call__(self, argument: Expr) -> Expr:
        return (
            self.formula.subs(t, argument) if argument.is_number else _function(self, 0)(argument)
        )

    def spec(self, order: int) -> KernelSpec:
        """The kernel of a derivative."""
        formula = reduce(differentiate, [t] * order, self.formula)
        name = f"{self.name}_d{order}" if order else self.name
        return KernelSpec(name, formula, (t,), self.domain, float32=False)


class PartCall(sp.Function):
    """A derivative of a part, which SymPy leaves whole."""

    nargs = 1
    is_real = True
    part: Part
    order: int

    def fdiff(self, argindex: int = 1) -> Expr:
        return _function(self.part, self.order + 1)(self.args[0])


@cache
def _function(part: Part, order: int) -> Any:
    return type(f"{part.name}{order}", (PartCall,), {"part": part, "order": order})


SOFTPLUS = Part(log(1 + exp(t)), (), "softplus", "softplus")
LOG1P = Part(log(1 + t), (t > -1,), "log_1p", PARTS_MODULE)
LOG1MEXP = Part(log(1 - exp(t)), (t < 0,), "log1mexp", PARTS_MODULE)
_SERIES_FROM = 8
_STIRLING = Part(
    loggamma(t) - (t - S.Half) * log(t) + t - log(2 * pi) / 2,
    (t >= _SERIES_FROM,),
    "stirling",
    PARTS_MODULE,
)
# The logarithms of distribution functions.
_LOG_NORMAL_CDF = Part(log(normal_cdf(t).defined()), (), "log_normal_cdf", "log_normal_cdf")
LOG_CDFS = (
    _LOG_NORMAL_CDF,
    Part(log(S.Half + atan(t) / pi), (), "log_cauchy_cdf", PARTS_MODULE),
    Part(log(1 - exp(-exp(t))), (), "log_inv_cloglog", PARTS_MODULE),
)
GENERATED = tuple(
    part for part in (LOG1P, LOG1MEXP, _STIRLING, *LOG_CDFS) if part.module == PARTS_MODULE
)


def stirling_remainder(z: Expr) -> Expr:
    """What Stirling's formula leaves of log Γ(z). For small z, its terms are small too."""
    return sp.Piecewise((_STIRLING(z), z >= _SERIES_FROM), (_STIRLING.formula.subs(t, z), True))


def as_log_cdf(e: Expr) -> tuple[Expr, Part, Expr] | None:
    """(c, part, z) such that log e = log c + part(z), if `e` is c times one of `LOG_CDFS`."""
    constant, rest = without_names(e).as_coeff_Add()
    if isinstance(e, normal_cdf):
        return S.One, _LOG_NORMAL_CDF, e.args[0]
    for part in LOG_CDFS if constant > 0 and not rest.is_Add else ():
        cdf = part.formula.args[0]
        factor = constant / cdf.as_coeff_Add()[0]
        (inner,) = (call for call in cdf.atoms(sp.Function) if not call.args[0].has(sp.Function))
        calls = sorted(e.atoms(inner.func, normal_cdf), key=sp.default_sort_key)
        for call, sign in product(calls, (1, -1)):
            if without_names(e.xreplace({call: call.func(sign * t)})) == factor * cdf:
                return factor, part, sign * call.args[0]
    return None


def in_one_argument(e: Expr) -> tuple[Expr, Expr] | None:
    """(h, z) such that `e` is h(t) at t = z, for the innermost such quantity z."""
    calls = (node for node in sp.postorder_traversal(e) if isinstance(node, sp.Function))
    inner = (call.args[-1] for call in calls if isinstance(call.args[-1], Expr))
    for z in (*sorted(e.free_symbols, key=str), *(each for each in inner if each.free_symbols)):
        if (h := e.subs(z, t)).free_symbols == {t}:
            return h, z
    return None
