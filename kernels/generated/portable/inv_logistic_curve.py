"""The inverse of the general logistic curve.

Written by `ogive generate` from derive/catalogue. Do not edit.
"""


def inv_logistic_curve(xp, special, y, lower, upper, k, x0):
    t = (y - lower) / (upper - y)
    t2 = -((-k * x0 - xp.log((lower - y) / (y - upper))) / k)
    value = xp.where(t - 1.0 == -xp.inf, t2, x0 + xp.log(t) / k)
    test = lower >= y
    test2 = upper <= y
    test3 = upper >= y
    test4 = lower <= y
    test5 = ~((test & test2) | (test3 & test4)) & (~test | ~test2)
    test6 = (test5 & (~test3 | ~test4)) | xp.isnan(y) | xp.isnan(lower)
    return xp.where(test6 | xp.isnan(upper) | xp.isnan(x0), xp.nan, value)


def inv_logistic_curve_d1(xp, special, y, lower, upper, k, x0):
    if y.dtype == xp.float32:
        t = lower - upper
        t2 = y - lower
        t3 = y - upper
        t4 = upper - y
        t5 = (upper - lower) / (k * t4 * t2)
        value = xp.where(k < 0.0, t / (k * t2 * t3), t5)
        t6 = lower - y
        t7 = -(t / (k * t6 * t3))
        value = xp.where(t4 < -0.02, t7, value)
        value = xp.where((k > 0.99) & (k < 1.01), t7, value)
        value = xp.where(t6 < -9e-07, t5, value)
        value = xp.where(t6 > 5.4, t7, value)
        value = xp.where((t6 > 0.002) & (t6 < 0.43), t7, value)
        test = lower >= y
        test2 = upper <= y
        test3 = upper >= y
        test4 = lower <= y
        test5 = ~((test & test2) | (test3 & test4)) & (~test | ~test2)
        return xp.where((test5 & (~test3 | ~test4)) | xp.isnan(x0), xp.nan, value)
    t = lower - upper
    t2 = y - lower
    t3 = y - upper
    t4 = upper - y
    t5 = (upper - lower) / (k * t4 * t2)
    value = xp.where(k > 0.001, t5, t / (k * t2 * t3))
    t6 = lower - y
    t7 = -(t / (k * t6 * t3))
    value = xp.where(t > 5.3, t7, value)
    value = xp.where(t4 < -0.0001, t7, value)
    value = xp.where(t6 < -1e-15, t5, value)
    test = lower >= y
    test2 = upper <= y
    test3 = upper >= y
    test4 = lower <= y
    test5 = ~((test & test2) | (test3 & test4)) & (~test | ~test2)
    return xp.where((test5 & (~test3 | ~test4)) | xp.isnan(x0), xp.nan, value)
