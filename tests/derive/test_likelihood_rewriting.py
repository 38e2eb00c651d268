"""On random formulas, the steps that a fit runs give the formula's own value and derivatives."""

import random

import numpy as np
import pytest
import sympy as sp
from numpy.testing import assert_allclose
from ogive.derive.catalogue.likelihoods import linked
from ogive.derive.functions import without_names
from ogive.derive.functions.statistical import normal_cdf, sigmoid
from ogive.derive.likelihoods.density import Density, Parameter, described, eta, y
from ogive.derive.likelihoods.parts import t
from ogive.kernels.likelihood import programs

a, b, p, n = sp.symbols("a b p n", real=True)
HALF = sp.S.Half
PARTS = {}


def name_of(part, order):
    """Parts are evaluated as typed, so that none is searched for."""
    formula = part.spec(order).formula
    name = f"part{abs(hash(formula))}"
    PARTS[name] = PARTS.get(name) or sp.lambdify(t, formula, "scipy")
    return name


def draw(rng, kind, depth):
    """A formula that is "real", "positive" or a "chance"."""
    if not depth:
        leaves = {
            "real": [a, y, n - a, HALF],
            "positive": [b, n, b + y, 2 * HALF],
            "chance": [p, HALF],
        }
        return rng.choice(leaves[kind])
    real, positive, chance = (
        lambda kind=kind: draw(rng, kind, rng.randrange(depth))
        for kind in ("real", "positive", "chance")
    )
    choices = {
        "real": [
            lambda: sp.log(positive()) * real(),
            lambda: real() - y * sp.log(chance()) + sp.log(positive()),
            lambda: sp.loggamma((x := positive()) + y) - sp.loggamma(x) + real(),
            lambda: real() / positive(),
            lambda: sp.exp(real() / 4) - 1,
            lambda: sp.atan(real()) + sp.tanh(real()),
            lambda: sp.Piecewise((real(), y > 1), (sp.log(chance()), True)),
        ],
        "positive": [
            lambda: positive() + y * positive(),
            lambda: positive() * chance() / positive(),
            lambda: positive() ** (real() / 4),
            lambda: 1 + real() ** 2,
            lambda: sp.sqrt(positive()) + sp.exp(real() / 4) + 3,
            lambda: sp.gamma(1 + chance()) * positive(),
            lambda: 2 - chance() - chance(),
        ],
        "chance": [
            lambda: 1 - chance(),
            lambda: chance() * chance(),
            lambda: (x := chance()) + (1 - x) * chance(),
            lambda: normal_cdf((x := real() / 4) + chance()) - normal_cdf(x),
            lambda: sigmoid(real() / 4),
            lambda: 1 - sp.exp(-chance()),
            lambda: (x := positive()) / (x + positive()),
        ],
    }
    return rng.choice(choices[kind])()


@pytest.mark.parametrize(
    "seed", [*range(12), *(pytest.param(seed, marks=pytest.mark.slow) for seed in range(12, 80))]
)
def test_random_formulas(seed):
    rng = random.Random(seed)
    formula = (
        sp.log(draw(rng, rng.choice(["chance", "positive"]), 3)) + draw(rng, "real", 3) + n * y
    )
    link = rng.choice(["logit", "probit", "cloglog", "cauchit", None])
    chance = linked(p, link) if link else Parameter(p, "own", (1 + 2 * sigmoid(eta)) / 4)
    parameters = linked(a, "identity"), linked(b, "log"), chance
    written = described(Density("", formula, parameters, (y >= 0, n > 0)), name_of)

    draws = np.random.default_rng(seed)
    predictors, data = (
        draws.uniform(-1, 1, (3, 20)),
        [draws.integers(0, 4, 20) * 1.0, draws.uniform(1, 2, 20)],
    )
    program = programs.linked(written["programs"]["terms"], PARTS, on_lanes=False)
    value, _, *derivatives = program.on_arrays(predictors, data, 20)

    symbols = sp.symbols("e:3", real=True)
    links = {
        each.symbol: each.value.subs(eta, e) for each, e in zip(parameters, symbols, strict=True)
    }
    plain = sp.lambdify([*symbols, y, n], without_names(formula.xreplace(links)), "scipy")
    assert_allclose(value, plain(*predictors, *data), rtol=1e-8, atol=1e-10)

    # Differences of the formula give the scores, and theirs give the information.
    for k, move in enumerate(np.eye(3)[..., np.newaxis] * 1e-5):
        ends = predictors + move, predictors - move
        slope = np.subtract(*(plain(*end, *data) for end in ends)) / 2e-5
        assert_allclose(derivatives[k], slope, rtol=1e-5, atol=1e-6)
        curvatures = (
            np.subtract(*(program.on_arrays(end, data, 20)[2 : 3 + k] for end in ends)) / 2e-5
        )
        first = 3 + k * (k + 1) // 2
        assert_allclose(derivatives[first : first + k + 1], -curvatures, rtol=1e-5, atol=1e-6)
