"""Ordinal regression. Its maxima and errors are checked in `test_likelihoods.py` too."""

import pickle

import dask.dataframe as dd
import numpy as np
import pandas as pd
import pytest
from matplotlib.figure import Figure
from numpy.testing import assert_allclose, assert_array_equal
from ogive.kernels.fit import LogisticRegression, SeparationError, anova
from support.likelihood_problems import DISTRIBUTIONS, problem
from support.reference import reference_cases, reference_frame

LEVELS = ["none", "low", "medium", "high"]


def ordinal(**settings):
    return LogisticRegression(multiclass="ordinal", **settings)


def by_formula(formula, data, **settings):
    return LogisticRegression.from_formula(formula, data, multiclass="ordinal", **settings)


@pytest.fixture(scope="module")
def data():
    rng = np.random.default_rng(0)
    x, g = rng.normal(size=300), rng.choice(list("abc"), 300)
    rank = np.searchsorted([-1, 0, 1.5], x + rng.logistic(size=300))
    return pd.DataFrame(
        {"x": x, "g": g, "rank": rank, "y": pd.Categorical.from_codes(rank, LEVELS)}
    )


@pytest.mark.parametrize("case", reference_cases(file="likelihoods.json")[-1:])
def test_the_reference_fit(case):
    frame, expected = reference_frame(case), case["expected"]
    model = ordinal().fit(frame[case["features"]["coef"]], frame.y)
    assert model.loglik_ == pytest.approx(expected["loglik"], rel=1e-12)
    for name in ("coef", "cutpoints"):
        assert_allclose(getattr(model, f"{name}_").ravel(), expected["params"][name], rtol=1e-8)
        assert_allclose(
            getattr(model, f"{name}_se_").ravel(), expected["params_se"][name], rtol=1e-7
        )


@pytest.mark.parametrize("link", DISTRIBUTIONS)
def test_probabilities_follow_the_definition(link):
    case = problem(f"ordinal {link}", 0)
    model = case.fit()
    below = DISTRIBUTIONS[link].cdf(model.cutpoints_ - case.X @ model.coef_.T)
    chances = model.predict_proba(case.X)
    assert_allclose(chances, np.diff(below, prepend=0, append=1), atol=1e-14)
    assert_array_equal(model.predict(case.X), chances.argmax(axis=1))
    assert np.isfinite(model.predict_log_proba(case.X * 50)).all()
    low, high = model.predict_interval(case.X)
    assert ((low > 0) & (low < chances) & (chances < high) & (high < 1)).all()


@pytest.mark.parametrize("link", ["logit", "probit"])
def test_two_classes_are_a_binary_model(data, link):
    X, y = data[["x"]], data["rank"] > 1
    model, binary = ordinal(link=link).fit(X, y), LogisticRegression(link=link).fit(X, y)
    assert_allclose([model.coef_[0], -model.cutpoints_], [binary.coef_[0], binary.intercept_])
    assert_allclose(model.predict_proba(X), binary.predict_proba(X))
    assert_array_equal(model.predict(X), binary.predict(X))
    if link == "logit":
        assert_allclose(
            [end[:, 1] for end in model.predict_interval(X)], binary.predict_interval(X)
        )


def test_the_order_is_the_categorys(data):
    model, numbered = by_formula("y ~ x + g", data), by_formula("rank ~ x + g", data)
    assert list(model.order_) == LEVELS and list(model.classes_) == sorted(LEVELS)
    assert model.table()["term"][-3:] == ["none|low", "low|medium", "medium|high"]
    assert_allclose(model.cov_, numbered.cov_)
    assert_allclose(model.predict_proba(data)[:, [3, 1, 2, 0]], numbered.predict_proba(data))
    assert_array_equal(model.predict(data), np.take(LEVELS, numbered.predict(data)))
    assert_allclose(by_formula("I(rank / 2) ~ x + g", data).cutpoints_, model.cutpoints_)
    for y in (data.y.astype(str), data.y.astype(str).astype("category")):
        with pytest.raises(ValueError, match="needs the order of"):
            by_formula("y ~ x", data.assign(y=y))


def test_a_plot_marks_each_class_with_its_own_curve(data):
    lines = by_formula("y ~ x", data).plot(ax=Figure().subplots()).lines
    for level, curve, marks in zip(LEVELS, lines[::2], lines[1::2], strict=True):
        assert curve.get_label() == level
        assert_array_equal(np.isfinite(marks.get_ydata()), data.y == level)


def test_an_offset(data):
    plain, moved = by_formula("y ~ x", data), by_formula("y ~ x + offset(2*x + 1)", data)
    assert_allclose(moved.coef_, plain.coef_ - 2)
    assert_allclose(moved.cutpoints_, plain.cutpoints_ + 1)
    assert_allclose(moved.predict_proba(data), plain.predict_proba(data))
    assert moved.score(data) == plain.score(data)
    assert moved.null_deviance_ == pytest.approx(by_formula("y ~ offset(2*x)", data).deviance_)


def test_inference(data):
    model, smaller = by_formula("y ~ x + g", data), by_formula("y ~ x", data)
    test = anova(smaller, model)
    assert (test.df, test.statistic) == (2, pytest.approx(smaller.deviance_ - model.deviance_))
    assert model.drop1()["g"].statistic == pytest.approx(test.statistic, rel=1e-5)
    assert model.null_deviance_ == pytest.approx(by_formula("y ~ 1", data).deviance_)
    assert_allclose(model.conf_int(method="profile"), model.conf_int(), atol=0.03)
    assert_allclose(model.cov_.diagonal() ** 0.5, [*model.coef_se_[0], *model.cutpoints_se_])
    robust = by_formula("y ~ x + g", data, cov_type="HC3")
    assert_allclose(robust.cutpoints_se_, model.cutpoints_se_, rtol=0.15)
    assert pickle.loads(pickle.dumps(model)).summary() == model.summary()


def test_many_classes_on_dask(data):
    data = data.assign(y=(data.x + np.sin(np.arange(300))).rank() // 8)
    lazy = by_formula("y ~ x", dd.from_pandas(data.sort_values("y"), npartitions=3, sort=False))
    assert len(lazy.cutpoints_) == 37
    assert_allclose(lazy.cutpoints_se_, by_formula("y ~ x", data).cutpoints_se_, rtol=1e-6)


@pytest.mark.parametrize("link", DISTRIBUTIONS)
def test_separation(data, link):
    data = data.assign(y=data["rank"].mask(data.g == "b", 3), sorted=data.x.rank() // 100)
    for formula, column in [("y ~ x + g", "g[T.b]"), ("sorted ~ x", "x")]:
        with pytest.raises(SeparationError) as error:
            by_formula(formula, data, link=link)
        assert error.value.columns == (column,)
        assert np.isfinite(by_formula(formula, data, link=link, C=1.0).cov_).all()


@pytest.mark.parametrize("settings", [{"firth": True}, {"fit_intercept": False}])
def test_settings_that_make_no_sense(data, settings):
    with pytest.raises(ValueError, match=r"an ordinal model (needs|has no)"):
        ordinal(**settings).fit(data[["x"]], data.y)
