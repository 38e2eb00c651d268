"""Every kernel beside SciPy, PyTorch and jitted JAX.

Inputs are normal with standard deviation 3, or uniform over a bounded domain. Parameters are Python
numbers. A peer that lacks a function composes it as its users would, and starts from an array of
its own kind. Every contestant allocates its result and may use every core. JAX's asynchronous
dispatch is off, which is faster when results are waited for. Contestants take turns, each after the
last one's threads have gone idle, and each one's best turn counts. From 100,000 elements on, one
NumPy multiply of the same array shows the cost of reading and writing it.
"""

from collections.abc import Iterator
from functools import cache, partial

import numpy as np
from ogive import kernels
from ogive.derive.catalogue.functions import FUNCTIONS

from ..support import peers
from ..support.typical import typical_arguments
from . import OURS, Case, Contestants

SIZES = (1000, 20_000, 100_000, 10_000_000)
DTYPES = ("float64", "float32")
COMMON = {
    *("sigmoid", "tanh", "gelu", "sigmoid_d1", "tanh_d1", "gelu_d1", "logit", "probit"),
    *("softplus", "log_sigmoid", "normal_cdf", "log_normal_cdf", "logistic_loss", "softmax"),
}
REDUCTIONS = ("softmax", "log_softmax", "logsumexp")
ROW_LENGTH = 100
#: One multiply over the same memory is as fast as anything can be.
MEMORY_LIMIT = "multiply"


@cache
def _scores(size: int, dtype: str) -> tuple[np.ndarray]:
    return (typical_arguments("sigmoid", size, dtype)[0].reshape(-1, ROW_LENGTH),)


def contestants(name: str, size: int, dtype: str) -> Contestants:
    arguments = _scores(size, dtype) if name in REDUCTIONS else typical_arguments(name, size, dtype)
    calls = {OURS: peers.bind(OURS, getattr(kernels, name), *arguments)}
    for library in peers.LIBRARIES:
        calls[library] = peers.bind(library, peers.functions(library)[name], *arguments)
    if name in COMMON and (gradient := peers.jax_gradient(name)):
        calls["jax.grad"] = peers.bind("jax", gradient, *arguments)
    if size >= 100_000:
        calls[MEMORY_LIMIT] = peers.bind("scipy", np.multiply, arguments[0], 2.0)
    for compiling in calls.keys() & {OURS, "jax", "jax.grad"}:
        calls[compiling]()
    return calls


def cases() -> Iterator[Case]:
    names = [name for function in FUNCTIONS.values() for name in function.kernel_names]
    for name in [*names, *REDUCTIONS]:
        for dtype in DTYPES:
            for size in SIZES:
                yield Case(
                    name,
                    partial(contestants, name, size, dtype),
                    {"dtype": dtype, "size": size},
                    tags=("common",) * (name in COMMON),
                    yardsticks=(MEMORY_LIMIT,),
                    warm_up=False,  # Warming SciPy up on large arrays would take a minute in all.
                    seconds=0.25,
                )
