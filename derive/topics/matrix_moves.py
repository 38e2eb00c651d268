"""The moves of matrix algebra. Like those in `moves`, none of them is trusted."""

from collections.abc import Mapping
from functools import reduce
from operator import mul

import sympy as sp
from sympy import Expr, MatAdd, MatMul, MatrixExpr, MatrixSymbol, OneMatrix, Symbol

from ..derivation import Factors, Terms
from ..derivation.matrices import Partials, Scalar, Word, multiplied_out, transposed
from ..derivation.moves import Move, terms
from ..derivation.ordering import above_and_below, negated
from ..derivation.written import tidied


def column(name: str, length: Expr) -> MatrixSymbol:
    return MatrixSymbol(name, length, 1)


def entrywise(formula: Expr, columns: Mapping[Symbol, MatrixExpr]) -> MatrixExpr:
    """The matrix whose every entry is `formula` of the matching entries of `columns`."""
    if formula in columns:
        return columns[formula]
    if (size := negated(formula)) is not None:
        return MatMul(-1, entrywise(size, columns))
    if formula.is_Number:
        ones = OneMatrix(*next(iter(columns.values())).shape)
        return ones if formula == 1 else formula * ones
    if formula.is_Add:
        return MatAdd(*(entrywise(term, columns) for term in terms(formula)))
    if formula.is_Mul and not (factors := above_and_below(formula))[1]:
        return sp.HadamardProduct(*(entrywise(factor, columns) for factor in factors[0]))
    if formula.is_Pow and formula.exp == 2:
        return sp.HadamardProduct(*[entrywise(formula.base, columns)] * 2)
    (letter,) = formula.free_symbols
    return columns[letter].applyfunc(sp.Lambda(letter, formula))


def through_linear(layer: sp.Eq, known: MatrixSymbol | None = None) -> Move:
    """The chain rule through `layer`, which defines a matrix that is linear in the variable.

    A small change in the layer changes the function by its inner product with the layer's own
    gradient. SymPy differentiates that inner product, for matrices of any size. `known` is the
    name of the layer's gradient, if it has one.
    """

    def move(line: Partials) -> MatrixExpr:
        function, variable = line.args
        upstream = MatrixSymbol("upstream", *layer.lhs.shape)
        gradient = sp.Trace(upstream.T * layer.rhs).diff(variable).doit()
        return gradient.xreplace(
            {upstream: Partials(function, layer.lhs) if known is None else known}
        )

    return move


def replace(old: MatrixExpr, new: MatrixExpr) -> Move:
    """Write `new` in the place of `old`, leaving the order and the brackets as they are."""
    return lambda line: line.xreplace({old: new})


def multiply_out_forms(last: MatrixSymbol) -> Move:
    """Multiply out each 1 × 1 product, turning each part round so that it ends in `last`."""

    def parts(term: Expr) -> list[Expr]:
        if not term.has(Scalar):
            return [term]
        multiple, form = term.as_independent(Scalar)
        gathered: dict[Word, Expr] = {}
        for word, coefficient in multiplied_out(form.args[0]).items():
            word = word if word[-1][0] == last else transposed(word)
            gathered[word] = gathered.get(word, 0) + multiple * coefficient
        ordered = sorted(gathered, key=lambda word: -sum(matrix == last for matrix, _ in word))
        return [gathered[word] * Scalar(_product(word)) for word in ordered]

    return lambda line: Terms(*(part for term in terms(line) for part in parts(tidied(term))))


def _product(word: Word) -> MatrixExpr:
    return reduce(mul, (matrix.T if flipped else matrix for matrix, flipped in word))


def gather_forms(last: MatrixSymbol) -> Move:
    """aᵀMx − bᵀMx = (a − b)ᵀMx, as the first term."""

    def move(line: Expr) -> Expr:
        linear = [term for term in terms(line) if term.has(last)]
        forms = [term.as_independent(Scalar) for term in linear]
        _, *shared = forms[0][1].args[0].args
        difference = MatAdd(*(multiple * form.args[0].args[0].T for multiple, form in forms))
        gathered = Scalar(MatMul(sp.Transpose(difference), *shared))
        return Terms(gathered, *(term for term in terms(line) if term not in linear))

    return move


def difference_of_squares(line: Expr) -> Expr:
    """aᵀMa − bᵀMb = (a + b)ᵀM(a − b) for a symmetric M, in the line's first two terms."""
    first, second, *rest = terms(line)
    multiple, form = first.as_independent(Scalar)
    _, middle, a = form.args[0].args
    b = second.as_independent(Scalar)[1].args[0].args[-1]
    product = MatMul(sp.Transpose(MatAdd(a, b)), middle, MatAdd(a, -b))
    return Terms(Factors(multiple, Scalar(product)), *rest)


def recognise_product(definition: sp.Eq) -> Move:
    """Write a product's name where it ends a 1 × 1 product."""

    def move(line: Expr) -> Expr:
        (form,) = line.atoms(Scalar)
        others = form.args[0].args[: -len(definition.rhs.args)]
        return line.xreplace({form: Scalar(MatMul(*others, definition.lhs))})

    return move


def take_out(first: MatrixExpr, square: MatrixExpr) -> Move:
    """Take the factors `first` and `square` out of a sum whose terms all begin with `first`."""

    def move(line: MatAdd) -> MatrixExpr:
        rests = (term.doit().args[1:] for term in line.args)
        return MatMul(first, square, MatAdd(*(MatMul(square.I, *rest).doit() for rest in rests)))

    return move
