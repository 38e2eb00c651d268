"""What log Γ and ψ leave after their leading terms, in mpmath."""

from mpmath import mp


def stirling_remainder(x):
    if x > 1e20:
        return 1 / (12 * x)
    with mp.extraprec(200):
        return mp.loggamma(x) - (x - 0.5) * mp.log(x) + x - mp.log(2 * mp.pi) / 2


def digamma_remainder(x):
    if x > 1e40:
        return 1 / (2 * x)
    with mp.extraprec(200):
        return mp.log(x) - mp.digamma(x)
