import numpy as np
import pytest
import sympy as sp
from ogive import derive
from ogive.derive import FormulaError, posterior
from ogive.derive.parsing import read_formula
from scipy import stats
from sympy import Rational, log

NORMAL = "exp(-(x-{0})^2/(2*{1}))/sqrt(2π*{1})"


def test_equal_variances_give_a_line():
    bells = posterior(NORMAL.format(3, 1), NORMAL.format(5, 1), prior=0.5)
    assert (bells.linear, bells.weight, bells.bias, bells.boundary) == (True, 2, -8, (4,))
    assert "The log odds are linear in x" in str(bells)


def test_the_boundary_is_midway_between_means_that_differ():
    bells = posterior("φ((x-a)/s)/s", "φ((x-b)/s)/s", prior=0.5)
    assert (bells.boundary, bells.domain) == ((read_formula("(a+b)/2"),), (read_formula("s") > 0,))


def test_unequal_variances_give_two_boundaries():
    bells = posterior(NORMAL.format(3, 1), NORMAL.format(5, 4), prior="1/2")
    assert bells.log_odds == read_formula("3x^2/8 - 7x/4 + 11/8 - log(2)")
    assert (bells.linear, bells.weight, bells.bias) == (False, None, None)
    roots = np.sort(np.roots([3 / 8, -7 / 4, 11 / 8 - np.log(2)]))
    assert list(map(float, bells.boundary)) == pytest.approx(roots)


@pytest.mark.parametrize(
    ("densities", "domain", "peers", "x"),
    [
        (("2^x e^-2/x!", "6^x e^-6/x!"), None, (stats.poisson(2).pmf, stats.poisson(6).pmf), 3),
        (("exp(-|x|)/2", "exp(-|x-2|)/2"), None, (stats.laplace(0).pdf, stats.laplace(2).pdf), 0.7),
        (("1/(π(1+x^2))", "φ(x)"), None, (stats.cauchy.pdf, stats.norm.pdf), -1.5),
        (("6x(1-x)", "3x^2"), "0 < x < 1", (stats.beta(2, 2).pdf, stats.beta(3, 1).pdf), 0.3),
        (("x e^-x", "e^-x if x > 0 else 0"), "x > 0", (stats.gamma(2).pdf, stats.expon.pdf), 2.5),
        (("σ'(x)", "σ'(x-1)"), None, (stats.logistic.pdf, stats.logistic(1).pdf), 0.25),
    ],
)
def test_any_two_densities_agree_with_bayes_rule(densities, domain, peers, x):
    derived = posterior(*densities, prior=0.3, domain=domain)

    def expected(x):
        return 0.3 * peers[1](x) / (0.3 * peers[1](x) + 0.7 * peers[0](x))

    assert float(derived.result.subs(sp.Symbol("x", real=True), x)) == pytest.approx(expected(x))
    for place in () if "!" in densities[0] else derived.boundary or ():
        assert expected(float(place)) == pytest.approx(0.5)


def test_a_boundary_that_only_some_priors_have():
    tents = posterior("exp(-|x|)/2", "exp(-|x-1|)/2", prior="p")
    (place,) = tents.boundary
    assert sp.simplify(place - read_formula("1/2 - log(p/(1-p))/2")) == 0
    assert "log(p/(1 − p)) ≤ 1" in str(tents)


def test_a_boundary_is_found_from_the_odds():
    assert posterior("1/(π(1+x^2))", "1/(π(1+(x-2)^2))", prior=0.5).boundary == (1,)


def test_an_exception_to_the_shape_is_one_that_can_happen():
    assert "not linear in x." in str(posterior("exp(-|x|/b)", "exp(-|x-1|/b)", prior=0.5))
    assert "unless t² = s²" in str(posterior("φ(x/s)/s", "φ(x/t)/t"))


def test_the_observed_letter():
    a, b = sp.symbols("a b", real=True)
    assert posterior("a^k e^-a/k!", "b^k e^-b/k!").weight == log(b / a)
    assert posterior("p(t) = s e^(-s t)", "2s e^(-2s t)").weight == -sp.Symbol("s", real=True)
    assert posterior("φ(x1)φ(x2)", "φ(x1-1)φ(x2-2)").weight == (1, 2)


def test_results_are_in_the_symbols_that_were_given():
    x, rate = sp.Symbol("x"), sp.Symbol("r", positive=True)
    waits = posterior(sp.exp(-x), rate * sp.exp(-rate * x), Rational(1, 2))
    assert (waits.weight, waits.bias, waits.result.free_symbols) == (1 - rate, log(rate), {x, rate})


def test_a_class_that_always_wins():
    lopsided = posterior("φ(x)", "φ(x/2)/2", prior=0.9)
    assert lopsided.boundary == ()
    assert "class 1 is always the likelier" in str(lopsided)


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        (("φ(x)", "φ(x-1)", 1), "between 0 and 1"),
        (("φ(x)", "φ(x-1)", "π"), "π is the constant"),
        (("φ(x)", "φ(x-1)", "σ(x)"), "cannot depend"),
        (("φ(t/s)", "φ(t/s-1)"), "which letter"),
        (("x", "-x"), "both densities are positive"),
        (("1 if 0 < x < 1 else 0", "φ(x)"), "within one case"),
    ],
    ids=str,
)
def test_bad_input(arguments, words):
    with pytest.raises(FormulaError, match=words):
        posterior(*arguments)


@pytest.mark.slow
def test_the_result_compiles():
    bells = posterior(NORMAL.format(3, 1), NORMAL.format(5, 1), prior=0.5)
    assert derive.kernel(bells.result)(-100.0) == pytest.approx(np.exp(-208.0), rel=1e-13, abs=0)
