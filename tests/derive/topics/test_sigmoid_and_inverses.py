"""The results of `sigmoid`, `inverses` and `misquoted`, as a textbook states them."""

import pytest
import sympy as sp
from ogive.derive.checking import check
from ogive.derive.topics import inverse_theorem, inverses, misquoted, relatives, sigmoid
from ogive.derive.topics.inverses import a, b, c, x0
from ogive.derive.topics.notation import p, sigma, t, x, y
from sympy import Rational as R
from sympy import exp, log, oo, pi, sqrt

s = sigma(x)


def reached(derivation):
    """The values that the derivation gives for each thing that it sets out to find."""
    return [step.expression for step in derivation.steps if step.subject is not None]


@pytest.mark.parametrize(
    ("build", "answer"),
    [
        (sigmoid.two_forms, exp(x) / (1 + exp(x))),
        (sigmoid.symmetry, 1),
        (sigmoid.derivative, s * (1 - s)),
        (sigmoid.second_derivative, s * (1 - s) * (1 - 2 * s)),
        (sigmoid.integral, log(1 + exp(x))),
        (sigmoid.maclaurin, R(1, 2) + x / 4 - x**3 / 48 + x**5 / 480 - 17 * x**7 / 80640),
        (relatives.tanh_is_a_sigmoid, 2 * sigma(2 * x) - 1),
        (relatives.tanh_derivative, 1 - sp.tanh(x) ** 2),
        (relatives.logistic_distribution, s),
        (inverses.logit_slope, 1 / (p * (1 - p))),
    ],
)
def test_answers(build, answer):
    assert build().answer.doit() == answer


@pytest.mark.parametrize(
    ("build", "result"),
    [
        (sigmoid.differential_equation, 1 / (1 + exp(-x))),
        (relatives.arctan_derivative, 1 / (1 + x**2)),
        (inverses.solving_for_x, log(p / (1 - p))),
        (inverses.general_curve, x0 + log((y - a) / (a + b - y)) / c),
        (inverses.shifted_sigmoid, log((1 + 2 * y) / (1 - 2 * y)) / a + R(1, 2)),
        (inverses.inverse_of_tanh, log((1 + y) / (1 - y)) / 2),
        (inverses.inverse_of_softplus, log(exp(y) - 1)),
        (inverses.SECTIONS["first_line"], (y - 2) / 3),
        (inverses.SECTIONS["second_line"], (y + 4) / 7),
        (inverse_theorem.hyperbola, -2 / y**2),
        (inverses.SECTIONS["cube_root"], y ** R(-2, 3) / 3),
        (inverses.SECTIONS["fifth_root"], y ** R(-4, 5) / 5),
        (inverse_theorem.square_root, 1 / sqrt(2 * t + 1)),
        (inverse_theorem.tangent, x / 3 + R(4, 3)),
    ],
)
def test_results(build, result):
    assert sp.expand(build().result - result) == 0


def test_the_centre_and_the_ends():
    assert reached(sigmoid.bounds()) == [R(1, 2), 0, 1]
    assert sigmoid.bounds().steps[-1].expression == (s > 0, s < 1)
    assert reached(inverses.logit_ends()) == [-oo, oo]


def test_the_derivative_by_the_usual_trick():
    derivation = sigmoid.derivative()
    reasons = [step.reason for step in derivation.steps]
    assert reasons.index("quotient rule") < reasons.index("add and subtract 1 in the numerator")
    assert derivation.current == s * sigma(-x)


@pytest.mark.parametrize("order", [3, 6, 11])
def test_any_derivative_is_a_polynomial_in_sigma(order):
    stirling = sp.functions.combinatorial.numbers.stirling
    terms = (
        (-1) ** (k + 1) * sp.factorial(k - 1) * stirling(order + 1, k) * s**k
        for k in range(1, order + 2)
    )
    assert sigmoid.nth_derivative(order) == sp.Add(*terms)


def test_the_general_term_gives_later_coefficients():
    (series,) = sigmoid.general_term().answer.atoms(sp.Sum)
    term = series.function.subs(series.variables[0], 9).doit() / 2
    assert term == 31 * x**9 / 1451520 == sigmoid.maclaurin(9).answer.args[-1]


def test_the_table():
    rows = sigmoid.values().rows
    assert [at for at, _ in rows] == list(range(-10, 11))
    left = [4.540e-05, 1.234e-04, 3.354e-04, 9.111e-04, 2.473e-03, 6.693e-03, 1.799e-02, 4.743e-02]
    assert [float(str(value)) for _, value in rows[:12]] == [*left, 0.1192, 0.2689, 0.5, 0.7311]


ENDS = {
    **dict.fromkeys(("sigmoid", "normal_cdf", "cauchy_cdf", "inv_cloglog"), (0, 1)),
    **dict.fromkeys(("tanh", "softsign", "algebraic_sigmoid"), (-1, 1)),
    "arctan": (-pi / 2, pi / 2),
}


@pytest.mark.parametrize("name", ENDS)
def test_each_s_curve_is_bounded_and_turns_once(name):
    derivation = relatives.s_curve(name)
    limits = [step for step in derivation.steps if isinstance(step.subject, sp.Limit)]
    assert tuple(step.expression for step in limits[-2:]) == ENDS[name]
    assert [line.text for line in derivation.lines()[-3:]] == ["t > 0", "f″(−t) > 0", "f″(t) < 0"]


def test_the_centred_sigmoid_has_two_more_forms():
    logit, artanh = (step.expression for step in inverses.centred_sigmoid().steps[-2:])
    assert (logit.doit(), artanh) == (inverses.logit((1 + y) / 2), 2 * sp.atanh(y))


def test_domains_and_inverses_along_the_way():
    assert inverses.inverse_of_softplus().domain == (y > 0,)
    assert inverse_theorem.hyperbola().value(inverse_theorem.g(y)) == (y + 2) / y
    assert inverse_theorem.root(5).value(inverse_theorem.g(y)) == y ** R(1, 5)


def test_the_inverse_function_theorem():
    assert inverse_theorem.theorem().lines()[-1].text == "g′(y) = 1/f′(g(y))"
    assert inverse_theorem.rational_powers().lines()[-1].text == "y′(x) = m·x^(m/n − 1)/n"


@pytest.mark.parametrize("curve", [*ENDS, "softplus", "logistic_curve"])
def test_the_theorem_agrees_with_direct_differentiation(curve):
    (name,) = (name for name, of in inverses.INVERSES.items() if of == curve)
    derivation = inverses.catalogue_slope(name)
    assert derivation.steps[-1].reason == "differentiating directly gives the same"
    by_theorem = next(step.expression for step in derivation.steps if step.reason == "the theorem")
    point = {"lower": -1, "upper": 2, "k": 3, "x0": 1, "y": 0.3, "p": 0.3}
    values = [
        float(form.subs({symbol: point[symbol.name] for symbol in form.free_symbols}))
        for form in (derivation.value(by_theorem), derivation.result)
    ]
    assert values[0] == pytest.approx(values[1])


@pytest.mark.parametrize(
    ("build", "values"),
    [
        (misquoted.centred_sigmoid, [-5, 1.0986]),
        (misquoted.artanh, [0.4055, 0.5493]),
        (misquoted.complement, [-0.4, 1]),
        (misquoted.square_root, [3, 1 / 3]),
    ],
)
def test_where_each_misquote_fails(build, values):
    assert [float(value) for value in reached(build())] == pytest.approx(values, abs=5e-5)


MEANT = {
    "general_curve": x0 - log(b / (y - a) - 1) / c,
    "centred_sigmoid": 2 * sp.atanh(y),
    "artanh": sp.atanh(y),
    "complement": sp.S.One,
    "symmetry": sp.S.One,
    "square_root": sqrt(2 * t + 1).diff(t),
}


@pytest.mark.parametrize("key", MEANT)
def test_check_refutes_each_misquote_and_proves_the_right_form(key):
    misquote = misquoted.misquotes()[key]
    for form, status in ((misquote.wrong, "refuted"), (misquote.right, "proved")):
        written = misquoted.written_out(form)
        letters = (written - MEANT[key]).free_symbols | MEANT[key].free_symbols
        domain = [each for each in misquote.domain if each.free_symbols <= letters]
        assert check(written, MEANT[key], domain or None).status == status
