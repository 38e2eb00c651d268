"""A parameter with an unbounded profile interval never passes for an estimate."""

import numpy as np
import pytest
from ogive.kernels.fit import UndeterminedWarning, fit_curve
from scipy.special import expit
from scipy.stats import t as student
from support import curve_problems as problems


def fit_with_warning(x, y, model="logistic4", match=None):
    with pytest.warns(UndeterminedWarning, match=match) as caught:
        fit = fit_curve(x, y, model)
    assert [warning.filename for warning in caught] == [__file__]
    return fit


def zigzag(count, size):
    return size * (-1.0) ** np.arange(count)


def test_an_unseen_plateau():
    x = np.linspace(-6, -3, 12)
    fit = fit_with_warning(x, expit(x) + zigzag(12, 0.002), match="upper, x0")
    assert fit.undetermined == ["upper", "x0"]
    assert fit.conf_int(method="wald")["upper"] == (-np.inf, np.inf)
    assert fit.conf_int()["upper"] == (pytest.approx(0.05, rel=0.1), np.inf)
    assert np.isfinite([*fit.conf_int()["lower"], *fit.conf_int()["k"]]).all()
    np.testing.assert_array_equal(
        np.sqrt(fit.cov.diagonal()).round(9), np.round([*fit.stderr.values()], 9)
    )
    assert fit.effective_dose(0.5)[1] == np.inf
    assert "upper  undetermined" in fit.summary()
    assert "upper=undetermined" in repr(fit)
    np.testing.assert_allclose(fit.predict(x), expit(x), atol=0.002)


@pytest.mark.parametrize("noise", [0, 0.01])
@pytest.mark.parametrize("model", ["logistic2", "logistic3", "logistic4", "gompertz", "hill"])
def test_a_pure_step_has_a_place_but_no_slope(model, noise):
    fit = fit_with_warning(np.arange(8), np.repeat([0, 1], 4) + zigzag(8, noise), model)
    assert fit.undetermined == ["n" if model == "hill" else "k"]
    low, high = fit.conf_int()["ec50" if model == "hill" else "x0"]
    assert 1.9 < low < 3.2
    assert 3.8 < high < 5.1
    assert fit.effective_dose(0.9)[1] == np.inf
    if model != "gompertz":
        assert 0.1 < fit.effective_dose(0.5)[1] < 0.5


def test_rounding_does_not_make_room_for_a_step_between_replicates():
    x = np.repeat(np.arange(1.0, 7.0), 2)
    y = [0, 0.02, 0.02, 0, 0.2, 0.8, 0.97, 1, 1.02, 1, 0.99, 1.01]
    rounded_apart = np.where(np.arange(12) % 2, np.nextafter(x, 9), x)
    exact, rounded = (fit_with_warning(each, y) for each in (x, rounded_apart))
    assert rounded.rss == pytest.approx(exact.rss, rel=1e-3)


@pytest.mark.parametrize(
    ("model", "shape", "expected"),
    [
        ("logistic4", lambda x: x, ["lower", "upper", "x0"]),
        ("logistic4", lambda x: -np.exp(-x), ["lower", "x0"]),
        ("logistic4", lambda x: 0 * x, ["lower", "upper", "k", "x0"]),
        ("logistic3", np.exp, ["upper", "x0"]),
        ("gompertz", np.exp, ["upper", "x0"]),
        ("hill", lambda x: x**2, ["upper", "ec50"]),
        ("richards", lambda x: np.exp(-np.exp(4 - 3 * x)), ["x0", "s"]),
        ("inv_logistic4", np.log, ["upper", "y0"]),
    ],
)
@pytest.mark.parametrize("noise", [1e-3, 1e-6])
def test_data_from_the_edge_of_a_family(model, shape, expected, noise):
    x = np.linspace(0.2, 3, 21)
    y = shape(x) + zigzag(21, noise)
    fit = fit_with_warning(x, y, model)
    assert fit.undetermined == expected
    if model != "gompertz":  # which nears an exponential only as 1/log(upper)
        np.testing.assert_allclose(fit.predict(x), y, atol=3 * noise)


@pytest.mark.parametrize("model", problems.FORMULAS)
@pytest.mark.filterwarnings("error", "ignore::ogive.kernels.fit.UndeterminedWarning")
def test_data_that_are_no_s_curve_still_get_a_usable_fit(model):
    for x in np.linspace(0, 1, 20), np.geomspace(1e-9, 1, 20):
        for y in x == x[0], x == 1, abs(x - 0.5), np.exp(20 * x), zigzag(20, 1):
            fit = fit_curve(x, y, model)
            rss = np.sum((y - fit.predict(x)) ** 2)
            assert fit.rss == pytest.approx(rss, rel=1e-3, abs=1e-12 * np.sum(y**2))
            assert not np.isnan([*fit.stderr.values(), fit.effective_dose(0.3)[1]]).any()


def spread(values):
    return np.sum((values - values.mean()) ** 2) if len(values) else 0.0


def best_step(x, y):
    """The limit as k grows: two levels, and perhaps one x between them."""
    sums = []
    for edge in np.unique(x):
        before, at, after = y[x < edge], y[x == edge], y[x > edge]
        sums.append(spread(before) + spread(y[x >= edge]))
        sides = [side.mean() - at.mean() for side in (before, after) if len(side)]
        if len(sides) == 2 and np.prod(sides) < 0:
            sums.append(spread(before) + spread(at) + spread(after))
    return min(sums)


def best_exponential(x, y):
    """The limit as x0 leaves: a + b·exp(kx)."""
    rates = np.outer([-1, 1], np.geomspace(1e-3, 600, 2000)).reshape(-1, 1)
    powers = rates * (x - x.mean()) / np.ptp(x)
    curves = np.exp(powers - powers.max(axis=1, keepdims=True))
    curves -= curves.mean(axis=1, keepdims=True)
    return spread(y) - np.max((curves @ (y - y.mean())) ** 2 / (curves**2).sum(axis=1))


@pytest.mark.filterwarnings("ignore::ogive.kernels.fit.UndeterminedWarning")
def test_agrees_with_the_limits_of_the_logistic_family():
    doubtful = 0
    for seed in range(300):
        _, x, y, _ = problems.random_problem("logistic4", seed)
        y = y + seed % 2 * 0.12 * np.ptp(y) * np.random.default_rng(seed).normal(size=len(y))
        fit = fit_curve(x, y)
        ceiling = fit.rss * (1 + student.ppf(0.975, fit.dof) ** 2 / fit.dof)
        flagged = set(fit.undetermined)
        assert ("k" in flagged) == (best_step(x, y) < ceiling), seed
        assert ("x0" in flagged) == (best_exponential(x, y) < ceiling), seed
        assert ("x0" in flagged) == bool(flagged & {"lower", "upper"}), seed
        doubtful += bool(flagged)
    assert 50 < doubtful < 250


@pytest.mark.parametrize("seed", [54, 77, 92, 139, 251, 476])
def test_both_poles_leave_where_a_straight_line_fits(seed):
    _, x, y, _ = problems.random_problem("inv_logistic4", seed)
    y = y + 0.12 * np.ptp(y) * np.random.default_rng(seed).normal(size=len(y))
    fit = fit_with_warning(x, y, "inv_logistic4")
    line = spread(y) * (1 - np.corrcoef(x, y)[0, 1] ** 2)
    assert line < fit.rss * (1 + student.ppf(0.975, fit.dof) ** 2 / fit.dof)
    assert fit.undetermined == ["lower", "upper", "y0"]


@pytest.mark.parametrize("seed", [160, 174])
def test_a_rate_that_grows_as_the_asymmetry_vanishes(seed):
    _, x, y, _ = problems.random_problem("richards", seed)
    assert {"k", "s"} <= set(fit_with_warning(x, y, "richards").undetermined)


@pytest.mark.parametrize(
    ("model", "shape", "expected"),
    [
        ("logistic4", lambda x: np.exp(2 * x), ["upper", "x0"]),
        ("logistic4", lambda x: x > 1.3, ["k"]),
        ("logistic5", lambda x: np.exp(-np.exp(4 - 3 * x)), ["x0", "s"]),
        ("hill", lambda x: x**2, ["upper", "ec50"]),
        ("inv_logistic4", np.log, ["upper", "y0"]),
    ],
)
def test_many_points(model, shape, expected):
    x = np.linspace(0.2, 3, 20_001)
    y = shape(x) + zigzag(len(x), 0.01)
    fit = fit_with_warning(x, y, model)
    assert fit.undetermined == expected
    assert fit.rss == pytest.approx(len(x) * 0.01**2, rel=1e-3)


@pytest.mark.filterwarnings("ignore::ogive.kernels.fit.UndeterminedWarning")
def test_an_asymmetric_curve_loses_a_plateau_wherever_an_exponential_fits():
    doubtful = 0
    for seed in range(400):
        _, x, y, _ = problems.random_problem("logistic5", seed)
        fit = fit_curve(x, y, "logistic5")
        if best_exponential(x, y) < fit.rss * (1 + student.ppf(0.975, fit.dof) ** 2 / fit.dof):
            assert {"lower", "upper"} & set(fit.undetermined), seed
            doubtful += 1
    assert doubtful > 30


DOSES = np.repeat([0, 1, 3, 10, 30, 100, 300, 1000], 2) * 1e-9
ACTIVITY = [99, 102, 98, 96, 93, 90, 74, 78, 47, 44, 19, 22, 9, 11, 7, 5]
EVEN = np.linspace(0.2, 3, 21)


@pytest.mark.parametrize(
    ("x", "y", "model", "advice", "note"),
    [
        (DOSES, ACTIVITY, "logistic4", 'spans decades.*model="hill"', "plateau not reached"),
        (EVEN, np.exp(EVEN), "logistic4", "at higher x.*fixed={'upper'", "plateau not reached"),
        (EVEN, np.exp(-EVEN), "logistic4", "at lower x.*fixed={'upper'", "plateau not reached"),
        (EVEN, 0 * EVEN, "hill", "no trend", "no trend"),
        (EVEN, EVEN > 1, "logistic4", "within the jump", "too steep to resolve"),
        (EVEN, np.exp(-np.exp(4 - 3 * EVEN)), "richards", "fixed={'s': 1}", "asymmetry open"),
    ],
)
def test_the_advice_fits_the_cause(x, y, model, advice, note):
    assert fit_with_warning(x, y + zigzag(len(x), 1e-3), model, advice).note == note
