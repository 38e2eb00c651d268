"""The complementary log-log link.

Written by `ogive generate` from derive/catalogue. Do not edit.
"""


def cloglog(xp, special, p):
    return xp.log(-_log1p(xp, special, -p))


def cloglog_d1(xp, special, p):
    t = 1.0 - p
    value = 1.0 / (t * _log1p(xp, special, p / t))
    value = xp.where(p == 0.0, xp.inf, value)
    value = xp.where(p == 1.0, xp.inf, value)
    return xp.where((p < 0.0) | (p > 1.0), xp.nan, value)


def _log1p(xp, special, x):
    """log(1 + x). XLA's own loses 7 bits near -0.41."""
    return xp.where(x < -0.25, xp.log(1.0 + x), xp.log1p(x))
