"""Binary cross-entropy from the logit z.

Written by `ogive generate` from derive/catalogue. Do not edit.
"""


def logistic_loss(xp, special, z, y):
    negative = z < 0.0
    t = xp.log1p(xp.exp(-abs(z)))
    t2 = xp.where(y == 1.0, 0.0, xp.where(negative, t, z + t) * (1.0 - y))
    value = xp.where(y == 0.0, 0.0, xp.where(negative, t - z, t) * y) + t2
    return xp.where((y < 0.0) | (y > 1.0) | xp.isnan(z), xp.nan, value)


def logistic_loss_d1(xp, special, z, y):
    u = xp.exp(-abs(z))
    value = -((u * y + xp.where(z < 0.0, y - u, y - 1.0)) / (1.0 + u))
    return xp.where((y < 0.0) | (y > 1.0), xp.nan, value)


def logistic_loss_d2(xp, special, z, y):
    u = xp.exp(-abs(z))
    t = 1.0 + u
    return xp.where((y < 0.0) | (y > 1.0) | xp.isnan(y), xp.nan, u / (t * t))
