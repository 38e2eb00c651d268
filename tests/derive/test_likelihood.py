"""A log-density's compiled terms are its value and derivatives, in the tails too."""

import pickle
import warnings
from itertools import combinations_with_replacement, product

import mpmath
import numpy as np
import pytest
import sympy as sp
from numpy.testing import assert_allclose
from ogive.derive import FormulaError, likelihood
from ogive.derive.catalogue.likelihoods import LIKELIHOODS
from ogive.derive.functions import without_names
from ogive.derive.likelihoods.density import eta
from ogive.kernels.likelihood.joint import built_in_likelihood
from ogive.kernels.likelihood.per_row import row_terms
from support.typed_likelihoods import TYPED, typed

BUILT_IN = [(name, link) for name, (_, links) in LIKELIHOODS.items() for link in links]
RESPONSES = {"beta": [1e-9, 0.3, 0.999], "ordinal": [-1.0, 0.0, 1.0]}


def true_terms(density, predictors, data):
    """From the textbook formula, by differences at 500 digits."""
    symbols = sp.symbols(f"e:{len(predictors)}")
    links = {
        p.symbol: p.value.subs(eta, e) for p, e in zip(density.parameters, symbols, strict=True)
    }
    formula = without_names(density.formula).subs(
        dict(zip(density.data, map(sp.Rational, data), strict=True))
    )
    function = sp.lambdify(symbols, formula.subs(links), "mpmath")
    with mpmath.workdps(500):
        step, at = mpmath.mpf(10) ** -30, np.array(list(map(mpmath.mpf, predictors)))
        moves = np.eye(len(at), dtype=int) * step
        value = function(*at)
        scores = [(function(*at + move) - function(*at - move)) / (2 * step) for move in moves]
        information = [
            -sum(i * j * function(*at + i * a + j * b) for i, j in product((1, -1), repeat=2))
            / (4 * step**2)
            for a, b in combinations_with_replacement(moves, 2)
        ]
    return np.array([value, *scores, *information], float)


def our_terms(family, predictors, data):
    y, *others = np.array(data, float)[:, np.newaxis]
    terms = row_terms(family, np.array(predictors, float)[:, np.newaxis], y, None, others)
    upper = terms.information[np.triu_indices(len(predictors))]
    return np.concatenate([terms.loglik, terms.scores[:, 0], upper[:, 0]])


def assert_terms(family, density, predictors, data, tolerance=1e-12):
    true = true_terms(density, predictors, data)
    found = our_terms(family, predictors, data)
    assert_allclose(found, true, rtol=tolerance, atol=tolerance, err_msg=f"{predictors} {data}")


@pytest.mark.parametrize(("name", "link"), BUILT_IN)
def test_built_in_terms(name, link):
    rng, density = np.random.default_rng(0), LIKELIHOODS[name][0](link)
    for y in RESPONSES.get(name, [0.0, 1.0, 23.0]):
        predictors = np.sort(rng.normal(size=2) * 1.5)[::-1]
        assert_terms(built_in_likelihood(name, link), density, predictors, [y])


@pytest.mark.parametrize(
    "name", [pytest.param(n, marks=[pytest.mark.slow] * (n == "algebraic link")) for n in TYPED]
)
def test_typed_terms(name):
    rng, family = np.random.default_rng(0), typed(name)
    responses = [0, 1] if "p" in family.parameters else [1, 3] + [0] * ("binomial" in name)
    for y, other in product(responses, [7] if family.columns == ("n",) else [0, 1]):
        data = [y, other][: 1 + len(family.columns)]
        assert_terms(family, family.density, rng.normal(size=family.predictors), data)


@pytest.mark.parametrize(
    ("name", "link", "predictors", "y"),
    [
        *(("negative_binomial", "log", [1, size], y) for size in (-30, 20, 100) for y in (0, 9)),
        ("negative_binomial", "log", [-200, 1], 3),
        ("zero_inflated_poisson", "log", [9, -50], 0),
        ("zero_inflated_poisson", "log", [1, 50], 2),
        ("beta", "logit", [45, 1], 0.5),
        *(("ordinal", "probit", [shift + 1, shift], 0) for shift in (-30, 30)),
        ("ordinal", "logit", [801, 800], 0),
        ("ordinal", "cloglog", [6.2, 6], 0),
        ("ordinal", "cloglog", [-50, -51], 0),
    ],
)
def test_built_in_terms_in_the_tails(name, link, predictors, y):
    family, density = built_in_likelihood(name, link), LIKELIHOODS[name][0](link)
    assert_terms(family, density, predictors, [y], 1e-10)


@pytest.mark.parametrize(
    ("name", "predictors", "data"),
    [
        ("censored normal", [0, 0], [35, 0]),
        ("interval-censored normal", [0, 0], [30]),
        ("interval-censored normal", [0, 0], [-30]),
        ("log-logistic", [-900, 0], [2, 1]),
        ("Student", [0, 0, 40], [2]),
        ("Student", [0, 0, 1], [1e12]),
        ("beta-binomial", [0.5, 40], [3, 7]),
        ("beta-binomial", [-40, 1], [0, 7]),
        ("negative binomial, spread out", [1, 40], [4]),
        ("zero-inflated negative binomial", [6, 1, 0], [400]),
        ("zero-inflated negative binomial", [1, 30, -1], [2]),
        ("skew normal", [0, 0, 9], [-3]),
        ("guessing", [100], [0]),
        ("guessing probit", [30], [0]),
        ("truncated Poisson", [-50], [1]),
        ("truncated Poisson", [8], [2]),
        ("mixture", [0, 1, 0], [60]),
    ],
)
def test_typed_terms_where_plain_evaluation_fails(name, predictors, data):
    assert_terms(typed(name), typed(name).density, predictors, data, 1e-9)


@pytest.mark.parametrize("name", ["Weibull", "guessing", "beta-binomial"])
def test_the_derivation_gives_what_the_fit_computes(name):
    family, predictors, data = typed(name), [0.3, -0.4], [1, 1 + 4 * ("beta" in name)]
    predictors, data = predictors[: family.predictors], data[: 1 + len(family.columns)]
    result = family.derivation.result
    etas = sorted((symbol for symbol in result.free_symbols if "η" in symbol.name), key=str)
    at = dict(zip([*etas, *family.density.data], predictors + data, strict=True))
    found = our_terms(family, predictors, data)[1:]
    assert_allclose(found, np.array(result.subs(at), float), rtol=1e-12)


@pytest.mark.parametrize(
    ("log_density", "links", "domain", "culprit"),
    [
        ("-(y-mu)^2/(2*s^2)", {"mu": "identity", "s": "log"}, None, "s"),
        ("y*log(mu) - loggamma(y+1)", {"mu": "log"}, ["y >= 0"], "mu"),
        ("-rate*y", {"rate": "log"}, ["y >= 0"], "rate"),
        ("y*log(mu) - mu - loggamma(y+1)", {"mu": "log"}, ["y >= 1"], "mu"),
        ("(a-1)*log(y) + (b-1)*log(1-y)", {"a": "log", "b": "log"}, ["y > 0", "y < 1"], "[ab]"),
        ("event*(log(y)-mu) - y*exp(-mu)", {"mu": "identity"}, ["y > 0"], "mu"),
    ],
)
def test_a_missing_normaliser_is_reported(log_density, links, domain, culprit):
    with pytest.warns(UserWarning, match=f"mass is not 1, and changes with {culprit}:"):
        likelihood(log_density, links, domain)


@pytest.mark.parametrize(
    "arguments",
    [
        *(arguments for name, arguments in TYPED.items() if name != "algebraic link"),
        ("-(y-mu)^2/(2*s^2) - log(s)", {"mu": "identity", "s": "log"}),
        ("y*log(mu) - mu", {"mu": "log"}, ["y >= 0"]),
        ("-log(1 + ((y-mu)/s)^2) - log(pi*s)", {"mu": "identity", "s": "log"}),
        ("log(a) - (a+1)*log(y)", {"a": "log"}, ["y >= 1"]),
        ("-y/mu - log(mu)", {"mu": "log"}),
        (
            "Piecewise((log(Phi(-mu)), y <= 0), (-(y-mu)^2/2 - log(2*pi)/2, True))",
            {"mu": "identity"},
            ["y >= 0"],
        ),
        (
            "Piecewise((log(Phi(-mu)), y <= 0), (-(y-mu)^2/2 - log(2*pi)/2, True))",
            {"mu": "identity"},
        ),
    ],
)
def test_a_sound_density_is_not_reported(arguments):
    with warnings.catch_warnings(action="error"):
        likelihood(*arguments)


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (("-(x-mu)^2", {"mu": "identity"}), "response in it"),
        (("-(y-mu)^2", {"m": "identity"}), "'m' is not among"),
        (("-(y-mu)^2", {}), "links must be a dict"),
        (("-(y-mu)^2", ["mu"]), "links must be a dict"),
        (("-(y-mu)^2", {"y": "log"}), "not the response"),
        (("-(y-mu)^2", {"mu": "log", "μ": "log"}), "each parameter once"),
        (("-(y-mu)^2", {"mu": "logg"}), "link of mu must be one of"),
        (("-(y-mu)^2", {"mu": "exp(x)"}), "formula in eta"),
        (("-(y-mu)^2", {"mu": "log"}, None, "y*mu"), "cannot depend on y"),
        (("-abs(y-mu)/b - log(2*b)", {"mu": "identity", "b": "log"}), "no curvature in mu"),
    ],
)
def test_bad_input(arguments, message):
    with pytest.raises(FormulaError, match=message):
        likelihood(*arguments)


def test_names_that_the_programs_use_are_free():
    family = likelihood("-(y-t)^2/(2*eta0^2) - log(eta0) + data0", {"t": "identity", "eta0": "log"})
    assert family.columns == ("data0",)
    assert_terms(family, family.density, [0.3, 0.2], [2, 5])


def test_results_go_by_the_names_in_links():
    latex = r"-\log\sigma - \frac{(y-\mu)^2}{2\sigma^2}"
    assert likelihood(latex, {"mu": "identity", "sigma": "log"}).parameters == ("mu", "sigma")


def test_a_pickle_is_the_same_family():
    family = pickle.loads(pickle.dumps(typed("Weibull")))
    assert family == typed("Weibull") != typed("log-logistic")
    assert family.derivation.result == typed("Weibull").derivation.result
