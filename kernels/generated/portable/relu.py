"""The rectified linear unit.

Written by `ogive generate` from derive/catalogue. Do not edit.
"""


def relu(xp, special, x):
    return xp.where(x < 0.0, 0.0, x)


def relu_d1(xp, special, x):
    value = xp.where(x > 0.0, xp.full_like(x, 1.0), 0.0)
    return xp.where(xp.isnan(x), xp.nan, value)


def relu_d2(xp, special, x):
    return xp.where(xp.isnan(x), xp.nan, xp.full_like(x, 0.0))
