"""A user's own `derive.kernel` as the model."""

import pickle

import numpy as np
import pytest
from ogive import derive
from ogive.kernels.fit import UndeterminedWarning, fit_curve

X = np.array([0.5, 1, 2, 3, 5, 8, 12, 20, 30])
NOISE = 0.05 * (-1.0) ** np.arange(len(X))
START = {"vmax": 1, "km": 1}


@pytest.fixture(scope="module")
def saturation():
    return derive.kernel("vmax*c/(km + c)", args=["c", "vmax", "km"])


@pytest.mark.slow
def test_fits_like_the_built_in_model_of_the_same_curve():
    y = 9 / (1 + np.exp(-0.5 * (X - 7))) + NOISE
    kernel = derive.kernel("upper/(1 + exp(-k*(x - x0)))", args=["x", "upper", "k", "x0"])
    ours, theirs = fit_curve(X, y, "logistic3"), fit_curve(X, y, kernel, start=[5, 1, 5])
    assert theirs.params == pytest.approx(ours.params, rel=1e-7)
    assert theirs.stderr == pytest.approx(ours.stderr, rel=1e-7)
    assert theirs.effective_dose(0.2) == pytest.approx(ours.effective_dose(0.2), rel=1e-7)


def test_a_span_that_starts_at_dose_zero(saturation):
    fit = fit_curve(X, 9 * X / (4 + X) + NOISE, saturation, start=START)
    assert fit.params == pytest.approx({"vmax": 9, "km": 4}, rel=0.02)
    assert fit.effective_dose(0.5) == pytest.approx((fit.params["km"], fit.stderr["km"]))
    assert pickle.loads(pickle.dumps(fit)).inverse(fit.predict(6.0)) == pytest.approx(6)


def test_undetermined_parameters_are_found(saturation):
    with pytest.warns(UndeterminedWarning):
        fit = fit_curve(X, 0.1 * X + NOISE, saturation, start=START)
    assert fit.undetermined == ["vmax", "km"]


def test_a_curve_without_plateaus_has_no_effective_dose():
    fit = fit_curve(X, 2 * X + NOISE, derive.kernel("a*x"), start=[1])
    with pytest.raises(ValueError, match="does not level off"):
        fit.effective_dose(0.5)


@pytest.mark.parametrize(
    ("start", "message"),
    [(None, "needs start=.*vmax, km"), ({"km": 1}, "value for vmax"), ([1, -2], "not finite")],
)
def test_start_values_are_checked(saturation, start, message):
    with pytest.raises(ValueError, match=message):
        fit_curve(X, X + NOISE, saturation, start=start)
