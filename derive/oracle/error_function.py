"""The error function, its complement and their inverses, on enclosures."""

from collections.abc import Callable
from functools import cache

from mpmath import libmp

from .arithmetic import (
    absolute,
    add,
    add_balls,
    ball,
    divide,
    flat,
    multiply,
    negate,
    square_root,
    subtract,
)
from .elementary import at_middle, exp, log, pi, well_conditioned
from .enclosures import (
    HALF,
    ONE,
    TWO,
    ZERO,
    Ball,
    Enclosure,
    Imprecise,
    NotReal,
    Singular,
    Span,
    around_zero,
    doubted,
    fixed,
    good_bits,
    is_zero,
    lower_size,
    sign_of,
    top,
    upper_size,
    widened,
)

NEWTON_STEPS = 40


@cache
def root_pi(bits: int) -> Enclosure:
    return square_root(pi(bits), bits)


def _far_out(square: Enclosure, bits: int) -> bool:
    """Whether the asymptotic series, whose least term is about exp(-x²), reaches `bits` bits."""
    square = flat(square, bits)
    if lower_size(square) > bits.bit_length():
        return True
    if isinstance(square, Span) or good_bits(square) < 4:
        raise Imprecise
    return fixed(square, 0)[0] > 3 * bits // 4 + 8


def _scaled_tail(x: Enclosure, square: Enclosure, bits: int) -> Enclosure:
    """exp(x²) erfc(x) = (1 - u + 3u² - 15u³ + ...) / (x √π), with u = 1/(2x²).

    The remainder is smaller than the first term left out, and the sum's slope in u is below 1.
    """
    step, error = fixed(ball(divide(HALF, square, bits), bits), bits)
    total = term = 1 << bits
    k = 0
    while term > 0 and (2 * k + 1) * step < 1 << bits:
        k += 1
        term = term * step * (2 * k - 1) >> bits
        total += -term if k & 1 else term
    series = Ball(total, error + term + (k + 2) ** 2, -bits)
    return divide(series, multiply(x, root_pi(bits), bits), bits)


def _upper_tail(x: Enclosure, bits: int) -> Enclosure:
    """erfc(x) for a positive x."""
    if isinstance(x, Ball) and good_bits(x) < 8:  # its square, as a ball, might reach zero
        x = Span(1, lower_size(x), top(x))
    square = multiply(x, x, bits)
    if _far_out(square, bits):
        return multiply(exp(negate(square), bits), _scaled_tail(x, square, bits), bits)
    x = ball(x, bits)
    # The logarithmic slope of erfc is below 2x + 2.
    doubt = 2 * max(top(x), 0) + 3 - good_bits(x)
    return widened(at_middle(libmp.mpf_erfc, x, bits), doubt, bits)


def erf(x: Enclosure, bits: int) -> Enclosure:
    x = flat(x, bits)
    if lower_size(x) < 2:
        return well_conditioned(libmp.mpf_erf, x, bits)
    size = subtract(ONE, _upper_tail(absolute(x), bits), bits)
    return size if sign_of(x) > 0 else negate(size)


def erfc(x: Enclosure, bits: int) -> Enclosure:
    x = flat(x, bits)
    if lower_size(x) >= 1 and sign_of(x) > 0:
        return _upper_tail(x, bits)
    return subtract(ONE, erf(x, bits), bits)


def _newton(step: Callable[[Ball, int], Enclosure], start: Enclosure, bits: int) -> Ball:
    """The root that Newton's steps approach, doubling the precision as they converge.

    Close to a simple root, the distance left after a step is less than that step.
    """
    root, working = ball(start, bits), 40
    for _ in range(NEWTON_STEPS):
        root = Ball(root.mid, 0, root.exponent)
        change = ball(step(root, working), working)
        root = add_balls(root, change, working)
        settled = top(root) - top(change)
        if working > bits and settled > bits - 8:
            return add_balls(root, around_zero(top(change)), bits)
        working = min(max(4 * settled + 24, working), bits + 8)
    raise Imprecise


def _central_root(y: Ball, bits: int) -> Ball:
    """erfinv(y) for an exact y up to about 1/2 in size."""

    def step(x: Ball, bits: int) -> Enclosure:
        run = multiply(exp(multiply(x, x, bits), bits), multiply(root_pi(bits), HALF, bits), bits)
        return multiply(subtract(y, erf(x, bits), bits), run, bits)

    return _newton(step, multiply(y, multiply(root_pi(bits), HALF, bits), bits), bits)


def _tail_root(q: Ball, bits: int) -> Ball:
    """erfcinv(q) for an exact q up to about 1/2, from log erfc(x) = log q."""
    target = log(q, bits + 8)

    def step(x: Ball, bits: int) -> Enclosure:
        square = multiply(x, x, bits)
        if _far_out(square, bits):
            scaled = _scaled_tail(x, square, bits)
        else:
            scaled = multiply(_upper_tail(x, bits), exp(square, bits), bits)
        miss = subtract(subtract(log(scaled, bits), square, bits), target, bits)
        return multiply(miss, multiply(scaled, multiply(root_pi(bits), HALF, bits), bits), bits)

    # x² is about L - log(1 + πL)/2, with L = -log q.
    correction = multiply(log(subtract(ONE, multiply(pi(40), target, 40), 40), 40), HALF, 40)
    return _newton(step, square_root(negate(add(target, correction, 40)), 40), bits)


def _inverted(root: Callable[[Ball, int], Ball], y: Enclosure, bits: int) -> Ball:
    """Either root has a condition number below 2."""
    y = ball(y, bits)
    if good_bits(y) < 8:
        raise Imprecise
    return widened(root(Ball(y.mid, 0, y.exponent), bits), 2 - good_bits(y), bits)


def erfinv(y: Enclosure, bits: int) -> Enclosure:
    rough = flat(y, bits)
    if is_zero(y):
        return ZERO
    if isinstance(rough, Span) and upper_size(rough) < -1:
        return doubted(rough)
    if lower_size(rough) < -1:
        return _inverted(_central_root, y, bits)
    gap = subtract(ONE, absolute(y), bits)
    if (sign := sign_of(gap)) <= 0:
        raise NotReal if sign else Singular
    size = _inverted(_tail_root, gap, bits)
    return size if sign_of(y) > 0 else negate(size)


def erfcinv(q: Enclosure, bits: int) -> Enclosure:
    return erfinv(subtract(ONE, q, bits), bits)


def erf_slope(x: Enclosure, bits: int) -> Enclosure:
    bell = exp(negate(multiply(x, x, bits)), bits)
    return divide(multiply(TWO, bell, bits), root_pi(bits), bits)
