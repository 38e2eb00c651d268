"""Deviance and log-likelihood keep their digits where a fit is close to a perfect one."""

import mpmath
import numpy as np
import pytest
import sympy
from ogive.derive.catalogue.families import FAMILIES, LINKS, PAIRS, eta, mu, phi, y
from ogive.kernels.fit import GLM
from support.regressions import glm_of, settings


def exact(family, link, predictors, responses, weights):
    """The deviance and R's log-likelihood, from the family's density in mpmath."""
    mean = sympy.lambdify(eta, LINKS[link].mean, "mpmath")
    entry = FAMILIES[family]
    density = sympy.lambdify((y, mu, phi), entry.density.doit(), "mpmath")
    with mpmath.workdps(80):
        rows = [
            (mpmath.mpf(response), mean(mpmath.mpf(predictor)), mpmath.mpf(weight))
            for response, predictor, weight in zip(responses, predictors, weights, strict=True)
        ]
        deviance = 2 * sum(w * mpmath.log(density(r, r, 1) / density(r, m, 1)) for r, m, w in rows)
        if entry.weights == "precisions":
            terms = (mpmath.log(density(r, m, deviance / len(rows) / w)) for r, m, w in rows)
        else:
            terms = (w * mpmath.log(density(r, m, deviance / sum(weights))) for r, m, w in rows)
        loglik = sum(terms)
        if entry.weights == "trials":
            loglik += sum(mpmath.log(mpmath.binomial(w, w * r)) for r, _, w in rows)
        return float(deviance), float(loglik)


def assert_accurate(family, link, responses, weights, offset, rel):
    x = np.linspace(-1, 1, len(responses))
    model = glm_of(family, link).fit(x[:, np.newaxis], responses, weights, offset)
    null = GLM.from_formula(
        "y ~ 1", {"y": responses}, **settings(family, link), sample_weight=weights, offset=offset
    )
    for fitted, slope, reported in (
        (model, model.coef_[0], model.deviance_),
        (null, 0.0, model.null_deviance_),
    ):
        predictors = fitted.intercept_ + slope * x + offset
        deviance, loglik = exact(family, link, predictors, responses, weights)
        assert reported == pytest.approx(deviance, rel=rel, abs=0)
        assert fitted.loglik_ == pytest.approx(loglik, rel=rel, abs=0)


@pytest.mark.parametrize(("family", "link"), [p for p in PAIRS if FAMILIES[p[0]].density])
@pytest.mark.parametrize("noise", [0.1, 1e-3, 1e-6])
@pytest.mark.parametrize("level", [1 / np.e, 0.9])
def test_every_family_with_little_noise(family, link, noise, level):
    rng = np.random.default_rng(0)
    responses = level * (1 + noise * rng.uniform(-1, 1, 12))
    weights = rng.uniform(1, 2, 12) / (1 if FAMILIES[family].dispersed else noise**2)
    assert_accurate(family, link, responses, weights, np.zeros(12), rel=1e-10 + 1e-15 / noise)


@pytest.mark.parametrize("size", [3, 30, 1e5, 1e10, 1e14])
def test_large_counts(size):
    rng = np.random.default_rng(1)
    exposures = rng.uniform(1, 2, 15)
    counts = rng.poisson(size * exposures).astype(float)
    rel = 1e-11 + 1e-14 * size**0.5  # the rounding of a predictor moves its row's deviance so far
    assert_accurate("poisson", "log", counts, np.ones(15), np.log(exposures), rel)


def test_rows_that_fit_badly_among_large_counts():
    counts = np.r_[0.0, 1, 50, np.random.default_rng(2).poisson(1e10, 9)]
    assert_accurate("poisson", "log", counts, np.ones(12), np.r_[[-22.0] * 3, [0.0] * 9], 1e-9)


@pytest.mark.parametrize("link", ["log", "inverse"])
@pytest.mark.parametrize("seed", range(20))
def test_a_tiny_dispersion(link, seed):
    rng = np.random.default_rng(seed)
    X = rng.uniform(0, 1, (30, 1))
    predictors = 1 + X[:, 0] * rng.uniform()
    means = np.exp(predictors) if link == "log" else 1 / predictors
    responses = means * (1 + 1e-9 * rng.normal(size=30))
    model = GLM("gamma", link).fit(X, responses)
    pearson = np.sum((responses / model.predict(X) - 1) ** 2)
    assert model.dispersion_ == pytest.approx(pearson / 28, rel=1e-5, abs=0)
