"""The sigmoid linear unit, or swish.

Written by `ogive generate` from derive/catalogue. Do not edit.
"""


def silu(xp, special, x):
    t = x / (1.0 + xp.exp(-abs(x)))
    u = xp.exp(0.5 * x)
    value = xp.where(x < 0.0, t * u * u, t)
    return xp.where(x == -xp.inf, 0.0, value)


def silu_d1(xp, special, x):
    size = abs(x)
    u = xp.exp(-size)
    t = 1.0 + u
    t2 = 1.0 / t
    u2 = xp.exp(-0.5 * size)
    t3 = xp.where(u2 == 0.0, 0.0, x / t / t * u2 * u2)
    return xp.where(x < 0.0, t2 * u + t3, t2 + t3)


def silu_d2(xp, special, x):
    size = abs(x)
    m = xp.expm1(-size)
    t = 2.0 + m
    u = xp.exp(-0.5 * size)
    value = ((2.0 + size) * m + 4.0) / t / t / t * u * u
    return xp.where(u == 0.0, 0.0, value)
