"""Functions in terms of others, wherever they are real."""

from collections.abc import Callable

import sympy as sp
from sympy import Expr

# The rare functions, by the usual ones.
RESPELLINGS: dict[type, Callable[[Expr], Expr]] = {
    sp.coth: lambda u: 1 / sp.tanh(u),
    sp.sech: lambda u: 1 / sp.cosh(u),
    sp.csch: lambda u: 1 / sp.sinh(u),
    sp.sec: lambda u: 1 / sp.cos(u),
    sp.csc: lambda u: 1 / sp.sin(u),
    sp.acoth: lambda u: sp.atanh(1 / u),
    sp.asech: lambda u: sp.acosh(1 / u),
    sp.acsch: lambda u: sp.asinh(1 / u),
}

# All but exp, log, sin, cos, asin, atan, erf, erfinv and gamma, by those.
DEFINITIONS = {
    **RESPELLINGS,
    sp.sinh: lambda u: (sp.exp(u) - sp.exp(-u)) / 2,
    sp.cosh: lambda u: (sp.exp(u) + sp.exp(-u)) / 2,
    sp.tanh: lambda u: (sp.exp(2 * u) - 1) / (sp.exp(2 * u) + 1),
    sp.asinh: lambda u: sp.log(u + sp.sqrt(u**2 + 1)),
    sp.acosh: lambda u: sp.log(u + sp.sqrt(u**2 - 1)),
    sp.atanh: lambda u: (sp.log(1 + u) - sp.log(1 - u)) / 2,
    sp.tan: lambda u: sp.sin(u) / sp.cos(u),
    sp.cot: lambda u: sp.cos(u) / sp.sin(u),
    sp.acos: lambda u: sp.pi / 2 - sp.asin(u),
    sp.loggamma: lambda u: sp.log(sp.gamma(u)),
    sp.erfc: lambda u: 1 - sp.erf(u),
    sp.erfcinv: lambda u: sp.erfinv(1 - u),
}
