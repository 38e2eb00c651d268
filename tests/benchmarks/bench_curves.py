"""Curve fits.

`fit_curve` with no start values, through to its standard errors, beside SciPy's `curve_fit` from
the usual guess (extremes of y, the median of x, and ones). The data show the whole S, with 2% noise
and in modest units, so that both reach the same fit. Each row is ten data sets at 20 points, and
one at more. Where the data leave a parameter undetermined, `fit_curve` also walks the profiles
that show it, which SciPy does not attempt; such data sets have rows of their own. They stop
well short of the midpoint, but for the asymmetric curves at 20 points. A data set counts only if
SciPy comes within 0.1% of the least residual.
"""

import itertools
import warnings
from collections.abc import Iterator
from functools import partial

import numpy as np
from ogive.kernels.fit import fit_curve
from scipy.optimize import curve_fit

from ..support import curve_problems as problems
from . import OURS, Case, Contestants


def _quietly(fit, chosen: list[problems.Problem]) -> None:
    with warnings.catch_warnings(action="ignore"):
        for problem in chosen:
            fit(problem)


def _ours(problem: problems.Problem) -> dict:
    return fit_curve(problem.x, problem.y, problem.model).stderr


def _scipy(problem: problems.Problem) -> None:
    model, x, y, _ = problem
    curve_fit(problems.FORMULAS[model], x, y, problems.usual_guess(model, x, y), maxfev=10_000)


def _predictions(size: int) -> Contestants:
    model, x, y, _ = problems.ordinary_problem("logistic4", 20)
    fit, at = fit_curve(x, y), np.linspace(0, 10, size)
    typed = partial(problems.FORMULAS[model], at, *fit.params.values())
    return {OURS: partial(fit.predict, at), "numpy": typed}


def _suits(problem: problems.Problem, determined: bool) -> bool:
    model, x, y, _ = problem
    fit = fit_curve(x, y, model)
    theirs = problems.scipy_rss(problem, problems.usual_guess(model, x, y), maxfev=10_000)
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
    for size, target in (20, 1), (1000, None), (100_000, 2):
        for model in problems.FORMULAS:
            yield Case(model, partial(_contestants, model, size, True), {"points": size}, target)
    for size in 20, 1000, 100_000:
        for model in "logistic4", "logistic5", "richards", "hill":
            labels = {"points": size, "parameters": "undetermined"}
            yield Case(model, partial(_contestants, model, size, False), labels, 1)
    yield Case("logistic4", partial(_contestants, "logistic4", 10**6, True), {"points": 10**6})
    for size in 1, 10**6:
        yield Case("logistic4, predict", partial(_predictions, size), {"points": size}, 1)
