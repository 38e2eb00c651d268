"""Stirling's series for log Γ and its derivatives."""

from collections.abc import Callable
from fractions import Fraction
from functools import reduce
from math import factorial
from operator import add, mul
from typing import Any, NamedTuple

from ...generated.tables import BERNOULLI


class Stirling(NamedTuple):
    """Stirling's series in some arithmetic: that of `Lanes`, or of wide numbers.

    An argument below `shift` is first raised by that much, through Γ(x + 1) = x·Γ(x).
    """

    shift: int
    terms: int
    pi: Any
    log: Callable[..., Any]
    where: Callable[..., Any]

    def log_gamma(self, x: Any, half_log_two_pi: Any) -> Any:
        """log Γ(x) for x ≥ 0."""
        small, y = self._raised(x)
        skipped = self.where(small, reduce(mul, (x + i for i in range(self.shift))), 1.0)
        leading = (y - 0.5) * self.log(y) - y + half_log_two_pi
        return leading + self.series(-1, 1.0 / y) - self.log(skipped)

    def polygamma(self, order: int, x: Any, cotangent: Any) -> Any:
        """ψ(x) or its first or second derivative. x < 0 is reflected, which takes cot πx."""
        if order not in (0, 1, 2):
            raise ValueError(f"polygamma is available for orders 0, 1 and 2, not {order}")
        negative = x < 0.0
        value = self._positive_polygamma(order, self.where(negative, 1.0 - x, x))
        cosecant_squared = cotangent * cotangent + 1.0
        if order == 0:
            reflected = value - cotangent * self.pi
        elif order == 1:
            reflected = cosecant_squared * self.pi**2 - value
        else:
            reflected = value - cotangent * cosecant_squared * (2 * self.pi**3)
        return self.where(negative, reflected, value)

    def series(self, order: int, inverse: Any) -> Any:
        """The sum over k ≥ 1 of B₂ₖ·(2k + order − 1)!/(2k)!/y²ᵏ⁻¹."""
        square, total = inverse * inverse, inverse.like(0.0)
        for k in range(self.terms, 0, -1):
            ratio = Fraction(factorial(2 * k + order - 1), factorial(2 * k))
            total = total * square + Fraction(*BERNOULLI[k]) * ratio
        return total * inverse

    def _positive_polygamma(self, order: int, x: Any) -> Any:
        small, y = self._raised(x)
        inverse = 1.0 / y
        steps = (reduce(mul, [1.0 / (x + i)] * (order + 1)) for i in reversed(range(self.shift)))
        skipped = self.where(small, reduce(add, steps) * factorial(order), 0.0)
        total = (self.series(order, inverse) + factorial(order) / 2) * inverse
        if order == 0:
            return (self.log(y) - total) - skipped
        total = reduce(mul, [inverse] * order, total + factorial(order - 1)) + skipped
        return total if order % 2 else -total

    def _raised(self, x: Any) -> tuple[Any, Any]:
        small = x < self.shift
        return small, self.where(small, x + self.shift, x)
