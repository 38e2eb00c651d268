"""Curve fits.

`fit_curve` with no start values, through to its standard errors, beside SciPy's `curve_fit` started
at the true parameters. The data show the whole S, with 2% noise and in modest units. Each row is
ten data sets at 20 points, and one at more. Where the data leave a parameter undetermined,
`fit_curve` also walks the profiles that show it, which SciPy does not attempt; such data sets have
rows of their own. They stop well short of the midpoint, but for the asymmetric curves at 20 points.
A data set counts only if SciPy comes within 0.1% of the least residual. The screen is 10,000 Hill
curves of ten points, a third of them inactive. There SciPy is a loop, which starts from the
extremes of y, the median dose and a slope of −1, and gives up after its default number of steps.
"""

import itertools
import warnings
from collections.abc import Iterable, Iterator
from contextlib import suppress
from functools import partial

import numpy as np
from ogive.kernels.fit import fit_curve
from scipy.optimize import curve_fit

from ..support import curve_problems as problems
from . import OURS, Case, Contestants


def _quietly(fit, chosen: Iterable) -> None:
    with warnings.catch_warnings(action="ignore"):
        for problem in chosen:
            fit(problem)


def _ours(problem: problems.Problem) -> dict:
    return fit_curve(problem.x, problem.y, problem.model).stderr


def _scipy(problem: problems.Problem) -> None:
    model, x, y, truth = problem
    curve_fit(problems.FORMULAS[model], x, y, list(truth.values()), maxfev=10_000)


def _screen(count: int) -> Contestants:
    doses, responses = problems.screen(count)
    x, by, middle = np.tile(doses, count), np.arange(count).repeat(len(doses)), np.median(doses)

    def ours(y: np.ndarray) -> None:
        fit_curve(x, y, "hill", by=by)

    def scipy(y: np.ndarray) -> None:
        with suppress(RuntimeError):
            curve_fit(problems.FORMULAS["hill"], doses, y, [y.min(), y.max(), middle, -1])

    ours_quietly = partial(_quietly, ours, [responses.ravel()])
    ours_quietly()  # compiles, which spares SciPy's long loop a warm-up
    return {OURS: ours_quietly, "scipy": partial(_quietly, scipy, responses)}


def _predictions(size: int) -> Contestants:
    model, x, y, _ = problems.ordinary_problem("logistic4", 20)
    fit, at = fit_curve(x, y), np.linspace(0, 10, size)
    typed = partial(problems.FORMULAS[model], at, *fit.params.values())
    return {OURS: partial(fit.predict, at), "numpy": typed}


def _suits(problem: problems.Problem, determined: bool) -> bool:
    model, x, y, truth = problem
    fit = fit_curve(x, y, model)
    theirs = problems.scipy_rss(problem, list(truth.values()), maxfev=10_000)
    return bool(fit.undetermined) != determined and theirs < 1.001 * fit.rss


def _contestants(model: str, size: int, determined: bool) -> Contestants:
    with warnings.catch_warnings(action="ignore"):
        # Twenty points often leave the asymmetry open. Otherwise it takes an unseen plateau.
        whole = determined or (size == 20 and "s" in problems.names_of(model))
        draw = problems.ordinary_problem if whole else problems.early_problem
        every = (draw(model, size, seed) for seed in itertools.count())
        fitting = (each for each in every if _suits(each, determined))
        chosen = list(itertools.islice(fitting, 10 if size == 20 else 1))
    return {OURS: partial(_quietly, _ours, chosen), "scipy": partial(_quietly, _scipy, chosen)}


def cases() -> Iterator[Case]:
    for size, target in (20, 5), (1000, None), (100_000, 5):
        for model in problems.FORMULAS:
            yield Case(model, partial(_contestants, model, size, True), {"points": size}, target)
    for size in 20, 1000, 100_000:
        for model in "logistic4", "logistic5", "richards", "hill":
            labels = {"points": size, "parameters": "undetermined"}
            yield Case(model, partial(_contestants, model, size, False), labels, 1)
    yield Case("logistic4", partial(_contestants, "logistic4", 10**6, True), {"points": 10**6})
    yield Case("hill, a screen", partial(_screen, 10_000), {"points": 100_000}, 20, warm_up=False)
    for size in 1, 10**6:
        yield Case("logistic4, predict", partial(_predictions, size), {"points": size}, 1)
