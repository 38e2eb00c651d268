"""The hyperbolic tangent.

Written by `ogive generate` from derive/catalogue. Do not edit.
"""


def tanh(xp, special, x):
    return xp.tanh(x)


def tanh_d1(xp, special, x):
    size = abs(x)
    t = 1.0 + xp.exp(-2.0 * size)
    u = xp.exp(-size)
    return 4.0 / t / t * u * u


def tanh_d2(xp, special, x):
    size = abs(x)
    t = -2.0 * size
    t2 = 1.0 + xp.exp(t)
    u = xp.exp(-size)
    t3 = 8.0 * xp.expm1(t) / t2 / t2 / t2 * u * u
    return xp.where(xp.signbit(x), -t3, t3)
