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
    t = 1.0 - prior1
    t2 = t / prior1
    u = xp.exp(-0.25 * (mean0 - mean1) / var0 * (mean0 + mean1 - 2.0 * x))
    t3 = x - mean0
    t4 = t3 * t3
    t5 = x - mean1
    t6 = t5 * t5
    t7 = (var1 * t4 - var0 * t6) / (var0 * var1)
    negative = t7 < 0.0
    t8 = var0 * t5 * t5
    t9 = var1 * t3 * t3
    t10 = t8 - t9
    u2 = xp.exp(-0.25 * xp.where(negative, t10, t9 - t8) / var0 / var1)
    test = u2 == 0.0
    t11 = xp.sqrt(var0 / var1)
    t12 = t2 / t11
    t13 = xp.where(negative, var0, 1.0 + xp.where(test, 0.0, t12 * u2 * u2))
    t14 = xp.where(negative, -0.5 * t10, 1.0) / t13
    t15 = xp.where(test, 0.0, 1.0 / (t12 + xp.exp(t14 / var1)) * u2 * u2)
    t16 = xp.where(negative, t15, t14)
    t17 = 1.0 + xp.exp(0.5 * t6 / var1 - 0.5 * t4 / var0) * t / (prior1 * t11)
    t18 = xp.where(abs(t7) > 1340.0, t16, 1.0 / t17)
    test2 = (prior1 > 1.4e-253) & (prior1 < 0.99999999999999) & (var1 == var0)
    t19 = xp.where(prior1 == 1.0, 1.0, t18)
    t20 = xp.where(test2, 1.0 / (t2 * u * u + 1.0), t19)
    value = xp.where(~xp.isfinite(t20), t16, t20)
    test3 = (var0 < 0.0) | (var1 < 0.0) | (prior1 < 0.0) | (prior1 > 1.0)
    test4 = test3 | xp.isnan(x) | xp.isnan(mean0) | xp.isnan(mean1)
    test5 = test4 | xp.isnan(var0) | xp.isnan(var1) | xp.isnan(prior1)
    return xp.where(test5, xp.nan, value)
