"""The inverse hyperbolic tangent.

Written by `ogive generate` from derive/catalogue. Do not edit.
"""


def arctanh(xp, special, y):
    return 0.5 * (_log1p(xp, special, y) - _log1p(xp, special, -y))


def arctanh_d1(xp, special, y):
    return xp.where((y < -1.0) | (y > 1.0), xp.nan, 1.0 / (1.0 - y * y))


def _log1p(xp, special, x):
    """log(1 + x). XLA's own loses 7 bits near -0.41."""
    return xp.where(x < -0.25, xp.log(1.0 + x), xp.log1p(x))
