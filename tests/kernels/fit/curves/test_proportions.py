"""`family="binomial"`."""

import numpy as np
import pytest
from ogive.kernels.fit import GLM, UndeterminedWarning, fit_curve
from scipy.optimize import minimize
from scipy.special import rel_entr
from scipy.stats import chi2
from support import curve_problems as problems

S_CURVES = [name for name in problems.FORMULAS if name != "inv_logistic4"]
WEIGHTS = np.full(30, problems.TRIALS)


def fitted(x, y, model, **options):
    return fit_curve(x, y, model, weights=WEIGHTS, family="binomial", **options)


def deviance(y, mean):
    return 2 * problems.TRIALS * np.sum(rel_entr(y, mean) + rel_entr(1 - y, 1 - mean))


def test_with_plateaus_of_0_and_1_it_is_logistic_regression():
    _, x, y, _ = problems.assay("logistic2", 0.2, 0, "binomial")
    fit, glm = fitted(x, y, "logistic2"), GLM("binomial").fit(x[:, None], y, WEIGHTS)
    slope, intercept = glm.coef_[0], glm.intercept_
    assert fit.params == pytest.approx({"k": slope, "x0": -intercept / slope}, rel=1e-7)
    assert fit.stderr["k"] == pytest.approx(glm.coef_se_[0], rel=1e-7)
    assert fit.deviance == pytest.approx(glm.deviance_, rel=1e-9)


@pytest.mark.filterwarnings("ignore::ogive.kernels.fit.UndeterminedWarning")
@pytest.mark.parametrize("model", S_CURVES)
def test_no_other_solver_finds_a_higher_likelihood(model):
    for seed in range(6):
        problem = problems.assay(model, 0.5 + 0.3 * (seed % 2), seed, "binomial")
        fit, truth = fitted(problem.x, problem.y, model), problem.truth
        bounds = [
            (0, 1 / v) if name in ("lower", "upper") else (0.01, 100) for name, v in truth.items()
        ]

        def objective(factors, problem=problem, truth=truth):
            params = dict(zip(truth, factors * [*truth.values()], strict=True))
            return deviance(problem.y, problems.curve(model, problem.x, params))

        found = minimize(objective, np.ones(len(truth)), method="Nelder-Mead", bounds=bounds)
        assert fit.deviance == pytest.approx(deviance(problem.y, fit.predict(problem.x)), rel=1e-9)
        assert fit.deviance < found.fun + 1e-6


def test_intervals_end_at_the_chi_square_limit():
    _, x, y, _ = problems.assay("hill", 0.5, 1, "binomial")
    fit = fitted(x, y, "hill")
    intervals = fit.conf_int(p=0.5, response=0.5)
    assert intervals["ED50"] == pytest.approx(intervals["ec50"], rel=1e-5)
    assert intervals["x at 0.5"][0] < fit.inverse(0.5) < intervals["x at 0.5"][1]
    for name in fit.params:
        for end in intervals[name]:
            held = fitted(x, y, "hill", fixed={name: end})
            assert held.deviance - fit.deviance == pytest.approx(chi2.ppf(0.95, 1), rel=1e-5)


def test_plateaus_and_the_band_stay_between_0_and_1():
    dose, dead = [0, 1, 2, 4, 8, 16, 32], np.array([0, 0, 1, 9, 19, 20, 20])
    fit = fit_curve(dose, dead / 20, "hill", weights=[20] * 7, family="binomial")
    assert (fit.params["lower"], fit.params["upper"]) == (0, 1)
    assert fit.note == "lower at a bound; upper at a bound"
    assert fit.conf_int()["lower"][0] == 0 < fit.conf_int()["lower"][1] < 0.2
    low, high = fit.band(np.linspace(0, 40, 50))
    assert np.all((low >= 0) & (low <= high) & (high <= 1))


def test_single_trials_give_the_fit_of_their_totals():
    _, x, y, _ = problems.assay("logistic4", 0.5, 2, "binomial")
    events = np.arange(problems.TRIALS) < np.rint(problems.TRIALS * y)[:, None]
    options = {"family": "binomial", "fixed": {"lower": 0.1}}
    trials = fit_curve(x.repeat(problems.TRIALS), events.ravel(), **options)
    totals = fit_curve(x, y, weights=WEIGHTS, **options)
    assert trials.params == pytest.approx(totals.params, rel=1e-6)
    assert trials.stderr == pytest.approx(totals.stderr, rel=1e-5)


def test_separated_data_have_no_slope():
    with pytest.warns(UndeterminedWarning, match="jump"):
        fit = fit_curve(
            range(8), np.repeat([0, 1], 4), "logistic2", weights=[9] * 8, family="binomial"
        )
    assert fit.undetermined == ["k"]
    assert 2 < fit.conf_int()["x0"][0] < fit.conf_int()["x0"][1] < 5


@pytest.mark.parametrize(
    ("y", "model", "options", "message"),
    [
        ([1, 2, 5, 9, 10], "hill", {}, "y is 2 at position 1.*events / trials"),
        ([0.1, 0.2, 0.5, 0.9, 1], "hill", {"fixed": {"lower": 0, "n": 1}}, "impossible"),
        ([0.1, 0.2, 0.5, 0.9, 1], "hill", {"fixed": {"upper": 100}}, "between 0 and 1"),
        ([0.1, 0.2, 0.5, 0.9, 1], "inv_logistic4", {}, "no plateaus"),
    ],
)
def test_what_is_no_proportion_is_refused(y, model, options, message):
    with pytest.raises(ValueError, match=message):
        fit_curve(range(5), y, model, weights=10, family="binomial", **options)
