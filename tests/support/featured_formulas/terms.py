"""Formulas that carry both their text, as a user would type it, and their meaning."""

from collections.abc import Callable
from dataclasses import dataclass
from decimal import Decimal
from fractions import Fraction

from .jets import Evaluation, Jet, constant

CHOICE, SUM, PRODUCT, POWER, ATOM = range(5)


@dataclass(frozen=True)
class Term:
    text: str
    at: Callable[[Evaluation], Jet]
    #: How tightly its outermost operation binds.
    rank: int = ATOM

    def within(self, rank: int) -> str:
        return self.text if self.rank >= rank else f"({self.text})"

    def __neg__(self) -> "Term":
        return Term(f"-{self.within(PRODUCT)}", lambda e: e.negate(self.at(e)), SUM)

    def __add__(self, other) -> "Term":
        other = term(other)
        right = other.within(SUM)
        text = self.within(SUM) + "+" * (not right.startswith("-")) + right
        return Term(text, lambda e: e.add(self.at(e), other.at(e)), SUM)

    def __sub__(self, other) -> "Term":
        return self + -term(other)

    def __mul__(self, other) -> "Term":
        other = term(other)
        if "1" in (self.text, other.text):
            return other if self.text == "1" else self
        text = f"{self.within(PRODUCT)}*{other.within(PRODUCT)}"
        return Term(text, lambda e: e.multiply(self.at(e), other.at(e)), PRODUCT)

    def __truediv__(self, other) -> "Term":
        other = term(other)
        if other.text == "1":
            return self
        text = f"{self.within(PRODUCT)}/{other.within(POWER)}"
        return Term(text, lambda e: e.multiply(self.at(e), e.power(other.at(e), -1)), PRODUCT)

    def __pow__(self, n: int) -> "Term":
        if n == 1:
            return self
        return Term(f"{self.within(ATOM)}^{n}", lambda e: e.power(self.at(e), n), POWER)


def term(value: Term | Decimal | int | str) -> Term:
    """A number as a term. A decimal means exactly what it says."""
    if isinstance(value, Term):
        return value
    number = Decimal(value).normalize()
    if number < 0:
        return -term(-number)
    spellings = f"{number:f}", f"{number:e}".replace("+", "")
    jet = constant(Fraction(number))
    return Term(min(spellings, key=lambda text: len(text) + 2 * ("e" in text)), lambda e: jet)


def argument(name: str) -> Term:
    return Term(name, lambda e: e.arguments[name])


def _function(name: str, meaning: Callable[..., Jet]) -> Callable[..., Term]:
    def call(*operands) -> Term:
        terms = list(map(term, operands))
        text = f"{name}({', '.join(each.text for each in terms)})"
        return Term(text, lambda e: meaning(e, *(each.at(e) for each in terms)))

    return call


def _order(e: Evaluation, a: Jet, b: Jet) -> int:
    return e.sign(constant(e.plus(a.value, -b.value)))


exp = _function("exp", Evaluation.exp)
log = _function("log", Evaluation.log)
sqrt = _function("sqrt", Evaluation.sqrt)
tanh = _function("tanh", Evaluation.tanh)
sigmoid = _function("σ", Evaluation.sigmoid)
normal_cdf = _function("Φ", Evaluation.normal_cdf)
sign = _function("sign", lambda e, u: constant(Fraction(e.sign(u))))
# On a kink, κ is that of the first operand's side.
absolute = _function("abs", lambda e, u: e.negate(u) if e.sign(u) < 0 else u)
maximum = _function("max", lambda e, a, b: b if _order(e, a, b) < 0 else a)
minimum = _function("min", lambda e, a, b: b if _order(e, a, b) > 0 else a)

_ORDERS = {"<": (-1,), "<=": (-1, 0), ">": (1,), ">=": (0, 1)}


def cases(if_true, left: Term, relation: str, right, if_false) -> Term:
    if_true, right, if_false = map(term, (if_true, right, if_false))

    def at(e: Evaluation) -> Jet:
        holds = _order(e, left.at(e), right.at(e)) in _ORDERS[relation]
        return (if_true if holds else if_false).at(e)

    condition = f"{left.within(SUM)} {relation} {right.within(SUM)}"
    return Term(f"{if_true.within(SUM)} if {condition} else {if_false.within(SUM)}", at, CHOICE)
