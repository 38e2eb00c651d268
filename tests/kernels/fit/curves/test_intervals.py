"""Profile intervals end where an independent refit reaches the ceiling, and they cover."""

import numpy as np
import pytest
from ogive.kernels.fit import fit_curve
from scipy.optimize import brentq, least_squares
from scipy.stats import t as student
from support import curve_problems as problems

every_model = pytest.mark.parametrize("model", problems.FORMULAS)
pytestmark = pytest.mark.filterwarnings("ignore::ogive.kernels.fit.UndeterminedWarning")


def ceiling(fit, level=0.95):
    return fit.rss * (1 + student.ppf((1 + level) / 2, fit.dof) ** 2 / fit.dof)


def least_rss(problem, fit, name, solve):
    """SciPy's least sum of squares when `name` is `solve(params)`."""
    free = [each for each in fit.params if each != name]

    def residuals(values):
        params = fit.params | dict(zip(free, values, strict=True))
        return problem.y - problems.curve(problem.model, problem.x, params | {name: solve(params)})

    start = [fit.params[each] for each in free]
    return 2 * least_squares(residuals, start, x_scale="jac", ftol=1e-14, xtol=1e-14).cost


@every_model
@pytest.mark.parametrize("level", [0.8, 0.95])
def test_each_end_is_where_the_refitted_curve_reaches_the_ceiling(model, level):
    problem = problems.ordinary_problem(model, 100)
    fit = fit_curve(problem.x, problem.y, model)
    for name, (low, high) in fit.conf_int(level).items():
        assert low < fit.params[name] < high
        for end in low, high:
            if not np.isfinite(problem.rss(fit.params | {name: end})):
                continue
            rss = least_rss(problem, fit, name, lambda _, end=end: end)
            assert rss == pytest.approx(ceiling(fit, level), rel=1e-7)


@every_model
@pytest.mark.parametrize("relative", [True, False])
def test_so_is_each_end_for_a_dose(model, relative):
    problem = problems.ordinary_problem(model, 100)
    fit = fit_curve(problem.x, problem.y, model)
    response = float(fit.predict(problem.x[60]))
    ends = [*fit.conf_int(**({"p": 0.8} if relative else {"response": response})).values()][-1]
    shift = next(name for name in ("x0", "ec50", "y0") if name in fit.params)
    for end in ends:

        def miss(value, params, end=end):
            params = params | {shift: value}
            level = 0.2 * params.get("lower", 0) + 0.8 * params.get("upper", 1)
            x, y = (end, level if relative else response)
            if relative and model == "inv_logistic4":
                x, y = y, x
            return problems.curve(model, x, params) - y

        rss = least_rss(problem, fit, shift, lambda params: brentq(miss, 0.1, 20, (params,)))
        assert rss == pytest.approx(ceiling(fit), rel=1e-6)


@every_model
def test_the_error_of_an_absolute_dose_includes_the_plateaus(model):
    _, x, y, _ = problems.ordinary_problem(model, 60)
    fit = fit_curve(x, y, model)
    response = float(fit.predict(x[38]))

    def dose(params):
        return brentq(lambda at: problems.curve(model, at, params) - response, x[20], x[50])

    steps = {name: 1e-3 * error for name, error in fit.stderr.items()}
    gradient = np.array(
        [
            np.subtract(*(dose(fit.params | {name: fit.params[name] + h}) for h in (step, -step)))
            / (2 * step)
            for name, step in steps.items()
        ]
    )
    expected = x[38], np.sqrt(gradient @ fit.cov @ gradient)
    assert fit.effective_dose(response=response) == pytest.approx(expected, rel=1e-5)


def test_an_ec50_near_the_top_dose_has_a_positive_interval_that_covers():
    assays = [problems.assay("hill", 0.9, seed) for seed in range(1000)]
    x, y = (np.concatenate([getattr(each, name) for each in assays]) for name in "xy")
    fits, truth = fit_curve(x, y, "hill", by=np.arange(1000).repeat(30)), assays[0].truth["ec50"]
    table = fits.table()
    assert (table["ec50_low"] > 0).all()
    assert 0.93 <= np.mean((table["ec50_low"] < truth) & (truth < table["ec50_high"])) <= 0.97
    assert np.mean(fits.table(method="wald")["ec50_low"] < 0) > 0.1


@pytest.mark.parametrize("model", ["logistic4", "hill"])
def test_the_middle_dose_has_the_midpoints_interval_even_if_that_is_open(model):
    open_ended = 0
    for seed in range(40):
        _, x, y, _ = problems.assay(model, 0.95, seed)
        intervals = fit_curve(x, y, model).conf_int(p=0.5)
        assert intervals["ED50"] == pytest.approx(intervals.get("x0") or intervals["ec50"], 1e-3)
        open_ended += intervals["ED50"][1] == np.inf
    assert 0 < open_ended < 40


def test_a_response_beyond_the_plateau():
    _, x, y, _ = problems.ordinary_problem("hill", 20)
    fit = fit_curve(x, y, "hill")
    just, far = fit.params["upper"] + fit.stderr["upper"], 200
    assert np.isnan(fit.effective_dose(response=just)).all()
    *_, (low, high), never = fit.conf_int(response=[just, far]).values()
    assert fit.effective_dose(0.95)[0] < low < high == np.inf
    assert np.isnan(never).all()


@every_model
def test_intervals_nest_and_hold_the_estimate_on_random_problems(model):
    for seed in range(25):
        _, x, y, _ = problems.random_problem(model, seed)
        fit = fit_curve(x, y, model)
        narrow, wide = fit.conf_int(0.5), fit.conf_int()
        for name, value in fit.params.items():
            slack = 1e-9 * abs(value)
            assert wide[name][0] <= narrow[name][0] + slack, (seed, name)
            assert narrow[name][0] - slack <= value <= narrow[name][1] + slack, (seed, name)
            assert narrow[name][1] - slack <= wide[name][1], (seed, name)


def test_many_points_have_walds_interval():
    _, x, y, _ = problems.ordinary_problem("logistic4", 20_000)
    fit = fit_curve(x, y)
    wald = fit.conf_int(method="wald", p=0.9)
    for name, ends in fit.conf_int(p=0.9).items():
        assert ends == pytest.approx(wald[name], abs=0.01 * np.ptp(ends))


def test_the_summary_lists_doses_and_bad_arguments_are_named():
    _, x, y, _ = problems.ordinary_problem("hill", 20)
    fit = fit_curve(x, y, "hill")
    line = next(line for line in fit.summary(p=0.9).splitlines() if line.startswith("ED90"))
    expected = [*fit.effective_dose(0.9), *fit.conf_int(p=0.9)["ED90"]]
    assert [float(cell) for cell in line.split()[1:]] == pytest.approx(expected, rel=1e-3)
    with pytest.raises(ValueError, match="'profile' or 'wald'"):
        fit.conf_int(method="delta")
    with pytest.raises(ValueError, match="not both"):
        fit.effective_dose(0.5, response=50)
