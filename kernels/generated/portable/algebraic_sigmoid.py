"""The algebraic sigmoid.

Written by `ogive generate` from derive/catalogue. Do not edit.
"""


def algebraic_sigmoid(xp, special, x):
    value = x / xp.hypot(xp.full_like(x, 1.0), x)
    value = xp.where(x == xp.inf, 1.0, value)
    return xp.where(x == -xp.inf, -1.0, value)


def algebraic_sigmoid_d1(xp, special, x):
    t = xp.hypot(xp.full_like(x, 1.0), x)
    return 1.0 / t / t / t


def algebraic_sigmoid_d2(xp, special, x):
    size = abs(x)
    test = size < 1.0
    t = xp.hypot(xp.full_like(size, 1.0), xp.where(test, size, 1.0 / size))
    t2 = xp.where(test, t, size)
    t3 = xp.where(test, -3.0 * size, -3.0) / t2 / t2 / t2 / t2
    t4 = xp.where(test, t3, t3 / t / t / t / t) / t
    return xp.where(xp.signbit(x), -t4, t4)
