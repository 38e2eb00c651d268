"""The error functions, the gamma functions and Lambert's W on enclosures.

`arb` computes them. Here are their poles and domains, and the far tails that a ball cannot hold.
"""

import math
from collections.abc import Callable

from flint import arb, ctx, fmpz_poly

from .arithmetic import (
    TINY,
    absolute,
    add,
    ball,
    divide,
    exp,
    flat,
    like_identity,
    log,
    multiply,
    negate,
    subtract,
)
from .elementary import alternating_sign, cos, floor, sin, whole_power
from .enclosures import (
    HALF,
    ONE,
    ZERO,
    Enclosure,
    Imprecise,
    NotReal,
    Singular,
    blur,
    finite,
    is_zero,
    power_of_two,
    rough,
    sign_of,
)
from .precision import working_precision

#: From here on, erfc and gamma go by way of their logarithms. Further out, `arb.erfc` widens a
#: ball by a factor that no precision makes up for.
LARGE = arb(256)
#: The cost of the gamma functions grows steeply with the precision, so it stops here.
MOST_GAMMA_BITS = 4600


def _upper_tail(x: Enclosure) -> Enclosure:
    """erfc(x) = exp(-x²) (1 - u + 3u² - 15u³ + ...) / (x √π) for a large x, with u = 1/(2x²).

    The remainder is smaller than the first term left out.
    """
    square = multiply(x, x)
    u = ball(divide(HALF, square))
    total, term, odd = ZERO, -u, 1
    negligible = u.abs_upper() * power_of_two(-ctx.prec)
    while term.abs_upper() > negligible and odd * u < HALF:
        odd += 2
        total, term = total + term, -odd * u * term
    scaled = divide(add(ONE, total + blur(term)), multiply(x, arb.const_sqrt_pi()))
    return multiply(exp(negate(square)), scaled)


def erf(x: Enclosure) -> Enclosure:
    if not abs(rough(x)) > 4:
        return like_identity(arb.erf, x, slope=2 / arb.const_sqrt_pi())
    size = subtract(ONE, erfc(absolute(x)))
    return size if sign_of(x) > 0 else negate(size)


def erfc(x: Enclosure) -> Enclosure:
    size = rough(x)
    if size > LARGE:
        return _upper_tail(x)
    return finite(ball(x).erfc()) if size > ONE else subtract(ONE, erf(x))


def erf_slope(x: Enclosure) -> Enclosure:
    return multiply(exp(negate(multiply(x, x))), 2 / arb.const_sqrt_pi())


def erfinv(y: Enclosure) -> Enclosure:
    if not abs(rough(y)) > HALF:
        return like_identity(arb.erfinv, y, slope=arb.const_sqrt_pi() / 2)
    gap = subtract(ONE, absolute(y))
    if (sign := sign_of(gap)) <= 0:
        raise NotReal if sign else Singular
    return sign_of(y) * finite(ball(gap).erfcinv())


def erfcinv(q: Enclosure) -> Enclosure:
    return erfinv(subtract(ONE, q))


def _is_vast(x: Enclosure) -> bool:
    """Whether 1/x is below the working precision, so that an asymptotic series ends at once."""
    return rough(x) > power_of_two(min(ctx.prec, MOST_GAMMA_BITS))


def _at_bounded_cost(function: Callable[[arb], arb], x: Enclosure) -> arb:
    with working_precision(min(ctx.prec, MOST_GAMMA_BITS)):
        return finite(function(ball(x)))


def loggamma(x: Enclosure) -> Enclosure:
    if (sign := sign_of(x)) <= 0:
        raise NotReal if sign else Singular
    if rough(x) < TINY:
        return subtract(loggamma(add(ONE, x)), log(x))
    if _is_vast(x):
        rest = (2 * arb.pi()).log() / 2 + blur(flat(divide(ONE, x)))
        return add(subtract(multiply(subtract(x, HALF), log(x)), x), rest)
    return _at_bounded_cost(arb.lgamma, x)


def _past_pole(x: Enclosure) -> tuple[Enclosure, Enclosure]:
    """The whole number nearest x, which is not positive, and π times the distance past it."""
    pole = floor(add(x, HALF))
    if is_zero(offset := subtract(x, pole)):
        raise Singular
    return pole, multiply(arb.pi(), offset)


def gamma(x: Enclosure) -> Enclosure:
    if sign_of(x) > 0:
        return _at_bounded_cost(arb.gamma, x) if TINY < rough(x) < LARGE else exp(loggamma(x))
    pole, angle = _past_pole(x)
    return divide(alternating_sign(pole) * arb.pi(), multiply(sin(angle), gamma(subtract(ONE, x))))


def _reflected(order: int, x: Enclosure) -> Enclosure:
    """From ψ(x) = ψ(1 - x) - π cot πx. Each derivative of cot is a polynomial in cot."""
    _, angle = _past_pole(x)
    cotangent, polynomial = divide(cos(angle), sin(angle)), fmpz_poly([0, 1])
    for _ in range(order):
        polynomial = polynomial.derivative() * fmpz_poly([-1, 0, -1])
    poles: Enclosure = ZERO
    for coefficient in reversed(polynomial.coeffs()):
        poles = add(multiply(poles, cotangent), arb(coefficient))
    mirrored = multiply(arb((-1) ** order), _polygamma(order, subtract(ONE, x)))
    return subtract(mirrored, multiply(arb.pi() ** (order + 1), poles))


def _polygamma(order: int, x: Enclosure) -> Enclosure:
    if sign_of(x) <= 0:
        return _reflected(order, x)
    scale = arb((-1) ** (order + 1) * math.factorial(order))
    if (vast := _is_vast(x)) or rough(x) < TINY:
        # ψ⁽ⁿ⁾ is a sum over x, x + 1, ... It differs from the integral by less than its first term.
        first_term = multiply(scale, whole_power(x, -order - 1))
        if not vast:
            return add(first_term, _polygamma(order, add(ONE, x)))
        integral = multiply(scale / order, whole_power(x, -order)) if order else log(x)
        return add(integral, blur(flat(first_term)))
    return _at_bounded_cost(lambda x: scale * arb(order + 1).zeta(x) if order else x.digamma(), x)


def polygamma_order(order: Enclosure) -> int:
    if not (isinstance(order, arb) and order.is_integer() and 0 <= order < 128):
        raise Imprecise
    return int(order.fmpz())


def polygamma(order: Enclosure, x: Enclosure) -> Enclosure:
    return _polygamma(polygamma_order(order), x)


def lambert_w(x: Enclosure) -> Enclosure:
    """The principal branch."""
    if rough(x) < -1 / arb.const_e():
        raise NotReal
    if rough(x) > LARGE and _is_vast(logarithm := log(x)):
        # W = log x - log W, and W is between half of log x and all of it.
        return subtract(logarithm, add(log(logarithm), arb(-0.5, 0.5)))
    return like_identity(arb.lambertw, x)
