"""Fits from formulas, robust errors and profile intervals

Each row times a whole logistic regression, from the data to the result that it names, and checks
that every peer gives Ogive's numbers to 1e-5. The formula has three numeric columns, a product and
a text column of eight levels; Ogive parses a formula once and reuses that. Robust errors are for
ten columns, with twenty rows to a cluster. Profile intervals are for an intercept and two columns.
Neither peer offers them, so each gets Newton's method on the signed root of the likelihood ratio,
with a warm refit at every step. The peers offer no HC3 for a logistic regression.
"""

from functools import partial

import glum
import numpy as np
import pandas as pd
import statsmodels.api as sm
import statsmodels.formula.api as smf
from ogive.kernels.fit import GLM
from scipy import special

from ..support.regressions import regression
from . import OURS, Case

FORMULA = "y ~ a + b + c + I(a * b) + g"
TARGET = 5
glum_logit = partial(glum.GeneralizedLinearRegressor, family="binomial", alpha=0, gradient_tol=1e-7)


def formula_data(rows):
    X, y = regression("binomial", "logit", rows, 3)
    groups = np.random.default_rng(0).choice(list("pqrstuvw"), rows)
    return pd.DataFrame(X, columns=list("abc")).assign(y=y, g=groups)


def formula_models(data):
    return {
        OURS: partial(GLM.from_formula, FORMULA, data, family="binomial"),
        "statsmodels": lambda: smf.logit(FORMULA, data).fit(disp=0),
        "glum": lambda: glum_logit(formula=FORMULA, drop_first=True).fit(data),
    }


def agreeing(calls, result=lambda found: found):
    """Calls each once, which also warms it up."""
    ours, *others = (result(call()) for call in calls.values())
    for found in others:
        np.testing.assert_allclose(found, ours, rtol=1e-5, atol=1e-7)
    return calls


def formula_fits(rows):
    data = formula_data(rows)
    return agreeing(formula_models(data), lambda model: model.predict(data[:100]))


def robust_errors(rows, clustered):
    X, y = regression("binomial", "logit", rows, 10)
    A, clusters = sm.add_constant(X), np.arange(rows) % (rows // 20) if clustered else None
    # statsmodels applies Stata's correction to clusters, and none to single rows; glum, always.
    ours = GLM("binomial", cov_type="HC1")
    kind = {"cov_type": "cluster", "cov_kwds": {"groups": clusters}} if clustered else {}
    correction = 1 if clustered else np.sqrt(rows / (rows - 11))

    def with_statsmodels():
        return sm.Logit(y, A).fit(disp=0, **kind or {"cov_type": "HC0"}).bse[1:] * correction

    return agreeing(
        {
            OURS: lambda: ours.fit(X, y, cluster=clusters).coef_se_,
            "statsmodels": with_statsmodels,
            "glum": lambda: glum_logit().fit(X, y).std_errors(X, y, clusters=clusters)[1:],
        }
    )


def profiled(fit, A, y):
    """`fit(A, offset, start)` gives the coefficients of a logistic regression."""

    def loglik(eta):
        return y @ eta - np.logaddexp(0, eta).sum()

    best, reach = fit(A, None, None), special.ndtri(0.975)
    eta = A @ best
    covariance = np.linalg.inv((A.T * special.expit(eta) * special.expit(-eta)) @ A)
    top, ends = loglik(eta), []
    for column, tangent in enumerate(covariance / covariance.diagonal()[:, np.newaxis]):
        rest, error = np.delete(A, column, axis=1), np.sqrt(covariance[column, column])
        for sign in (-1, 1):
            move, step = sign * reach * error, np.inf
            while abs(step) > 1e-3 * error:
                offset = (best[column] + move) * A[:, column]
                eta = offset + rest @ fit(rest, offset, np.delete(best + move * tangent, column))
                root, slope = (
                    np.sqrt(2 * (top - loglik(eta))),
                    (y - special.expit(eta)) @ A[:, column],
                )
                step = (root - reach) * root / slope
                move += step
            ends.append(best[column] + move)
    return np.reshape(ends, (-1, 2))


def profile_intervals(rows):
    X, y = regression("binomial", "logit", rows, 2)
    A = sm.add_constant(X)

    def with_statsmodels(A, offset, start):
        return sm.Logit(y, A, offset=offset, check_rank=False).fit(start, disp=0).params

    def with_glum(A, offset, start):
        return glum_logit(fit_intercept=False, start_params=start).fit(A, y, offset=offset).coef_

    return agreeing(
        {
            OURS: lambda: GLM("binomial").fit(X, y).conf_int(method="profile"),
            "statsmodels": partial(profiled, with_statsmodels, A, y),
            "glum": partial(profiled, with_glum, A, y),
        }
    )


def cases():
    for name, prepare in (
        ("fit from a formula", formula_fits),
        ("robust errors", partial(robust_errors, clustered=False)),
        ("cluster-robust errors", partial(robust_errors, clustered=True)),
        ("profile intervals", profile_intervals),
    ):
        for rows in (1_000, 1_000_000):
            yield Case(
                name, partial(prepare, rows), {"rows": rows}, TARGET, warm_up=False, seconds=4
            )
