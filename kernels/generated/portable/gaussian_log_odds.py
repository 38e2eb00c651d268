"""The log odds of class 1 given x, for two Gaussian classes.

Written by `ogive generate` from derive/catalogue. Do not edit.
"""


def gaussian_log_odds(xp, special, x, mean0, mean1, var0, var1, prior1):
    t = x - mean0
    t2 = x - mean1
    t3 = 0.5 * (t * t) / var0 - 0.5 * (t2 * t2) / var1
    t4 = xp.log(prior1 / (1.0 - prior1))
    value = 0.5 * xp.log(var0 / var1) + t3 + t4
    t5 = -2.0 * (var0 * t4) - (mean1 - mean0) * (2.0 * x + (-mean0 - mean1))
    value = xp.where(var1 == var0, -0.5 * t5 / var0, value)
    test = (var0 < 0.0) | (var1 < 0.0) | (prior1 < 0.0) | (prior1 > 1.0)
    test2 = test | xp.isnan(x) | xp.isnan(mean0) | xp.isnan(mean1)
    return xp.where(test2 | xp.isnan(prior1), xp.nan, value)
