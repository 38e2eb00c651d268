"""Values with their derivatives: exact fractions while that is possible, and mpmath after that."""

from fractions import Fraction
from functools import cache
from itertools import count
from typing import NamedTuple

import mpmath

#: The argument that derivatives are taken in.
FIRST = "x"
ZERO, ONE = Fraction(0), Fraction(1)


class NotReal(Exception):
    """The formula has no real value here."""


class Unsettled(Exception):
    """The point is singular, needs more bits, or has a part too large to hold."""


class Jet(NamedTuple):
    value: object
    #: The partial derivatives of the value, and of its derivative in `FIRST`. Zeros are left out.
    first: dict
    second: dict


def constant(value) -> Jet:
    return Jet(value, {}, {})


@cache
def context(bits: int) -> mpmath.MPContext:
    mp = mpmath.MPContext()
    mp.prec = bits
    return mp


class Evaluation:
    """One evaluation at a point.

    Two precisions can lose the same small term, and agree on a wrong answer. So wherever a term can
    be lost, an error of the last few bits is put in on purpose, with the sign `lean`.
    """

    def __init__(self, point: dict[str, float], bits: int, lean: int) -> None:
        self.arguments = {name: Jet(Fraction(x), {name: ONE}, {}) for name, x in point.items()}
        self.mp, self._bits, self._lean, self._steps = context(bits), bits, lean, count(2)
        #: Whether some comparison was a tie, and whether anything was rounded.
        self.on_kink = self.rounded = False
        self._mostly_error = set()

    def _error(self, size: int = 0):
        self.rounded = True
        return self.mp.mpf((self._lean * next(self._steps) ** 2, size - self._bits))

    def real(self, x):
        return self.mp.mpf(x.numerator) / x.denominator if type(x) is Fraction else x

    def plus(self, a, b):
        if type(a) is type(b) is Fraction:
            return a + b
        if not a or not b:
            return a or b
        a, b = self.real(a), self.real(b)
        size = max(self.mp.mag(a), self.mp.mag(b))
        total = a + b + self._error(size)
        if self.mp.mag(total) < size - self._bits + 32:
            self._mostly_error.add(total)
        return total

    def times(self, a, b):
        if a is ONE or b is ONE:
            return b if a is ONE else a
        return a * b if type(a) is type(b) else self.real(a) * self.real(b)

    def _combined(self, *terms: tuple[object, dict]) -> dict:
        """The sum of factor · partials."""
        total = {}
        for factor, partials in terms:
            for name, partial in partials.items() if factor else ():
                term = self.times(factor, partial)
                total[name] = self.plus(total[name], term) if name in total else term
        return total

    def add(self, a: Jet, b: Jet) -> Jet:
        first = self._combined((ONE, a.first), (ONE, b.first))
        return Jet(
            self.plus(a.value, b.value), first, self._combined((ONE, a.second), (ONE, b.second))
        )

    def negate(self, a: Jet) -> Jet:
        return Jet(-a.value, *({name: -each for name, each in part.items()} for part in a[1:]))

    def multiply(self, a: Jet, b: Jet) -> Jet:
        crossed = (a.first.get(FIRST), b.first), (b.first.get(FIRST), a.first)
        return Jet(
            self.times(a.value, b.value),
            self._combined((a.value, b.first), (b.value, a.first)),
            self._combined((a.value, b.second), (b.value, a.second), *crossed),
        )

    def _chain(self, u: Jet, value, slope, curvature) -> Jet:
        bend = self.times(curvature, u.first[FIRST]) if FIRST in u.first else ZERO
        second = self._combined((slope, u.second), (bend, u.first))
        return Jet(value, self._combined((slope, u.first)), second)

    def power(self, u: Jet, n: int) -> Jet:
        x = u.value
        # An error overstates a sum that cancels, so it would understate the reciprocal.
        if n < 0 and (not x or (type(x) is not Fraction and x in self._mostly_error)):
            raise Unsettled
        lowest = x ** (n - 2)
        return self._chain(u, lowest * x * x, lowest * x * n, lowest * (n * (n - 1)))

    def sign(self, u: Jet) -> int:
        self.on_kink |= not u.value
        return (u.value > 0) - (u.value < 0)

    def _positive(self, u: Jet):
        if u.value <= 0:
            raise NotReal if u.value else Unsettled
        self.rounded = True
        return self.real(u.value)

    def sqrt(self, u: Jet) -> Jet:
        x = self._positive(u)
        root = self.mp.sqrt(x)
        return self._chain(u, root, 0.5 / root, -0.25 / (root * x))

    def log(self, u: Jet) -> Jet:
        x = self._positive(u)
        value = ZERO if u.value is ONE else self.mp.log(x) + self._error()
        return self._chain(u, value, 1 / x, -1 / (x * x))

    def _exp(self, x):
        if not x:
            return ONE
        if (size := self.mp.mag(x)) > 8000:
            raise Unsettled
        twos = (x + self._error(size)) / self.mp.ln2  # mpmath is slow for a huge whole argument
        whole = int(twos)
        return self.mp.ldexp(self.mp.exp((twos - whole) * self.mp.ln2), whole)

    def exp(self, u: Jet) -> Jet:
        value = self._exp(self.real(u.value))
        return self._chain(u, value, value, value)

    def _logistic(self, x):
        """σ(x) and its two derivatives."""
        small = self.real(self._exp(-abs(x)))
        large = 1 / (1 + small)
        slope = small * large * large
        swing = self.mp.tanh(x / 2) if abs(x) < 1 else self.mp.sign(x) * (1 - small) * large
        return (large if x > 0 else small * large), slope, -slope * swing, swing

    def sigmoid(self, u: Jet) -> Jet:
        return self._chain(u, *self._logistic(self.real(u.value))[:3])

    def tanh(self, u: Jet) -> Jet:
        _, slope, curvature, value = self._logistic(2 * self.real(u.value))
        return self._chain(u, value, 4 * slope, 8 * curvature)

    def normal_cdf(self, u: Jet) -> Jet:
        x, mp = self.real(u.value), self.mp
        density = self.real(self._exp(-x * x / 2)) / mp.sqrt(2 * mp.pi)
        if x * x < 2 * self._bits:
            return self._chain(u, mp.ncdf(x), density, -x * density)
        total, term = mp.zero, mp.one  # the asymptotic series of Mills' ratio
        for odd in count(1, 2):
            total, term = total + term, -term * odd / (x * x)
            if mp.mag(term) < -self._bits:
                break
        return self._chain(u, (x > 0) - density * total / x, density, -x * density)
