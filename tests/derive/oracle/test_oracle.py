"""The oracle's values, limits and slopes, against mpmath and against known results."""

import math

import mpmath
import numpy as np
import pytest
import sympy as sp
from ogive.derive.expr.errors import FormulaError
from ogive.derive.functions.calls import CALLS
from ogive.derive.oracle import Oracle, estimate
from ogive.derive.oracle.program import Program
from support.random_formulas import random_formula
from sympy import erf, erfinv, exp, log, pi, sin, sqrt, tanh
from sympy.codegen.cfunctions import expm1, log1p

x, y = sp.symbols("x y", real=True)
inf, nan = math.inf, math.nan
NORMAL_CDF = (1 + erf(x / sqrt(2))) / 2

FUNCTIONS = [
    *(exp, log, sqrt, sp.cbrt, sp.Abs, sp.floor, sp.ceiling, sp.sign, sp.frac),
    *(sp.sinh, sp.cosh, tanh, sp.coth, sp.sech, sp.csch),
    *(sp.asinh, sp.acosh, sp.atanh, sp.acoth, sp.asech, sp.acsch),
    *(sin, sp.cos, sp.tan, sp.cot, sp.sec, sp.csc, sp.sinc),
    *(sp.asin, sp.acos, sp.atan, sp.acot, sp.asec, sp.acsc),
    *(erf, sp.erfc, erfinv, sp.gamma, sp.loggamma, sp.digamma, sp.trigamma, sp.factorial),
    *(expm1, log1p, sp.LambertW),
]
OTHER_FORMULAS = [
    *(x**x, 2**x, x**pi, x**-7, sp.E + sp.EulerGamma * x + sp.GoldenRatio),
    *(sp.atan2(x, -2), sp.atan2(-2, x), sp.Max(x, x**2, 1), sp.Min(x, 1 / x), sp.Mod(x, 3)),
    x * sp.Heaviside(x - 1),
    sp.Piecewise((log(x), (x > 0) & (x <= 2)), (x**2, (x < -3) | sp.Eq(x, 5)), (x, True)),
]


def truth_at(formula, *point, domain=(), **options):
    return Oracle(formula, (x, y)[: len(point)], domain).truth(np.c_[list(point)], **options)[0]


def assert_matches_mpmath(formula, points):
    truth = Oracle(formula, [x]).truth([points])
    reference = sp.lambdify(x, formula, "mpmath")
    assert truth.known.all()
    for point, value, residual, condition in zip(
        points, truth.value, truth.residual, truth.condition_numbers[0], strict=True
    ):
        with mpmath.workprec(200):
            try:
                true = reference(mpmath.mpf(point))
            except ValueError:
                true = 1j
            if mpmath.im(true):
                assert math.isnan(value)
                continue
            step = mpmath.mpf(2) ** -70
            change = (reference(point * (1 + step)) - true) / step
            assert abs((true - value) / math.ulp(value) - residual) < 1e-4
            assert abs(residual) <= 0.5
            if true:
                assert condition == pytest.approx(float(mpmath.re(change / true)), 1e-8, 1e-8)


@pytest.mark.parametrize("formula", [f(x) for f in FUNCTIONS] + OTHER_FORMULAS, ids=str)
def test_each_function_and_its_slope_match_mpmath(formula):
    assert_matches_mpmath(formula, [-17.3, -2.6, -0.7, -1e-11, 3e-12, 0.2, 0.93, 1.4, 5.5, 23.1])


@pytest.mark.parametrize("seed", range(40))
def test_random_formulas_match_mpmath(seed):
    functions = (exp, tanh, sp.atan, erf, sin, sp.asinh, lambda u: log(1 + u**2))
    points = np.random.default_rng(seed).uniform(-2, 2, 6).tolist()
    assert_matches_mpmath(random_formula(seed, [x], functions, depth=3), points)


@pytest.mark.parametrize("seed", range(30))
def test_towers_of_functions_never_crash_at_extreme_points(seed):
    functions = (exp, exp, log, sqrt, tanh, erf, sp.erfc, sp.atan, sp.cosh, sin, sp.floor)
    random = np.random.default_rng(seed)
    points = [-inf, inf, 0, *random.choice([-1, 1], 12) * 2 ** random.normal(0, 120, 12)]
    oracle = Oracle(random_formula(seed, [x], functions, depth=4), [x])
    together, alone = oracle.truth([points]), oracle.truth([points[::-1]], slopes=False)[::-1]
    both = together.known & alone.known
    np.testing.assert_allclose(together.value[both], alone.value[both], rtol=3e-16)


@pytest.mark.parametrize(
    ("formula", "point", "value"),
    [
        (log(NORMAL_CDF).diff(x, 2), -1e300, -1),
        (log(NORMAL_CDF).diff(x), -1e300, 1e300),
        (log(NORMAL_CDF), -45, -1017.2260942419524),
        ((1 - exp(-exp(x))).diff(x, 2), 1e300, 0),
        (log(1 - exp(-exp(x))), -1e300, -1e300),
        (log(log(1 + exp(x))), -1e300, -1e300),
        (log(1 - tanh(x)), 1e300, -2e300),
        (log(exp(-exp(x)), evaluate=False), 1e300, -inf),
        (sqrt(2) * erfinv(2 * x - 1), 5e-324, -38.467405617144344),
        ((sqrt(2) * erfinv(2 * x - 1)).diff(x), 5e-324, inf),
        (sp.erfcinv(x), 1e-300, 26.209469960516124),
        ((log(1 + x) - x) / x**2, 1e-300, -0.5),
        ((1 - sp.cos(x)) / x**2, 5e-324, 0.5),
        (1 / (1 + exp(-x)), -720, 2.0322308024e-313),
        (x / 2, 5e-324, 0),
        (x / 2, 1.5e-323, 1e-323),
        (x * (1 + sp.S(2) ** -54), 1.7976931348623157e308, 1.7976931348623157e308),
        (x + sp.S(2) ** 970, 1.7976931348623157e308, inf),
        (sp.Piecewise((0, sp.Eq(x, 0)), (1 / x, True)), 0, 0),
        (sp.Piecewise((1, x / 3 >= 1), (0, True)), 3, 1),
        (sp.Abs(x).diff(x, 2), 0, 0),
        (sp.cosh(x) ** 2 - sp.sinh(x) ** 2, 2000, 1),
        (sp.LambertW(exp(x)), 1e300, 1e300),
        (log(sp.LambertW(exp(exp(x)))), 1e300, 1e300),
        (log(log(sp.gamma(exp(x)))), 1e300, 1e300),
        (log(sp.erfc(x / 3)), 9e6, -9000000000015.486),
        (sqrt(exp(2 * x) + exp(x)) - exp(x), 1e300, 0.5),
        (log(-log(1 - exp(-exp(x)))), 700, -1.0142320547350045e304),
        (sin(x**2), 2.0**1000, float(mpmath.sin(mpmath.mpf(2) ** 2000))),
        (sp.sign(x / 10 - sp.Rational(3, 10)), 3, 0),
        (sp.Piecewise((1, 1 / x + sp.Rational(1, 5) <= sp.Rational(3, 10)), (0, True)), 10, 1),
        (sp.Max(sin(x) ** 2 + sp.cos(x) ** 2, 1), 2, 1),
        ((x / 3 - sp.Rational(1, 3)) * exp(10**6 * x), 1, 0),
        (log(x), -1, nan),
        (x, nan, nan),
    ],
    ids=str,
)
def test_values_that_plain_evaluation_gets_wrong(formula, point, value):
    truth = truth_at(formula, point)
    assert truth.known
    np.testing.assert_equal(truth.value + 0, value)


@pytest.mark.parametrize(
    ("formula", "point", "value"),
    [
        (exp(x) / (1 + exp(x)), [inf], 1),
        (x * exp(x), [-inf], 0),
        (log(x), [inf], inf),
        (log(log(x)), [inf], inf),
        (1 / log(x), [inf], 0),
        (x ** sp.Rational(-1, 100), [inf], 0),
        (sin(x) / x, [inf], 0),
        (sp.atan(x), [inf], math.pi / 2),
        ((1 + 1 / x) ** x, [inf], math.e),
        (log(x), [-inf], nan),
        (x * log(x), [0], 0),
        (x**x, [0], 1),
        ((exp(x) - 1) / x, [0], 1),
        (log(x) / (x - 1), [1], 1),
        (1 / x**2, [0], inf),
        (exp(-1 / x**2), [0], 0),
        (log(-log(1 - x)), [1], inf),
        (erfinv(x), [-1], -inf),
        (1 / sin(pi * x) ** 2, [1], inf),
        (sin(pi * x) / (x - 1), [1], -math.pi),
        (x**y, [-2, 3], -8),
        (x**y, [-2, 0.5], nan),
        (x * log(y), [0, 0], 0),
        (log(exp(-x) - exp(y)), [0.7, -0.7], -inf),
        (1 / (1 + (1 / x) ** y), [0, 1e-11], 0),
        (log(sin(pi * x)), [1], -inf),
        (log(exp(x) - exp(y)), [0.7, 0.7], -inf),
        (exp(x) - exp(-y), [1e12, -1e12], 0),
        ((exp(x) - exp(y)) / (x - y), [1, 1], math.e),
        ((x**y - 1) / y, [2, 0], math.log(2)),
        (log(exp(x) + exp(y)), [inf, -inf], inf),
        (log(1 + exp(x)) - x * y, [inf, 1], 0),
    ],
    ids=str,
)
def test_limits(formula, point, value):
    truth = truth_at(formula, *point)
    assert truth.known
    np.testing.assert_equal(truth.value + 0, value)


@pytest.mark.parametrize(
    ("formula", "point"),
    [
        (1 / x, [0]),
        (sp.Abs(x) / x, [0]),
        (sp.gamma(x + 1), [-1e100]),
        (sin(x), [inf]),
        (sin(1 / x), [0]),
        (x * sin(x), [inf]),
        (x / y, [0, 0]),
        (x**y, [0, 0]),
        ((2 / x) ** y, [0, 0]),
        (log(-log(x / y)), [0, 0]),
        ((x - 1) / y, [1, 0]),
        (x - y, [inf, inf]),
    ],
    ids=str,
)
def test_no_limit_is_not_known(formula, point):
    assert not truth_at(formula, *point).known


def test_a_domain_gives_limits_from_inside_and_nan_outside():
    truth = Oracle(1 / (x * (1 - x)), [x], [x > 0, x < 1]).truth([[-1, 0, 0.5, 1, inf]])
    np.testing.assert_equal(truth.value, [nan, inf, 4, inf, nan])
    assert truth.known.all()
    assert truth_at(sp.sign(x), 0, domain=[x > 0]).value == 1
    assert truth_at(sp.sign(x), 0, domain=[x >= 0]).value == 0
    assert truth_at(log(x - y), 2, 2, domain=[x > y]).value == -inf


@pytest.mark.parametrize("dtype", [np.float32, np.float64])
@pytest.mark.parametrize("domain", [[x > -pi / 2, x < pi / 2], [2 * abs(x) < pi]], ids=str)
def test_the_float_nearest_an_irrational_end_is_that_end(dtype, domain):
    end = dtype(math.pi / 2)
    points = [-end, end, np.nextafter(end, 2), np.nextafter(end, 0)]
    value = Oracle(sp.tan(x), [x], domain).truth([points], dtype=dtype).value
    np.testing.assert_allclose(value, [-inf, inf, nan, math.tan(points[-1])], rtol=1e-15)


def test_condition_numbers():
    np.testing.assert_allclose(truth_at(x**3 * exp(y), 2, 5).condition_numbers, [3, 5])
    assert truth_at(log(x), 1).condition_numbers == [inf]
    assert truth_at(exp(-x), 1e300).condition_numbers == [0]
    assert truth_at(log(NORMAL_CDF).diff(x), -1e300).condition_numbers == pytest.approx([1])
    assert truth_at(x**3, 2, slopes=False).condition_numbers == [0]


def test_a_missing_slope_leaves_the_value_known():
    truth = truth_at(sqrt(x - 1) + 2, 1)
    assert (truth.known, truth.value, truth.condition_numbers) == (True, 2, [0])


def test_estimate_has_unbounded_range():
    assert mpmath.log(estimate(exp(-x), {x: 1e300})) / -1e300 == pytest.approx(1)
    assert estimate(1 + exp(x) - sp.cosh(x) - sp.sinh(x), {x: 500.0}) == pytest.approx(1)
    assert estimate(x - 1, {x: 1.0}) == 0
    assert estimate(log(x), {x: -1.0}) is None


def test_precise_gives_the_bits_asked_for():
    oracle = Oracle((exp(x) - 1) / x, [x])
    with mpmath.workprec(500):
        point = mpmath.mpf(1) / 3e20
        assert abs(oracle.precise([point], 400) - mpmath.expm1(point) / point) < 2.0**-400
        assert abs(oracle.precise([0], 400) - 1) < 2.0**-400


@pytest.mark.parametrize("name", CALLS)
def test_every_function_that_a_formula_may_name_is_defined(name):
    definition = CALLS[name]
    arguments = [x, y, x + y][: definition.fewest]
    if name in ("and", "or", "not"):
        arguments = [x > y]
    elif name == "polygamma":
        arguments[0] = sp.S(3)
    formula = definition.build(lambda operation, *operands: operation(*operands), *arguments)
    if not isinstance(formula, sp.Expr):
        formula = sp.Piecewise((x, formula), (y, True))
    assert np.isfinite(Oracle(formula, (x, y)).truth([[0.3, 1.7], [0.4, 1.9]]).value).any()


@pytest.mark.parametrize(
    "formula",
    [
        (sqrt(y**2 - 4 * x) - y) / (2 * x),
        log(NORMAL_CDF.subs(x, x / y)).diff(y),
        log(1 / (1 + exp(x - y)) - 1 / (1 + exp(x + y))),
        sp.loggamma(x + y) - sp.loggamma(x) - y * log(x),
        sp.polygamma(1, x + y) - sp.polygamma(1, x),
        x**y / (x**y + 3**y),
        sin(x * y) / y,
    ],
    ids=str,
)
def test_mixed_magnitudes_over_the_whole_range_of_floats_are_settled(formula):
    random = np.random.default_rng(0)
    decades = random.uniform(-320, 308, (2, 100)) / random.choice([1, 1, 40], (2, 100))
    points = 10**decades
    points[0, ::4] *= 1 if formula.has(sp.polygamma) else -1  # large floats are all poles there
    assert Oracle(formula, (x, y)).truth(points).known.all()


@pytest.mark.parametrize("seed", range(20))
def test_plain_balls_give_what_the_careful_road_gives(seed, monkeypatch):
    functions = (exp, log, sqrt, erf, sp.atan, sin, abs, sp.asinh, lambda u: sp.Max(u, 1) ** y)
    oracle = Oracle(random_formula(seed, [x, y], functions, depth=4), [x, y], [y < 3])
    random = np.random.default_rng(seed)
    points = np.c_[random.normal(1, 2, (2, 300)), random.choice([0, 1, -1, 1e99, 1e-99], (2, 12))]
    quick = oracle.truth(points)
    monkeypatch.setattr(Program, "in_plain_balls", lambda *_: {})
    careful = oracle.truth(points)
    assert careful.known.sum() <= quick.known.sum()
    np.testing.assert_array_equal(quick.value[careful.known], careful.value[careful.known])
    np.testing.assert_allclose(quick.condition_numbers, careful.condition_numbers, 1e-8, 1e-8)


def test_an_unknown_function_is_refused_by_name():
    with pytest.raises(FormulaError, match="besselj"):
        Oracle(sp.besselj(0, x), [x])


def test_a_slow_limit_is_neither_missed_nor_invented():
    tiny_power = Oracle(x**y / (25**y + x**y), (x, y), (x > 0,))
    assert tiny_power.truth([[0, math.inf], [-1.3e-11, 7.9e-12]]).value.tolist() == [1, 1]
    hidden = Oracle(10**11 - log(-log(x)) / y, (x, y), (x > 0, x < 1)).truth([[0], [1e12]])
    assert not hidden.known[0] or hidden.value[0] == -math.inf


def test_two_singular_ends_together_have_no_limit():
    corner = Oracle(1 / x + log(y), (x, y), (x > 0, y > 0)).truth([[0, 0], [0, 1]])
    assert corner.known.tolist() == [False, True]
    low, high = sp.symbols("low high", real=True)
    pinched = Oracle(((high - x) / (x - low)) ** 40, (x, low, high), ((x - low) * (high - x) > 0,))
    assert pinched.truth([[1, 2], [1, 1], [1, 2]]).known.tolist() == [False, True]
    assert Oracle(x + y + 1, (x, y), (x >= 0, y >= 0)).truth([[0], [0]]).value[0] == 1


def test_an_end_that_meets_an_edge_between_arguments_has_no_limit():
    s = sp.Symbol("s", real=True)
    oracle = Oracle(10**24 + (x / y) ** (1 / s), (x, y, s), (x < y, s > 0))
    assert oracle.truth([[2, 1], [2, 2], [0, 0]]).known.tolist() == [False, True]


def test_there_is_no_limit_where_an_end_meets_a_pole_whose_sides_differ():
    k, n = sp.symbols("k n", real=True)
    assert not Oracle(k / 2 ** (1 / n), [k, n], [k > 0]).truth([0.0, 0.0]).known[0]
