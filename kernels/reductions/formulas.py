"""The five reductions, each in terms of two numbers that summarise a row of scores.

The *peak* is the largest score. The *excess* is the sum of exp(score − peak) over all scores but
one peak. Nothing in it can overflow, and leaving out the 1 keeps the digits of a tiny sum.
"""

from math import inf, nan
from typing import NamedTuple

from ..runtime.lanes import LaneFunction, Lanes, at_least, sum_error, where
from ..runtime.primitives import exp, log1p


class Formula(NamedTuple):
    """How a reduction's result follows from a row's summary."""

    name: str
    #: (peak, excess, the label's score) → the row's result, or what `entry` needs of the row
    of_row: LaneFunction
    #: (score, peak, `of_row`'s value) → one entry; None if the result has one number a row
    entry: LaneFunction | None = None
    labelled: bool = False


def _below(score: Lanes, peak: Lanes) -> Lanes:
    """score − peak, which is 0 at an infinite peak too."""
    return where(score == peak, 0.0, score - peak)


def weight(score: Lanes, peak: Lanes) -> Lanes:
    return exp(_below(score, peak), nonpositive=True)


def larger(peak: Lanes, score: Lanes) -> Lanes:
    """A NaN score is passed over here, and spoils the excess instead."""
    return at_least(peak, score)


def tally(score: Lanes, peak: Lanes, rest: Lanes, ties: Lanes) -> tuple[Lanes, Lanes, Lanes]:
    """A score's weight, and the sums of weights below the peak and at it, with this one added."""
    tied, value = score == peak, weight(score, peak)
    return value, where(tied, rest, rest + value), where(tied, ties + 1.0, ties)


def add_precisely(total: Lanes, error: Lanes, term: Lanes) -> tuple[Lanes, Lanes]:
    """Add to a sum whose rounding errors are collected in `error`."""
    raised = total + term
    return raised, error + sum_error(total, term, raised)


def _if_defined(value: Lanes, peak: Lanes, excess: Lanes) -> Lanes:
    """A row of only −inf, or with several +inf, has no probabilities."""
    return where((peak == -inf) | ((peak == inf) & (excess > 0.0)), nan, value)


def _peak_probability(peak: Lanes, excess: Lanes, picked: Lanes) -> Lanes:
    return _if_defined(1.0 / (1.0 + excess), peak, excess)


def _peak_loss(peak: Lanes, excess: Lanes, picked: Lanes) -> Lanes:
    return _if_defined(log1p(excess), peak, excess)


def _label_loss(peak: Lanes, excess: Lanes, picked: Lanes) -> Lanes:
    return _peak_loss(peak, excess, picked) - _below(picked, peak)


def _log_total(peak: Lanes, excess: Lanes, picked: Lanes) -> Lanes:
    return peak + log1p(excess)


def probability(score: Lanes, peak: Lanes, peak_probability: Lanes) -> Lanes:
    return scaled_weight(weight(score, peak), peak, peak_probability)


def scaled_weight(weight: Lanes, peak: Lanes, peak_probability: Lanes) -> Lanes:
    return weight * peak_probability


def _log_probability(score: Lanes, peak: Lanes, peak_loss: Lanes) -> Lanes:
    return _below(score, peak) - peak_loss


def less_one(probability: Lanes, excess: Lanes) -> Lanes:
    """probability − 1. Above ½ it is the peak's, and the difference comes from the excess."""
    return where(probability > 0.5, 0.0 - excess * probability, probability - 1.0)


SOFTMAX = Formula("softmax", _peak_probability, probability)
LOG_SOFTMAX = Formula("log_softmax", _peak_loss, _log_probability)
LOGSUMEXP = Formula("logsumexp", _log_total)
SOFTMAX_LOSS = Formula("softmax_loss", _label_loss, labelled=True)
SOFTMAX_LOSS_D1 = Formula("softmax_loss_d1", _peak_probability, probability, labelled=True)
