"""The error and gamma functions, and Lambert's W."""

import sympy as sp
from sympy import LambertW, exp

from .record import Branch, between, beyond, record

record(sp.erf, branches=(Branch(sp.erfinv, "undo erf", between(-1, 1)),), odd=True)
record(sp.erfinv, domain=between(-1, 1), branches=(Branch(sp.erf, "take erf"),), odd=True)
record(
    sp.erfc,
    definition=lambda u: 1 - sp.erf(u),
    branches=(Branch(sp.erfcinv, "undo erfc", between(0, 2), increasing=False),),
)
record(
    sp.erfcinv,
    domain=between(0, 2),
    definition=lambda u: sp.erfinv(1 - u),
    branches=(Branch(sp.erfc, "take erfc", increasing=False),),
)

record(sp.gamma, "tgamma", printed="Γ")
record(sp.loggamma, "lgamma gammaln", domain=beyond(0), definition=lambda u: sp.log(sp.gamma(u)))


def _is_w_undone(u: sp.Expr) -> bool:
    """Return whether u is r·exp(r), which is never below −1/e."""
    factors = sp.Mul.make_args(u)
    powers = sp.Add(*(factor.exp for factor in factors if isinstance(factor, exp)))
    rest = sp.Mul(*(factor for factor in factors if not isinstance(factor, exp)))
    return sp.expand_mul(rest - powers) == 0


# The principal branch. SymPy's slope, W/(u(1 + W)), has a false pole at 0.
record(
    LambertW,
    "lambert_w",
    domain=lambda u: () if _is_w_undone(u) else beyond(-exp(-1), strictly=False)(u),
    derivative=lambda u: exp(-LambertW(u)) / (1 + LambertW(u)),
    branches=(Branch(lambda r: r * exp(r), "undo Lambert's W", beyond(-1, strictly=False)),),
)
