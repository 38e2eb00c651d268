"""Solve f(x) = y on lanes, for a monotonic f: Newton's method, safeguarded by bisection.

A root is accepted only once it is bracketed to within rounding error, so a step that is small
because f is steep deceives nothing.
"""

from collections.abc import Callable
from functools import partial, reduce
from math import inf, nan
from operator import and_
from sys import float_info
from typing import NamedTuple

from .lanes import (
    LaneFunction,
    Lanes,
    Mask,
    at_least,
    at_most,
    copysign,
    patch,
    rint,
    sqrt,
    times_sign,
    where,
)

_LEAST, _ULP = 5e-324, float_info.epsilon
_UNIT = 0.9716  # about 1. Round numbers, where formulas are singular, are never tried by choice.
_CLOSE = 2.0**-36  # relative to x: a step so small may be all rounding error
_REACH = 64.0  # of a step from a flat stretch, which would land where only a slow tier serves
_HUGE = 2.0**20
_NARROW = 2.0**-8
_STEPS_A_ROUND = 10
# Bisection takes 13 steps to leave 0, 11 to reach any size, 11 to find the binade, and 56 more.
_NEWTON_ROUNDS, _BISECTING_ROUNDS = 3, 10


class _State(NamedTuple):
    low: Lanes
    high: Lanes
    x: Lanes  # the next to try
    step: Lanes  # the last of Newton's
    root: Lanes  # where it led

    @property
    def is_open(self) -> Mask:
        size = at_most(at_most(abs(self.low), abs(self.high)), float_info.max)
        reaches = (self.low < float_info.max) & (self.high > -float_info.max)
        return (self.high - self.low > 2 * _ULP * size + 2 * _LEAST) & reaches


_Move = Callable[..., _State]


def solver(
    name: str,
    function: LaneFunction,
    slope: LaneFunction,
    excess: LaneFunction,
    ends: tuple[float, float],
) -> LaneFunction:
    """The float64 lane function of (y, *parameters) that gives x, or NaN if f never takes y.

    `function` and `slope` take (x, *parameters), and `excess` takes (x, y, s, *parameters) for
    (f − y)/s. No different solver may have the same `name`.
    """

    def value(*arguments: Lanes) -> Lanes:
        return _outlined(f"{name}.value", lambda *given: (function(*given),), 1, *arguments)[0]

    def phase(newton: bool, rounds: int) -> _Move:
        def advance(state: _State, direction: Lanes, y: Lanes, *parameters: Lanes) -> _State:
            steepness = abs(slope(state.x, *parameters))
            steepness = where(steepness > _LEAST, at_most(steepness, float_info.max), _LEAST)
            step = excess(state.x, y, copysign(steepness, direction), *parameters)
            noise = where(y == 1.0, 0.0, _ULP * abs(y) / steepness)  # 1 is exact, by the contract
            return _narrowed(state, step, at_most(noise, _CLOSE * abs(state.x)), newton)

        one_round = _repeated(f"{name}.step.{newton}", advance, _STEPS_A_ROUND)
        return _repeated(f"{name}.round.{newton}", one_round, rounds)

    def solve(y: Lanes, *parameters: Lanes) -> Lanes:
        known = reduce(and_, (value == value for value in (y, *parameters)))
        low, high = (where(known, y.like(end), nan) for end in ends)
        state = _State(low, high, _middle(low, high), y.like(inf), y.like(nan))
        direction = slope(state.x, *parameters)
        direction = patch(
            direction,
            direction == 0.0,
            lambda: value(high, *parameters) - value(low, *parameters),
        )
        state = phase(True, _NEWTON_ROUNDS)(state, direction, y, *parameters)
        state = phase(False, _BISECTING_ROUNDS)(state, direction, y, *parameters)
        root = at_least(at_most(state.root, state.high), state.low)

        def if_taken() -> Lanes:
            """At an end, at a jump or at 0, only the values themselves can tell."""
            plain = where(abs(root) < _HUGE, rint(root * _HUGE) / _HUGE, root)
            plain = where((plain == 0.0) & (y == 0.0), times_sign(y, direction), plain)
            plain = where((plain >= state.low) & (plain <= state.high), plain, root)
            places = state.low, state.high, plain, *map(y.like, ends)
            below, above, there, first, last = (value(x, *parameters) for x in places)
            between = (y >= at_most(below, above)) & (y <= at_least(below, above))
            gap = at_most(abs(y - below), abs(y - above))
            taken = between & at_an_end | ~at_an_end & (converged | (gap <= _CLOSE * abs(y)))
            found = where(y == there, plain, where(taken, root, nan))
            return where(y == first, ends[0], where(y == last, ends[1], found))

        at_an_end = (state.low == ends[0]) | (state.high == ends[1])
        converged = abs(state.step) <= _CLOSE * abs(root) + _LEAST / _CLOSE
        moderate = (abs(root) > float_info.min) & (abs(root) < _HUGE)
        return patch(root, known & (at_an_end | ~converged | ~moderate), if_taken)

    return solve


def _outlined(name: str, function: LaneFunction, outputs: int, *values: Lanes) -> tuple[Lanes, ...]:
    backend = values[0].backend
    return tuple(
        Lanes(backend, raw, 64) for raw in backend.outlined(name, function, [*values], outputs)
    )


def _repeated(name: str, move: _Move, times: int) -> _Move:
    """Lanes have no loops. So `move` is compiled once, and called while any lane is still open."""
    size = len(_State._fields)

    def flat(*values: Lanes) -> _State:
        return move(_State(*values[:size]), *values[size:])

    def run(state: _State, *given: Lanes) -> _State:
        for _ in range(times):
            called = partial(_outlined, name, flat, size, *state, *given)
            state = _State(*patch(tuple(state), state.is_open, called))
        return state

    return run


def _narrowed(state: _State, step: Lanes, noise: Lanes, newton: bool) -> _State:
    """Move one end of the bracket to x, by the sign of the step there, and choose the next x.

    Within `noise` of the root, the steps are mostly the rounding error of f.
    """
    x, side = state.x, copysign(1.0, step)
    low = where(step != step, nan, where(side < 0.0, x, state.low))
    high = where(side > 0.0, x, state.high)
    following, root = _middle(low, high), x - step
    if newton:
        # Near the root, go a little past it: Newton's method alone would stay on one side.
        close = abs(step) <= _CLOSE * abs(x)
        aim = root - where(
            close | (root == 0.0), side * (_ULP * abs(x) + 2.0 * noise + _LEAST), 0.0
        )
        converges = close | (abs(step) <= at_most(0.5 * abs(state.step), _REACH * (1.0 + x * x)))
        following = where(converges & (aim > low) & (aim < high), aim, following)
    found = (high - low < 8.0 * noise) & (root > low) & (root < high)
    low, high = (where(found, root, end) for end in (low, high))
    return _State(low, high, following, step, root)


def _middle(low: Lanes, high: Lanes) -> Lanes:
    """A point between the two. Moderate sizes come first, and then their squares."""
    positive = high > 0.0
    near, far = where(positive, low, -high), where(positive, high, -low)
    outwards = at_most(at_least(_UNIT * near * near + 2.0 * near, _UNIT), float_info.max)
    inwards = at_least(at_most(0.25 * _UNIT * far * at_most(far, 1.0), _UNIT), _LEAST)
    between = where(far > 4.0 * near, sqrt(near) * sqrt(far), near + 0.5 * _UNIT * (far - near))
    size = where(near == 0.0, inwards, at_most(between, outwards))
    size = where(far == inf, outwards, size)
    middle = where(positive, size, -size)
    # Across 0: a unit on each side, then halving for a while, and then the floats next to 0.
    across = where(
        high - low > _NARROW,
        low + 0.5 * _UNIT * (high - low),
        where(high > _LEAST, _LEAST, low.like(-_LEAST)),
    )
    across = where(high > _UNIT, _UNIT, where(low < -_UNIT, -_UNIT, across))
    return where((low < 0.0) & positive, across, middle)
