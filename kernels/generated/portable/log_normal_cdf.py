"""The logarithm of Φ.

Written by `ogive generate` from derive/catalogue. Do not edit.
"""


def log_normal_cdf(xp, special, x):
    single = x.dtype == xp.float32
    size = abs(x)
    t = _scaled_normal_tail(xp, special, size)
    value = _log1p(xp, special, -(xp.exp(-0.5 * (x * x)) * t))
    value = xp.where(x < 0.0, xp.log(t) - 0.5 * x * x, value)
    t2 = xp.log(0.5 * special.erfc(-0.7071067811865476 * x))
    return xp.where(size < (1.0 if single else 1.4), t2, value)


def log_normal_cdf_d1(xp, special, x):
    t = 0.7978845608028654 * xp.exp(-0.5 * (x * x))
    value = t / special.erfc(-0.7071067811865476 * x)
    t2 = 0.3989422804014327 / _scaled_normal_tail(xp, special, -x)
    return xp.where(x < -0.9, t2, value)


def log_normal_cdf_d2(xp, special, x):
    single = x.dtype == xp.float32
    u = xp.exp(-0.25 * x * x)
    t = special.erfc(-0.7071067811865476 * x)
    u2 = xp.exp(-0.5 * x * x)
    t2 = xp.where(u2 == 0.0, 0.0, -0.6366197723675814 / t / t * u2 * u2)
    value = xp.where(u == 0.0, 0.0, -0.7978845608028654 * x / t * u * u) + t2
    if single:
        coefficients = (
            -0.97601235, 0.08691914, 0.117851354, 0.07270105, 0.008824077, -0.022937981,
            -0.017070398, 0.00019040388, 0.0067450413, 0.0025157614, -0.0012550364,
            -0.0008229223,
        )
    else:
        coefficients = (
            -0.9760123632108332, 0.08691921873955512, 0.1178514202128356,
            0.07269737737216506, 0.008827409616014428, -0.02289231089351283,
            -0.01710177987685381, -5.68350685254416e-05, 0.006835107904584368,
            0.0031841712863216, -0.0013089752531254553, -0.0017418092009111007,
            -0.00015116924555672997, 0.000585409174263077, 0.00024050356985639708,
            -0.00012989292063734088, -0.0001156167031588161, 1.1381111184739436e-05,
            3.730903612185276e-05, 4.979840503973036e-06, -8.328376320762967e-06,
            -2.5446313746621505e-06, 1.009525332010611e-06, 4.472530473338785e-07,
        )
    t3 = _polynomial(8.0 / (4.0 - x) - 0.8, coefficients)
    return xp.where(x <= -1.0, t3, value)


def _log1p(xp, special, x):
    """log(1 + x). XLA's own loses 7 bits near -0.41."""
    return xp.where(x < -0.25, xp.log(1.0 + x), xp.log1p(x))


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
