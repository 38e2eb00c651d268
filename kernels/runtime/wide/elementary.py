"""Roots, exponentials, logarithms and powers of wide numbers."""

from ..lanes import isnan
from . import pair, scaled
from .compound import Constant, outlined, where
from .number import Wide, from_pair, narrow
from .pair import NEGLIGIBLE

_VAST_POWER = 44.0  # Products of smaller exponentials stay far inside the range of `Scaled`.


@outlined
def sqrt(x: Wide) -> Wide:
    return Wide.of(scaled.sqrt(x.factor), x.vast * 0.5)


@outlined
def exp(x: Wide) -> Wide:
    argument = x.as_scaled()
    vast = argument.power >= _VAST_POWER
    return Wide.of(where(vast, 1.0, scaled.exp(argument)), where(vast, argument, 0.0))


@outlined
def expm1(x: Wide) -> Wide:
    argument = x.as_pair()
    size = abs(argument.high)
    small = where(size < NEGLIGIBLE, x, from_pair(pair.expm1(argument)))
    return where(size < 0.35, small, exp(x) - 1.0)


@outlined
def log(x: Wide) -> Wide:
    return Wide.of(scaled.log(x.factor) + x.vast)


@outlined
def log1p(x: Wide) -> Wide:
    size, whole = abs(narrow(x)), x + 1.0
    lost = where(size < 0.5, (x - (whole - 1.0)) / whole, 0.0)
    return where(size < NEGLIGIBLE, x, log(whole) + lost)


def power(x: Wide | Constant, y: Wide | Constant) -> Wide:
    """xʸ for x ≥ 0. 0⁰, inf⁰ and 1^inf are 1."""
    model = x if isinstance(x, Wide) else y
    assert isinstance(model, Wide)
    logarithm, y = log(model.like(x)), model.like(y)
    exponent = y * logarithm
    indeterminate = isnan(exponent.high) & ~isnan(logarithm.high) & ~isnan(y.high)
    return where(indeterminate, 1.0, exp(exponent))
