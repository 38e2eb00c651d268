"""The tangent on (−π/2, π/2).

Written by `ogive generate` from derive/catalogue. Do not edit.
"""


def inv_arctan(xp, special, y):
    value = xp.where(y == 1.5707963267948966, xp.inf, xp.tan(y))
    value = xp.where(y == -1.5707963267948966, -xp.inf, value)
    test = (y < -1.5707963267948966) | (y > 1.5707963267948966) | xp.isnan(y)
    return xp.where(test, xp.nan, value)


def inv_arctan_d1(xp, special, y):
    t = xp.tan(y)
    value = xp.where(y == 1.5707963267948966, xp.inf, t * t + 1.0)
    value = xp.where(y == -1.5707963267948966, xp.inf, value)
    test = (y < -1.5707963267948966) | (y > 1.5707963267948966) | xp.isnan(y)
    return xp.where(test, xp.nan, value)
