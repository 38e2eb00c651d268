"""Gradients inside PyTorch and JAX, on the CPU.

PyTorch: forward and backward, from a full incoming gradient, beside its own function (for the
focal loss, the usual composition), eager and under `torch.compile`. Each is compiled once for all
sizes. JAX: `jit(grad(...))` of the sum, beside the same of the textbook formula, with asynchronous
dispatch off. The short form is Ogive's derivative as it runs on other devices, in JAX's own
operations. Scores are normal with standard deviation 3, and cross-entropy has 100 classes.
"""

from collections.abc import Callable, Iterator
from functools import cache, partial

import numpy as np
from ogive import derive, kernels

from ..support import peers
from . import OURS, Case, Contestants

NAMES = ("logistic loss", "softplus", "log Φ", "Mish", "focal loss", "cross-entropy")
SIZES = (1000, 100_000, 1_000_000, 10_000_000)
CLASSES = 100
LARGE = 100_000
SHORT_FORM = "short form"


@cache
def _ours(name: str) -> Callable:
    if name == "Mish":
        return derive.kernel("x*tanh(log(1+exp(x)))")
    if name == "focal loss":
        focal = "-y*(1-σ(x))^2*log(σ(x)) - (1-y)*σ(x)^2*log(1-σ(x))"
        return derive.kernel(focal, domain=["0 <= y <= 1"])
    return {
        "logistic loss": kernels.logistic_loss,
        "softplus": kernels.softplus,
        "log Φ": kernels.log_normal_cdf,
        "cross-entropy": kernels.softmax_loss,
    }[name]


def _data(name: str, dtype: str, size: int) -> list[np.ndarray]:
    random = np.random.default_rng(0)
    x = 3 * random.standard_normal(size, dtype)
    if name == "cross-entropy":
        return [x.reshape(-1, CLASSES), random.integers(CLASSES, size=size // CLASSES)]
    return [x, random.integers(2, size=size).astype(dtype)] if "loss" in name else [x]


def _in_torch(name: str) -> Callable:
    import torch
    from torch.nn import functional

    def logistic(x, y):
        return functional.binary_cross_entropy_with_logits(x, y, reduction="none")

    def focal(x, y):
        p = torch.sigmoid(x)
        return logistic(x, y) * (1 - (p * y + (1 - p) * (1 - y))) ** 2

    return {
        "logistic loss": logistic,
        "softplus": lambda x: functional.softplus(x),
        "log Φ": lambda x: torch.special.log_ndtr(x),
        "Mish": lambda x: functional.mish(x),
        "focal loss": focal,
        "cross-entropy": lambda z, labels: functional.cross_entropy(z, labels, reduction="none"),
    }[name]


def _step(function: Callable, arrays: list[np.ndarray]) -> Callable:
    import torch

    x, *others = map(torch.from_numpy, arrays)
    x.requires_grad_()
    incoming = torch.rand(len(x), dtype=x.dtype)
    return lambda: torch.autograd.grad(function(x, *others), x, incoming)


@cache
def _compiled(name: str, dtype: str) -> Callable:
    import torch

    function = torch.compile(_in_torch(name), dynamic=True)
    _step(function, _data(name, dtype, 1_000_000))()  # the first size decides whether it threads
    return function


def in_torch(name: str, dtype: str, size: int) -> Contestants:
    ways = {OURS: _ours(name), "torch": _in_torch(name), "torch.compile": _compiled(name, dtype)}
    arrays = _data(name, dtype, size)
    return {who: _step(function, arrays) for who, function in ways.items()}


def _textbook(name: str) -> Callable:
    import jax.numpy as jnp
    from jax.scipy.special import ndtr

    def loss(power, x, y):
        p = 1 / (1 + jnp.exp(-x))
        return -y * (1 - p) ** power * jnp.log(p) - (1 - y) * p**power * jnp.log(1 - p)

    def cross_entropy(z, labels):
        weights = jnp.exp(z)
        return -jnp.log(jnp.take_along_axis(weights, labels[:, None], 1)[:, 0] / weights.sum(1))

    return {
        "logistic loss": partial(loss, 0),
        "softplus": lambda x: jnp.log(1 + jnp.exp(x)),
        "log Φ": lambda x: jnp.log(ndtr(x)),
        "Mish": lambda x: x * jnp.tanh(jnp.log(1 + jnp.exp(x))),
        "focal loss": partial(loss, 2),
        "cross-entropy": cross_entropy,
    }[name]


def _short_slope(name: str) -> Callable:
    from ogive.kernels.frameworks import jax_arrays, operations, rows

    if name == "cross-entropy":
        return partial(jax_arrays.by_own_operations, rows.rowwise("softmax_loss_d1"))
    return partial(
        jax_arrays.by_own_operations, operations.pointwise(_ours(name).kernel).partial(0)
    )


def in_jax(name: str, dtype: str, size: int) -> Contestants:
    import jax

    def bound(function: Callable) -> Callable:
        gradient = jax.grad(lambda *arrays: function(*arrays).sum())
        return peers.bind("jax", gradient, *arrays)

    arrays = _data(name, dtype, size)
    short_form = peers.bind("jax", _short_slope(name), *arrays)
    return {OURS: bound(_ours(name)), "jax": bound(_textbook(name)), SHORT_FORM: short_form}


def cases() -> Iterator[Case]:
    for library, prepare, target in ("PyTorch", in_torch, 3), ("JAX", in_jax, 2):
        for name in NAMES:
            for dtype in ("float64", "float32"):
                for size in SIZES:
                    large = size >= LARGE
                    yield Case(
                        f"{library}: {name}",
                        partial(prepare, name, dtype, size),
                        {"dtype": dtype, "size": size},
                        target=target if large else None,
                        tags=(f"{library}, {'from' if large else 'below'} {LARGE:,}",),
                        yardsticks=(SHORT_FORM,),
                        seconds=0.5,
                    )
