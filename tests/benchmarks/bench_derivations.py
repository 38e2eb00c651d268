"""Derivatives, inverses and checks of formulas.

Both sides start from the same SymPy expression, with SymPy's and the prover's caches empty. Ogive's
time includes writing out the steps and proving each one. SymPy's nearest calls are yardsticks and
not peers, since they give no steps, no real branch, no range and no counterexample. One is left out
where it does not finish in ten seconds.
"""

import pickle
import sys
from collections.abc import Callable, Iterator
from functools import partial

import sympy as sp
from ogive import derive
from ogive.derive.parsing import read_formula
from sympy.core.cache import clear_cache

from . import OURS, Case, Contestants

x, y = sp.symbols("x y", real=True)

SYMPY_CALLS = {
    "derivative": {"simplify": lambda f, order=1: sp.simplify(f.diff(x, order))},
    "inverse": {"solve": lambda f: sp.solve(f - y, x)},
    "check": {"simplify": lambda left, right: sp.simplify(left - right), "equals": sp.Expr.equals},
}
SIGMOID, CURVE, HILL = "1/(1+exp(-x))", "a+b/(1+exp(-c*(x-x0)))", "x^n/(K^n+x^n)"
GOMPERTZ, MISH = "a*exp(-b*exp(-c*x))", "x*tanh(log(1+exp(x)))"
CALLS = [
    *(("derivative", text) for text in (SIGMOID, CURVE, MISH, HILL, GOMPERTZ, "x/sqrt(1+x^2)")),
    *(("inverse", text) for text in (SIGMOID, "tanh(x)", CURVE, "1/(1+exp(-1.7*x))")),
    *(("inverse", text) for text in (HILL, GOMPERTZ, "x/sqrt(1+x^2)")),
    ("check", "tanh(x)", "2/(1+exp(-2*x))-1"),
    ("check", "atanh(y)", "1/2*log(1+y)/(1-y)"),
    ("check", "floor(x)+floor(x+1/2)", "floor(2*x)"),
    ("check", "sin(3*x)", "3*sin(x)-4*sin(x)^3"),
]
# The caches of answers; those of the grammar and of empty polynomial rings are kept.
CACHING = tuple(
    f"ogive.derive.{name}" for name in ("proof", "polynomials", "derivation", "oracle.evaluation")
)


def _afresh(function: Callable, formulas: bytes, **options: int) -> None:
    clear_cache()
    for module in [each for name, each in sys.modules.items() if name.startswith(CACHING)]:
        for name, cached in vars(module).items():
            if hasattr(cached, "cache_clear") and name != "field_of":
                cached.cache_clear()
    function(*pickle.loads(formulas), **options)  # new objects, which remember no assumptions


def _contestants(name: str, texts: list[str], sympy: bool, **options: int) -> Contestants:
    formulas = pickle.dumps([read_formula(text) for text in texts])
    calls = {OURS: getattr(derive, name)} | (SYMPY_CALLS[name] if sympy else {})
    return {who: partial(_afresh, call, formulas, **options) for who, call in calls.items()}


def _case(name: str, texts: list[str], label: str, *, sympy: bool = True, **options: int) -> Case:
    prepare = partial(_contestants, name, texts, sympy, **options)
    labels = {"formula": label, **options}
    return Case(name, prepare, labels, yardsticks=tuple(SYMPY_CALLS[name]) if sympy else ())


def _units(unit: str, count: int) -> str:
    return "+".join(f"w{k}*" + unit.format(f"a{k}*x+b{k}") for k in range(count))


def cases() -> Iterator[Case]:
    for name, *texts in CALLS:
        yield _case(name, texts, " = ".join(texts), sympy="1.7" not in texts[0])
    for order in (2, 20):
        yield _case("derivative", [SIGMOID], SIGMOID, order=order)
    for count in (2, 20):
        label = f"a sum of {count} sigmoids"
        sums = [_units(unit, count) for unit in ("sigmoid({})", "(1+tanh(({})/2))/2")]
        yield _case("derivative", sums[:1], label, sympy=count == 2)
        yield _case("check", sums, f"{label} = the same in tanh", sympy=count == 2)
