"""The identities that the stabiliser may use. The tests prove each one under its condition.

To add a rule for a function, add one line to the stage where it belongs. `a` stands for the
function's argument and `c` for a constant exponent; `when` is tested at a point that needs help.
"""

from dataclasses import dataclass

import sympy as sp
from sympy import Abs, Rational, atan, cos, erf, erfinv, exp, log, pi, sin, sqrt, tan

from ...functions import RECORDS
from .primitives import (
    digamma_remainder,
    expm1,
    log1p,
    normal_quantile,
    scaled_normal_tail,
    stirling_remainder,
)

a, b, c, d = sp.symbols("a b c d", real=True)
HALF = Rational(1, 2)


@dataclass(frozen=True)
class Rule:
    """`left` equals `right` wherever both are real and every inequality in `needs` holds.

    The forms that it leads to carry `needs` as conditions. `when` only says where it helps.
    """

    name: str
    left: sp.Expr
    right: sp.Expr
    when: tuple[sp.Basic, ...] = ()
    needs: tuple[sp.Basic, ...] = ()


def _defined(left: sp.Expr, right: sp.Expr, *when: sp.Basic) -> Rule:
    return Rule(f"definition of {left.func}", left, right, when)


def _within(size: sp.Expr, quantity: sp.Expr = a) -> tuple[sp.Basic, ...]:
    return quantity > -size, quantity < size


# The records' other definitions would lose digits or time, or lead to a function with no primitive.
_AS_RECORDED = (
    sp.sinh,
    sp.cosh,
    sp.tanh,
    sp.coth,
    sp.sech,
    sp.csch,
    sp.asinh,
    sp.acosh,
    sp.atanh,
    sp.acoth,
    sp.asech,
    sp.acsch,
    sp.sec,
    sp.csc,
    sp.erfc,
)


def _recorded(function: type) -> Rule:
    record = RECORDS[function]
    assert record.definition
    return _defined(function(a), record.definition(a), *record.domain(a))


# Applied everywhere, first; here `when` is just where the function is real.
DEFINITIONS = (
    *map(_recorded, _AS_RECORDED),
    _defined(sp.cot(a), 1 / tan(a)),
    _defined(sp.asin(a), atan(a / sqrt((1 - a) * (1 + a))), *_within(1)),
    _defined(sp.acos(a), 2 * atan(sqrt((1 - a) / (1 + a))), *_within(1)),
    _defined(sp.acot(a), atan(1 / a), a > 0),
    _defined(
        sp.atan2(a, b, evaluate=False),
        sp.Piecewise(
            (atan(a / b), b > 0),
            (atan(a / b) + pi, (b < 0) & (a >= 0)),
            (atan(a / b) - pi, b < 0),
            (sp.sign(a) * pi / 2, True),
        ),
        b > 0,
    ),
    _defined(sp.erfcinv(a), -normal_quantile(a / 2) / sqrt(2), a > 0, a < 2),
)

_TAIL = "write erf by the normal tail"
_QUANTILE = "write erfinv by the normal quantile"
_PERIOD = "shift tan by a quarter turn"
# Applied wherever the condition holds: each suits one far end of the function's range.
TAILS = (
    Rule(_TAIL, erf(a), 1 - 2 * exp(-(a**2)) * scaled_normal_tail(sqrt(2) * a), (a > HALF / 2,)),
    Rule(_TAIL, erf(a), 2 * exp(-(a**2)) * scaled_normal_tail(-sqrt(2) * a) - 1, (a < -HALF / 2,)),
    Rule(_QUANTILE, erfinv(a), normal_quantile((1 + a) / 2) / sqrt(2), (a > -1, a < -HALF / 2)),
    Rule(_QUANTILE, erfinv(a), -normal_quantile((1 - a) / 2) / sqrt(2), (a > HALF / 2, a < 1)),
    Rule(
        "write the density at a quantile by the normal tail",
        exp(c * normal_quantile(a) ** 2),
        (scaled_normal_tail(-normal_quantile(a)) / a) ** (2 * c),
        (a > 0, a < HALF),
    ),
    Rule(
        "write gamma by its logarithm",
        sp.gamma(a),
        exp(sp.loggamma(a)),
        (a > 20, sp.gamma(a) > 0),
        (a > 0,),
    ),
    Rule(_PERIOD, tan(a), -1 / tan(a + pi / 2, evaluate=False), (a < -1,)),
    Rule(_PERIOD, tan(a), -1 / tan(a - pi / 2, evaluate=False), (a > 1,)),
)

_HALF_ANGLE = "half-angle formula"
_RECIPROCAL = "write atan by its reciprocal"
_STIRLING = Rule(
    "Stirling's formula",
    sp.loggamma(a),
    (a - HALF) * log(a) - a + log(2 * pi) / 2 + stirling_remainder(a),
    (a > HALF,),
)
_DIGAMMA = Rule("write digamma by log", sp.digamma(a), log(a) - digamma_remainder(a), (a > 2,))
# Applied inside a sum that cancels: each brings out a leading part, which cancels on paper.
EXPOSING = (
    Rule("write exp by expm1", exp(a), 1 + expm1(a), _within(1)),
    Rule("write a power by expm1", a**c, 1 + expm1(c * log(a)), (a > 0, *_within(1, c * log(a)))),
    Rule("write log by log1p", log(a), log1p(a - 1), (a > HALF, a < 2)),
    Rule(_HALF_ANGLE, cos(a), 1 - 2 * sin(a / 2) ** 2, (cos(a) > HALF,)),
    Rule(_HALF_ANGLE, cos(a), 2 * cos(a / 2) ** 2 - 1, (cos(a) < -HALF,)),
    Rule(_HALF_ANGLE, sin(a), 1 - 2 * cos(a / 2 + pi / 4) ** 2, (sin(a) > HALF,)),
    Rule(_HALF_ANGLE, sin(a), 2 * sin(a / 2 + pi / 4) ** 2 - 1, (sin(a) < -HALF,)),
    Rule(_RECIPROCAL, atan(a), pi / 2 - atan(1 / a), (a > 1,), needs=(a > 0,)),
    Rule(_RECIPROCAL, atan(a), -pi / 2 - atan(1 / a), (a < -1,), needs=(a < 0,)),
    _STIRLING,
    _DIGAMMA,
)
# Applied before compensation. One step up keeps a remainder in its domain.
BY_STIRLING = tuple(
    Rule(rule.name, rule.left, rule.right.xreplace({a: a + 1}) - step, needs=(a > 0,))
    for rule, step in ((_STIRLING, log(a)), (_DIGAMMA, 1 / a))
)

# Applied to two terms of a sum that cancels.
DIFFERENCES = (
    Rule("difference of sines", sin(a) - sin(b), 2 * cos((a + b) / 2) * sin((a - b) / 2)),
    Rule("difference of cosines", cos(a) - cos(b), 2 * sin((a + b) / 2) * sin((b - a) / 2)),
    *(
        Rule(
            "difference of arctangents",
            atan(a) - atan(b),
            atan((a - b) / (1 + a * b)),
            needs=same_sign,
        )
        for same_sign in ((a > 0, b > 0), (a < 0, b < 0))
    ),
)

# Rules about whole sums, products and logarithms. `rewriting` decides where each applies.
COMMON_DENOMINATOR = Rule(
    "put over a common denominator and factorise", a / b + c / d, (a * d + b * c) / (b * d)
)
LARGEST_EXPONENTIAL = Rule(
    "take out the largest exponential", c * exp(a) + d * exp(b), exp(a) * (c + d * exp(b - a))
)
LARGEST_TERM = Rule("take out the largest term", a + b, a * (1 + b / a), (a > 0,))
CONJUGATE = Rule(
    "multiply by the conjugate", a - sqrt(b), (a**2 - b) / (a + sqrt(b)), (a > 0, b > 0)
)
LOG_NEAR_ONE = Rule("write log by log1p", log(a), log1p(a - 1), (a > 0,))
LOG_OF_RECIPROCAL = Rule("take log of the reciprocal", log(a), -log1p(1 / a - 1), (a > 0,))
LOG_OF_PRODUCT = Rule(
    "split the log of a product", log(a * b), log(a) + log(b), needs=(a > 0, b > 0)
)
LOG_OF_RATIO = Rule("join two logs", log(a) - log(b), log(a / b), needs=(a > 0, b > 0))
LOGS_BY_WEIGHT = Rule(
    "gather logs by their weights",
    (c + d) * log(a) - c * log(b),
    c * log(a / b) + d * log(a),
    needs=(a > 0, b > 0),
)
POWER_BY_EXP = Rule("write a power by exp and log", a**b, exp(b * log(a)), needs=(a > 0,))
POWER_OF_PRODUCT = Rule(
    "split the power of a product", (a * b) ** c, a**c * b**c, needs=(a > 0, b > 0)
)
POWER_OF_EXPONENTIAL = Rule(POWER_OF_PRODUCT.name, (a * exp(b)) ** c, a**c * exp(b * c), (a > 0,))
LOG_OF_EXPONENTIAL = Rule(LOG_OF_PRODUCT.name, log(a * exp(b)), log(a) + b, (a > 0,))
LINEAR = Rule("interpolate in a linear argument", c * a + d, a * (c + d) + (1 - a) * d)
JOIN_POWERS = Rule("join powers of one base", a**b / a, a ** (b - 1), (a > 0,))
JOIN_EXPONENTIALS = Rule(
    "join two exponentials", exp(a) + exp(b), exp(sp.Max(a, b) + log1p(exp(-Abs(a - b))))
)
# These two replace a part by its value under a condition, which the form then carries.
KNOWN_BRANCH, KNOWN_VALUE = "take the branch that applies", "put in an argument's value"

RULES = (
    *DEFINITIONS,
    *TAILS,
    *EXPOSING,
    *DIFFERENCES,
    *BY_STIRLING,
    *(rule for name, rule in list(globals().items()) if isinstance(rule, Rule) and name[0] != "_"),
)
