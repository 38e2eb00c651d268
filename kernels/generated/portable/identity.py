"""The identity.

Written by `ogive generate` from derive/catalogue. Do not edit.
"""


def identity(xp, special, x):
    return 1.0 * x


def identity_d1(xp, special, x):
    return xp.where(xp.isnan(x), xp.nan, xp.full_like(x, 1.0))


def identity_d2(xp, special, x):
    return xp.where(xp.isnan(x), xp.nan, xp.full_like(x, 0.0))
