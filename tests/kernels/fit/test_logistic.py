"""The classifier, beside scikit-learn's and inside its tools."""

import tracemalloc
from inspect import signature

import numpy as np
import pandas as pd
import polars as pl
import pytest
from numpy.testing import assert_allclose, assert_array_equal
from ogive.kernels.fit import GLM, LogisticRegression
from sklearn import linear_model, multiclass
from sklearn.base import clone
from sklearn.datasets import load_iris
from sklearn.metrics import get_scorer
from sklearn.model_selection import GridSearchCV, cross_val_score
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import StandardScaler
from sklearn.utils.class_weight import compute_class_weight
from sklearn.utils.estimator_checks import check_estimator
from support.regressions import CLASSIFIER_LINKS, D_X, D_Y, classification

SCHEMES = ["multinomial", "ovr", "ovo"]
IRIS = load_iris(return_X_y=True)
BALANCES_WEIGHTS = "sample_weight" in signature(compute_class_weight).parameters


def scikit_learn(**settings):
    if "alpha" in linear_model.LogisticRegression().get_params():  # 1.10 deprecates C
        settings["alpha"] = 1 / settings.pop("C")
    return linear_model.LogisticRegression(solver="newton-cholesky", tol=1e-13, **settings)


@pytest.mark.parametrize("classes", [2, 3, 7])
@pytest.mark.parametrize(
    "settings",
    [
        {"C": 0.05},
        {"C": 10.0, "fit_intercept": False},
        {"C": 1.0, "class_weight": "balanced"},
        {"C": 1.0, "class_weight": {0: 3.0}},
    ],
    ids=str,
)
def test_a_penalised_fit_equals_scikit_learns(classes, settings):
    if settings.get("class_weight") == "balanced" and not BALANCES_WEIGHTS:
        pytest.skip("this scikit-learn balances the classes' counts, and not their weights")
    X, y = classification(classes, 500, 4)
    weights = np.random.default_rng(0).uniform(0, 2, 500)
    ours, theirs = LogisticRegression(**settings), scikit_learn(**settings)
    ours.fit(X, y, weights), theirs.fit(X, y, weights)
    assert_allclose(ours.coef_, theirs.coef_, atol=1e-8)
    assert_allclose(ours.intercept_, theirs.intercept_, atol=1e-8)
    assert_allclose(ours.predict_proba(X), theirs.predict_proba(X), atol=1e-8)


@pytest.mark.parametrize("scheme", SCHEMES)
def test_iris(scheme):
    assert cross_val_score(LogisticRegression(C=1, multiclass=scheme), *IRIS, cv=5).mean() >= 0.93


@pytest.mark.parametrize(
    ("scheme", "wrapper"),
    [("ovr", multiclass.OneVsRestClassifier), ("ovo", multiclass.OneVsOneClassifier)],
)
def test_schemes_are_made_of_scikit_learns_binary_fits(scheme, wrapper):
    ours = LogisticRegression(C=1, multiclass=scheme).fit(*IRIS)
    theirs = wrapper(scikit_learn(C=1)).fit(*IRIS)
    assert_allclose(ours.coef_, [each.coef_[0] for each in theirs.estimators_], atol=1e-8)
    assert_array_equal(ours.predict(IRIS[0]), theirs.predict(IRIS[0]))
    if scheme == "ovr":
        assert_allclose(ours.predict_proba(IRIS[0]), theirs.predict_proba(IRIS[0]), atol=1e-8)


@pytest.mark.parametrize(
    ("scheme", "link"),
    [("multinomial", "logit"), *((s, k) for s in SCHEMES[1:] for k in CLASSIFIER_LINKS)],
)
def test_a_saturated_model_gives_the_observed_shares(scheme, link):
    counts = np.array([[5, 2, 1, 3], [1, 4, 9, 2]])
    X, y = np.repeat([[0], [1]], 4, axis=0), np.tile(list("abcd"), 2)
    model = LogisticRegression(link=link, multiclass=scheme).fit(X, y, counts.ravel())
    assert_allclose(model.predict_proba([[0], [1]]), counts / counts.sum(axis=1, keepdims=True))
    far = model.predict_log_proba([[-20], [20]])
    assert np.isfinite(far).all()
    assert_allclose(np.exp(far).sum(axis=1), 1)


def test_multinomial_errors_are_those_of_a_table_of_counts():
    counts = np.array([[5, 2, 1], [1, 4, 9]])
    X, y = np.repeat([[0], [1]], 3, axis=0), np.tile(list("abc"), 2)
    model = LogisticRegression().fit(X, y, counts.ravel())
    variances = (np.eye(3) - 1 / 3) ** 2 @ (1 / counts).T
    assert_allclose(model.intercept_se_**2, variances[:, 0])
    assert_allclose(model.coef_se_[:, 0] ** 2, variances.sum(axis=1))
    assert model.conf_int().shape == (2, 2, 2)
    against_a = f"{np.log(2 / 5):.6g} {np.sqrt(1 / 5 + 1 / 2):.6g}"
    assert against_a in " ".join(model.summary().split())


@pytest.mark.parametrize("link", CLASSIFIER_LINKS)
def test_two_classes_are_a_binomial_glm_with_a_threshold(link):
    glm = GLM("binomial", link).fit(D_X, D_Y)
    model = LogisticRegression(link=link).fit(D_X, D_Y)
    assert_allclose(model.predict_proba(D_X)[:, 1], glm.predict(D_X))
    assert_allclose(model.conf_int(), glm.conf_int())
    grid = np.linspace(-1, 9, 100)[:, np.newaxis]
    for threshold in (0.2, 0.5, 0.7):
        model.set_params(threshold=threshold)
        assert_array_equal(model.predict(grid), glm.predict(grid) > threshold)


@pytest.mark.parametrize(
    "labels", [("no", "yes"), (False, True), (-1, 1), (2.0, 7.0), ("2020", "2021")], ids=str
)
@pytest.mark.parametrize("kind", [np.array, list, pd.Series, pd.Categorical])
def test_labels_of_any_type(labels, kind):
    model = LogisticRegression().fit(D_X, kind([labels[code] for code in D_Y]))
    assert model.predict([[0], [7]]).tolist() == list(labels)
    assert f"The event is {labels[1]!r}" in model.summary()


def test_a_class_of_no_weight_is_as_good_as_absent():
    X, y = classification(3, 200, 2)
    model = LogisticRegression().fit(X, y, sample_weight=y != 1)
    assert model.classes_.tolist() == [0, 2]
    assert_allclose(model.coef_, LogisticRegression().fit(X[y != 1], y[y != 1]).coef_)


def test_in_a_pipeline_and_a_search():
    X, y = load_iris(return_X_y=True, as_frame=True)
    pipeline = make_pipeline(StandardScaler().set_output(transform="pandas"), LogisticRegression())
    search = GridSearchCV(pipeline, {"logisticregression__C": [1e-4, 10]}, scoring="neg_log_loss")
    model = search.fit(X, y).best_estimator_[-1]
    assert model.C == 10
    assert "petal width (cm)" in model.summary()


@pytest.mark.filterwarnings("ignore::ogive.kernels.fit.AliasingWarning")
@pytest.mark.parametrize(
    "model",
    [
        GLM(),
        GLM("poisson", l2=1.0),
        GLM("gamma", "log", l2=1.0),
        LogisticRegression(C=1.0),
        LogisticRegression(C=1.0, multiclass="ovr", link="probit"),
        LogisticRegression(C=1.0, multiclass="ovo"),
    ],
    ids=repr,
)
def test_scikit_learns_checks(model):
    results = check_estimator(model, on_skip=None, on_fail=None)
    failed = {
        each["check_name"]: each["exception"] for each in results if each["status"] == "failed"
    }
    assert len(results) > 40
    assert not failed


@pytest.mark.parametrize("classes", [2, 3])
@pytest.mark.parametrize("intercept", [True, False])
@pytest.mark.parametrize("unit", [1.0, 1e7])
def test_more_columns_than_rows(classes, intercept, unit):
    X, y = classification(classes, 40, 110)
    X[:, 3] *= unit
    X[7] = X[8]
    model = LogisticRegression(C=0.5, fit_intercept=intercept)
    wide = clone(model).fit(X, y, np.arange(40) % 7)
    assert (wide._fits[0].fit.basis.size < 40) == (unit == 1)
    # The same likelihood, from enough rows to take the usual road.
    tall = model.fit(np.tile(X, (3, 1)), np.tile(y, 3), np.tile(np.arange(40) % 7, 3) / 3)
    errors = np.sqrt(tall.cov_.diagonal())
    assert_allclose(wide.coef_ / tall.coef_se_, tall.coef_ / tall.coef_se_, atol=1e-11)
    assert_allclose(wide.predict_proba(X), tall.predict_proba(X), rtol=1e-9)
    assert_allclose((wide.cov_ - tall.cov_) / np.outer(errors, errors), 0, atol=1e-9)
    assert wide.aic_ == pytest.approx(tall.aic_)


def test_one_vs_one_predicts_without_a_column_for_every_pair():
    X, y = classification(20, 20_000, 2)
    model = LogisticRegression(C=1, multiclass="ovo").fit(X[:2000], y[:2000])
    last = model.predict_proba(X[-3:])
    tracemalloc.start()
    chances = model.predict_proba(X)
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert peak < 4 * chances.nbytes
    assert_allclose(chances[-3:], last, rtol=1e-13)
    X[12_345, 1] = np.inf
    with pytest.raises(ValueError, match="column 'x1', row 12345"):
        model.predict(X)


@pytest.mark.parametrize("link", CLASSIFIER_LINKS)
@pytest.mark.parametrize(
    "kind",
    [
        lambda y: pd.Series(pd.Categorical(y, ["control", "case"])),
        lambda y: pl.Series(y, dtype=pl.Enum(["control", "case"])),
    ],
    ids=["pandas", "polars"],
)
def test_a_categorys_later_level_is_the_event(link, kind):
    y = kind(np.where(D_Y, "case", "control"))
    model, glm = LogisticRegression(link=link).fit(D_X, y), GLM("binomial", link).fit(D_X, D_Y)
    assert (model.baseline_, model.event_) == ("control", "case")
    assert GLM("binomial", link).fit(D_X, y).event_ == "case"
    assert_allclose(model.coef_[0], glm.coef_)
    assert model.classes_.tolist() == ["case", "control"]
    chances = np.column_stack([glm.predict(D_X), 1 - glm.predict(D_X)])
    assert_allclose(model.predict_proba(D_X), chances)
    assert_allclose(model.predict_log_proba(D_X), np.log(chances))
    assert_array_equal(model.set_params(threshold=0.3).predict(D_X) == "case", chances[:, 0] > 0.3)
    # scikit-learn's scorers take the classes to be sorted.
    numbered = LogisticRegression(link=link).fit(D_X, D_Y)
    for name in ("roc_auc", "neg_log_loss"):
        scorer = get_scorer(name)
        assert_allclose(scorer(model, D_X, np.asarray(y)), scorer(numbered, D_X, D_Y))
