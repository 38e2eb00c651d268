"""The arctangent.

Written by `ogive generate` from derive/catalogue. Do not edit.
"""


def arctan(xp, special, x):
    return xp.atan(x)


def arctan_d1(xp, special, x):
    size = abs(x)
    t = 1.0 / size / size
    return xp.where(size < 1.0, 1.0 / (x * x + 1.0), t / (1.0 + t))


def arctan_d2(xp, special, x):
    size = abs(x)
    t = 1.0 + 1.0 / size / size
    t2 = x * x + 1.0
    t3 = -2.0 / size / size / size / t / t
    t4 = xp.where(size > 1.0, t3, -2.0 * size / (t2 * t2))
    return xp.where(xp.signbit(x), -t4, t4)
