"""Near-minimax polynomials whose coefficients are floats.

The function is sampled once, at Chebyshev nodes, where a least-squares fit comes within a few per
cent of the minimax one. Only mpmath does arithmetic, so every machine finds the same coefficients.
"""

from collections.abc import Callable, Iterator, Sequence
from functools import cache
from itertools import islice, pairwise
from typing import NamedTuple

import numpy as np
from mpmath import mpf
from numpy.typing import DTypeLike

from .multiprecision import mp, mp_precision

#: It is given numbers of the context `mp`, and should compute in that context.
RealFunction = Callable[[mpf], mpf]

SAMPLE_BITS = 128
_SPARE_NODES = 12
_CENTRE_CANDIDATES = 24


class Pieces(NamedTuple):
    """Piece i is the sum over k of ``coefficients[k][i] * (t - centres[i])**k``."""

    centres: tuple[float, ...]
    coefficients: tuple[tuple[float, ...], ...]


def fit_polynomial(
    function: RealFunction,
    low: float,
    high: float,
    dtype: DTypeLike,
    tolerance_ulp: float = 0.25,
    max_degree: int = 24,
) -> tuple[float, ...] | None:
    """Return the shortest polynomial that matches `function` on (low, high) in relative error.

    The coefficients ascend in powers of the function's own argument and are exact in `dtype`.
    `tolerance_ulp` bounds the error before they are rounded; rounding the constant term can add up
    to one ULP. The ends of the interval, and 0, are never sampled.

    The result is None if `max_degree` is too low, if the function is not real, finite and of one
    sign, or if a coefficient overflows. Divide out a known root before fitting.
    """
    problem = _LeastSquares.sample(function, low, high, max_degree)
    if problem is None:
        return None
    degree = problem.least_degree(_relative(tolerance_ulp, dtype))
    return None if degree is None else problem.rounded_solution(degree, dtype)


def fit_pieces(
    function: RealFunction,
    edges: Sequence[float],
    dtype: DTypeLike,
    tolerance_ulp: float = 0.25,
    max_degree: int = 24,
) -> Pieces | None:
    """Fit polynomials of one degree between neighbouring `edges`, laid out for ``lookup``.

    Each piece is centred near its middle, where the function's value is almost exactly a float, so
    rounding the constant term costs nearly nothing. Otherwise this is like `fit_polynomial`.
    """
    centres, problems, degree = [], [], 0
    for low, high in pairwise(edges):
        centre = _accurate_centre(function, low, high, dtype)
        problem = _LeastSquares.sample(function, low, high, max_degree, centre)
        needed = problem.least_degree(_relative(tolerance_ulp, dtype)) if problem else None
        if problem is None or needed is None:
            return None
        centres.append(centre)
        problems.append(problem)
        degree = max(degree, needed)
    rows = [row for problem in problems if (row := problem.rounded_solution(degree, dtype))]
    if len(rows) < len(problems):
        return None
    return Pieces(tuple(centres), tuple(zip(*rows, strict=True)))


def round_to(value: mpf, dtype: DTypeLike) -> float:
    """Return the float of `dtype` nearest to `value`."""
    with mp_precision(_digits(dtype)), np.errstate(all="ignore"):
        return float(np.array(float(+mp.mpf(value)), dtype))


def _digits(dtype: DTypeLike) -> int:
    return np.finfo(np.dtype(dtype).name).nmant + 1


def _relative(ulps: float, dtype: DTypeLike) -> mpf:
    """The relative error that is at most `ulps` ULP everywhere in a binade."""
    return mp.ldexp(ulps, -_digits(dtype))


def _accurate_centre(function: RealFunction, low: float, high: float, dtype: DTypeLike) -> float:
    def rounding_error(centre: float) -> mpf:
        value = mp.re(function(mp.mpf(centre)))
        return abs(value - round_to(value, dtype))

    with mp_precision(SAMPLE_BITS):
        middle, reach = (mp.mpf(low) + high) / 2, (mp.mpf(high) - low) / 512
        nearby = (middle + reach * node for node in _chebyshev_nodes(_CENTRE_CANDIDATES))
        return min((round_to(centre, dtype) for centre in nearby), key=rounding_error)


@cache
def _chebyshev_nodes(count: int) -> tuple[mpf, ...]:
    with mp_precision(SAMPLE_BITS):
        return tuple(mp.cospi(mp.mpf(2 * k + 1) / (2 * count)) for k in range(count))


class _LeastSquares:
    """The normal equations for minimising the sum of (p(t)/f(t) - 1)² over the nodes."""

    def __init__(self, points: list[mpf], values: list[mpf], max_degree: int) -> None:
        self.count = len(points)
        # Powers of t are nearly parallel, the more so the further the interval lies from 0.
        remoteness = max(0, mp.mag(max(map(abs, points)) / (max(points) - min(points))))
        spread = mp.mag(max(values, key=abs) / min(values, key=abs))
        self.bits = 192 + 2 * spread + 2 * max_degree * (3 + remoteness)
        self.max_degree = max_degree
        self._points = points
        with mp_precision(self.bits):
            self._basis = [[1 / value for value in values]]
        self._moments: list[mpf] = []
        self._targets: list[mpf] = []

    @classmethod
    def sample(
        cls, function: RealFunction, low: float, high: float, max_degree: int, centre: float = 0.0
    ) -> "_LeastSquares | None":
        """Sample the function, or return None if its relative error has no meaning."""
        if not -mp.inf < low < high < mp.inf:
            raise ValueError(f"a polynomial needs a finite interval, not ({low}, {high})")
        count = 2 * ((max_degree + _SPARE_NODES) // 2)  # Even, so that no node is the middle.
        with mp_precision(SAMPLE_BITS):
            middle, radius = (mp.mpf(low) + high) / 2, (mp.mpf(high) - low) / 2
            points = [middle + radius * node for node in _chebyshev_nodes(count)]
            values = [mp.mpmathify(function(point)) for point in points]
            if not all(isinstance(value, mp.mpf) and mp.isfinite(value) for value in values):
                return None
            if min(values) <= 0 <= max(values):
                return None
            if mp.mag(max(values, key=abs) / min(values, key=abs)) > SAMPLE_BITS:
                return None
            return cls([point - centre for point in points], values, max_degree)

    def least_degree(self, tolerance: mpf) -> int | None:
        """Return the lowest degree whose relative error is within `tolerance`."""
        with mp_precision(self.bits):
            unexplained = mp.mpf(self.count)
            for degree, (_, projection) in enumerate(self._factorise(range(self.max_degree + 1))):
                unexplained -= projection**2
                # The error oscillates like a cosine: its peak is √2 times its root mean square.
                if 2 * unexplained / self.count <= tolerance**2:
                    return degree
        return None

    def rounded_solution(self, degree: int, dtype: DTypeLike) -> tuple[float, ...] | None:
        """Round the coefficients from the constant up, each making up for the errors before it."""
        with mp_precision(self.bits):
            rows, projections = zip(*self._factorise(range(degree, -1, -1)), strict=True)
            coefficients: list[float] = []
            for i in range(degree, -1, -1):
                column = (row[i] for row in reversed(rows))
                settled = mp.fdot(islice(column, len(coefficients)), coefficients)
                coefficients.append(round_to((projections[i] - settled) / rows[i][i], dtype))
        return tuple(coefficients) if np.isfinite(coefficients).all() else None

    def _factorise(self, powers: range) -> Iterator[tuple[list[mpf], mpf]]:
        """Yield, power by power, its row of the Cholesky factor and the target's projection."""
        rows: list[list[mpf]] = []
        projections: list[mpf] = []
        for power in powers:
            self._extend_to(power)
            row: list[mpf] = []
            for other, above in zip(powers, rows, strict=False):
                row.append((self._moments[power + other] - mp.fdot(row, above)) / above[-1])
            row.append(mp.sqrt(self._moments[2 * power] - mp.fdot(row, row)))
            projections.append((self._targets[power] - mp.fdot(row, projections)) / row[-1])
            rows.append(row)
            yield row, projections[-1]

    def _extend_to(self, degree: int) -> None:
        """Compute the sums of tᵏ/f and tᵏ/f² only as far as the search gets."""
        basis = self._basis
        for power in range(len(self._targets), degree + 1):
            if power:
                basis.append([b * t for b, t in zip(basis[-1], self._points, strict=True)])
                self._moments.append(mp.fdot(basis[-2], basis[-1]))
            self._moments.append(mp.fdot(basis[-1], basis[-1]))
            self._targets.append(mp.fsum(basis[-1]))
