"""Differentiate a tape by the chain rule, adding the slope's steps to it."""

from collections.abc import Callable

from . import arithmetic, elementary, special
from .tape import Operation, Tape, choose

#: Given the tape and the slots of a result and its operands, the slot of one partial derivative.
Partial = Callable[..., int]


def _log_of_size(t: Tape, x: int) -> int:
    """log |x|, but 0 at zero, where the power that it multiplies is flat in its exponent."""
    size = t.apply(arithmetic.absolute, x)
    return t.apply(
        choose, t.apply(elementary.is_positive, size), t.apply(arithmetic.log, size), t.zero
    )


def _over_squares(t: Tape, numerator: int, a: int, b: int) -> int:
    return t.divide(numerator, t.add(t.multiply(a, a), t.multiply(b, b)))


def _digamma(t: Tape, x: int) -> int:
    return t.apply(special.polygamma, t.zero, x)


def _bell(t: Tape, x: int) -> int:
    return t.apply(special.erf_slope, x)


_PARTIALS: dict[Operation, tuple[Partial, ...]] = {
    arithmetic.add: (lambda t, f, a, b: t.one, lambda t, f, a, b: t.one),
    arithmetic.negate: (lambda t, f, x: t.minus_one,),
    arithmetic.multiply: (lambda t, f, a, b: b, lambda t, f, a, b: a),
    arithmetic.divide: (
        lambda t, f, a, b: t.divide(t.one, b),
        lambda t, f, a, b: t.negate(t.divide(f, b)),
    ),
    arithmetic.square_root: (lambda t, f, x: t.divide(t.divide(t.one, t.integer(2)), f),),
    arithmetic.absolute: (lambda t, f, x: t.apply(elementary.signum, x),),
    elementary.signum: (),
    elementary.floor: (),
    elementary.is_positive: (),
    arithmetic.exp: (lambda t, f, x: f,),
    arithmetic.log: (lambda t, f, x: t.divide(t.one, x),),
    elementary.power: (
        lambda t, f, x, n: t.multiply(n, t.apply(elementary.lowered_power, x, n, f)),
        lambda t, f, x, n: t.multiply(f, _log_of_size(t, x)),
    ),
    elementary.sin: (lambda t, f, x: t.apply(elementary.cos, x),),
    elementary.cos: (lambda t, f, x: t.negate(t.apply(elementary.sin, x)),),
    elementary.atan: (lambda t, f, x: _over_squares(t, t.one, t.one, x),),
    elementary.atan2: (
        lambda t, f, y, x: _over_squares(t, x, x, y),
        lambda t, f, y, x: _over_squares(t, t.negate(y), x, y),
    ),
    special.erf: (lambda t, f, x: _bell(t, x),),
    special.erfc: (lambda t, f, x: t.negate(_bell(t, x)),),
    special.erfinv: (lambda t, f, y: t.divide(t.one, _bell(t, f)),),
    special.erfcinv: (lambda t, f, y: t.divide(t.minus_one, _bell(t, f)),),
    special.lambert_w: (
        lambda t, f, x: t.divide(t.apply(arithmetic.exp, t.negate(f)), t.add(t.one, f)),
    ),
    special.gamma: (lambda t, f, x: t.multiply(f, _digamma(t, x)),),
    special.loggamma: (lambda t, f, x: _digamma(t, x),),
    special.polygamma: (
        lambda t, f, n, x: t.zero,
        lambda t, f, n, x: t.apply(special.polygamma, t.add(n, t.one), x),
    ),
}


def record_slope(tape: Tape, result: int, argument: int) -> int:
    """The slot of d result / d argument."""
    slopes = {argument: tape.one}

    def slope(slot: int) -> int:
        if slot not in slopes:
            slopes[slot] = chain_rule(slot) if slot in tape.definitions else tape.zero
        return slopes[slot]

    def chain_rule(slot: int) -> int:
        operation, operands = tape.definitions[slot]
        if operation is elementary.maximum:
            operation = choose
            operands = (tape.apply(elementary.is_positive, tape.subtract(*operands)), *operands)
        if operation is choose:
            condition, if_true, if_false = operands[0], slope(operands[1]), slope(operands[2])
            if if_true == if_false:
                return if_true
            return tape.apply(choose, condition, if_true, if_false)
        total = tape.zero
        for operand, partial in zip(operands, _PARTIALS[operation], strict=False):
            if slope(operand) != tape.zero:
                term = tape.multiply(partial(tape, slot, *operands), slope(operand))
                total = tape.add(total, term)
        return total

    return slope(result)
