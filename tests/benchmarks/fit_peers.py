"""Other libraries' regressions, each tuned to reach Ogive's coefficients as quickly as it can."""

import math
import time
import warnings
from functools import partial

import glum
import numpy as np
import statsmodels.api as sm
from sklearn import linear_model

from ..support.regressions import TWEEDIE_POWER

AGREEMENT = 1e-7
TOLERANCES = (1e-5, 1e-7, 1e-9, 1e-12)
STATSMODELS_LINKS = {"cauchit": "cauchy", "inverse": "inversepower"}  # where its names differ
SCIKIT_LEARN_REGRESSORS = {
    ("gaussian", "identity"): linear_model.LinearRegression,
    ("poisson", "log"): linear_model.PoissonRegressor,
    ("gamma", "log"): linear_model.GammaRegressor,
    ("tweedie", "log"): partial(linear_model.TweedieRegressor, power=TWEEDIE_POWER),
    ("gaussian", "log"): partial(linear_model.TweedieRegressor, link="log"),
}
GLUM_FAMILIES = {
    ("gaussian", "identity"): "normal",
    ("binomial", "logit"): "binomial",
    ("binomial", "cloglog"): "binomial",
    ("poisson", "log"): "poisson",
    ("gamma", "log"): "gamma",
    ("gaussian", "log"): "normal",
    ("tweedie", "log"): glum.TweedieDistribution(TWEEDIE_POWER),
}


def quietly(function, *arguments):
    with warnings.catch_warnings():
        warnings.simplefilter("ignore")
        return function(*arguments)


def statsmodels_family(family, link):
    def named(module, name):
        classes = {each.lower(): getattr(module, each) for each in dir(module) if each[0].isupper()}
        return classes[name.replace("_", "")]

    options = {"var_power": TWEEDIE_POWER} if family == "tweedie" else {}
    chosen = named(sm.families.links, STATSMODELS_LINKS.get(link, link))()
    return named(sm.families, family)(chosen, **options)


def solvers(family, link, X, y):
    """Each peer as `fit(tolerance, iterations)`, giving coefficients; likely winners first."""
    found = {}

    def add_scikit_learn(model, names, **settings):
        def fit(solver, tolerance, iterations):
            strength = {"C": 1e15} if solver == "liblinear" else {}
            estimator = model(solver=solver, tol=tolerance, max_iter=iterations)
            return estimator.set_params(**settings | strength).fit(X, y).coef_

        found.update({f"scikit-learn {name}": partial(fit, name) for name in names})

    def with_statsmodels(model, tolerance, iterations, **settings):
        fitted = model(y, with_ones, **settings).fit(tol=tolerance, maxiter=iterations, disp=0)
        if fitted.params.ndim == 1:
            return fitted.params[1:]
        contrasts = np.vstack([np.zeros(X.shape[1]), fitted.params[1:].T])
        return contrasts - contrasts.mean(axis=0)

    def with_glum(tolerance, iterations):
        settings = {"family": GLUM_FAMILIES[family, link], "link": link, "alpha": 0}
        model = glum.GeneralizedLinearRegressor(
            gradient_tol=tolerance, max_iter=iterations, **settings
        )
        return model.fit(X, y).coef_

    with_ones = np.column_stack([np.ones(len(X)), X])
    if link == "logit":
        names = ["newton-cholesky", "lbfgs", "newton-cg", "sag", "saga"]
        names += ["liblinear"] * (family == "binomial")
        add_scikit_learn(linear_model.LogisticRegression, names, C=np.inf)
    elif link == "log" and (model := SCIKIT_LEARN_REGRESSORS.get((family, link))):
        add_scikit_learn(model, ["newton-cholesky", "lbfgs"], alpha=0)
    elif (family, link) == ("gaussian", "identity"):
        add_scikit_learn(linear_model.Ridge, ["cholesky"], alpha=0)
        found["scikit-learn lstsq"] = lambda *_: linear_model.LinearRegression().fit(X, y).coef_
    if (family, link) in GLUM_FAMILIES:
        found["glum"] = with_glum
    newton = {
        ("binomial", "logit"): sm.Logit,
        ("binomial", "probit"): sm.Probit,
        ("poisson", "log"): sm.Poisson,
        ("multinomial", "logit"): sm.MNLogit,
    }
    if (family, link) in newton:
        found["statsmodels"] = partial(with_statsmodels, newton[family, link])
    else:
        chosen = quietly(statsmodels_family, family, link)  # it warns of the gamma's default link
        found["statsmodels"] = partial(with_statsmodels, sm.GLM, family=chosen)
    return found


def that_agree(candidates, coef, spreads):
    """Calls for the peers that reach `coef`, each at the loosest tolerance that does.

    A peer gets more iterations, or a tighter tolerance once they stop helping, until it agrees or
    has fallen behind the fastest so far.
    """
    calls, fastest = {}, math.inf
    for name, fit in candidates.items():
        iterations = 100 if not calls else 1 if "sag" in name else 10
        tolerances, last_error = list(TOLERANCES), None
        while tolerances:
            call, began = partial(quietly, fit, tolerances[0], iterations), time.perf_counter()
            error = abs((np.reshape(call(), coef.shape) - coef) * spreads).max()
            seconds = time.perf_counter() - began
            if error <= AGREEMENT * abs(coef * spreads).max():
                calls[name], fastest = call, min(fastest, seconds)
            if name in calls or seconds > fastest:
                break
            if error == last_error or not calls or iterations > 5000:
                del tolerances[0]
            else:
                iterations *= 4
            last_error = error
    return calls
