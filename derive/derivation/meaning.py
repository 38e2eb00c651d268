"""What a written line means: its calculus done, its names and matrices spelt out."""

from collections.abc import Collection, Mapping
from functools import lru_cache, reduce
from operator import add, methodcaller, mul

import sympy as sp
from sympy import Basic, Expr, ImmutableMatrix, MatrixSymbol, Symbol
from sympy.core.function import AppliedUndef, Function
from sympy.matrices.expressions.applyfunc import ElementwiseApplyFunction

from ..calculus.differentiation import differentiate
from ..expr.deadline import within
from ..expr.factoring import multiplied_out
from ..expr.indexed import REPEATED, is_entry, outermost, reindexed
from ..functions import Named
from .matrices import Covariance, Entry, Partials, Scalar, Softmax
from .written import Written, as_primed, on_each_side

Sizes = Mapping[Symbol, int]
SECONDS = 3
_MOST_WRITTEN_OUT = 50
BINDING = (sp.Limit, sp.Integral, sp.Sum, sp.Product, sp.Subs)

_collected = lru_cache(maxsize=64)(multiplied_out)


class Meaning:
    """Evaluates lines under some definitions, with each matrix dimension set by `sizes`.

    A named quantity keeps its name until `unfolded` is asked, because most steps can be proved
    without looking inside it. Derivatives reach through names by the chain rule.
    """

    def __init__(self, sizes: Sizes | None = None) -> None:
        self.sizes = sizes
        self.definitions: tuple[sp.Eq, ...] = ()
        self.functions: dict[Basic, sp.Lambda] = {}
        self.names: dict[Basic, Expr] = {}
        self._before: Meaning | None = None
        self._sized: dict[tuple, Meaning] = {}
        self._values: dict[Basic, Basic] = {}
        self._slopes: dict[tuple[Expr, Symbol], Expr] = {}

    def defining(self, definition: sp.Eq) -> "Meaning":
        """The same with one more definition."""
        wider = Meaning(self.sizes)
        wider._before, wider.definitions = self, (*self.definitions, definition)
        wider.functions, wider.names = dict(self.functions), dict(self.names)
        name, body = definition.lhs, self.of(definition.rhs)
        if isinstance(name, AppliedUndef):
            wider.functions[name.func] = sp.Lambda(name.args, self.unfolded(body, name.args))
        elif name.is_Matrix and self.sizes is not None:
            wider.names.update(zip(self.of(name), body, strict=True))
        else:
            wider.names[name] = body
        return wider

    def at(self, sizes: Sizes) -> "Meaning":
        """The same definitions, with matrices spelt out at these sizes."""
        key = tuple(sizes.items())
        if key not in self._sized:
            before = self._before
            self._sized[key] = (
                before.at(sizes).defining(self.definitions[-1]) if before else Meaning(sizes)
            )
        return self._sized[key]

    def of(self, line: Basic) -> Basic:
        """Carry out whatever the line only writes down."""
        if line not in self._values:
            self._values[line] = self._carried_out(line)
        return self._values[line]

    def _carried_out(self, line: Basic) -> Basic:
        if line.is_Relational:
            return on_each_side(self.of, line)
        if self.sizes is not None and (spelt := self._at_size(line, self.sizes)) is not None:
            return spelt
        match line:
            case sp.Atom() | MatrixSymbol() | Partials():
                return line
            case ImmutableMatrix():
                return line.applyfunc(self.of)
            case ElementwiseApplyFunction():
                entry = Symbol("entry", real=True)
                return line.func(
                    sp.Lambda(entry, self.of(line.function(entry))), self.of(line.expr)
                )
            case sp.Derivative():
                return self._differentiated(line)
            case sp.Sum() | sp.Product():
                return self._repeated(line)
            case sp.Integral() if _integrates_unknown_slope(line):
                variable, start, end = line.limits[0]
                at_start, at_end = (line.function.expr.subs(variable, v) for v in (start, end))
                return self.of(at_end - at_start)
            case sp.Subs() if as_primed(line) and line.expr.expr.func not in self.functions:
                return sp.Subs(line.expr, line.variables, self.of(line.point))
            case sp.Limit() | sp.Integral() | sp.Subs():
                body, *limits = line.args
                return _attempted(line.func(self.unfolded(self.of(body)), *map(self.of, limits)))
        parts = [self.of(part) for part in line.args]
        if isinstance(line, sp.factorial) and not line.args[0].is_integer:
            return sp.gamma(parts[0] + 1)
        if isinstance(line, Written):
            return line.carry_out(*parts)
        if line.func in self.functions:
            function = self.functions[line.func]
            return reindexed(function.expr, dict(zip(function.variables, parts, strict=True)))
        rebuilt = line.func(*parts)
        # Functions such as expm1 and log1p say here what they stand for.
        # Γ(x + 1) is not one: x·Γ(x) has no value at 0.
        kept = (Named, sp.gamma, sp.polygamma)
        is_shorthand = isinstance(rebuilt, Function) and not isinstance(rebuilt, kept)
        return sp.expand_func(rebuilt, deep=False) if is_shorthand else rebuilt

    def unfolded(self, value: Basic, keep: Collection[Basic] = ()) -> Basic:
        """Replace every name, apart from those in `keep`, by what it stands for."""
        present = set(value.free_symbols)
        for name, body in reversed(self.names.items()):
            if name in present and name not in keep:
                # Only `subs` respects bound variables, but it is slow.
                bound = value.has(sp.Derivative, Partials, *BINDING)
                value = on_each_side(
                    methodcaller("subs" if bound else "xreplace", {name: body}), value
                )
                present |= body.free_symbols
        return value

    def _differentiated(self, line: sp.Derivative) -> Expr:
        if (primed := as_primed(line)) and not primed[2].is_Symbol:
            _, order, point = primed
            free = sp.Dummy(real=True)
            return self.of(sp.Subs(sp.Derivative(line.expr.func(free), (free, order)), free, point))
        function = self.of(line.expr)
        counts = [(self.of(by), count) for by, count in line.variable_count]
        plain = all((by.is_Symbol or is_entry(by)) and count.is_Integer for by, count in counts)
        if not plain or self.unfolded(function).has(MatrixSymbol):
            return line
        for order, by in enumerate(by for by, count in counts for _ in range(count)):
            # Unless like terms are collected, their number grows exponentially with the order.
            function = self._slope(_collected(function) if order > 1 else function, by)
        return function

    def _slope(self, value: Expr, by: Symbol) -> Expr:
        if (value, by) in self._slopes:
            return self._slopes[value, by]
        unknown = not all(map(is_entry, value.atoms(AppliedUndef)))
        partial = sp.diff if unknown or value.has(sp.Limit, sp.Integral, sp.Subs) else slope_of
        total = partial(value, by)
        for name in value.free_symbols & self.names.keys() - {by}:
            if (inner := self._slope(self.names[name], by)) != 0:
                total += partial(value, name) * inner
        self._slopes[value, by] = total
        return total

    def _repeated(self, line: Expr) -> Expr:
        """Write a sum or product out, or find its closed form, or else leave it for the prover."""
        term, (index, first, last) = outermost(line)
        first, last = self.of(first), self.of(last)
        if first.is_Integer and last.is_Integer and 0 <= last - first < _MOST_WRITTEN_OUT:
            terms = (reindexed(term, {index: sp.Integer(i)}) for i in range(first, last + 1))
            return (sp.Add if isinstance(line, sp.Sum) else sp.Mul)(*map(self.of, terms))
        whole = line.func(self.unfolded(self.of(term)), (index, first, last))
        if whole.has(MatrixSymbol, AppliedUndef, sp.KroneckerDelta):
            return whole
        closed = _attempted(whole)
        return whole if closed.has(*REPEATED) else closed

    def _at_size(self, line: Basic, sizes: Sizes) -> Basic | None:
        """Spell out a dimension or a matrix operation entry by entry; None for anything else."""
        match line:
            case Symbol() if line in sizes:
                return sp.Integer(sizes[line])
            case MatrixSymbol():
                return self._symbols_for(line)
            case sp.Identity() | sp.ZeroMatrix() | sp.OneMatrix():
                return line.func(*map(self.of, line.args)).as_explicit()
            case sp.MatAdd():
                return reduce(add, map(self.of, line.args))
            case sp.MatMul():
                return reduce(mul, map(self.of, line.args))
            case sp.HadamardProduct():
                return reduce(ImmutableMatrix.multiply_elementwise, map(self.of, line.args))
            case sp.Transpose():
                return self.of(line.arg).T
            case sp.MatPow():
                return self.of(line.base) ** line.exp
            case sp.Determinant():
                return self.of(line.arg).det()
            case sp.Trace():
                return self.of(line.arg).trace()
            case sp.DiagMatrix():
                return ImmutableMatrix.diag(*self.of(line.args[0]))
            case ElementwiseApplyFunction():
                return self.of(line.expr).applyfunc(lambda entry: self.of(line.function(entry)))
            case Softmax():
                powers = self.of(line.args[0]).applyfunc(sp.exp)
                if line.cols == 1:
                    return powers / sum(powers)
                return ImmutableMatrix(
                    [[power / sum(row) for power in row] for row in powers.tolist()]
                )
            case Scalar():
                return self.of(line.args[0])[0, 0]
            case Entry():
                matrix, row, *column = map(self.of, line.args)
                return matrix[row - 1, column[0] - 1 if column else 0]
            case Partials():
                function, variable = map(self.of, line.args)
                if not function.is_Matrix:
                    return variable.applyfunc(lambda entry: self._slope(function, entry))
                return ImmutableMatrix([[self._slope(f, v) for v in variable] for f in function])
        return None

    def _symbols_for(self, matrix: MatrixSymbol) -> ImmutableMatrix:
        def entry(row: int, column: int) -> Symbol:
            if isinstance(matrix, Covariance):
                row, column = sorted((row, column))
            return Symbol(f"{matrix.name}[{row + 1},{column + 1}]", real=True)

        return ImmutableMatrix(*map(self.of, matrix.shape), entry)


def slope_of(value: Expr, by: Symbol) -> Expr:
    """The derivative, with |x| written for x·sign(x)."""
    slope = differentiate(value, by)
    return slope.subs(by * sp.sign(by), abs(by)) if slope.has(sp.sign) and by.is_real else slope


def _attempted(calculus: Expr) -> Expr:
    """SymPy's answer, or the question again if it has none soon."""
    try:
        return within(SECONDS, calculus.doit)
    except (TimeoutError, NotImplementedError, ValueError, sp.PoleError):
        return calculus  # A limit whose two sides differ is a ValueError.


def _integrates_unknown_slope(integral: sp.Integral) -> bool:
    """Whether this is ∫ d/dt F(y(t)) dt between two ends, for unknown, smooth functions y."""
    slope, (variable, *ends) = integral.function, integral.limits[0]
    if not isinstance(slope, sp.Derivative) or not ends or integral.limits[1:]:
        return False
    outer = slope.expr.xreplace({y: sp.Dummy() for y in slope.atoms(AppliedUndef)})
    return slope.variable_count == ((variable, 1),) and not outer.has(variable)
