"""Enclosures of a formula's Taylor series, found by running its tape on Taylor models."""

from collections.abc import Callable
from functools import lru_cache, partial, reduce
from typing import Any, NamedTuple

import sympy as sp
from flint import arb, arb_poly, arb_series, ctx

from . import arithmetic, elementary, special
from .enclosures import ONE, ZERO, Failure, Imprecise, finite, has_sign, sign_of
from .precision import working_precision
from .tape import Operation, Step, Tape, choose, run
from .translation import Translator

SERIES_BITS = 256
#: Where a polynomial's sign is in doubt, its range is the union over this many pieces.
_PIECES = 8

#: The series of a function of one argument, about any point of a ball.
Expansion = Callable[[arb], arb_series]


class TaylorModel(NamedTuple):
    """For each t within some radius, `polynomial(t)` encloses a function at anchor + t.

    The coefficients below `order` are Taylor's. That of t^order takes in the whole remainder.
    """

    polynomial: arb_poly
    order: int


def taylor_coefficients(
    formula: sp.Expr, x: sp.Symbol, centre: arb, count: int
) -> list[arb] | None:
    """Enclose f(c), f'(c), f''(c)/2, ... for every c in the ball `centre`.

    Returns None unless the formula is surely real and analytic there.
    """
    order = max(count, 2)
    model = taylor_model(formula, x, centre, ZERO, order)
    if model is None or model.order < order:
        return None
    return [model.polynomial[k] for k in range(count)]


def taylor_model(
    formula: sp.Expr, x: sp.Symbol, anchor: arb, radius: arb, order: int, side: int = 0
) -> TaylorModel | None:
    """A model of order 2 or more, or None unless the formula is surely real and analytic there.

    Where a quotient is exactly 0/0 at the anchor, the common root is divided out, which lowers the
    order. With a `side` of ±1, a kink or jump at the anchor takes its branch on that side, and the
    model holds only there.
    """
    with working_precision(SERIES_BITS):
        tape, steps, result = _recorded(formula, x)
        ctx.cap = order + 1
        models = _Models(radius, order, side)
        registers = tape.load([TaylorModel(arb_poly([anchor, 1]), order)], SERIES_BITS)
        run([step._replace(operation=models.version(step.operation)) for step in steps], registers)
        try:
            return models.of(registers[result])
        except Failure:
            return None


@lru_cache(maxsize=64)
def _recorded(formula: sp.Expr, x: sp.Symbol) -> tuple[Tape, list[Step], int]:
    tape = Tape(1)
    result = Translator(tape, [x], tape.arguments)(formula)
    return tape, tape.cut(), result


def _directly(function: Callable[[arb_series], arb_series]) -> Expansion:
    """`arb` gives coefficients that are not finite where a function is not real and analytic."""
    return lambda x: function(arb_series([x, 1]))


def _from_ends(function: Callable[[arb_series], arb_series]) -> Expansion:
    """For a function of positive numbers whose derivatives are all monotonic."""

    def expansion(x: arb) -> arb_series:
        if not x > ZERO:
            raise Imprecise
        low, high = map(_directly(function), (x.lower(), x.upper()))
        value = function(arb_series([x], prec=1))[0]
        return arb_series([value, *(low[k].union(high[k]) for k in range(1, ctx.cap))])

    return expansion


def _polygamma(order: int, x: arb) -> arb_series:
    with working_precision(ctx.prec):
        ctx.cap += order + 1
        series = _EXPANSIONS[special.loggamma](x)
        for _ in range(order + 1):
            series = series.derivative()
    return series


def _inverse_erf(root: arb, sign: int) -> arb_series:
    """The inverse of sign · erf, plus any constant, about where it takes the value `root`."""
    change = arb_series([0, *(sign * arb_series([finite(root), 1]).erf()).coeffs()[1:]])
    if not has_sign(change[1]):
        raise Imprecise
    return root + change.reversion()


_EXPANSIONS: dict[Operation, Expansion] = {
    arithmetic.exp: _directly(arb_series.exp),
    arithmetic.log: _from_ends(arb_series.log),
    arithmetic.square_root: _from_ends(arb_series.sqrt),
    elementary.sin: _directly(arb_series.sin),
    elementary.cos: _directly(arb_series.cos),
    elementary.atan: _directly(arb_series.atan),
    special.erf: _directly(arb_series.erf),
    special.erfc: _directly(arb_series.erfc),
    special.erfinv: lambda y: _inverse_erf(y.erfinv(), 1),
    special.erfcinv: lambda q: _inverse_erf(q.erfcinv(), -1),
    special.gamma: _directly(arb_series.gamma),
    special.loggamma: _from_ends(arb_series.lgamma),
    special.lambert_w: _directly(arb_series.lambertw),
}


def _order_of_root(u: TaylorModel) -> int:
    """How many of the first coefficients are exactly zero."""
    return next((k for k in range(u.order) if not u.polynomial[k].is_zero()), u.order)


def _without_root(u: TaylorModel, order: int) -> TaylorModel:
    if u.order - order < 2:
        raise Imprecise
    return TaylorModel(u.polynomial.right_shift(order), u.order - order)


def _negated(u: TaylorModel) -> TaylorModel:
    return TaylorModel(-u.polynomial, u.order)


class _Models:
    """The tape's operations, on Taylor models of one radius."""

    def __init__(self, radius: arb, order: int, side: int) -> None:
        self._offset, self._order, self._side = arb(0, radius), order, side

    def of(self, value: Any) -> TaylorModel:
        """A register's content, which may be a constant or a failure."""
        if isinstance(value, Failure):
            raise value
        if isinstance(value, TaylorModel):
            return value
        return TaylorModel(arb_poly([arithmetic.ball(value)]), self._order)

    def version(self, operation: Operation) -> Callable[..., Any]:
        if operation is choose:
            return choose
        return lambda *operands: self._apply(operation, *map(self.of, operands))

    def _folded(self, polynomial: arb_poly, order: int) -> TaylorModel:
        if polynomial.degree() > order:
            remainder = polynomial.right_shift(order)(self._offset)
            polynomial = polynomial.truncate(order)
            polynomial[order] = remainder
        return TaylorModel(polynomial, order)

    def _range(self, u: TaylorModel) -> arb:
        if has_sign(whole := u.polynomial(self._offset)):
            return whole
        step = self._offset.rad() / _PIECES
        shifted = (u.polynomial(arb_poly([k * step, 1])) for k in range(1 - _PIECES, _PIECES, 2))
        return reduce(arb.union, (piece(arb(0, step)) for piece in shifted))

    def _sign(self, u: TaylorModel) -> int:
        order = _order_of_root(u) if self._side else 0
        if not (sign := sign_of(self._range(_without_root(u, order)))):
            raise Imprecise
        return sign * self._side**order

    def _sum(self, a: TaylorModel, b: TaylorModel) -> TaylorModel:
        return self._folded(a.polynomial + b.polynomial, min(a.order, b.order))

    def _product(self, a: TaylorModel, b: TaylorModel) -> TaylorModel:
        return self._folded(a.polynomial * b.polynomial, min(a.order, b.order))

    def _quotient(self, a: TaylorModel, b: TaylorModel) -> TaylorModel:
        """The quotient q of the series, and the remainder (a - qb)/b."""
        if (common := _order_of_root(b)) > _order_of_root(a):
            raise Imprecise
        (above, order_a), (below, order_b) = (_without_root(each, common) for each in (a, b))
        order, divisor = min(order_a, order_b), self._range(TaylorModel(below, order_b))
        if not (has_sign(divisor) and has_sign(below[0])):
            raise Imprecise
        series = arb_series(above.coeffs(), prec=order) * arb_series(below.coeffs()).inv()
        quotient = arb_poly(series.coeffs()[:order])
        missed = (above - quotient * below).right_shift(order)(self._offset)
        quotient[order] = finite(missed / divisor)
        return TaylorModel(quotient, order)

    def _composed(self, expansion: Expansion, u: TaylorModel) -> TaylorModel:
        """A function's series about u's constant term, with Lagrange's remainder over u's range."""
        last, series = expansion(self._range(u)), expansion(u.polynomial[0])
        finite(last[0])
        change = u.polynomial.right_shift(1).left_shift(1)
        total = arb_poly([finite(last[u.order])])
        for k in reversed(range(u.order)):
            total = self._folded(total * change + finite(series[k]), u.order).polynomial
        return TaylorModel(total, u.order)

    def _power(self, base: TaylorModel, exponent: TaylorModel) -> TaylorModel:
        whole = exponent.polynomial[0]
        if exponent.polynomial.degree() > 0 or not whole.is_integer():
            logarithm = self._product(self._apply(arithmetic.log, base), exponent)
            return self._apply(arithmetic.exp, logarithm)
        result = one = self.of(ONE)
        for bit in f"{abs(int(whole.fmpz())):b}":
            result = self._product(self._product(result, result), base if bit == "1" else one)
        return self._quotient(one, result) if whole < ZERO else result

    def _angle(self, y: TaylorModel, x: TaylorModel) -> TaylorModel:
        if self._range(x) > ZERO:
            return self._apply(elementary.atan, self._quotient(y, x))
        past = self._apply(elementary.atan, self._quotient(_negated(x), y))
        return self._sum(self.of(self._sign(y) * arb.pi() / 2), past)

    def _apply(self, operation: Operation, *operands: TaylorModel) -> Any:
        first, u = operands[0], operands[-1]
        if operation in _EXPANSIONS:
            return self._composed(_EXPANSIONS[operation], u)
        match operation:
            case arithmetic.add:
                return self._sum(*operands)
            case arithmetic.negate:
                return _negated(u)
            case arithmetic.multiply:
                return self._product(*operands)
            case arithmetic.divide:
                return self._quotient(*operands)
            case elementary.power:
                return self._power(*operands)
            case elementary.atan2:
                return self._angle(*operands)
            case special.polygamma if first.polynomial.degree() < 1:
                order = special.polygamma_order(first.polynomial[0])
                return self._composed(partial(_polygamma, order), u)
            case arithmetic.absolute:
                return u if self._sign(u) > 0 else _negated(u)
            case elementary.maximum:
                return first if self._sign(self._sum(first, _negated(u))) > 0 else u
            case elementary.signum:
                return arb(self._sign(u))
            case elementary.is_positive:
                return ONE if self._sign(u) > 0 else ZERO
            case elementary.floor if not (values := self._range(u)).contains_integer():
                return values.mid().floor()
        raise Imprecise
