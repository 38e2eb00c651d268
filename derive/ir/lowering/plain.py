"""Lower to floats of the kernel's own precision."""

import math
from functools import reduce

import sympy as sp
from sympy.core.relational import Relational

from ...expr.errors import FormulaError
from ..constants import split
from ..graph import Node, apply, argument, constant, cost, filled, literal
from ..operations import OPERATIONS

_LARGEST_PLAIN_POWER = 8  # repeated squaring beyond this loses more than `power` does
_RENAMED = {"loggamma": "lgamma", "LambertW": "lambertw"}  # SymPy's names for primitives


class Lowering:
    def __init__(self, whole: sp.Basic, bits: int, careful: bool) -> None:
        self.bits, self.careful = bits, careful
        self.exact_tangents = careful  # which take two sines
        self.exponents = {e.args[0] for e in whole.atoms(sp.exp)}
        self.done: dict[sp.Basic, Node] = {}

    def __call__(self, e: sp.Basic) -> Node:
        if e not in self.done:
            self.done[e] = self.lower(e)
        return self.done[e]

    def lower(self, e: sp.Basic) -> Node:
        if e.is_Symbol:
            return self.symbol(e)
        if not isinstance(e, sp.Expr):
            return self.condition(e)
        if not e.free_symbols:
            return self.number(e)
        if e.is_Add:
            return self.sum(e)
        if e.is_Mul or e.is_Pow or isinstance(e, sp.exp):
            return self.product(e)
        return self.function(e)

    def symbol(self, e: sp.Symbol) -> Node:
        return argument(e.name)

    def number(self, e: sp.Expr) -> Node:
        return constant(split(e, self.bits)[0])

    def call(self, name: str, *operands: Node) -> Node:
        return apply(name, *operands)

    def where(self, mask: Node, chosen: Node, otherwise: Node) -> Node:
        return apply("where", mask, chosen, otherwise)

    def plus(self, total: Node, term: Node) -> Node:
        """total + term, fused with a multiplication on either side."""
        for product, other in ((term, total), (total, term)):
            negated = product.op == "negative"
            inner = product.args[0] if negated else product
            if inner.op == "multiply":
                a, b = inner.args
                return apply("muladd", apply("negative", a) if negated else a, b, other)
        return apply("add", total, term)

    def sum(self, e: sp.Add) -> Node:
        number, rest = e.as_independent(*e.free_symbols, as_Add=True)
        # Arguments and constants go first: where they cancel, they do so exactly.
        terms = sorted((self(term) for term in sp.Add.make_args(rest)), key=lambda t: int(cost(t)))
        if number == 0:
            return reduce(self.plus, terms)
        total = reduce(self.plus, terms, self.number(number))
        remainder = split(number, self.bits)[1] if self.careful else 0
        return apply("add", total, remainder) if remainder else total

    def product(self, e: sp.Expr) -> Node:
        number, rest = e.as_independent(*e.free_symbols, as_Add=False)
        factors = sp.Mul.make_args(rest)
        exponentials = [f.args[0] for f in factors if isinstance(f, sp.exp)]
        above = [self.exponential(a) for a in exponentials if not self.careful]
        below: list[Node] = []
        for factor in factors:
            if not isinstance(factor, sp.exp):
                base, power = factor.as_base_exp()
                inverted = power.is_number and power.is_negative
                (below if inverted else above).extend(
                    self.powers(base, -power if inverted else power)
                )
        negated = number.is_negative
        number = -number if negated else number
        if number != 1 or not above:
            # The sign rides on the constant for free.
            above.insert(0, self.number(-number if negated else number))
            negated = False
        result = self.quotient(above, below)
        if self.careful and exponentials:
            result = self.times_exponential(result, sp.Add(*exponentials))
        return apply("negative", result) if negated else result

    def quotient(self, above: list[Node], below: list[Node]) -> Node:
        def times(a: Node, b: Node) -> Node:
            return apply("multiply", a, b)

        if self.careful and below:
            # Dividing step by step, between the multiplications, keeps partial results in range.
            result = above[0]
            for step in range(max(len(above) - 1, len(below))):
                result = reduce(times, above[step + 1 : step + 2], result)
                result = apply("divide", result, below[step]) if step < len(below) else result
            return result
        if len(above) > 2 and above[0].is_constant:
            above = [above[0], reduce(times, above[1:])]  # leaves the product free to be shared
        numerator = reduce(times, above)
        return apply("divide", numerator, reduce(times, below)) if below else numerator

    def powers(self, base: sp.Expr, power: sp.Expr) -> list[Node]:
        """Factors whose product is base^power."""
        x = self(base)
        if not (power.is_Rational and power.q <= 2 and power <= _LARGEST_PLAIN_POWER):
            return [self.general_power(base, power)]
        whole = int(power)
        root = [self.call("sqrt", x)] if power.q == 2 else []
        if self.careful or whole < 2:
            return [x] * whole + root
        (half,) = self.powers(base, sp.Integer(whole // 2))
        square = apply("multiply", half, half)
        return [apply("multiply", square, x) if whole % 2 else square, *root]

    def general_power(self, base: sp.Expr, power: sp.Expr) -> Node:
        x, y = self(base), self(power)
        if base.is_number:
            return self.call("power", filled(x, y), y)
        if power.is_number and not power.is_integer:
            return self.corrected_power(x, filled(y, x), power)
        size = self.call("power", apply("abs", x), filled(y, x))
        if base.is_nonnegative or power.is_even:
            return size
        negative, opposite = apply("<", x, 0), apply("negative", size)
        if power.is_odd:
            return self.where(negative, opposite, size)
        whole = self.narrow(y)
        half = apply("multiply", 0.5, whole)
        even, integer = (apply("==", apply("rint", n), n) for n in (half, whole))
        signed = self.where(even, size, self.where(integer, opposite, self.number(sp.nan)))
        return self.where(negative, signed, size)

    def corrected_power(self, x: Node, y: Node, power: sp.Expr) -> Node:
        """x^power, where the rounding of the constant `power` would be magnified by log x."""
        result = apply("where", apply("<", x, 0), math.nan, apply("power", x, y))
        remainder = split(power, self.bits)[1]
        if not remainder:
            return result
        binade = apply("at_least", apply("at_most", apply("exponent", x), 2048), -2048)
        slope = self.number(sp.Rational(remainder) * sp.log(2))
        return apply("multiply", result, apply("muladd", binade, slope, 1))

    def narrow(self, x: Node) -> Node:
        return x

    def exponential(self, a: sp.Expr) -> Node:
        for multiple in range(2, 10):
            if a / multiple in self.exponents:
                return self.quotient([self.exponential(a / multiple)] * multiple, [])
        return self.call("exp", self(a))

    def times_exponential(self, factor: Node, a: sp.Expr) -> Node:
        x = self(a)
        scale, inner = x.args if x.op == "multiply" and x.args[0].is_constant else (constant(1), x)
        if inner.op == "negative":
            scale, inner = apply("negative", scale), inner.args[0]
        if inner.op == "multiply" and abs(math.frexp(scale.value)[0]) == 0.5:
            a_lanes, b = sorted(inner.args, key=lambda node: node.is_constant)
            lost = apply("multiply", scale, apply("product_error", a_lanes, b, inner))
            return apply("times_exp", filled(factor, x), x, lost)
        if factor is constant(1):
            return apply("exp", x)
        return apply("times_exp", filled(factor, x), x)

    def function(self, e: sp.Expr) -> Node:
        if isinstance(e, sp.Piecewise):
            return self.pieces(e)
        if isinstance(e, sp.Max | sp.Min):
            beats = ">" if isinstance(e, sp.Max) else "<"
            # Constants are compared first, so that a NaN falls through.
            operands = sorted((self(a) for a in e.args), key=lambda node: node.is_constant)
            return reduce(lambda a, b: self.where(apply(beats, b, a), b, a), operands)
        if isinstance(e, sp.polygamma):
            if e.args[0] not in (0, 1, 2):
                raise FormulaError(f"polygamma has kernels for orders 0, 1 and 2 only, not for {e}")
            return self.call("polygamma", literal(int(e.args[0])), self(e.args[1]))
        circular = isinstance(e, sp.sin | sp.cos) or (isinstance(e, sp.tan) and self.exact_tangents)
        if circular and (t := _over_pi(e.args[0])) is not None:
            return self.circular(e.func, self(t))
        return self.unary(e, self(e.args[0]))

    def pieces(self, e: sp.Piecewise) -> Node:
        result = self.number(sp.nan)
        for value, when in reversed(e.args):
            result = self(value) if when == sp.true else self.where(self(when), self(value), result)
        return result

    def circular(self, function: type, t: Node) -> Node:
        """sin, cos or tan of π·t. Whole turns come off first, so the roots and poles are exact."""
        turns = self.rounded("rint", apply("multiply", 0.5, t))
        r = apply("subtract", t, apply("add", turns, turns))  # from −1 to 1
        folded = self.where(apply(">", r, 0.5), apply("subtract", 1, r), r)
        folded = self.where(apply("<", r, -0.5), apply("subtract", -1, r), folded)
        sine, cosine = (
            self.call("sin", apply("multiply", self.number(sp.pi), angle))
            for angle in (folded, apply("subtract", 0.5, apply("abs", r)))
        )
        return {sp.sin: sine, sp.cos: cosine, sp.tan: apply("divide", sine, cosine)}[function]

    def unary(self, e: sp.Expr, x: Node) -> Node:
        if isinstance(e, sp.Abs):
            return apply("abs", x)
        if isinstance(e, sp.sign | sp.Heaviside):
            values = (1, -1, 0) if isinstance(e, sp.sign) else (1, 0, e.args[1])
            above, below, at_zero = (self.number(sp.S(value)) for value in values)
            return self.where(apply(">", x, 0), above, self.where(apply("<", x, 0), below, at_zero))
        if isinstance(e, sp.floor):
            return self.rounded("floor", x)
        if isinstance(e, sp.ceiling):
            return apply("negative", self.rounded("floor", apply("negative", x)))
        name = _RENAMED.get(type(e).__name__, type(e).__name__)
        if name in OPERATIONS and OPERATIONS[name].module == "primitives" and len(e.args) == 1:
            return self.call(name, x)
        raise FormulaError(f"there is no kernel for the function {name}, in {e}")

    def rounded(self, how: str, x: Node) -> Node:
        return apply(how, x)

    def condition(self, e: sp.Basic) -> Node:
        if isinstance(e, sp.And | sp.Or):
            join = "and" if isinstance(e, sp.And) else "or"
            return reduce(lambda a, b: apply(join, a, b), map(self, e.args))
        if isinstance(e, sp.Not):
            return apply("not", self(e.args[0]))
        if not isinstance(e, Relational):
            return self(e.to_nnf())
        e = e.reversed if e.lhs.is_number else e
        return apply(self.relation(e), self(e.lhs), self(e.rhs))

    def relation(self, e: Relational) -> str:
        """The comparison with the rounded constant that says what `e` says of the exact one."""
        remainder = split(e.rhs, self.bits)[1] if e.rhs.is_number else 0
        if not remainder or e.rel_op in ("==", "!="):
            return e.rel_op
        side = e.rel_op[0]
        return side + "=" if (remainder > 0) == (side == "<") else side


def _over_pi(angle: sp.Expr) -> sp.Expr | None:
    """angle/π, if that leaves no π."""
    terms = [term / sp.pi for term in sp.Add.make_args(angle)]
    return None if any(term.has(sp.pi) for term in terms) else sp.Add(*terms)
