"""What must hold for every family and link."""

import pickle
import tracemalloc
from functools import partial

import numpy as np
import pytest
from numpy.testing import assert_allclose, assert_array_equal
from ogive.kernels import glm_loglik
from ogive.kernels.fit import GLM
from scipy import stats
from support.regressions import (
    PAIRS,
    family_of,
    glm_of,
    regression,
    settings,
    takes_any_predictor,
)

every_pair = pytest.mark.parametrize(("family", "link"), PAIRS)
RESULTS = "coef", "intercept", "coef_se", "intercept_se", "deviance", "null_deviance", "loglik"


def assert_same_fit(first, second, names=RESULTS):
    for name in names:
        mine, theirs = getattr(first, f"{name}_"), getattr(second, f"{name}_")
        assert_allclose(mine, theirs, rtol=1e-8, atol=1e-11, err_msg=name)


def with_ones(X):
    return np.column_stack([np.ones(len(X)), X])


@every_pair
@pytest.mark.parametrize("l2", [0.0, 3.0])
@pytest.mark.parametrize("intercept", [True, False])
@pytest.mark.parametrize(("rows", "columns"), [(60, 2), (6000, 9), (1500, 70)])
def test_the_gradient_vanishes_at_the_estimate(family, link, l2, intercept, rows, columns):
    if family_of(family, link).ceiling == 0:
        rows *= 10  # with fewer, some fitted probability reaches 1
    X, y = regression(family, link, rows, columns)
    rng = np.random.default_rng(1)
    weights, offset = rng.uniform(0, 2, rows), rng.uniform(0, 0.2, rows)
    if not intercept:
        X[:, 0] = rng.uniform(1, 1.2, rows)
    model = glm_of(family, link, l2=l2, fit_intercept=intercept).fit(X, y, weights, offset)
    A, beta = (with_ones(X), [model.intercept_, *model.coef_]) if intercept else (X, model.coef_)
    given = settings(family, link) | {"weights": weights, "offset": offset}
    _, gradient, hessian = glm_loglik(A, y, beta, order=2, **given)
    gradient[-columns:] -= l2 * model.coef_
    assert_allclose(gradient / np.sqrt(-hessian.diagonal()), 0, atol=1e-9)


@every_pair
def test_units_origin_and_row_order_play_no_part(family, link):
    X, y = regression(family, link, 5000, 4)
    X = np.round(X * 1024) / 1024  # so that moving the origin rounds nothing
    units, order = 2.0 ** np.array([-40, 0, 30, 3]), np.random.default_rng(2).permutation(len(y))
    moved = (X + np.array([0, 1e9, -1e4, 3])) * units
    plain, other = glm_of(family, link).fit(X, y), glm_of(family, link).fit(moved[order], y[order])
    assert_allclose(other.coef_ * units, plain.coef_, rtol=1e-10)
    assert_allclose(other.coef_se_ * units, plain.coef_se_, rtol=1e-9)
    assert_allclose(other.predict(moved), plain.predict(X), rtol=1e-10, atol=1e-12)
    assert_same_fit(plain, other, ["deviance", "null_deviance", "aic", "dispersion"])


@every_pair
def test_nearly_collinear_columns_give_the_same_model(family, link):
    X, y = regression(family, link, 400, 3)
    X = np.round(X * 1024) / 1024
    tangled = np.column_stack([X[:, 0], X[:, 0] + X[:, 1] * 2.0**-22, X[:, 2]])
    plain, other = glm_of(family, link).fit(X, y), glm_of(family, link).fit(tangled, y)
    assert_allclose(other.coef_[1:] * [2.0**-22, 1], plain.coef_[1:], rtol=1e-7)
    assert_allclose(other.coef_se_[1:] * [2.0**-22, 1], plain.coef_se_[1:], rtol=1e-7)


@every_pair
def test_weights_repeat_rows_and_zero_weights_remove_them(family, link):
    X, y = regression(family, link, 120, 3)
    counts = np.random.default_rng(3).integers(4, size=120)
    weighted = glm_of(family, link).fit(X, y, counts)
    repeated = glm_of(family, link).fit(X.repeat(counts, axis=0), y.repeat(counts))
    assert_same_fit(weighted, repeated, ["coef", "intercept", "deviance", "null_deviance"])
    kept = counts > 0
    assert_same_fit(weighted, glm_of(family, link).fit(X[kept], y[kept], counts[kept]))
    for factor in (1e-30, 1e30):
        assert_same_fit(weighted, glm_of(family, link).fit(X, y, counts * factor), ["coef"])


@every_pair
@pytest.mark.parametrize("size", [0.01, 40.0])
def test_an_offset_fixes_part_of_a_coefficient(family, link, size):
    X, y = regression(family, link, 300, 2)
    plain, offset = glm_of(family, link).fit(X, y), size * (X[:, 0] + 3)
    model = glm_of(family, link).fit(X, y, offset=offset)
    assert_allclose(model.coef_ + np.array([size, 0]), plain.coef_, rtol=1e-8)
    assert_allclose(model.predict(X, offset), plain.predict(X), rtol=1e-9)


@pytest.mark.parametrize(("family", "link"), [p for p in PAIRS if family_of(*p).information_slope])
@pytest.mark.parametrize("separated", [False, True])
def test_firth_maximises_the_likelihood_times_jeffreys_prior(family, link, separated):
    X, y = regression(family, link, 25, 2)
    if separated:
        y = (X[:, 0] > np.median(X[:, 0])) * 1.0
    model, A = glm_of(family, link, firth=True).fit(X, y), with_ones(X)
    beta, errors = np.array([model.intercept_, *model.coef_]), np.sqrt(model.cov_.diagonal())

    def objective(beta):
        loglik = partial(glm_loglik, A, beta=beta, **settings(family, link), order=2)
        means = family_of(family, link).mean(A @ beta)
        return loglik(y)[0] + np.linalg.slogdet(-loglik(means)[2])[1] / 2

    for nudge in np.diag(errors * 1e-6):
        assert abs(objective(beta + nudge) - objective(beta - nudge)) < 1e-12


@every_pair
def test_every_layout_of_x_gives_the_same_fit_and_is_left_alone(family, link):
    X, y = regression(family, link, 4300, 11)
    X = X.astype(np.float32).astype(np.float64)
    plain = glm_of(family, link).fit(X, y)
    for dtype in ("f8", "f4", ">f8"):
        for other in (X.astype(dtype), np.asfortranarray(X, dtype), X.repeat(2, 1)[:, ::2]):
            other.flags.writeable = y.flags.writeable = False
            model = glm_of(family, link).fit(other, y)
            assert_same_fit(model, plain)
            assert_allclose(model.predict(other[::-1]), plain.predict(X)[::-1], rtol=1e-10)


@pytest.mark.parametrize("dtype", [np.float32, np.float64])
@pytest.mark.parametrize("order", "CF")
def test_x_is_neither_copied_nor_kept(dtype, order):
    X, y = regression("binomial", "logit", 60_000, 50)
    X = np.asarray(X, dtype, order=order)
    GLM("binomial").fit(X[:5000], y[:5000]).predict(X[:9])
    tracemalloc.start()
    model = GLM("binomial").fit(X, y, sample_weight=np.arange(len(y)) % 9)
    model.predict(X)
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert peak < X.nbytes / 2
    assert len(pickle.dumps(model)) < 100_000
    assert_array_equal(pickle.loads(pickle.dumps(model)).predict(X[:9]), model.predict(X[:9]))


@pytest.mark.parametrize(("family", "link"), [p for p in PAIRS if family_of(*p).dispersed])
@pytest.mark.parametrize("unit", [1e-30, 1e30])
def test_the_units_of_y_play_no_part(family, link, unit):
    X, y = regression(family, link, 200, 3)
    plain, other = glm_of(family, link).fit(X, y), glm_of(family, link).fit(X, y * unit)
    assert_allclose(other.predict(X) / unit, plain.predict(X), rtol=1e-10)
    # Only there does the information depend on the intercept, which the units make large.
    rtol = 1e-6 if (family, link) == ("gaussian", "log") else 1e-7
    assert_allclose(other.p_values_[1:], plain.p_values_[1:], rtol=rtol)


def test_least_squares_inference_is_students():
    X, y = regression("gaussian", "identity", 12, 1)
    model, line = GLM().fit(X, y), stats.linregress(X[:, 0], y)
    assert_allclose(model.p_values_[1], line.pvalue)
    reach = stats.t.ppf(0.95, 10) * line.intercept_stderr
    assert_allclose(model.conf_int(0.9)[0], [line.intercept - reach, line.intercept + reach])


@pytest.mark.parametrize("family", ["gaussian", "poisson", "gamma"])
def test_a_perfect_fit_converges(family):
    x = np.arange(1.0, 9)
    y = {"gaussian": 3 * x + 1, "poisson": 2**x, "gamma": 1 / (3 * x + 1)}[family]
    assert_allclose(GLM(family).fit(x[:, np.newaxis], y).predict(x[:, np.newaxis]), y, rtol=1e-12)
    assert_allclose(GLM(family).fit(x[:, np.newaxis], x * 0 + 2).coef_, 0, atol=1e-15)


def test_counts_of_very_different_sizes():
    model = GLM("poisson").fit([[0], [0], [1], [1]], [1, 2, 1e12, 3e12])
    assert_allclose(model.predict([[0], [1]]), [1.5, 2e12], rtol=1e-9)


@pytest.mark.parametrize(("family", "link"), [p for p in PAIRS if takes_any_predictor(*p)])
@pytest.mark.parametrize("seed", range(10))
def test_a_wild_offset_does_not_stop_the_climb(family, link, seed):
    X, y = regression(family, link, 150, 2, seed)
    offset = np.random.default_rng(seed).normal(0, 6, 150)
    model = glm_of(family, link).fit(X, y, offset=offset)
    beta, given = [model.intercept_, *model.coef_], settings(family, link)
    _, gradient, hessian = glm_loglik(with_ones(X), y, beta, offset=offset, order=2, **given)
    assert_allclose(np.linalg.solve(hessian, gradient), 0, atol=1e-8)
    assert np.isfinite(model.null_deviance_)


@pytest.mark.parametrize("order", "CF")
def test_many_sorted_rows_with_stretches_left_out(order):
    X, y = regression("binomial", "logit", 300_000, 9)
    by_response = np.lexsort([X[:, 0], y])
    X, y = np.asarray(X[by_response], order=order), y[by_response]
    kept = np.arange(len(y)) % 1001 > 200
    shuffled = np.random.default_rng(0).permutation(np.flatnonzero(kept))
    plain = GLM("binomial").fit(X[shuffled], y[shuffled])
    assert_same_fit(GLM("binomial").fit(X, y, kept), plain)
