"""The softplus function.

Written by `ogive generate` from derive/catalogue. Do not edit.
"""


def softplus(xp, special, x):
    single = x.dtype == xp.float32
    return xp.where(x > (60.0 if single else 100.0), x, xp.log1p(xp.exp(x)))


def softplus_d1(xp, special, x):
    single = x.dtype == xp.float32
    u = xp.exp(x)
    return xp.where(x > (60.0 if single else 100.0), 1.0, u / (1.0 + u))


def softplus_d2(xp, special, x):
    u = xp.exp(-abs(x))
    t = 1.0 + u
    return u / (t * t)
