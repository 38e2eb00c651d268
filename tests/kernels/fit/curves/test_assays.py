"""What an assay brings: controls at dose 0, jumps, weak compounds and curves of both directions."""

import time

import numpy as np
import pytest
from ogive.kernels.fit import fit_curve
from scipy.optimize import brentq, least_squares
from scipy.stats import t as student

pytestmark = pytest.mark.filterwarnings("ignore::ogive.kernels.fit.UndeterminedWarning")

DOSES = np.repeat([0, 1, 3, 10, 30, 100, 300, 1000, 3000, 1e4], 2)


@np.errstate(divide="ignore")
def hill(lower, upper, ec50, n):
    return lower + (upper - lower) / (1 + (ec50 / DOSES) ** n)


def plate(*curves):
    y = np.concatenate([hill(*curve) for curve in curves])
    y += np.random.default_rng(1).normal(0, 3, len(y))
    return np.tile(DOSES, len(curves)), y, np.arange(len(curves)).repeat(len(DOSES))


def least_time(*args, **options):
    times = []
    for _ in range(30):
        start = time.perf_counter()
        fit_curve(*args, **options)
        times.append(time.perf_counter() - start)
    return min(times)


@pytest.mark.parametrize("n", [-1.2, 1.2])
def test_controls_lie_on_the_right_plateau(n):
    x, y, _ = plate((5, 100, 40, n))
    best = least_squares(lambda values: hill(*values) - y, [5, 100, 40, n], ftol=1e-14, xtol=1e-14)
    np.testing.assert_allclose(list(fit_curve(x, y, "hill").params.values()), best.x, rtol=1e-5)


def test_controls_cost_no_more_than_other_doses():
    x, y, _ = plate(*[(5, 100, 40, -1.2)] * 50)
    assert least_time(x, y, "hill") < 5 * least_time(x + 0.01, y, "hill")


def test_an_option_costs_little():
    x, y, _ = plate(*[(5, 100, 40, -1.2)] * 50)
    assert least_time(x, y, "hill", fixed={"lower": 5}) < 8 * least_time(x, y, "hill")


@pytest.mark.parametrize("rising", [True, False])
@pytest.mark.parametrize("model", ["hill", "logistic4"])
def test_every_dose_of_a_clean_jump_lies_within_the_jump(model, rising):
    x = np.array([0, 1, 2, 4, 8, 16, 32])
    fixed = {"lower": 0, "upper": 1}
    fit = fit_curve(x, (x > 5) == rising, model, weights=20, family="binomial", fixed=fixed)
    ends = fit.conf_int(p=[0.1, 0.5, 0.9], response=[0.5, 0.9])
    for dose in "ED10", "ED50", "ED90", "x at 0.5", "x at 0.9":
        assert ends[dose] == pytest.approx((4, 8), rel=1e-3), dose


@pytest.mark.parametrize("reference", [0, 1])
def test_the_ratio_of_a_rising_slope_to_a_falling_one(reference):
    x, y, by = plate((5, 100, 40, -1.2), (5, 100, 90, 1))
    fits = fit_curve(x, y, "hill", by=by)
    base, other = (list(fits[g].params.values()) for g in (reference, 1 - reference))
    ceiling = (fits[0].rss + fits[1].rss) * (1 + student.ppf(0.975, 32) ** 2 / 32)

    def excess(ratio):
        def residuals(v):
            curves = np.r_[hill(*v[:4]), hill(*v[4:], ratio * v[3])]
            return curves - np.r_[y[by == reference], y[by != reference]]

        return 2 * least_squares(residuals, base + other[:3]).cost - ceiling

    table, best = fits.compare("n", reference), other[3] / base[3]
    profile = brentq(excess, 2 * best, best), brentq(excess, best, best / 2)
    assert (table["low"][0], table["high"][0]) == pytest.approx(profile, rel=0.02)


def test_a_shared_parameter_has_one_interval():
    x, y, by = plate((5, 100, 40, -1.2), (100, 100, 1, 1), (5, 100, 55, -40), (100, 100, 1, 1))
    fits = fit_curve(x, y, "hill", by=by, shared=["lower", "upper"])
    alone = fits[0].conf_int()["upper"]
    table = fits.table()
    assert len({*table["upper_low"]}) == len({*table["upper_high"]}) == 1
    assert (table["upper_low"][0], table["upper_high"][0]) == pytest.approx(alone, abs=0.5)


def test_a_partial_inhibitor_says_why_it_has_no_absolute_dose():
    x, y, by = plate((5, 100, 40, -1.2), (60, 100, 40, -1.2))
    fits = fit_curve(x, y, "hill", by=by)
    assert fits.table(response=50)["note"].tolist() == ["", "never reaches 50"]
    assert str(fits[1].summary(response=50)).endswith("never reaches 50")


def test_proportions_need_their_trials():
    x, y = [0, 1, 2, 4, 8, 16, 32], np.array([4, 5, 9, 21, 38, 47, 49]) / 50
    with pytest.raises(ValueError, match="needs the numbers of trials"):
        fit_curve(x, y, "hill", family="binomial")
    one, each = (fit_curve(x, y, "hill", weights=w, family="binomial") for w in (50, [50] * 7))
    assert one.stderr == each.stderr
