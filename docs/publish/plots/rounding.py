"""Plots of rounding error: a formula evaluated as written, beside its kernel."""

import numpy as np
import sympy
from matplotlib.axes import Axes
from ogive import kernels
from ogive.derive.catalogue.functions import spec_of
from ogive.derive.oracle import Oracle, ulp_error

from .canvas import BLUE, ORANGE, half, powers_of_ten

# Errors are drawn between these. Past 2⁵³ ULP, no bit of a float64 is right.
_SMALLEST, _ALL_WRONG = 0.05, 2.0**53


def cancellation() -> list[Axes]:
    r"""Cancellation, in float64. Every factor of ten in the error is a lost digit, and at the
    dashed line none is left. First, $\sigma(1 - \sigma)$ for the sigmoid's slope; then
    $\log(1 + e^x)$ for softplus.
    """
    s = spec_of("sigmoid").formula
    x = np.linspace(-45, 45, 300)
    return [_errors("sigmoid_d1", x, written=s * (1 - s)), _errors("softplus", x)]


def more_cancellation() -> list[Axes]:
    r"""The same fault in other places. First, $\log(p / (1 - p))$ near $p = ½$; then
    $(1 + \operatorname{erf}(x / \sqrt 2)) / 2$ in the lower tail.
    """
    digits = np.linspace(1, 15, 300)
    (p,) = spec_of("logit").args
    logit = _errors("logit", 0.5 - 10**-digits, written=sympy.log(p / (1 - p)), against=digits)
    logit.set_xlabel("n, where p = ½ − 10⁻ⁿ")
    return [logit, _errors("normal_cdf", np.linspace(-12, 4, 300))]


def overflow() -> list[Axes]:
    r"""Overflow, in float64. First, $\log(1 + e^x)$, which is infinite once $e^x$ is; then
    $x / \sqrt{1 + x^2}$, which drops from 1 to 0 once $x^2$ overflows.
    """
    exponents = np.linspace(-5, 300, 300)
    algebraic = _errors("algebraic_sigmoid", 10**exponents, against=exponents)
    algebraic.set_xlabel("n, where x = 10ⁿ")
    return [_errors("softplus", np.linspace(0, 1000, 300)), algebraic]


def _errors(
    name: str,
    points: np.ndarray,
    written: sympy.Expr | None = None,
    against: np.ndarray | None = None,
) -> Axes:
    """Plot the error of a kernel and of its formula, or of another way of writing it."""
    spec = spec_of(name)
    truth = Oracle(spec.formula, spec.args, spec.domain).truth(points[None], slopes=False)
    textbook = sympy.lambdify(spec.args, spec.formula if written is None else written, "scipy")
    axes = half(name, ylabel="error in ULP")
    for label, function, colour in (
        ("as written", textbook, ORANGE),
        ("Ogive", getattr(kernels, name), BLUE),
    ):
        with np.errstate(all="ignore"):
            error = np.clip(ulp_error(function(points), truth), _SMALLEST, _ALL_WRONG)
        x = points if against is None else against
        axes.plot(x, error, ".", color=colour, markersize=4, markeredgewidth=0, label=label)
    axes.axhline(_ALL_WRONG, color=ORANGE, linewidth=0.6, linestyle="--")
    powers_of_ten(axes, range(0, 17, 4))
    axes.set_ylim(_SMALLEST / 4, _ALL_WRONG * 30)
    axes.legend(markerscale=3, handletextpad=0, loc="best")
    return axes


PLOTS = (cancellation, more_cancellation, overflow)
