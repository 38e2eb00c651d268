"""The log odds.

Written by `ogive generate` from derive/catalogue. Do not edit.
"""


def logit(xp, special, p):
    return xp.log(p / (1.0 - p))


def logit_d1(xp, special, p):
    value = -1.0 / (p * (p - 1.0))
    value = xp.where(p == 0.0, xp.inf, value)
    value = xp.where(p == 1.0, xp.inf, value)
    return xp.where((p < 0.0) | (p > 1.0), xp.nan, value)
