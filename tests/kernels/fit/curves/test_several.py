"""`by=` and `shared=`."""

import pickle

import numpy as np
import pandas as pd
import polars as pl
import pytest
from matplotlib.figure import Figure
from ogive.kernels.fit import UndeterminedWarning, fit_curve
from ogive.kernels.fit.curves import batch, progress
from scipy.optimize import least_squares
from scipy.stats import f as fisher
from scipy.stats import t as student
from support import curve_problems as problems
from support.processes import thread_count

NAMES = ["lower", "upper", "ec50", "n"]
quietly = pytest.mark.filterwarnings("ignore::ogive.kernels.fit.UndeterminedWarning")


def plate(count=3, seed=0, slopes=1.2):
    rng, doses = np.random.default_rng(seed), np.geomspace(0.01, 1000, 12)
    ec50 = np.geomspace(1, 8, count)[:, None]
    y = 5 + 90 / (1 + (ec50 / doses) ** np.reshape(slopes, (-1, 1))) + rng.normal(0, 3, (count, 12))
    return np.tile(doses, count), y.ravel(), np.arange(count).repeat(12)


@np.errstate(invalid="ignore")  # a tied parameter has no variance
def jointly(x, y, by, shared, tie=None):
    """SciPy's fit: the sum of squares, each group's parameters, and their errors."""
    count = by.max() + 1
    keys = [(0 if name in shared else g, name) for g in range(count) for name in NAMES]
    unique = list(dict.fromkeys(keys))
    places = np.reshape([unique.index(key) for key in keys], (count, 4))

    def residuals(values):
        params = values[places]
        if tie:
            tie(params)
        return y - problems.FORMULAS["hill"](x, *params[by].T)

    start = [{"lower": 5, "upper": 95, "ec50": 3, "n": 1.2}[name] for _, name in unique]
    found = least_squares(residuals, start, ftol=1e-14, xtol=1e-14, gtol=1e-14, jac="3-point")
    variances = np.diag(np.linalg.pinv(found.jac.T @ found.jac)) * 2 * found.cost
    return 2 * found.cost, found.x[places], np.sqrt(variances / (len(x) - len(unique)))[places]


@pytest.mark.parametrize("convert", [list, np.array, pd.Series, pd.Categorical, pl.Series])
def test_each_group_gets_the_fit_that_it_would_get_alone(convert):
    x, y, by = (each[np.random.default_rng(0).permutation(36)] for each in plate())
    labels = ["cba"[g] for g in by]
    fits = fit_curve(x, y, "hill", by=convert(labels))
    assert list(fits) == list(dict.fromkeys(labels))
    table = fits.table(p=0.9)
    for row, (label, fit) in enumerate(fits.items()):
        alone = fit_curve(x[by == "cba".index(label)], y[by == "cba".index(label)], "hill")
        assert (fit.params, fit.stderr, fit.dof) == (alone.params, alone.stderr, alone.dof)
        for name, ends in alone.conf_int(p=0.9).items():
            assert (table[f"{name}_low"][row], table[f"{name}_high"][row]) == ends
    assert pd.DataFrame(table)["group"].tolist() == list(fits)


@pytest.mark.parametrize(
    "shared", [["n"], ["upper"], ["ec50"], ["lower", "upper"], ["lower", "upper", "n"], NAMES]
)
def test_shared_parameters_match_one_large_fit(shared):
    x, y, by = plate()
    fits = fit_curve(x, y, "hill", by=by, shared=shared)
    rss, params, errors = jointly(x, y, by, shared)
    assert sum(fit.rss for fit in fits.values()) == pytest.approx(rss, rel=1e-9)
    np.testing.assert_allclose([[*fit.params.values()] for fit in fits.values()], params, 1e-5)
    np.testing.assert_allclose([[*fit.stderr.values()] for fit in fits.values()], errors, 1e-4)

    ceiling = rss * (1 + student.ppf(0.975, fits[1].dof) ** 2 / fits[1].dof)
    intervals = fits[1].conf_int(p=0.5)
    assert intervals.pop("ED50") == pytest.approx(intervals["ec50"], rel=1e-4)
    for j, (name, ends) in enumerate(intervals.items()):
        for end in ends:

            def hold(params, j=j, end=end, rows=slice(None) if name in shared else 1):
                params[rows, j] = end

            assert jointly(x, y, by, shared, hold)[0] == pytest.approx(ceiling, rel=1e-6)


@pytest.mark.parametrize("shared", [[], ["lower", "upper"]])
@pytest.mark.parametrize(
    ("name", "kind"), [("ec50", "ratio"), ("n", "ratio"), ("upper", "difference")]
)
def test_a_comparison_ends_where_the_tied_fit_reaches_the_ceiling(shared, name, kind):
    x, y, by = plate(2)
    fits, j = fit_curve(x, y, "hill", by=by, shared=shared), NAMES.index(name)
    if name in shared:
        with pytest.raises(ValueError, match="is shared"):
            fits.compare(name)
        return
    table, (rss, params, _), dof = fits.compare(name), jointly(x, y, by, shared), 16 + len(shared)
    apply, undo = (np.multiply, np.divide) if kind == "ratio" else (np.add, np.subtract)
    assert table["low"][0] < table[kind][0] < table["high"][0]
    assert table[kind][0] == pytest.approx(undo(params[1, j], params[0, j]), rel=1e-5)
    for end in table["low"][0], table["high"][0]:

        def tie(params, end=end):
            params[1, j] = apply(params[0, j], end)

        ceiling = rss * (1 + student.ppf(0.975, dof) ** 2 / dof)
        assert jointly(x, y, by, shared, tie)[0] == pytest.approx(ceiling, rel=1e-6)


def test_on_a_large_plate_a_summary_stands_for_the_other_curves(monkeypatch):
    x, y, by = plate(30)

    def results():
        fits = fit_curve(x, y, "hill", by=by, shared=["lower", "upper", "n"])
        table, ratios = fits.table(), fits.compare("ec50", reference=3)
        return [table["ec50_low"], table["n_high"], table["upper_low"]], ratios["high"]

    summarised = results()
    monkeypatch.setattr(batch, "_MOST_NEIGHBOURS", 99)
    for quick, exact in zip(summarised, results(), strict=True):
        np.testing.assert_allclose(quick, exact, rtol=2e-3)


@pytest.mark.parametrize(("slopes", "parallel"), [(1.2, True), ([0.7, 1.2, 2.5], False)])
def test_the_test_for_parallel_curves_is_the_extra_sum_of_squares(slopes, parallel):
    x, y, by = plate(slopes=slopes)
    shape = ["lower", "upper", "n"]
    for shared, tested, df in ([], None, 6), ([], ["n"], 2), (shape[:2], None, 2), (shape, None, 6):
        larger = shared if len(shared) < 3 else []
        test = fit_curve(x, y, "hill", by=by, shared=shared).test_parallel(tested)
        full, dof = jointly(x, y, by, larger)[0], 24 + 2 * len(larger)
        statistic = (jointly(x, y, by, tested or shape)[0] - full) / df / (full / dof)
        expected = statistic, df, fisher.sf(statistic, df, dof)
        assert (test.statistic, test.df, test.p_value) == pytest.approx(expected, rel=1e-5)
        assert (test.p_value > 0.01) == parallel


@pytest.mark.parametrize("shared", [[], ["n"]])
def test_bad_compounds_are_flagged_and_the_rest_are_fitted(shared):
    x, y, by = plate(6)
    y[by == 1], y[30], y[by == 3] = 50 + (-1.0) ** np.arange(12), np.nan, 7.0
    weights = (by != 4) | (np.arange(72) % 12 < 2)
    with pytest.warns(
        UndeterminedWarning, match=r"of 6 groups, no fit for 2 \(y is missing"
    ) as caught:
        fits = fit_curve(x, y, "hill", by=by, weights=weights, shared=shared)
    assert [warning.filename for warning in caught] == [__file__]
    table = fits.table(p=0.2)
    constant = "no trend" if shared else "y is constant"
    starts = ["", "no trend", "y is missing (NaN) at position 30", constant, "too few", ""]
    assert [
        note[: len(start) or None] for note, start in zip(table["note"], starts, strict=True)
    ] == starts
    assert np.isfinite(table["ec50"]).tolist() == [True, False, False, False, False, True]
    ratios = fits.compare("ec50")
    assert ratios["ratio"][-1] == pytest.approx(8, rel=0.4)
    assert (ratios["low"][0], ratios["high"][0]) == (0, np.inf)
    assert np.isnan([ratios["low"][1], fits[2].predict(1.0), fits[2].rss]).all()
    assert "no fit" in repr(fits[2])
    assert len(fits.plot(Figure().subplots()).get_legend().get_texts()) == 6


@quietly
def test_shared_plateaus_rescue_a_weak_compound():
    x, y, by = plate(3)
    y[by == 2] = 5 + 90 / (1 + 3000 / x[:12]) + (-1.0) ** np.arange(12)
    assert "ec50" in fit_curve(x, y, "hill", by=by)[2].undetermined
    fit = fit_curve(x, y, "hill", by=by, shared=["lower", "upper"])[2]
    assert fit.undetermined == []
    assert fit.conf_int()["ec50"][0] < 3000 < fit.conf_int()["ec50"][1]


@quietly
@pytest.mark.parametrize("model", problems.FORMULAS)
@pytest.mark.parametrize("count", [30, 700])
def test_sharing_any_parameter_beats_the_truth(model, count):
    groups = [problems.ordinary_problem(model, count, seed) for seed in range(3)]
    x, y = (np.concatenate([getattr(each, name) for each in groups]) for name in "xy")
    by = np.arange(3).repeat(count)
    apart, whole = (
        sum(fit.rss for fit in fit_curve(x, y, model, by=by).values()),
        fit_curve(x, y, model),
    )
    for name in whole.params:
        fits = fit_curve(x, y, model, by=by, shared=[name]).values()
        assert apart <= sum(fit.rss for fit in fits) <= whole.rss
        assert len({fit.params[name] for fit in fits}) == 1


def test_proportions_are_compared_by_chi_square():
    assays = [problems.assay("hill", place, 0, "binomial") for place in (0.4, 0.6)]
    x, y = (np.concatenate([getattr(each, name) for each in assays]) for name in "xy")
    options = {"weights": [problems.TRIALS] * 60, "by": np.repeat([0, 1], 30), "family": "binomial"}
    apart, tied = (
        fit_curve(x, y, "hill", shared=each, **options) for each in ([], ["lower", "upper", "n"])
    )
    deviances = [sum(fit.deviance for fit in fits.values()) for fits in (tied, apart)]
    test, ratio = apart.test_parallel(), tied.compare("ec50")
    assert (test.statistic, test.df) == (pytest.approx(np.subtract(*deviances)), 3)
    assert 1 < ratio["low"][0] < np.exp(9 * 0.2) < ratio["high"][0] < 10


def test_the_plot_labels_the_curves_and_marks_each_ec50():
    x, y, by = plate()
    fits = fit_curve(x, y, "hill", by=np.array(["A", "_b", "$c$"])[by])
    axes = fits.plot(Figure().subplots())
    labels = [text.get_text().replace("\\", "") for text in axes.get_legend().get_texts()]
    assert labels == ["A", "_b", "$c$"]
    marks = [each.get_offsets()[0, 0] for each in axes.collections]
    assert marks == [fit.params["ec50"] for fit in fits.values()]


@quietly
def test_a_screen_gives_the_same_bits_on_any_threads_and_shows_progress(monkeypatch, capsys):
    doses, responses = problems.screen(1500)
    data = np.tile(doses, 1500), responses.ravel(), "hill"
    with thread_count(1):
        alone = fit_curve(*data, by=np.arange(1500).repeat(10))
    assert capsys.readouterr().err == ""
    monkeypatch.setattr(progress, "_QUIET_SECONDS", -1)
    monkeypatch.setenv("FORCE_COLOR", "1")
    monkeypatch.setenv("TERM", "xterm")
    with thread_count(3):
        fits = fit_curve(*data, by=np.arange(1500).repeat(10))
    assert "Fitting curves" in capsys.readouterr().err
    assert [fit.params for fit in fits.values()] == [fit.params for fit in alone.values()]
    assert np.mean(["ec50" in fits[g].undetermined for g in range(0, 1500, 3)]) > 0.7


def test_pickles():
    x, y, by = plate()
    fits = fit_curve(x, y, "hill", by=by, shared=["n"])
    copy = pickle.loads(pickle.dumps(fits))
    assert repr(copy.table()) == repr(fits.table())


@pytest.mark.parametrize(
    ("by", "error", "message"),
    [
        ("compound", TypeError, "a label for each point"),
        ([1, 2], ValueError, "by has 2"),
        ([*"a" * 35, None], ValueError, "by is missing at position 35"),
        (pd.array([*"a" * 35, None], "string"), ValueError, "by is missing at position 35"),
        (np.r_[np.nan, np.ones(35)], ValueError, "by is missing at position 0"),
    ],
)
def test_bad_labels_are_named(by, error, message):
    with pytest.raises(error, match=message):
        fit_curve(*plate()[:2], "hill", by=by)
