"""Derivatives, inverses and checks of formulas.

Each call starts from text with SymPy's and the prover's caches empty, and includes checking every
step. SymPy's nearest call is shown as a yardstick and not as a peer, since it gives no steps, no
real branch, no range and no counterexample. It is left out where it does not finish.
"""

from collections.abc import Callable, Iterator
from functools import partial

import sympy as sp
from ogive import derive
from ogive.derive.parsing import read_formula
from ogive.derive.proof import facts, prover, signs
from sympy.core.cache import clear_cache

from . import OURS, Case, Contestants

x, y = sp.symbols("x y", real=True)

CURVE = "a+b/(1+exp(-c*(x-x0)))"
SYMPY_CALLS = {
    "derivative": lambda f: sp.simplify(f.diff(x)),
    "inverse": lambda f: sp.solve(f - y, x),
    "check": lambda left, right: sp.simplify(left - right),
}
CALLS = [
    *(("derivative", text) for text in ("1/(1+exp(-x))", CURVE, "x*tanh(log(1+exp(x)))")),
    *(("inverse", text) for text in ("1/(1+exp(-x))", "tanh(x)", CURVE, "1/(1+exp(-1.7*x))")),
    ("check", "tanh(x)", "2/(1+exp(-2*x))-1"),
    ("check", "atanh(y)", "1/2*log(1+y)/(1-y)"),
    ("check", "floor(x)+floor(x+1/2)", "floor(2*x)"),
]
TOO_SLOW_FOR_SYMPY = {("inverse", "1/(1+exp(-1.7*x))")}


def _afresh(function: Callable, *arguments: object) -> None:
    clear_cache()
    for cached in (prover._smooth_signs, signs._factor_polynomial, facts._cells):
        cached.cache_clear()
    function(*arguments)


def _contestants(name: str, *texts: str) -> Contestants:
    calls = {OURS: partial(_afresh, getattr(derive, name), *texts)}
    if (name, *texts) not in TOO_SLOW_FOR_SYMPY:
        calls["sympy"] = partial(_afresh, SYMPY_CALLS[name], *map(read_formula, texts))
    return calls


def cases() -> Iterator[Case]:
    for name, *texts in CALLS:
        prepare = partial(_contestants, name, *texts)
        yield Case(name, prepare, labels={"formula": " = ".join(texts)}, yardsticks=("sympy",))
