"""Short forms are the formula, and are accurate, on the real libraries and a real compiler."""

import re
from functools import cache

import mpmath as mp
import numpy as np
import pytest
from ogive.derive import emit
from ogive.derive.emit.functions import Function
from ogive.derive.emit.header import misses_in
from ogive.derive.emit.short.search import short_forms
from ogive.derive.emit.short_file import code_of
from ogive.derive.oracle import Contract
from ogive.derive.parsing import read_function
from ogive.derive.targets.libraries import LIBRARIES
from ogive.derive.user_kernel import spec_from
from support.emitted import TARGETS, loaded
from support.formulas import FURTHER, HARD, textbook

DTYPES = (np.float64, np.float32)
INF, NAN = np.inf, np.nan
SIZES = (1e-30, 1e-9, 1e-3, 0.2, 0.41, 1, 3, 9.2, 20, 26.6, 37.6, 45, 80, 800, 1e9, 1e18)
# Each with a judge that shares nothing with Ogive.
CURVES = {
    "softplus": ("log(1+exp(x))", lambda x: mp.log1p(mp.exp(x))),
    "mish": ("x*tanh(log(1+exp(x)))", lambda x: x * mp.tanh(mp.log1p(mp.exp(x)))),
    "log_phi": ("log(Phi(x))", lambda x: mp.log(mp.ncdf(x)) if x < 0 else mp.log1p(-mp.ncdf(-x))),
    "linex": ("exp(x)-1-x", lambda x: mp.expm1(x) - x),
    "gumbel": ("log(1-exp(-exp(x)))", lambda x: log1mexp(mp.exp(min(x, 50)))),
}


def log1mexp(t):
    return mp.log1p(-mp.exp(-t)) if t > 1 else mp.log(-mp.expm1(-t))


@cache
def curves(to):
    return emit({name: formula for name, (formula, _) in CURVES.items()}, to=to, order=0)


def short_code(to, *specs):
    """Without the header, whose measuring takes most of the time."""
    library = LIBRARIES[to]
    functions = [Function(f"g{n}", s, (None,) * len(s.args)) for n, s in enumerate(specs)]
    return code_of(
        functions, [short_forms(spec, library.target).programs for spec in specs], library
    )


@mp.workdps(120)
def assert_within_bound(found, x, judge):
    info = np.finfo(x.dtype)
    for value, point in zip(found.tolist(), map(mp.mpf, x.tolist()), strict=True):
        true = judge(point)
        if abs(true) > info.max:
            assert value == float(mp.sign(true)) * INF
        else:
            change = abs(judge(point * (1 + mp.mpf(10) ** -40)) - true) * 10**40
            allowed = 16 * float(info.eps) * max(abs(true), change) + float(info.tiny)
            assert abs(value - true) <= allowed, float(point)


@pytest.mark.parametrize("to", TARGETS)
def test_hard_curves_keep_the_bound_in_both_precisions(to):
    run = loaded(curves(to), to)
    for dtype in DTYPES:
        x = np.array([*SIZES, *np.negative(SIZES)], dtype)
        for name, (_, judge) in CURVES.items():
            found = run(name, x)
            assert found.dtype == dtype
            assert_within_bound(found, x, judge)


@pytest.mark.parametrize("to", TARGETS)
def test_limits_and_nan(to):
    run, x = loaded(curves(to), to), np.array([-INF, INF, NAN])
    limits = {"softplus": 0, "mish": 0, "log_phi": -INF, "linex": INF, "gumbel": -INF}
    for name, low in limits.items():
        high = 0 if name in ("log_phi", "gumbel") else INF
        np.testing.assert_array_equal(run(name, x), [low, high, NAN])


@pytest.mark.parametrize("to", TARGETS)
def test_the_header_has_the_formula_and_errors_from_the_target(to):
    if to in ("torch", "jax"):
        pytest.importorskip(to)
    text = curves(to)
    assert "softplus(x) = log(exp(x) + 1)" in text
    worst = re.findall(r"Worst error.*: ([\d.]+) in float64, ([\d.]+) in float32", text)
    assert len(worst) == len(CURVES)
    assert all(0.5 <= float(error) <= 16 for pair in worst for error in pair)
    platform = {"numpy": np.__version__, "torch": "PyTorch 2", "jax": "jit", "c": "-O2"}[to]
    assert platform in text and "NOT" not in text and text.isascii()


@pytest.mark.parametrize(("to", "most"), [("numpy", 36), ("c", 36), ("jax", 66), ("torch", 84)])
def test_softplus_is_a_few_dozen_lines(to, most):
    assert len(emit("log(1+exp(x))", to=to).splitlines()) <= most


def test_the_array_libraries_get_one_form():
    spec = textbook("x*tanh(log(1+exp(x)))")

    def body(to, namespace):
        lines = re.findall(r"^    (?:\w+ = |return )(?!_).*", short_code(to, spec), re.MULTILINE)
        return [line.replace(f"{namespace}.", "") for line in lines[:4]]

    assert body("numpy", "np") == body("torch", "torch") == body("jax", "jnp")


@pytest.mark.parametrize(
    ("formula", "x", "expected"),
    [
        ("log(1+exp(x)) + abs(x-1e6)", [1e6 - 2, 1e6 + 2], [1e6, 1e6 + 4]),
        ("exp(-(x-3e5)^2) + 1/(1+exp(-x))", [3e5, 3e5 + 100], [2, 1]),
        ("Piecewise((exp(x)-1, x < 7e11), (-1, True))", [1e-20, 8e11], [1e-20, -1]),
        ("Max(x, 1e15) - log(1+exp(-x))", [3.0e14, 2e15], [1e15, 2e15]),
        ("(exp(x)-1)/x", [0, -0.0, 1e-300], [1, 1, 1]),
        ("coth(x) - 1/x", [-6e-9, 3e-300], [-2e-9, 1e-300]),
        ("exp(x) - x + log(1-exp(-exp(x)))", [-60], [np.exp(-60) / 2]),
        ("exp(log(x))", [-1, 2], [NAN, 2]),
        ("log(x) - log(x+1)", [-3, 1e20], [NAN, -1e-20]),
        ("lgamma(x)", [-0.5, 3], [NAN, np.log(2)]),
        ("x^3/x^(1/3)", [-8, 8], [NAN, 256]),
    ],
)
@pytest.mark.parametrize("to", ["numpy", "c"])
def test_no_form_strays_beyond_its_conditions(to, formula, x, expected):
    found = loaded(short_code(to, spec_from(read_function(formula), None)), to)(
        "g0", np.array(x, float)
    )
    np.testing.assert_allclose(found, expected, rtol=1e-14)


@pytest.mark.parametrize("to", TARGETS)
def test_losses_at_labels_limits_and_outside_the_domain(to):
    loss = textbook("-y*log(σ(x)) - (1-y)*log(1-σ(x))", "0 <= y <= 1")
    deviance = textbook("y*log(y/x) - y + x", "x > 0", "y > 0")
    run = loaded(short_code(to, loss, deviance, textbook("x^y")), to)
    rows = [(45, 1), (-45, 0), (INF, 1), (-INF, 1), (-800, 0.5), (1, 1.5), (1, NAN), (NAN, 0)]
    for dtype in DTYPES:
        close = {"rtol": 8 * np.finfo(dtype).eps}
        expected = [np.exp(-45), np.exp(-45), 0, INF, 400, NAN, NAN, NAN]
        np.testing.assert_allclose(run("g0", *np.array(rows, dtype).T), expected, **close)
        found = run("g1", *np.array([(3, 0), (2, 2), (-1, -1)], dtype).T)
        np.testing.assert_allclose(found, [3, 0, NAN], **close)
        found = run("g2", *np.array([(-2, 3), (-2, 0.5), (1, NAN), (NAN, 0)], dtype).T)
        np.testing.assert_allclose(found, [-8, NAN, NAN, NAN], **close)


@pytest.mark.slow
def test_a_slope_beside_a_removable_singularity_and_a_divergence_at_hard_labels():
    run = loaded(emit("(x^k-1)/k", to="numpy", domain="x > 0", wrt="k"), "numpy")
    kl = textbook("p*log(p/q) + (1-p)*log((1-p)/(1-q))", "0 <= p <= 1", "0 < q < 1")
    divergence = loaded(short_code("numpy", kl), "numpy")
    for dtype in DTYPES:
        k, q = np.array([0, 1e-8, -1e-17], dtype), np.linspace(0.02, 0.9, 500, dtype=dtype)
        np.testing.assert_allclose(run("f_d1", 2 + 0 * k, k), np.log(2) ** 2 / 2, rtol=1e-6)
        np.testing.assert_allclose(divergence("g0", 0 * q, q), -np.log1p(-q), rtol=1e-5)


SPECIAL = {
    "LambertW(x)": (mp.lambertw, [-0.36, -0.26, -0.2, -1e-9, 1e-30, 0.5, 3, 1e4, 1e30]),
    "erfinv(x)": (mp.erfinv, [-0.999999, -0.6, -0.49, 1e-30, 0.1, 0.5, 0.95]),
    "sqrt(2)*erfinv(2*x-1)": (lambda p: mp.sqrt(2) * mp.erfinv(2 * p - 1), [1e-30, 0.01, 0.3, 0.9]),
    "gamma(x)": (mp.gamma, [-4.3, -1.5, -0.7, -1e-20, 1e-20, 0.6, 5, 30]),
    "digamma(x)": (mp.digamma, [-4.3, -0.7, 1e-20, 0.6, 1.46, 5, 1e20]),
    "polygamma(1, x)": (lambda x: mp.psi(1, x), [-4.3, -0.7, 1e-9, 0.6, 5, 1e9]),
    "polygamma(2, x)": (lambda x: mp.psi(2, x), [-4.3, -0.7, 1e-9, 0.6, 5, 1e9]),
    "lgamma(x+1) - x*log(x) + x": (lambda x: mp.loggamma(x + 1) - x * mp.log(x) + x, [3, 50, 1e9]),
    "log(x) - digamma(x)": (lambda x: mp.log(x) - mp.digamma(x), [0.1, 3, 50, 1e9]),
    "atanh(x)": (mp.atanh, [-0.413, -1e-9, 0.413]),
}


@pytest.mark.slow
@pytest.mark.parametrize("to", TARGETS)
def test_functions_that_a_library_lacks_are_written_out(to):
    run = loaded(short_code(to, *map(textbook, SPECIAL)), to)
    for position, (judge, points) in enumerate(SPECIAL.values()):
        for x in (np.array(points, dtype) for dtype in DTYPES):
            assert_within_bound(run(f"g{position}", x), x, judge)


@pytest.mark.slow
@pytest.mark.parametrize("to", TARGETS)
def test_many_formulas_keep_the_bound_at_everyday_arguments(to):
    specs = [textbook(each) for each in HARD[::2]] + [textbook(*f) for f in FURTHER.values()][::3]
    run, random = loaded(short_code(to, *specs), to), np.random.default_rng(0)
    for position, spec in enumerate(specs):
        contract, shape = Contract(spec), (len(spec.args), 150)
        for dtype in DTYPES:
            points = (random.normal(0, 1, shape) * random.choice([0.01, 1, 10], shape)).astype(
                dtype
            )
            truth = contract.oracle.truth(points.astype(float), dtype=dtype)
            ratios = contract.error_ratios(run(f"g{position}", *points), truth)
            normal = ~(np.abs(truth.value) < np.finfo(dtype).tiny * 1e3)
            assert ratios[normal].max() <= 1, (spec.name, dtype, points[:, np.argmax(ratios)])


def test_c_keeps_the_bound_with_and_without_fused_multiply_add():
    x = np.array([*SIZES, *np.negative(SIZES)])
    for flags in (["-O0"], ["-O3", "-march=native", "-ffp-contract=fast"]):
        run = loaded(curves("c"), "c", *flags)
        for name, (_, judge) in CURVES.items():
            assert_within_bound(run(name, x), x, judge)


def test_c_refuses_fast_math(capfd):
    with pytest.raises(Exception, match="non-zero exit status"):
        loaded(curves("c"), "c", "-ffast-math")
    assert "fast-math would undo" in capfd.readouterr().err


def test_a_miss_is_stated_with_a_point_at_which_it_happens():
    text = emit({"tight": "log(1+exp(x))*(1+x^2)/3"}, to="numpy", tolerance=0.5)
    assert list(misses_in(text)) == ["tight"]
    x, given, true = re.search(
        r"At x =\s+(\S+)\s+it\s+gives\s+(\S+)\s+for\s+(\S+)\.", text
    ).groups()
    assert loaded(text, "numpy")("tight", np.array([float(x)]))[0] == float(given) != float(true)
    assert list(misses_in(curves("numpy"))) == []


def test_without_a_compiler_the_header_says_that_errors_are_emulated(monkeypatch, tmp_path):
    monkeypatch.delenv("CC", raising=False)
    monkeypatch.setenv("PATH", str(tmp_path))
    text = " ".join(emit("log(1+exp(x))", to="c").replace("//", "").split())
    assert "NOT measured on C, as there was no C compiler, but emulated" in text


def test_numpy_takes_numbers_lists_and_mixed_types():
    run = loaded(emit(["a*x", "x"], to="numpy"), "numpy")
    assert run("f1", [[1], [2]], [3, 4]).tolist() == [[3, 4], [6, 8]]
    assert run("f1", np.float32([2]), 0.1).dtype == np.float32
    assert run("f1", 0.1, 3) == 0.1 * 3
    assert not np.shares_memory(run("f2", x := np.ones(3)), x)
    with pytest.raises(TypeError, match="real numbers"):
        run("f1", [1j], 1)
