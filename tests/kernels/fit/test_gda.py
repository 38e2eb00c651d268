"""Gaussian discriminant analysis."""

import pickle
import tracemalloc

import numpy as np
import pandas as pd
import pytest
from ogive.derive.derivation import as_function
from ogive.derive.topics import discriminants
from ogive.kernels.fit import GDA, AliasingWarning
from scipy.sparse import csr_array
from scipy.special import log_softmax
from scipy.stats import multivariate_normal
from sklearn.discriminant_analysis import LinearDiscriminantAnalysis
from sklearn.exceptions import NotFittedError
from sklearn.model_selection import GridSearchCV
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import StandardScaler
from sklearn.utils.estimator_checks import parametrize_with_checks
from support.gaussian_classes import gaussian_classes
from support.reference import reference_cases, reference_frame

either_kind = pytest.mark.parametrize("shared", [True, False])
G = np.c_[[0, 1, 2, 4, 5, 6]], [0, 0, 0, 1, 1, 1]


def textbook_log_proba(X, y, shared, shrinkage=0.0):
    classes = [X[y == label] for label in np.unique(y)]
    priors = [len(rows) / len(X) for rows in classes]
    covariances = [np.atleast_2d(np.cov(rows.T, bias=True)) for rows in classes]
    if shared:
        covariances = [np.average(covariances, axis=0, weights=priors)] * len(classes)
    scores = []
    for rows, prior, each in zip(classes, priors, covariances, strict=True):
        shrunk = (1 - shrinkage) * each + shrinkage * each.diagonal().mean() * np.eye(len(each))
        scores.append(np.log(prior) + multivariate_normal.logpdf(X, rows.mean(axis=0), shrunk))
    return log_softmax(scores, axis=0).T


@pytest.mark.parametrize("case", reference_cases("lda", "qda"))
def test_matches_r(case):
    frame, expected = reference_frame(case), case["expected"]
    model = GDA(case["kind"] == "lda").fit(frame[case["features"]], frame[case["response"]])
    found = model.predict_proba(frame[case["features"]])
    assert list(model.classes_) == expected["classes"]
    np.testing.assert_allclose(found[:10], expected["proba_first10"], rtol=1e-9)
    np.testing.assert_allclose(found[-10:], expected["proba_last10"], rtol=1e-9)


@either_kind
def test_the_tails_are_right(shared):
    model = GDA(shared).fit(*G)
    assert model.predict_proba([[3.5]])[0, 1] == pytest.approx(0.95257412682243322, rel=1e-14)
    assert model.predict_log_proba([[13]])[0, 0] == pytest.approx(-60, rel=1e-14)
    assert model.predict_log_proba([[1003]])[0, 0] == pytest.approx(-6000, rel=1e-12)


def test_the_coefficients_are_those_of_the_bayes_derivation():
    model = GDA(priors=[0.2, 0.8]).fit(*gaussian_classes(200, 3, 2))
    derived = discriminants.shared_covariance()
    symbols = [
        discriminants.mu0,
        discriminants.mu1,
        discriminants.Sigma,
        discriminants.pi0,
        discriminants.pi1,
    ]
    estimates = [*model.means_[:, :, None], model.covariance_, *model.priors_]
    for symbol, fitted in (discriminants.w, model.coef_), (discriminants.b, model.intercept_):
        expected = as_function(derived.value(symbol), symbols, {discriminants.d: 3})(*estimates)
        np.testing.assert_allclose(fitted.ravel(), np.ravel(expected), rtol=1e-11)


def test_the_quadratic_log_odds_are_those_of_the_bayes_derivation():
    X, y = gaussian_classes(200, 2, 2)
    model = GDA(shared_covariance=False).fit(X, y)
    symbols = [
        discriminants.features,
        discriminants.mu0,
        discriminants.mu1,
        discriminants.Sigma0,
        discriminants.Sigma1,
        discriminants.pi0,
        discriminants.pi1,
    ]
    log_odds = as_function(
        discriminants.unequal_covariances().result, symbols, {discriminants.d: 2}
    )
    estimates = [*model.means_[:, :, None], *model.covariance_, *model.priors_]
    expected = [log_odds(row[:, None], *estimates) for row in X[:20]]
    np.testing.assert_allclose(model.decision_function(X[:20]), np.ravel(expected), rtol=1e-10)


@either_kind
@pytest.mark.parametrize("shrinkage", [0, 0.3, 1])
@pytest.mark.parametrize("sizes", [(51, 1, 2), (300, 8, 3), (3001, 33, 5)])
def test_matches_the_textbook(shared, shrinkage, sizes):
    X, y = gaussian_classes(*sizes)
    model = GDA(shared, shrinkage=shrinkage).fit(X, y)
    expected = textbook_log_proba(X, y, shared, shrinkage)
    np.testing.assert_allclose(model.predict_log_proba(X), expected, rtol=1e-8, atol=1e-10)
    np.testing.assert_array_equal(model.predict(X), expected.argmax(axis=1))


@pytest.mark.parametrize("classes", [2, 4])
def test_attributes_match_scikit_learn(classes):
    X, y = gaussian_classes(500, 6, classes)
    ours = GDA(shrinkage=0.2).fit(X + 3, y)
    theirs = LinearDiscriminantAnalysis(solver="lsqr", shrinkage=0.2).fit(X + 3, y)
    for name in ("priors_", "means_", "covariance_"):
        np.testing.assert_allclose(getattr(ours, name), getattr(theirs, name), rtol=1e-10)
    scores = X @ ours.coef_.T + ours.intercept_
    np.testing.assert_allclose(ours.decision_function(X), scores.squeeze(), atol=1e-10)


@either_kind
@pytest.mark.parametrize(
    ("origin", "unit"),
    [([1.7e9, 0, -2000], [86400, 1e-9, 1]), (0, [1e200, 1e-200, 1]), (2.0**30, 1)],
)
def test_units_origins_and_the_order_of_rows_do_not_matter(shared, origin, unit):
    X, y = gaussian_classes(300, 3, 3)
    X = (X * 1024).round() / 1024  # so that a far origin rounds nothing away
    moved, order = origin + X * unit, np.random.default_rng(0).permutation(300)
    found = GDA(shared).fit(moved[order], y[order]).predict_log_proba(moved)
    np.testing.assert_allclose(found, GDA(shared).fit(X, y).predict_log_proba(X), atol=1e-9)


@either_kind
def test_nearly_collinear_columns_keep_their_digits(shared):
    X, y = gaussian_classes(300, 3, 2)
    X = (X * 1024).round()
    tangled = np.c_[X[:, :2], 2.0**26 * X[:, 0] + X[:, 2]]
    found = GDA(shared).fit(tangled, y).predict_log_proba(tangled)
    np.testing.assert_allclose(found, GDA(shared).fit(X, y).predict_log_proba(X), atol=1e-7)


@either_kind
@pytest.mark.parametrize("dtype", [np.float32, np.float64])
def test_aliased_columns_are_named_and_left_out(shared, dtype):
    X, y = gaussian_classes(200, 2, 3)
    frame = pd.DataFrame({"a": X[:, 0], "one": 0.1, "twice": 2.3 * X[:, 0] + 1, "b": X[:, 1]})
    with pytest.warns(AliasingWarning, match="'one' and 'twice'") as caught:
        model = GDA(shared).fit(frame.astype(dtype), y)
    assert (model.aliased_, caught[0].filename) == (["one", "twice"], __file__)
    expected = GDA(shared).fit(X, y).predict_proba(X)
    np.testing.assert_allclose(model.predict_proba(frame), expected, atol=1e-6)


@either_kind
@pytest.mark.parametrize("order", "CF")
@pytest.mark.parametrize("dtype", [np.float32, np.float64])
def test_x_is_neither_copied_nor_changed_nor_kept(shared, order, dtype):
    X, y = gaussian_classes(20_000, 60, 2)
    X = X.astype(dtype, order)
    X.flags.writeable = False
    expected = GDA(shared).fit(X, y).predict_proba(X.astype(float, "C"))
    tracemalloc.start()
    model = GDA(shared).fit(X, y)
    found = model.predict_proba(X)
    _, peak = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    assert peak < X.nbytes / 3
    assert len(pickle.dumps(model)) < X.nbytes / 20
    np.testing.assert_allclose(found, expected, rtol=1e-10)


def test_priors_shift_the_log_odds():
    X, labels = G[0], list("nnnyyy")
    for priors in [0.25, 0.75], {"y": 0.75, "n": 0.25}, pd.Series({"y": 0.75, "n": 0.25}):
        assert GDA(priors=priors).fit(X, labels).decision_function([[3]]) == pytest.approx(
            np.log(3)
        )


@either_kind
def test_shrinkage_fits_more_columns_than_rows(shared):
    X, y = gaussian_classes(20, 30, 2)
    with pytest.raises(ValueError, match=r"too few rows.*shrinkage"):
        GDA(shared).fit(X, y)
    found = GDA(shared, shrinkage=0.1).fit(X, y).predict_log_proba(X)
    np.testing.assert_allclose(found, textbook_log_proba(X, y, shared, 0.1), atol=1e-9)


@pytest.mark.parametrize(
    ("options", "X", "y", "message"),
    [
        ({}, np.c_[[2, 2, 5, 5]], [0, 0, 1, 1], "column 'x0' has no spread within the classes"),
        ({"shrinkage": 0.5}, np.c_[[2, 2, 5, 5]], [0, 0, 1, 1], "column 'x0' has no spread"),
        ({}, pd.DataFrame({"a": [1, 2, 1, 3], "b": [0.1, 0.1, 5, 5]}), [0, 0, 1, 1], "'b' has no"),
        ({}, np.c_[G[0], G[0][:, 0] + G[1]], G[1], "'x1' has no spread"),
        ({"shared_covariance": False}, np.c_[[1, 2, 5, 5]], list("aabb"), "within class 'b'"),
        ({"shared_covariance": False}, np.c_[[1, 2, 5]], list("aab"), "too few rows in class 'b'"),
        ({}, np.ones((4, 2)), [0, 0, 1, 1], "X has no spread"),
        ({}, np.c_[[0, 1, np.nan, 3]], [0, 0, 1, 1], "NaN in column 'x0', row 2"),
        ({}, np.c_[[0, 1, 2, np.inf]], [0, 0, 1, 1], "inf in column 'x0', row 3"),
        ({}, G[0], [1] * 6, "one class only"),
        ({}, G[0], G[1][1:], "y has 5 rows but X has 6"),
        ({"priors": [1]}, *G, "one probability for each of 0 and 1"),
        ({"priors": {0: 0.5, 2: 0.5}}, *G, "one probability for each"),
        ({"priors": [30, 70]}, *G, "add up to 1"),
        ({"priors": [0, 1]}, *G, "positive"),
        ({"shrinkage": "auto"}, *G, "shrinkage must be from 0 to 1"),
        ({"shared_covariance": "no"}, *G, "shared_covariance must be"),
    ],
)
def test_a_refusal_names_the_cause_and_fits_nothing(options, X, y, message):
    model = GDA(**options)
    with pytest.raises(ValueError, match=message):
        model.fit(X, y)
    with pytest.raises(NotFittedError):
        model.predict(X)


@either_kind
def test_bad_rows_are_refused_in_prediction(shared):
    frame = pd.DataFrame({"a": [0, 1, 2, 4, 5, 6], "b": [1, 0, 3, 2, 7, 1]})
    model = GDA(shared).fit(frame, G[1])
    with pytest.raises(ValueError, match="NaN in column 'b', row 1"):
        model.predict(frame.replace({"b": {0: np.nan}}))
    with pytest.raises(ValueError, match="feature names"):
        model.predict(frame[["b", "a"]])
    with pytest.raises(TypeError, match="sparse"):
        model.predict(csr_array(frame))


def test_distances_that_overflow_are_refused():
    with pytest.raises(ValueError, match="row 1 of X is too far"):
        GDA(shared_covariance=False).fit(*G).predict([[1e100], [1e200]])


def test_works_in_a_grid_search():
    X, y = gaussian_classes(600, 4, 3)
    X[y == 0] *= 3
    grid = {"gda__shared_covariance": [True, False], "gda__shrinkage": [0, 0.5]}
    search = GridSearchCV(make_pipeline(StandardScaler(), GDA()), grid, cv=3).fit(X, y)
    assert search.best_params_["gda__shared_covariance"] is False


@pytest.mark.filterwarnings("ignore::ogive.kernels.fit.AliasingWarning")
@parametrize_with_checks([GDA(), GDA(shared_covariance=False)])
def test_scikit_learns_checks(estimator, check):
    check(estimator)
