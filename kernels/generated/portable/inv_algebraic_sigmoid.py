"""The inverse of the algebraic sigmoid.

Written by `ogive generate` from derive/catalogue. Do not edit.
"""


def inv_algebraic_sigmoid(xp, special, y):
    return y / xp.sqrt(1.0 - y * y)


def inv_algebraic_sigmoid_d1(xp, special, y):
    t = -((1.0 + y) * (y - 1.0))
    return 1.0 / (t * xp.sqrt(t))
