import platform

import llvmlite.binding
import numpy as np
import pytest
from ogive.derive.ir.emulator import emulate
from ogive.kernels.runtime import lanes, primitives
from ogive.kernels.runtime.lanes import where
from support.lane_tools import assert_same_bits, run_compiled, special_values, varied_values
from support.processes import run

pytestmark = pytest.mark.filterwarnings("error")


def of_first(function):
    return lambda x, y: function(x)


def power_from(y):
    return lanes.at_most(lanes.at_least(lanes.rint(y * 50.0), -1e6), 1e6)


FUNCTIONS = {
    "scale": lambda x, y: lanes.scale(x, power_from(y)),
    "muladd": lambda x, y: lanes.muladd(x, y, 0.1),
    "product_error": lambda x, y: lanes.product_error(x, y, x * y),
    "times_sign": lambda x, y: lanes.times_sign(x, where(y == y, y, 1.0)),
    "convert": lambda x, y: lanes.convert(lanes.convert(x, 96 - x.bits) * 0.1, x.bits),
    "gamma": of_first(primitives.gamma),
    "lgamma": of_first(primitives.lgamma),
    "times_exp": primitives.times_exp,
    "falling times_exp": lambda x, y: primitives.times_exp(x, -abs(y), y * 1e-20, True),
    "falling exp": lambda x, y: primitives.exp(-abs(x), nonpositive=True),
    "falling expm1": lambda x, y: primitives.expm1(-abs(x), nonpositive=True),
    "power": primitives.power,
    "scaled_normal_tail": lambda x, y: primitives.scaled_normal_tail(abs(x)),
}
for name in ("exponent", "mantissa", "floor", "sqrt"):
    FUNCTIONS[name] = of_first(getattr(lanes, name))
for name in ("exp", "expm1", "log", "log1p", "atan", "sin", "tan", "erf", "normal_quantile"):
    FUNCTIONS[name] = of_first(getattr(primitives, name))


def compare_backends(dtype, width):
    fused = bool(run_compiled(lambda x, y: x.like(x.backend.fused), *np.zeros((2, 1)), 1)[0])
    special = special_values(dtype)
    x = np.concatenate([np.repeat(special, len(special)), varied_values(dtype, 3000)])
    y = np.concatenate([np.tile(special, len(special)), varied_values(dtype, 3000)[::-1]])
    # Where results are subnormal, and where a logarithm's reduction changes its power of two.
    limit = np.log(np.finfo(dtype).smallest_subnormal)
    edges = np.array([-0.25, 0.5, 0.75, 1.5, 3], dtype)
    edges = [
        edges,
        np.nextafter(edges, -1),
        np.linspace(0.8 * limit, 2.1 * limit, 999, dtype=dtype),
    ]
    x, y = np.concatenate([x, *edges, y[-1009:]]), np.concatenate([y, x[-1009:], *edges])
    for name, function in FUNCTIONS.items():
        try:
            expected = emulate(function, x, y, fused=fused)
            assert_same_bits(run_compiled(function, x, y, width), expected)
        except AssertionError as error:
            error.add_note(f"in {name}")
            raise


# Vectors of under eight lanes take the shortcuts on any processor.
@pytest.mark.parametrize(
    ("dtype", "width"),
    [(np.float64, 16), (np.float32, 16), (np.float64, 1), (np.float64, 4), (np.float32, 4)],
)
def test_compiled_code_gives_the_same_bits(dtype, width):
    compare_backends(dtype, width)


@pytest.mark.slow
@pytest.mark.skipif(platform.machine() != "x86_64", reason="names x86 processors")
@pytest.mark.parametrize(
    ("name", "features"), [("generic", ""), ("haswell", "+avx,+avx2,+fma")], ids=["sse2", "avx2"]
)
def test_older_processors_give_the_same_bits(name, features, tmp_path):
    host = llvmlite.binding.get_host_cpu_features()
    if not all(host[feature[1:]] for feature in features.split(",") if feature):
        pytest.skip(f"this processor cannot run code for {name}")
    script = f"""
        import runpy
        compare = runpy.run_path({__file__!r})["compare_backends"]
        compare("float64", 8)
        compare("float32", 16)
    """
    run(tmp_path, script, NUMBA_CPU_NAME=name, NUMBA_CPU_FEATURES=features)


def test_fused_rounds_once_and_unfused_twice():
    def square_less_one(x):
        return lanes.muladd(x, x, -1.0)

    x = np.array([1 + 2.0**-30])
    assert emulate(square_less_one, x)[0] == 2.0**-29 + 2.0**-60
    assert emulate(square_less_one, x, fused=False)[0] == 2.0**-29


@pytest.mark.parametrize("dtype", [np.float64, np.float32])
def test_product_error_is_exact_without_fma(dtype):
    x = varied_values(dtype, 20000)
    y = np.random.default_rng(1).uniform(-0.9, 0.9, len(x)).astype(dtype)
    usable = np.isfinite(x) & (np.abs(x) > np.sqrt(np.finfo(dtype).tiny))
    error = FUNCTIONS["product_error"]
    for a, b in ((x[usable], y[usable]), (y[usable], x[usable])):
        np.testing.assert_array_equal(emulate(error, a, b, fused=False), emulate(error, a, b))


def test_a_constant_result_fills_the_shape():
    result = emulate(lambda x: x.like(1.0), np.zeros((2, 3), np.float32))
    assert_same_bits(result, np.ones((2, 3), np.float32))
