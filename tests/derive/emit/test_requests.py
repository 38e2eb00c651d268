"""Which functions a file holds, what they are called, and what is refused."""

import numpy as np
import pytest
import sympy as sp
from ogive.derive import FormulaError, emit
from ogive.derive.cli import main
from support.emitted import loaded, module_of


def public(text):
    return [name for name in vars(module_of(text)) if name[0] != "_" and name != "np"]


@pytest.mark.parametrize(
    ("formula", "options", "names"),
    [
        ("x^2", {}, "f"),
        ("y = x^2", {"derivative": True}, "f f_d1"),
        ("sq(x) = x^2", {"order": 2}, "sq sq_d1 sq_d2"),
        ("a*x", {"wrt": "a"}, "f f_d1"),
        ("a*x", {"wrt": ["x", "a"]}, "f f_d1 f_da"),
        ("a*x", {"wrt": "a", "inverse": True, "name": "g"}, "g inv_g"),
        (["x", "cube(x) = x^3"], {}, "f1 cube"),
        (["x", "2*x"], {"name": "one, two"}, "one two"),
    ],
    ids=str,
)
def test_names(formula, options, names):
    assert public(emit(formula, to="numpy", **options)) == names.split()


def test_derivatives_and_inverses_are_in_the_chosen_argument():
    module = module_of(emit("a^3*x", to="numpy", wrt="a x", order=2, inverse=False))
    found = [getattr(module, f"f_{end}")(5, 2) for end in ("d1", "d2", "dx", "da_dx", "dx_dx")]
    assert found == [60, 60, 8, 12, 0]
    assert module_of(emit("x + 2*a", to="numpy", wrt="a", inverse=True)).inv_f(1, 7) == 3


def test_each_formula_takes_its_own_part_of_the_arguments_and_domain():
    module = module_of(emit(["x - a", "2*x"], to="numpy", args="a, x", domain=["a > 0", "x < 9"]))
    found = [module.f1(1, 5), module.f1(-1, 5), module.f2(-1), module.f2(10)]
    np.testing.assert_array_equal(found, [4, np.nan, -2, np.nan])


@pytest.mark.parametrize(
    ("formula", "options", "message"),
    [
        ("x", {"to": "fortran"}, "the targets are numba, numpy, torch, jax, c"),
        ([], {}, "no formula"),
        (["x", "x"], {"name": "g"}, "one name for each formula"),
        (["x", "x"], {"name": ["g", "g_d1"], "order": 1}, "two functions would be called 'g_d1'"),
        (["x", "x"], {"name": ["g", "gf"], "to": "c"}, "two functions would be called 'gf'"),
        ({"g": "x"}, {"name": "h"}, "already names them"),
        ("x", {"name": "tanh", "to": "c"}, "cannot name"),
        ("x", {"name": "er", "to": "c"}, "cannot name"),
        ("x", {"name": "σ", "to": "c"}, "cannot name"),
        ("x", {"name": "torch", "to": "torch"}, "cannot name"),
        ("x", {"order": -1}, "whole number"),
        ("x", {"order": 1.5}, "whole number"),
        ("x", {"wrt": "t"}, "'t' is not among"),
        (["x", "a"], {"wrt": "a"}, "none of the variables"),
        (["x", "a"], {"domain": "x > a"}, "no formula has all the variables"),
        ("a*b*c*x", {"to": "jax", "order": 9}, "the limit is 120"),
    ],
    ids=str,
)
def test_bad_requests_are_named(formula, options, message):
    with pytest.raises(FormulaError, match=message):
        emit(formula, **options)


@pytest.mark.parametrize("to", ["numpy", "c"])
def test_any_name_may_be_an_argument_and_stays_text(to):
    names = ['"""; raise SystemExit # */\n', "np", "double", "exp", "λ", "t", "u", "value", "f"]
    symbols = [sp.Symbol(name, real=True) for name in names]
    text = emit(sp.exp(symbols[0]) + sum(symbols[1:]), args=symbols, to=to)
    assert "SystemExit" not in text
    assert loaded(text, to)("f", *np.arange(9.0)[:, None]) == 37


@pytest.mark.parametrize("to", ["numpy", "c"])
def test_the_header_shows_latex_as_it_was_typed(to):
    text = emit(latex := r"\frac{\nu}{1 + e^{-x}}", to=to)
    assert f"Typed as: {latex}" in (text if to == "c" else module_of(text).__doc__)
    assert loaded(text, to)("f", np.zeros(1), np.ones(1)) == 0.5


def test_the_command_writes_and_replaces_each_kind_of_file(tmp_path, capsys):
    path = tmp_path / "emitted"
    for to in ("c", "numpy", "NumPy"):
        with pytest.raises(SystemExit, match="0"):
            main(["emit", "-x^2", "--to", to, "2*x", "--order", "1", "--output", str(path)])
    assert module_of(path.read_text()).f1_d1(3) == -6
    assert capsys.readouterr() == ("", "")


def test_the_command_names_a_mistyped_option_and_a_missed_bound(capsys):
    with pytest.raises(SystemExit, match="2"):
        main(["emit", "x", "--target", "c"])
    assert "there is no option --target" in capsys.readouterr().err
    with pytest.raises(SystemExit, match="0"):
        main(["emit", "exp(x)/3", "--to", "numpy", "--tolerance", "0.5"])
    assert "the bound is missed by f\n" in capsys.readouterr().err
