"""Dates, times and durations as x."""

import datetime as dt
from zoneinfo import ZoneInfo

import numpy as np
import pandas as pd
import polars as pl
import pytest
from matplotlib.figure import Figure
from ogive.kernels.fit import fit_curve

DAYS = np.arange(0, 120, 10)
Y = 100 / (1 + np.exp(-0.1 * (DAYS - 52))) + (-1.0) ** np.arange(12)
FIRST, DAY = np.datetime64("2024-01-01"), np.timedelta64(1, "D")
DATES = FIRST + DAYS * DAY


@pytest.mark.parametrize(
    "convert",
    [
        np.asarray,
        np.ndarray.tolist,
        lambda dates: dates.astype("M8[ns]"),
        lambda dates: dates.astype("M8[us]").tolist(),
        pd.DatetimeIndex,
        pd.Series,
        pl.Series,
    ],
)
def test_results_along_x_are_dates_and_rates_are_per_day(convert):
    fit, plain = fit_curve(convert(DATES), Y), fit_curve(DAYS, Y)
    assert fit.params["k"] == pytest.approx(plain.params["k"])
    assert fit.stderr["x0"] / DAY == pytest.approx(plain.stderr["x0"])
    np.testing.assert_allclose(fit.predict(convert(DATES)), plain.predict(DAYS))

    def along_x(each):
        ends = each.conf_int(p=0.9)
        return [
            each.params["x0"],
            each.inverse(30),
            each.effective_dose(0.2)[0],
            *ends["x0"],
            *ends["ED90"],
        ]

    np.testing.assert_allclose((np.array(along_x(fit)) - FIRST) / DAY, along_x(plain), rtol=1e-7)
    assert "2024-02-2" in fit.summary()


@pytest.mark.parametrize("convert", [pd.Series, list, lambda index: pl.Series(list(index))])
def test_a_time_zone_is_kept(convert):
    zone = ZoneInfo("Asia/Tokyo")
    fit = fit_curve(convert(pd.DatetimeIndex(DATES, tz=zone)), Y)
    expected = dt.datetime(2024, 1, 1, tzinfo=zone) + dt.timedelta(fit_curve(DAYS, Y).params["x0"])
    assert abs(fit.params["x0"] - expected) < dt.timedelta(milliseconds=1)
    assert fit.params["x0"].utcoffset() == dt.timedelta(hours=9)
    with pytest.raises(TypeError, match="time zone"):
        fit.predict(FIRST)


@pytest.mark.parametrize(
    "x", [DAYS * np.timedelta64(1, "m"), [dt.time(*divmod(int(each), 60)) for each in DAYS]]
)
def test_durations_and_times_of_day(x):
    minutes = fit_curve(x, Y, "hill").params["ec50"] / np.timedelta64(1, "m")
    assert minutes == pytest.approx(fit_curve(DAYS, Y, "hill").params["ec50"])


def test_nanoseconds_keep_their_digits():
    fit = fit_curve(FIRST + DAYS * np.timedelta64(1, "ns"), Y)
    assert fit.params["x0"] == FIRST + np.timedelta64(52, "ns")


def test_constraints_tables_and_plots_take_dates():
    middle = dt.date(2024, 2, 22)
    assert fit_curve(DATES, Y, fixed={"x0": middle}).params["x0"] == np.datetime64(middle)
    fits = fit_curve(np.r_[DATES, DATES + 7], np.r_[Y, Y], by=np.repeat(["a", "b"], 12))
    assert np.diff(fits.table()["x0"])[0] / DAY == pytest.approx(7)
    assert fits.compare("x0")["difference"][0] / DAY == pytest.approx(7)
    assert "2024-02-2" in repr(fits.table())
    assert fits.plot(Figure().subplots()).lines[0].get_xdata()[0] == FIRST


def test_what_is_no_date_is_named():
    with pytest.raises(ValueError, match=r"x is missing .* position 11"):
        fit_curve([*DATES[:-1].tolist(), None], Y)
    with pytest.raises(ValueError, match="dates have no zero"):
        fit_curve(DATES, Y, "hill")
    with pytest.raises(TypeError, match="must be in dates"):
        fit_curve(DATES, Y).predict(5)
