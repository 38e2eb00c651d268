"""Fit a linear model to some rows: rescale the columns, maximise, and check convergence."""

import math
from collections.abc import Sequence
from dataclasses import replace
from typing import Any, NamedTuple

import numpy as np

from ...arrays import Floats
from ...likelihood.protocol import Information, ResponseSummary, RowLikelihood
from ..data.features import require_finite_features, require_modest_size
from ..data.rows import Chunk, Source
from ..design.aliasing import MOST_INFLATION, independent_basis
from ..design.basis import Basis, sample_basis
from ..design.row_space import is_wide, row_space_basis
from ..errors import ConvergenceError, SeparationError, listed
from ..solvers.newton import Iterate, Maximum, maximise
from .bounded import peaks_at_ceiling
from .linear_model import LinearModel
from .separation import Separation, find_separation, plainly_finite
from .starts import first_point, fit_null

_MOST_CLASSES = 500
_AT_THE_CEILING = (
    "the likelihood is highest where some fitted probability reaches 1, so the usual errors do not "
    "hold. For risk ratios, fit family='poisson' with cov_type='HC0'"
)


class Problem(NamedTuple):
    """What to fit, and the words for its parts in an error message."""

    likelihood: RowLikelihood
    intercept: bool
    l2: float
    firth: bool
    names: Sequence[str]
    penalty_advice: str
    subject: str
    classes: Sequence[Any] = ()


class Estimate(NamedTuple):
    """A maximum, without the rows.

    Attributes
    ----------
    theta, step
        In the model's coordinates: the last point that was evaluated, and what remains from it.
    beta
        The maximum, as coefficients of the basis's z, with a row for each predictor.
    whitener
        The inverse information at `theta` is whitenerᵀ·whitener.
    row_space
        The basis that confined the fit to the span of its rows, if one did.
    """

    model: LinearModel
    theta: Floats
    step: Floats
    beta: Floats
    whitener: Floats
    row_space: Basis | None
    loglik: float
    null_levels: Floats
    null_loglik: float
    pearson: float
    summary: ResponseSummary
    steps: int

    @property
    def basis(self) -> Basis:
        return self.model.basis


def estimate(source: Source, problem: Problem) -> Estimate:
    """The maximum likelihood estimate, or an error that says why there is none."""
    likelihood = problem.likelihood
    _require_modest_size(problem)
    # Overflow in a trial step is expected, and handled where it shows.
    with np.errstate(all="ignore"):
        summary = source.total(summarise, likelihood, merge=ResponseSummary.plus)
        likelihood.require_estimable(summary)
        least_spread = math.sqrt(problem.l2 / summary.weight)
        basis = source.on_one_chunk(sample_basis, problem.intercept, least_spread)
        if problem.l2 and not problem.firth and is_wide(summary.rows, len(basis.centre)):
            basis = source.on_one_chunk(row_space_basis, basis, summary.rows, problem.l2)
        shift = float(max(map(abs, summary.offsets or [0.0])))
        magnitude = likelihood.magnitude(summary)
        model = LinearModel(source, likelihood, basis, magnitude, shift, problem.l2, problem.firth)
        levels, null_loglik = fit_null(model, summary)

        point = first_point(model, summary, levels, null_loglik)
        if not point.finite:
            source.total(require_finite, problem.names)
        if not (point.finite if problem.l2 else _plainly_independent(basis, point)):
            if not problem.l2:
                model = replace(model, basis=independent_basis(source, basis, summary.rows))
                point = first_point(model, summary, levels, null_loglik)
            if not point.finite:
                raise ConvergenceError(
                    "the fit cannot start: the likelihood overflows, or no coefficients were "
                    "found that keep every mean in the family's range"
                )

        model, (point, step, steps) = _checked_maximum(model, point, problem, summary)
        return Estimate(
            model.without_rows(),
            point.theta,
            step,
            model.basis.spread_out((point.theta + step).reshape(model.shape)),
            point.factor.whitener,
            None if basis.mix is None else basis,
            point.details.loglik,
            levels,
            null_loglik,
            # Where a fit is nearly perfect, even the last step takes a share of the residuals.
            max(point.details.pearson - point.gradient.dot(step), 0.0),
            summary,
            steps,
        )


def _plainly_independent(basis: Basis, point: Iterate) -> bool:
    """Whether the information alone shows every column to be far from the others."""
    if not point.finite or point.factor.inflation > MOST_INFLATION:
        return False
    # A column that is constant but for its own rounding looks independent once it is centred.
    rounding = basis.precision * max(map(abs, basis.origin.tolist()))
    variance = max(point.factor.variances.tolist()[: len(basis.used)])
    return variance * point.factor.diagonal.item(0) * rounding * rounding < 1e-4


def _checked_maximum(
    model: LinearModel, point: Iterate, problem: Problem, summary: ResponseSummary
) -> tuple[LinearModel, Maximum]:
    known_finite = bool(model.l2 or model.firth or model.likelihood.contrasts() is None)

    def require_finite_maximum(theta: Floats) -> None:
        nonlocal known_finite
        if not known_finite and (separation := find_separation(model, theta)):
            raise _explained(separation, problem) from None
        known_finite = True

    def require_inner_maximum(theta: Floats) -> None:
        require_finite_maximum(theta)
        if peaks_at_ceiling(model, point.theta):
            raise ConvergenceError(_AT_THE_CEILING)

    try:
        maximum = maximise(model, point, on_slow_progress=require_inner_maximum)
    except ConvergenceError:
        require_finite_maximum(point.theta)
        if model.likelihood.ceiling < np.inf:
            raise ConvergenceError(_AT_THE_CEILING) from None
        raise
    if not known_finite and not plainly_finite(model, maximum):
        require_finite_maximum(maximum.point.theta)
    # Where means are positive but responses are not, a mean can run off with no separation.
    out_of_reach = summary.least < 0 and model.likelihood.contrasts() is not None
    if out_of_reach and abs(maximum.step).max() > 1e-3:
        raise ConvergenceError(
            "no finite estimate was found: the mean of some rows tends to the end of the link's "
            "range, as when their responses average 0 or less under the log link"
        )
    if model.reaches_ceiling(maximum.point.theta):
        raise ConvergenceError(_AT_THE_CEILING)

    # The rows that count at the maximum may be far more collinear than the rows as a whole.
    for _ in range(3):
        point, size = maximum.point, model.shape[1]
        if point.factor.inflation <= MOST_INFLATION:
            break
        triangle = point.factor.lower[:size, :size].T
        theta = point.theta.reshape(model.shape) @ triangle.T / triangle[0, 0]
        model = replace(model, basis=model.basis.whitened(triangle))
        polished = maximise(model, model.at(theta.ravel(), Information.EXPECTED))
        maximum = polished._replace(steps=maximum.steps + polished.steps)
        if model.shape[0] > 1:
            break
    return model, maximum


def _require_modest_size(problem: Problem) -> None:
    predictors = problem.likelihood.predictors
    if predictors >= _MOST_CLASSES:
        raise ValueError(
            f"y has {predictors + 1} classes, and a softmax takes at most {_MOST_CLASSES}: "
            "use multiclass='ovr', or GLM if y is a quantity"
        )
    require_modest_size(predictors * len(problem.names))


def require_finite(chunk: Chunk, names: Sequence[str]) -> int:
    require_finite_features(chunk.X, names, chunk.numbers)
    return 0


def summarise(chunk: Chunk, likelihood: RowLikelihood) -> ResponseSummary:
    weight = len(chunk) if chunk.weights is None else chunk.weights.sum()
    offsets = None if chunk.offset is None else (chunk.offset.min(), chunk.offset.max())
    # Every class is known to be present.
    known = chunk.classes is not None
    least, most = (0, likelihood.predictors) if known else (chunk.y.min(), chunk.y.max())
    totals = likelihood.totals(chunk.y, chunk.weights)
    return ResponseSummary(len(chunk), float(weight), totals, least, most, offsets)


def _explained(separation: Separation, problem: Problem) -> SeparationError:
    names = [problem.names[column] for column in separation.columns]
    subject, remedies = problem.subject, f"firth=True, or a penalty ({problem.penalty_advice})"
    if problem.likelihood.predictors > 1:
        subject = _classes_apart(separation.direction, problem.classes)
        remedies = f"a penalty ({problem.penalty_advice}), or firth=True with multiclass='ovr'"
    return separation_error(names, subject, remedies)


def separation_error(names: Sequence[str], subject: str, remedies: str) -> SeparationError:
    one = len(names) == 1
    return SeparationError(
        f"no finite estimate exists: {'column' if one else 'columns'} {listed(names)} "
        f"{'separates' if one else 'separate'} {subject}, completely or in part, so the "
        f"likelihood keeps rising as coefficients grow. Remedies for separated data: {remedies}",
        names,
    )


def _classes_apart(direction: Floats, classes: Sequence[Any]) -> str:
    """Name the classes outside the largest group whose scores move together."""
    moves = np.vstack([direction, np.zeros(direction.shape[1])])
    together = abs(moves[:, np.newaxis] - moves).max(axis=2) <= 1e-9 * abs(moves).max()
    group = together[together.sum(axis=1).argmax()]
    if group.sum() == 1:
        return f"the classes {listed(classes)}"
    apart = [label for label, inside in zip(classes, group, strict=True) if not inside]
    return f"{'class' if len(apart) == 1 else 'classes'} {listed(apart)} from the others"
