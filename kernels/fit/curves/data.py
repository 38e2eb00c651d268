"""The checked data of a fit, in units that make it about 1 wide and 1 high."""

from functools import cached_property
from typing import Any, NamedTuple

import numpy as np

from ...runtime.cache import compiled
from .inputs import read_points
from .loops import Floats
from .models import Model
from .roles import ROLES
from .sketch import sketch

_ROUNDING = 1e-15
_FEW = 500  # points; a sketch of fewer would save little


class Axis(NamedTuple):
    """A value in the user's units is `origin + unit * standard`."""

    origin: float = 0.0
    unit: float = 1.0


class Data:
    """Points with positive weight, in standard units.

    Attributes
    ----------
    points
        Three rows: x, y, and the square roots of weights that average 1.
    squares
        Σwy².
    distinct
        The distinct x, in order.
    positions
        The same along the axis on which the curve is an S: for doses, the logs of those above 0.
    height
        The range of y.
    rss_unit
        What a standard sum of squares is in the user's units.
    """

    def __init__(self, x: Any, y: Any, weights: Any, model: Model) -> None:
        self.model = model
        self.given_x, self.given_y, weights = read_points(x, y, weights)
        distinct, lowest, highest = _survey(np.sort(self.given_x), self.given_y)
        _check(model, len(self.given_x), distinct, lowest, highest)

        self.x_axis = _x_axis(model, distinct)
        self.y_axis = _y_axis(model, lowest, highest)
        self.count = len(self.given_x)
        self.points = np.ones((3, self.count))
        self.rss_unit = self.y_axis.unit * self.y_axis.unit
        if weights is not None:
            mean_weight = float(weights.mean())
            self.points[2] = np.sqrt(weights / mean_weight)
            self.rss_unit *= mean_weight
        self.squares = _standardise(
            self.given_x, self.given_y, distinct, *self.x_axis, *self.y_axis, self.points
        )
        self.distinct = distinct
        self.positions = np.log(distinct[distinct > 0]) if model.in_doses else distinct
        self.height = (highest - lowest) / self.y_axis.unit
        self.dof = self.count - len(model.order)
        self._sketches: dict[int, Floats] = {}

    @cached_property
    def gap(self) -> float:
        """The usual distance between neighbouring positions."""
        gaps = np.sort(self.positions[1:] - self.positions[:-1])
        return gaps.item(len(gaps) // 2) if len(gaps) else 0.0

    def sketch_around(self, coordinates: Floats) -> Floats:
        """Few points that stand for all, for curves near the one at `coordinates`."""
        if self.count <= _FEW or self.model.is_custom:  # a user's curve may bend anywhere
            return self.points
        middle = 0.0 if self.model.position is None else coordinates[self.model.position]
        middle = np.exp(min(middle, 700)) if self.model.in_doses else middle
        rank = int(self.distinct.searchsorted(middle))
        if rank not in self._sketches:
            self._sketches[rank] = sketch(self.points, self.distinct, rank)
        return self._sketches[rank]

    def parameter_axes(self) -> list[Axis]:
        """How each parameter converts to the user's units."""
        axes = {
            "x": self.x_axis,
            "y": self.y_axis,
            "1/x": Axis() if self.model.in_doses else Axis(0.0, 1 / self.x_axis.unit),
            "1/y": Axis(0.0, 1 / self.y_axis.unit),
            "": Axis(),
        }
        return [axes[ROLES[role].units] for role in self.model.roles]


def _check(model: Model, count: int, distinct: Floats, lowest: float, highest: float) -> None:
    needed = len(model.order)
    if count <= needed:
        raise ValueError(
            f"too few points: the {model.name} model has {needed} parameters, so it needs at least "
            f"{needed + 1} points with positive weight, and there are {count}"
        )
    if len(distinct) < needed:
        raise ValueError(
            f"too few distinct values of x: the {model.name} model has {needed} parameters, so it "
            f"needs at least {needed}, and there are {len(distinct)}"
        )
    for name, span in (("x", distinct.item(-1) - distinct.item(0)), ("y", highest - lowest)):
        if span == np.inf:
            raise ValueError(f"{name} spans more than a float can hold: choose larger units")
    if lowest == highest:
        raise ValueError(f"y is constant (every value is {lowest:g}), so there is no curve to fit")
    if model.in_doses and distinct[0] < 0:
        raise ValueError(
            f"x holds a negative dose ({distinct[0]:g}), and the {model.name} model needs doses of "
            "0 or more; for logarithms of doses, use logistic4"
        )


def _x_axis(model: Model, distinct: Floats) -> Axis:
    if model.is_custom:
        return Axis()
    # The median, unlike the mean, keeps the digits of the bulk when one x lies far away.
    median = distinct.item(len(distinct) // 2)
    width = distinct.item(-1) - distinct.item(0)
    return Axis(0.0, median) if model.in_doses else Axis(median, width)


def _y_axis(model: Model, lowest: float, highest: float) -> Axis:
    if model.has_offset:
        return Axis(lowest, highest - lowest)
    return Axis(0.0, max(abs(lowest), abs(highest))) if model.linear else Axis()


@compiled
def _survey(sorted_x: Floats, y: Floats) -> tuple[Floats, float, float]:
    """The distinct x, which overwrite `sorted_x`, and the extremes of y."""
    count, lowest, highest = 0, np.inf, -np.inf
    typical = abs(sorted_x[len(y) // 2]) if len(y) else 0.0
    for i in range(len(y)):
        lowest, highest = min(lowest, y[i]), max(highest, y[i])
        # 0.1 + 0.2 and 0.3 are replicates.
        rounding = _ROUNDING * max(abs(sorted_x[i]), typical)
        if count == 0 or sorted_x[i] - sorted_x[count - 1] > rounding:
            sorted_x[count] = sorted_x[i]
            count += 1
    return sorted_x[:count], lowest, highest


@compiled
def _standardise(
    x: Floats,
    y: Floats,
    distinct: Floats,
    x0: float,
    dx: float,
    y0: float,
    dy: float,
    points: Floats,
) -> float:
    """Fill in x and y of `points`, convert `distinct` in place, and return Σwy²."""
    for i in range(len(x)):
        points[0, i], points[1, i] = (x[i] - x0) / dx, (y[i] - y0) / dy
    for i in range(len(distinct)):
        distinct[i] = (distinct[i] - x0) / dx
    squares = 0.0
    for i in range(len(x)):
        squares += np.square(points[2, i] * points[1, i])
    return squares
