"""The softplus function.

Written by `ogive generate` from derive/catalogue. Do not edit.
"""


def softplus(xp, special, x):
    t = xp.log1p(xp.exp(-abs(x)))
    return xp.where(x < 0.0, t, x + t)


def softplus_d1(xp, special, x):
    u = xp.exp(-abs(x))
    return xp.where(x < 0.0, u, 1.0) / (1.0 + u)


def softplus_d2(xp, special, x):
    u = xp.exp(-abs(x))
    t = 1.0 + u
    return u / (t * t)
