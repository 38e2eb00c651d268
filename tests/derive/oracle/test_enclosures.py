"""Every operation's enclosure holds the value that mpmath gives at far higher precision."""

import random

import mpmath
import pytest
from flint import arb
from ogive.derive.oracle import arithmetic, elementary, special, working_precision
from ogive.derive.oracle.enclosures import TWO, ZERO, Exponential, Failure, Split

REFERENCE_BITS = 700

OPERATIONS = {
    "add": (arithmetic.add, mpmath.fadd, 2),
    "multiply": (arithmetic.multiply, mpmath.fmul, 2),
    "divide": (arithmetic.divide, mpmath.fdiv, 2),
    "power": (elementary.power, mpmath.power, 2),
    "atan2": (elementary.atan2, mpmath.atan2, 2),
    "maximum": (elementary.maximum, max, 2),
    "lambert_w": (special.lambert_w, mpmath.lambertw, 1),
    "absolute": (arithmetic.absolute, abs, 1),
    "floor": (elementary.floor, mpmath.floor, 1),
    "square_root": (arithmetic.square_root, mpmath.sqrt, 1),
    "exp": (arithmetic.exp, mpmath.exp, 1),
    "log": (arithmetic.log, mpmath.log, 1),
    "sin": (elementary.sin, mpmath.sin, 1),
    "cos": (elementary.cos, mpmath.cos, 1),
    "atan": (elementary.atan, mpmath.atan, 1),
    "erf": (special.erf, mpmath.erf, 1),
    "erfc": (special.erfc, mpmath.erfc, 1),
    "erfinv": (special.erfinv, mpmath.erfinv, 1),
    "gamma": (special.gamma, mpmath.gamma, 1),
    "loggamma": (special.loggamma, mpmath.loggamma, 1),
    "digamma": (lambda x: special.polygamma(ZERO, x), mpmath.digamma, 1),
    "tetragamma": (
        lambda x: special.polygamma(TWO, x),
        lambda x: mpmath.polygamma(2, x),
        1,
    ),
}
SLOW_IN_MPMATH = ("erfinv", "tetragamma", "digamma", "gamma", "loggamma")
#: Those whose value at exp(2^60) is too much for mpmath.
NO_VAST_OPERANDS = ("exp", "power", "sin", "cos", "gamma", "erf", "erfc", "floor", "tetragamma")
NO_VAST_NEGATIVES = ("digamma", "loggamma")


def random_ball(chooser, bits, size):
    length = chooser.choice((1, 3, 20, bits))
    radius = chooser.choice((0, 0, 1, chooser.getrandbits(20)))
    mid = chooser.choice((-1, 1)) * (chooser.getrandbits(length) | 1 << length - 1)
    return arb((mid, size - length), (radius, size - length))


def random_exponential(chooser, side):
    """Their logarithms are often close, so that neither of two is negligible."""
    logarithm = arb(side * 2**60 + chooser.choice((0, 0, 1, 30)), chooser.choice((0, 0, 1e-9, 99)))
    if logarithm.is_exact() and chooser.random() < 0.3:
        logarithm = Split(logarithm, random_ball(chooser, 64, chooser.choice((0, -50))))
    return Exponential(chooser.choice((-1, 1)), logarithm)


def random_enclosure(chooser, bits, name):
    kind = chooser.random()
    if kind < 0.3:
        head = arb(chooser.choice((1, 1, -1, 2, 3, 2.25)))
        return Split(head, random_ball(chooser, bits, -chooser.randint(60, 140)))
    if kind < 0.42:
        return random_exponential(chooser, -1)
    if kind < 0.54 and name not in NO_VAST_OPERANDS:
        vast = random_exponential(chooser, 1)
        return vast._replace(sign=1) if name in NO_VAST_NEGATIVES else vast
    ball = random_ball(chooser, bits, chooser.choice((0, 1, 2, 3, 5, -1, -20, -70)))
    return ball * 2**27 if name in ("erfc", "exp") and kind > 0.9 else ball


def ends(x):
    if isinstance(x, Split):
        return [ends(x.head)[0] + end for end in ends(x.tail)]
    if isinstance(x, Exponential):
        return sorted(x.sign * mpmath.exp(end) for end in ends(x.log))
    mid, radius = (mpmath.mpf(tuple(map(int, part.man_exp()))) for part in (x.mid(), x.rad()))
    return [mid - radius, mid + radius]


def escapes(name, seed):
    """The cases, among a seeded few, whose true result lies outside the enclosure."""
    operation, reference, arity = OPERATIONS[name]
    chooser, found, enclosed = random.Random(seed), [], 0
    for _ in range(40 if name in SLOW_IN_MPMATH else 600):
        bits = chooser.choice((64, 128, 256))
        try:
            with working_precision(bits):
                operands = [random_enclosure(chooser, bits, name) for _ in range(arity)]
                result = operation(*operands)
        except Failure:
            continue
        enclosed += 1
        low, high = ends(result)
        true = reference(*(chooser.choice(ends(x)) for x in operands))
        slack = abs(true) * mpmath.mpf(2) ** (150 - REFERENCE_BITS)
        if isinstance(true, mpmath.mpc) or not low - slack <= true <= high + slack:
            found.append((operands, bits, result))
    assert enclosed > 3
    return found


@pytest.mark.parametrize("name", OPERATIONS)
def test_the_true_result_is_enclosed(name):
    with mpmath.workprec(REFERENCE_BITS):
        assert escapes(name, seed=0) == []
