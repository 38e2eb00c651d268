"""The results of `likelihood` and `backprop`, as a textbook states them."""

from itertools import product

import numpy as np
import pytest
import sympy as sp
from ogive.derive.catalogue.families import power
from ogive.derive.catalogue.row_terms import LOG_LIKELIHOODS, eta, mu, phi, row_terms
from ogive.derive.derivation import Kind, as_function, to_text
from ogive.derive.topics import TOPICS, backprop, exponential_family, likelihood
from ogive.derive.topics.backprop import W1, W2, b1, b2, m
from ogive.derive.topics.notation import K, d, y
from scipy import special, stats
from sympy import Rational as R
from sympy import exp, log


@pytest.mark.parametrize(
    ("topic", "key", "answer"),
    [
        ("likelihood", "least_squares", "−(1/(2φ))·Σ[i = 1…n] (yᵢ − zᵢ)² − n·log(2π·φ)/2"),
        ("likelihood", "cross_entropy", "y·log(p) + (1 − y)·log(1 − p)"),
        ("likelihood", "bernoulli_gradient", "Xᵀ(y − p)"),
        ("likelihood", "bernoulli_hessian", "−Xᵀ diag(p ⊙ (1 − p))X"),
        ("likelihood", "mean_and_variance", "Σ[k = 1…K] yₖ²·pₖ − (Σ[k = 1…K] yₖ·pₖ)²"),
        ("likelihood", "any_link", "(y − μ(z))·μ′(z)/V(z)"),
        ("likelihood", "reweighted_least_squares", "XᵀWXβ′ = XᵀWt"),
        ("likelihood", "softmax_jacobian", "diag(p) − ppᵀ"),
        ("likelihood", "multinomial_gradient", "Xᵀ(Y − P)"),
        ("likelihood", "separation", "0"),
        ("backprop", "sigmoid_squared_error", "(p − y)·p·(1 − p)"),
        ("backprop", "sigmoid_cross_entropy", "p − y"),
        ("backprop", "one_neuron", "(p − y)x"),
        ("backprop", "steepest_slope", "1/4 − (σ(x) − 1/2)²"),
        ("backprop", "vanishing_gradient", "w₃·σ′(z₃)·w₂·σ′(z₂)·w₁·σ′(z₁)"),
    ],
)
def test_answers(topic, key, answer):
    assert to_text(TOPICS[topic].section(key).answer) == answer


@pytest.mark.parametrize(
    ("name", "loglik", "link", "log_partition", "variance"),
    [
        ("gaussian", -((y - mu) ** 2) / 2, mu, eta**2 / 2, phi),
        ("poisson", y * log(mu) - mu, log(mu), exp(eta), mu),
        ("gamma", -y / mu - log(mu), -1 / mu, -log(-eta), phi * mu**2),
        (
            "binomial",
            y * log(mu) + (1 - y) * log(1 - mu),
            log(mu / (1 - mu)),
            log(1 + exp(eta)),
            mu * (1 - mu),
        ),
    ],
)
def test_the_families(name, loglik, link, log_partition, variance):
    derivation = exponential_family.standard_form(name)
    assert LOG_LIKELIHOODS[name] == loglik
    assert derivation.result == link
    assert derivation.value(exponential_family.A(y)) == log_partition.subs(eta, y)
    assert likelihood.variance(name) == variance


def test_expected_information_drops_the_residual():
    assert to_text(exponential_family.any_link().current) == "μ′(z)²/V(z)"


def test_probit_row_terms():
    terms = row_terms(LOG_LIKELIHOODS["binomial"], (1 + sp.erf(eta / sp.sqrt(2))) / 2)
    density, chance = stats.norm.pdf(0.4), stats.norm.cdf(0.4)
    at = {eta: 0.4, y: 1}
    assert float(terms.score.subs(at)) == pytest.approx(density / chance)
    assert float(terms.observed.subs(at)) == pytest.approx(
        (0.4 + density / chance) * density / chance
    )
    assert float(terms.expected.subs(at)) == pytest.approx(density**2 / (chance * (1 - chance)))


@pytest.mark.parametrize("family", LOG_LIKELIHOODS)
@pytest.mark.parametrize("mean", [exp(eta), 1 - exp(-exp(eta)), eta**2])
def test_expected_information_is_the_observed_at_the_mean(family, mean):
    terms = row_terms(LOG_LIKELIHOODS[family], mean)
    gap = terms.observed.subs(y, terms.mean) - terms.expected
    assert abs(gap.subs({eta: sp.Float("-0.3", 30), power: R(3, 2)})) < 1e-25


def test_c_is_the_inverse_strength_of_the_penalty():
    assert to_text(likelihood.penalty().result) == "w²/(2C) − ℓ(w)"


def test_the_sigmoids_slope_bounds_the_gradient():
    assert backprop.steepest_slope().steps[2].expression.rhs == R(1, 4)
    assert float(backprop.shrinkage().rows[3][1]) == pytest.approx(4.0**-10, rel=0.01)


def test_advice_is_marked_as_advice():
    assert {step.kind for step in backprop.choosing().steps} == {Kind.ADVICE}


ACTIVATIONS = {
    "identity": lambda a: a,
    "sigmoid": special.expit,
    "tanh": np.tanh,
    "relu": lambda a: np.maximum(a, 0),
    "softmax": special.softmax,
}
IN_THE_TOPIC = {getattr(build, "args", ()) for build in backprop.SECTIONS.values()}


@pytest.mark.parametrize(
    ("hidden", "output", "loss"),
    [
        pytest.param(
            hidden, *pair, marks=() if (hidden, *pair) in IN_THE_TOPIC else pytest.mark.slow
        )
        for hidden, pair in product(backprop.HIDDEN, backprop.OUTPUTS)
    ],
)
def test_backpropagation_matches_finite_differences_at_another_size(hidden, output, loss):
    random = np.random.default_rng(1)
    shapes = {W1: (2, 3), b1: (2,), W2: (2, 2), b2: (2,)}
    values = {letter: random.normal(size=shape) for letter, shape in shapes.items()}
    x, target = random.normal(size=3), np.array([0.25, 0.75])

    def cost(at):
        units = ACTIVATIONS[hidden](at[W1] @ x + at[b1])
        guess = ACTIVATIONS[output](at[W2] @ units + at[b2])
        if loss == "squared error":
            return np.sum((guess - target) ** 2) / 2
        return -target @ np.log(guess) - (output == "sigmoid") * (1 - target) @ np.log(1 - guess)

    derivation = backprop.network(hidden, output, loss)
    letters = [*values, backprop.inputs, backprop.targets]
    for letter, value in values.items():
        formula = derivation.value(backprop.gradient_of(derivation, letter))
        gradient = as_function(formula, letters, {d: 3, m: 2, K: 2})(*values.values(), x, target)
        nudge = 1e-6 * random.normal(size=value.shape)
        change = cost(values | {letter: value + nudge}) - cost(values | {letter: value - nudge})
        assert gradient.ravel() @ nudge.ravel() == pytest.approx(change / 2, rel=1e-5, abs=1e-14)


def test_a_network_that_makes_no_sense_is_refused():
    with pytest.raises(ValueError, match="choose"):
        backprop.network("relu", "identity", "cross-entropy")
