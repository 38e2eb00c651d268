"""Matrix steps are proved for every size, or at sizes that the derivation states."""

import numpy as np
import pytest
import sympy as sp
from ogive.derive.derivation import Derivation, as_function, equation
from ogive.derive.derivation.matrices import Covariance, Entry, Partials, Scalar, Softmax
from ogive.derive.expr.errors import StepError
from sympy import MatrixSymbol

n, d, i = sp.symbols("n d i", integer=True, positive=True)
A, B, S = MatrixSymbol("A", d, d), MatrixSymbol("B", d, d), Covariance("S", d, d)
u, v = MatrixSymbol("u", d, 1), MatrixSymbol("v", d, 1)


def step(before, after, sizes=({d: 2}, {d: 3})):
    return Derivation("Matrices", sizes=sizes).then(after, "a move", of=before)


@pytest.mark.parametrize(
    ("before", "after"),
    [
        ((A + B) * u, A * u + B * u),
        (sp.Transpose(A * B), B.T * A.T),
        (Scalar(u.T * S.I * v), Scalar(v.T * S.I * u)),
        (sp.MatMul(A, A.I, u), u),
    ],
)
def test_matrix_algebra_holds_for_every_size(before, after):
    proved = step(before, after, sizes=())
    assert not proved.steps[-1].sized
    assert proved.footnote == ""


@pytest.mark.parametrize(
    ("before", "after"),
    [
        (A * B, B * A),
        (A.T, A),
        (Scalar(u.T * A * v), Scalar(v.T * A * u)),
        (u * v.T, v * u.T),
        (u, u.T),
        (u.T * v, Scalar(u.T * v)),
        (Partials(Scalar(u.T * A * u), u), 2 * A * u),
        (Partials(A * u, u), A.T),
        (sp.Determinant(A + B), sp.Determinant(A) + sp.Determinant(B)),
    ],
)
def test_a_wrong_matrix_step_is_refused(before, after):
    with pytest.raises(StepError):
        step(before, after)


def test_a_step_proved_at_some_sizes_says_which():
    gradient = Partials(Scalar(u.T * S * u), u)
    assert str(step(gradient, 2 * S * u)).endswith("at the sizes d = 2; d = 3.")
    with pytest.raises(StepError):
        step(gradient, 2 * S * u, sizes=())


def test_every_size_is_checked():
    step(A * B, B * A, sizes=[{d: 1}])
    with pytest.raises(StepError):
        step(A * B, B * A, sizes=[{d: 1}, {d: 2}])


def test_a_name_that_hides_a_matrix_is_not_taken_for_a_constant():
    t, s = sp.symbols("t s", real=True)
    named = Derivation("Hidden", sizes=[{d: 2}]).define(equation(v, t * u), "scale u")
    named = named.define(equation(s, Entry(v, 1)), "its first entry")
    named.then(Entry(u, 1), "differentiate", of=sp.Derivative(s, t))
    with pytest.raises(StepError):
        named.then(0, "differentiate", of=sp.Derivative(s, t))


def test_results_can_be_tried_on_numbers():
    matrix, column = np.array([[1.0, 2.0], [3.0, 4.0]]), np.array([0.5, -1.0])
    shares = as_function(Softmax(A * u), [A, u], {d: 2})(matrix, column)
    powers = np.exp(matrix @ column)
    np.testing.assert_allclose(shares.ravel(), powers / powers.sum())
