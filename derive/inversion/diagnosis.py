"""Why a function has no inverse to offer, and what domain would help."""

import math
from dataclasses import dataclass
from itertools import combinations

import sympy as sp
from sympy import Expr, Symbol

from ..calculus.differentiation import differentiate
from ..derivation import to_text
from ..expr.domains import Domain
from ..expr.errors import NoClosedFormError, NoInverseError
from ..functions.conditions import real_conditions
from ..proof import is_empty, possible_signs
from ..proof.points import Point, landmarks, meets, typical_point, value_at
from .equation import Overlapping, Stuck
from .ranges import simplified

_JUMPING = (sp.Piecewise, sp.sign, sp.floor, sp.ceiling)
_BISECTIONS = 45
_SIZES = [10 ** (k / 8) for k in range(-16, 25)] + [1e-6, 1e-4, 1e4, 1e6]
# Values are known to about five digits, so ranges must overlap by more than that.
_CLEARLY = 1e-3


@dataclass(frozen=True)
class _Stretch:
    """Samples in a row on which the function only rises, only falls or is flat."""

    direction: int
    places: list[float]
    low: float
    high: float


def explain(formula: Expr, x: Symbol, domain: Domain, stuck: Stuck) -> NoInverseError:
    """Return the error for a formula that could not be solved."""
    name, branch = to_text(formula), stuck.branch
    point = typical_point([formula], domain)
    slope = differentiate(formula, x)
    found = point and _repeat(_Curve(formula, slope, x, domain, point))
    if found:
        fault, interval = found
        given = [f"{to_text(s)} = {v:g}" for s, v in (point or {}).items() if s != x]
        fault += f" (taking {', '.join(given)})" if given else ""
        advice = _advice(x, domain, branch) or interval
        advice = (
            f" Give a domain on which it only rises or only falls, such as {advice}."
            if advice
            else ""
        )
        return NoInverseError(f"{name} is not one-to-one: {fault}.{advice}")
    if advice := _advice(x, domain, branch):
        return NoClosedFormError(
            f"{name} could not be shown to be one-to-one. "
            f"Give a domain that picks one branch, such as {advice}."
        )
    if isinstance(stuck, Overlapping):
        return NoClosedFormError(
            f"no closed form was found for the inverse of {name}. Each piece has one, but two may "
            "share a value: give a domain that picks one piece, or fixes a parameter's sign."
        )
    smooth = not real_conditions(formula, poles=True) and not formula.has(*_JUMPING)
    if smooth and possible_signs(slope, domain) in ({1}, {-1}):
        return NoClosedFormError(
            f"{name} is one-to-one, but no closed form was found for its inverse. "
            "Its kernel's inverse() solves it numerically."
        )
    return NoClosedFormError(
        f"no closed form was found for the inverse of {name}. A domain helps only if it "
        "fixes a sign, such as a parameter's; otherwise its kernel's inverse() solves numerically."
    )


def _advice(x: Symbol, domain: Domain, branch: Domain) -> str:
    if not branch or is_empty(domain + branch):
        return ""
    conditions = simplified(domain + branch, x)
    return "domain=[" + ", ".join(f'"{condition}"' for condition in conditions) + "]"


@dataclass(frozen=True)
class _Curve:
    formula: Expr
    slope: Expr
    x: Symbol
    domain: Domain
    point: Point

    def sample(self, place: float) -> tuple[float, int] | None:
        """Return the value and the sign of the slope, if the place is in the domain."""
        at = self.point | {self.x: place}
        if not meets(self.domain, at):
            return None
        value, slope = value_at(self.formula, at), value_at(self.slope, at)
        return None if value is None or slope is None else (value, (slope > 0) - (slope < 0))

    def places(self) -> list[float]:
        centres = {0.0, *landmarks(sp.Tuple(self.formula, *self.domain), 4)}
        centres = {side * centre for centre in centres for side in (1, -1)}
        places = {
            c + side * size
            for c in centres
            for size in _SIZES[:: 1 + 3 * (c != 0)]
            for side in (1, -1)
        }
        return sorted(places)

    def edge(self, inside: float, outside: float) -> float:
        """Return where the slope changes sign, or the value jumps back."""
        before = self.sample(inside)
        for _ in range(_BISECTIONS):
            middle = (inside + outside) / 2
            sample = self.sample(middle)
            if before and sample and _carries_on(before, sample, 1 if middle > inside else -1):
                inside = middle
            else:
                outside = middle
        return round(inside, 9) + 0.0


def _carries_on(first: tuple[float, int], second: tuple[float, int], step: int = 1) -> bool:
    """Return whether a sample to the right (the left, if `step` is −1) goes the same way."""
    (before, heading), (value, direction) = first, second
    if heading != direction:
        return False
    rise = (value - before) * direction * step
    return rise >= -_CLEARLY * abs(before) if direction else value == before


def _stretches(curve: _Curve, places: list[float]) -> list[_Stretch]:
    runs: list[list[tuple[float, float, int]]] = [[]]
    for place in places:
        if (sample := curve.sample(place)) is None:
            runs.append([])
            continue
        value, direction = sample
        if runs[-1] and not _carries_on(runs[-1][-1][1:], sample):
            runs.append([])
        runs[-1].append((place, value, direction))
    return [
        _Stretch(
            run[0][2], [p for p, _, _ in run], min(v for _, v, _ in run), max(v for _, v, _ in run)
        )
        for run in runs
        if len(run) > 1
    ]


def _repeat(curve: _Curve) -> tuple[str, str] | None:
    """Return how samples show a value repeated, if they do, and a domain where it is not."""
    places = curve.places()
    stretches = sorted(_stretches(curve, places), key=lambda s: min(abs(p - 0.5) for p in s.places))
    x = to_text(curve.x)

    def ends(stretch: _Stretch) -> tuple[float, float]:
        first, last = places.index(stretch.places[0]), places.index(stretch.places[-1])
        return (
            curve.edge(places[first], places[first - 1]) if first else -math.inf,
            curve.edge(places[last], places[last + 1]) if last + 1 < len(places) else math.inf,
        )

    def span(stretch: _Stretch) -> str:
        low, high = ends(stretch)
        if math.isinf(low) != math.isinf(high):
            return f"{x} < {high:.6g}" if math.isinf(low) else f"{x} > {low:.6g}"
        return f"all {x}" if math.isinf(low) else f"{low:.6g} < {x} < {high:.6g}"

    moving = [stretch for stretch in stretches if stretch.direction]
    advice = f'domain=["{span(moving[0])}"]' if moving else ""
    for stretch in stretches:
        if not stretch.direction:
            return f"it is constant for {span(stretch)}", advice
    for a, b in combinations(moving, 2):
        low, high = max(a.low, b.low), min(a.high, b.high)
        if high - low > _CLEARLY * max(abs(low), abs(high)) or _meet_at_a_turn(a, b, places):
            return f"it takes the same values for {span(a)} as for {span(b)}", advice
    return None


def _meet_at_a_turn(a: _Stretch, b: _Stretch, places: list[float]) -> bool:
    left, right = sorted((a, b), key=lambda stretch: stretch.places[0])
    adjacent = places.index(left.places[-1]) + 1 == places.index(right.places[0])
    return adjacent and a.direction != b.direction and max(a.low, b.low) <= min(a.high, b.high)
