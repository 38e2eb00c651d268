"""A user's own `derive.kernel` as the model."""

import pickle

import numpy as np
import pytest
from ogive import derive
from ogive.kernels.fit import UndeterminedWarning, fit_curve
from scipy.optimize import minimize_scalar
from scipy.stats import t as student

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


# R's Puromycin data, the treated cells (Treloar, 1974).
CONCENTRATION = np.repeat([0.02, 0.06, 0.11, 0.22, 0.56, 1.10], 2)
RATE = [76, 47, 97, 107, 123, 139, 159, 152, 191, 201, 207, 200]
MICHAELIS = "Vmax*S/(Km+S)"


@pytest.mark.parametrize("compiled", [False, True])
def test_x_is_the_name_without_a_start_value(compiled):
    model = derive.kernel(MICHAELIS) if compiled else MICHAELIS
    fit = fit_curve(CONCENTRATION, RATE, model, start={"Vmax": 100, "Km": 1})
    assert fit.params == pytest.approx({"Vmax": 212.6837, "Km": 0.06412128}, rel=1e-6)
    assert fit.predict(fit.params["Km"]) == pytest.approx(fit.params["Vmax"] / 2)


@pytest.mark.parametrize("start", [None, [200, 0.1], {"Vmax": 200}, {"Vmax": 1, "Km": 1, "S": 1}])
def test_an_unclear_x_is_asked_for(start):
    with pytest.raises(ValueError, match=r"which of Km, S.* is x"):
        fit_curve(CONCENTRATION, RATE, MICHAELIS, start=start)


def test_a_formula_has_profile_intervals_and_takes_constraints():
    fit = fit_curve(CONCENTRATION, RATE, MICHAELIS, start={"Vmax": 100, "Km": 1})
    intervals = fit.conf_int(p=0.5, response=100)
    assert intervals["ED50"] == pytest.approx(intervals["Km"], rel=1e-5)
    ceiling = fit.rss * (1 + student.ppf(0.975, 10) ** 2 / 10)
    for end in intervals["Km"]:
        held = fit_curve(CONCENTRATION, RATE, MICHAELIS, start={"Vmax": 1}, fixed={"Km": end})
        assert held.rss == pytest.approx(ceiling, rel=1e-6)
    for end in intervals["x at 100"]:

        def rss(km, end=end):
            return np.sum(
                (RATE - 100 * (km + end) / end * CONCENTRATION / (km + CONCENTRATION)) ** 2
            )

        assert minimize_scalar(rss, bounds=(0.01, 0.2)).fun == pytest.approx(ceiling, rel=1e-4)
    capped = fit_curve(
        CONCENTRATION, RATE, MICHAELIS, start={"Vmax": 1, "Km": 1}, bounds={"Vmax": (0, 205)}
    )
    assert (capped.params["Vmax"], capped.note) == (205, "Vmax at a bound")


def test_a_formula_is_fitted_by_group():
    x, y = np.tile(CONCENTRATION, 2), np.r_[RATE, np.multiply(RATE, 0.5)]
    options = {"start": {"Vmax": 100, "Km": 1}, "by": np.repeat(["a", "b"], 12)}
    fits = fit_curve(x, y, MICHAELIS, shared=["Km"], **options)
    assert fits["b"].params == pytest.approx({"Vmax": 212.6837 / 2, "Km": 0.06412128}, rel=1e-6)
    row = fits.compare("Vmax")
    assert 0.4 < row["low"][0] < row["ratio"][0] == pytest.approx(0.5)
    assert 0.5 < row["high"][0] < 0.6
