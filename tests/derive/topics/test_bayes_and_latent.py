"""The results of `bayes` and `latent`, as a textbook states them."""

import numpy as np
import pytest
import sympy as sp
from ogive.derive.catalogue.densities import two_gaussians
from ogive.derive.derivation import as_function, to_text
from ogive.derive.topics import bayes, discriminants, latent
from ogive.derive.topics.notation import Phi, d, p, sigma, x, z
from scipy import stats
from sympy import Rational as R
from sympy import exp, log


def test_any_two_classes():
    derivation = bayes.any_two_classes()
    assert derivation.answer == sigma(z)
    assert derivation.lines()[-1].text == "z = log(p(x|C₁)/p(x|C₀)) + log(π₁/π₀)"


def test_equal_variances():
    derivation = bayes.equal_variances()
    assert to_text(derivation.answer) == "σ(8 − 2x)"
    assert "x = 4" in [line.text for line in derivation.lines()]
    assert derivation.steps[-1].expression.rhs == 1


def test_unequal_variances():
    assert bayes.unequal_variances().log_odds == 3 * x**2 / 8 - 7 * x / 4 + R(11, 8) - log(2)


def test_the_kernels_formulas_are_bayes_rule():
    point = {"x": 0.7, "mean0": -1, "mean1": 2, "var0": 0.5, "var1": 3, "prior1": 0.2}
    point = {sp.Symbol(name, real=True): value for name, value in point.items()}
    joint = [0.8 * stats.norm.pdf(0.7, -1, 0.5**0.5), 0.2 * stats.norm.pdf(0.7, 2, 3**0.5)]
    odds, posterior = two_gaussians().log_odds, two_gaussians().result
    assert float(odds.subs(point)) == pytest.approx(np.log(joint[1] / joint[0]))
    assert float(posterior.subs(point)) == pytest.approx(joint[1] / sum(joint))


def test_gda_holds_in_any_dimension():
    derivation = discriminants.shared_covariance()
    assert not any(step.sized for step in derivation.steps)
    assert to_text(derivation.value(discriminants.w)) == "Σ⁻¹(μ₁ − μ₀)"
    assert to_text(derivation.current) == "−½(μ₁ + μ₀)ᵀw + log(π₁/π₀)"


@pytest.mark.parametrize("shared", [True, False])
def test_the_log_odds_of_two_clouds_match_scipy(shared):
    random = np.random.default_rng(0)
    at, mean0, mean1 = random.normal(size=(3, 2))
    wide, narrow = [[2, 0.5], [0.5, 1]], [[0.3, -0.1], [-0.1, 0.6]]
    letters = [
        discriminants.features,
        discriminants.mu0,
        discriminants.mu1,
        discriminants.pi0,
        discriminants.pi1,
    ]
    covariances = (
        {discriminants.Sigma: wide}
        if shared
        else {discriminants.Sigma0: wide, discriminants.Sigma1: narrow}
    )
    derivation = (
        discriminants.shared_covariance() if shared else discriminants.unequal_covariances()
    )
    log_odds = as_function(derivation.result, [*letters, *covariances], {d: 2})
    density = stats.multivariate_normal.logpdf
    expected = density(at, mean1, wide if shared else narrow) - density(at, mean0, wide)
    ours = log_odds(at, mean0, mean1, 0.25, 0.75, *covariances.values())
    assert ours == pytest.approx(expected + np.log(3))


@pytest.mark.parametrize(
    ("build", "point", "slope"),
    [
        (bayes.poisson, {"λ₀": 2, "λ₁": 6}, np.log(3)),
        (bayes.naive_bayes, {"q₀": 0.2, "q₁": 0.75}, np.log(12)),
    ],
)
def test_other_classes_give_a_linear_z(build, point, slope):
    result = build().log_odds
    letters = {symbol.name: symbol for symbol in result.free_symbols}
    ours = result.diff(letters["x"]).subs({letters[name]: value for name, value in point.items()})
    assert float(ours) == pytest.approx(slope)


def test_many_classes():
    derivation = bayes.many_classes()
    assert to_text(derivation.answer) == "e^aₖ/(Σ[j = 1…K] e^aⱼ)"
    assert to_text(derivation.current) == "σ(a₁ − a₂)"


def test_deciding():
    assert bayes.deciding().answer == (z > 0)
    assert "P > 1/2" in [line.text for line in bayes.deciding().lines()]


@pytest.mark.parametrize(
    ("build", "answer"),
    [
        (latent.threshold, latent.F(z)),
        (latent.logistic_noise, sigma(z)),
        (latent.gaussian_noise, Phi(z)),
        (latent.gumbel_noise, 1 - exp(-exp(z))),
        (latent.logit_against_probit, sp.sqrt(8 / sp.pi)),
    ],
)
def test_the_noise_decides_the_curve(build, answer):
    assert build().answer == answer


def test_gumbel_noise_gives_cloglog():
    assert latent.gumbel_noise().current.lhs == log(-log(1 - p))


def test_only_two_combinations_are_identified():
    assert "w′ = w/s,   b′ = (b − τ)/s" in str(latent.scale_and_threshold())
