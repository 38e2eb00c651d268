"""`fixed=` and `bounds=`, with no start values."""

import numpy as np
import pytest
from ogive.kernels.fit import fit_curve
from scipy.optimize import least_squares
from support import curve_problems as problems

every_model = pytest.mark.parametrize("model", problems.FORMULAS)
pytestmark = pytest.mark.filterwarnings("ignore::ogive.kernels.fit.UndeterminedWarning")


def scipy_rss(problem, fixed, bounds):
    """What a bounded solver reaches from the truth."""
    free = [name for name in problem.truth if name not in fixed]
    low, high = np.transpose([bounds.get(name, (-np.inf, np.inf)) for name in free])

    def residuals(values):
        params = fixed | dict(zip(free, values, strict=True))
        return np.nan_to_num(problem.y - problems.curve(problem.model, problem.x, params), nan=1e9)

    start = np.clip([problem.truth[name] for name in free], low, high)
    found = least_squares(residuals, start, bounds=(low, high), x_scale=abs(start) + 1e-30)
    return problem.rss(fixed | dict(zip(free, found.x, strict=True)))


@every_model
def test_any_parameter_can_be_fixed(model):
    problem = problems.ordinary_problem(model, 40)
    for name, value in problem.truth.items():
        fit = fit_curve(problem.x, problem.y, model, fixed={name: value})
        assert fit.rss == pytest.approx(scipy_rss(problem, {name: value}, {}), rel=1e-6)
        assert (fit.params[name], fit.stderr[name]) == (value, 0)
        assert fit.conf_int()[name] == (value, value)
        assert fit.dof == 40 - len(problem.truth) + 1


@every_model
def test_any_parameter_stops_at_its_bound(model):
    problem = problems.ordinary_problem(model, 200)
    free = fit_curve(problem.x, problem.y, model)
    for name, value in free.params.items():
        limit = value + free.stderr[name]
        fit = fit_curve(problem.x, problem.y, model, bounds={name: (limit, None)})
        assert fit.params[name] == pytest.approx(limit, rel=1e-15)
        assert fit.rss == pytest.approx(scipy_rss(problem, {name: limit}, {}), rel=1e-6)
        assert fit.conf_int()[name][0] == fit.params[name] < fit.conf_int()[name][1]
        assert fit.note == f"{name} at a bound"
        slack = fit_curve(problem.x, problem.y, model, bounds={name: (value / 2, 2 * value)})
        assert slack.params == pytest.approx(free.params, rel=1e-7)


@every_model
def test_random_constraints_on_random_problems(model):
    missed = []
    for seed in range(40):
        problem, rng = problems.random_problem(model, seed), np.random.default_rng(seed)
        first, *others = map(str, rng.permutation(list(problem.truth)))
        fixed, bounds = {first: problem.truth[first]}, {}
        for name in others[: seed % 3]:
            value = problem.truth[name]
            bounds[name] = tuple(value + (abs(value) or 1) * rng.uniform(0, 0.1, 2) * [-1, 1])
        fit = fit_curve(problem.x, problem.y, model, fixed=fixed, bounds=bounds)
        assert all(low <= fit.params[name] <= high for name, (low, high) in bounds.items())
        rss = np.sum((problem.y - fit.predict(problem.x)) ** 2)
        assert fit.rss == pytest.approx(rss, rel=1e-6)
        missed += [seed] * (not problems.reaches(rss, scipy_rss(problem, fixed, bounds)))
    assert len(missed) <= 1, missed


def test_a_fixed_plateau_determines_an_ec50_beyond_the_doses():
    _, x, y, truth = problems.assay("hill", 1.05, 0)
    assert "ec50" in fit_curve(x, y, "hill").undetermined
    fit = fit_curve(x, y, "hill", fixed={"lower": 5, "upper": 95})
    assert fit.undetermined == []
    assert fit.params["ec50"] == pytest.approx(truth["ec50"], rel=0.2)
    assert "fixed" in fit.summary()


def test_a_fixed_slope_of_the_wrong_sign_swaps_the_plateaus():
    _, x, y, _ = problems.ordinary_problem("hill", 20)
    rising, falling = (fit_curve(x, y, "hill", fixed={"n": n}) for n in (1, -1))
    assert falling.rss == pytest.approx(rising.rss)
    assert falling.params["lower"] == pytest.approx(rising.params["upper"])


def test_fewer_parameters_need_fewer_points():
    fit = fit_curve([1, 10, 100], [10, 48, 92], "hill", fixed={"lower": 0, "upper": 100})
    assert (fit.params["ec50"], fit.dof) == (pytest.approx(10, rel=0.1), 1)


@pytest.mark.parametrize(
    ("model", "options", "message"),
    [
        ("hill", {"fixed": {"top": 1}}, "fixed names 'top', but the parameters are lower"),
        ("logistic3", {"bounds": {"lower": (0, 1)}}, "bounds names 'lower'"),
        ("hill", {"fixed": {"ec50": 0}}, "must be positive"),
        ("hill", {"bounds": {"ec50": (-2, -1)}}, "no room"),
        ("hill", {"fixed": {"n": 0}}, "no curve"),
        ("hill", {"fixed": {"lower": 1, "upper": 1}}, "no curve"),
        ("hill", {"fixed": {"n": np.nan}}, "must be finite"),
        ("hill", {"bounds": {"n": (2, 1)}}, "wrong way round"),
        ("hill", {"bounds": {"n": 2}}, "must be a pair"),
        ("hill", {"fixed": {"n": 3}, "bounds": {"n": (1, 2)}}, "outside its bounds"),
        ("logistic2", {"fixed": {"k": 1, "x0": 0}}, "nothing to fit"),
        ("inv_logistic4", {"fixed": {"lower": 50}}, "strictly between"),
        ("hill", {"shared": ["n"]}, "needs by="),
        ("hill", {"family": "poisson"}, "'gaussian' or 'binomial'"),
    ],
)
def test_bad_constraints_are_named(model, options, message):
    _, x, y, _ = problems.ordinary_problem(model, 20)
    with pytest.raises(ValueError, match=message):
        fit_curve(x, y, model, **options)
