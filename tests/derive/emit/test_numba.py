"""An emitted module stands alone, and gives the bits of `derive.kernel`."""

import ast
import subprocess
import sys

import numba
import numpy as np
import pytest
import sympy as sp
from ogive import derive
from ogive.derive.emit import emit
from ogive.derive.emit.bundling import bundle
from ogive.derive.emit.module import REPLACEMENTS
from ogive.derive.emit.sources import Source
from ogive.derive.expr.errors import FormulaError
from ogive.kernels.runtime import primitives, wide
from support.emitted import module_of as load

SOFTPLUS = "log(1+exp(x))"
ALONE = """
import sys
sys.modules.update(dict.fromkeys(["ogive", "sympy", "mpmath", "scipy", "platformdirs"]))
import numpy as np
import emitted
x = np.load("x.npy")
for name in emitted.__all__:
    for bits in (32, 64):
        np.save(f"{name}{bits}.npy", getattr(emitted, name)(x.astype(f"float{bits}")))
"""


def assert_same_bits(found, expected):
    assert (found.dtype, found.shape) == (expected.dtype, expected.shape)
    assert (
        np.where(np.isnan(found), np.nan, found).tobytes()
        == np.where(np.isnan(expected), np.nan, expected).tobytes()
    )


def inputs():
    rng = np.random.default_rng(0)
    patterns = rng.integers(0, 0x7F800000, 500, np.uint32).view(np.float32)
    return np.r_[patterns, -patterns, rng.normal(0, 20, 1000), 0.0, -0.0, np.inf, -np.inf, np.nan]


@pytest.fixture(scope="module")
def softplus_text():
    return emit(SOFTPLUS, name="softplus", derivative=True, inverse=True)


@pytest.fixture(scope="module")
def ratio():
    formula = "x/(1+a^2)"
    return load(emit(formula)).f, derive.kernel(formula)


def test_the_function_is_not_hidden_by_its_package():
    assert derive.emit is emit
    assert isinstance(derive.kernel("x"), derive.Kernel)


def test_emitted_functions_can_be_passed_to_compiled_code(ratio):
    apply = numba.njit(lambda function, x: function(x, 2.0))
    assert [apply(function, 10.0) for function in ratio] == [2, 2]


def test_gives_the_same_bits_without_ogive(softplus_text, tmp_path):
    (tmp_path / "emitted.py").write_text(softplus_text, encoding="utf-8")
    np.save(tmp_path / "x.npy", x := inputs())
    subprocess.run([sys.executable, "-W", "error", "-c", ALONE], cwd=tmp_path, check=True)
    kernel = derive.kernel(SOFTPLUS)
    named = {
        "softplus": kernel,
        "softplus_d1": kernel.derivative(),
        "inv_softplus": kernel.inverse(),
    }
    for name, each in named.items():
        for bits in (32, 64):
            assert_same_bits(
                np.load(tmp_path / f"{name}{bits}.npy"), each(x.astype(f"float{bits}"))
            )


def test_leads_with_the_formula_and_holds_only_what_it_uses(softplus_text):
    nodes = list(ast.walk(ast.parse(softplus_text)))
    defined = [node.name for node in nodes if isinstance(node, ast.FunctionDef)]
    assert defined[:3] == ["softplus", "_softplus_float64", "_softplus_float32"]
    assert "exp" in defined
    assert not {"atan", "erf", "normal_quantile"} & set(defined)
    imported = {node.module for node in nodes if isinstance(node, ast.ImportFrom)}
    imported |= {node.names[0].name for node in nodes if isinstance(node, ast.Import)}
    packages = {name.partition(".")[0] for name in imported} - sys.stdlib_module_names
    assert packages == {"numpy", "numba", "llvmlite"}  # llvmlite is part of Numba


def test_has_no_undefined_or_unused_names(softplus_text):
    ruff = [sys.executable, "-m", "ruff", "check", "--isolated", "--select", "F", "-"]
    subprocess.run(ruff, input=softplus_text, encoding="utf-8", check=True)


@pytest.mark.parametrize(
    ("x", "a"),
    [
        (2.0, 3),
        (np.float32(2), 0.1),
        ([1, 2, 3], True),
        (np.arange(6, dtype=np.float32).reshape(2, 3).T, np.float32([0.1, 0.2])),
        (np.arange(20_000.0)[::-3], np.array(0.3)),
        (np.arange(3, dtype=np.float32)[:, None], np.arange(4.0)),
        (np.arange(5, dtype=np.float16), 0.7),
        (np.arange(5, dtype=">f8"), np.arange(5, dtype=np.int8)),
        (np.empty((0, 3)), 1),
    ],
)
def test_takes_what_a_kernel_takes(ratio, x, a):
    found, expected = (function(x, a) for function in ratio)
    assert type(found) is type(expected)
    assert_same_bits(found, expected)


@pytest.mark.parametrize("where", [slice(0, 20_000), slice(1, 20_001), slice(None, None, -2)])
def test_out_may_overlap_an_argument(ratio, where):
    emitted, kernel = ratio
    values = np.arange(40_000.0)
    expected, out = kernel(values[:20_000], 2), values[where]
    assert emitted(values[:20_000], 2, out=out) is out
    assert_same_bits(out, expected)


@pytest.mark.parametrize(
    ("x", "out", "message"),
    [
        ([1j], None, "complex"),
        ([1, 2, 3], None, "do not broadcast"),
        (1.0, np.empty(3), "out has shape"),
        (1.0, np.empty(2, np.float32), "out has dtype"),
        (np.ma.masked_equal([1, 2], 2), None, "mask"),
    ],
)
def test_bad_arguments_are_named(ratio, x, out, message):
    with pytest.raises((TypeError, ValueError), match=message):
        ratio[0](x, [1, 2], out=out)


def test_works_inside_njit(ratio):
    emitted, kernel = ratio
    assert numba.njit(lambda x: emitted(x, 0.3))(0.7) == kernel(0.7, 0.3)


def test_every_primitive_survives_the_flattening():
    """`primitives` and `wide` share their names, and reach each other through modules."""
    calls = [f"primitives.{name}" for name in primitives.__all__]
    calls += [f"wide.{name}" for name in wide.__all__]
    root = Source(
        "root",
        "from ogive.derive.emit.standalone import Elementwise\n"
        "from ogive.kernels.runtime import primitives, wide\n"
        f"def everything():\n    return {', '.join(calls)}\n"
        "def f(x):\n"
        "    w = wide.widen(x)\n"
        "    return primitives.sin(x * 1e9) + wide.narrow(wide.log1p(wide.exp(w)) / (w + w * w))\n"
        "kernel = Elementwise('f', ['x'], f, f)\n",
    )
    flat, whole = load(bundle({root: {}}, ["f"], REPLACEMENTS)), load("\n".join(root.lines))
    assert len(set(flat.everything())) == len(calls)
    x = np.linspace(0.1, 30, 50)
    assert_same_bits(flat.kernel.call(x, None), whole.kernel.call(x, None))


@pytest.mark.parametrize("name", ["trace", "np", "Lanes_", "kernel", "x", "σ"])
def test_the_function_may_share_a_name_with_the_runtime(name):
    assert getattr(load(emit("2*x", name=name)), name)(1.5) == 3


@pytest.mark.parametrize("name", ["", "a b", "class", "_f", "exp", "max", 'f"""\nimport os'])
def test_a_name_that_cannot_work_is_refused(name):
    with pytest.raises(FormulaError, match="cannot name the function"):
        emit("x", name=name)


def test_a_symbols_name_stays_text():
    text = emit(2 * sp.Symbol('"""; raise SystemExit #'))
    assert "SystemExit" not in text
    assert load(text).f(2.0) == 4


def test_several_formulas_with_derivatives_in_any_argument():
    module = load(emit(["g(x, a) = a*x^3", "a^2"], wrt="a, x", order=2))
    assert module.__all__ == [
        *("g", "g_d1", "g_dx", "g_d2", "g_da_dx", "g_dx_dx"),
        *("f2", "f2_d1", "f2_d2"),
    ]
    assert (module.g_d1(2.0, 5.0), module.g_da_dx(2.0, 5.0), module.f2_d1(4.0)) == (8, 12, 8)
