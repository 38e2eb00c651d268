"""The softsign function.

Written by `ogive generate` from derive/catalogue. Do not edit.
"""


def softsign(xp, special, x):
    value = xp.where(x == xp.inf, 1.0, x / (1.0 + abs(x)))
    return xp.where(x == -xp.inf, -1.0, value)


def softsign_d1(xp, special, x):
    size = abs(x)
    t = 1.0 + size
    test = size > 0.0
    t2 = xp.where(size < 0.0, xp.full_like(size, -1.0), 0.0)
    value = (t - size * xp.where(test, 1.0, t2)) / (t * t)
    return xp.where(test, 1.0 / t / t, value)


def softsign_d2(xp, special, x):
    size = abs(x)
    test = size > 0.0
    t = 1.0 + size
    t2 = xp.where(size < 0.0, xp.full_like(size, -1.0), 0.0)
    t3 = xp.where(test, 1.0, t2)
    t4 = -2.0 * ((t - size * t3) * t3) / (t * t * t)
    t5 = xp.where(test, -2.0 / t / t / t, t4)
    return xp.where(xp.signbit(x), -t5, t5)
