"""Each kernel as a user of SciPy, PyTorch or JAX would write it.

That is the library's own function where there is one, and otherwise the usual composition. PyTorch
has fused backward kernels for some derivatives, but users reach them only through autograd, so
its derivatives are written out. JAX's are timed both written out and through `jax.grad`.
"""

import math
from collections.abc import Callable
from functools import cache
from importlib import import_module
from types import SimpleNamespace

import numpy as np

PI, ROOT_TWO_PI = math.pi, math.sqrt(2 * math.pi)


def _scipy() -> SimpleNamespace:
    from scipy import special

    return SimpleNamespace(
        m=np,
        sigmoid=special.expit,
        logit=special.logit,
        log_sigmoid=special.log_expit,
        softplus=special.softplus,
        normal_cdf=special.ndtr,
        log_normal_cdf=special.log_ndtr,
        probit=special.ndtri,
        identity=np.copy,
        relu=lambda x: np.maximum(x, 0),
        relu_d1=lambda x: (x > 0).astype(x.dtype),
        softmax=lambda x: special.softmax(x, axis=-1),
        log_softmax=lambda x: special.log_softmax(x, axis=-1),
        logsumexp=lambda x: special.logsumexp(x, axis=-1),
    )


def _torch() -> SimpleNamespace:
    import torch
    from torch.nn import functional

    return SimpleNamespace(
        m=torch,
        sigmoid=torch.sigmoid,
        logit=torch.logit,
        log_sigmoid=functional.logsigmoid,
        softplus=functional.softplus,
        softsign=functional.softsign,
        silu=functional.silu,
        gelu=functional.gelu,
        normal_cdf=torch.special.ndtr,
        log_normal_cdf=torch.special.log_ndtr,
        probit=torch.special.ndtri,
        identity=torch.clone,
        relu=torch.relu,
        relu_d1=lambda x: (x > 0).to(x.dtype),
        logistic_loss=lambda z, y: functional.binary_cross_entropy_with_logits(
            z, y, reduction="none"
        ),
        softmax=lambda x: torch.softmax(x, -1),
        log_softmax=lambda x: torch.log_softmax(x, -1),
        logsumexp=lambda x: torch.logsumexp(x, -1),
    )


@cache
def _import_jax():
    import jax

    jax.config.update("jax_enable_x64", True)
    # Every result is waited for, and handing a small job to another thread costs JAX up to tenfold.
    jax.config.update("jax_cpu_enable_async_dispatch", False)
    return jax


def _jax() -> SimpleNamespace:
    jax, special = _import_jax(), import_module("jax.scipy.special")
    return SimpleNamespace(
        m=jax.numpy,
        sigmoid=jax.nn.sigmoid,
        logit=special.logit,
        log_sigmoid=jax.nn.log_sigmoid,
        softplus=jax.nn.softplus,
        softsign=jax.nn.soft_sign,
        silu=jax.nn.silu,
        gelu=lambda x: jax.nn.gelu(x, approximate=False),
        normal_cdf=special.ndtr,
        log_normal_cdf=special.log_ndtr,
        probit=special.ndtri,
        identity=jax.numpy.copy,
        relu=jax.nn.relu,
        relu_d1=lambda x: (x > 0).astype(x.dtype),
        softmax=jax.nn.softmax,
        log_softmax=jax.nn.log_softmax,
        logsumexp=lambda x: jax.nn.logsumexp(x, axis=-1),
    )


LIBRARIES = {"scipy": _scipy, "torch": _torch, "jax": _jax}


def _compositions(own: SimpleNamespace) -> dict[str, Callable]:
    m, sigmoid, cdf = own.m, own.sigmoid, own.normal_cdf

    def density(x):
        return m.exp(-0.5 * x * x) / ROOT_TWO_PI

    def mills(x):
        return m.exp(-0.5 * x * x - own.log_normal_cdf(x)) / ROOT_TWO_PI

    def sigmoid_d1(x):
        return (s := sigmoid(x)) * (1 - s)

    def logistic_curve_d1(x, lower, upper, k, x0):
        return (upper - lower) * k * sigmoid_d1(k * (x - x0))

    def gaussian_log_odds(x, mean0, mean1, var0, var1, prior1):
        constant = math.log(prior1 / (1 - prior1)) + 0.5 * math.log(var0 / var1)
        return (x - mean0) ** 2 / (2 * var0) - (x - mean1) ** 2 / (2 * var1) + constant

    return {
        "sigmoid_d1": sigmoid_d1,
        "sigmoid_d2": lambda x: (s := sigmoid(x)) * (1 - s) * (1 - 2 * s),
        "tanh": m.tanh,
        "tanh_d1": lambda x: 1 - m.tanh(x) ** 2,
        "tanh_d2": lambda x: -2 * (t := m.tanh(x)) * (1 - t * t),
        "arctan": m.arctan,
        "arctan_d1": lambda x: 1 / (1 + x * x),
        "arctan_d2": lambda x: -2 * x / (1 + x * x) ** 2,
        "softsign": lambda x: x / (1 + abs(x)),
        "softsign_d1": lambda x: 1 / (1 + abs(x)) ** 2,
        "softsign_d2": lambda x: -2 * m.sign(x) / (1 + abs(x)) ** 3,
        "algebraic_sigmoid": lambda x: x / m.sqrt(1 + x * x),
        "algebraic_sigmoid_d1": lambda x: 1 / ((s := 1 + x * x) * m.sqrt(s)),
        "algebraic_sigmoid_d2": lambda x: -3 * x / ((s := 1 + x * x) * s * m.sqrt(s)),
        "normal_cdf_d1": density,
        "normal_cdf_d2": lambda x: -x * density(x),
        "cauchy_cdf": lambda x: 0.5 + m.arctan(x) / PI,
        "cauchy_cdf_d1": lambda x: 1 / (PI * (1 + x * x)),
        "cauchy_cdf_d2": lambda x: -2 / PI * x / (1 + x * x) ** 2,
        "inv_cloglog": lambda x: -m.expm1(-m.exp(x)),
        "inv_cloglog_d1": lambda x: m.exp(x - m.exp(x)),
        "inv_cloglog_d2": lambda x: (1 - (e := m.exp(x))) * m.exp(x - e),
        "logit_d1": lambda p: 1 / (p * (1 - p)),
        "arctanh": m.arctanh,
        "arctanh_d1": lambda y: 1 / (1 - y * y),
        "inv_arctan": m.tan,
        "inv_arctan_d1": lambda y: 1 + m.tan(y) ** 2,
        "inv_softsign": lambda y: y / (1 - abs(y)),
        "inv_softsign_d1": lambda y: 1 / (1 - abs(y)) ** 2,
        "inv_algebraic_sigmoid": lambda y: y / m.sqrt(1 - y * y),
        "inv_algebraic_sigmoid_d1": lambda y: 1 / ((s := 1 - y * y) * m.sqrt(s)),
        "probit_d1": lambda p: ROOT_TWO_PI * m.exp(0.5 * own.probit(p) ** 2),
        "cauchit": lambda p: m.tan(PI * (p - 0.5)),
        "cauchit_d1": lambda p: PI / m.sin(PI * p) ** 2,
        "cloglog": lambda p: m.log(-m.log1p(-p)),
        "cloglog_d1": lambda p: 1 / ((p - 1) * m.log1p(-p)),
        "inv_softplus": lambda y: y + m.log(-m.expm1(-y)),
        "inv_softplus_d1": lambda y: -1 / m.expm1(-y),
        "log_sigmoid_d1": lambda x: sigmoid(-x),
        "log_sigmoid_d2": lambda x: (s := sigmoid(x)) * (s - 1),
        "log_normal_cdf_d1": mills,
        "log_normal_cdf_d2": lambda x: -(r := mills(x)) * (x + r),
        "identity_d1": m.ones_like,
        "identity_d2": m.zeros_like,
        "relu_d2": m.zeros_like,
        "softplus_d1": sigmoid,
        "softplus_d2": sigmoid_d1,
        "silu": lambda x: x * sigmoid(x),
        "silu_d1": lambda x: (s := sigmoid(x)) * (1 + x * (1 - s)),
        "silu_d2": lambda x: (s := sigmoid(x)) * (1 - s) * (2 + x * (1 - 2 * s)),
        "gelu": lambda x: x * cdf(x),
        "gelu_d1": lambda x: cdf(x) + x * density(x),
        "gelu_d2": lambda x: (2 - x * x) * density(x),
        "logistic_loss": lambda z, y: own.softplus(z) - y * z,
        "logistic_loss_d1": lambda z, y: sigmoid(z) - y,
        "logistic_loss_d2": lambda z, y: sigmoid_d1(z),
        "logistic_curve": lambda x, lower, upper, k, x0: (
            lower + (upper - lower) * sigmoid(k * (x - x0))
        ),
        "logistic_curve_d1": logistic_curve_d1,
        "inv_logistic_curve": lambda y, lower, upper, k, x0: (
            x0 + m.log((y - lower) / (upper - y)) / k
        ),
        "inv_logistic_curve_d1": lambda y, lower, upper, k, x0: (
            (upper - lower) / k / ((y - lower) * (upper - y))
        ),
        "gaussian_log_odds": gaussian_log_odds,
        "gaussian_posterior": lambda *args: sigmoid(gaussian_log_odds(*args)),
    }


@cache
def functions(library: str) -> dict[str, Callable]:
    """A library's version of each kernel, by Ogive's name for it."""
    own = LIBRARIES[library]()
    return _compositions(own) | {name: each for name, each in vars(own).items() if name != "m"}


def jax_gradient(name: str) -> Callable | None:
    """A derivative kernel by automatic differentiation of its function."""
    jax = _import_jax()

    def slope(function):
        return jax.grad(lambda *args: function(*args).sum())

    if name.endswith("_d1"):
        return slope(functions("jax")[name.removesuffix("_d1")])
    if name.endswith("_d2"):
        return slope(slope(functions("jax")[name.removesuffix("_d2")]))
    return None


def _last(results):
    """All the results of one call are ready together."""
    return results[-1] if isinstance(results, tuple) else results


def bind(library: str, function: Callable, *arguments) -> Callable[[], object]:
    """A call that finishes the job, on arrays that are the library's own kind already."""
    are_arrays = [isinstance(each, np.ndarray) for each in arguments]

    def converted(convert):
        return [convert(x) if array else x for x, array in zip(arguments, are_arrays, strict=True)]

    if library == "jax":
        jax = _import_jax()
        constants = [index for index, array in enumerate(are_arrays) if not array]
        jitted, on_device = jax.jit(function, static_argnums=constants), converted(jax.device_put)
        return lambda: _last(jitted(*on_device)).block_until_ready()
    if library == "torch":
        import torch

        tensors = converted(torch.from_numpy)
        return lambda: function(*tensors)
    return lambda: function(*arguments)
