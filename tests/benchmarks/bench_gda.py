"""Gaussian discriminant analysis.

`GDA` from Python, validation included, beside scikit-learn's linear and quadratic discriminant
analysis with each of their solvers. The columns are correlated and of unequal scale.
"""

from collections.abc import Iterator
from functools import partial

import numpy as np
from ogive.kernels.fit import GDA
from sklearn.discriminant_analysis import LinearDiscriminantAnalysis, QuadraticDiscriminantAnalysis

from ..support.gaussian_classes import gaussian_classes
from . import OURS, Case, Contestants

# Rows, columns, classes and layout.
SHAPES = (
    (1000, 5, 2, "float64"),
    (100_000, 20, 2, "float64"),
    (100_000, 20, 2, "float32"),
    (100_000, 20, 2, "Fortran"),
    (100_000, 20, 10, "float64"),
    (20_000, 200, 3, "float64"),
    (1_000_000, 2, 3, "float64"),
    (30_000, 10, 300, "float64"),
    (5_000, 1_000, 2, "float64"),
)


def _contestants(method: str, shared: bool, shape: tuple, asked: int | None = None) -> Contestants:
    *sizes, layout = shape
    X, y = gaussian_classes(*sizes)
    X = np.asfortranarray(X) if layout == "Fortran" else X.astype(layout)
    if shared:
        peers = {s: LinearDiscriminantAnalysis(solver=s) for s in ("svd", "lsqr", "eigen")}
    else:
        peers = {s: QuadraticDiscriminantAnalysis(solver=s, tol=0) for s in ("svd", "eigen")}
    models = {OURS: GDA(shared)} | {f"scikit-learn {name}": each for name, each in peers.items()}
    if method == "fit":
        return {name: partial(model.fit, X, y) for name, model in models.items()}
    return {name: partial(each.fit(X, y).predict_proba, X[:asked]) for name, each in models.items()}


def cases() -> Iterator[Case]:
    for shared, kind in (True, "shared"), (False, "separate"):
        for method in "fit", "predict_proba":
            for shape in SHAPES:
                labels = dict(zip(("rows", "columns", "classes", "X"), shape, strict=True))
                target = 2 if shape[0] == 100_000 else None
                prepare = partial(_contestants, method, shared, shape)
                yield Case(f"{method}, {kind}", prepare, labels, target, seconds=0.5)
        prepare = partial(_contestants, "predict_proba", shared, SHAPES[0], 1)
        yield Case(f"predict_proba, {kind}", prepare, {"rows": 1, "columns": 5, "classes": 2})
        prepare = partial(_contestants, "predict_proba", shared, (3000, 20, 30, "float64"), 1)
        yield Case(f"predict_proba, {kind}", prepare, {"rows": 1, "columns": 20, "classes": 30})
