"""The inverse of softsign.

Written by `ogive generate` from derive/catalogue. Do not edit.
"""


def inv_softsign(xp, special, y):
    return xp.where((y < -1.0) | (y > 1.0), xp.nan, y / (1.0 - abs(y)))


def inv_softsign_d1(xp, special, y):
    t = 1.0 - abs(y)
    t2 = xp.where(y < 0.0, xp.full_like(y, -1.0), 0.0)
    value = 1.0 / t + y * xp.where(y > 0.0, 1.0, t2) / (t * t)
    return xp.where((y < -1.0) | (y > 1.0), xp.nan, value)
