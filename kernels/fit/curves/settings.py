"""The model with its family, fixed values, bounds and start values: checked, and as a record."""

import math
from collections.abc import Collection, Iterable, Mapping
from dataclasses import dataclass, field, fields
from functools import cache, cached_property
from typing import Any

import numpy as np

from ...arrays import Floats
from ...runtime.cache import compiled_address
from . import roles
from .dates import Calendar
from .loops import MOST_INFORMATION
from .models import Model, find_model
from .search.objective import add_chunk
from .search.records import HELD, TIED, Curves, record_type


@dataclass(frozen=True, eq=False)
class Settings:
    """Values are numbers in the user's units, with dates as days."""

    model: Model
    binomial: bool
    fixed: Mapping[str, float] = field(default_factory=dict)
    bounds: Mapping[str, tuple[float, float]] = field(default_factory=dict)
    start: Mapping[str, float] = field(default_factory=dict)
    shared: tuple[str, ...] = ()

    def __reduce__(self) -> tuple[Any, ...]:  # the record holds addresses in this process
        return Settings, tuple(getattr(self, each.name) for each in fields(self))

    @cached_property
    def free(self) -> list[str]:
        return [name for name in self.model.names if name not in self.fixed]

    @cached_property
    def own(self) -> list[str]:
        return [name for name in self.free if name not in self.shared]

    def limits(self, name: str) -> tuple[float, float]:
        """All that restricts a parameter: the user, its role, and the family."""
        if (value := {**self.model.constants, **self.fixed}.get(name)) is not None:
            return value, value
        low, high = self.bounds.get(name, (-math.inf, math.inf))
        least, most = _natural_limits(self.model.role_of[name], self.binomial)
        return max(low, least), min(high, most)

    @cached_property
    def record(self) -> Curves:
        """One curve, with no data yet."""
        model, constrained = self.model, {*self.model.constants, *self.fixed}
        curve = np.zeros((), record_type(len(model.order)))
        self.set_addresses(curve)
        curve["size"], curve["linear"] = len(model.order), model.linear
        curve["binomial"], curve["projected"] = self.binomial, model.linear and not self.binomial
        for what, name in ("rate", model.rate), ("position", model.position):
            curve[what] = -1 if name is None else model.order.index(name)
        curve["shape_count"], curve["needed"] = len(model.shapes), max(len(self.own), 1)
        curve["shapes"][: len(model.shapes)] = np.reshape(model.shapes, (-1, 3))
        curve["upright"] = self._is_upright(constrained)
        curve["has_start"] = any(name in self.start for name in self.own)
        curve["values"][len(model.order) + 1] = MOST_INFORMATION
        for j, name in enumerate(model.order):
            role, (low, high) = model.role_of[name], self.limits(name)
            start = self.start.get(name, math.nan)
            if role == roles.AMPLITUDE:
                low, high, start = *_reciprocal_range(name, low, high), 1 / (start or math.nan)
            curve["role"][j], curve["given_start"][j] = role, start
            curve["given_low"][j], curve["given_high"][j] = low, high
            curve["status"][j] = HELD if name in constrained else TIED * (name in self.shared)
        return curve

    def set_addresses(self, curves: Curves) -> None:
        model = self.model
        curves["loop"] = model.binomial_loop if self.binomial else model.gaussian_loop
        curves["gaussian_loop"], curves["basis_loop"] = model.gaussian_loop, model.basis_loop
        curves["chunk_task"] = _chunk_task()

    def _is_upright(self, constrained: Collection[str]) -> bool:
        """Swapping the plateaus and the rate's sign gives the same curve, so lower ≤ upper picks
        one. Where a constraint has already picked, that would only forbid good fits."""
        model = self.model
        if model.rate is None or model.rate in self.shared:
            return False
        (slowest, fastest), (bottom, top) = self.limits(model.rate), model.order[:2]
        can_rise = self.limits(bottom)[0] < self.limits(top)[1]
        return slowest < 0 < fastest and can_rise and not {bottom, top} & {*constrained}


@cache
def _chunk_task() -> int:
    """Kept, since looking up compiled code takes a hundred times as long as a small fit."""
    return compiled_address(add_chunk)


def read_settings(
    model: Any,
    family: Any,
    calendar: Calendar | None = None,
    fixed: Any = None,
    bounds: Any = None,
    start: Any = None,
    shared: Collection[str] = (),
) -> Settings:
    """Check the arguments of `fit_curve` against each other."""
    if not isinstance(family, str) or family.lower() not in ("gaussian", "binomial"):
        raise ValueError(f"family must be 'gaussian' or 'binomial', not {family!r}")
    binomial, fixed = family.lower() == "binomial", _as_dict(fixed, "fixed", "{'lower': 0}")
    by_name = hasattr(start, "keys")
    model = find_model(model, {*start.keys(), *fixed} if by_name else None)
    if binomial and model.has_poles:
        raise ValueError(f"the {model.name} model has no plateaus, so it cannot be a proportion")
    if calendar and calendar.has_dates and model.in_doses:
        raise ValueError(f"dates have no zero, which the {model.name} model needs: use logistic4")
    if not (by_name or start is None):
        if np.shape(start) != (len(model.names),):
            each = ", ".join(model.names)
            raise ValueError(f"start must be a dict, or one value for each of {each}")
        start = dict(zip(model.names, start, strict=True))
    bounds = _as_dict(bounds, "bounds", "{'upper': (90, 110)}")
    start = _as_dict(start, "start", "")
    for option, names in ("fixed", fixed), ("bounds", bounds), ("start", start), ("shared", shared):
        require_parameters(model, option, names)

    def number(option: str, name: str, value: Any) -> float:
        what = f"{option}[{name!r}]"
        if calendar and model.role_of[name] in roles.ALONG_X:
            value = calendar.days(value, what)
        if isinstance(value, str) or np.ndim(value) or not hasattr(value, "__float__"):
            raise TypeError(f"{what} must be a number, not {value!r}")
        if math.isnan(value) or (math.isinf(value) and option != "bounds"):
            raise ValueError(f"{what} is {float(value)}, and must be finite")
        return float(value)

    fixed = {name: number("fixed", name, value) for name, value in fixed.items()}
    start = {name: number("start", name, value) for name, value in start.items()}
    for name, ends in bounds.items():
        if isinstance(ends, str) or not hasattr(ends, "__len__") or len(ends) != 2:
            raise ValueError(f"bounds[{name!r}] must be a pair (low, high), with None for no end")
        low, high = (
            side * math.inf if end is None else number("bounds", name, end)
            for side, end in zip((-1, 1), ends, strict=True)
        )
        bounds[name] = low, high
        if low == high:
            fixed.setdefault(name, low)
    tied = tuple(name for name in model.names if name in shared and name not in fixed)
    settings = Settings(model, binomial, fixed, bounds, start, tied)
    _require_consistent(settings)
    return settings


def require_parameters(model: Model, option: str, names: Iterable[Any]) -> None:
    if unknown := ", ".join(repr(name) for name in names if name not in model.names):
        raise ValueError(
            f"{option} names {unknown}, but the parameters are {', '.join(model.names)}"
        )


def require_usable_start(settings: Settings, x: Floats) -> None:
    for pole in settings.model.named(*roles.POLES):
        side = 1 if settings.model.role_of[pole] == roles.LEFT_POLE else -1
        if pole in settings.start and (side * (x - settings.start[pole]) <= 0).any():
            raise ValueError(f"at start={settings.start}, the curve is not finite at some x")


def _require_consistent(settings: Settings) -> None:
    model = settings.model
    for name in model.names:
        role = model.role_of[name]
        least, most = _natural_limits(role, settings.binomial)
        low, high = settings.bounds.get(name, (least, most))
        rule = "be positive" if role in roles.POSITIVE else "lie between 0 and 1, as a proportion"
        if low > high:
            raise ValueError(f"the bounds of {name} are the wrong way round: {low:g} > {high:g}")
        if (value := settings.fixed.get(name)) is None:
            if max(low, least) >= min(high, most):
                raise ValueError(f"the bounds of {name} leave it no room: it must {rule}")
        elif not least <= value <= most or (value == 0 and role in roles.POSITIVE):
            raise ValueError(f"{name} is fixed at {value:g}, but must {rule}")
        elif not low <= value <= high:
            raise ValueError(f"{name} is fixed at {value:g}, which is outside its bounds")
        elif value == 0 and role in (roles.RATE, roles.AMPLITUDE):
            raise ValueError(f"{name} is fixed at 0, which leaves no curve to fit")
    if not settings.free:
        raise ValueError("every parameter is fixed, so there is nothing to fit")
    if model.rate and len({*map(settings.limits, model.order[:2])}) == 1:
        low, high = settings.limits(model.order[0])
        if low == high:
            raise ValueError(f"both plateaus are fixed at {low:g}, which leaves no curve to fit")
    # Linear parameters are solved for, so they need no start.
    provided = (*settings.start, *model.order[: model.linear])
    missing = ", ".join(name for name in settings.free if name not in provided)
    if missing and settings.start:
        raise ValueError(f"start needs a value for {missing}")
    if missing and model.is_custom:
        raise ValueError(f"a formula needs start=, with a value for {missing}")


def _natural_limits(role: int, binomial: bool) -> tuple[float, float]:
    if binomial and role in roles.PLATEAUS:
        return 0.0, 1.0
    return 0.0 if role in roles.POSITIVE else -math.inf, math.inf


def _reciprocal_range(name: str, low: float, high: float) -> tuple[float, float]:
    if (low, high) == (-math.inf, math.inf):
        return low, high
    if low < 0 < high:
        raise ValueError(f"{name} cannot pass through 0, so give it bounds on one side of 0")
    return 1 / high if high else -math.inf, 1 / low if low else math.inf


def _as_dict(given: Any, option: str, example: str) -> dict[str, Any]:
    if given is not None and not hasattr(given, "keys"):
        raise TypeError(f"{option} must be a dict by parameter, such as {example}")
    return {} if given is None else dict(given)
