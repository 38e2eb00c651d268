"""The quasi-likelihoods, and the links under which a maximum can lie on an edge."""

import numpy as np
import pytest
import sympy
from numpy.testing import assert_allclose
from ogive.derive.catalogue import families
from ogive.derive.catalogue.row_terms import LOG_LIKELIHOODS, row_terms
from ogive.kernels.fit import GLM, ConvergenceError, LogisticRegression, SeparationError
from ogive.kernels.likelihood import per_row
from scipy.optimize import minimize
from sklearn.linear_model import TweedieRegressor
from sklearn.metrics import mean_tweedie_deviance
from support.regressions import D_X, D_Y, PAIRS, TWEEDIE_POWER, family_of, regression


@pytest.mark.parametrize(("family", "link"), PAIRS)
def test_pearsons_term_is_the_squared_residual_over_the_derived_variance(family, link):
    terms = row_terms(LOG_LIKELIHOODS[family], families.LINKS[link].mean)
    textbook = ((families.y - terms.mean) ** 2 / terms.variance).subs(families.power, TWEEDIE_POWER)
    rng = np.random.default_rng(0)
    eta, y = rng.uniform(0.1, 2, 150) * (1 if link == "inverse" else -1), rng.uniform(0, 1, 150)
    found = per_row.row_terms(family_of(family, link), eta[np.newaxis], y, None)
    exact = sympy.lambdify((families.eta, families.y), textbook, "scipy")(eta, y)
    assert_allclose(found.pearson, exact, rtol=1e-10)


@pytest.mark.parametrize("family", ["poisson", "binomial"])
def test_a_quasi_family_scales_its_parents_errors_by_pearsons_dispersion(family):
    X, y = regression(family, "log" if family == "poisson" else "logit", 200, 2)
    parent, quasi = GLM(family).fit(X, y), GLM(f"quasi{family}").fit(X, y)
    means = parent.predict(X)
    variances = means if family == "poisson" else means * (1 - means)
    assert_allclose(quasi.dispersion_, ((y - means) ** 2 / variances).sum() / 197)
    assert_allclose(quasi.coef_se_, parent.coef_se_ * np.sqrt(quasi.dispersion_))
    assert_allclose(quasi.deviance_, parent.deviance_)
    assert np.isnan([quasi.loglik_, quasi.aic_]).all()


@pytest.mark.parametrize("power", [0, 1, 1.01, 1.5, 1.99, 2, 3])
def test_tweedie_agrees_with_scikit_learn_at_every_power(power):
    X, y = regression("poisson" if power < 2 else "gamma", "log", 300, 2)
    model = GLM("tweedie", power=power).fit(X, y)
    settings = {"alpha": 0, "link": "log", "solver": "newton-cholesky", "tol": 1e-12}
    assert_allclose(model.coef_, TweedieRegressor(power=power, **settings).fit(X, y).coef_, 1e-7)
    means = model.predict(X)
    assert_allclose(model.deviance_, 300 * mean_tweedie_deviance(y, means, power=power))
    assert_allclose(model.dispersion_, ((y - means) ** 2 / means**power).sum() / 297)


@pytest.mark.parametrize(
    ("model", "y", "message"),
    [
        (GLM("tweedie"), D_Y, "needs a power"),
        (GLM("tweedie", power=0.5), D_Y, "needs a power"),
        (GLM("poisson", power=1.5), D_Y, "power is a setting of the tweedie"),
        (GLM("tweedie", power=3), D_Y, r"y is 0 in row 0: .* \(0, inf\)"),
        (GLM("gaussian", "log"), -D_Y, "never above 0"),
        (GLM("binomial", "log", firth=True), D_Y, "firth=True has no estimate"),
        (LogisticRegression(link="log"), D_Y, "use GLM for risk ratios"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_what_cannot_be_fitted(model, y, message):
    with pytest.raises(ValueError, match=message):
        model.fit(D_X, y)


def constrained_log_binomial(A, y):
    def loss(beta):
        eta = np.minimum(A @ beta, -1e-12)
        value = -(A @ beta)[y].sum() - np.log(-np.expm1(eta))[~y].sum()
        return value, (1 / np.expm1(-eta))[~y] @ A[~y] - A[y].sum(axis=0)

    below_one = {"type": "ineq", "fun": lambda beta: -A @ beta, "jac": lambda beta: -A}
    start = np.r_[np.log(y.mean()), np.zeros(A.shape[1] - 1)]
    return minimize(loss, start, jac=True, constraints=below_one, tol=1e-13).x


def test_risk_ratios_are_found_exactly_when_every_risk_is_below_one():
    inside = []
    for seed in range(40):
        rng = np.random.default_rng(seed)
        A = np.c_[np.ones(100), rng.uniform(size=(100, 3))]
        eta = A @ rng.normal(size=4)
        y = rng.random(100) < np.exp(eta - eta.max() - 0.1)
        best = constrained_log_binomial(A, y)
        inside.append((A @ best).max() < -1e-5)
        if inside[-1]:
            assert_allclose(GLM("binomial", "log").fit(A[:, 1:], y).coef_, best[1:], atol=1e-4)
        else:
            with pytest.raises(ConvergenceError, match="probability reaches 1"):
                GLM("binomial", "log").fit(A[:, 1:], y)
    assert 5 < sum(inside) < 35


@pytest.mark.parametrize("seed", range(30))
def test_the_gaussian_log_link_needs_each_groups_mean_to_be_positive(seed):
    rng = np.random.default_rng(seed)
    high = np.repeat([0.0, 1.0], 10)
    y = (rng.normal(size=20) + 3 * high) * 10.0 ** rng.integers(-5, 5)
    X, model = (high if seed % 2 else 1 - high)[:, np.newaxis], GLM("gaussian", "log")
    if y[:10].mean() > 0:
        assert_allclose(model.fit(X, y).predict(X[:1]), y[:10].mean())
    else:
        with pytest.raises((ConvergenceError, SeparationError), match="no finite estimate"):
            model.fit(X, y)
