"""A derivation with a wrong step cannot be built, by any route."""

import dataclasses
import pickle

import pytest
import sympy as sp
from hypothesis import given, settings
from hypothesis import strategies as st
from ogive.derive.derivation import Derivation, Kind, Over, Role, Step, Terms, equation
from ogive.derive.expr.errors import StepError
from sympy import Derivative, Integral, Limit, Rational, Subs, Sum, exp, log, oo, sqrt
from sympy.codegen.cfunctions import expm1, log1p

x, y, a, t = sp.symbols("x y a t", real=True)
n, i = sp.symbols("n i", integer=True, positive=True)
f, g = sp.Function("f", real=True), sp.Function("g", real=True)
TINY = Rational(1, 10**25)


def starting(first, **setting):
    return Derivation("A test", **setting).start(first, "given")


@pytest.mark.parametrize(
    ("before", "after"),
    [
        ((x + 1) ** 2, x**2 + 2 * x + 1),
        (Over(Terms(1, x, -1), x), 1),
        (log(1 + exp(x)), x + log1p(exp(-x))),
        (exp(x) - 1, expm1(x)),
        (Derivative(x * exp(x), x), Derivative(x, x) * exp(x) + x * Derivative(exp(x), x)),
        (Derivative(f(g(x)), x), f(g(x)).diff(x)),
        (Derivative(sp.Abs(x), x), sp.sign(x)),
        (Limit(1 / (1 + exp(-x)), x, oo), 1),
        (Limit(log(x), x, 0), -oo),
        (Integral(exp(t), (t, -oo, x)), exp(x)),
        (Subs(x**2, x, 3), 9),
        (Sum(a * f(i) + g(i), (i, 1, n)), a * Sum(f(i), (i, 1, n)) + Sum(g(i), (i, 1, n))),
        (Sum(x**i, (i, 1, 2)), x + x**2),
        (Sum(i, (i, 1, n)), n * (n + 1) / 2),
        (Sum(2**-i, (i, 1, oo)), 1),
        (sp.Matrix([Derivative(x**2, x), 1]), sp.Matrix([2 * x, 1])),
    ],
)
def test_a_right_step_is_proved(before, after):
    assert starting(before).then(after, "right").steps[-1].kind is Kind.ALGEBRA


@pytest.mark.parametrize("numeric", [False, True])
@pytest.mark.parametrize(
    ("before", "after"),
    [
        ((x + 1) ** 2, x**2 + 1),
        (x, x + TINY),
        (sqrt(x**2), x),
        (log(x**2), 2 * log(x)),
        (x, sp.nan),
        (Derivative(x**3, x), 3 * x),
        (Derivative(f(g(x)), x), Derivative(f(g(x)), g(x))),
        (Limit(1 / x, x, 0, "+-"), oo),
        (Limit(abs(x) / x, x, 0, "+-"), 1),
        (Integral(1 / t**2, (t, -1, 1)), -2),
        (Integral(Derivative(-1 / t, t), (t, -1, 1)), -2),
        (Subs(1 / x, x, 0), Subs(2 / x, x, 0)),
        (Sum(f(i) * g(i), (i, 1, n)), Sum(f(i), (i, 1, n)) * Sum(g(i), (i, 1, n))),
        (Derivative(Sum(f(i), (i, 1, n)), f(1)), 0),
        (x, equation(x, x)),
        (x, sp.true),
        (exp(exp(exp(exp(x)))), x),
        (Sum(2**-i, (i, 1, oo)), 2),
        (sp.Matrix([x, 1]), sp.Matrix([x, 2])),
    ],
)
def test_a_wrong_step_is_refused(before, after, numeric):
    with pytest.raises(StepError, match="wrong"):
        starting(before).then(after, "wrong", numeric=numeric)


@settings(max_examples=25, deadline=None, derandomize=True)
@given(st.lists(st.integers(-4, 4), min_size=1, max_size=4), st.integers(0, 4), st.integers(1, 25))
def test_any_slip_in_multiplying_out_is_caught(roots, power, places):
    product = sp.Mul(*(x - root for root in roots))
    derivation = starting(product).then(sp.expand, "multiply out")
    with pytest.raises(StepError):
        derivation.then(lambda line: line + x**power / 10**places, "slip", numeric=True)


def test_the_refusal_names_the_step_and_a_counterexample():
    with pytest.raises(StepError, match=r'"drop the cross term" fails: .* at x = '):
        starting((x + 1) ** 2).then(x**2 + 1, "drop the cross term")


def test_a_step_without_a_proof_needs_numeric_and_is_marked():
    derivation = starting(2 * sp.atan(x), domain=[x > 0, x < 1])
    doubled = sp.atan(2 * x / (1 - x**2))
    with pytest.raises(StepError, match="no proof"):
        derivation.then(doubled, "double angle")
    confirmed = derivation.then(doubled, "double angle", numeric=True)
    assert confirmed.steps[-1].kind is Kind.NUMERIC
    assert "[confirmed numerically]" in str(confirmed)


def test_a_provable_step_is_marked_proved_even_if_numeric_would_do():
    assert starting(x * (x + 1)).then(sp.expand, "", numeric=True).steps[-1].kind is Kind.ALGEBRA


class TestOtherRoutes:
    good = starting(x * (x + 1)).then(sp.expand, "multiply out")

    def test_the_constructor_checks_its_steps(self):
        assert Derivation("Again", self.good.steps).result == x**2 + x
        forged = dataclasses.replace(self.good.steps[1], expression=x**2)
        with pytest.raises(StepError):
            Derivation("Forged", [self.good.steps[0], forged])

    @pytest.mark.parametrize("kind", list(Kind))
    def test_no_label_lets_a_wrong_line_follow(self, kind):
        with pytest.raises(StepError):
            Derivation("Forged", [self.good.steps[0], Step(x**2, "wrong", kind)])

    @pytest.mark.parametrize("role", list(Role))
    @pytest.mark.parametrize("kind", [Kind.ALGEBRA, Kind.NUMERIC])
    def test_no_role_lets_a_false_equation_pass_as_checked(self, kind, role):
        with pytest.raises(StepError):
            Derivation("Forged", [self.good.steps[0], Step(equation(x, x**2), "wrong", kind, role)])

    def test_nothing_can_be_changed_afterwards(self):
        with pytest.raises(AttributeError):
            self.good.steps = ()
        with pytest.raises(AttributeError):
            self.good.result = x
        with pytest.raises(dataclasses.FrozenInstanceError):
            self.good.steps[1].expression = x

    def test_adding_a_step_leaves_the_original(self):
        self.good.then(sp.factor, "factorise")
        assert len(self.good.steps) == 2

    def test_text_is_not_parsed(self):
        with pytest.raises(StepError, match="not the text"):
            self.good.then("x**2 + x", "as text")

    @pytest.mark.parametrize("domain", [["x > 0"], {"x": (0, 1)}, [x], [x**2 < 0]])
    def test_a_domain_is_inequalities_that_can_hold(self, domain):
        with pytest.raises(StepError, match="the domain must be"):
            Derivation("Nowhere", domain=domain)

    def test_a_step_holds_sympy(self):
        with pytest.raises(StepError, match="not a SymPy expression"):
            Derivation("Text", [self.good.steps[0], Step("x", "as text")])

    def test_a_derivation_survives_pickling(self):
        derivation = Derivation("f").define(equation(f(x), x**2), "f").then(9, "at 3", of=f(3))
        assert str(pickle.loads(pickle.dumps(derivation))) == str(derivation)

    def test_an_empty_derivation_says_how_to_begin(self):
        with pytest.raises(StepError, match="start"):
            Derivation("Empty").result  # noqa: B018


class TestDefinitions:
    def test_the_result_has_its_names_unfolded(self):
        derivation = Derivation("f").define(equation(f(x), exp(2 * x)), "name it")
        derivation = derivation.then(2 * f(x), "chain rule", of=Derivative(f(x), x))
        assert (derivation.answer, derivation.result) == (2 * f(x), 2 * exp(2 * x))

    def test_derivatives_reach_through_names(self):
        named = Derivation("y").define((equation(a, x**2), equation(y, a**3)), "two names")
        named.then(3 * a**2, "in the name", of=Derivative(y, a))
        named.then(6 * x**5, "through the name", of=Derivative(y, x))
        with pytest.raises(StepError):
            named.then(0, "as if constant", of=Derivative(y, x))

    @pytest.mark.parametrize(
        "definition",
        [
            equation(a, x),  # already in use as a constant
            equation(y, y + 1),
            equation(x**2, 4),
            equation(f(2 * x), x),
            equation(sp.Symbol("s", positive=True), x),
            equation(n, x),
            x > 0,
        ],
    )
    def test_a_definition_cannot_smuggle_in_a_claim(self, definition):
        with pytest.raises(StepError):
            starting(a * x).define(definition, "not a definition")


class TestEquations:
    def test_solving(self):
        solved = (
            starting(equation(y, exp(2 * x) + 1), domain=[y > 1])
            .then(equation(y - 1, exp(2 * x)), "move 1 across")
            .both_sides(log, "take logarithms")
            .both_sides(lambda side: side / 2, "halve", giving=equation(x, log(y - 1) / 2))
        )
        assert solved.result == log(y - 1) / 2

    @pytest.mark.parametrize(
        "move",
        [
            lambda d: d.then(equation(x, 2), "take the root"),
            lambda d: d.both_sides(sqrt, "take the root", giving=equation(x, 2)),
            lambda d: d.then(equation(x**2 + 1, 4), "add to one side"),
            lambda d: d.then(x**2 > 4, "change the relation"),
            lambda d: d.both_sides(lambda side: side / (side - 4), "divide by zero"),
            lambda d: d.both_sides(lambda side: Derivative(side, x), "not an identity"),
            lambda d: d.both_sides(lambda side: Subs(side, x, 5), "not an identity"),
            lambda d: d.approximate(equation(x, 2), "roughly"),
        ],
    )
    def test_a_wrong_move_is_refused(self, move):
        with pytest.raises(StepError):
            move(starting(equation(x**2, 4)))

    def test_dividing_by_what_may_be_zero_says_so(self):
        divided = starting(equation(a * x, y)).both_sides(lambda side: side / a, "divide")
        assert "provided a ≠ 0" in str(divided)
        safe = starting(equation(a * x, y), domain=[a > 0])
        assert safe.both_sides(lambda side: side / a, "divide").steps[-1].provisos == ()

    def test_an_equation_at_one_point_cannot_be_differentiated(self):
        pinned = Derivation("Pinned").assume("x is 2", equation(x, 2))
        pinned = pinned.start(equation(x**2, 4), "true there", for_all=x)
        with pytest.raises(StepError, match="all values"):
            pinned.both_sides(lambda side: Derivative(side, x), "differentiate")

    def test_an_equation_taken_as_given_is_marked_as_an_assumption(self):
        assert starting(equation(x**2, 4)).steps[0].kind is Kind.ASSUMPTION
        with pytest.raises(StepError, match="false"):
            starting(equation(1, 2))

    @pytest.mark.parametrize("change", [lambda s: -s, lambda s: a * s, lambda s: s**2, log])
    def test_an_inequality_survives_only_increasing_operations(self, change):
        starting(x > y).both_sides(exp, "exponentiate")
        with pytest.raises(StepError):
            starting(x > y).both_sides(change, "may reverse it")


class TestClaimsAndCases:
    @pytest.mark.parametrize(
        "claim", [x**2 > 0, exp(x) > 1, sp.Gt(sqrt(-1 - x**2), 0, evaluate=False), sp.false, x]
    )
    def test_a_false_claim_is_refused(self, claim):
        with pytest.raises(StepError):
            Derivation("Claims").claim(claim, "false")

    def test_a_case_lasts_until_the_next(self):
        positive = starting(abs(x)).case(x > 0, "on the right").then(x, "drop the bars")
        assert positive.domain == (x > 0,)
        assert positive.case(x < 0, "on the left").then(-x, "change the sign").result == -x
        with pytest.raises(StepError):
            positive.case(x < 0, "on the left").then(x, "drop the bars")

    def test_the_domain_that_steps_rely_on_is_printed(self):
        assert "Throughout, x > 0." in str(starting(abs(x), domain=[x > 0]).then(x, "positive"))

    def test_an_approximation_is_held_to_its_tolerance_in_its_case(self):
        softplus = starting(log(1 + exp(x))).conclude()
        far = softplus.case(x > 40, "far right").approximate(x, "drop the 1", tolerance=1e-15)
        assert far.steps[-1].kind is Kind.APPROXIMATION
        assert far.result == log(1 + exp(x))
        with pytest.raises(StepError, match="relative error"):
            softplus.case(x > 4, "not so far").approximate(x, "drop the 1")

    def test_a_case_may_be_a_single_point(self):
        at_a_third = starting(exp(3 * x)).case(equation(x, Rational(1, 3)), "one point")
        assert at_a_third.approximate(2.71828, "e").result == 2.71828

    def test_advice_proves_nothing(self):
        with pytest.raises(StepError):
            starting(f(x)).advise("a hunch", equation(f(x), 1)).then(1, "follow it")
        assert starting(f(x)).assume("a model", equation(f(x), 1)).then(1, "use it").result == 1
