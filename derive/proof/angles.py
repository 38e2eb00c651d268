"""Sines and cosines of forms, and the odd functions that undo them or each other."""

from abc import ABC, abstractmethod
from itertools import product

import sympy as sp
from sympy.polys.fields import FracElement

from ..expr.domains import as_fact
from ..functions import branches_of
from .algebra import Capacity
from .exponentials import Exponentials
from .signs import NON_NEGATIVE, POSITIVE, ZERO

_QUARTER_TURNS = 10


class Angles(Exponentials, ABC):
    """An algebra with a cosine and a sine for each term of an angle, tied by cos² + sin² = 1."""

    def __init__(self, capacity: Capacity) -> None:
        super().__init__(capacity)
        self._angles: dict[FracElement, tuple[FracElement, FracElement]] = {}

    @abstractmethod
    def form(self, expr: sp.Expr) -> FracElement:
        """Return the normal form of `expr`."""

    def odd(self, function: sp.FunctionClass, value: FracElement) -> FracElement:
        """Return an odd, increasing function at `value`."""
        if not value:
            return value
        (branch,) = branches_of(function)
        for side in (1, -1):
            inner = self.generator_of(side * value)
            if inner and inner.function is branch.inverse and len(branches_of(inner.function)) == 1:
                return side * inner.arguments[0]
            if (found := self.find(function, side * value)) is not None:
                return side * found
        meaning = function(self.meaning(value))
        if not meaning.has(function) and meaning.is_number:
            return self.form(meaning)
        if (angle := self._known_angle(function, value)) is not None:
            return angle
        found = self.add(function, (value,), meaning)
        self.facts.link(found.numer, value)
        r = sp.Dummy(real=True)
        for gap, signs in map(as_fact, branch.reaches(r)):
            self.facts.assume(self.form(gap.subs(r, 0)) + int(gap.coeff(r)) * found, signs)
        return found

    def _known_angle(self, function: sp.FunctionClass, value: FracElement) -> FracElement | None:
        """Undo atan(tan θ) or asin(sin θ), where θ is known to stay on one branch."""
        if function not in (sp.atan, sp.asin):
            return None
        for angle, (cos, sin) in list(self._angles.items()):
            turned = [(cos, sin), (-sin, cos), (-cos, -sin), (sin, -cos)]
            for side, (turns, (c, s)) in product((1, -1), enumerate(turned)):
                if self.is_zero(value * (c if function is sp.atan else 1) - side * s):
                    quarter = self.form(sp.pi) / 2
                    for k in range(turns - 12, _QUARTER_TURNS, 4):
                        near = angle + k * quarter
                        if self.facts.signs(quarter**2 - near**2, 1) <= NON_NEGATIVE:
                            return side * near
        return None

    def cos_sin(self, angle: FracElement) -> tuple[FracElement, FracElement]:
        """Return the cosine and sine of `angle`, by the addition formulas over its terms."""
        cos, sin = self.field.one, self.field.zero
        for multiple, term in self.terms(angle):
            (c, s), count = self._unit_angle(term, multiple)
            for _ in range(abs(count)):
                turn = s if count > 0 else -s
                cos, sin = self.reduced(cos * c - sin * turn), self.reduced(sin * c + cos * turn)
        if angle not in self._angles:
            self._angles[angle] = (cos, sin)
            self._note_quadrant(angle, cos, sin)
        return cos, sin

    def _note_quadrant(self, angle: FracElement, cos: FracElement, sin: FracElement) -> None:
        """Record the sign of the cosine or sine, if the angle stays between two of its zeros."""
        quarter = self.form(sp.pi) / 2
        if -1 in self.facts.signs(_QUARTER_TURNS * quarter - angle, 1):
            return
        for k in range(-_QUARTER_TURNS, _QUARTER_TURNS):
            after = self.facts.signs(angle - k * quarter, 1)
            if -1 in after:
                return
            if -1 not in (before := self.facts.signs((k + 2) * quarter - angle, 1)):
                value = (sin, -cos, -sin, cos)[k % 4]
                self.facts.assume(value, POSITIVE | (after | before) & ZERO)

    def _unit_angle(
        self, term: FracElement, multiple: sp.Rational
    ) -> tuple[tuple[FracElement, FracElement], int]:
        meaning, inner = self.meaning(term), self.generator_of(term)
        if meaning is sp.pi and multiple.q in (1, 2, 3, 4, 6):
            return (self.form(sp.cos(multiple * sp.pi)), self.form(sp.sin(multiple * sp.pi))), 1
        if inner and inner.function in (sp.atan, sp.asin) and multiple in range(-12, 13):
            (u,), half = inner.arguments, self.field.one / 2
            if inner.function is sp.asin:
                return (self.magnitude(self.reduced(1 - u**2), half), u), int(multiple)
            cos = self.magnitude(self.reduced(1 + u**2), -half)
            return (cos, u * cos), int(multiple)
        unit = self.unit((sp.cos, meaning), multiple)
        angle = self.product([term, self.number(unit)])
        if self.find(sp.cos, angle) is None:
            cos = self.add(sp.cos, (angle,), sp.cos(unit * meaning))
            sin = self.add(sp.sin, (angle,), sp.sin(unit * meaning))
            self.relate(2, 1 - cos.numer**2)
            for bounded in (1 - cos, 1 + cos, 1 - sin, 1 + sin):
                self.facts.assume(bounded, NON_NEGATIVE)
        pair = self.find(sp.cos, angle), self.find(sp.sin, angle)
        return pair, int(multiple / unit)
