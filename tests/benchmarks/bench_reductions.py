"""Softmax and its kin on either axis, beside SciPy, PyTorch and jitted JAX.

Scores are normal with standard deviation 3, in a C-ordered matrix with rows of the given length
along the given axis. Every contestant allocates its result and may use every core. The losses are
PyTorch's `cross_entropy`, and elsewhere the usual compositions. Each contestant's best turn counts.
"""

from collections.abc import Callable, Iterator
from functools import cache, partial

import numpy as np
from ogive.kernels import reductions

from ..support import peers
from . import OURS, Case, Contestants

NAMES = ("softmax", "log_softmax", "logsumexp", "softmax_loss", "softmax_loss_d1")
SIZES = (1000, 100_000, 10_000_000)
LENGTHS = (2, 10, 1000, 1_000_000)


def _composed(numpy, special, name: str, axis: int) -> Callable:
    def loss(z, labels):
        picked = numpy.take_along_axis(z, numpy.expand_dims(labels, axis), axis)
        return special.logsumexp(z, axis=axis) - picked.squeeze(axis)

    def gradient(z, labels):
        classes = numpy.expand_dims(numpy.arange(z.shape[axis]), 1 - axis)
        return special.softmax(z, axis=axis) - (classes == numpy.expand_dims(labels, axis))

    losses = {"softmax_loss": loss, "softmax_loss_d1": gradient}
    return losses.get(name) or partial(getattr(special, name), axis=axis)


def _torch(name: str, axis: int) -> Callable:
    import torch
    from torch.nn.functional import cross_entropy

    def loss(z, labels):
        if axis == 0:
            z, labels = z[None], labels[None]
        return cross_entropy(z, labels, reduction="none")

    def gradient(z, labels):
        return torch.softmax(z, axis).scatter_(axis, labels.unsqueeze(axis), -1.0, reduce="add")

    losses = {"softmax_loss": loss, "softmax_loss_d1": gradient}
    return losses.get(name) or partial(getattr(torch, name), dim=axis)


@cache
def _scores(size: int, dtype: str) -> np.ndarray:
    return 3 * np.random.default_rng(0).standard_normal(size, dtype)


def contestants(name: str, dtype: str, size: int, length: int, axis: int) -> Contestants:
    import jax
    import scipy.special

    arguments = [_scores(size, dtype).reshape((-1, length) if axis else (length, -1))]
    if "loss" in name:
        arguments.append(np.random.default_rng(1).integers(length, size=size // length))
    functions = {
        OURS: partial(getattr(reductions, name), axis=axis),
        "scipy": _composed(np, scipy.special, name, axis),
        "torch": _torch(name, axis),
        "jax": _composed(jax.numpy, jax.nn, name, axis),
    }
    if size == SIZES[-1]:
        del functions["scipy"]  # It trails by far, and would take most of the suite's time.
    return {who: peers.bind(who, function, *arguments) for who, function in functions.items()}


def cases() -> Iterator[Case]:
    for name in NAMES:
        for dtype in ("float64", "float32"):
            for size in SIZES:
                for length in (length for length in LENGTHS if length <= size):
                    for axis in (1, 0) if length < size else (1,):
                        labels = {"dtype": dtype, "size": size, "length": length, "axis": axis}
                        yield Case(name, partial(contestants, name, **labels), labels, seconds=0.5)
