"""The fused pass, against the symbolic log-likelihood differentiated in the coefficients."""

from functools import cache

import mpmath
import numpy as np
import pytest
import sympy
from numpy.testing import assert_allclose, assert_array_equal
from ogive import kernels
from ogive.derive.catalogue import families
from ogive.derive.catalogue.row_terms import LOG_LIKELIHOODS, eta, mu, y
from ogive.kernels import glm_loglik
from ogive.kernels.likelihood.blocks import blocks_of
from ogive.kernels.likelihood.protocol import Information
from ogive.kernels.likelihood.row_sums import RowSums
from ogive.kernels.likelihood.softmax import Softmax
from support.regressions import (
    PAIRS,
    classification,
    family_of,
    regression,
    settings,
    takes_any_predictor,
)

every_pair = pytest.mark.parametrize(("family", "link"), PAIRS)
BETA = sympy.symbols("b0 b1", real=True)
ROW = sympy.symbols("x0 x1 offset", real=True)


def with_derivatives(loglik, coefficients, others):
    gradient = sympy.Matrix([loglik]).jacobian(coefficients)
    parts = [loglik, list(gradient), gradient.jacobian(coefficients).tolist()]
    function = sympy.lambdify([*coefficients, *others], parts, "mpmath", cse=True)

    def summed(beta, rows, weights):
        with mpmath.workdps(700):
            terms = [function(*map(mpmath.mpf, [*beta, *row])) for row in rows.tolist()]
            return [
                np.array(
                    sum(w * np.array(t[order]) for w, t in zip(weights, terms, strict=True)), float
                )
                for order in range(3)
            ]

    return summed


@cache
def symbolic(family, link):
    predictor = BETA[0] * ROW[0] + BETA[1] * ROW[1] + ROW[2]
    loglik = LOG_LIKELIHOODS[family].subs(mu, families.LINKS[link].mean).subs(eta, predictor)
    loglik = loglik.subs(families.power, sympy.Rational(3, 2))
    return with_derivatives(loglik, BETA, [*ROW, y])


def test_the_index_lists_the_catalogues_pairs():
    assert sorted(PAIRS) == sorted(families.PAIRS)


@every_pair
def test_value_gradient_and_hessian(family, link):
    rng = np.random.default_rng(0)
    X, (weights, offset) = rng.uniform(0.1, 2, (11, 2)), rng.uniform(0, 2, (2, 11))
    response = rng.random(11) if family == "binomial" else rng.gamma(2, size=11)
    beta = [0.5, -1.5] if takes_any_predictor(family, link) else [0.5, 0.25]
    if family_of(family, link).ceiling == 0:
        beta, offset = [-0.5, -0.25], -offset
    given = settings(family, link) | {"weights": weights, "offset": offset}
    exact = symbolic(family, link)(beta, np.column_stack([X, offset, response]), weights)
    for order in range(3):
        computed = glm_loglik(X, response, beta, order=order, **given)
        for mine, true in zip(computed, exact[: order + 1], strict=True):
            assert_allclose(mine, true, rtol=1e-13)


@every_pair
def test_single_rows_in_the_tails(family, link):
    tails = {
        "identity": [-600, -45, 45, 600],
        "logit": [-600, -45, 45, 600],
        "log": [-600, -45, 45, 600],
        "probit": [-36, 36],
        "cloglog": [-600, -40, 6],
        "cauchit": [-1e9, 1e9],
        ("binomial", "log"): [-600, -45, -1e-9],
        ("gaussian", "log"): [-300, -45, 45, 300],
    }
    predictors = tails.get((family, link)) or tails.get(
        link, [-6, 6] if takes_any_predictor(family, link) else [1e-9, 1e9]
    )
    for predictor in predictors:
        for response in (0.5, 3.0) if family_of(family, link).outside(np.zeros(1)) else (0.0, 1.0):
            X, beta = np.array([[1.0, 2.0]]), [predictor / 2, predictor / 4]
            computed = glm_loglik(X, [response], beta, **settings(family, link), order=2)
            exact = symbolic(family, link)(beta, np.array([[1, 2, 0, response]]), [1])
            for mine, true in zip(computed, exact, strict=True):
                assert_allclose(mine, true, rtol=1e-11, err_msg=f"{predictor=}, {response=}")


@pytest.mark.parametrize("size", [1.0, 60.0])
@pytest.mark.parametrize("label", range(3))
def test_the_multinomial(size, label):
    coefficients, x = sympy.symbols("w0 b0 w1 b1", real=True), ROW[0]
    scores = [coefficients[0] * x + coefficients[1], coefficients[2] * x + coefficients[3], 0]
    loglik = sympy.log(sympy.exp(scores[label]) / sum(map(sympy.exp, scores)))
    X, beta = np.array([[0.5], [2.0]]), size * np.array([[1.0, 0.5], [-0.25, -1.0]])
    labels, weights = np.full(2, float(label)), np.array([0.5, 3.0])
    sum_rows = RowSums(blocks_of(X), Softmax(3), [np.arange(2)] * 2, labels, weights)
    sums = sum_rows(beta.ravel(), Information.EXPECTED)
    exact = with_derivatives(loglik, coefficients, [x])(beta.ravel(), X, weights)
    for mine, true in zip((sums.loglik, sums.gradient, -sums.information), exact, strict=True):
        assert_allclose(mine, true, rtol=1e-12)


@pytest.mark.parametrize("rows", [0, 1, 9, 128, 1031])
@pytest.mark.parametrize("columns", [0, 1, 7, 8, 23, 24, 57])
def test_every_shape_and_layout(rows, columns):
    rng = np.random.default_rng(0)
    X = rng.integers(-9, 9, (rows, columns)).astype(float)
    response, beta, weights = (
        rng.integers(9, size=rows),
        rng.integers(5, size=columns),
        np.arange(rows) % 3,
    )
    residuals = response - X @ beta
    exact = -weights @ residuals**2 / 2, X.T @ (weights * residuals), -(X.T * weights) @ X
    layouts = [np.asarray(X, dtype, order=order) for dtype in ("f8", "f4", "i2") for order in "CF"]
    for other in (*layouts, X[::-1].repeat(2, axis=1)[::-1, ::2]):
        computed = glm_loglik(other, response, beta, family="gaussian", weights=weights, order=2)
        for mine, true in zip(computed, exact, strict=True):
            assert_array_equal(mine, true)


def test_the_same_bits_on_any_number_of_threads():
    X, response = regression("binomial", "logit", 50_001, 40)
    beta, before, results = np.full(40, 0.01), kernels.get_num_threads(), set()
    try:
        for threads in (1, 2, 3):
            kernels.set_num_threads(threads)
            for order in (1, 2):
                value, gradient, *_ = glm_loglik(X, response, beta, family="binomial", order=order)
                results.add((value, gradient.tobytes()))
    finally:
        kernels.set_num_threads(before)
    assert len(results) == 1


def test_a_row_of_no_weight_adds_nothing_even_if_it_overflows():
    value, gradient = glm_loglik([[0], [1e6]], [2, 2], [1], family="poisson", weights=[1, 0])
    assert (value, gradient.tolist()) == (-1, [0])


@pytest.mark.parametrize("spoiled", ["X", "y", "beta", "weights", "offset"])
def test_nan_gives_nan(spoiled):
    given = {name: np.ones(1) for name in ("y", "beta", "weights", "offset")} | {
        "X": np.ones((1, 1))
    }
    given[spoiled] *= np.nan
    assert all(np.isnan(part).all() for part in glm_loglik(**given, family="binomial"))


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ({"y": [0, 1]}, r"y has shape \(2,\), but X has 30 rows"),
        ({"beta": [1]}, "beta .* 2 columns"),
        ({"y": np.arange(30)}, "y is 2 in row 2"),
        ({"weights": 3 - np.arange(30)}, "negative"),
        ({"X": np.ones(30)}, "must be a matrix"),
        ({"X": np.ones((30, 2), complex)}, "complex"),
        ({"order": 3}, "order must be"),
        ({"link": "inverse"}, "link must be"),
    ],
)
def test_bad_input(change, message):
    X, labels = classification(2, 30, 2)
    with pytest.raises((ValueError, TypeError), match=message):
        glm_loglik(**{"X": X, "y": labels, "beta": [0, 0], "family": "binomial"} | change)
