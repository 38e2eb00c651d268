"""Matrix notation that SymPy lacks, and matrix algebra for any size."""

from collections import defaultdict
from itertools import product
from typing import Any

from sympy import (
    Basic,
    Derivative,
    Determinant,
    Dummy,
    Expr,
    Identity,
    Inverse,
    MatAdd,
    MatMul,
    MatrixExpr,
    MatrixSymbol,
    S,
    Sum,
    Transpose,
    ZeroMatrix,
    sympify,
)


class Covariance(MatrixSymbol):
    """A matrix that is symmetric and positive definite."""

    def _eval_transpose(self) -> "Covariance":
        return self


class Scalar(Expr):
    """A 1 × 1 matrix, such as wᵀx, used as a number."""

    is_commutative = True
    is_real = True

    def __new__(cls, matrix: MatrixExpr) -> "Scalar":
        if matrix.shape != (1, 1):
            raise ValueError(f"a {matrix.rows} × {matrix.cols} matrix is not a number")
        return super().__new__(cls, matrix)


class Entry(Expr):
    """An entry of a column or a matrix, counted from 1 as in a book."""

    is_commutative = True
    is_real = True

    def __new__(cls, matrix: MatrixExpr, *indices: Expr | int) -> "Entry":
        return super().__new__(cls, matrix, *sympify(indices, strict=True))


class Softmax(MatrixExpr):
    """The softmax of a column, or of each row of a wider matrix."""

    def __new__(cls, scores: MatrixExpr) -> "Softmax":
        return Basic.__new__(cls, scores)

    @property
    def shape(self) -> tuple[Expr, Expr]:
        return self.args[0].shape

    def doit(self, **hints: Any) -> "Softmax":
        return self


class Partials(MatrixExpr):
    """The partial derivatives of a number by a matrix, or of a column by a column.

    The first has the shape of the matrix. The second is the Jacobian, with a row for each output.
    """

    def __new__(cls, function: Expr, variable: MatrixSymbol) -> "Partials":
        return Basic.__new__(cls, function, variable)

    @property
    def shape(self) -> tuple[Expr, Expr]:
        function, variable = self.args
        return (function.rows, variable.rows) if function.is_Matrix else variable.shape

    def doit(self, **hints: Any) -> "Partials":
        return self


# A product of matrices, each with whether it is transposed.
Word = tuple[tuple[MatrixExpr, bool], ...]


def multiplied_out(matrix: MatrixExpr) -> dict[Word, Expr]:
    """The coefficient of each product of matrices, once every bracket is multiplied out."""
    total: dict[Word, Expr] = defaultdict(lambda: S.Zero)
    if isinstance(matrix, MatAdd):
        for term in matrix.args:
            for word, coefficient in multiplied_out(term).items():
                total[word] += coefficient
    elif isinstance(matrix, MatMul):
        scale, factors = matrix.as_coeff_matrices()
        for choice in product(*(multiplied_out(factor).items() for factor in factors)):
            word, coefficient = (), scale
            for more, multiple in choice:
                word, coefficient = _joined(word, more), coefficient * multiple
            total[word] += coefficient
    elif isinstance(matrix, Transpose):
        total.update({transposed(word): c for word, c in multiplied_out(matrix.arg).items()})
    elif isinstance(matrix, Identity):
        total[()] = S.One
    elif not isinstance(matrix, ZeroMatrix):
        total[((matrix, False),)] = S.One
    return total


def _joined(left: Word, right: Word) -> Word:
    while left and right and left[-1][1] == right[0][1] and _inverses(left[-1][0], right[0][0]):
        left, right = left[:-1], right[1:]
    return left + right


def _inverses(*pair: MatrixExpr) -> bool:
    return any(isinstance(a, Inverse) and a.arg == b for a, b in (pair, pair[::-1]))


def transposed(word: Word) -> Word:
    return tuple((matrix, not (flipped or _is_symmetric(matrix))) for matrix, flipped in word[::-1])


def _is_symmetric(matrix: MatrixExpr) -> bool:
    return isinstance(matrix.arg if isinstance(matrix, Inverse) else matrix, Covariance)


def without_matrices(expression: Expr, names: dict[Any, Dummy]) -> Expr:
    """Put a symbol from `names` for each product of matrices, and each other number made from one.

    What is true of the symbols is then true of matrices of every size.
    """

    def name(key: Any) -> Dummy:
        positive = isinstance(key, Determinant) and isinstance(key.arg, Covariance)
        return names.setdefault(key, Dummy(positive=True) if positive else Dummy(real=True))

    def combination(matrix: MatrixExpr) -> Expr:
        total = S.Zero
        for word, coefficient in multiplied_out(matrix).items():
            if matrix.shape == (1, 1):  # A number is its own transpose.
                word = min(word, transposed(word), key=str)
            total += without_matrices(coefficient, names) * name(word)
        return total

    if isinstance(expression, MatrixExpr):
        return combination(expression)
    if isinstance(expression, Scalar):
        return combination(expression.args[0])
    if not expression.has(MatrixSymbol):
        return expression
    if isinstance(expression, Derivative | Sum) or any(part.is_Matrix for part in expression.args):
        return name(expression)
    return expression.func(*(without_matrices(part, names) for part in expression.args))
