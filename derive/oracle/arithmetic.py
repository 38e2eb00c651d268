"""Arithmetic on enclosures: each result contains the true result for all enclosed operands.

Every operation takes the working precision, in bits, last. Exact results stay exact while they
fit in it.
"""

import math

from .enclosures import (
    ONE,
    ZERO,
    Ball,
    Enclosure,
    Flat,
    Imprecise,
    NotReal,
    Singular,
    Span,
    Split,
    around_zero,
    as_ball,
    doubted,
    exact,
    has_sign,
    is_zero,
    lower_size,
    moved,
    rounded,
    sign_of,
    top,
    upper_size,
)

#: A term this many bits below an exact one is kept apart from it, as a tail.
TAIL_GAP = 32


def flat(x: Enclosure, bits: int) -> Flat:
    """x with its tail, if any, rounded into its head."""
    if isinstance(x, Ball):
        return x
    return _add_flat(x.head, x.tail, bits) if isinstance(x, Split) else x


def ball(x: Enclosure, bits: int) -> Ball:
    return as_ball(flat(x, bits))


def negate(x: Enclosure, bits: int = 0) -> Enclosure:
    if isinstance(x, Split):
        return Split(Ball(-x.head.mid, 0, x.head.exponent), _negate_flat(x.tail))
    return _negate_flat(x)


def _negate_flat(x: Flat) -> Flat:
    if isinstance(x, Ball):
        return Ball(-x.mid, x.radius, x.exponent)
    return Span(-x.sign, x.low, x.high)


def absolute(x: Enclosure, bits: int = 0) -> Enclosure:
    if isinstance(x, Ball):
        return Ball(abs(x.mid), x.radius, x.exponent)
    return negate(x) if sign_of(x) < 0 else x


def add_balls(a: Ball, b: Ball, bits: int) -> Ball:
    size_a, size_b = abs(a.mid) + a.radius, abs(b.mid) + b.radius
    if not size_a or not size_b:
        return a if size_a else b
    shift = a.exponent - b.exponent
    if shift < 0:
        a, b, size_a, size_b, shift = b, a, size_b, size_a, -shift
    if shift > bits + size_b.bit_length():  # all of b is below the last bit that is kept
        return rounded(a.mid << bits, (a.radius << bits) + 1, a.exponent - bits, bits)
    return rounded((a.mid << shift) + b.mid, (a.radius << shift) + b.radius, b.exponent, bits)


def _add_flat(a: Flat, b: Flat, bits: int) -> Flat:
    if isinstance(a, Ball) and isinstance(b, Ball):
        return add_balls(a, b, bits)
    if is_zero(a) or is_zero(b):
        return b if is_zero(a) else a
    for large, small in (a, b), (b, a):
        if upper_size(small) < lower_size(large):
            if isinstance(large, Span):
                return doubted(large)
            return add_balls(large, as_ball(small), bits)
    high = moved(max(upper_size(a), upper_size(b)), 1)
    if has_sign(a) and has_sign(b) and sign_of(a) == sign_of(b):
        return Span(sign_of(a), max(lower_size(a), lower_size(b)), high)
    return around_zero(high)


def _parts(x: Enclosure) -> tuple[Ball, Flat]:
    """The exact part of x, and the rest."""
    if isinstance(x, Split):
        return x
    return (x, ZERO) if isinstance(x, Ball) and not x.radius else (ZERO, x)


def add(a: Enclosure, b: Enclosure, bits: int) -> Enclosure:
    if type(a) is Ball and type(b) is Ball:
        total: Flat = add_balls(a, b, bits)
    elif isinstance(a, Split) or isinstance(b, Split):
        (head_a, tail_a), (head_b, tail_b) = _parts(a), _parts(b)
        head, spill = _parts(add(head_a, head_b, bits))
        return add(head, _add_flat(_add_flat(tail_a, tail_b, bits), spill, bits), bits)
    else:
        total = _add_flat(a, b, bits)
    if type(total) is Ball and total.radius:
        if type(a) is Ball and not a.radius and a.mid and upper_size(b) < top(a) - TAIL_GAP:
            return Split(a, b)
        if type(b) is Ball and not b.radius and b.mid and upper_size(a) < top(b) - TAIL_GAP:
            return Split(b, a)
    return total


def subtract(a: Enclosure, b: Enclosure, bits: int) -> Enclosure:
    return add(a, negate(b), bits)


def multiply_balls(a: Ball, b: Ball, bits: int) -> Ball:
    radius = abs(a.mid) * b.radius + (abs(b.mid) + b.radius) * a.radius
    return rounded(a.mid * b.mid, radius, a.exponent + b.exponent, bits)


def _multiply_flat(a: Flat, b: Flat, bits: int) -> Flat:
    if isinstance(a, Ball) and isinstance(b, Ball):
        return multiply_balls(a, b, bits)
    if is_zero(a) or is_zero(b):
        return ZERO
    high = moved(upper_size(a), upper_size(b))
    if has_sign(a) and has_sign(b):
        return Span(sign_of(a) * sign_of(b), moved(lower_size(a), lower_size(b)), high)
    return around_zero(high)


def multiply(a: Enclosure, b: Enclosure, bits: int) -> Enclosure:
    if type(a) is Ball and type(b) is Ball:
        return multiply_balls(a, b, bits)
    (head_a, tail_a), (head_b, tail_b) = _parts(a), _parts(b)
    if not head_a.mid or not head_b.mid:
        return _multiply_flat(flat(a, bits), flat(b, bits), bits)
    tail = _multiply_flat(tail_a, flat(b, bits), bits)
    tail = _add_flat(tail, _multiply_flat(head_a, tail_b, bits), bits)
    return add(multiply_balls(head_a, head_b, bits), tail, bits)


def divide_balls(a: Ball, b: Ball, bits: int) -> Ball:
    size = abs(b.mid)
    if size <= b.radius:
        raise Imprecise if b.radius else Singular
    shift = max(bits + size.bit_length() - (abs(a.mid) + a.radius).bit_length(), 0)
    mid, remainder = divmod(a.mid << shift, b.mid)
    exponent = a.exponent - b.exponent - shift
    if not (remainder or a.radius or b.radius):
        return exact(mid, exponent)
    radius = ((a.radius << shift) + (abs(mid) + 1) * b.radius) // (size - b.radius) + 2
    return rounded(mid, radius, exponent, bits)


def _divide_flat(a: Flat, b: Flat, bits: int) -> Flat:
    if isinstance(b, Span):
        return _multiply_flat(a, Span(b.sign, -b.high, -b.low), bits)
    if isinstance(a, Span):
        return _multiply_flat(a, divide_balls(ONE, b, bits), bits)
    return divide_balls(a, b, bits)


def divide(a: Enclosure, b: Enclosure, bits: int) -> Enclosure:
    if type(a) is Ball and type(b) is Ball:
        return divide_balls(a, b, bits)
    (head_a, tail_a), (head_b, tail_b) = _parts(a), _parts(b)
    if head_a.mid and head_b.mid and not (head := divide_balls(head_a, head_b, bits)).radius:
        rest = _add_flat(tail_a, _negate_flat(_multiply_flat(head, tail_b, bits)), bits)
        return add(head, _divide_flat(rest, flat(b, bits), bits), bits)
    return _divide_flat(flat(a, bits), flat(b, bits), bits)


def _root_of_ball(x: Ball, bits: int) -> Ball:
    shift = max(2 * bits - x.mid.bit_length(), 0)
    shift += (x.exponent - shift) & 1
    square, exponent = x.mid << shift, (x.exponent - shift) >> 1
    root = math.isqrt(square)
    if not x.radius and root * root == square:
        return exact(root, exponent)
    return rounded(root, (x.radius << shift) // root + 2, exponent, bits)


def square_root(x: Enclosure, bits: int) -> Enclosure:
    if sign_of(x) < 0:
        raise NotReal
    if isinstance(x, Ball):
        return _root_of_ball(x, bits)
    if isinstance(x, Span):
        low, high = (b if isinstance(b, float) else b // 2 for b in (x.low, x.high))
        return Span(1, low, moved(high, 1))
    head, whole = _root_of_ball(x.head, bits), _root_of_ball(ball(x, bits), bits)
    if head.radius:
        return whole
    return add(head, _divide_flat(x.tail, add_balls(whole, head, bits), bits), bits)


def whole_power(x: Enclosure, n: int, bits: int) -> Enclosure:
    if n < 0:
        return divide(ONE, whole_power(x, -n, bits), bits)
    if n <= 1:
        return x if n else ONE
    half = whole_power(x, n // 2, bits)
    square = multiply(half, half, bits)
    return multiply(square, x, bits) if n & 1 else square


def signum(x: Enclosure, bits: int) -> Enclosure:
    return Ball(sign_of(x))


def is_positive(x: Enclosure, bits: int) -> Enclosure:
    return ONE if sign_of(x) > 0 else ZERO


def floor(x: Enclosure, bits: int) -> Enclosure:
    if isinstance(x, Split) and x.head.exponent >= 0:
        return add(x.head, floor(x.tail, bits), bits)
    x = flat(x, bits)
    if upper_size(x) < 0 and has_sign(x):
        return ZERO if sign_of(x) > 0 else Ball(-1)
    if isinstance(x, Span):
        if x.low < 1:
            raise Imprecise
        return doubted(x)
    if x.exponent >= 0:
        return x  # its two ends are whole numbers already
    shift = min(-x.exponent, (abs(x.mid) + x.radius).bit_length() + 1)
    low, high = (x.mid - x.radius) >> shift, (x.mid + x.radius) >> shift
    return Ball(low, high - low)
