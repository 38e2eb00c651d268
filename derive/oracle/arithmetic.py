"""Arithmetic, exp and log on enclosures: each result contains the true one for all operands.

All run at the working precision. Exact results stay exact while they fit in it.
"""

from collections.abc import Callable

from flint import arb

from .enclosures import (
    HALF,
    ONE,
    ZERO,
    Enclosure,
    Exponential,
    Flat,
    Imprecise,
    NotReal,
    Singular,
    Split,
    blur,
    finite,
    has_sign,
    is_zero,
    power_of_two,
    rough,
    sign_of,
    upper_size,
)

#: A term this much smaller than an exact one is kept apart from it, as a tail.
TINY = power_of_two(-32)
#: From here on, the exponential of a number is kept as that number.
LARGE_LOG = power_of_two(50)


def flat(x: Enclosure) -> Flat:
    """x with its tail, if any, rounded into its head."""
    return _add_flat(x.head, x.tail) if isinstance(x, Split) else x


def ball(x: Enclosure) -> arb:
    x = flat(x)
    if isinstance(x, arb):
        return x
    if isinstance(logarithm := flat(x.log), arb) and (size := logarithm.exp()) > ZERO:
        return x.sign * size
    return blur(x)


def negate(x: Enclosure) -> Enclosure:
    if isinstance(x, Split):
        return Split(x.head.neg(exact=True), _negate_flat(x.tail))
    return _negate_flat(x)


def _negate_flat(x: Flat) -> Flat:
    return x.neg(exact=True) if isinstance(x, arb) else Exponential(-x.sign, x.log)


def absolute(x: Enclosure) -> Enclosure:
    if isinstance(x, arb):
        return abs(x)
    return negate(x) if sign_of(x) < 0 else x


def _parts(x: Enclosure) -> tuple[arb, Flat]:
    """The exact part of x, and the rest."""
    if isinstance(x, Split):
        return x
    return (x, ZERO) if isinstance(x, arb) and x.is_exact() else (ZERO, x)


def _add_flat(a: Flat, b: Flat) -> Flat:
    if isinstance(a, arb):
        return a + b if isinstance(b, arb) else _add_to_exponential(b, a)
    return _add_to_exponential(a, b)


def _add_to_exponential(a: Exponential, b: Flat) -> Flat:
    """The larger term times 1 + smaller/larger, if their ratio can be told."""
    if isinstance(b, arb):
        if b.is_zero():
            return a
        if (size := upper_size(a)) < b.abs_upper() * TINY:
            return b + arb(0, size)
    try:
        ratio = divide(b, a)
        if not isinstance(ratio, Exponential) or upper_size(ratio) < TINY:
            return flat(multiply(a, add(ONE, ratio)))
        if upper_size(inverse := flat(divide(ONE, ratio))) < TINY:
            return flat(multiply(b, add(ONE, inverse)))
        if ratio.sign > 0:
            larger_log = ball(a.log).max(ball(log(absolute(b))))
            return Exponential(a.sign, larger_log + arb(0.5, 0.5))
    except Imprecise:
        pass
    return blur(a) + (b if isinstance(b, arb) else blur(b))


def add(a: Enclosure, b: Enclosure) -> Enclosure:
    if type(a) is arb and type(b) is arb:
        if (total := a + b).is_exact():
            return total
        if a.is_exact() and abs(b) < abs(a) * TINY:
            return Split(a, b)
        return Split(b, a) if b.is_exact() and abs(a) < abs(b) * TINY else total
    if isinstance(a, Split) or isinstance(b, Split):
        (head_a, tail_a), (head_b, tail_b) = _parts(a), _parts(b)
        head, spill = _parts(add(head_a, head_b))
        return add(head, _add_flat(_add_flat(tail_a, tail_b), spill))
    for first, second in (a, b), (b, a):
        if isinstance(first, arb) and first.is_exact() and upper_size(second) < abs(first) * TINY:
            return Split(first, second)
    return _add_flat(a, b)


def subtract(a: Enclosure, b: Enclosure) -> Enclosure:
    return add(a, negate(b))


def multiply(a: Enclosure, b: Enclosure) -> Enclosure:
    if type(a) is arb and type(b) is arb:
        return a * b
    if is_zero(a) or is_zero(b):
        return ZERO
    if isinstance(a, Exponential) or isinstance(b, Exponential):
        if not (has_sign(a) and has_sign(b)):
            return blur(flat(a)) * blur(flat(b))
        size = exp(add(log(absolute(a)), log(absolute(b))))
        return size if sign_of(a) == sign_of(b) else negate(size)
    (head_a, tail_a), (head_b, tail_b) = _parts(a), _parts(b)
    if head_a.is_zero() or head_b.is_zero():
        return multiply(flat(a), flat(b))
    return add(head_a * head_b, flat(add(multiply(tail_a, flat(b)), multiply(head_a, tail_b))))


def divide(a: Enclosure, b: Enclosure) -> Enclosure:
    if not has_sign(b):
        raise Singular if is_zero(b) else Imprecise
    if type(a) is arb and type(b) is arb:
        return finite(a / b)
    if isinstance(b, Exponential):
        return multiply(a, Exponential(b.sign, negate(b.log)))
    if isinstance(a, Exponential):
        return multiply(a, divide(ONE, b))
    (head_a, tail_a), (head_b, tail_b) = _parts(a), _parts(b)
    if has_sign(head_a) and (head := head_a / head_b).is_exact():
        return add(head, flat(divide(subtract(tail_a, multiply(head, tail_b)), flat(b))))
    return divide(flat(a), flat(b))


def like_identity(function: Callable[[arb], arb], x: Enclosure, slope: arb = ONE) -> Enclosure:
    """A function that, for tiny x, is slope · x · exp(e) with |e| at most 2|x|."""
    x = flat(x)
    if isinstance(x, arb) or not upper_size(x) < TINY:
        return finite(function(ball(x)))
    logarithm = x.log
    if isinstance(logarithm, Split) and isinstance(logarithm.tail, Exponential):
        logarithm = Split(logarithm.head, blur(logarithm.tail))  # or tails could nest without end
    return Exponential(x.sign, add(logarithm, slope.log() + 2 * blur(x)))


def exp(x: Enclosure) -> Enclosure:
    size = abs(rough(x))
    if size < TINY:
        return add(ONE, like_identity(arb.expm1, x))
    return finite(ball(x).exp()) if size < LARGE_LOG else Exponential(1, x)


def log(x: Enclosure) -> Enclosure:
    if (sign := sign_of(x)) <= 0:
        raise NotReal if sign else Singular
    if isinstance(x, Exponential):
        return x.log
    if isinstance(x, Split) and x.head == ONE:
        return like_identity(arb.log1p, x.tail)
    return finite(ball(x).log())


def square_root(x: Enclosure) -> Enclosure:
    if sign_of(x) < 0:
        raise NotReal
    if isinstance(x, Exponential):
        return exp(multiply(x.log, HALF))
    whole = finite(ball(x).sqrt())
    if isinstance(x, Split) and (head := x.head.sqrt()).is_exact():
        return add(head, divide(x.tail, whole + head))
    return whole
