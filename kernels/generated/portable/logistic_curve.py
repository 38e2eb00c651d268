"""The curve from lower to upper, with rate k and midpoint x0.

Written by `ogive generate` from derive/catalogue. Do not edit.
"""


def logistic_curve(xp, special, x, lower, upper, k, x0):
    t = k * (x0 - x)
    u = xp.exp(-abs(t))
    t2 = -u
    t3 = xp.where(t < 0.0, t2 * lower - upper, t2 * upper - lower)
    value = xp.where(k == 0.0, 0.5 * upper + 0.5 * lower, -(t3 / (1.0 + u)))
    return xp.where(xp.isnan(x) | xp.isnan(x0), xp.nan, value)


def logistic_curve_d1(xp, special, x, lower, upper, k, x0):
    t = x - x0
    t2 = k * t
    t3 = 1.0 + xp.exp(-abs(t2))
    u = xp.exp(xp.where(t2 < 0.0, xp.full_like(x0, 0.5), -0.5) * k * t)
    value = k * (upper - lower) / t3 / t3 * u * u
    value = xp.where(u == 0.0, 0.0, value)
    value = xp.where(k == 0.0, 0.0, value)
    test = xp.isnan(x) | xp.isnan(lower) | xp.isnan(upper) | xp.isnan(x0)
    return xp.where(test, xp.nan, value)
