"""Wrong formulas that circulate: where each one fails, and what is right."""

from dataclasses import dataclass
from functools import cache

import sympy as sp
from sympy import Basic, Expr, Rational, Subs, Symbol, log, sqrt

from ..derivation import Derivation, Factors, Over, Table, Terms, equation
from ..derivation.moves import cancel, in_turn, rounded, unfold, work_out
from . import inverse_theorem, inverses, sigmoid
from .inverses import a, b, c, logit, logit_definition, x0
from .notation import SIGMOID, below, p, real, sigma, t, x, y
from .registry import TOPICS, Sections

HALF = sp.S.Half
no, yes = real("P(y=0)"), real("P(y=1)")


@dataclass(frozen=True)
class Misquote:
    """A formula as it is often written, beside the one that was meant."""

    subject: str
    wrong: Expr
    right: Expr
    domain: tuple[Basic, ...] = ()


def definitions() -> list[sp.Eq]:
    return [SIGMOID, logit_definition(), equation(yes, p), equation(no, 1 - p)]


@cache
def misquotes() -> dict[str, Misquote]:
    """The wrong forms are quoted. Each right one is the result of a derivation."""
    general, centred = inverses.general_curve(), inverses.centred_sigmoid()
    return {
        "general_curve": Misquote(
            "the inverse of the general curve",
            Terms(x0, log(Over(Terms(y, -a), Terms(y, -b, -a))) / c),
            general.result,
            general.domain,
        ),
        "centred_sigmoid": Misquote(
            "the inverse of 2σ(x) − 1",
            logit(Terms(1, y / 2)),
            centred.line_for(centred.result),
            centred.domain,
        ),
        "artanh": Misquote(
            "artanh y",
            Factors(HALF, Over(log(1 + y), 1 - y)),
            inverses.inverse_of_tanh().result,
            inverses.inverse_of_tanh().domain,
        ),
        "complement": Misquote("the total, 1", Terms(no, -yes), Terms(no, yes), (p > 0, p < 1)),
        "symmetry": Misquote(
            "the total, 1", Terms(sigma(x), sigma(x)), sigmoid.symmetry().steps[0].subject
        ),
        "square_root": Misquote(
            "the slope of √(2t + 1)",
            sqrt(2 * t + 1),
            inverse_theorem.square_root().result,
            inverse_theorem.square_root().domain,
        ),
    }


def written_out(formula: Expr) -> Expr:
    """A formula with no named function or probability left in it."""
    return cancel(unfold(*definitions())(formula))


def overview() -> Table:
    rows = tuple((each.subject, each.wrong, each.right) for each in misquotes().values())
    return Table("The mistakes at a glance", ("meant to be", "often written", "right"), rows)


def begin(title: str, key: str, why: str) -> Derivation:
    misquote = misquotes()[key]
    blank = Derivation(title, domain=misquote.domain, recalling=definitions())
    return blank.start(misquote.wrong, f"often written for {misquote.subject}. {why}")


def at_point(
    derivation: Derivation, formula: Expr, point: dict[Symbol, Expr], why: str
) -> Derivation:
    """Go on to a formula's exact value at a point, and then to its decimals."""
    value = written_out(formula).subs(point)
    derivation = derivation.then(value, why, of=Subs(formula, list(point), list(point.values())))
    if value.is_Rational:
        return derivation
    return derivation.approximate(rounded(value, 5), "in decimals", tolerance=1e-4)


def refuted(derivation: Derivation, key: str, point: dict[Symbol, Expr]) -> Derivation:
    misquote = misquotes()[key]
    derivation = at_point(derivation, misquote.wrong, point, "try one value")
    return at_point(derivation, misquote.right, point, "try the right formula there")


@cache
def general_curve() -> Derivation:
    misquote = misquotes()["general_curve"]
    (logarithm,) = misquote.wrong.atoms(log)
    right = equation(inverse_theorem.g(y), misquote.right)
    return (
        begin("A denominator turned round", "general_curve", "The denominator has the wrong sign")
        .claim(
            below(logarithm.args[0], 0),
            "for every y between a and a + b, it asks for the logarithm of a negative number",
        )
        .given(sp.Ne(c, 0), reason="the curve is not flat")
        .define(right, "the right formula")
        .then(y, "put it into the curve, and y comes back", of=a + b * sigma(c * (right.lhs - x0)))
    )


@cache
def centred_sigmoid() -> Derivation:
    misquote = misquotes()["centred_sigmoid"]
    (logarithm,) = unfold(logit_definition())(misquote.wrong).atoms(log)
    derivation = begin("A lost bracket", "centred_sigmoid", "Only y is halved").then(
        in_turn(cancel, work_out),
        "try one value. The odds are negative, so their logarithm is not real",
        of=Subs(logarithm.args[0], y, HALF),
    )
    return at_point(derivation, misquote.right, {y: HALF}, "try the right formula there")


@cache
def artanh() -> Derivation:
    opening = begin("Another lost bracket", "artanh", "The logarithm covers only the numerator")
    return refuted(opening, "artanh", {y: HALF})


@cache
def complement() -> Derivation:
    opening = begin("A minus for a plus", "complement", "Here P(y=1) is p, and P(y=0) is 1 − p")
    return refuted(opening, "complement", {p: Rational(7, 10)})


@cache
def symmetry() -> Derivation:
    misquote = misquotes()["symmetry"]
    return (
        begin("A lost minus sign", "symmetry", "The second x should be −x")
        .case(sp.Ne(x, 0), "everywhere but at the centre")
        .claim(sp.Ne(misquote.wrong, 1, evaluate=False), "σ is not ½, so twice σ is not 1")
        .then(sigmoid.symmetry().result, "the right formula holds for every x", of=misquote.right)
    )


@cache
def square_root() -> Derivation:
    opening = begin(
        "An exponent left alone", "square_root", "The exponent should have gone down by 1"
    )
    return refuted(opening, "square_root", {t: sp.Integer(4)})


SECTIONS: Sections = {
    section.__name__: section
    for section in (
        overview,
        general_curve,
        centred_sigmoid,
        artanh,
        complement,
        symmetry,
        square_root,
    )
}

if __name__ == "__main__":
    TOPICS["misquoted"].show()
