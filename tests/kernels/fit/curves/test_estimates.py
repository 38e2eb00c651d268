"""`fit_curve` finds the least-squares curve, in any units."""

import numpy as np
import pytest
from ogive.kernels.fit import fit_curve
from ogive.kernels.runtime.threads.pool import pool
from scipy.optimize import curve_fit
from support import curve_problems as problems
from support.processes import thread_count
from support.reference import reference_cases, reference_frame

every_model = pytest.mark.parametrize("model", problems.FORMULAS)


def values(named):
    return np.array(list(named.values()))


def in_nist_terms(fit):
    """NIST writes b1/(1 + exp(b2 − b3·x))^(1/b4)."""
    upper, k, x0, *s = fit.params.values()
    params = [upper, k * x0, k, *(1 / each for each in s)]
    jacobian = np.zeros((len(params),) * 2)
    jacobian[:3, :3] = [[1, 0, 0], [0, x0, k], [0, 1, 0]]
    jacobian[3:, 3:] = [-1 / each**2 for each in s]
    return params, np.sqrt(np.diag(jacobian @ fit.cov @ jacobian.T))


@pytest.mark.parametrize("case", reference_cases("curve"))
def test_matches_r_and_nist(case):
    frame, expected = reference_frame(case), case["expected"]
    fit = fit_curve(frame["x"], frame["y"], case["model"])
    found = in_nist_terms(fit) if "starts" in case else (values(fit.params), values(fit.stderr))
    np.testing.assert_allclose(found, [values(expected[key]) for key in ("params", "stderr")], 1e-7)
    assert fit.rss == pytest.approx(expected["rss"], rel=1e-9)
    assert fit.undetermined == []


def test_years_need_no_start_values():
    x = np.arange(1990, 2021, 2)
    fit = fit_curve(x, 5 + 90 / (1 + np.exp(-0.4 * (x - 2005))))
    assert fit.params == pytest.approx({"lower": 5, "upper": 95, "k": 0.4, "x0": 2005}, rel=1e-12)


@every_model
@pytest.mark.parametrize("count", [60, 10_000])
def test_matches_scipy_started_at_the_truth(model, count):
    _, x, y, truth = problems.ordinary_problem(model, count)
    weights = np.random.default_rng(1).uniform(1, 9, count)
    params, cov = curve_fit(
        problems.FORMULAS[model], x, y, values(truth), weights**-0.5, ftol=1e-14, xtol=1e-14
    )
    fit = fit_curve(x, y, model, weights=weights)
    errors = np.sqrt(np.diag(cov))
    assert list(fit.params) == list(truth)
    np.testing.assert_allclose((values(fit.params) - params) / errors, 0, atol=1e-4)
    np.testing.assert_allclose((fit.cov - cov) / np.outer(errors, errors), 0, atol=1e-4)
    assert fit.rss == pytest.approx(weights @ (y - fit.predict(x)) ** 2, rel=1e-10)


@every_model
@pytest.mark.filterwarnings("ignore::ogive.kernels.fit.UndeterminedWarning")
def test_reaches_the_best_known_residual_on_random_problems(model):
    missed = []
    for seed in range(100):
        problem = problems.random_problem(model, seed)
        fit = fit_curve(problem.x, problem.y, model)
        rss = np.sum((problem.y - fit.predict(problem.x)) ** 2)
        assert fit.rss == pytest.approx(rss, rel=1e-6)
        assert fit.params.get("lower", -np.inf) < fit.params.get("upper", np.inf)
        if not problems.reaches(rss, problems.best_known_rss(problem)):
            missed.append(seed)
    assert len(missed) <= 1, missed


@every_model
@pytest.mark.parametrize(
    ("origin", "unit"), [(1990, 3), (1.7e9, 86400), (1.7e18, 8.64e13), (0, 1e-9), (0, 1e-40)]
)
def test_units_of_x_change_only_the_parameters_that_carry_them(model, origin, unit):
    _, x, y, _ = problems.ordinary_problem(model, 60)
    origin = 0 if model == "hill" else origin
    before, after = fit_curve(x, y, model), fit_curve(origin + unit * x, y, model)
    inverted = model == "inv_logistic4"
    for name, value in before.params.items():
        placed = name in (("lower", "upper") if inverted else ("x0", "ec50"))
        factor = unit if placed else 1 / unit if name == "k" and not inverted else 1
        assert (after.params[name] - origin * placed) / factor == pytest.approx(value, rel=1e-8)
        assert after.stderr[name] / factor == pytest.approx(before.stderr[name], rel=1e-7)
    np.testing.assert_allclose(after.predict(origin + unit * x), before.predict(x), rtol=1e-7)


@pytest.mark.parametrize("model", [name for name in problems.FORMULAS if name != "logistic2"])
@pytest.mark.parametrize("unit", [1e-60, 1e60])
def test_units_of_y_scale_the_curve(model, unit):
    _, x, y, truth = problems.ordinary_problem(model, 60)
    origin = 1e4 * unit if "lower" in truth else 0
    before, after = fit_curve(x, y, model), fit_curve(x, origin + unit * y, model)
    np.testing.assert_allclose((after.predict(x) - origin) / unit, before.predict(x), rtol=1e-8)
    assert after.rss / unit**2 == pytest.approx(before.rss, rel=1e-9)


@pytest.mark.parametrize("unit", [1e-200, 1e200])
def test_y_may_be_too_small_or_large_to_square(unit):
    _, x, y, _ = problems.ordinary_problem("logistic4", 20)
    before, after = fit_curve(x, y), fit_curve(x, unit * y)
    assert after.stderr["upper"] / unit == pytest.approx(before.stderr["upper"])
    assert after.conf_int()["k"] == pytest.approx(before.conf_int()["k"])


@every_model
def test_a_falling_curve_has_a_negative_rate(model):
    _, x, _, truth = problems.ordinary_problem(model, 20)
    rate = "n" if model == "hill" else "k"
    truth[rate] *= -1
    fit = fit_curve(x, problems.curve(model, x, truth), model)
    assert fit.params == pytest.approx(truth, rel=1e-8)


@pytest.mark.parametrize("model", ["logistic3", "gompertz"])
def test_a_curve_from_zero_may_go_down(model):
    _, x, y, _ = problems.ordinary_problem(model, 20)
    up, down = fit_curve(x, y, model), fit_curve(x, -y, model)
    assert down.params == pytest.approx(up.params | {"upper": -up.params["upper"]}, rel=1e-8)
    assert down.stderr == pytest.approx(up.stderr, rel=1e-8)


@pytest.mark.parametrize("n", [1.3, -0.4])
def test_hill_takes_a_dose_of_zero(n):
    truth = {"lower": 2, "upper": 11, "ec50": 4e-9, "n": n}
    x = np.r_[0, 0, np.geomspace(1e-10, 1e-6, 9)]
    fit = fit_curve(x, problems.curve("hill", x, truth), "hill")
    assert fit.params == pytest.approx(truth, rel=1e-9)
    assert fit.predict(0) == pytest.approx(2 if n > 0 else 11)


@every_model
def test_the_order_of_the_points_does_not_matter(model):
    _, x, y, _ = problems.ordinary_problem(model, 200)
    order = np.random.default_rng(0).permutation(200)
    shuffled = fit_curve(x[order], y[order], model)
    assert shuffled.params == pytest.approx(fit_curve(x, y, model).params, rel=1e-8)


def test_a_whole_weight_is_a_repeated_point_and_zero_leaves_it_out():
    _, x, y, _ = problems.ordinary_problem("logistic4", 24)
    repeats = np.resize([2, 0, 1, 3], 24)
    weighted = fit_curve(x, y, weights=repeats)
    repeated = fit_curve(x.repeat(repeats), y.repeat(repeats))
    assert weighted.params == pytest.approx(repeated.params, rel=1e-8)
    assert (weighted.rss, weighted.dof) == (pytest.approx(repeated.rss), 18 - 4)


@pytest.mark.parametrize("far", [1e4, -1e9])
def test_one_far_point_does_not_hide_the_rise(far):
    _, x, _, truth = problems.ordinary_problem("logistic4", 20)
    x = np.r_[x, far]
    assert fit_curve(x, problems.curve("logistic4", x, truth)).params == pytest.approx(truth)


@pytest.mark.parametrize("start", [[95, 5, -1, 4], {"k": 500, "x0": -80}, {"k": 1.2, "x0": 4.4}])
def test_start_values_never_make_a_fit_worse(start):
    _, x, y, _ = problems.ordinary_problem("logistic4", 20)
    assert fit_curve(x, y, start=start).params == pytest.approx(fit_curve(x, y).params, rel=1e-8)


def test_the_number_of_threads_does_not_matter():
    _, x, y, _ = problems.ordinary_problem("logistic4", 20_000)
    with thread_count(1):
        alone = fit_curve(x, y)
    with thread_count(3):
        assert fit_curve(x, y).params == alone.params
        assert pool.started
