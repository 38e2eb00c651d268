"""What is read from a fitted curve."""

import pickle
import sys

import numpy as np
import pandas as pd
import pytest
from matplotlib.figure import Figure
from ogive.kernels.fit import fit_curve
from scipy.optimize import brentq
from scipy.stats import t as student
from support import curve_problems as problems

every_model = pytest.mark.parametrize("model", problems.FORMULAS)


def fitted(model):
    _, x, y, _ = problems.ordinary_problem(model, 60)
    return x, fit_curve(x, y, model)


def delta_method(fit, quantity):
    """The standard error of quantity(params), by central differences."""
    steps = {name: 1e-4 * error for name, error in fit.stderr.items()}
    gradient = np.array(
        [
            np.subtract(
                *(quantity(fit.params | {name: fit.params[name] + h}) for h in (step, -step))
            )
            / (2 * step)
            for name, step in steps.items()
        ]
    )
    return np.sqrt(gradient @ fit.cov @ gradient)


@every_model
def test_predict_is_the_formula_and_inverse_undoes_it(model):
    x, fit = fitted(model)
    np.testing.assert_allclose(fit.predict(x), problems.curve(model, x, fit.params), rtol=1e-11)
    np.testing.assert_allclose(fit.inverse(fit.predict(x[15:50])), x[15:50], rtol=1e-9)


def test_inverse_is_nan_beyond_the_plateaus():
    assert np.isnan(fitted("logistic4")[1].inverse([-50, 200])).all()


def test_a_series_keeps_its_index():
    predicted = fitted("logistic4")[1].predict(pd.Series([1.0, 5.0], index=["a", "b"]))
    assert list(predicted.index) == ["a", "b"]


@every_model
@pytest.mark.parametrize("p", [0.1, 0.5, 0.9])
def test_effective_dose_and_its_error(model, p):
    def dose(params):
        lower, upper = params.get("lower", 0), params.get("upper", 1)
        target = lower + p * (upper - lower)
        if model == "inv_logistic4":
            return problems.curve(model, target, params)
        return brentq(lambda x: problems.curve(model, x, params) - target, 1e-3, 100, xtol=1e-14)

    _, fit = fitted(model)
    assert fit.effective_dose(p) == pytest.approx((dose(fit.params), delta_method(fit, dose)), 1e-6)


def test_several_doses_at_once():
    _, fit = fitted("hill")
    one_by_one = [fit.effective_dose(p) for p in (0.2, 0.5)]
    np.testing.assert_allclose(np.transpose(fit.effective_dose([0.2, 0.5])), one_by_one)
    assert one_by_one[1] == pytest.approx((fit.params["ec50"], fit.stderr["ec50"]))


@every_model
def test_walds_intervals_and_the_band_use_t(model):
    x, fit = fitted(model)
    width = student.ppf(0.95, 60 - len(fit.params)) * np.array([-1, 1])
    for name, interval in fit.conf_int(0.9, "wald").items():
        np.testing.assert_allclose(interval, fit.params[name] + width * fit.stderr[name])
    error = delta_method(fit, lambda params: problems.curve(model, x[25], params))
    np.testing.assert_allclose(fit.band(x[25], 0.9), fit.predict(x[25]) + width * error, rtol=1e-7)


def test_percentages_are_refused():
    _, fit = fitted("logistic4")
    with pytest.raises(ValueError, match="between 0 and 1"):
        fit.effective_dose(50)
    with pytest.raises(ValueError, match="between 0 and 1"):
        fit.conf_int(95)


def test_summary_shows_enough_digits_for_a_far_origin():
    _, x, y, _ = problems.ordinary_problem("logistic4", 60)
    fit = fit_curve(1.7e9 + x, y)
    line = next(line for line in fit.summary().splitlines() if line.startswith("x0"))
    shown = [float(cell) for cell in line.split()[1:]]
    expected = [fit.params["x0"], fit.stderr["x0"], *fit.conf_int()["x0"]]
    np.testing.assert_allclose(shown, expected, rtol=0, atol=fit.stderr["x0"] / 10)


def test_pickles():
    x, fit = fitted("richards")
    copy = pickle.loads(pickle.dumps(fit))
    assert copy.summary() == fit.summary()
    np.testing.assert_array_equal(copy.predict(x), fit.predict(x))


@pytest.mark.parametrize(
    ("model", "control", "scale"),
    [("gompertz", [], "linear"), ("hill", [], "log"), ("hill", [0.0], "symlog")],
)
def test_plot_draws_the_data_the_curve_and_the_band(model, control, scale):
    _, x, y, _ = problems.ordinary_problem(model, 20)
    x, y = np.r_[control, x], np.r_[y[: len(control)], y]
    fit = fit_curve(x, y, model)
    axes = fit.plot(Figure().subplots())
    curve, points = axes.lines
    np.testing.assert_array_equal(points.get_data(), [x, y])
    np.testing.assert_array_equal(curve.get_ydata(), fit.predict(curve.get_xdata()))
    band = axes.collections[0].get_paths()[0].vertices
    assert band[:, 1].max() == pytest.approx(fit.band(x.max())[1])
    assert axes.get_xscale() == scale


def test_plot_names_the_missing_extra(monkeypatch):
    monkeypatch.setitem(sys.modules, "matplotlib.pyplot", None)
    with pytest.raises(ImportError, match=r"ogive\[plot\]"):
        fitted("logistic4")[1].plot()
