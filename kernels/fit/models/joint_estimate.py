"""Fit a family of several predictors: rescale, maximise, and name what has no estimate."""

import math
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from itertools import chain, count
from typing import Any, NamedTuple

import numpy as np

from ...arrays import Floats
from ...likelihood.families import find_family
from ...likelihood.ordinal import Ordinal
from ...likelihood.per_row import row_terms
from ...likelihood.protocol import Information, ResponseSummary
from ..data.features import require_modest_size
from ..data.rows import Chunk, Source
from ..design.aliasing import MOST_INFLATION, independent_basis
from ..design.basis import Basis, sample_basis
from ..design.cholesky import Cholesky
from ..errors import ConvergenceError
from ..solvers.newton import Iterate
from ..solvers.safeguarded import Geometry, NoSummitError, Summit, climb
from .edges import Edges, explain_failure, find_edges
from .estimate import Estimate, require_finite, summarise
from .joint_model import JointModel
from .joint_starts import Coordinates, after_pilot, best_levels, displaced, with_given
from .linear_model import LinearModel, linear_predictors

_MOST_STARTS = 12


class Predictor(NamedTuple):
    """Whether a linear predictor has an intercept, and its columns of X."""

    intercept: bool = True
    columns: tuple[int, ...] = ()


class JointProblem(NamedTuple):
    likelihood: Any
    predictors: Sequence[Predictor]
    l2: float
    names: Sequence[str]
    start: Any = None


def estimate_jointly(source: Source, problem: JointProblem) -> tuple[Estimate, Edges | None]:
    """The maximum likelihood estimate, or that of the limiting model if it lies at an edge."""
    require_modest_size(sum(len(each.columns) + 1 for each in problem.predictors))
    # Overflow in a trial step is expected, and handled where it shows.
    with np.errstate(all="ignore"):
        summary = source.total(summarise, problem.likelihood, merge=ResponseSummary.plus)
        model, starts = _prepared(source, problem, summary)
        restart = problem.start is None and not isinstance(problem.likelihood, Ordinal)
        summit = _highest(model, _first_point(model, summary, starts, problem), restart)
        point, step, steps = summit[:3]
        (beta,) = model.spread_out((point.theta + step)[np.newaxis])
        maximum = point.theta, step, beta, summit.whitener, None, point.details.loglik
        fit = Estimate(model.without_rows(), *maximum, np.zeros(0), np.nan, np.nan, summary, steps)
        return fit, find_edges(model, summit)


def _highest(model: JointModel, first: Iterate, restart: bool) -> Summit:
    """The highest maximum that is found, unless a search that failed had got higher still."""
    best: Summit | NoSummitError
    try:
        best = climb(model, first, model.geometry)
    except NoSummitError as error:
        best = error
    for theta in displaced(model, best) if restart else ():
        with suppress(NoSummitError):
            if (point := model.at(theta, Information.OBSERVED)).finite:
                other = climb(model, point, model.geometry)
                doubt = model.geometry.doubt(other.point) * (1 if isinstance(best, Summit) else -1)
                best = other if other.point.value > best.point.value + doubt else best
    if isinstance(best, NoSummitError):
        raise ConvergenceError(explain_failure(model, best))
    return best


def _prepared(
    source: Source, problem: JointProblem, summary: ResponseSummary
) -> tuple[JointModel, Iterator[Floats]]:
    """The model in its coordinates, and places to start from, the best first."""
    likelihood = problem.likelihood
    basis = source.on_one_chunk(sample_basis, True, math.sqrt(problem.l2 / summary.weight))
    if uncentred := [
        at for each in problem.predictors if not each.intercept for at in each.columns
    ]:
        basis.centre[uncentred] = 0.0
        basis = replace(basis)
    whole = _gram(source, basis, summary)
    if not np.isfinite(whole).all():
        source.total(require_finite, problem.names)
        raise ValueError("a column of X spans too many orders of magnitude to square")
    found = [_coordinates(source, basis, whole, p, problem.l2, summary) for p in problem.predictors]

    if isinstance(likelihood, Ordinal):
        levels, units = likelihood.null_levels(summary.totals)[np.newaxis], np.ones(len(found))
    else:
        levels, units = source.on_one_chunk(best_levels, likelihood)
    if summary.offsets:
        levels[:, 0] -= source.total(_total_offset) / summary.weight
    # The main parameter's start follows y. Another's may be at its limit already.
    tame = np.where([False, *likelihood.unitless[1:]], levels[0].clip(-2, 2), levels[0])

    owner = np.repeat(np.arange(len(found)), [each.basis.size for each in found])
    ones, metric = np.concatenate([each.constant() for each in found]), np.zeros((len(owner),) * 2)
    for k, each in enumerate(found):
        span = slice(*owner.searchsorted([k, k + 1]))
        metric[span, span] = each.gram / units[k] ** 2
    geometry = Geometry(metric, units[owner], ones * tame[owner], summary.weight, summary.rows)
    own = tuple(each.basis for each in found)
    model = JointModel(
        source, likelihood, basis, summary.weight, l2=problem.l2, own=own, geometry=geometry
    )
    return model, (ones * each[owner] for each in levels[:_MOST_STARTS])


def _total_offset(chunk: Chunk) -> float:
    assert chunk.offset is not None
    return chunk.total(chunk.offset)


def _gram(source: Source, basis: Basis, summary: ResponseSummary) -> Floats:
    """The mean products of the basis's coordinates."""
    plain = LinearModel(source, find_family("gaussian"), basis, summary.weight)
    products: Any = plain.sums(np.zeros(basis.size), Information.EXPECTED).information
    return products / summary.weight


def _coordinates(
    source: Source,
    whole: Basis,
    products: Floats,
    predictor: Predictor,
    l2: float,
    summary: ResponseSummary,
) -> Coordinates:
    places = np.array([0] * predictor.intercept + [at + 1 for at in predictor.columns])
    basis = replace(whole, used=whole.used[places], own=predictor.columns)
    gram, means = products[places[:, np.newaxis], places], products[0, places]
    if l2:
        return Coordinates(basis, gram + 1e-6 * np.eye(len(gram)), means)
    if not predictor.columns:
        return Coordinates(basis, gram, means)
    factor = Cholesky(gram)
    # A column that is constant but for its own rounding looks independent once it is centred.
    rounding = basis.precision * max(map(abs, basis.origin.tolist()))
    if factor.inflation <= MOST_INFLATION and factor.variances.max() * rounding**2 < 1e-4:
        return Coordinates(basis, gram, means)
    basis = independent_basis(source, basis, summary.rows)
    means = basis.coordinates(np.roll(products[0], -1))
    return Coordinates(basis, _gram(source, basis, summary), means)


def _first_point(
    model: JointModel, summary: ResponseSummary, starts: Iterator[Floats], problem: JointProblem
) -> Iterate:
    first = next(starts)
    if problem.start is not None:
        tries = iter([first := with_given(model, first, problem.start)])
    else:
        tries = chain(after_pilot(model, summary, first), starts)
    for theta in tries:
        if (point := model.at(theta, Information.OBSERVED)).finite:
            return point
    model.source.total(_require_finite_terms, model.without_rows(), first, problem.start is None)
    raise ConvergenceError("the fit cannot start, since the likelihood overflows: change y's units")


def _require_finite_terms(chunk: Chunk, model: JointModel, theta: Floats, found: bool) -> int:
    likelihood, (beta,) = model.likelihood, model.spread_out(theta[np.newaxis])
    for first, slab in zip(count(0, chunk.slab_rows), chunk.slabs(), strict=False):
        eta = linear_predictors(slab, model.basis, beta)
        terms = row_terms(likelihood, eta, slab.y, None, slab.data)
        wrong = ~np.isfinite(terms.loglik + terms.scores.sum(0) + terms.information.sum((0, 1)))
        if wrong.any():
            row = int(wrong.argmax())
            names, values = ("y", *getattr(likelihood, "columns", ())), (slab.y, *slab.data)
            shown = ", ".join(f"{n} = {v[row]:g}" for n, v in zip(names, values, strict=True))
            where = "at any start that was tried" if found else "at the start that was given"
            raise ValueError(
                f"the log-density or its slopes are not finite in row {chunk.number(first + row)} "
                f"({shown}) {where}: check the row and the domain, or give another start="
            )
    return 0
