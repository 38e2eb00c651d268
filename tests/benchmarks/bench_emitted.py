"""Emitted source: the short forms of `ogive emit` beside each library's own accurate function.

Each is the value alone, on 100,000 float64 elements, normal with standard deviation 3; labels are 0
or 1. PyTorch runs eagerly and JAX is jitted. A peer is one call of compiled code, but a short form
is several passes over memory, unless a compiler fuses them. The yardstick is the textbook formula,
which overflows or cancels in the tails.
"""

from collections.abc import Iterator
from functools import partial
from importlib import import_module
from typing import Any

import numpy as np
from ogive import derive

from ..support import peers
from ..support.emitted import module_of
from . import OURS, Case, Contestants

SIZE = 100_000
FORMULAS = {
    "softplus": ("log(1+exp(x))", None),
    "log_normal_cdf": ("log(Phi(x))", None),
    "mish": ("x*tanh(log(1+exp(x)))", None),
    "logistic_loss": ("-y*log(σ(x)) - (1-y)*log(1-σ(x))", "0 <= y <= 1"),
}
NAMESPACES = {
    "numpy": ("numpy", "scipy.special"),
    "torch": ("torch", "torch.special"),
    "jax": ("jax.numpy", "jax.scipy.special"),
}


def as_typed(xp: Any, special: Any) -> dict[str, Any]:
    def logistic_loss(x: Any, y: Any) -> Any:
        p = 1 / (1 + xp.exp(-x))
        return -y * xp.log(p) - (1 - y) * xp.log(1 - p)

    return {
        "softplus": lambda x: xp.log(1 + xp.exp(x)),
        "log_normal_cdf": lambda x: xp.log((1 + special.erf(x * 0.5**0.5)) / 2),
        "mish": lambda x: x * xp.tanh(xp.log(1 + xp.exp(x))),
        "logistic_loss": logistic_loss,
    }


def library_functions(to: str, xp: Any, special: Any) -> dict[str, Any]:
    if to == "torch":
        nn = xp.nn.functional
        softplus, mish = nn.softplus, nn.mish
        loss = partial(nn.binary_cross_entropy_with_logits, reduction="none")
    else:
        softplus = partial(xp.logaddexp, 0.0)
        mish, loss = (lambda x: x * xp.tanh(softplus(x))), (lambda x, y: softplus(x) - x * y)
    functions = softplus, special.log_ndtr, mish, loss
    return dict(zip(FORMULAS, functions, strict=True))


def contestants(name: str, to: str) -> Contestants:
    (formula, domain), random = FORMULAS[name], np.random.default_rng(0)
    arrays = [random.normal(0, 3, SIZE), *[random.integers(0, 2, SIZE) * 1.0] * bool(domain)]
    xp, special = map(import_module, NAMESPACES[to])
    functions = {
        OURS: module_of(derive.emit(formula, to=to, domain=domain, order=0)).f,
        to: library_functions(to, xp, special)[name],
        "as typed": as_typed(xp, special)[name],
    }
    return {label: peers.bind(to, function, *arrays) for label, function in functions.items()}


def cases() -> Iterator[Case]:
    with np.errstate(all="ignore"):
        for name in FORMULAS:
            for to in NAMESPACES:
                yield Case(
                    name, partial(contestants, name, to), {"to": to}, yardsticks=("as typed",)
                )
