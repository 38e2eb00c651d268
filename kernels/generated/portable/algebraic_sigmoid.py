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
    t = xp.hypot(xp.full_like(size, 1.0), 1.0 / size)
    t2 = x * x + 1.0
    t3 = -3.0 / size / size / size / size / t / t / t / t / t
    t4 = xp.where(size > 1.0, t3, -3.0 * size / (t2 * t2 * xp.sqrt(t2)))
    return xp.where(xp.signbit(x), -t4, t4)
