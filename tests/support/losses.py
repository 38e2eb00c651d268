"""Losses and log-densities that people differentiate, with data such as they have."""

from collections.abc import Callable
from typing import NamedTuple

import numpy as np

Draw = Callable[[np.random.Generator, int], np.ndarray]


class Loss(NamedTuple):
    """`data` draws each argument, in the kernel's order. Derivatives are taken in the first."""

    formula: str
    domain: tuple[str, ...]
    data: dict[str, Draw | float]

    def arguments(self, size: int, seed: int = 0) -> list:
        random = np.random.default_rng(seed)
        return [
            draw(random, size).astype(float) if callable(draw) else draw
            for draw in self.data.values()
        ]


def normal(mean: float = 0, sd: float = 2) -> Draw:
    return lambda random, size: random.normal(mean, sd, size)


def positive(mean: float, shape: float = 4) -> Draw:
    return lambda random, size: random.gamma(shape, mean / shape, size)


def between(low: float, high: float) -> Draw:
    return lambda random, size: random.uniform(low, high, size)


def counts(mean: float) -> Draw:
    return lambda random, size: random.poisson(mean, size)


def labels(random: np.random.Generator, size: int) -> np.ndarray:
    return random.integers(0, 2, size)


_LABEL = ("y >= 0", "y <= 1")

LOSSES = {
    "logistic": Loss(
        "-y*log(sigmoid(x))-(1-y)*log(1-sigmoid(x))", _LABEL, {"x": normal(), "y": labels}
    ),
    "focal": Loss(
        "-y*(1-sigmoid(x))^2*log(sigmoid(x))-(1-y)*sigmoid(x)^2*log(1-sigmoid(x))",
        _LABEL,
        {"x": normal(), "y": labels},
    ),
    "ordinal": Loss(
        "log(sigmoid(b-x)-sigmoid(a-x))", ("a < b",), {"x": normal(), "a": -0.7, "b": 1.2}
    ),
    "poisson": Loss("x*log(a)-a-lgamma(x+1)", (), {"a": positive(3), "x": counts(3)}),
    "negative_binomial": Loss(
        "lgamma(y+r)-lgamma(r)-lgamma(y+1)+r*log(r/(r+m))+y*log(m/(r+m))",
        ("y >= 0", "r > 0", "m > 0"),
        {"m": positive(5), "y": counts(5), "r": 2.5},
    ),
    "student": Loss(
        "lgamma((n+1)/2)-lgamma(n/2)-log(n*pi)/2-(n+1)/2*log(1+x^2/n)",
        ("n > 0",),
        {"x": normal(), "n": positive(6)},
    ),
    "discretised_logistic": Loss(
        "log(sigmoid((x+1/255-m)/s)-sigmoid((x-1/255-m)/s))",
        ("s > 0",),
        {"m": normal(0, 0.3), "x": between(-1, 1), "s": positive(0.1)},
    ),
    "hodgkin_huxley": Loss("0.1*(x+40)/(1-exp(-(x+40)/10))", (), {"x": between(-90, 50)}),
    "weibull_survival": Loss(
        "d*((log(y)-m)/s-log(s*y))-exp((log(y)-m)/s)",
        ("y > 0", "s > 0", "d >= 0", "d <= 1"),
        {"m": normal(1, 0.5), "y": positive(3, 2), "d": labels, "s": 0.8},
    ),
    "probit": Loss("-y*log(Phi(x))-(1-y)*log(1-Phi(x))", _LABEL, {"x": normal(), "y": labels}),
    "log_cosh": Loss("log(cosh(x-y))", (), {"x": normal(), "y": normal()}),
}

#: These were chosen after the search had been tuned on the others.
UNTUNED = {
    "tweedie": Loss(
        "-y*exp((1-p)*x)/(1-p)+exp((2-p)*x)/(2-p)",
        ("y >= 0", "p > 1", "p < 2"),
        {"x": normal(0, 1), "y": positive(2, 0.7), "p": 1.5},
    ),
    "pseudo_huber": Loss(
        "d^2*(sqrt(1+((x-y)/d)^2)-1)", ("d > 0",), {"x": normal(), "y": normal(), "d": 1.35}
    ),
    "cloglog": Loss(
        "-y*log(1-exp(-exp(x)))+(1-y)*exp(x)", _LABEL, {"x": normal(-1, 1), "y": labels}
    ),
    "gamma_density": Loss(
        "k*log(k/m)+(k-1)*log(y)-k*y/m-lgamma(k)",
        ("m > 0", "y > 0", "k > 0"),
        {"m": positive(4), "y": positive(4, 2), "k": 2.2},
    ),
    "log_logistic_survival": Loss(
        "d*((log(y)-m)/s-log(s*y))-(1+d)*log(1+exp((log(y)-m)/s))",
        ("y > 0", "s > 0", "d >= 0", "d <= 1"),
        {"m": normal(1, 0.5), "y": positive(3, 2), "d": labels, "s": 0.6},
    ),
    "f_density": Loss(
        "lgamma((a+b)/2)-lgamma(a/2)-lgamma(b/2)+a/2*log(a/b)+(a/2-1)*log(x)-(a+b)/2*log(1+a*x/b)",
        ("x > 0", "a > 0", "b > 0"),
        {"x": positive(1.2, 2), "a": 5.0, "b": 12.0},
    ),
}
LOSSES |= UNTUNED
