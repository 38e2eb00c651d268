import mpmath
import numpy as np
import pytest
from ogive.derive.stabilise.approximation.fitter import fit_pieces, fit_polynomial
from ogive.derive.stabilise.approximation.multiprecision import mp


def worst_ulps(coefficients, function, low, high, dtype, centre=0):
    with mp.workprec(140):
        points = mp.linspace(low, high, 100)
        errors = (mp.polyval(coefficients[::-1], t - centre) / function(t) - 1 for t in points)
        return max(map(abs, errors)) * 2 ** (np.finfo(dtype).nmant + 1)


@pytest.mark.parametrize(("dtype", "degree"), [(np.float64, 11), (np.float32, 6)])
def test_finds_the_least_degree(dtype, degree):
    coefficients = fit_polynomial(mp.exp, -0.35, 0.35, dtype)
    assert len(coefficients) == degree + 1
    assert coefficients == tuple(np.array(coefficients, dtype).tolist())
    assert worst_ulps(coefficients, mp.exp, -0.35, 0.35, dtype) < 0.25
    assert fit_polynomial(mp.exp, -0.35, 0.35, dtype, max_degree=degree - 1) is None


def test_later_coefficients_make_up_for_rounding_far_from_zero():
    coefficients = fit_polynomial(mp.log, 100, 101, np.float64)
    assert worst_ulps(coefficients, mp.log, 100, 101, np.float64) < 0.25


@pytest.mark.parametrize("low", [-0.5, 0])
def test_a_removable_singularity_at_zero_is_never_sampled(low):
    assert fit_polynomial(lambda t: mp.expm1(t) / t, low, 0.5, np.float64)[0] == 1


@pytest.mark.parametrize(
    "function",
    [abs, mp.sin, mp.sqrt, lambda t: mp.inf, lambda t: mp.nan, lambda t: mp.mpf(10) ** 50],
    ids=["kink", "root", "complex", "infinite", "nan", "overflow"],
)
def test_what_cannot_be_fitted_gives_none(function):
    assert fit_polynomial(function, -1, 1, np.float32) is None
    assert fit_pieces(function, [-1, 1], np.float32) is None


def test_an_unbounded_interval_is_refused():
    with pytest.raises(ValueError, match="finite interval"):
        fit_polynomial(mp.exp, 0, np.inf, np.float64)


def test_the_ambient_precision_does_not_matter():
    with mp.workprec(20):
        coarse = fit_polynomial(mp.cos, 0, 1, np.float64)
    assert coarse == fit_polynomial(mp.cos, 0, 1, np.float64)


def test_the_users_mpmath_precision_is_never_touched():
    seen = set()
    fit_polynomial(lambda t: seen.add(mpmath.mp.prec) or mp.cos(t), 0, 1, np.float64)
    assert seen == {mpmath.mp.prec}


def test_pieces_lose_nothing_to_their_constant_term():
    edges = np.linspace(1, 3, 17).tolist()
    centres, columns = fit_pieces(mp.exp, edges, np.float64)
    for i, row in enumerate(zip(*columns, strict=True)):
        assert worst_ulps(row, mp.exp, edges[i], edges[i + 1], np.float64, centres[i]) < 0.4
