"""The search picks a fitting remedy, and says so when there is none."""

from dataclasses import replace

import numpy as np
import pytest
import sympy as sp
from ogive.derive.expr.errors import AccuracyError
from ogive.derive.expr.spec import KernelSpec
from ogive.derive.ir.emulator import EmulatedBackend, emulate
from ogive.derive.ir.floats import at_rank, halfway, rank, roundest
from ogive.derive.ir.graph import walk
from ogive.derive.ir.runner import Runner
from ogive.derive.last_resort import TrueValues
from ogive.derive.oracle import Contract
from ogive.derive.parsing import read_function
from ogive.derive.stabilise.problem import Problem
from ogive.derive.stabilise.sampling.landmarks import find_landmarks, roots
from ogive.derive.stabilise.space_search import SpaceSearch
from ogive.derive.stabilise.stabiliser import stabilise
from ogive.derive.targets.loading import load


def search(text, domain=None, **options):
    """The operations of the usual path, and a function that runs the whole kernel."""
    read = read_function(text, domain=domain)
    spec = KernelSpec("f", read.expr, read.args, read.domain, float32=False, **options)
    found = stabilise(spec, thorough=not spec.conditioned)
    kernel = (names := load(found.source))["f"].kernel
    if "_f_exact" in names:
        names["_f_exact"].evaluate = TrueValues(spec)

    def run(*arguments):
        return emulate(
            kernel.float64, *np.array(arguments, float).reshape(len(arguments), -1)
        ).squeeze()

    return [node.op for node in walk(found.programs.programs["float64"])], run


@pytest.mark.parametrize("text", ["exp(x)/(2+exp(x))", "log(3+exp(2x))", "exp(a)/(exp(a)+exp(b))"])
def test_the_two_half_lines_share_one_exponential(text):
    operations, _ = search(text)
    assert sum(op in ("exp", "times_exp") for op in operations) == 1


def test_a_polynomial_takes_over_where_no_identity_helps():
    operations, run = search("log(1+x)-x")
    assert "polynomial" in operations
    assert run(1e-9) == pytest.approx(-4.999999996666667e-19, rel=1e-15)


def test_a_polynomial_can_cross_an_irrational_root():
    operations, _ = search(
        "sigmoid(x-1)+sigmoid(2x-3)+sigmoid(3x+5)+sigmoid(x/2-7)+sigmoid(5x)+sigmoid(0.3-x)-3"
    )
    assert "polynomial" in operations


def test_a_trouble_spot_far_from_the_origin_is_found():
    _, run = search("(exp(x-2005)-1)/(x-2005)")
    assert run(2005) == 1
    assert run(2005 + 2.0**-30) == pytest.approx(1 + 2.0**-31, rel=1e-15)


@pytest.mark.parametrize(
    "text", ["1+sin(x)", "1+cos(3*x)", "log(cos(x)^2)", "sin(x)+cos(x)-sqrt(2)", "exp(-x)*sin(5*x)"]
)
def test_a_wave_is_accurate_beside_every_turn(text):
    read, turns = read_function(text), np.arange(-300, 300) * np.pi / 12
    points = np.concatenate([turns + 1e-6, 101 * turns - 1e-8])
    contract, computed = Contract(KernelSpec("f", read.expr, read.args)), search(text)[1](points)
    assert contract.errors(computed, contract.oracle.truth([points])).max() <= 16


def test_log_gammas_that_cancel_go_by_stirling():
    operations, run = search("lgamma(x+1)-lgamma(x+1/2)", {"x": (1, sp.oo)})
    assert "stirling_remainder" in operations
    assert run(1e300) == pytest.approx(np.log(1e150), rel=1e-15)


@pytest.mark.parametrize(
    ("text", "domain"),
    [
        ("Phi(b)-Phi(a)", None),
        ("exp(x-exp(x))/(1-exp(-exp(x)))", None),
        pytest.param("lgamma(a)+lgamma(b)-lgamma(a+b)", ["a>0", "b>0"], marks=pytest.mark.slow),
    ],
)
def test_everyday_arguments_need_no_wide_arithmetic(text, domain, monkeypatch):
    _, run = search(text, domain)
    widened, outlined = [], EmulatedBackend.outlined
    monkeypatch.setattr(EmulatedBackend, "outlined", lambda *a: widened.append(a) or outlined(*a))
    arity = len(read_function(text).args)
    run(*np.random.default_rng(0).uniform(0.1 if domain else -6, 6, (arity, 100)))
    assert not widened


def test_a_pole_at_the_edge_of_the_domain_ignores_the_sign_of_zero():
    _, run = search("1/x", {"x": (0, sp.oo)})
    assert run(-0.0) == run(0.0) == np.inf
    assert np.isnan(run(-1.0))


def test_a_bound_that_no_form_meets_is_refused_with_a_point():
    with pytest.raises(AccuracyError, match=r"within 0.1 ULP: .* points fail, such as x = "):
        search("exp(x)", bound=0.1, conditioned=False)


def test_landmarks_are_the_roots_and_the_ends_of_the_float_range():
    read = read_function("exp(x)*(x-3)")
    found = find_landmarks(Problem(Contract(KernelSpec("f", read.expr, read.args)), 64))
    assert found.structural == (0, 3)
    assert np.round(found.range_edges).tolist() == [-752, -715, 703]


def test_close_roots_far_from_the_origin_are_isolated():
    read = read_function("x^2-1001*x+250500")
    assert roots(read.expr, read.args[0], 64) == [500, 501]


@pytest.mark.parametrize("bits", [32, 64])
def test_ranks_count_floats(bits):
    values = np.array([-np.inf, -1.5, 0, 2.0**-140, 1, np.inf])
    assert np.array_equal(at_rank(rank(values, bits), bits), values)
    assert halfway(1, 4, bits) == 2
    assert roundest(612.5, 709.75, bits) == 700


def test_a_summed_term_needs_no_slow_tier_where_it_cancels():
    text, points = "y*x - exp(x) - lgamma(y+1) + 3/2", np.array([[1.0986123, 0.3], [3.0, 1.0]])
    read = read_function(text, domain=["y >= 0"])
    plain = KernelSpec("f", read.expr, read.args, read.domain, bound=256, float32=False)
    summed = replace(plain, summed=True)
    usual = SpaceSearch(Problem(Contract(summed), 64), None, False).run()
    run = Runner(plain.names, points, 64)
    truth = Contract(plain).oracle.truth(points)
    assert not run(usual.leaves).any()
    assert abs(run(usual.program) - truth.value).max() < 256 * 2.0**-52
    off = truth.value + 100 * 2.0**-52
    assert Contract(summed).error_ratios(off, truth)[0] < 1
    assert Contract(summed).error_ratios(off + 1e-12, truth)[1] > 1
    assert (
        Contract(plain).error_ratios(off, truth)[0] > Contract(summed).error_ratios(off, truth)[0]
    )
