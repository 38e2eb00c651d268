"""A kernel is its formula: at features that no sample would find, at any size, and at labels."""

from concurrent.futures import ThreadPoolExecutor
from math import inf

import mpmath
import numpy as np
import pytest
from ogive import derive, kernels
from support.contract import Contract
from support.formulas import textbook

U = "(x^2-101*x+2550)"
FERMI_DIRAC = ("1/(exp((E-mu)/(1.380649e-23*T))+1)", "T > 0")
TRUNCATED = ("-((x-m)/s)^2/2-log(s*sqrt(2*pi))-log(Φ((b-m)/s)-Φ((a-m)/s))", "s > 0", "a < b")
INTERVAL = ("log(Φ(b)-Φ(a))", "a < b")


def compiled(text, *domain):
    return derive.kernel(text, domain=domain or None)


@pytest.mark.parametrize("dtype", [np.float64, np.float32])
@pytest.mark.parametrize(
    ("formula", "point", "expected"),
    [
        ((f"abs{U}",), {"x": 50.5}, 0.25),
        (("sign(x^2-1001*x+250500)",), {"x": 500.5}, -1),
        (("exp(-x^2+2e4*x-1e8)",), {"x": 1e4}, 1),
        (("max(0,1-(x-300)^2-(y-400)^2)",), {"x": 300, "y": 400}, 1),
        (("1 if (x-320)^2+(y-240)^2<100 else 0",), {"x": 320, "y": 240}, 1),
        (("1 if (x-320)^2+(y-240)^2<100 else 0",), {"x": 326, "y": 248}, 0),
        (("exp(-((x-320)^2+(y-240)^2)/18)",), {"x": 320, "y": 240}, 1),
        (("a*min(x,1e15)",), {"x": 9e15, "a": 1}, 1e15),
        (FERMI_DIRAC, {"E": 1.59e-19, "mu": 1.6e-19, "T": 300}, 0.5600666),
        (("-y*log(Φ(x))-(1-y)*log(1-Φ(x))",), {"x": 10, "y": 1}, 7.619853e-24),
        (("(sigmoid(x)-y)^2",), {"x": 18, "y": 1}, 2.3195228e-16),
        (("log(Φ(1-x^2/299792458^2))",), {"x": 2700207616}, -3215.283550838984),
        (("(x/3-y)^2",), {"x": 3, "y": 1}, 0),
        (TRUNCATED, {"x": -4, "m": 2, "s": 0.05, "a": -9, "b": -1.5}, -4742.755568506782),
        (TRUNCATED, {"x": 1, "m": 0, "s": 1, "a": 0, "b": inf}, -0.7257914),
        (("a if 1/(1+abs(x)) > 0 else 0",), {"x": inf, "a": 2}, 2),
        (("(1+a/x)^x",), {"x": inf, "a": 1}, np.e),
        (("x*exp(-a*x)",), {"x": inf, "a": 1e-30}, 0),
        (("a+log(1/x)",), {"x": 0, "a": 1e30}, inf),
        (("y*log(1+exp(x+94300))*(exp(y^2)-1)/y^2",), {"x": 700, "y": 1}, 163236.77),
        (("y/(1+exp(1000)*exp(x))",), {"x": -1000, "y": 3}, 1.5),
        (("y/(exp(-1000)*exp(x))",), {"x": 1000, "y": 3}, 3),
        (("k*digamma(k*exp(x))",), {"x": 0, "k": 0}, -1),
        (("floor(log10(x))",), {"x": 1000}, 3),
        (("ceil(log2(x))",), {"x": 8}, 3),
        (("floor(cbrt(x))",), {"x": 27}, 3),
        (("1 if log10(x)>=2 else 0",), {"x": 100}, 1),
    ],
)
def test_values(formula, point, expected, dtype):
    found = compiled(*formula)(**{name: dtype(value) for name, value in point.items()})
    assert found == pytest.approx(expected, rel=2e-6, abs=0)


@pytest.mark.parametrize(
    ("formula", "point"),
    [
        ((f"(exp({U})-1)/{U}",), [50.000000013]),
        (("1/(1+exp(-k*(x-1.7e18)))",), [1.7e18 + 1e12, 1e-12]),
        (INTERVAL, [-0.03185316078778805, -0.02216667730472543]),
        (("(sigmoid(x)-y)^2",), [17.937, 1]),
        (TRUNCATED, [-4, -9, -1.5, 2, 0.05]),
    ],
)
def test_the_bound_at_a_point(formula, point):
    Contract(textbook(*formula)).check(compiled(*formula), np.array(point)[:, None])


@pytest.mark.parametrize("dtype", [np.float64, np.float32])
def test_the_quadratic_formula_over_all_floats(dtype):
    text, random = "(-b+sqrt(b^2-4*a*c))/(2*a)", np.random.default_rng(0)
    decades = np.log10(np.finfo(dtype).max)
    points = random.choice([-1, 1], (3, 2000)) * 10 ** random.uniform(-decades, decades, (3, 2000))
    Contract(textbook(text)).check(compiled(text), points.astype(dtype))


def test_a_difference_of_phi_where_both_arguments_are_small_or_close():
    random = np.random.default_rng(0)
    points = np.sort(random.normal(size=(2, 6000)) * random.choice([0.03, 1], 6000), axis=0)
    Contract(textbook(*INTERVAL)).check(compiled(*INTERVAL), points)


@pytest.mark.parametrize("dtype", [np.float64, np.float32])
@pytest.mark.parametrize("gap", [1, 2, 7, 100, 1000])
def test_a_derivative_a_few_floats_from_a_removable_tie(dtype, gap):
    t, m = dtype(3), dtype(0.3)
    slope = compiled("k/(k-m)*(exp(-m*t)-exp(-k*t))", "t >= 0", "k > 0", "m > 0").derivative("k")
    at_the_tie = 3 * np.exp(-0.9) * (1 - 0.45)
    assert slope(t=t, k=m + gap * np.spacing(m), m=m) == pytest.approx(at_the_tie, rel=1e-3)


def test_an_error_that_underflows_still_counts():
    slope = compiled("x^2*exp(x)/(exp(x)-1)^2").derivative()
    assert slope(1e-200) == pytest.approx(-1e-200 / 6, rel=1e-14, abs=0)


@pytest.mark.parametrize("text", ["coth(x)-1/x", "(1-cos(x))/x"])
def test_an_odd_function_keeps_the_sign_of_zero_at_a_removable_singularity(text):
    assert np.signbit(compiled(text)([-0.0, 0.0])).tolist() == [True, False]


def test_built_in_kernels_have_no_box_and_take_limits():
    tiny = np.float32([1e-12, 0, 2e-12, 1e-24, 2e-24, 0.5])
    assert kernels.gaussian_log_odds(*tiny) == pytest.approx(-0.09657359, rel=1e-5)
    assert kernels.gaussian_posterior(inf, 0, 0, 1, 1, 0.3) == pytest.approx(0.3, rel=1e-15)
    assert kernels.logistic_curve(inf, 0, 1, 0, 0) == 0.5


def test_the_derivation_gives_each_case_with_its_condition():
    shown = str(compiled(f"abs{U}+y").derivation)
    assert "interval arithmetic" in shown
    assert "running estimate" in shown


def test_threads_can_search_at_once_and_leave_mpmath_alone(tmp_path, monkeypatch):
    monkeypatch.setenv("OGIVE_CACHE_DIR", str(tmp_path))
    texts = [f"{f}(x)-tanh(x)" for f in ("erf", "atan", "sin", "asinh")]
    with mpmath.workprec(77), ThreadPoolExecutor(4) as threads:
        found = list(threads.map(derive.kernel, texts))
        assert mpmath.mp.prec == 77
    for text, kernel in zip(texts, found, strict=True):
        Contract(textbook(text)).check(kernel, np.linspace(-2, 2, 50)[None])


def test_an_order_past_the_limit_is_refused_at_once():
    with pytest.raises(derive.FormulaError, match="the limit for a kernel"):
        derive.kernel("x*tanh(log(1+exp(x)))").derivative(order=50)


def test_a_derivative_beside_where_its_function_stops_being_real():
    slope = compiled("log(x-94.7)").derivative()
    assert slope(94.7) == 351843720888320
    assert np.isnan(slope([np.float32(94.7), 3])).all()
    root = compiled("sqrt(x-4.79e9)").derivative()
    assert root(np.float32(4790000128)) == pytest.approx(0.5 / 128**0.5)
    assert root(4.79e9) == inf


def test_exponentials_that_cancel_in_a_derivative():
    slope = compiled("2 if x^2-1140*x+324900 >= 1 else tanh(x^2-1140*x+324900)").derivative()
    assert slope(570.5) == pytest.approx(np.cosh(0.25) ** -2, rel=1e-9)


@pytest.mark.slow
def test_the_derivative_of_log_beta_and_the_derivations_of_long_forms():
    log_beta = compiled("lgamma(a)+lgamma(b)-lgamma(a+b)", "a > 0", "b > 0")
    assert log_beta.derivative("a")(1e12, 2) == pytest.approx(-2e-12, rel=1e-11)
    for kernel in (log_beta, compiled("(x^k-1)/k", "x > 0").derivative("k")):
        assert "Case 2" in str(kernel.derivation)
    assert "where x = ∞" in str(compiled("(exp(x)-1-x)/x^2").derivation)
