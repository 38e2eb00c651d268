"""Softmax and its kin: functions of whole rows of scores.

Each entry, however tiny, is within 16 ULP times the spread of its row's finite scores, where that
exceeds 1. A score of −inf has probability 0. A row with a NaN, with only −inf or with several +inf
has NaN probabilities. Results have the same bits for any number of threads.

Inside `@njit` code each function takes one row, as a 1-D array, and no `axis` or `out`.
"""

from numpy.typing import ArrayLike

from ..runtime.elementwise import Out, Result
from . import formulas
from .jitted import log_softmax_columns, register
from .reduction import Reduction

__all__ = [
    "log_softmax",
    "log_softmax_columns",
    "logsumexp",
    "softmax",
    "softmax_loss",
    "softmax_loss_d1",
]

Axes = int | str | tuple[int, ...] | None

_softmax = Reduction(formulas.SOFTMAX)
_log_softmax = Reduction(formulas.LOG_SOFTMAX)
_logsumexp = Reduction(formulas.LOGSUMEXP)
_softmax_loss = Reduction(formulas.SOFTMAX_LOSS)
_softmax_loss_d1 = Reduction(formulas.SOFTMAX_LOSS_D1)


def softmax(x: ArrayLike, axis: Axes = -1, *, out: Out = None) -> Result:
    """Probabilities from scores: exp(xᵢ) / Σⱼ exp(xⱼ).

    Parameters
    ----------
    x : array_like
        Scores. −inf gets probability 0, and a single +inf gets probability 1.
    axis : int, tuple of int or None
        The axis along which the probabilities sum to 1. None means all of them. An xarray
        dimension may be given by name.
    out : ndarray, optional
        Receives the result. It may be `x`.

    Returns
    -------
    ndarray
        Of the shape of `x`. A row with a NaN, with only −inf or with several +inf is all NaN.

    Examples
    --------
    >>> softmax([2, float("inf"), -3])
    array([0., 1., 0.])
    """
    return _softmax.call(x, axis, None, out)


def log_softmax(x: ArrayLike, axis: Axes = -1, *, out: Out = None) -> Result:
    """Log probabilities from scores: xᵢ − log Σⱼ exp(xⱼ).

    They are right where the probability itself underflows, or rounds to 1.

    Parameters
    ----------
    x : array_like
        Scores, as for `softmax`.
    axis : int, tuple of int or None
        The axis that holds the classes. None means all of them.
    out : ndarray, optional
        Receives the result. It may be `x`.

    Returns
    -------
    ndarray
        Of the shape of `x`.

    Examples
    --------
    >>> log_softmax([45, 0])
    array([-2.86251858e-20, -4.50000000e+01])
    """
    return _log_softmax.call(x, axis, None, out)


def logsumexp(x: ArrayLike, axis: Axes = -1, *, out: Out = None) -> Result:
    """log Σⱼ exp(xⱼ), without overflow.

    Parameters
    ----------
    x : array_like
        The logarithms of the terms.
    axis : int, tuple of int or None
        The axis to sum over. None means all of them, which is SciPy's default.
    out : ndarray, optional
        Receives the result.

    Returns
    -------
    ndarray or scalar
        Of the shape of `x` without `axis`. An empty row, or one of only −inf, gives −inf.

    Examples
    --------
    >>> float(logsumexp([1000, 1000]))
    1000.6931471805599
    """
    return _logsumexp.call(x, axis, None, out)


def softmax_loss(
    z: ArrayLike, labels: ArrayLike, axis: int | str = -1, *, out: Out = None
) -> Result:
    """Each row's cross-entropy: minus the log of the softmax probability of its label.

    Parameters
    ----------
    z : array_like
        Scores, as for `softmax`.
    labels : array_like of int
        Each row's class, numbered from 0, in the shape of `z` without `axis`; or one for all.
    axis : int
        The axis that holds the classes.
    out : ndarray, optional
        Receives the result.

    Returns
    -------
    ndarray or scalar
        One loss a row, neither summed nor averaged.

    Raises
    ------
    ValueError
        If a label is negative, fractional or too large. Nothing is written to `out`.

    Examples
    --------
    >>> softmax_loss([[45, 0], [45, 0]], [0, 1])
    array([2.86251858e-20, 4.50000000e+01])
    """
    return _softmax_loss.call(z, axis, labels, out)


def softmax_loss_d1(
    z: ArrayLike, labels: ArrayLike, axis: int | str = -1, *, out: Out = None
) -> Result:
    """The gradient of `softmax_loss` in z: the probabilities, less 1 at each row's label.

    Parameters
    ----------
    z : array_like
        Scores, as for `softmax`.
    labels : array_like of int
        As for `softmax_loss`.
    axis : int
        The axis that holds the classes.
    out : ndarray, optional
        Receives the result. It may be `z`.

    Returns
    -------
    ndarray
        Of the shape of `z`. The label's entry keeps its digits when its probability is near 1.

    Examples
    --------
    >>> softmax_loss_d1([45, 0], 0)
    array([-2.86251858e-20,  2.86251858e-20])
    """
    return _softmax_loss_d1.call(z, axis, labels, out)


register(softmax, formulas.SOFTMAX)
register(log_softmax, formulas.LOG_SOFTMAX)
register(logsumexp, formulas.LOGSUMEXP)
register(softmax_loss, formulas.SOFTMAX_LOSS)
register(softmax_loss_d1, formulas.SOFTMAX_LOSS_D1)
