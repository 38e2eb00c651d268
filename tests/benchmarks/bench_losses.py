"""Users' losses: value, first and second derivative from `with_derivatives`.

The formulas are real losses and log-densities, on data such as people have, in float64. Those
tagged "untuned" were chosen after the search was last tuned. JAX is jitted, and takes both
derivatives in forward mode; `lambdify` shares the subexpressions of SymPy's three formulas. The
yardstick is three separate calls of Ogive's kernels. Every contestant allocates its results.
"""

from collections.abc import Callable, Iterator
from functools import cache, partial

import numpy as np
import sympy as sp
from ogive import derive

from ..support import peers
from ..support.losses import LOSSES, UNTUNED
from . import OURS, Case, Contestants
from .bench_formulas import in_jax

SIZES = (1000, 100_000, 2_000_000)
SEPARATE = "separate"


@cache
def _functions(name: str) -> dict[str, Callable]:
    import jax

    loss = LOSSES[name]
    kernel = derive.kernel(loss.formula, list(loss.data), list(loss.domain) or None)
    formula, args = kernel.formula, kernel.spec.args
    kernels = [kernel, *(kernel.derivative(args[0], order) for order in (1, 2))]
    traced = in_jax(formula, args)

    def forward_mode(x, *others):
        def with_slope(x):
            return jax.jvp(lambda x: traced(x, *others), [x], [jax.numpy.ones_like(x)])

        (value, first), (_, second) = jax.jvp(with_slope, [x], [jax.numpy.ones_like(x)])
        return value, first, second

    formulas = [formula.diff(args[0], order) for order in range(3)]
    return {
        OURS: kernel.with_derivatives(args[0], order=2),
        SEPARATE: lambda *arrays: [each(*arrays) for each in kernels],
        "lambdify": sp.lambdify(args, formulas, ["scipy", "numpy"], cse=True),
        "jax": forward_mode,
    }


def contestants(name: str, size: int) -> Contestants:
    arrays, functions = LOSSES[name].arguments(size, seed=7), _functions(name)
    return {library: peers.bind(library, call, *arrays) for library, call in functions.items()}


def cases() -> Iterator[Case]:
    with np.errstate(all="ignore"):
        for name in LOSSES:
            for size in SIZES:
                prepare, tags = partial(contestants, name, size), ("untuned",) * (name in UNTUNED)
                yield Case(name, prepare, {"size": size}, 5, tags, (SEPARATE,), seconds=0.4)
