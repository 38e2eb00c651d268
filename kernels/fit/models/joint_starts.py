"""Where the search starts for a family of several parameters, which nothing else is known about."""

import math
from collections.abc import Iterator, Mapping
from dataclasses import replace
from itertools import product
from typing import Any, NamedTuple

import numpy as np

from ...arrays import Floats
from ...likelihood.joint import CHANCE_LINKS, Likelihood
from ...likelihood.per_row import row_terms
from ...likelihood.protocol import Information, ResponseSummary
from ..data.rows import Chunk
from ..design.basis import Basis
from ..errors import ConvergenceError, listed
from ..solvers.safeguarded import NoSummitError, Summit, climb
from .joint_model import JointModel
from .starts import on_sample, pilot_rows

_SAMPLED_ROWS = 500  # give the moments
_JUDGED_ROWS = 24  # at even steps through those, in the order of y
_MOST_CANDIDATES = 400
# The variances of a predictor, in its unit and for each coefficient, that call for more starts.
_VAGUE_SLOPES, _VAGUE_LEVEL = 0.1, 1.0
_MOST_PILOTED = 1 << 17  # rows, so that memory does not grow with the data
_MOST_TILTS = 4  # columns


def best_levels(chunk: Chunk, likelihood: Likelihood) -> tuple[Floats, Floats]:
    """Predictors that all rows could share, the best first; and a unit for each predictor.

    Whatever a parameter is for, some moment of y or of log y is likely to be of its size.
    """
    step = -(-len(chunk) // _SAMPLED_ROWS)
    y = chunk.y[::step]
    judged = y.argsort()[(np.arange(_JUDGED_ROWS) * 2 + 1) * len(y) // (2 * _JUDGED_ROWS)] * step
    moments = _moments(y, all(likelihood.unitless))
    choices = [_choices(link, *moments) for link in likelihood.links]
    if math.prod(map(len, choices)) <= _MOST_CANDIDATES:
        levels = np.array(list(product(*choices)))
    else:
        draw = np.random.default_rng(0).choice
        levels = np.column_stack([draw(each, _MOST_CANDIDATES) for each in choices])
    rows, eta = np.tile(judged, len(levels)), levels.T.repeat(_JUDGED_ROWS, axis=1)
    terms = row_terms(likelihood, eta, chunk.y[rows], None, [each[rows] for each in chunk.data])
    # A row that no candidate suits is reported later, and must not blind the choice.
    values = np.fmax(terms.loglik + 0 * terms.scores.sum(axis=0), -1e300)
    order = (-values.reshape(len(levels), -1).sum(axis=1)).argsort(kind="stable")
    units = np.ones(likelihood.predictors)
    for k in np.flatnonzero(np.logical_not(likelihood.unitless)):
        best = slice(order[0] * _JUDGED_ROWS, (order[0] + 1) * _JUDGED_ROWS)
        typical = np.median(abs(terms.information[k, k, best]) + terms.scores[k, best] ** 2)
        units[k] = typical**-0.5 if 0 < typical < np.inf else 1.0
    return levels[order], units


def _moments(y: Floats, means_only: bool) -> tuple[float, float, float, float, float]:
    """The mean and spread of y, the mean and spread of log y, and the median."""

    def of(values: Floats) -> tuple[float, float]:
        centre = float(values.sum()) / len(values)
        return centre, math.sqrt(float((values - centre) @ (values - centre)) / len(values))

    if means_only:
        return *of(y), math.nan, math.nan, math.nan
    return *of(y), *of(np.log(y)), float(np.median(y))


def _choices(
    link: str, mean: float, spread: float, log_mean: float, log_spread: float, median: float
) -> list[float]:
    if link in CHANCE_LINKS:
        found = [0.0, -2.0, *np.log([mean / (1 - mean) if mean != 1 else 1.0])]
    elif link == "log":
        sizes = np.log([abs(mean), spread, log_spread])
        found = [0.0, 2.0, *sizes, -sizes[0]]
    else:
        found = [0.0, 1.0, mean, median, log_mean, spread]
        if link != "identity":
            found += [-2.0, 2.0, *np.log([abs(mean), spread]), *np.reciprocal([mean])]
    return [each for each in dict.fromkeys(found) if math.isfinite(each)]


class Coordinates(NamedTuple):
    """A predictor's basis, with the mean products of its coordinates and their means."""

    basis: Basis
    gram: Floats
    means: Floats

    def constant(self) -> Floats:
        """The coordinates that come nearest to giving every row a predictor of 1."""
        if self.basis.intercept:
            return np.eye(1, self.basis.size)[0]
        return np.asarray(np.linalg.solve(self.gram, self.means), np.float64)


def with_given(model: JointModel, theta: Floats, start: Any) -> Floats:
    """`theta`, but with the coefficients that the user gave."""
    names = model.likelihood.parameters
    if not isinstance(start, Mapping) or not set(start) <= set(names):
        raise ValueError(
            f"start must be a dict of coefficients for any of {listed(names)}, not {start!r}"
        )
    theta = theta.copy()
    for name, given in start.items():
        basis, span = model.bases[k := names.index(name)], model.spans[k]
        places = [0] * basis.intercept + [at + basis.intercept for at in basis.columns]
        # An earlier fit's estimate may be at an edge.
        values = np.nan_to_num(np.array(given, np.float64, ndmin=1), posinf=3.0, neginf=-3.0)
        if basis.intercept and values.shape == (1,):
            values = np.append(values, np.zeros(len(places) - 1))
        if values.shape != (len(places),):
            raise ValueError(
                f"start[{name!r}] must hold the coefficients on the link's scale, of which there "
                f"are {len(places)}{', or the intercept alone' * basis.intercept}; not {given!r}"
            )
        recipe = basis.constraints(places)
        theta[span] = np.linalg.lstsq(recipe, values / basis.units[places], rcond=0)[0]
    return theta


def displaced(model: JointModel, found: Summit | NoSummitError) -> Iterator[Floats]:
    """More starts, to each side in the coefficients of any parameter that is poorly determined.

    It may lie at an inflection, as a skewness of 0 does. If it has columns there may be several
    maxima, in each of which it matters at another end of the data.
    """
    geometry, theta = model.geometry, found.point.theta
    ran_off = isinstance(found, Summit) and found.runaway is not None
    for k, (basis, span) in enumerate(zip(model.bases, model.spans, strict=True)):
        metric = geometry.metric[span, span]
        if isinstance(found, Summit) and not found.flat.size:
            root = found.whitener[:, span]
            variance = np.vdot(root @ metric, root) * geometry.row_weight / basis.size
        else:
            variance = math.inf
        places = [0] * bool(variance > _VAGUE_LEVEL and not ran_off)
        if k and variance > _VAGUE_SLOPES:
            places += range(1, min(basis.size, _MOST_TILTS + 1))
        for at, sign in product(places, (-2, 2)):
            start = geometry.anchor.copy() if variance == math.inf else theta.copy()
            start[span] = geometry.anchor[span]
            start[span.start + at] += sign / math.sqrt(metric[at, at])
            yield start


def after_pilot(model: JointModel, summary: ResponseSummary, theta: Floats) -> Iterator[Floats]:
    """A rough fit to some of the rows, if they are many and give one; then `theta` itself."""
    if wanted := pilot_rows(summary.rows, model.rank):
        found = model.source.on_one_chunk(_pilot, model.without_rows(), summary, theta, wanted)
        if found is not None:
            yield found
    yield theta


@np.errstate(all="ignore")
def _pilot(
    chunk: Chunk, model: JointModel, summary: ResponseSummary, theta: Floats, wanted: int
) -> Floats | None:
    whole = model.geometry
    fewest, more = (
        min(wanted, max(_MOST_PILOTED // 8, 30 * model.rank)),
        min(len(chunk) // 6, _MOST_PILOTED),
    )
    for rows in [fewest] + [more] * (more >= 3 * fewest):
        few = on_sample(chunk, model, summary, rows)
        geometry = replace(whole, weight=whole.row_weight * rows, rows=rows)
        if not (point := few.at(theta, Information.OBSERVED)).finite:
            return None
        try:
            summit = climb(few, point, geometry, rough=True)
        except ConvergenceError:
            return None
        theta = summit.point.theta + summit.step * (abs(summit.step / whole.units).max() < 1)
    return theta
