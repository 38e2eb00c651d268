"""The standard Cauchy quantile.

Written by `ogive generate` from derive/catalogue. Do not edit.
"""


def cauchit(xp, special, p):
    t = 1.0 - p
    t2 = xp.where(p > t, t, p)
    t3 = xp.where(t2 == 0.0, -xp.inf, -1.0 / xp.tan(3.141592653589793 * t2))
    value = xp.where(xp.signbit(0.5 - p), -t3, t3)
    return xp.where((p < 0.0) | (p > 1.0) | xp.isnan(p), xp.nan, value)


def cauchit_d1(xp, special, p):
    t = 1.0 - p
    t2 = xp.tan(3.141592653589793 * xp.where(p > t, t, p))
    value = 3.141592653589793 * (1.0 + 1.0 / (t2 * t2))
    return xp.where((p < 0.0) | (p > 1.0) | xp.isnan(p), xp.nan, value)
