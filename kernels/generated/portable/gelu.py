"""The exact Gaussian error linear unit.

Written by `ogive generate` from derive/catalogue. Do not edit.
"""


def gelu(xp, special, x):
    value = 0.5 * x * special.erfc(-0.7071067811865476 * x)
    t = xp.exp(-0.5 * (x * x)) * x * _scaled_normal_tail(xp, special, -x)
    value = xp.where(x < 0.0, t, value)
    return xp.where(x == -xp.inf, 0.0, value)


def gelu_d1(xp, special, x):
    u = xp.exp(-0.25 * x * x)
    t = xp.where(u == 0.0, 0.0, 0.3989422804014327 * x * u * u)
    return 0.5 * special.erfc(-0.7071067811865476 * x) + t


def gelu_d2(xp, special, x):
    u = xp.exp(-0.25 * x * x)
    value = -0.3989422804014327 * (x * x - 2.0) * u * u
    return xp.where(u == 0.0, 0.0, value)


def _scaled_normal_tail(xp, special, x):
    """exp(x**2/2) * Phi(-x), for x >= 0."""
    single = x.dtype == xp.float32
    t = x + 4.0
    if single:
        coefficients = (
            0.75528514, 0.6078964, 0.38713735, 0.18652683, 0.060396016, 0.0075119096,
            -0.0034770928, -0.0015634395, 0.00012972466, 0.00015718673,
        )
    else:
        coefficients = (
            0.7552851304157515, 0.6078966419718923, 0.38713740074221176, 0.1865218579596378,
            0.06039657489103531, 0.007540188967337119, -0.0034796923689858375,
            -0.0016308184666922346, 0.00013334432680439662, 0.0002310950120151623,
            -1.9083408718008948e-06, -3.514508847072447e-05, 7.169892275266705e-07,
            5.921546469224092e-06, -6.306042042968265e-07, -1.024669925856596e-06,
            2.7365900031257686e-07, 1.5964115605764695e-07, -8.810252179209287e-08,
            -1.7749341339419008e-08, 2.223997784897567e-08, 5.483157271804248e-10,
            -4.037988195020095e-09, 1.268904311602343e-10, 3.9127960194488613e-10,
        )
    return _polynomial(8.0 / t - 1.0, coefficients) / t


def _polynomial(t, coefficients):
    total = coefficients[-1]
    for coefficient in coefficients[-2::-1]:
        total = total * t + coefficient
    return total
