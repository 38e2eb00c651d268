"""Time and memory at ten times the size.

Each job runs at a usual size and at ten times it. The row gives the factor by which its best time
and its peak memory grew, beside the factor by which the work must grow. Memory is what Python,
NumPy and Numba allocate during the call, as `tracemalloc` sees it, so the input does not count.
Time can grow by more than the work where the larger input no longer fits the processor's caches.
"""

import math
import re
import tracemalloc
import warnings
from collections.abc import Callable
from functools import partial
from typing import Annotated, NamedTuple

import numpy as np
import pandas as pd
import typer
from ogive import derive, kernels
from ogive.kernels.fit import GDA, GLM, LogisticRegression, fit_curve

from docs.publish.timings import duration

from ..support import figures
from ..support.curve_problems import ordinary_problem
from ..support.gaussian_classes import gaussian_classes
from ..support.likelihood_problems import problem
from ..support.regressions import classification, regression
from .timing import OURS, Case, measure

FACTOR = 10
Call = Callable[[], object]


class Job(NamedTuple):
    name: str
    grows: str
    size: int
    prepare: Callable[[int], Call]
    #: The power of the size to which the work is proportional.
    power: int = 1


def _on_scores(function: Callable, change: Callable = np.asarray) -> Callable[[int], Call]:
    def prepare(size: int) -> Call:
        return partial(function, change(np.resize(np.linspace(-9, 9, 1009), size)))

    return prepare


def _formula(size: int) -> Call:
    return _on_scores(derive.kernel("x*tanh(log(1+exp(x)))"))(size)


def _loglik(rows: int) -> Call:
    X, y = regression("binomial", "logit", rows, 20)
    return partial(kernels.glm_loglik, X, y, np.zeros(20), family="binomial", order=2)


def _logistic(rows: int, columns: int = 20) -> Call:
    return partial(LogisticRegression().fit, *regression("binomial", "logit", rows, columns))


def _poisson(rows: int) -> Call:
    return partial(GLM("poisson").fit, *regression("poisson", "log", rows, 20))


def _negative_binomial(rows: int) -> Call:
    case = problem("negative_binomial", 0, rows, 20, 0)
    return case._replace(y=case.y.astype(float)).fit


def _multinomial(classes: int) -> Call:
    return partial(LogisticRegression().fit, *classification(classes, 100_000, 10))


def _from_formula(rows: int) -> Call:
    X, y = regression("binomial", "logit", rows, 2)
    data = pd.DataFrame({"a": X[:, 0], "b": X[:, 1], "group": np.arange(rows) % 5, "y": y})
    return partial(GLM.from_formula, "y ~ a * b + C(group)", data, family="binomial")


def _prediction(rows: int) -> Call:
    X, y = regression("binomial", "logit", rows, 20)
    return partial(LogisticRegression().fit(X[:10_000], y[:10_000]).predict_proba, X)


def _gda(rows: int, classes: int = 3) -> Call:
    X, y = gaussian_classes(rows, 20, classes)
    return lambda: GDA(shared_covariance=False).fit(X, y).predict_proba(X)


def _curve(points: int) -> Call:
    model, x, y, _ = ordinary_problem("logistic4", points, 0)
    return lambda: fit_curve(x, y, model).stderr


def _in_place(x: np.ndarray) -> None:
    kernels.tanh(x, out=x)


JOBS = (
    Job("sigmoid", "elements", 10**7, _on_scores(kernels.sigmoid)),
    Job("tanh in place", "elements", 10**7, _on_scores(_in_place)),
    Job("gelu on a strided view", "elements", 10**7, _on_scores(kernels.gelu, lambda x: x[::2])),
    Job("sigmoid on a Series", "elements", 10**7, _on_scores(kernels.sigmoid, pd.Series)),
    Job("sigmoid on a list", "elements", 10**5, _on_scores(kernels.sigmoid, np.ndarray.tolist)),
    Job("a compiled formula", "elements", 10**7, _formula),
    Job(
        "softmax by rows",
        "elements",
        10**7,
        _on_scores(kernels.softmax, lambda x: x.reshape(-1, 10)),
    ),
    Job(
        "softmax by columns",
        "elements",
        10**7,
        _on_scores(partial(kernels.softmax, axis=0), lambda x: x.reshape(-1, 10)),
    ),
    Job("logsumexp", "elements", 10**7, _on_scores(kernels.logsumexp)),
    Job("glm_loglik with its Hessian", "rows", 300_000, _loglik),
    Job("logistic regression", "rows", 300_000, _logistic),
    Job("logistic regression", "columns", 30, partial(_logistic, 50_000), power=2),
    Job("multinomial regression", "classes", 3, _multinomial, power=2),
    Job("Poisson regression", "rows", 300_000, _poisson),
    Job("negative binomial regression", "rows", 300_000, _negative_binomial),
    Job("a fit from a formula", "rows", 100_000, _from_formula),
    Job("predict_proba", "rows", 300_000, _prediction),
    Job("GDA, fit and predict", "rows", 300_000, _gda),
    Job("GDA, fit and predict", "classes", 3, partial(_gda, 100_000)),
    Job("fit_curve", "points", 100_000, _curve),
)


def cost(call: Call) -> tuple[float, int]:
    """The best time in seconds, and the peak of allocated bytes."""
    seconds = measure(Case("", lambda: {OURS: call}, seconds=2), rounds=5)[OURS]
    tracemalloc.start()
    try:
        call()
        return seconds, tracemalloc.get_traced_memory()[1]
    finally:
        tracemalloc.stop()


def as_row(job: Job) -> dict:
    seconds, peaks = zip(*(cost(job.prepare(job.size * k)) for k in (1, FACTOR)), strict=True)
    return {
        "case": job.name,
        "labels": {"grows": job.grows, "from": job.size},
        "work": FACTOR**job.power,
        "seconds": [float(f"{each:.4g}") for each in seconds],
        "bytes": list(peaks),
    }


def line(row: dict) -> str:
    (before, after), (less, more) = row["seconds"], row["bytes"]
    memory = more / less if less else math.inf if more else 1
    return (
        f"{row['case']:<28} {row['labels']['grows']:<9} work {row['work']:>3}x  "
        f"time {after / before:5.1f}x to {duration(after):>8}  "
        f"memory {memory:5.1f}x to {more / 1e6:.3g} MB"
    )


def main(
    only: Annotated[str, typer.Option("-k", help="Keep the jobs that match this pattern.")] = "",
    save: Annotated[bool, typer.Option(help="Write the figures to docs/figures.")] = False,
) -> None:
    """Run each job at a usual size and at ten times it."""
    if save and only:
        raise typer.BadParameter("--save publishes every job, so it cannot go with -k")
    rows = []
    with warnings.catch_warnings(action="error"):
        for job in (job for job in JOBS if re.search(only, job.name)):
            rows.append(as_row(job))
            print(line(rows[-1]), flush=True)
    if save:
        command = f"python -m {__spec__.name}"
        figures.save(figures.FIGURES / "growth.json", __doc__, "growth", command, rows)


if __name__ == "__main__":
    typer.run(main)
