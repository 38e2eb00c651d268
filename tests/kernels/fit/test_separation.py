"""Separation is reported exactly when no finite estimate exists."""

import pickle
import warnings

import numpy as np
import pandas as pd
import pytest
from numpy.testing import assert_allclose
from ogive.kernels.fit import GLM, AliasingWarning, LogisticRegression, SeparationError
from ogive.kernels.fit.models import estimate
from scipy.optimize import linprog
from support.regressions import (
    CLASSIFIER_LINKS,
    PAIRS,
    classification,
    glm_of,
    regression,
)


def column(*values):
    return np.array(values, float)[:, np.newaxis]


@pytest.mark.parametrize("link", CLASSIFIER_LINKS)
@pytest.mark.parametrize(
    ("X", "y", "weights"),
    [
        (column(1, 2, 3, 4, 5, 6), [0, 0, 0, 1, 1, 1], None),
        (column(0, 0, 0, 0, 1, 1, 1), [0, 1, 0, 1, 1, 1, 1], None),
        (column(1, 2, 3, 4, 5, 6, 7), [0, 0, 0, 1, 1, 1, 0], [1, 1, 1, 1, 1, 1, 0]),
        (column(1, 2, 3), [0, 0.4, 1], [5, 5, 5]),
        (column(0, 1, 2, 2 + 1e-12, 3, 1e9), [0, 0, 0, 1, 1, 1], None),
    ],
    ids=["complete", "partial", "zero weight", "grouped", "narrow gap"],
)
def test_separated_data_name_the_column_and_the_remedies(link, X, y, weights):
    with pytest.raises(SeparationError, match=r"'dose'.*firth=True.*penalty") as caught:
        GLM("binomial", link).fit(pd.DataFrame(X, columns=["dose"]), y, weights)
    assert pickle.loads(pickle.dumps(caught.value)).columns == ("dose",)
    for remedy in ({"firth": True}, {"l2": 1.0}):
        assert GLM("binomial", link, **remedy).fit(X[:7], y, weights).coef_[0] > 0


def test_a_separated_class_is_named():
    with pytest.raises(SeparationError, match="'x0' separates class 'a' from the others"):
        LogisticRegression().fit(column(*range(6)), list("aabcbc"))


@pytest.mark.parametrize("overlap", [1e-3, 1e-6, 1e-9, 1e-12])
def test_a_steep_but_finite_fit_is_not_refused(overlap):
    X, y = column(-2, -1, overlap, -overlap, 1, 2), [0, 0, 0, 1, 1, 1]
    model = GLM("binomial").fit(X, y)
    slope = model.coef_[0]
    outer = 1 / (1 + np.exp(slope)) + 2 / (1 + np.exp(2 * slope))
    assert_allclose(outer, overlap / (1 + np.exp(-slope * overlap)), rtol=1e-9)


@pytest.mark.parametrize("origin", [0.0, 1e6])
def test_ties_on_a_line_of_rounded_decimals_are_ties(origin):
    a = np.tile(np.arange(1, 10) / 10, 4)
    b = np.round(1 - a + np.repeat([-0.1, 0, 0, 0.1], 9), 1)
    with pytest.raises(SeparationError) as caught:
        GLM("binomial").fit(np.column_stack([a, b]) + origin, np.repeat([0, 1], 18))
    assert caught.value.columns == ("x0", "x1")


@pytest.mark.parametrize("family", ["binomial", "poisson"])
def test_rare_indicators_among_many_rows(family):
    X, y = regression(family, None, 30_000, 12)
    X[:, [4, 9]] = 0
    zeros = np.flatnonzero(y == 0)
    X[zeros[100], 4] = X[zeros[200:203], 9] = 1
    with pytest.raises(SeparationError) as caught:
        GLM(family).fit(X, y)
    assert caught.value.columns == ("x4", "x9")
    X[np.flatnonzero(y)[77], [4, 9]] = 1, 0
    X[np.flatnonzero(y)[78], 9] = 1
    assert abs(GLM(family).fit(X, y).coef_[[4, 9]]).max() < 10


def test_only_the_columns_that_separate_are_blamed():
    X = np.random.default_rng(0).normal(size=(2000, 10))
    with pytest.raises(SeparationError) as caught:
        LogisticRegression().fit(X, X[:, 2] > 2 * X[:, 7])
    assert caught.value.columns == ("x2", "x7")


def test_nearly_as_many_columns_as_rows():
    with pytest.raises(SeparationError, match="more"):
        LogisticRegression().fit(*classification(2, 130, 100))


def test_ordinary_data_never_pay_for_the_exact_test(monkeypatch):
    monkeypatch.setattr(estimate, "find_separation", lambda *_: pytest.fail("it was run"))
    for family, link in PAIRS:
        glm_of(family, link).fit(*regression(family, link, 20_000, 30))
    LogisticRegression().fit(*classification(5, 3000, 8))


def separated_by_linear_programming(kind, X, y):
    """On small whole numbers, a solver's tolerance cannot matter."""
    A = np.column_stack([np.ones(len(X)), X])
    if kind == "poisson":
        rows = np.vstack([-A, A[y > 0]])
    else:
        scores = np.eye(y.max() + 1)
        rows = np.array(
            [np.kron(scores[k] - e, a) for a, k in zip(A, y, strict=True) for e in scores]
        )
    return linprog(-rows.sum(axis=0), -rows, np.zeros(len(rows)), bounds=(-1, 1)).fun < -1e-6


@pytest.mark.parametrize("kind", [*CLASSIFIER_LINKS, "poisson", "multinomial"])
def test_the_verdict_is_that_of_linear_programming(kind, seeds=range(60)):
    verdicts = []
    for seed in seeds:
        rng = np.random.default_rng(seed)
        rows, columns = rng.integers(6, 30), rng.integers(1, 5)
        X = rng.integers(0, rng.integers(2, 5), (rows, columns)).astype(float)
        eta = (X - X.mean(axis=0)) @ rng.normal(size=(columns, 3)) * 2 + rng.gumbel(size=(rows, 3))
        if kind == "poisson":
            y, model = rng.poisson(np.exp(eta[:, 0].clip(max=5) - 3)), GLM("poisson")
        elif kind == "multinomial":
            y, model = np.unique(eta.argmax(axis=1), return_inverse=True)[1], LogisticRegression()
        else:
            y, model = eta[:, :2].argmax(axis=1), GLM("binomial", kind)
        if y.min() == y.max():
            continue
        disguised = (X + rng.choice([0, 0.1, 1e3], columns)) * 10 ** rng.uniform(-3, 3, columns)
        with warnings.catch_warnings():
            warnings.simplefilter("ignore", AliasingWarning)
            try:
                model.fit(disguised, y)
                verdicts.append(False)
            except SeparationError:
                verdicts.append(True)
        assert verdicts[-1] == separated_by_linear_programming(kind, X, y), seed
    assert 5 < sum(verdicts) < len(verdicts) - 5
