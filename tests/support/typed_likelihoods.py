"""Log-densities as a user would type them."""

from functools import cache

from ogive import derive

_SCALED = {"mu": "identity", "sigma": "log"}
_CENSORED = ["event >= 0", "event <= 1"]
_BERNOULLI = "y*log(p) + (1-y)*log(1-p)"
_CHANCE = ["y >= 0", "y <= 1"]

TYPED = {
    "normal": ("-(y-mu)^2/(2*sigma^2) - log(sigma*sqrt(2*pi))", _SCALED),
    "censored normal": (
        "event*(-((y-mu)/sigma)^2/2 - log(sigma*sqrt(2*pi))) + (1-event)*log(1-Phi((y-mu)/sigma))",
        _SCALED,
        _CENSORED,
    ),
    "interval-censored normal": (
        "log(Phi((y+1-mu)/sigma) - Phi((y-mu)/sigma))",
        _SCALED,
    ),
    "Weibull": (
        "event*((log(y)-mu)/sigma - log(sigma*y)) - exp((log(y)-mu)/sigma)",
        _SCALED,
        ["y > 0", *_CENSORED],
    ),
    "Weibull by powers": (
        "log(k/scale*(y/scale)^(k-1)*exp(-(y/scale)^k))",
        {"scale": "log", "k": "log"},
        ["y > 0"],
    ),
    "log-logistic": (
        "event*((log(y)-mu)/sigma - log(sigma*y)) - (1+event)*log(1+exp((log(y)-mu)/sigma))",
        _SCALED,
        ["y > 0", *_CENSORED],
    ),
    "Student": (
        "loggamma((nu+1)/2) - loggamma(nu/2) - log(pi*nu)/2 - log(sigma)"
        " - (nu+1)/2*log(1 + ((y-mu)/sigma)^2/nu)",
        _SCALED | {"nu": "log"},
    ),
    "beta-binomial": (
        "log(binomial(n, y)) + loggamma(y+mu*rho) + loggamma(n-y+(1-mu)*rho) - loggamma(n+rho)"
        " - loggamma(mu*rho) - loggamma((1-mu)*rho) + loggamma(rho)",
        {"mu": "logit", "rho": "log"},
        ["y >= 0", "y <= n"],
        "n*mu",
    ),
    "negative binomial, spread out": (
        "log(gamma(y+r)/(gamma(r)*y!)) + r*log(r) + y*log(mu) - (r+y)*log(r+mu)",
        {"mu": "log", "r": "log"},
        ["y >= 0"],
    ),
    "zero-inflated negative binomial": (
        "log(w*(y==0) + (1-w)*gamma(y+k)/(gamma(k)*y!)*(k/(k+mu))^k*(mu/(k+mu))^y)",
        {"mu": "log", "k": "log", "w": "logit"},
        ["y >= 0"],
    ),
    "skew normal": ("log(2/sigma*φ((y-mu)/sigma)*Φ(a*(y-mu)/sigma))", _SCALED | {"a": "identity"}),
    "guessing": (_BERNOULLI, {"p": "0.25 + 0.75/(1+exp(-eta))"}, _CHANCE),
    "guessing probit": (_BERNOULLI, {"p": "1/2 + Phi(eta)/2"}, _CHANCE),
    "truncated Poisson": ("y*log(mu) - log(exp(mu)-1) - loggamma(y+1)", {"mu": "log"}, ["y >= 1"]),
    "mixture": (
        "log(w*exp(-(y-a)^2/2) + (1-w)*exp(-(y-b)^2/2)) - log(2*pi)/2",
        {"a": "identity", "b": "identity", "w": "logit"},
    ),
    # No part of this one is built in, so each is searched for.
    "algebraic link": (_BERNOULLI, {"p": "(1 + eta/sqrt(1+eta^2))/2"}, _CHANCE),
}


@cache
def typed(name):
    return derive.likelihood(*TYPED[name])
