"""Where the solver starts: the model with no columns, or better, a fit to a few of the rows."""

from dataclasses import replace
from typing import TypeVar

import numpy as np

from ...arrays import Floats
from ...likelihood.blocks import BLOCK
from ...likelihood.families import find_family
from ...likelihood.protocol import Information, ResponseSummary, RowLikelihood
from ..data.rows import Chunk, InMemory
from ..design.basis import Basis
from ..errors import ConvergenceError
from ..solvers.newton import Iterate, maximise
from .linear_model import LinearModel

Model = TypeVar("Model", bound=LinearModel)
_RUN = 32  # adjacent rows, so that a sample reads whole cache lines in either order
_FEWEST_RUNS = 256  # runs grow to whole blocks, which are read faster, while so many remain


def fit_null(model: LinearModel, summary: ResponseSummary) -> tuple[Floats, float]:
    """The levels and the log-likelihood of the model with only the intercept and the offset."""
    (levels, loglik), nothing = model.likelihood.null_model(summary), np.zeros(0)
    if model.basis.intercept and summary.offsets is None and loglik is not None:
        return levels, float(loglik)
    bare = Basis(nothing, nothing, np.zeros(1, np.intp), model.basis.precision)
    source = model.source.mapped(without_columns)
    null = LinearModel(source, model.likelihood, bare, model.magnitude, model.shift)
    if not model.basis.intercept:
        return levels, null.at(np.zeros_like(levels), Information.NONE).value
    if summary.offsets is None:
        return levels, null.at(levels, Information.NONE).value
    for offset in (np.mean(summary.offsets), *summary.offsets):
        start = null.at(levels - offset, Information.EXPECTED)
        if start.finite:
            try:
                point, step, _ = maximise(null, start)
            except ConvergenceError:
                break
            return point.theta + step, point.value
    return levels, np.nan


def without_columns(chunk: Chunk) -> Chunk:
    return replace(chunk, X=chunk.X[:, :0])


def first_point(
    model: LinearModel, summary: ResponseSummary, levels: Floats, null_loglik: float
) -> Iterate:
    """The first evaluation on all the rows. It is not finite if no start is."""
    if wanted := pilot_rows(summary.rows, model.shape[0] * model.shape[1]):
        theta = model.source.on_one_chunk(_pilot, model.without_rows(), summary, levels, wanted)
        if theta is not None:
            point = model.at(theta, Information.EXPECTED)
            if point.finite and not point.details.loglik < null_loglik:
                return point
    return model.at(_guess(model, summary, levels), Information.EXPECTED)


def pilot_rows(rows: int, coefficients: int) -> int:
    """How many rows a rough fit needs; 0 if that would save too little."""
    wanted = max(rows // 64, 30 * coefficients, 1000)
    return wanted if rows >= 4 * wanted else 0


def _pilot(
    chunk: Chunk, model: LinearModel, summary: ResponseSummary, levels: Floats, wanted: int
) -> Floats | None:
    """A rough fit to `wanted` rows and one step on many more, or None if they give no fit."""
    with np.errstate(all="ignore"):
        few = on_sample(chunk, model, summary, wanted)
        point = few.at(_guess(few, summary, levels), Information.EXPECTED)
        if not point.finite:
            return None
        # A fraction of one row's worth of penalty keeps a separated or aliased sample finite.
        ridge = 0.1 * point.details.information[0, 0] / min(len(chunk), wanted)
        few = replace(few, ridge=ridge)
        try:
            start = few.penalised(point.theta, point.details, expected=True)
            point, step, _ = maximise(few, start, rough=True)
        except ConvergenceError:
            return None
        theta, more = point.theta + step, len(chunk) // 6
        if more < 3 * wanted:
            return theta
        many = replace(on_sample(chunk, model, summary, more), ridge=ridge)
        point = many.at(theta, Information.EXPECTED)
        if not point.finite:
            return None
        step = point.factor.solve(point.gradient)
        # A long step is not to be trusted without a line search.
        return theta + step if abs(step).max() < abs(theta).max() else theta


def on_sample(chunk: Chunk, model: Model, summary: ResponseSummary, wanted: int) -> Model:
    """The model on about `wanted` rows, spread through the chunk."""
    if len(chunk) > 2 * wanted:
        run = wanted // _FEWEST_RUNS // BLOCK * BLOCK or _RUN
        starts = np.linspace(0, len(chunk) - run, wanted // run).astype(np.intp)
        chunk = chunk.take((starts[:, np.newaxis] + np.arange(run)).ravel())
    share = len(chunk) / summary.rows
    magnitude, l2 = model.magnitude * share, model.l2 * share
    return replace(model, source=InMemory(chunk), magnitude=magnitude, l2=l2, firth=False)


def _guess(model: LinearModel, summary: ResponseSummary, levels: Floats) -> Floats:
    """The null model or, where an offset or no intercept may make that poor, least squares."""
    null = model.constant(levels)
    if (model.basis.intercept and not summary.offsets) or not model.likelihood.working_response:
        return null
    source = model.source.mapped(_working_response, model.likelihood, levels)
    linear = replace(model, source=source, likelihood=find_family("gaussian"), firth=False)
    point = linear.at(np.zeros_like(null), Information.EXPECTED)
    if not point.finite:
        return null
    guesses = null, point.factor.solve(point.gradient)
    values = [model.at(guess, Information.NONE).value for guess in guesses]
    return guesses[np.nan_to_num(values, nan=-np.inf).argmax()]


def _working_response(chunk: Chunk, likelihood: RowLikelihood, levels: Floats) -> Chunk:
    assert likelihood.working_response is not None
    eta, weights = likelihood.working_response(chunk.y, levels)
    y = eta if chunk.offset is None else eta - chunk.offset
    weights = weights if chunk.weights is None else weights * chunk.weights
    return replace(chunk, y=y, weights=weights, offset=None)
