"""Near-minimax rational functions, by weighted least squares at Chebyshev nodes."""

from mpmath import mpf

from ...stabilise.approximation.fitter import RealFunction
from ...stabilise.approximation.multiprecision import mp
from .precision import Precision

_NODES = 48
_MAX_DEGREE = 12
_ROUNDS = 3
_SPARE_BITS = 256  # The normal equations are badly conditioned.


def fit_rational(
    function: RealFunction, weight: RealFunction, limit: float, precision: Precision, ulps: float
) -> tuple[tuple[float, ...], tuple[float, ...]]:
    """The shortest P and Q with weight·|P/Q − function| within `ulps` ULP of 1 on (0, limit).

    The function should fall like 1/x, as Q is one degree above P. Coefficients ascend.
    """
    # Such a function changes fastest near 0, so the nodes are Chebyshev's in x/(x + limit/4).
    shares = (0.4 * (1 - mp.cospi(mp.mpf(2 * k + 1) / (2 * _NODES))) for k in range(_NODES))
    samples = [(x, function(x), weight(x)) for x in (limit / 4 * s / (1 - s) for s in shares)]
    for degree in range(1, _MAX_DEGREE + 1):
        with mp.extraprec(_SPARE_BITS):
            p, q = (tuple(map(precision.round, each)) for each in _solve(samples, degree))
        errors = (abs(w * (_at(x, p) / _at(x, q) - y)) for x, y, w in samples)
        if max(errors) <= mp.ldexp(ulps, -precision.digits):
            return p, q
    raise ArithmeticError(f"no rational function reaches {ulps} ULP on (0, {limit})")


def _solve(samples: list[tuple[mpf, mpf, mpf]], degree: int) -> tuple[list[mpf], list[mpf]]:
    """Minimise the residual P − function·Q, which is linear, divided by the last round's Q."""
    q = [mp.one]
    for _ in range(_ROUNDS):
        rows, targets = [], []
        for x, y, w in samples:
            powers = [w / _at(x, q) * x**k for k in range(degree + 1)]
            rows.append([*powers[:-1], *(-y * power for power in powers[1:])])
            targets.append(y * powers[0])
        solution = list(mp.lu_solve(mp.matrix(rows), mp.matrix(targets)))
        p, q = solution[:degree], [mp.one, *solution[degree:]]
    return p, q


def _at(x: mpf, coefficients: list[mpf] | tuple[float, ...]) -> mpf:
    return mp.fsum(c * x**k for k, c in enumerate(coefficients))
