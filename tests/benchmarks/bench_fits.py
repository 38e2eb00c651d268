"""Regression fits and predictions

Each fit is timed from Python, with its input checks and, for Ogive, its deviance. Columns
are correlated 0.7 with their neighbours, on scales from 0.1 to 10. The peers are every solver of
scikit-learn, glum and statsmodels that has the model. Each gets the loosest tolerance at which it
reaches Ogive's coefficients to 1e-7, and one that is still short of them when the fastest has
finished is left out. The Dask row uses a local cluster of two workers that hold the data, beside
dask-glm, whose solvers dask-ml wraps.
"""

from functools import partial

import numpy as np
import pandas as pd
import statsmodels.api as sm
from ogive.kernels import glm_loglik
from ogive.kernels.fit import LogisticRegression
from scipy.special import expit
from sklearn import linear_model
from sklearn.multiclass import OneVsOneClassifier, OneVsRestClassifier

from ..support.regressions import PAIRS, classification, glm_of, regression
from . import OURS, Case, fit_peers
from .bench_inference import formula_data, formula_models

LOGISTIC_TARGETS = {
    (1_000, 5): 2,
    (100_000, 20): 5,
    (1_000_000, 20): 10,
    (200_000, 100): 4,
    (20_000, 500): 2,
}


def named_frame(X):
    return pd.DataFrame(X).add_prefix("x")


def fits(family, link, rows, columns, classes=2, layout=np.asarray):
    if family == "multinomial":
        X, y = classification(classes, rows, columns)
    else:
        X, y = regression(family, link, rows, columns)
    model = LogisticRegression() if link == "logit" else glm_of(family, link)
    spreads, X = X.std(axis=0), layout(X)
    candidates = fit_peers.solvers(family, link, X, y)
    if classes > 10:
        del candidates["statsmodels"]  # minutes
    peers = fit_peers.that_agree(candidates, model.fit(X, y).coef_, spreads)
    return {OURS: partial(model.fit, X, y), **peers}


def penalised_fits(rows, columns, classes=2, weighted=False, multiclass="multinomial"):
    X, y = classification(classes, rows, columns)
    weights = np.random.default_rng(0).uniform(0.5, 2, rows) if weighted else None
    ours = partial(LogisticRegression(C=1, multiclass=multiclass).fit, X, y, weights)

    def theirs(solver, tolerance, iterations):
        model = linear_model.LogisticRegression(solver=solver, tol=tolerance, max_iter=iterations)
        if multiclass == "multinomial":
            return model.fit(X, y, weights).coef_
        scheme = {"ovr": OneVsRestClassifier, "ovo": OneVsOneClassifier}[multiclass]
        return np.array([each.coef_ for each in scheme(model).fit(X, y).estimators_])

    names = "newton-cholesky", "newton-cg", "lbfgs"
    candidates = {f"scikit-learn {name}": partial(theirs, name) for name in names}
    return {OURS: ours, **fit_peers.that_agree(candidates, ours().coef_, X.std(axis=0))}


def predictions(classes, rows, method="predict_proba", columns=20, layout=np.asarray):
    X, y = classification(classes, max(rows, 3000), columns)
    models = {
        OURS: LogisticRegression(C=1),
        "scikit-learn": linear_model.LogisticRegression(solver="newton-cholesky"),
    }
    known, asked = layout(X[:3000]), layout(X[:rows])
    return {
        name: partial(getattr(model.fit(known, y[:3000]), method), asked)
        for name, model in models.items()
    }


def means(family, link, rows):
    X, y = regression(family, link, max(rows, 3000), 20)
    known, with_ones = (X[:3000], y[:3000]), np.column_stack([np.ones(len(X)), X])
    chosen = fit_peers.quietly(fit_peers.statsmodels_family, family, link)
    fitted = fit_peers.quietly(sm.GLM, y[:3000], with_ones[:3000], chosen).fit()
    calls = {
        OURS: partial(glm_of(family, link).fit(*known).predict, X[:rows]),
        "statsmodels": partial(fitted.predict, with_ones[:rows]),
    }
    if model := fit_peers.SCIKIT_LEARN_REGRESSORS.get((family, link)):
        calls["scikit-learn"] = partial(fit_peers.quietly(model().fit, *known).predict, X[:rows])
    return calls


def formula_predictions(rows):
    data = formula_data(max(rows, 1000))
    fitted = {name: fit() for name, fit in formula_models(data[:1000]).items()}
    return {name: partial(model.predict, data[:rows]) for name, model in fitted.items()}


def likelihoods(order):
    X, y = regression("binomial", "logit", 100_000, 20)
    beta = np.full(20, 0.01)

    def with_numpy():
        eta = X @ beta
        chance = expit(eta)
        parts = [y @ eta - np.logaddexp(0, eta).sum(), (y - chance) @ X]
        return parts + [-(X.T * (chance * (1 - chance))) @ X for _ in range(order - 1)]

    ours = partial(glm_loglik, X, y, beta, family="binomial", order=order)
    return {OURS: ours, "numpy": with_numpy, "X @ beta": lambda: X @ beta}


def cluster_fits(X, y):
    import dask_glm.estimators

    def with_dask_glm(solver, tolerance, iterations):
        settings = {"solver": solver, "tol": tolerance, "max_iter": iterations, "lamduh": 0}
        return dask_glm.estimators.LogisticRegression(**settings).fit(X, y).coef_

    candidates = {f"dask-glm {name}": partial(with_dask_glm, name) for name in ("newton", "lbfgs")}
    model = LogisticRegression().fit(X, y)
    peers = fit_peers.that_agree(candidates, model.coef_, X.std(axis=0).compute())
    return {OURS: partial(model.fit, X, y), **peers}


def on_a_cluster(rows, columns):
    import dask.array as da

    from ..support.clusters import shared_client

    X, y = regression("binomial", "logit", rows, columns)
    client, cuts = shared_client(), 8
    X, y = (
        da.concatenate(
            [
                da.from_delayed(client.scatter(part), part.shape, part.dtype)
                for part in np.array_split(whole, cuts)
            ]
        ).persist()
        for whole in (X, y)
    )
    return cluster_fits(X, y)


def cases():
    def case(name, prepare, rows, columns=20, target=1, **options):
        return Case(name, prepare, {"rows": rows, "columns": columns}, target, **options)

    def fit_case(name, family, link, rows, columns, target, **options):
        prepare = partial(fits, family, link, rows, columns, **options)
        return case(name, prepare, rows, columns, target, warm_up=False, seconds=1.5)

    for (rows, columns), target in LOGISTIC_TARGETS.items():
        yield fit_case("logistic regression", "binomial", "logit", rows, columns, target)
    for rows, columns in (50, 2), (7_000, 33), (2_000_000, 1), (10_000, 1_200):
        yield fit_case("logistic regression", "binomial", "logit", rows, columns, 1)
    for name, rows, columns, options in (
        ("logistic regression, C=1, weights", 30_000, 50, {"weighted": True}),
        ("logistic regression, C=1", 300, 2_000, {}),
        ("logistic regression, C=1", 1_500, 1_000, {}),
        ("multinomial, C=1, 10 classes", 2_000, 64, {"classes": 10}),
        ("multinomial, C=1, 100 classes", 5_000, 10, {"classes": 100}),
        ("one-vs-rest, C=1, 10 classes", 20_000, 20, {"classes": 10, "multiclass": "ovr"}),
        ("one-vs-one, C=1, 10 classes", 20_000, 20, {"classes": 10, "multiclass": "ovo"}),
    ):
        prepare = partial(penalised_fits, rows, columns, **options)
        yield case(name, prepare, rows, columns, warm_up=False, seconds=1.5)
    name = "logistic regression, data frame"
    yield fit_case(name, "binomial", "logit", 100_000, 20, 5, layout=pd.DataFrame)
    for family, link in PAIRS:
        if link != "logit":
            yield fit_case(f"{family}, {link} link", family, link, 1_000, 5, 1)
            yield fit_case(f"{family}, {link} link", family, link, 100_000, 20, 2)
    for classes, rows, columns in (
        (3, 1_000, 5),
        (3, 100_000, 20),
        (30, 1_000, 5),
        (30, 20_000, 20),
    ):
        name, target = f"multinomial, {classes} classes", 1 if rows == 1000 else 2
        yield fit_case(name, "multinomial", "logit", rows, columns, target, classes=classes)
    for rows in (1, 100_000, 1_000_000):
        target = 2 if rows == 100_000 else 1
        for classes in (2, 3, 30):
            name = f"predict_proba, {classes} classes"
            yield case(name, partial(predictions, classes, rows), rows, target=target)
    for rows in (1, 1_000_000):
        for family, link in PAIRS:
            yield case(f"predict, {family}, {link} link", partial(means, family, link, rows), rows)
        for classes in (2, 30):
            prepare = partial(predictions, classes, rows, "predict")
            yield case(f"predict, {classes} classes", prepare, rows)
        prepare = partial(predictions, 2, rows, layout=named_frame)
        yield case("predict_proba, data frame", prepare, rows)
        yield case("predict from a formula", partial(formula_predictions, rows), rows, 11)
    for rows, columns in (1_000_000, 1), (10_000, 1000):
        prepare = partial(predictions, 2, rows, columns=columns)
        yield case("predict_proba, 2 classes", prepare, rows, columns)
    for order in (1, 2):
        name = f"glm_loglik, order {order}"
        yield case(name, partial(likelihoods, order), 100_000, yardsticks=("X @ beta",))
    prepare = partial(on_a_cluster, 2_000_000, 20)
    yield case("logistic regression, Dask", prepare, 2_000_000, target=2, warm_up=False)
