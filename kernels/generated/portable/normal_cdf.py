"""The standard normal distribution function Φ.

Written by `ogive generate` from derive/catalogue. Do not edit.
"""


def normal_cdf(xp, special, x):
    return 0.5 * special.erfc(-0.7071067811865476 * x)


def normal_cdf_d1(xp, special, x):
    return 0.3989422804014327 * xp.exp(-0.5 * (x * x))


def normal_cdf_d2(xp, special, x):
    u = xp.exp(-0.25 * x * x)
    value = -0.3989422804014327 * x * u * u
    return xp.where(u == 0.0, 0.0, value)
