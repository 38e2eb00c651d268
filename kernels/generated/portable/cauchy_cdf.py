"""The standard Cauchy distribution function.

Written by `ogive generate` from derive/catalogue. Do not edit.
"""


def cauchy_cdf(xp, special, x):
    negative = x < 0.0
    t = xp.atan(xp.where(negative, 1.0 / x, x))
    value = 0.3183098861837907 * t + 0.5
    return xp.where(negative, -0.3183098861837907 * t, value)


def cauchy_cdf_d1(xp, special, x):
    size = abs(x)
    value = 0.3183098861837907 / size / size / (1.0 + 1.0 / size / size)
    return xp.where(size < 1.0, 0.3183098861837907 / (x * x + 1.0), value)


def cauchy_cdf_d2(xp, special, x):
    size = abs(x)
    t = 1.0 + 1.0 / size / size
    t2 = x * x + 1.0
    t3 = -0.6366197723675814 / size / size / size / t / t
    t4 = xp.where(size > 1.0, t3, -0.6366197723675814 * size / (t2 * t2))
    return xp.where(xp.signbit(x), -t4, t4)
