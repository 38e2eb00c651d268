"""Curves and their data as records, and the searches that fill them in."""

from functools import lru_cache
from typing import Any, Self

import numpy as np

from ...arrays import Floats, Places
from ...likelihood.blocks import address
from ...runtime.threads.pool import pool
from ..inference.distributions import critical_value
from .inputs import Points
from .progress import slices
from .search import records
from .search.objective import GRAIN
from .search.records import HELD, OWN, SAMPLE, TIED, Curves, padded
from .search.sketch import sketch
from .search.tasks import EXPLORE, FINISH, FIT, run_task
from .settings import Settings

LEVEL = 0.95  # at which parameters are called undetermined
_SLICE, _HANDFUL = 1024, 8  # fits between updates of the progress bar, and for a thread at a time
_MOST_NEIGHBOURS = 24  # beyond this many, tied curves are profiled beside a summary of the others
_ROUNDS = 4


def quantile(level: float, dof: Any, binomial: bool) -> Any:
    """The half-width of an interval, in standard errors."""
    if binomial:
        return critical_value(level, None)
    distinct, inverse = np.unique(dof, return_inverse=True)
    return np.array([critical_value(level, max(each, 1)) for each in distinct.tolist()])[inverse]


@np.errstate(over="ignore", under="ignore")
def deviance_of(curves: Curves) -> Any:
    """The misfit in the user's units."""
    return curves["misfit"] * curves["weight_unit"] * curves["residual_unit"] ** 2


class Batch:
    """Fits of one model to parts of the same points.

    Attributes
    ----------
    fits
        A row of records for each fit, whose curves share a variance and any tied parameters.
    curves
        The same records in one line, by which curves are numbered.
    known_ends
        The profile intervals found so far, by a curve's number and the level.
    """

    def __init__(self, settings: Settings, points: Points, fits: Curves, room: int) -> None:
        self.settings, self.points, self.fits = settings, points, fits
        self._workspace = np.empty(room)
        self.known_ends: dict[tuple[int, float], Floats] = {}

    @classmethod
    def of_all(cls, settings: Settings, points: Points) -> Self:
        """One curve through all the points."""
        blank, dtype, room = _single_layout(settings, len(points.x))
        return cls(settings, points, np.ndarray((1, 1), dtype, bytearray(blank)), room)

    @classmethod
    def of_parts(cls, settings: Settings, points: Points, begins: Places, counts: Places) -> Self:
        """Each curve has `counts` points from `begins` on; both have the shape of `fits`."""
        return cls(settings, points, *_layout(settings, begins, counts))

    def __getstate__(self) -> tuple[dict[str, Any], int]:
        return vars(self), address(self._workspace)

    def __setstate__(self, state: tuple[dict[str, Any], int]) -> None:
        vars(self).update(state[0])
        self.fits = self.fits.copy().view(self.settings.record.dtype)
        self.settings.set_addresses(self.fits)
        for name in "points", "sample":
            self.fits[name] += address(self._workspace) - state[1]

    @property
    def curves(self) -> Curves:
        return self.fits.reshape(-1)

    def run(self, task: int, fits: Curves, origins: Curves | None = None) -> None:
        x, y, weights = self.points[:3]
        origins = _no_origins(fits.dtype) if origins is None else origins
        if len(x) > GRAIN and not pool.started:  # one large curve shares out its points
            pool.start()
        if len(fits) == 1:
            return run_task(1, 1, task, fits, x, y, weights, self._workspace, origins)
        grain = _HANDFUL if fits["count"].sum() < SAMPLE * len(fits) else 1
        for part in slices(len(fits), _SLICE, "Fitting curves" if task == FIT else "Profiling"):
            some = fits[part]
            run_task(len(some), grain, task, some, x, y, weights, self._workspace, origins)

    def solve(self) -> None:
        """Fit every curve, and find out what the data determine."""
        self.run(FIT, self.fits)
        if len(self.points.x) > SAMPLE or self.fits.shape[1] > 1:
            self.resolve_doubts()

    def resolve_doubts(self) -> None:
        """Explore the fits that were too large to explore at once."""
        for row in np.flatnonzero(self.fits["doubtful"][:, 0]).tolist():
            for _ in range(_ROUNDS):
                if not self._explore(row):
                    break

    def around(self, subjects: Places, level: float = LEVEL) -> Curves:
        """For each row of curve numbers, a copy of their fit in which they come first."""
        count, ahead = self.fits.shape[1], subjects.shape[1]
        if count <= _MOST_NEIGHBOURS:
            whole = subjects[:, :1] // count * count + np.arange(count)
            others = (whole[:, :, None] != subjects[:, None, :]).all(axis=2)
            numbers = np.c_[subjects, whole[others].reshape(len(subjects), count - ahead)]
            fits = self.curves.take(numbers)
        else:
            fits = self.curves.take(np.c_[subjects, subjects[:, 0]])
            _summarise_others(self.curves, fits)
        fits["quantile"] = quantile(level, fits["dof"], self.settings.binomial)
        return fits

    def _explore(self, row: int) -> bool:
        """Explore each curve of a fit, a large one on a sketch. Return whether to do it again."""
        curves, size = self.fits[row], len(self.settings.model.order)
        before = curves.copy()
        sketches = [self._sketch(curve) for curve in curves]
        fits = self.around(row * len(curves) + np.arange(len(curves))[:, None])
        for name in "points", "count", "sample", "sample_count":
            curves[name] = before[name]
        self.run(EXPLORE, fits)
        del sketches
        subjects, tied = fits[:, 0], curves["status"][0] == TIED
        best = subjects[subjects["whole_misfit"].argmin()]
        moved = before.copy()
        moved["values"] = np.where(tied, best["values"], subjects["values"])
        self.run(FINISH, moved[None])
        gain = (before["whole_misfit"][0] - moved["whole_misfit"][0]) / before["allowance"][0]
        if gain > 0 and not moved["fault"].any():
            curves[:] = moved
        unbounded = subjects["unbounded"]
        curves["unbounded"] = np.where(tied[:, None], unbounded.any(axis=0), unbounded)
        curves["open_count"] = curves["unbounded"][:, :size].any(axis=2).sum(axis=1)
        curves["flat"], curves["doubtful"] = subjects["flat"], False
        return gain > 0.01 and (len(curves) > 1 or _has_left_its_sketch(before[0], curves[0]))

    def _sketch(self, curve: Any) -> Floats | None:
        """Point a large curve's record at a sketch, which the caller keeps alive."""
        count, position = int(curve["count"]), curve["position"]
        if count <= SAMPLE or self.settings.model.is_custom:  # a user's curve may bend anywhere
            return None
        start = curve["offset"]
        points = self._workspace[start : start + 3 * padded(count)].reshape(3, -1)[:, :count]
        middle = curve["values"][position] if position >= 0 else 0.0
        few, distinct = sketch(points, middle, self.settings.binomial)
        curve["gap"] *= min(curve["sample_count"], distinct) / distinct
        curve["points"] = curve["sample"] = address(few)
        curve["count"] = curve["sample_count"] = few.shape[1]
        return few


def _has_left_its_sketch(before: Any, after: Any) -> bool:
    """Whether a steep curve's middle has moved away from where its sketch was fine."""
    rate, position = after["rate"], after["position"]
    if rate < 0 or before["values"][position] == after["values"][position]:
        return False
    return abs(after["values"][rate]) * (after["last"] - after["first"]) > 30


def _summarise_others(curves: Curves, fits: Curves) -> None:
    """Make each fit's last record a quadratic in the tied parameters, for the curves it lacks."""
    size, own = curves["size"][0], curves["own_count"][0]
    tied = np.flatnonzero(curves["status"][0] == TIED)

    def moments(some: Curves) -> tuple[Floats, Floats]:
        corner = np.triu(some["reduced"][..., own : own + len(tied), own : own + len(tied)])
        triangle = np.triu(some["triangle"][..., : size + 1, : size + 1])
        return corner.mT @ corner, triangle[..., tied].mT @ triangle[..., size:]

    matrix, downhill = (
        everyone.sum(axis=0) - kept.sum(axis=1)
        for everyone, kept in zip(moments(curves), moments(fits[:, :-1]), strict=True)
    )
    # A little more than rounding takes away keeps the matrix positive.
    margin = 1e-12 * np.einsum("gii->i", moments(curves)[0]) + 1e-200
    lower = np.linalg.cholesky(matrix + np.diag(margin))
    summary = fits[:, -1]
    summary["factor"], summary["centre"] = 0.0, summary["values"]
    summary["factor"][:, tied[:, None], tied] = lower.mT
    summary["factor"][:, tied, size] = np.linalg.solve(lower, downhill)[..., 0]
    summary["status"][summary["status"] == OWN] = HELD
    summary["count"] = summary["projected"] = 0


def _layout(settings: Settings, begins: Places, counts: Places) -> tuple[Curves, int]:
    """Blank records, and how many floats their points need."""
    blank = settings.record
    fits = np.broadcast_to(blank.reshape(1).view(np.uint8), (counts.size, blank.itemsize)).copy()
    fits = fits.view(blank.dtype).reshape(counts.shape)
    rooms = 3 * (padded(counts) + SAMPLE * (counts > SAMPLE))
    fits["begin"], fits["count"] = begins, counts
    fits["offset"] = rooms.cumsum().reshape(counts.shape) - rooms
    free = len(settings.own) * counts.shape[1] + len(settings.shared)
    dof = counts.sum(axis=1, keepdims=True) - free
    fits["dof"], fits["quantile"] = dof, quantile(LEVEL, dof, settings.binomial)
    # Proportions have a known variance, so they need no spare point.
    fits["fault"] = records.FEW_POINTS * (dof < (0 if settings.binomial else 1))
    return fits, int(rooms.sum())


@lru_cache(maxsize=256)
def _single_layout(settings: Settings, count: int) -> tuple[bytes, Any, int]:
    fits, room = _layout(settings, np.zeros((1, 1), np.intp), np.full((1, 1), count))
    return fits.tobytes(), fits.dtype, room


@lru_cache
def _no_origins(dtype: Any) -> Curves:
    return np.empty((0, 0), dtype)
