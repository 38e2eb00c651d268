"""The inverse of softplus.

Written by `ogive generate` from derive/catalogue. Do not edit.
"""


def inv_softplus(xp, special, y):
    return y + xp.log(-xp.expm1(-y))


def inv_softplus_d1(xp, special, y):
    value = xp.where(y == 0.0, xp.inf, -1.0 / xp.expm1(-y))
    return xp.where(y < 0.0, xp.nan, value)
