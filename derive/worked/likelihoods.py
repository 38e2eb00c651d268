"""The score and the observed information of a log-density, as a `Derivation`."""

from itertools import combinations_with_replacement

import sympy as sp
from sympy import Expr, Symbol

from ..calculus.tidying import length
from ..derivation import Derivation, equation
from ..derivation.own_symbols import unused
from ..derivation.written import tidied
from ..likelihoods.density import Density, eta
from .question import Question
from .working import Working


class _ScoreAndInformation(Working):
    def derived(self) -> Derivation:
        expr, predictors, sign = self._opened(split=True), self._question.variables, self._sign
        slopes = {x: self._shortest(self._slope(expr, x)) for x in predictors}
        curvatures = {}
        for x, other in combinations_with_replacement(predictors, 2):
            subject = sign(self._f, x, other)
            curvatures[subject] = self._shortest(self._forwards(subject, slopes[x], other))
        scores = tuple(equation(sign(self._f, x), slope) for x, slope in slopes.items())
        information = tuple(
            equation(-each, _shortened(-value)) for each, value in curvatures.items()
        )
        steps = self._steps.claim(scores, "these make up a row's score", numeric=True)
        steps = steps.claim(information, "and these its observed information", numeric=True)
        answer = sp.Tuple(*(line.rhs for line in (*scores, *information)))
        return steps.conclude(answer=answer).titled("The score and the information of one row")

    def _shortest(self, line: Expr) -> Expr:
        short = _shortened(line := tidied(line))
        return line if short == line else self._then(short, "simplify")


def _shortened(e: Expr) -> Expr:
    """Multiplied out or with common factors taken out, if that is clearly shorter."""
    forms = e, sp.expand_mul(e, deep=False), -sp.factor_terms(sp.expand_mul(-e, deep=False))
    shortest = min((*forms, *map(sp.factor_terms, forms)), key=length)
    return shortest if length(shortest) < 0.9 * length(e) else e


def score_and_information(density: Density) -> Derivation:
    """Its result is each score, and then the upper triangle of the information, row by row."""
    taken = {symbol.name for symbol in (*density.symbols, *density.data)}
    numbers = [""] if len(density.parameters) == 1 else range(1, len(density.parameters) + 1)
    predictors = [Symbol(unused(f"η{number}", taken), real=True) for number in numbers]
    links = {
        parameter.symbol: parameter.value.xreplace({eta: own})
        for parameter, own in zip(density.parameters, predictors, strict=True)
    }
    question = Question(density.formula, predictors, links, several=True)
    question.name = Symbol(unused("ℓ", taken), real=True)
    question.given += (*density.domain, *density.ranges)
    return _ScoreAndInformation(question, "score").derived()
