"""Plots of the functions themselves."""

import numpy as np
import sympy
from matplotlib.axes import Axes
from ogive import kernels
from ogive.derive.topics import sigmoid

from .canvas import BLUE, INK, MUTED, ORANGE, SERIES, guides, half, powers_of_ten, wide


def threshold_regions() -> list[Axes]:
    r"""The sigmoid as a classifier. It crosses ½ at $x = 0$, so the sign of $x$ decides the class,
    and the distance from 0 says how sure the decision is.
    """
    axes = wide(ylabel="σ(x)")
    for end, colour, region in ((-8, BLUE, "σ < ½\nclass 0"), (8, ORANGE, "σ > ½\nclass 1")):
        x = np.linspace(0, end, 150)
        axes.plot(x, kernels.sigmoid(x), color=colour)
        axes.axvspan(0, end, color=colour, alpha=0.08, linewidth=0)
        axes.text(0.62 * end, 0.5 - end / 40, region, color=colour, ha="center", va="center")
    axes.plot(0, kernels.sigmoid(0.0), "o", color=INK)
    axes.set_yticks([0, 0.25, 0.5, 0.75, 1])
    guides(axes, y=(0, 0.5, 1))
    return [axes]


def s_curves() -> list[Axes]:
    """The symmetric S-curves, side by side. Scaled to run from −1 to 1 with slope 1 at 0, they
    differ only in how fast they level off; the second plot shows the gap that is left. A straight
    line there is an exponential tail.
    """
    x = np.linspace(-4, 4, 201)
    far = np.linspace(0, 8, 161)
    shape, tail = half("Scaled alike"), half("Distance below 1")
    # Scaled so, tanh is sigmoid and arctan is cauchy_cdf. inv_cloglog is not symmetric.
    for name in ("normal_cdf", "sigmoid", "algebraic_sigmoid", "arctan", "softsign"):
        f, slope = getattr(kernels, name), getattr(kernels, f"{name}_d1")
        height = f(np.inf) - f(0.0)
        stretch = height / slope(0.0)
        label = "sigmoid, tanh" if name == "sigmoid" else name
        shape.plot(x, (f(stretch * x) - f(0.0)) / height, label=label)
        tail.plot(far, (f(-stretch * far) - f(-np.inf)) / height)
    guides(shape, x=(0,), y=(-1, 0, 1))
    shape.legend(loc="upper left", fontsize=9.5, handlelength=0.9, borderaxespad=0.6)
    powers_of_ten(tail, range(-6, 1, 2))
    tail.set_ylim(1e-6, 1.5)
    return [shape, tail]


def inverse_tangents() -> list[Axes]:
    """A function and its inverse are mirror images in the line $y = x$. The mirror swaps rise and
    run, so tangents at matching points have reciprocal slopes.
    """
    axes = wide(ylabel="y", height=3.8)
    x = np.linspace(-3.5, 3.5, 201)
    p = kernels.sigmoid(x)
    axes.plot(x, x, color=MUTED, linewidth=0.8, linestyle=":")
    axes.plot(x, p, color=BLUE, label="sigmoid")
    axes.plot(p, kernels.logit(p), color=ORANGE, label="logit")
    a = 1.5
    b = kernels.sigmoid(a)
    for at, height, slope, colour, offset in (
        (a, b, kernels.sigmoid_d1(a), BLUE, (0, -16)),
        (b, a, kernels.logit_d1(b), ORANGE, (-64, 0)),
    ):
        run = np.array([-1.6, 1.6]) / np.hypot(1, slope)
        axes.plot(at + run, height + slope * run, color=INK, linewidth=0.9)
        axes.plot(at, height, "o", color=colour)
        axes.annotate(f"slope {slope:.3g}", (at, height), offset, textcoords="offset points")
    guides(axes, x=(0,), y=(0,))
    axes.set(aspect="equal", xlim=(-3, 3.5), ylim=(-2, 3.2))
    axes.legend(loc="upper left")
    return [axes]


def maclaurin() -> list[Axes]:
    r"""Maclaurin polynomials of the sigmoid. More terms help only for $|x| < \pi$, between the
    rules: σ has poles at $\pm i\pi$, and the series cannot converge beyond them.
    """
    x = np.linspace(-5, 5, 301)
    axes = wide()
    axes.plot(x, kernels.sigmoid(x), color=INK, linewidth=2.4, label="σ(x)")
    for degree, colour in zip((1, 3, 5, 11), SERIES, strict=False):
        polynomial = sympy.lambdify(sigmoid.x, sigmoid.maclaurin(degree).result)
        axes.plot(x, polynomial(x), color=colour, linewidth=1.3, label=f"degree {degree}")
    guides(axes, x=(-np.pi, np.pi))
    axes.set_ylim(-0.3, 1.3)
    axes.legend(loc="upper left", bbox_to_anchor=(0.18, 1.04), fontsize=9.5)
    return [axes]


def logit_probit() -> list[Axes]:
    """Logit against probit. With their slopes matched at 0 the two curves are hard to tell apart,
    but the probit model finds a surprise far less likely, so an outlier pulls it harder.
    """
    scale = kernels.sigmoid_d1(0.0) / kernels.normal_cdf_d1(0.0)
    z, left = np.linspace(-6, 6, 201), np.linspace(-10, 0, 101)
    middle, tail = half("The middle", "z", "P(y = 1)"), half("The tail", "z", "P(y = 1)")
    for axes, points in ((middle, z), (tail, left)):
        axes.plot(points, kernels.sigmoid(points), label="logit: σ(z)")
        axes.plot(points, kernels.normal_cdf(scale * points), label=f"probit: Φ({scale:.2f} z)")
    middle.legend(loc="upper left")
    powers_of_ten(tail, range(-10, 1, 2))
    return [middle, tail]


def activations() -> list[Axes]:
    """Activations and their slopes. Backpropagation multiplies by the slope at every layer, so a
    unit learns only where its slope is not small.
    """
    x = np.linspace(-4, 3, 281)
    plots = []
    for title, names in (
        ("Bounded", ("sigmoid", "tanh", "softsign")),
        ("Unbounded", ("relu", "softplus", "silu", "gelu")),
    ):
        values, slopes = half(title), half("Their slopes")
        for name in names:
            values.plot(x, getattr(kernels, name)(x), label=name)
            slopes.plot(x, getattr(kernels, f"{name}_d1")(x))
        values.legend(loc="upper left")
        plots += [values, slopes]
    for axes in plots:
        guides(axes, x=(0,), y=(0,))
    return plots


def vanishing_gradient() -> list[Axes]:
    """The gradient vanishing with depth. A gradient of length 1 is sent back through 20 random
    layers of 100 units, whose weights have variance 1/100 (2/100 for ReLU, which silences half
    its units). Each sigmoid layer shrinks it about fourfold.
    """
    depth, width = 20, 100
    axes = wide("layers back from the output", "length of the gradient")
    for name, gain in (("sigmoid", 1), ("tanh", 1), ("relu", 2)):
        random = np.random.default_rng(0)
        signal, layers = random.normal(size=width), []
        for _ in range(depth):
            weights = random.normal(0, np.sqrt(gain / width), (width, width))
            scores = weights @ signal
            layers.append((weights, getattr(kernels, f"{name}_d1")(scores)))
            signal = getattr(kernels, name)(scores)
        gradients = [np.full(width, width**-0.5)]
        for weights, slopes in reversed(layers):
            gradients.append(weights.T @ (slopes * gradients[-1]))
        axes.plot(np.linalg.norm(gradients, axis=1), "o-", markersize=3, label=name)
    powers_of_ten(axes, range(-12, 1, 3))
    axes.set_xticks(range(0, depth + 1, 5))
    axes.legend(loc="lower left")
    return [axes]


PLOTS = (
    threshold_regions,
    s_curves,
    inverse_tangents,
    maclaurin,
    logit_probit,
    activations,
    vanishing_gradient,
)
