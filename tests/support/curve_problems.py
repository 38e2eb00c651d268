"""Seeded random curve-fitting problems, and the models as users write them for SciPy."""

import warnings
from inspect import signature
from typing import NamedTuple

import numpy as np
from scipy.optimize import brentq, curve_fit

TRIALS = 40
FORMULAS = {
    "logistic2": lambda x, k, x0: 1 / (1 + np.exp(-k * (x - x0))),
    "logistic3": lambda x, upper, k, x0: upper / (1 + np.exp(-k * (x - x0))),
    "logistic4": lambda x, lower, upper, k, x0: (
        lower + (upper - lower) / (1 + np.exp(-k * (x - x0)))
    ),
    "logistic5": lambda x, lower, upper, k, x0, s: (
        lower + (upper - lower) / (1 + np.exp(-k * (x - x0))) ** s
    ),
    "richards": lambda x, upper, k, x0, s: upper / (1 + np.exp(-k * (x - x0))) ** s,
    "gompertz": lambda x, upper, k, x0: upper * np.exp(-np.exp(-k * (x - x0))),
    "hill": lambda x, lower, upper, ec50, n: lower + (upper - lower) / (1 + (ec50 / x) ** n),
    "inv_logistic4": lambda x, lower, upper, k, y0: y0 + np.log((x - lower) / (upper - x)) / k,
}


def names_of(model):
    return list(signature(FORMULAS[model]).parameters)[1:]


def curve(model, x, params):
    with np.errstate(all="ignore"):
        return FORMULAS[model](x, **params)


class Problem(NamedTuple):
    model: str
    x: np.ndarray
    y: np.ndarray
    truth: dict

    def rss(self, params):
        """inf for parameters outside the model's family."""
        outside = params.get("lower", -np.inf) >= params.get("upper", np.inf)
        if params.get("s", 1) <= 0 or (outside and self.model == "logistic5"):
            return np.inf
        total = np.sum((self.y - curve(self.model, self.x, params)) ** 2)
        return total if np.isfinite(total) else np.inf


def random_problem(model, seed):
    """8 to 100 points, noise of 0.1% to 10% of the span, and any part of the rise in view."""
    rng = np.random.default_rng([list(FORMULAS).index(model), seed])
    count = round(_log_uniform(rng, 8, 100))
    # The argument of the S runs over a window that may miss either plateau, or the midpoint.
    z = rng.uniform(-3, 3) + _log_uniform(rng, 3, 24) * _design(rng, count)
    unit, span = _log_uniform(rng, 1e-6, 1e6), _log_uniform(rng, 1e-4, 1e4)
    origin = unit * rng.choice([0, 1, 1000]) * rng.normal()
    direction = rng.choice([-1, 1])
    lower = span * rng.choice([0, 0.3, 10]) * rng.normal() if "lower" in names_of(model) else 0.0
    span = 1.0 if model == "logistic2" else span
    values = {
        "lower": lower, "upper": lower + span, "k": direction / unit, "x0": origin, "y0": origin,
        "s": _log_uniform(rng, 0.25, 4), "ec50": unit, "n": direction * _log_uniform(rng, 0.5, 4),
    }  # fmt: skip
    x = origin + unit * z
    if model == "hill":
        x = unit * np.exp(z / abs(values["n"]))
        x[: rng.choice([0, 1, 2])] = 0.0
    if model == "inv_logistic4":
        x, span = lower + span / (1 + np.exp(-z)), unit * np.ptp(z)
    truth = {name: values[name] for name in names_of(model)}
    noise = span * _log_uniform(rng, 1e-3, 0.1) * rng.normal(size=count)
    return Problem(model, x, curve(model, x, truth) + noise, truth)


def ordinary_problem(model, count, seed=0):
    """The whole S in view, in modest units, with 2% noise: SciPy's usual guess works here."""
    rng = np.random.default_rng(seed)
    values = {
        "lower": 5.0, "upper": 95.0, "k": 1.2, "x0": 4.4, "y0": 4.4, "s": 1.5, "ec50": 3.0, "n": 1.4
    }  # fmt: skip
    truth = {name: values[name] for name in names_of(model)}
    x = {"hill": np.geomspace(0.05, 200, count), "inv_logistic4": np.linspace(7, 93, count)}.get(
        model, np.linspace(0, 10, count)
    )
    y = curve(model, x, truth)
    return Problem(model, x, y + 0.02 * np.ptp(y) * rng.normal(size=count), truth)


def early_problem(model, count, seed=0):
    """The same curve, up to a twentieth of its rise: the upper plateau is out of sight."""
    _, x, _, truth = ordinary_problem(model, 1000)
    heights = curve(model, x, truth)
    end = x[heights.searchsorted(heights[0] + 0.05 * np.ptp(heights))]
    x = np.linspace(x[0], end, count)
    y = curve(model, x, truth)
    noise = 0.02 * np.ptp(y) * np.sqrt(count / 20)  # more points then show no more
    return Problem(model, x, y + np.random.default_rng(seed).normal(0, noise, count), truth)


def usual_guess(model, x, y):
    """The start that answers on the web recommend: extremes for plateaus, a median, and ones."""
    guess = {"lower": y.min(), "upper": y.max(), "x0": np.median(x), "ec50": np.median(x)}
    if model == "inv_logistic4":
        margin = 0.05 * np.ptp(x)  # at the extremes themselves the curve is infinite
        guess = {"lower": x.min() - margin, "upper": x.max() + margin, "y0": np.median(y)}
    return [guess.get(name, 1.0) for name in names_of(model)]


def scipy_rss(problem, start, **options):
    """What `curve_fit` reaches from `start`; inf if it gives up."""
    with warnings.catch_warnings(action="ignore"):
        try:
            found, _ = curve_fit(FORMULAS[problem.model], problem.x, problem.y, start, **options)
        except RuntimeError:
            return np.inf
    return problem.rss(dict(zip(problem.truth, found, strict=True)))


def best_known_rss(problem):
    """What a patient solver reaches from the true parameters."""
    rss = scipy_rss(problem, list(problem.truth.values()), maxfev=20_000, ftol=1e-13, xtol=1e-13)
    return min(rss, problem.rss(problem.truth))


def reaches(rss, best):
    return rss <= best * (1 + 1e-6)


def _log_uniform(rng, low, high):
    return float(np.exp(rng.uniform(np.log(low), np.log(high))))


def _design(rng, count):
    """Points in [−½, ½]: evenly spaced, at random, or in replicated levels."""
    levels = np.resize(np.linspace(-0.5, 0.5, max(7, count // 3)), count)
    return rng.choice([np.linspace(-0.5, 0.5, count), rng.uniform(-0.5, 0.5, count), levels])


def assay(model, place, seed, family="gaussian"):
    """Ten doses in triplicate, with noise of 5% of the span, or 40 trials at each.

    The midpoint is at `place` of the way along the doses, which span about twice the whole rise.
    """
    rng = np.random.default_rng([list(FORMULAS).index(model), round(100 * place), seed])
    steps = np.linspace(0, 1, 10).repeat(3)
    low, high = (0.1, 0.9) if family == "binomial" else (5.0, 95.0)
    values = {
        "lower": low, "upper": high, "k": 1.2, "x0": 12 * place, "s": 1.5, "y0": 4.4,
        "ec50": 1e-9 * np.exp(9 * place), "n": 1.2,
    }  # fmt: skip
    truth = {name: values[name] for name in names_of(model)}
    x = 1e-9 * np.exp(9 * steps) if model == "hill" else 12 * steps
    if model == "inv_logistic4":
        x = 5 + 90 / (1 + np.exp(-6 * (steps - place)))
    y = curve(model, x, truth)
    if family == "binomial":
        return Problem(model, x, rng.binomial(TRIALS, y) / TRIALS, truth)
    span = 5.0 if model == "inv_logistic4" else truth.get("upper", 1) - truth.get("lower", 0)
    return Problem(model, x, y + 0.05 * span * rng.normal(size=len(x)), truth)


def true_dose(problem, p):
    """The dose at a fraction of the span and the response there, by root finding."""
    model, _, _, truth = problem
    level = truth.get("lower", 0) + p * (truth.get("upper", 1) - truth.get("lower", 0))
    if model == "inv_logistic4":
        return curve(model, level, truth), level
    ends = (1e-15, 1.0) if model == "hill" else (-100, 100)
    return brentq(lambda at: curve(model, at, truth) - level, *ends, xtol=1e-30), level


def screen(count, seed=0):
    """Doses, and a row of responses for each inhibitor. Every third is inactive."""
    rng, doses = np.random.default_rng(seed), np.geomspace(1e-9, 3e-5, 10)
    ec50, slope = 10 ** rng.uniform(-8, -5.5, (count, 1)), rng.uniform(0.7, 2, (count, 1))
    active = np.arange(count)[:, None] % 3 > 0
    return doses, 100 - active * 100 / (1 + (ec50 / doses) ** slope) + rng.normal(0, 4, (count, 10))
