"""Lower to floats of the kernel's own precision."""

import math
from functools import reduce

import sympy as sp
from sympy.core.relational import Relational
from sympy.logic.boolalg import BooleanAtom

from ...expr.errors import FormulaError
from ..constants import held, rounding_error, split
from ..graph import ALWAYS, NEVER, Node, apply, argument, constant, cost, filled, literal, sign_of
from ..operations import OPERATIONS

_LARGEST_PLAIN_POWER = 8  # repeated squaring beyond this loses more than `power` does
_WORTH_GROUPING = 3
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
        return constant(split(e, self.bits)[0], rounding_error(e, self.bits))

    def call(self, name: str, *operands: Node) -> Node:
        return apply(name, *operands)

    def where(self, mask: Node, chosen: Node, otherwise: Node) -> Node:
        return apply("where", mask, chosen, otherwise)

    def compare(self, relation: str, a: Node, b: Node | float) -> Node:
        """A comparison on which the formula's value turns."""
        return apply("decided", apply(relation, a, b))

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
        # Many terms of one sign go together, so that there is only one place for digits to cancel.
        for sign in (1, -1):
            alike = [term for term in terms if sign_of(term) == sign]
            if len(alike) >= _WORTH_GROUPING:
                terms = [*(term for term in terms if term not in alike), reduce(self.plus, alike)]
        if number == 0:
            return reduce(self.plus, terms)
        high, low = split(number, self.bits)
        if not (self.careful and low):
            return reduce(self.plus, terms, self.number(number))
        remainder = constant(low, rounding_error(number, self.bits, parts=2))
        return apply("add", reduce(self.plus, terms, constant(high)), remainder)

    def product(self, e: sp.Expr) -> Node:
        number, rest = e.as_independent(*e.free_symbols, as_Add=False)
        factors = sp.Mul.make_args(rest)
        exponentials = [f.args[0] for f in factors if isinstance(f, sp.exp)]
        joined = self.careful and bool(sp.Add(*exponentials).free_symbols)
        above = [self.exponential(a) for a in exponentials if not joined]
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
        if joined:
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
            return self.corrected_power(x, power)
        size = self.call("power", apply("abs", x), filled(y, x))
        if base.is_nonnegative or power.is_even:
            return size
        negative, opposite = self.compare("<", x, 0), apply("negative", size)
        if power.is_odd:
            return self.where(negative, opposite, size)
        half = apply("multiply", 0.5, y)
        even, integer = (self.compare("==", apply("rint", n), n) for n in (half, y))
        signed = self.where(even, size, self.where(integer, opposite, self.number(sp.nan)))
        return self.where(negative, signed, size)

    def corrected_power(self, x: Node, power: sp.Expr) -> Node:
        """x^power, where the rounding of the constant `power` would be magnified by log x."""
        rounded, remainder = split(power, self.bits)
        result = apply("power", x, filled(constant(rounded), x))
        if not remainder:
            return result
        binade = apply("at_least", apply("at_most", apply("exponent", x), 2048), -2048)
        slope = self.number(sp.Rational(remainder) * sp.log(2))
        return apply("multiply", result, apply("muladd", binade, slope, 1))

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
        if inner.op == "multiply" and abs(math.frexp(scale.value)[0]) == 0.5 and not scale.error:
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
            return reduce(lambda a, b: self.where(self.compare(beats, b, a), b, a), operands)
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
        turns = self.call("rint", apply("multiply", 0.5, t))
        r = apply("subtract", t, apply("add", turns, turns))  # from −1 to 1
        folded = self.where(apply(">", r, 0.5), apply("subtract", 1, r), r)
        folded = self.where(apply("<", r, -0.5), apply("subtract", -1, r), folded)
        sine, cosine = (
            self.call("sin", apply("multiply", self.number(sp.pi), angle))
            for angle in (folded, apply("subtract", 0.5, apply("abs", r)))
        )
        return {sp.sin: sine, sp.cos: cosine, sp.tan: apply("divide", sine, cosine)}[function]

    def unary(self, e: sp.Expr, x: Node) -> Node:
        if hasattr(e, "is_remainder"):
            return self.call("remainder", x)
        if isinstance(e, sp.Abs):
            return apply("abs", x)
        if isinstance(e, sp.sign | sp.Heaviside):
            values = (1, -1, 0) if isinstance(e, sp.sign) else (1, 0, e.args[1])
            above, below, at_zero = (self.number(sp.S(value)) for value in values)
            rest = self.where(self.compare("<", x, 0), below, at_zero)
            return self.where(self.compare(">", x, 0), above, rest)
        if isinstance(e, sp.floor):
            return self.call("floor", x)
        if isinstance(e, sp.ceiling):
            return apply("negative", self.call("floor", apply("negative", x)))
        name = _RENAMED.get(type(e).__name__, type(e).__name__)
        if name in OPERATIONS and OPERATIONS[name].module == "primitives" and len(e.args) == 1:
            return self.call(name, x)
        raise FormulaError(f"there is no kernel for the function {name}, in {e}")

    def condition(self, e: sp.Basic) -> Node:
        if isinstance(e, sp.And | sp.Or):
            join = "and" if isinstance(e, sp.And) else "or"
            return reduce(lambda a, b: apply(join, a, b), map(self, e.args))
        if isinstance(e, sp.Not):
            return apply("not", self(e.args[0]))
        if isinstance(e, BooleanAtom):
            return ALWAYS if e else NEVER
        if not isinstance(e, Relational):
            return self(e.to_nnf())
        e = e.reversed if e.lhs.is_number else e
        return self.comparison(e)

    def comparison(self, e: Relational) -> Node:
        """An argument meets a rounded constant by the relation that says the same of floats."""
        if e.lhs.is_Symbol and e.rhs.is_number and e.rel_op[0] in "<>":
            (nearest, _), side = split(e.rhs, self.bits), e.rel_op[0]
            if math.isfinite(nearest) and rounding_error(e.rhs, self.bits):
                beyond = bool(e.rhs > sp.Rational(held(nearest, self.bits)))
                return apply(side + "=" * (beyond == (side == "<")), self(e.lhs), nearest)
        return self.compare(e.rel_op, self(e.lhs), self(e.rhs))


def _over_pi(angle: sp.Expr) -> sp.Expr | None:
    """angle/π, if that leaves no π."""
    terms = [term / sp.pi for term in sp.Add.make_args(angle)]
    return None if any(term.has(sp.pi) for term in terms) else sp.Add(*terms)
