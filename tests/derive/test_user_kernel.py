"""`derive.kernel` as users meet it."""

import inspect
import pickle
import subprocess
import sys

import numba
import numpy as np
import pytest
import sympy as sp
from ogive import derive, kernels
from ogive.derive import builds
from ogive.derive.derivation import Kind
from ogive.derive.stabilise.stabiliser import Stabiliser


@pytest.fixture(scope="module")
def softplus():
    return derive.kernel("log(1+exp(x))")


def test_it_behaves_like_a_built_in_kernel(softplus):
    x = np.linspace(-800, 800, 12).reshape(3, 4).T
    np.testing.assert_allclose(softplus(x), kernels.softplus(x), rtol=1e-15)
    assert softplus(x.astype(np.float32)).dtype == np.float32
    assert softplus(x=21) == pytest.approx(21.000000000758256, rel=4e-16)
    assert list(inspect.signature(softplus).parameters) == ["x", "out"]
    expected = softplus(x)
    assert softplus(x, out=x) is x
    np.testing.assert_array_equal(x, expected)


def test_it_works_in_njit_and_after_pickling(softplus):
    assert numba.njit(lambda x: softplus(x))(-50.0) == softplus(-50.0)
    assert pickle.loads(pickle.dumps(softplus))(-50.0) == softplus(-50.0)


def test_the_accuracy_is_reported_beside_the_formula_as_typed(softplus):
    accuracy = softplus.accuracy
    assert max(accuracy.worst, accuracy.float32.worst) < 4
    assert accuracy.as_typed.worst == np.inf
    assert accuracy.as_typed.points == accuracy.points > 1000
    assert list(accuracy.at) == ["x"]
    assert "as typed" in str(accuracy)


def test_the_derivation_proves_each_form(softplus):
    steps = softplus.derivation.steps
    assert [step.kind for step in steps if "log1p" in step.reason] == [Kind.ALGEBRA] * 2
    assert "log1p" in softplus.source


def test_derivative_and_inverse(softplus):
    assert softplus.derivative(order=2)(45) == pytest.approx(2.8625185805493936e-20, rel=1e-15)
    assert softplus.inverse()(1e-20) == pytest.approx(-46.051701859880914, rel=1e-15)
    assert softplus.inverse().args == ("y",)
    assert np.isnan(softplus.inverse()(-1.0))


def test_a_derivative_keeps_to_the_domain_of_its_function():
    np.testing.assert_array_equal(
        derive.kernel("log(x)").derivative()([-1, 0, 4]), [np.nan, np.inf, 0.25]
    )


@pytest.mark.parametrize(
    ("formula", "arguments", "expected"),
    [
        ("0.6931471805599453*x", (1,), 0.6931471805599453),
        ("Piecewise((0, x == 0), (1/x, True))", (0,), 0),
        ("log(exp(a)+exp(b))", (1, 1), 1.6931471805599453),
        ("log(exp(a)+exp(b))", (1, -np.inf), 1),
        ("sin(x)/x", (0,), 1),
        ("x*log(x)", (0,), 0),
        ("x^n", (-2, 3), -8),
        ("sigmoid(2*x)", (-200,), 1.9151695967140057e-174),
        ("lgamma(x)", (5,), np.log(24)),
        ("1/gamma(x)", (-7,), 0),
        ("sin(pi*x)/(pi*x)", (12345,), 0),
        ("(1+cos(pi*x))/2", (101,), 0),
        ("atan2(y, x)", (-1, 1), 0.75 * np.pi),
        ("3", (7,), 3),
        ("sinh(sinh(x)-3)", (0,), -10.017874927409903),
        ("a*(1-exp(-k*x))^3", (-21.26, 0, 1.5e10), 0),
        ("y*(11+x)^0.7071067811865476-y", (-10, 5), 0),
    ],
)
def test_values(formula, arguments, expected):
    assert derive.kernel(formula)(*arguments) == pytest.approx(expected, rel=5e-16, abs=0)


def test_the_slope_of_gamma_needs_no_domain():
    slope = derive.kernel("gamma(x)").derivative()
    np.testing.assert_allclose(slope([1, -1, -20]), [-np.euler_gamma, np.inf, -np.inf], rtol=4e-15)


def test_a_formula_too_long_to_search_is_refused_at_once():
    with pytest.raises(derive.FormulaError, match="the limit for a kernel is 1,000"):
        derive.kernel("tanh(" * 12 + "x" + ")" * 12)


def test_a_domain_may_use_any_function():
    kernel = derive.kernel("x*y", domain=["sinh(y) > x"])
    np.testing.assert_array_equal(kernel([1, 5], 2), [2, np.nan])


def test_arguments_and_domain():
    kernel = derive.kernel("a/b", args=["b", "a"], domain=["a > b"])
    np.testing.assert_array_equal(kernel([2, 8], 4), [2, np.nan])


def test_names_stay_text():
    names = ['"""\nraise SystemExit', "lambda", "out"]
    a, b, c = (sp.Symbol(name) for name in names)
    kernel = derive.kernel(a * b * c, args=names)
    assert kernel(2, **{"lambda": 3, "out_": 4}) == 24
    assert "SystemExit" not in kernel.source
    assert list(kernel.accuracy.as_typed.at) == names
    assert kernel.accuracy.worst < 4


def test_what_no_form_serves_is_left_to_the_oracle():
    kernel = derive.kernel("(polygamma(1, x) - 1/x)*log(x)", domain={"x": (1, sp.oo)})
    assert kernel(1e100) == pytest.approx(np.log(1e100) / 2e200, rel=4e-16)
    assert pickle.loads(pickle.dumps(kernel))(1e100) == kernel(1e100)
    assert numba.njit(lambda x: kernel(x))(1e100) == kernel(1e100)


def test_a_tight_tolerance_is_kept():
    assert derive.kernel("x*exp(x)/(1+x^2)", tolerance=0.75).accuracy.worst <= 0.75


def test_a_loose_tolerance_does_not_admit_a_wrong_form():
    kernel = derive.kernel("abs(x)+exp(x)", tolerance=np.inf)
    np.testing.assert_allclose(kernel([-2, 2]), [2 + np.exp(-2), 2 + np.exp(2)], rtol=1e-13)


@pytest.mark.parametrize("tolerance", [0, -1, np.nan, "16"])
def test_an_impossible_tolerance_is_refused(tolerance):
    with pytest.raises(derive.FormulaError, match=r"at least 0\.5 ULP"):
        derive.kernel("x", tolerance=tolerance)


def test_a_cached_kernel_loads_no_search(softplus):
    script = """
import sys
from ogive import derive
derive.kernel("log(1+exp(x))")
assert "ogive.derive.stabilise" not in sys.modules
"""
    subprocess.run([sys.executable, "-c", script], check=True)


@pytest.fixture
def searches(tmp_path, monkeypatch):
    """The parts that are searched for, with an empty cache."""
    monkeypatch.setenv("OGIVE_CACHE_DIR", str(tmp_path))
    found, program = [], Stabiliser.program
    monkeypatch.setattr(
        Stabiliser, "program", lambda self, part: found.append(part) or program(self, part)
    )
    return found


def test_the_cache_spares_the_search_and_is_never_trusted(searches, tmp_path, monkeypatch):
    derive.kernel("x/(1+x^2)")
    derive.kernel("x / (1 + x**2)")
    assert len(searches) == 1
    (entry,) = tmp_path.glob("formula-*")
    entry.write_bytes(entry.read_bytes().replace(b"1.0", b"2.0"))
    assert derive.kernel("x/(1+x^2)")(1) == 0.5
    assert len(searches) == 2
    monkeypatch.setattr(builds, "_code_digest", lambda: "a later release")
    derive.kernel("x/(1+x^2)")
    assert len(searches) == 3


def test_a_precision_or_a_tier_is_searched_when_first_needed(searches):
    kernel = derive.kernel("x*y/(3+x^2)")
    assert kernel(1, 2) == 0.5
    assert searches == ["float64"]
    assert kernel(np.float32(1), 2) == 0.5
    assert searches == ["float64", "float32"]
    assert kernel(2.0**600, 2.0**600) == 1
    assert searches[2] == "guarded"


def test_the_programs_do_not_depend_on_the_order_of_asking():
    spec, parts = derive.kernel("log(exp(x)+y^2)").spec, ["float32", "enclosure", "guarded"]
    forwards, backwards = Stabiliser(spec), Stabiliser(spec)
    assert [*map(forwards.program, parts)] == [*map(backwards.program, parts[::-1])][::-1]
