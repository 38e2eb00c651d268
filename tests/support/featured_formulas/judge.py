"""What a formula and its first derivative should be at a point, and how far off a float is."""

import math
from typing import NamedTuple

import numpy as np

from .generator import Formula
from .jets import FIRST, ZERO, Evaluation, NotReal, Unsettled, context

BOUND = 16
#: An answer counts once two successive precisions give it.
PRECISIONS = (128, 176, 1400, 1464)
_mp = context(96)
_NEGLIGIBLE, _OVERFLOW = _mp.ldexp(1, -1090), _mp.ldexp(1, 1025)


class Expected(NamedTuple):
    value: object
    #: κ · |value|: the sum of |x df/dx| over the arguments that are not exact labels.
    change: object


_NOT_REAL = Expected(_mp.nan, _mp.zero)


def _once(formula: Formula, point: dict[str, float], rung: int) -> tuple[list, bool]:
    """The function and its derivative, each None if singular; and whether they are exact."""
    evaluation = Evaluation(point, PRECISIONS[rung], (-1) ** rung)
    try:
        jet = formula.term.at(evaluation)
    except (NotReal, Unsettled) as failure:
        answer = _NOT_REAL if isinstance(failure, NotReal) else None
        return [answer, answer], not evaluation.rounded
    at_end = [name for name, ends in formula.domain.items() if point[name] in ends]
    inexact = [name for name, x in point.items() if x != 1 and name not in at_end]

    def expected(value, partials: dict) -> Expected:
        terms = (
            evaluation.real(partials[name]) * point[name] for name in inexact if name in partials
        )
        return Expected(_mp.mpf(evaluation.real(value)), _mp.fsum(terms, absolute=True))

    answers = [expected(jet.value, jet.first), expected(jet.first.get(FIRST, ZERO), jet.second)]
    if evaluation.on_kink:  # the slope there is a convention, and at an end the value is a limit
        answers = [None if at_end else answers[0], None]
    return answers, not evaluation.rounded


def _agree(a: Expected | None, b: Expected | None) -> bool:
    if a is None or b is None or a is _NOT_REAL or b is _NOT_REAL:
        return a is b
    if min(abs(a.value), abs(b.value)) > _OVERFLOW:
        return a.value * b.value > 0
    return (
        abs(a.value - b.value) < abs(b.value) * 2.0**-64 + _NEGLIGIBLE
        and abs(a.change - b.change) < (b.change + abs(b.value)) / 1000 + _NEGLIGIBLE
    )


def expected_at(formula: Formula, coordinates: list[float]) -> list[Expected | None]:
    """For the formula, then its derivative in the first argument. None where it is not settled."""
    point = dict(zip(formula.args, coordinates, strict=True))
    if any(not low <= point[name] <= high for name, (low, high) in formula.domain.items()):
        return [_NOT_REAL, _NOT_REAL]
    before, is_exact = _once(formula, point, 0)
    if is_exact:
        return before
    value = None
    for rung in range(1, len(PRECISIONS)):
        now, _ = _once(formula, point, rung)
        # A derivative made from a wrong value may well be the same twice, such as 0.
        if now[0] and _agree(before[0], now[0]):
            value = now[0]
            if _agree(before[1], now[1]):
                return now
        before = now
    return [value, None]


def scaled_error(computed: np.floating, expected: Expected) -> float:
    """The error in ULP over max(1, κ). That of a wrong NaN or infinity is infinite.

    At a root κ is infinite, but excuses no more than it does just beside the root.
    """
    info, found, size = np.finfo(computed.dtype), float(computed), abs(expected.value)
    if _mp.isnan(size):
        return 0.0 if math.isnan(found) else math.inf
    if size >= _mp.ldexp(1 - _mp.ldexp(1, -info.nmant - 2), info.maxexp):
        return 0.0 if found == math.inf * int(_mp.sign(expected.value)) else math.inf
    if not math.isfinite(found):
        return math.inf
    binade = max(_mp.frexp(size)[1] - 1, info.minexp) if size else info.minexp
    ulp = _mp.ldexp(1, binade - info.nmant)
    per_change = ulp / size if size >= ulp else float(info.eps)
    return float(abs(found - expected.value) / max(ulp, expected.change * per_change))
