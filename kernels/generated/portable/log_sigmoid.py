"""The logarithm of σ.

Written by `ogive generate` from derive/catalogue. Do not edit.
"""


def log_sigmoid(xp, special, x):
    t = xp.log1p(xp.exp(-abs(x)))
    return xp.where(x < 0.0, x - t, -t)


def log_sigmoid_d1(xp, special, x):
    single = x.dtype == xp.float32
    u = xp.exp(-x)
    return xp.where(x < (-60.0 if single else -100.0), 1.0, u / (1.0 + u))


def log_sigmoid_d2(xp, special, x):
    u = xp.exp(-abs(x))
    t = 1.0 + u
    return -(u / (t * t))
