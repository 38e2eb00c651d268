"""The lines of a derivative, each with the rule that gives it from the line before."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field

import sympy as sp
from sympy import Derivative, Expr

from ..calculus.differentiation import differentiate, partial_derivative, slope_of_repeated
from ..derivation import equation
from ..derivation.prose import Prose, joined
from ..expr.indexed import REPEATED, is_entry, varies
from ..functions import RECORDS

_U = sp.Symbol("u", real=True)


@dataclass(frozen=True)
class Rules:
    """Differentiates in `x`, and writes d or ∂ by `sign`.

    `names` depend on x in ways that are worked out elsewhere, so their derivatives are left.
    """

    x: Expr
    sign: type[Derivative] = Derivative
    names: Mapping[Expr, Expr] = field(default_factory=dict)

    def varies(self, expr: Expr) -> bool:
        return any(varies(expr, each) for each in (self.x, *self.names))

    def lines(self, expr: Expr) -> Iterator[tuple[Expr, str]]:
        """Yield each line after d/dx of `expr`. A line applies one rule, wherever it can."""
        line = self._slope(expr)
        if line != self.sign(expr, self.x):
            yield line, self._name_of_linearity(expr)
        while pending := self._pending(line):
            rules = {node: self._rule(node.expr) for node in pending}
            reasons = [rules[node][0] for node in pending]
            if any(self._pending(value) for _, value in rules.values()):
                reasons = reasons[:1]
            done = {node: value for node, (reason, value) in rules.items() if reason in reasons}
            before = _divisions(line.xreplace({node: sp.Dummy() for node in done}))
            line = line.xreplace(done)
            cancelled = ", and cancel" * (_divisions(line) < before)
            yield line, Prose(joined(list(dict.fromkeys(reasons)), "; "), cancelled)

    def _pending(self, line: Expr) -> list[Derivative]:
        """Return the derivatives that are still to do, the largest first."""
        nodes = (node for node in line.atoms(Derivative) if not self._is_name(node.expr))
        return sorted(nodes, key=lambda n: (-sp.count_ops(n.expr), sp.default_sort_key(n)))

    def _is_name(self, expr: Expr) -> bool:
        return any(expr.func == n.func if is_entry(n) else expr == n for n in self.names)

    def _is_monomial(self, expr: Expr) -> bool:
        base, power = expr.as_base_exp()
        is_x = base.func == self.x.func if is_entry(self.x) else base == self.x
        return is_x and power.is_Integer and power > 0

    def _slope(self, expr: Expr) -> Expr:
        """Return d/dx of `expr`, with sums, constant factors and whole powers of x done at once."""
        if not self.varies(expr):
            return sp.S.Zero
        if self._is_monomial(expr):
            return differentiate(expr, self.x)
        if expr.is_Add:
            return sp.Add(*map(self._slope, expr.args))
        if isinstance(expr, sp.Sum):
            return slope_of_repeated(expr, self.x, self._slope)
        constants = [factor for factor in sp.Mul.make_args(expr) if not self.varies(factor)]
        if constants:
            rest = sp.Mul(*(factor for factor in expr.args if factor not in constants))
            return _times(*constants, self._slope(rest))
        return self.sign(expr, self.x)

    def _name_of_linearity(self, expr: Expr) -> str:
        if not self.varies(expr):
            return "a constant has slope 0"
        if expr.is_Add or expr.has(sp.Sum):
            return "differentiate term by term"
        if not self._slope(expr).has(Derivative):
            return "power rule" if self.varies(self._slope(expr)) else "a straight line's slope"
        return "take out the constant factor"

    def _rule(self, expr: Expr) -> tuple[str, Expr]:
        """Return the name of the rule for the outermost operation, and what it gives."""
        d = self._slope
        if isinstance(expr, sp.Piecewise):
            return "differentiate each case", sp.Piecewise(*((d(v), when) for v, when in expr.args))
        if isinstance(expr, REPEATED):
            reason = "product rule, for every factor in turn"
            return reason, slope_of_repeated(expr, self.x, d)
        if expr.is_Mul:
            below = [f for f in expr.args if f.is_Pow and f.exp.is_Number and f.exp < 0]
            if 0 < len(below) < len(expr.args):
                top = sp.Mul(*(factor for factor in expr.args if factor not in below))
                bottom = sp.Mul(*(1 / factor for factor in below))
                return "quotient rule", (d(top) * bottom - top * d(bottom)) / bottom**2
            first, others = expr.as_two_terms()
            return "product rule", _times(d(first), others) + _times(first, d(others))
        varying = [(index, part) for index, part in enumerate(expr.args) if self.varies(part)]
        slope = sp.Add(*(_times(*self._outer(expr, index), d(part)) for index, part in varying))
        chained = any(part != self.x or is_entry(part) for _, part in varying)
        return self._name_of_rule(expr, chained), slope

    def _outer(self, expr: Expr, index: int) -> tuple[Expr, ...]:
        if expr.is_Pow and index == 0 and not self.varies(expr.exp):
            return expr.exp, expr.base ** (expr.exp - 1)
        return (partial_derivative(expr, index, self.x),)

    def _name_of_rule(self, expr: Expr, chained: bool) -> str:
        if expr.is_Pow:
            name = "reciprocal" if expr.exp == -1 else "power"
            if self.varies(expr.exp):
                name = "power and exponential" if self.varies(expr.base) else "exponential"
            return f"{name} rule" + " and chain rule" * chained
        if isinstance(expr, sp.Max | sp.Min):
            return f"{RECORDS[expr.func].printed} has the slope of the argument that wins"
        if len(expr.args) > 1:
            return f"derivative of {type(expr).__name__}" + " and chain rule" * chained
        u = _U if chained else self.x
        known = equation(Derivative(expr.func(u), u), partial_derivative(expr.func(u), 0, u))
        kink = ", taken as 0 at the kink" * isinstance(expr, sp.Abs)
        return Prose("chain rule, with " if chained else "use ", known, kink)


def _times(*factors: Expr) -> Expr:
    """Multiply, and keep 2(x − m) from being multiplied out."""
    numbers, rest = zip(*(factor.as_coeff_Mul() for factor in factors), strict=True)
    number, product = sp.Mul(*numbers), sp.Mul(*rest)
    if product.is_Add and number not in (0, 1, -1):
        return sp.Mul(number, product, evaluate=False)
    return number * product


def _divisions(expr: Expr) -> int:
    nodes = sp.preorder_traversal(expr)
    return sum(1 for node in nodes if node.is_Pow and node.exp.is_negative)
