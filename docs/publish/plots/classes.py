"""Plots of Bayes' rule at work on Gaussian classes."""

import numpy as np
from matplotlib.axes import Axes
from ogive import kernels

from .canvas import BLUE, INK, ORANGE, guides, half


def gaussian_posterior() -> list[Axes]:
    """Two Gaussians and their posterior. With means 3 and 5, variance 1 and equal priors, each
    posterior is a sigmoid, and they cross where the densities do.
    """
    x = np.linspace(-1, 9, 201)
    means = (3, 5)
    densities, posteriors = half("Densities, p(x | class)"), half("Posteriors, P(class | x)")
    for label, (mean, other) in enumerate((means, means[::-1])):
        densities.plot(x, kernels.normal_cdf_d1(x - mean), label=f"class {label}")
        posteriors.plot(x, kernels.gaussian_posterior(x, other, mean, 1, 1, 0.5))
    for axes in (densities, posteriors):
        axes.axvline(sum(means) / 2, color=INK, linewidth=0.9, linestyle="--")
    guides(posteriors, y=(0.5,))
    densities.legend(loc="upper right", handlelength=1, borderaxespad=0)
    return [densities, posteriors]


def gda_boundaries() -> list[Axes]:
    """Linear and quadratic boundaries, fitted by GDA to the same points. The solid line is where
    the posterior is ½, and the dotted ones where it is 0.1 and 0.9.
    """
    random = np.random.default_rng(3)
    classes = [
        random.multivariate_normal([-1, 0], [[0.35, 0.1], [0.1, 0.35]], 70, method="cholesky"),
        random.multivariate_normal([1.4, 0.3], [[1.1, -0.3], [-0.3, 2.2]], 70, method="cholesky"),
    ]
    grid = np.meshgrid(np.linspace(-4, 4.5, 70), np.linspace(-3.5, 4, 70))
    plots = []
    for title, shared in (("One shared covariance", True), ("A covariance for each class", False)):
        model = kernels.fit.GDA(shared_covariance=shared)
        model.fit(np.vstack(classes), np.repeat([0, 1], 70))
        logs = model.predict_log_proba(np.reshape(grid, (2, -1)).T)
        axes = half(title, "x₁", "x₂")
        for points, style, colour in zip(classes, "o^", (BLUE, ORANGE), strict=True):
            axes.plot(*points.T, style, color=colour, markersize=3.5, markeredgewidth=0)
        axes.contour(
            *grid,
            np.diff(logs).reshape(grid[0].shape),
            kernels.logit([0.1, 0.5, 0.9]),
            colors=INK,
            linestyles=[":", "-", ":"],
            linewidths=[0.9, 1.5, 0.9],
        )
        plots.append(axes)
    return plots


PLOTS = (gaussian_posterior, gda_boundaries)
