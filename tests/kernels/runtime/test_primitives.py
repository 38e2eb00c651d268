import re
from fractions import Fraction
from functools import partial

import numpy as np
import pytest
from mpmath import mp, mpf
from ogive.derive.ir.emulator import emulate
from ogive.derive.stabilise.approximation.fitter import round_to
from ogive.kernels.generated import tables
from ogive.kernels.runtime import primitives
from scipy import special
from support.gamma_remainders import digamma_remainder, stirling_remainder
from support.lane_tools import assert_same_bits, special_values, varied_values

pytestmark = [
    pytest.mark.filterwarnings("error"),
    pytest.mark.parametrize("dtype", [np.float64, np.float32]),
]


def scaled_normal_tail(x):
    if x > 1e5:
        return mp.npdf(0) / x * (1 - x**-2 + 3 * x**-4)
    return mp.exp(x * x / 2) * mp.ncdf(-x)


def normal_quantile(p):
    start = mpf(special.ndtri(float(p)))
    return start - (mp.ncdf(start) - p) / mp.npdf(start)


def real_lambertw(x):
    w = special.lambertw(x.astype(float))
    return np.where(w.imag == 0, np.copysign(w.real, x), np.nan).astype(x.dtype)


def bounded(function):
    return lambda x: function(max(min(x, 5000), -5000))


# name: (mpmath's function, SciPy's for the special values, open domain)
CASES = {
    "exp": (bounded(mp.exp), np.exp, -np.inf, np.inf),
    "expm1": (bounded(mp.expm1), np.expm1, -np.inf, np.inf),
    "log": (mp.log, np.log, 0, np.inf),
    "log1p": (mp.log1p, np.log1p, -1, np.inf),
    "atan": (mp.atan, np.arctan, -np.inf, np.inf),
    "sin": (mp.sin, np.sin, -np.inf, np.inf),
    "cos": (mp.cos, np.cos, -np.inf, np.inf),
    "tan": (mp.tan, np.tan, -np.inf, np.inf),
    "erf": (mp.erf, special.erf, -np.inf, np.inf),
    "erfinv": (mp.erfinv, lambda x: np.copysign(special.erfinv(x), x), -1, 1),
    "normal_quantile": (normal_quantile, special.ndtri, 0, 1),
    "scaled_normal_tail": (scaled_normal_tail, None, 0, np.inf),
    "lgamma": (mp.loggamma, lambda x: np.where(x < 0, np.nan, special.gammaln(x)), 0, np.inf),
    "lambertw": (mp.lambertw, real_lambertw, -np.exp(-1), np.inf),
    "stirling_remainder": (stirling_remainder, None, 0.5, np.inf),
    "digamma_remainder": (digamma_remainder, None, 0.5, np.inf),
}
PROMISES = [
    ("exp", "nonpositive", -np.inf, 0),
    ("expm1", "nonpositive", -np.inf, 0),
    ("log", "nonnegative", 0, np.inf),
    ("log1p", "fraction", 0, 1),
]


def stated_bound(name):
    return float(re.search(r"Within ([\d.]+) ULP", getattr(primitives, name).__doc__)[1])


def worst_error(function, reference, *arrays):
    """The largest error in ULP, with and without a fused multiply-add."""
    dtype, worst = arrays[0].dtype, 0
    info = np.finfo(dtype)
    results = [emulate(function, *arrays, fused=fused) for fused in (True, False)]
    with mp.workprec(140):
        for i, point in enumerate(zip(*(array.tolist() for array in arrays), strict=True)):
            true = reference(*map(mpf, point))
            unit = mp.ldexp(1, max(mp.frexp(true)[1] - 1, info.minexp) - info.nmant)
            for result in results:
                if (value := float(result[i])) != round_to(true, dtype):
                    worst = max(worst, abs(value - true) / unit if value == value else np.inf)
    return float(worst)


def thresholds(dtype):
    """Where some primitive changes its method or its piece, with the neighbours."""
    bits = np.finfo(dtype).bits
    indices = np.array([2 ** (i // 4) * (2 + i % 4 / 2) for i in range(16)] + [31.875])

    def edges(table):
        return (indices - table[bits]["offset"]) / table[bits]["slope"]

    depths = np.concatenate([edges(tables.QUANTILE), edges(tables.FAR_QUANTILE)])
    with np.errstate(under="ignore"):
        probabilities = np.exp(-depths) / (2 + 2 * np.sqrt(-np.expm1(-depths)))
        limits = [tables.EXPM1_LIMIT[bits], tables.TRIG_LIMIT[bits], 29 * np.pi / 2, np.pi]
        points = [*edges(tables.ERF), *probabilities, *limits, -0.25, 0.5, 0.75, 1.5]
        points += [*edges(tables.NORMAL_TAIL)] if bits == 32 else [tables.NORMAL_TAIL[64]["limit"]]
        points += [*edges(tables.LAMBERT) ** 2 - np.exp(-1)]
        points += [*np.exp(edges(tables.FAR_LAMBERT)[:-1] ** 2)]
        points = np.array([*points, *edges(tables.LGAMMA)]).astype(dtype)
        return np.concatenate([points, np.nextafter(points, np.inf), np.nextafter(points, -np.inf)])


def points_within(dtype, low, high):
    x = np.concatenate([varied_values(dtype, 1000), thresholds(dtype)])
    return x[(x > low) & (x < high)]


@pytest.mark.parametrize("name", CASES)
def test_error_is_within_the_stated_bound(name, dtype):
    reference, _, low, high = CASES[name]
    x = points_within(dtype, low, high)
    assert worst_error(getattr(primitives, name), reference, x) <= stated_bound(name)


@pytest.mark.parametrize(("name", "promise", "low", "high"), PROMISES)
def test_a_promise_costs_no_accuracy(name, promise, low, high, dtype):
    function = partial(getattr(primitives, name), **{promise: True})
    x = points_within(dtype, low, high)
    assert worst_error(function, CASES[name][0], x) <= stated_bound(name)
    ends = np.array([low, high, np.nan] + [-0.0] * (high == 0), dtype)
    assert_same_bits(emulate(function, ends), emulate(getattr(primitives, name), ends))


@pytest.mark.parametrize("fused", [True, False])
@pytest.mark.parametrize("name", [name for name, case in CASES.items() if case[1]])
def test_special_values(name, fused, dtype):
    _, peer, low, high = CASES[name]
    x = special_values(dtype)
    x = x[~((x > low) & (x < high)) | (x == 0)]
    with np.errstate(all="ignore"):
        expected = peer(x)
    assert_same_bits(emulate(getattr(primitives, name), x, fused=fused), expected)


def test_ends_of_the_scaled_tail(dtype):
    x = np.array([0, np.inf, np.nan], dtype)
    assert_same_bits(emulate(primitives.scaled_normal_tail, x), np.array([0.5, 0, np.nan], dtype))


def test_gamma_up_to_its_overflow(dtype):
    x = np.concatenate([points_within(dtype, -20, 200), np.linspace(0.01, 173, 1500, dtype=dtype)])
    x = x[(x > 0) | (x != np.rint(x))]
    assert worst_error(primitives.gamma, mp.gamma, x) <= stated_bound("gamma")
    factorials = np.cumprod(np.arange(1.0, 17)).astype(dtype)
    assert_same_bits(emulate(primitives.gamma, np.arange(2, 18, dtype=dtype)), factorials)


@pytest.mark.parametrize("order", [1, 2])
def test_polygamma_of_positive_arguments(order, dtype):
    function, x = partial(primitives.polygamma, order), points_within(dtype, 0, np.inf)
    assert worst_error(function, partial(mp.psi, order), x) <= 4


def test_a_pole_gives_the_limit_from_the_right(dtype):
    x = np.array([0, -1, -2, -np.inf], dtype)
    assert_same_bits(emulate(primitives.gamma, x), np.array([1, -1, 1, np.nan], dtype) * np.inf)
    assert (emulate(partial(primitives.polygamma, 0), x[:3]) == -np.inf).all()


def test_lambertw_up_to_its_branch_point(dtype):
    below = dtype(-np.exp(-1))
    x = below - np.spacing(below) * np.rint(1.5 ** np.arange(38)).astype(dtype)
    assert worst_error(primitives.lambertw, mp.lambertw, x) <= stated_bound("lambertw")
    assert np.isnan(emulate(primitives.lambertw, below))


@pytest.mark.parametrize("name", ["sin", "cos", "tan"])
def test_huge_angles_next_to_a_multiple_of_a_quarter_turn(name, dtype):
    """In each binade, a convergent of π/2 gives the float that leaves the least remainder."""
    info, angles = np.finfo(dtype), []
    with mp.workprec(1400):
        for power in range(-info.nmant, info.maxexp - info.nmant, 1 + info.bits // 16):
            turns = Fraction(int(mp.ldexp(2 / mp.pi, power + 300)), 2**300)
            angles.append(np.ldexp(turns.limit_denominator(2 << info.nmant).denominator, power))
    x = np.array(angles, dtype)
    assert worst_error(getattr(primitives, name), CASES[name][0], x) <= stated_bound(name)


def test_erf_never_passes_one(dtype):
    assert emulate(primitives.erf, np.linspace(3, 7, 100_000, dtype=dtype)).max() == 1


def test_times_exp_survives_where_exp_alone_would_not(dtype):
    factor = points_within(dtype, -np.inf, np.inf)
    span = 2.2 * np.log(np.finfo(dtype).max)
    x = np.random.default_rng(2).uniform(-span, span, len(factor)).astype(dtype)
    low = (np.spacing(x) / 3).astype(dtype)
    error = worst_error(primitives.times_exp, lambda a, b, c: a * mp.exp(b + c), factor, x, low)
    assert error <= stated_bound("times_exp")


def test_times_exp_ignores_the_correction_of_a_huge_exponent(dtype):
    x = np.array([-np.inf, -1e30, 1e30, np.nan], dtype)
    result = emulate(primitives.times_exp, dtype(-3), x, dtype(np.nan))
    assert_same_bits(result, np.array([-0.0, -0.0, -np.inf, np.nan], dtype))


def test_power(dtype):
    x = points_within(dtype, 0, np.inf)
    rng = np.random.default_rng(3)
    y = (rng.uniform(-1, 1, len(x)) * 10 ** rng.uniform(-1, 2, len(x))).astype(dtype)
    assert worst_error(primitives.power, mp.power, x, y) <= stated_bound("power")


@pytest.mark.parametrize("fused", [True, False])
def test_special_powers(fused, dtype):
    huge = np.finfo(dtype).max
    x, y = np.meshgrid(
        np.array([0, 0.5, 1, 2, np.inf, np.nan], dtype),
        np.array([-np.inf, -huge, -2, 0, 1, huge, np.inf, np.nan], dtype),
    )
    with np.errstate(all="ignore"):
        expected = np.where(np.isnan(x) | np.isnan(y), np.nan, x**y)
    assert_same_bits(emulate(primitives.power, x, y, fused=fused), expected)
    assert np.isnan(emulate(primitives.power, dtype(-1), dtype(0.5), fused=fused))
