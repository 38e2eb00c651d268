"""`Kernel.inverse` where there is no closed form."""

import pickle

import numba
import numpy as np
import pytest
from mpmath import mp, mpf
from ogive import derive


def swish(x):
    return x / (1 + mp.exp(-x))


def rate(v):
    return (v + 40) / 10 / -mp.expm1(-(v + 40) / 10)


@pytest.fixture(scope="module")
def unswish():
    return derive.kernel("x*sigmoid(x)", domain=["x > 0"]).inverse()


def worst_error(function, inverse, targets):
    """In ULP over max(1, κ), by Newton's step from each answer in high precision."""
    worst = 0
    with mp.workprec(400):
        for y, x in zip(targets.tolist(), inverse(targets).tolist(), strict=True):
            slope = mp.diff(function, x, h=abs(mpf(x)) / 2**100)
            kappa = 1 if y == 1 else max(1, abs(y / (x * slope)))
            worst = max(worst, abs((function(mpf(x)) - y) / slope) / np.spacing(abs(x)) / kappa)
    return worst


def test_the_root_keeps_the_contract_at_every_size(unswish):
    random = np.random.default_rng(0)
    targets = np.concatenate([random.uniform(0, 9, 200), 10 ** random.uniform(-320, 308, 200), [1]])
    assert worst_error(swish, unswish, targets) < 16
    opening = derive.kernel("0.1*(v+40)/(1-exp(-(v+40)/10))").inverse()
    assert worst_error(rate, opening, targets[targets < 1e306][:-1]) < 16
    np.testing.assert_array_equal(opening([1, 0, np.inf, 1e308]), [-40, -np.inf, np.inf, np.inf])


def test_a_value_that_is_never_taken_gives_nan(unswish):
    found = unswish([0, -1e-300, -1, np.inf, -np.inf, np.nan])
    np.testing.assert_array_equal(found, [0, np.nan, np.nan, np.inf, np.nan, np.nan])


def test_a_value_inside_a_jump_is_never_taken():
    inverse = derive.kernel("x + tanh(x) + sign(x)").inverse()
    np.testing.assert_array_equal(inverse([0.5, -0.5, 0, 102]), [np.nan, np.nan, 0, 100])


@pytest.mark.slow
def test_the_ends_of_a_distribution_and_the_sign_of_zero():
    mixture = derive.kernel("w*Φ(x)+(1-w)*Φ((x-m)/2)", ["x", "m", "w"], ["0 <= w <= 1"])
    np.testing.assert_array_equal(mixture.inverse()([0, 1], 1, 0.5), [-np.inf, np.inf])
    roots = derive.kernel("x - c*sin(x)", domain=["0 <= c <= 1"]).inverse()(
        [0.0, -0.0], [[1], [0.5]]
    )
    assert not roots.any()
    assert np.signbit(roots).tolist() == [[False, True]] * 2


def test_it_is_a_kernel(unswish):
    assert unswish(y=np.float32(2)).dtype == np.float32
    assert (
        numba.njit(lambda y: unswish(y))(2.0)
        == pickle.loads(pickle.dumps(unswish))(2)
        == unswish(2)
    )
    x, slope = unswish.with_derivatives()(2.0)
    assert slope == pytest.approx(float(1 / mp.diff(swish, x)), rel=1e-14)


def test_a_falling_formula_with_a_parameter():
    falling = derive.kernel("-a*(x + atan(x))", args=["a", "x"], domain=["a > 0"])
    inverse, x, a = (
        falling.inverse("x"),
        np.array([-1e9, -2, 0, 0.3, 1e200]),
        np.array([[0.5], [3]]),
    )
    assert inverse.args == ("a", "y")
    np.testing.assert_allclose(inverse(a, falling(a, x)), [x, x], rtol=2e-15)
    assert inverse.derivative("a")(2, falling(2, 1)) == pytest.approx(-(1 + np.pi / 4) / 3)


@pytest.mark.parametrize(
    ("formula", "domain"),
    [
        ("x*sigmoid(x)", None),
        ("x + a*tanh(x)", ["a > -3"]),
        ("x - a*tanh(x)", ["a < 2"]),
        ("x + a*sin(x)", ["a > 0"]),
        ("x + atan(x) - 3*atan(100*(x - 777.7))", None),
        ("x + atan(x) - 1/(x - 777.7)", None),
    ],
)
def test_a_formula_that_turns_or_jumps_back_is_refused(formula, domain):
    with pytest.raises(derive.NoInverseError, match="only rises or only falls"):
        derive.kernel(formula, domain=domain).inverse()
