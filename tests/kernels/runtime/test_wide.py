import operator
from functools import partial

import numpy as np
import pytest
from mpmath import mp, mpf
from ogive.derive.ir.emulator import emulate
from ogive.kernels.runtime import primitives, wide
from scipy import special
from support.gamma_remainders import digamma_remainder, stirling_remainder
from support.lane_tools import assert_same_bits, run_compiled, special_values, varied_values

pytestmark = pytest.mark.filterwarnings("error")


@pytest.fixture(autouse=True)
def ample_precision():
    with mp.workprec(250):
        yield


def as_mpf(function, *arrays, fused=True):
    """Every digit of a wide function's results."""
    parts = emulate(lambda *xs: function(*map(wide.widen, xs)).parts, *arrays, fused=fused)

    def scaled(high, low, power):
        return mp.ldexp(mpf(high) + low, int(power)) if high else mpf(0)

    return [scaled(*row[:3]) * mp.exp(scaled(*row[3:])) for row in np.transpose(parts).tolist()]


def narrowed(function, *arrays):
    arrays = [np.asarray(array, float) for array in arrays]
    return emulate(lambda *xs: wide.narrow(function(*map(wide.widen, xs))), *arrays)


def points(low, high, count=150, seed=0):
    x = varied_values(np.float64, count, seed)
    return x[(x > low) & (x < high) & (x != 0)]


def normal_quantile(p):
    start = special.ndtri(float(p))
    return mp.findroot(lambda z: mp.log(mp.ncdf(z) / p), (start, start + 1e-12))


def scaled_normal_tail(x):
    return mp.exp(x * x / 2) * mp.ncdf(-x) if x < 1e20 else mp.npdf(0) / x


# name: (mpmath's function, open range, right bits)
FUNCTIONS = {
    "sqrt": (mp.sqrt, 0, np.inf, 102),
    "exp": (mp.exp, -np.inf, np.inf, 101),
    "expm1": (mp.expm1, -np.inf, np.inf, 100),
    "log": (mp.log, 0, np.inf, 100),
    "log1p": (mp.log1p, -1, np.inf, 100),
    "sin": (mp.sin, -1e15, 1e15, 100),
    "cos": (mp.cos, -1e15, 1e15, 100),
    "tan": (mp.tan, -1e15, 1e15, 100),
    "atan": (mp.atan, -np.inf, np.inf, 100),
    "erf": (mp.erf, -np.inf, np.inf, 98),
    "scaled_normal_tail": (scaled_normal_tail, 0, np.inf, 98),
    "erfinv": (mp.erfinv, -1, 1, 96),
    "normal_quantile": (normal_quantile, 0, 0.5, 96),
    "lambertw": (mp.lambertw, -np.exp(-1), np.inf, 100),
    "lgamma": (lambda x: mp.loggamma(x).real, 2.01, np.inf, 88),
    "gamma": (mp.gamma, -0.99, 1e3, 88),
    "stirling_remainder": (stirling_remainder, 0.5, np.inf, 84),
    "digamma_remainder": (digamma_remainder, 0.5, np.inf, 88),
}


@pytest.mark.parametrize("fused", [True, False])
@pytest.mark.parametrize("name", FUNCTIONS)
def test_functions_keep_their_bits(name, fused):
    reference, low, high, bits = FUNCTIONS[name]
    x = points(low, high)
    x = x[np.abs(x - 1) > 1e-12] if name == "gamma" else x
    for value, result in zip(x.tolist(), as_mpf(getattr(wide, name), x, fused=fused), strict=True):
        true = reference(mpf(value))
        assert abs(result - true) <= mp.ldexp(abs(true), -bits), value


@pytest.mark.parametrize("operation", [operator.add, operator.sub, operator.mul, operator.truediv])
def test_arithmetic_keeps_its_bits(operation):
    x = points(-np.inf, np.inf, 500)
    y = x[::-1]
    results = as_mpf(lambda a, b: operation(a / 3.0, b / 7.0), x, y)
    for a, b, result in zip(x.tolist(), y.tolist(), results, strict=True):
        true = operation(mpf(a) / 3, mpf(b) / 7)
        assert abs(result - true) <= mp.ldexp(abs(true), -96)


@pytest.mark.parametrize(
    "name", ["add", "sub", "mul", "truediv", "lt", "le", "gt", "ge", "eq", "ne"]
)
def test_special_operands_follow_ieee(name):
    operation = getattr(operator, name)
    x, y = np.meshgrid(*[special_values(np.float64)] * 2)

    def as_number(a, b):
        result = operation(a, b)
        return result if isinstance(result, wide.Wide) else wide.where(result, a.like(1.0), 0.0)

    with np.errstate(all="ignore"):
        expected = operation(x, y).astype(float)
        # Rounding to a subnormal happens after rounding to 53 bits.
        ordinary = ~((expected != 0) & (np.abs(expected) <= np.finfo(float).tiny))
    assert_same_bits(narrowed(as_number, x, y)[ordinary], expected[ordinary])


SPECIAL = {
    name: getattr(np, name)
    for name in ("sqrt", "exp", "expm1", "log", "log1p", "sin", "cos", "tan")
} | {
    "atan": np.arctan,
    "erf": special.erf,
    "erfinv": special.erfinv,
    "normal_quantile": special.ndtri,
    "lambertw": lambda x: np.where(x < -0.5, np.nan, special.lambertw(x).real),
    "lgamma": lambda x: np.where(np.isinf(x), np.inf, special.gammaln(x)),
    # At a pole, the limit from the right.
    "gamma": lambda x: np.select([x == -1, x == -2], [-np.inf, np.inf], special.gamma(x)),
}


@pytest.mark.parametrize("name", SPECIAL)
def test_special_arguments(name):
    x = np.array([0.0, -0.0, 1, -1, 2, -2, 0.5, -2.5, -3.5, 1e300, np.inf, -np.inf, np.nan])
    with np.errstate(all="ignore"):
        expected = SPECIAL[name](x)
    np.testing.assert_allclose(narrowed(getattr(wide, name), x), expected, rtol=2e-15)


@pytest.mark.parametrize(
    "name", ["expm1", "log1p", "sin", "tan", "atan", "erf", "erfinv", "lambertw"]
)
def test_odd_starts_keep_zeros_and_numbers_below_the_floats(name):
    function = getattr(wide, name)
    assert_same_bits(narrowed(function, [0.0, -0.0]), np.array([0.0, -0.0]))
    slope = narrowed(function, [1e-100])[0] / 1e-100
    ratio = narrowed(lambda x: function(wide.exp(-x)) * wide.exp(x), [800, 1e10, 1e300])
    np.testing.assert_allclose(ratio, slope, rtol=4e-16)


@pytest.mark.parametrize(
    ("formula", "limit"),
    [
        (lambda x: wide.exp(x) / (2.0 + 3.0 * wide.exp(x)), 1 / 3),
        (lambda x: wide.log((wide.exp(x) + wide.exp(-x)) / 2.0) - x, -np.log(2)),
        (lambda x: wide.exp(2.0 * x) / ((wide.exp(x) + 1.0) * (wide.exp(x) - 1.0)), 1),
        (lambda x: wide.sqrt(wide.exp(2.0 * x) + 1.0) / wide.exp(x + 1.0), np.exp(-1)),
        (lambda x: wide.exp(x) * wide.exp(-wide.exp(x)), 0),
        (lambda x: wide.atan(wide.exp(x)), np.pi / 2),
    ],
)
def test_exponentials_of_huge_numbers(formula, limit):
    x = [800, *(1.3 * 2.0 ** np.arange(40, 56)), 1e300, np.finfo(float).max]
    np.testing.assert_allclose(narrowed(formula, x), limit, rtol=3e-16)


def test_quantile_of_a_probability_below_the_floats():
    z = [38, 40, 1e3, 1e100]

    def round_trip(z):
        return wide.normal_quantile(wide.scaled_normal_tail(z) * wide.exp(z * z * -0.5))

    np.testing.assert_array_equal(narrowed(round_trip, z), np.negative(z))


def test_lambertw_up_to_its_branch_point():
    high, low = -np.exp(-1), float(mpf(np.exp(-1)) - 1 / mp.e)
    steps = low + 0.3 * 2.0 ** -np.arange(0, 100, 1.5)
    results = as_mpf(lambda step: wide.lambertw(step + high), steps)
    for step, result in zip(steps.tolist(), results, strict=True):
        true = mp.lambertw(mpf(high) + step)
        assert abs(result - true) <= mp.ldexp(abs(true), -100), step
    assert np.isnan(narrowed(wide.lambertw, [high]))


def test_lambertw_of_a_number_beyond_the_floats():
    y = np.array([700, 709.8, 711, 1e4, 1e13, 1e20, 1e300])
    results = as_mpf(lambda y: wide.lambertw(wide.exp(y)), y)
    for value, w in zip(y.tolist(), results, strict=True):
        assert abs(w + mp.log(w) - value) <= mp.ldexp(value, -100), value


def test_powers():
    x, y = [2, 1e300, 0, 0, np.inf, 1, -1, np.nan], [0.5, 1e3, 0, -1, 0, np.inf, 0.5, 0]
    expected = np.array([np.sqrt(2), np.inf, 1, np.inf, 1, 1, np.nan, np.nan])
    assert_same_bits(narrowed(wide.power, x, y), expected)


def test_constants_may_lie_outside_the_floats():
    def excess(x):
        return (wide.constant(x.high, 3.0, 2.0**-60, 4000) - 3.0 * x * x * x * x) / (x * x * x * x)

    assert narrowed(excess, [2.0**1000]) == 2.0**-60


def test_a_sine_keeps_some_digits_just_past_the_range_of_floats():
    x = np.finfo(float).max
    with mp.workprec(1200):
        expected = float(mp.sin(5 * mpf(x)))
    assert narrowed(lambda t: wide.sin(t * 5.0), [x]) == pytest.approx(expected, abs=1e-13)


def test_lgamma_beside_its_roots():
    t = np.array([1e-100, 1e-20, 1e-13, 1e-11, -1e-8, 1e-3])
    for root in (1, 2):
        with mp.workprec(500):
            expected = [float(mp.loggamma(root + mpf(step))) for step in t]
        result = narrowed(lambda x, root=root: wide.lgamma(x + root), t)
        np.testing.assert_allclose(result, expected, rtol=3e-15)


@pytest.mark.parametrize("order", [0, 1, 2])
def test_polygamma(order):
    x = points(-30, 1e100)
    x = x[(np.abs(x) > 1e-70) & ((x > 0) | (x != np.rint(x)))]
    plain = emulate(partial(primitives.polygamma, order), x)
    wider = as_mpf(partial(wide.polygamma, order), x)
    for value, rounded, precise in zip(x.tolist(), plain.tolist(), wider, strict=True):
        true = mp.psi(order, value)
        size = max(abs(true), abs(value * mp.psi(order + 1, value)))
        assert abs(rounded - true) <= mp.ldexp(size, -50), value
        assert abs(precise - true) <= mp.ldexp(size, -92), value


def test_compiled_code_gives_the_same_bits():
    def formula(x, y):
        a, b = wide.widen(x), wide.widen(y)
        mixed = wide.log1p(wide.exp(a)) / wide.sqrt(abs(b)) - wide.erf(a) * wide.atan(b)
        return wide.narrow(wide.where(a < b, mixed, wide.lgamma(a) + wide.normal_quantile(b)))

    x = varied_values(np.float64, 500)
    y = x[::-1].copy()
    assert_same_bits(run_compiled(formula, x, y, 16), emulate(formula, x, y))


def test_compiled_lambertw_gives_the_same_bits():
    def formula(x, y):
        return primitives.lambertw(x) + wide.narrow(wide.lambertw(wide.widen(y)))

    x = varied_values(np.float64, 500)
    y = x[::-1].copy()
    assert_same_bits(run_compiled(formula, x, y, 16), emulate(formula, x, y))
