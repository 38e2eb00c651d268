"""The inverse of the complementary log-log link.

Written by `ogive generate` from derive/catalogue. Do not edit.
"""


def inv_cloglog(xp, special, x):
    return -xp.expm1(-xp.exp(x))


def inv_cloglog_d1(xp, special, x):
    value = xp.exp(x - xp.exp(x))
    return xp.where(x == xp.inf, 0.0, value)


def inv_cloglog_d2(xp, special, x):
    m = xp.expm1(x)
    u = xp.exp(0.5 * x - 0.5 - 0.5 * m)
    value = -xp.where(u == 0.0, 0.0, m * u * u)
    return xp.where(x == xp.inf, 0.0, value)
