"""The five reductions, each in terms of two numbers that summarise a row of scores.

They are the *maximum* score and the *excess*: the sum of exp(score − maximum), less the 1 that the
maximum itself adds. No term can overflow, and leaving out the 1 keeps the digits of a tiny sum.
"""

from math import inf, nan
from typing import NamedTuple

from ..runtime.lanes import LaneFunction, Lanes, at_least, sum_error, where
from ..runtime.primitives import exp, log1p


class Formula(NamedTuple):
    """How a reduction's result follows from a row's summary."""

    name: str
    #: (maximum, excess, the label's score) → the row's result, or what `entry` needs of the row
    of_row: LaneFunction
    #: (score, maximum, `of_row`'s value) → one entry; None for one number a row
    entry: LaneFunction | None = None
    labelled: bool = False
    #: whether each row's maximum, and then its excess, follow the results in memory
    summarised: bool = False
    #: whether a tiny excess must keep its own digits, and not only those of 1 + excess
    precise: bool = True


def _below(score: Lanes, maximum: Lanes) -> Lanes:
    """score − maximum, which is 0 at an infinite maximum too."""
    return where(score == maximum, 0.0, score - maximum)


def weight(score: Lanes, maximum: Lanes) -> Lanes:
    return exp(_below(score, maximum), nonpositive=True)


def larger(maximum: Lanes, score: Lanes) -> Lanes:
    """A NaN score is ignored here. It makes the excess NaN instead."""
    return at_least(maximum, score)


def tally(score: Lanes, maximum: Lanes, rest: Lanes, ties: Lanes) -> tuple[Lanes, Lanes, Lanes]:
    """A score's weight, and the updated sums of the weights below the maximum and at it."""
    tied, value = score == maximum, weight(score, maximum)
    return value, rest + where(tied, 0.0, value), ties + where(tied, value.like(1.0), 0.0)


def plain_tally(score: Lanes, maximum: Lanes, rest: Lanes, ties: Lanes) -> tuple[Lanes, ...]:
    """Like `tally`, but with every weight in the first sum."""
    value = weight(score, maximum)
    return value, rest + value, ties


def add_precisely(total: Lanes, error: Lanes, term: Lanes) -> tuple[Lanes, Lanes]:
    """Add to a sum whose rounding errors are collected in `error`."""
    raised = total + term
    return raised, error + sum_error(total, term, raised)


def _if_defined(value: Lanes, maximum: Lanes, excess: Lanes) -> Lanes:
    """A row of only −inf, or with several +inf, has no probabilities."""
    return where((maximum == -inf) | ((maximum == inf) & (excess > 0.0)), nan, value)


def _maximum_probability(maximum: Lanes, excess: Lanes, picked: Lanes) -> Lanes:
    return _if_defined(1.0 / (1.0 + excess), maximum, excess)


def _maximum_loss(maximum: Lanes, excess: Lanes, picked: Lanes) -> Lanes:
    return _if_defined(log1p(excess), maximum, excess)


def _label_loss(maximum: Lanes, excess: Lanes, picked: Lanes) -> Lanes:
    return _maximum_loss(maximum, excess, picked) - _below(picked, maximum)


def _log_total(maximum: Lanes, excess: Lanes, picked: Lanes) -> Lanes:
    return maximum + log1p(excess)


def probability(score: Lanes, maximum: Lanes, maximum_probability: Lanes) -> Lanes:
    return scaled_weight(weight(score, maximum), maximum, maximum_probability)


def scaled_weight(weight: Lanes, maximum: Lanes, maximum_probability: Lanes) -> Lanes:
    return weight * maximum_probability


def _log_probability(score: Lanes, maximum: Lanes, maximum_loss: Lanes) -> Lanes:
    return _below(score, maximum) - maximum_loss


def less_one(probability: Lanes, excess: Lanes) -> Lanes:
    """probability − 1. Above ½ it is the maximum's, and the difference comes from the excess."""
    return where(probability > 0.5, 0.0 - excess * probability, probability - 1.0)


SOFTMAX = Formula("softmax", _maximum_probability, probability, precise=False)
LOG_SOFTMAX = Formula("log_softmax", _maximum_loss, _log_probability)
LOGSUMEXP = Formula("logsumexp", _log_total)
SOFTMAX_LOSS = Formula("softmax_loss", _label_loss, labelled=True)
SOFTMAX_LOSS_D1 = Formula("softmax_loss_d1", _maximum_probability, probability, labelled=True)
