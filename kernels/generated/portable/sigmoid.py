"""The logistic function σ.

Written by `ogive generate` from derive/catalogue. Do not edit.
"""


def sigmoid(xp, special, x):
    single = x.dtype == xp.float32
    u = xp.exp(x)
    return xp.where(x > (60.0 if single else 100.0), 1.0, u / (1.0 + u))


def sigmoid_d1(xp, special, x):
    u = xp.exp(-abs(x))
    t = 1.0 + u
    return u / (t * t)


def sigmoid_d2(xp, special, x):
    t = -abs(x)
    u = xp.exp(t)
    t2 = 1.0 + u
    t3 = u * xp.expm1(t) / (t2 * t2 * t2)
    return xp.where(xp.signbit(x), -t3, t3)
