"""The probability of class 1 given x, for two Gaussian classes.

Written by `ogive generate` from derive/catalogue. Do not edit.
"""


def gaussian_posterior(xp, special, x, mean0, mean1, var0, var1, prior1):
    if x.dtype == xp.float32:
        t = (1.0 - prior1) / prior1
        t2 = t / xp.sqrt(var0 / var1)
        t3 = x - mean1
        t4 = x - mean0
        negative = t3 * t3 / var1 - t4 * t4 / var0 < 0.0
        t5 = var0 * t3 * t3 - var1 * t4 * t4
        t6 = xp.where(negative, 0.25 * t3, -0.25 * t5)
        t7 = t6 / xp.where(negative, var1, var0)
        t8 = xp.where(negative, -0.25 * t4, t7) / xp.where(negative, var0, var1)
        u = xp.exp(xp.where(negative, t7 * t3 + t8 * t4, t8))
        test = u == 0.0
        t9 = xp.where(negative, 1.0 + xp.where(test, 0.0, t2 * u * u), var0)
        t10 = xp.where(negative, 1.0, -0.5 * t5) / t9
        value = 1.0 / (t2 + xp.exp(t10 / var1)) * u * u
        value = xp.where(test, 0.0, value)
        value = xp.where(negative, t10, value)
        value = xp.where(prior1 == 1.0, 1.0, value)
        u2 = xp.exp(-0.25 * (mean0 - mean1) / var0 * (mean0 + mean1 - 2.0 * x))
        test2 = (prior1 > 1.8e-41) & (prior1 < 0.749) & (var1 == var0)
        value = xp.where(test2, 1.0 / (t * u2 * u2 + 1.0), value)
        test3 = (var0 < 0.0) | (var1 < 0.0) | (prior1 < 0.0) | (prior1 > 1.0)
        test4 = test3 | xp.isnan(x) | xp.isnan(mean0) | xp.isnan(mean1)
        test5 = test4 | xp.isnan(var0) | xp.isnan(var1) | xp.isnan(prior1)
        return xp.where(test5, xp.nan, value)
    t = x - mean0
    t2 = x - mean1
    negative = (var1 * (t * t) - var0 * (t2 * t2)) / (var0 * var1) < 0.0
    t3 = var0 * t2 * t2 - var1 * t * t
    t4 = xp.where(negative, -0.25 * t3, 0.25 * t2)
    t5 = t4 / xp.where(negative, var0, var1)
    t6 = xp.where(negative, t5, -0.25 * t) / xp.where(negative, var1, var0)
    u = xp.exp(xp.where(negative, t6, t5 * t2 + t6 * t))
    test = u == 0.0
    t7 = (1.0 - prior1) / prior1
    t8 = t7 / xp.sqrt(var0 / var1)
    t9 = xp.where(negative, var0, 1.0 + xp.where(test, 0.0, t8 * u * u))
    t10 = xp.where(negative, -0.5 * t3, 1.0) / t9
    t11 = xp.where(test, 0.0, 1.0 / (t8 + xp.exp(t10 / var1)) * u * u)
    value = xp.where(negative, t11, t10)
    value = xp.where(prior1 == 1.0, 1.0, value)
    u2 = xp.exp(-0.25 * (mean0 - mean1) / var0 * (mean0 + mean1 - 2.0 * x))
    test2 = (prior1 > 1.4e-253) & (prior1 < 0.99999999999999) & (var1 == var0)
    value = xp.where(test2, 1.0 / (t7 * u2 * u2 + 1.0), value)
    test3 = (var0 < 0.0) | (var1 < 0.0) | (prior1 < 0.0) | (prior1 > 1.0)
    test4 = test3 | xp.isnan(x) | xp.isnan(mean0) | xp.isnan(mean1)
    test5 = test4 | xp.isnan(var0) | xp.isnan(var1) | xp.isnan(prior1)
    return xp.where(test5, xp.nan, value)
