"""Users' formulas: `derive.kernel` beside the tools that evaluate a formula as it was typed.

The formulas are every third of the tests' hard ones, every seventh of their further ones, and three
from statistics that are costly to make accurate. Each argument is a float64 array, normal with
standard deviation 3, less the points where the formula is not real. `lambdify` uses NumPy and
SciPy; JAX is jitted; `numba.vectorize` is parallel from 100,000 elements on; numexpr is left out
where it lacks a function. Every contestant allocates its result.
"""

from collections.abc import Callable, Iterator
from functools import cache, partial

import numba
import numpy as np
import sympy as sp
from ogive import derive

from ..support import peers
from ..support.formulas import FURTHER, HARD, MENDED, textbook
from . import OURS, Case, Contestants

FORMULAS = [
    *((text,) for text in HARD[::3]),
    *list(FURTHER.values())[::7],
    *(MENDED[name] for name in ("log_poisson_mass", "log_beta", "normal_interval")),
]
SIZES = (1000, 100_000, 10_000_000)
POOL = 200_000


@cache
def _kernel(text: str, *domain: str) -> Callable:
    return derive.kernel(text, domain=list(domain) or None)


@cache
def _vectorized(formula: sp.Expr, args: tuple, target: str) -> Callable:
    signature = numba.float64(*[numba.float64] * len(args))
    return numba.vectorize([signature], target=target)(sp.lambdify(args, formula, "math"))


def in_jax(formula: sp.Expr, args: tuple) -> Callable:
    from jax.scipy import special

    # SymPy would take these from `math`.
    names = {"erf": special.erf, "erfc": special.erfc, "loggamma": special.gammaln}
    return sp.lambdify(args, formula, [names, "jax"])


def contestants(entry: tuple[str, ...], size: int) -> Contestants:
    spec, kernel = textbook(*entry), _kernel(*entry)
    formula, args = spec.formula, spec.args
    pool = np.random.default_rng(0).normal(0, 3, (len(args), POOL))
    arrays = [np.resize(row, size) for row in pool[:, np.isfinite(kernel(*pool))]]
    target = "parallel" if size >= SIZES[1] else "cpu"
    calls = {
        OURS: partial(kernel, *arrays),
        "lambdify": partial(sp.lambdify(args, formula, ["scipy", "numpy"]), *arrays),
        "jax": peers.bind("jax", in_jax(formula, args), *arrays),
        "vectorize": partial(_vectorized(formula, args, target), *arrays),
    }
    if not formula.has(sp.erf, sp.erfc, sp.loggamma, sp.Max, sp.Min):
        calls["numexpr"] = partial(sp.lambdify(args, formula, "numexpr"), *arrays)
    return calls


def cases() -> Iterator[Case]:
    # As typed, the formulas overflow and say so.
    with np.errstate(all="ignore"):
        for entry in FORMULAS:
            for size in SIZES:
                yield Case(entry[0], partial(contestants, entry, size), {"size": size})
