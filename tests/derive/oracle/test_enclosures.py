"""Every operation's enclosure holds the value that mpmath gives at far higher precision."""

import random

import mpmath
import pytest
from ogive.derive.oracle import arithmetic, elementary, error_function, gamma_function
from ogive.derive.oracle.enclosures import ONE, TWO, ZERO, Ball, Failure, Span, Split, rounded

REFERENCE_BITS = 700

OPERATIONS = {
    "add": (arithmetic.add, mpmath.fadd, 2),
    "multiply": (arithmetic.multiply, mpmath.fmul, 2),
    "divide": (arithmetic.divide, mpmath.fdiv, 2),
    "power": (elementary.power, mpmath.power, 2),
    "atan2": (elementary.atan2, mpmath.atan2, 2),
    "absolute": (arithmetic.absolute, abs, 1),
    "floor": (arithmetic.floor, mpmath.floor, 1),
    "square_root": (arithmetic.square_root, mpmath.sqrt, 1),
    "exp": (elementary.exp, mpmath.exp, 1),
    "log": (elementary.log, mpmath.log, 1),
    "sin": (elementary.sin, mpmath.sin, 1),
    "cos": (elementary.cos, mpmath.cos, 1),
    "atan": (elementary.atan, mpmath.atan, 1),
    "erf": (error_function.erf, mpmath.erf, 1),
    "erfc": (error_function.erfc, mpmath.erfc, 1),
    "erfinv": (error_function.erfinv, mpmath.erfinv, 1),
    "gamma": (gamma_function.gamma, mpmath.gamma, 1),
    "loggamma": (gamma_function.loggamma, mpmath.loggamma, 1),
    "digamma": (lambda x, bits: gamma_function.polygamma(ZERO, x, bits), mpmath.digamma, 1),
    "tetragamma": (
        lambda x, bits: gamma_function.polygamma(TWO, x, bits),
        lambda x: mpmath.polygamma(2, x),
        1,
    ),
}
SLOW_IN_MPMATH = ("erfinv", "tetragamma", "digamma", "gamma", "loggamma")


def random_flat(chooser, bits, size):
    sign = chooser.choice((-1, 1))
    if chooser.random() < 0.2:
        return Span(sign, size - chooser.randint(1, 5), size)
    length = chooser.choice((1, 3, 20, bits))
    radius = chooser.choice((0, 0, 1, chooser.getrandbits(20)))
    size_of_mid = chooser.getrandbits(length) | 1 << length - 1
    return rounded(sign * size_of_mid, radius, size - length, bits)


def random_enclosure(chooser, bits):
    if chooser.random() < 0.3:
        head = chooser.choice((ONE, ONE, Ball(-1), TWO, Ball(3), Ball(9, 0, -2)))
        tail = random_flat(chooser, bits, -chooser.randint(60, 140))
        return Split(head, tail)
    return random_flat(chooser, bits, chooser.choice((0, 1, 2, 3, 5, -1, -20, -70)))


def ends(x):
    if isinstance(x, Split):
        return [ends(x.head)[0] + end for end in ends(x.tail)]
    if isinstance(x, Span):
        return sorted(x.sign * mpmath.mpf(2) ** size for size in (x.low, x.high))
    return [mpmath.ldexp(x.mid + side * x.radius, x.exponent) for side in (-1, 1)]


def escapes(name, seed):
    """The cases, among a seeded few, whose true result lies outside the enclosure."""
    operation, reference, arity = OPERATIONS[name]
    chooser, found, enclosed = random.Random(seed), [], 0
    for _ in range(25 if name in SLOW_IN_MPMATH else 400):
        bits = chooser.choice((64, 128, 256))
        operands = [random_enclosure(chooser, bits) for _ in range(arity)]
        try:
            low, high = ends(result := operation(*operands, bits))
        except Failure:
            continue
        enclosed += 1
        true = reference(*(chooser.choice(ends(x)) for x in operands))
        slack = abs(true) * mpmath.mpf(2) ** (30 - REFERENCE_BITS)
        if isinstance(true, mpmath.mpc) or not low - slack <= true <= high + slack:
            found.append((operands, bits, result))
    assert enclosed > 3
    return found


@pytest.mark.parametrize("name", OPERATIONS)
def test_the_true_result_is_enclosed(name):
    with mpmath.workprec(REFERENCE_BITS):
        assert escapes(name, seed=0) == []
