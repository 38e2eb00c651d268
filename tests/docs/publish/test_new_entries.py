"""Whatever is added to the catalogue, its topics and its plot still come out."""

from dataclasses import replace

import numpy as np
import pytest
import sympy as sp
from ogive import kernels
from ogive.derive.catalogue import row_terms
from ogive.derive.catalogue.definitions import Function, Inverse
from ogive.derive.catalogue.functions import FUNCTIONS, SIGMOID, kernels_of, p, x, z
from ogive.derive.derivation import Factors
from ogive.derive.topics import exponential_family, inverses, relatives

from docs.publish.kernel_pages import domain_of
from docs.publish.plots.graphs import graph_caption, graphs

a = sp.Symbol("a", real=True)


@pytest.fixture
def add(monkeypatch):
    def add(*fields, **more):
        entry = Function("new" + str(len(FUNCTIONS)), "A new curve", *fields, **more)
        monkeypatch.setitem(FUNCTIONS, entry.name, entry)
        monkeypatch.setitem(relatives.S_CURVES, entry.name, entry)
        return entry.name

    yield add
    for cached in (kernels_of, relatives.s_curve, inverses.catalogue_slope):
        cached.cache_clear()


@pytest.mark.parametrize(
    ("formula", "more", "last_line"),
    [
        (SIGMOID**2, {}, "f″(t + log(2)) < 0"),
        (sp.exp(-sp.exp(-z)), {"args": (z,)}, "f″(t) < 0"),
    ],
)
def test_a_new_s_curve_is_shown_to_be_one(add, formula, more, last_line):
    assert relatives.s_curve(add(formula, **more)).lines()[-1].text == last_line


@pytest.mark.parametrize(
    ("formula", "more", "last_line"),
    [
        (SIGMOID + sp.atan(x), {}, "lim[x → ∞] f(x) = 1 + π/2"),
        (sp.asinh(x), {}, "f′(x) > 0"),
        (x**2 / (1 + x**2), {"domain": (x > 0,)}, "f′(x) > 0"),
        (sp.Max(-1, sp.Min(x, 1)), {}, "f(x) = max(−1, min(1, x))"),
        (sp.tanh(a * x), {"args": (x, a)}, "f(x) = tanh(a·x)"),
    ],
)
def test_the_argument_stops_where_it_fails_and_says_so(add, formula, more, last_line):
    derivation = relatives.s_curve(add(formula, **more))
    assert derivation.title.endswith("not proved in full")
    assert derivation.lines()[-2].text == last_line


@pytest.mark.parametrize(
    ("formula", "argument", "slope"), [(sp.exp(z), z, 1 / x), (2 * p + 1, p, sp.S.Half)]
)
def test_a_new_inverse_in_any_letters(add, monkeypatch, formula, argument, slope):
    name = add(Inverse(forward := add(formula, (argument,))))
    monkeypatch.setitem(inverses.INVERSES, name, forward)
    assert inverses.catalogue_slope(name).result == slope


def test_a_family_whose_link_has_two_roots(monkeypatch):
    y, mu, phi = row_terms.y, row_terms.mu, row_terms.phi
    density = sp.exp(-((y - mu) ** 2) / (2 * phi * mu**2 * y)) / sp.sqrt(2 * sp.pi * phi * y**3)
    family = replace(row_terms.DISTRIBUTIONS["gamma"], density=density)
    monkeypatch.setitem(row_terms.DISTRIBUTIONS, "wald", family)
    assert exponential_family.standard_form("wald").result == -1 / (2 * mu**2)


def test_a_family_that_is_not_exponential(monkeypatch):
    cauchy = Factors(1 / sp.pi, 1 / (1 + (row_terms.y - row_terms.mu) ** 2))
    family = replace(row_terms.DISTRIBUTIONS["gaussian"], density=cauchy)
    monkeypatch.setitem(row_terms.DISTRIBUTIONS, "cauchy", family)
    assert exponential_family.standard_form("cauchy").title.endswith("not proved in full")


def stand_in(spec):
    plain = sp.lambdify(spec.args, spec.formula)
    return lambda first, *rest: plain(first, *rest) + np.zeros_like(first)


@pytest.mark.parametrize(
    ("formula", "more", "domain", "caption"),
    [
        (sp.log(x - 10), {}, "$x - 10 > 0$", ""),
        (sp.sqrt(x**2 - 1), {}, r"$x^{2} - 1 \ge 0$", ""),
        (sp.S.One, {}, "every real number", ""),
        (x * sp.log(1 - p), {"args": (x, p), "domain": (p > 0, p < 1)}, "$0 < p < 1$", "p = 0.5"),
    ],
)
def test_the_page_of_a_function_with_an_awkward_domain(
    add, monkeypatch, formula, more, domain, caption
):
    specs = kernels_of(add(formula, **more))
    for spec in specs:
        monkeypatch.setitem(vars(kernels), spec.name, stand_in(spec))
    with np.errstate(all="ignore"):
        function, _ = graphs(specs)
    assert np.isfinite(function.lines[0].get_ydata()).sum() > 400
    assert domain_of(specs[0]) == domain
    assert caption in graph_caption(specs)
