"""Cases, domains and alternative forms, where a condition may be undecided."""

from collections.abc import Callable

from ..wide import compound
from .arithmetic import ENCLOSED, IMPRECISE, SINGULAR, UNREAL, Interval, Verdict


def where(condition: Verdict, chosen: Interval, other: Interval) -> Interval:
    """Where the condition is undecided, an interval that holds both."""

    def hull() -> Interval:
        return Interval.of(
            compound.where(chosen.lower < other.lower, chosen.lower, other.lower),
            compound.where(chosen.upper > other.upper, chosen.upper, other.upper),
        ).marked((chosen.state != ENCLOSED) | (other.state != ENCLOSED), IMPRECISE)

    decided = compound.where(condition.surely, chosen, other)
    return compound.patch(decided, condition.possibly & ~condition.surely, hull)


def given(value: Interval, condition: Verdict) -> Interval:
    """A form that equals the formula only under the condition."""
    return value.marked(~condition.surely, IMPRECISE)


def within(value: Interval, domain: Verdict) -> Interval:
    """Not real where the domain surely does not reach."""
    return value.marked(~domain.possibly, UNREAL)


def interior(value: Interval, inside: Verdict) -> Interval:
    """Ask for the limit at an edge, where a formula with jumps may have another value."""
    return value.marked(~inside.surely, SINGULAR)


def otherwise(value: Interval, compute: Callable[[], Interval]) -> Interval:
    """Where `value` is not settled, narrow it by another form of the same number."""

    def narrowed() -> Interval:
        other = compute()
        both = Interval.of(
            compound.where(other.lower > value.lower, other.lower, value.lower),
            compound.where(other.upper < value.upper, other.upper, value.upper),
        )
        better = compound.where(value.state == ENCLOSED, both, other)
        return compound.where(other.state == ENCLOSED, better, value)

    return compound.patch(value, ~value.is_settled, narrowed)
