"""The standard Cauchy quantile.

Written by `ogive generate` from derive/catalogue. Do not edit.
"""


def cauchit(xp, special, p):
    t = xp.round(0.5 * p)
    t2 = p - (t + t)
    t3 = xp.where(t2 < -0.5, -1.0 - t2, xp.where(t2 > 0.5, 1.0 - t2, t2))
    t4 = xp.sin(3.141592653589793 * (0.5 - abs(t2)))
    value = -1.0 / (xp.sin(3.141592653589793 * t3) / t4)
    return xp.where((p < 0.0) | (p > 1.0) | xp.isnan(p), xp.nan, value)


def cauchit_d1(xp, special, p):
    t = 1.0 - p
    t2 = xp.tan(3.141592653589793 * xp.where(p > t, t, p))
    value = 3.141592653589793 * (1.0 + 1.0 / (t2 * t2))
    return xp.where((p < 0.0) | (p > 1.0) | xp.isnan(p), xp.nan, value)
