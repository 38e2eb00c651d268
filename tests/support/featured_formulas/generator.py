"""Random formulas, each with the points at which it is worth testing.

A *place* is an expression that passes through zero somewhere known, often far from the origin. A
*shape* puts a kink, a step, a bump or a bend where its operand is 0 or ±1.
"""

import math
import random
from dataclasses import dataclass, field
from decimal import Decimal
from typing import NamedTuple

import numpy as np

from .jets import FIRST
from .terms import (
    Term,
    absolute,
    argument,
    cases,
    exp,
    log,
    maximum,
    minimum,
    normal_cdf,
    sigmoid,
    sign,
    sqrt,
    tanh,
    term,
)

NAMES = (FIRST, "y", "z", "w")
LONGEST_TEXT = 110
#: How many points are drawn of each kind, for each of the two types.
AT_FEATURES, ORDINARY, WHOLE_RANGE = 20, 5, 6
_DISTANCES = (1e-12, 1e-8, 1e-4, 0.01, 0.3, 0.5, 1, 1, 2, 5, 30)
_ONE = term(1)

#: For each argument, where a feature is and how wide.
Site = dict[str, tuple[float, float]]
Domain = dict[str, tuple[float, float]]


class Place(NamedTuple):
    operand: Term
    sites: list[Site]
    domain: Domain


@dataclass(frozen=True)
class Formula:
    seed: int
    term: Term
    args: tuple[str, ...]
    domain: Domain
    sites: list[Site] = field(repr=False)

    @property
    def text(self) -> str:
        return self.term.text


def _centre_and_width(chooser: random.Random) -> tuple[Decimal, Decimal]:
    centre = Decimal(chooser.randint(11, 999)).scaleb(chooser.choice((-2, -1, 0, 0, 0, 1, 2, 4, 7)))
    width = Decimal(chooser.choice(("1", "1", "1", "3", "0.5", "10", "0.01")))
    if chooser.random() < 0.15:  # in very large or very small units
        unit = chooser.choice((-22, -12, -9, 9, 15))
        centre, width = centre.scaleb(unit), width.scaleb(unit)
    return centre * chooser.choice((1, 1, 1, -1)), width


def _offset(chooser, x):
    centre, width = _centre_and_width(chooser)
    site = {x: (float(centre), float(width))}
    domain = {}
    if chooser.random() < 0.15:  # whole ends are floats, so that a point can be on them
        low, high = math.floor(centre - 2 * width), math.ceil(centre + 3 * width)
        domain = {x: (low, high)} if max(-low, high) < 2**24 else {}
    return Place((argument(x) - centre) / width, [site], domain)


def _multiplied_out(chooser, x):
    centre = Decimal(chooser.randint(3, 999)).scaleb(chooser.choice((-1, 0, 0, 1)))
    roots = [centre + k for k in chooser.choice(((0, 1), (0, 1), (0, 0), (-1, 1), (0, 1, 2)))]
    coefficients = [Decimal(1)]
    for root in roots:
        shifted = zip([*coefficients, 0], [0, *coefficients], strict=True)
        coefficients = [a - root * b for a, b in shifted]
    polynomial = argument(x) ** len(roots)
    for power, c in zip(range(len(roots) - 1, -1, -1), coefficients[1:], strict=True):
        monomial = term(abs(c)) * (argument(x) ** power if power else 1)
        polynomial = polynomial + monomial if c > 0 else polynomial - monomial
    return Place(polynomial, [{x: (float(root), 1.0)} for root in roots], {})


def _plain(chooser, x):
    return Place(argument(x), [{x: (0.0, 1.0)}], {})


def _speed_of_light(chooser, v):
    sites = [{v: (299792458.0, 1e8)}, {v: (0.0, 1e3)}]
    return Place(_ONE - argument(v) ** 2 / term(299792458) ** 2, sites, {})


def _circle(chooser, x, y):
    a, b, radius = chooser.randint(20, 999), chooser.randint(20, 999), chooser.choice((1, 3, 10))
    square = (argument(x) - a) ** 2 + (argument(y) - b) ** 2
    sites = [{x: (a + step, radius), y: (b, radius)} for step in (0, radius)]
    return Place(chooser.choice((square / radius**2, _ONE - square / radius**2)), sites, {})


def _rate_and_offset(chooser, x, k):
    centre, width = _centre_and_width(chooser)
    rate = 1 / float(width)
    site = {x: (float(centre), float(width)), k: (rate, rate / 4)}
    return Place(argument(k) * (argument(x) - centre), [site], {})


def _difference(chooser, x, y):
    centre, width = map(float, _centre_and_width(chooser))
    return Place(argument(x) - argument(y), [{x: (centre, width), y: (centre, width)}], {})


def _planck(chooser, frequency, t):
    operand = term("6.62607015e-34") * argument(frequency) / (term("1.380649e-23") * argument(t))
    return Place(operand, [{frequency: (6.25e12, 3e12), t: (300, 50)}], {t: (0, math.inf)})


def _arrhenius(chooser, energy, t):
    operand = -(argument(energy) / (term("8.314462618") * argument(t)))
    return Place(operand, [{energy: (5e4, 1e4), t: (300, 50)}], {t: (0, math.inf)})


def _fermi(chooser, energy, mu, t):
    operand = (argument(energy) - argument(mu)) / (term("1.380649e-23") * argument(t))
    site = {energy: (1.6e-19, 4e-21), mu: (1.6e-19, 4e-21), t: (300, 50)}
    return Place(operand, [site], {t: (0, math.inf)})


def _standardised(chooser, x, mean, scale):
    centre, width = map(float, _centre_and_width(chooser))
    site = {x: (centre, width), mean: (centre, width), scale: (width, width / 4)}
    return Place((argument(x) - argument(mean)) / argument(scale), [site], {scale: (0, math.inf)})


def _discriminant(chooser, b, a, c):
    k = chooser.randint(1, 300)
    operand = argument(b) ** 2 - term(4) * argument(a) * argument(c)
    return Place(operand, [{b: (6 * k, 1 / k), a: (3, 1 / k**2), c: (3 * k * k, 1)}], {})


#: By the number of arguments.
PLACES = {
    1: (
        _offset,
        _offset,
        _offset,
        _multiplied_out,
        _multiplied_out,
        _multiplied_out,
        _plain,
        _speed_of_light,
    ),
    2: (_circle, _circle, _rate_and_offset, _difference, _planck, _arrhenius),
    3: (_fermi, _standardised, _discriminant),
}
SHAPES = (
    absolute,
    sign,
    lambda u: maximum(u, 0),
    lambda u: minimum(u, 1),
    lambda u: minimum(maximum(u, -1), 1),
    lambda u: maximum(_ONE - absolute(u), 0),
    lambda u: maximum(_ONE - u**2, 0),
    lambda u: cases(1, u, "<", 0, 0),
    lambda u: cases(u, u, ">", 0, exp(u) - 1),
    lambda u: cases(u**2 / 2, absolute(u), "<=", 1, absolute(u) - "0.5"),
    lambda u: cases(2, u, ">=", 1, tanh(u)),
    lambda u: exp(-(u**2)),
    lambda u: exp(-u),
    lambda u: exp(-absolute(u)),
    lambda u: _ONE / (_ONE + u**2),
    lambda u: _ONE / (exp(u) + 1),
    lambda u: _ONE / (exp(u) - 1),
    lambda u: (exp(u) - 1) / u,
    lambda u: log(_ONE + exp(u)),
    lambda u: log(_ONE + u**2),
    lambda u: sqrt(_ONE + u**2) - 1,
    lambda u: sqrt(absolute(u)),
    lambda u: log(normal_cdf(u)),
    lambda u: normal_cdf(u + 1) - normal_cdf(u),
    lambda u: u * sigmoid(u),
    *(sigmoid, normal_cdf, tanh),
)
PARTLY_REAL = (log, sqrt)
WRAPPERS = (sigmoid, tanh, normal_cdf, lambda f: _ONE - f, lambda f: log(term(2) + f**2))
JOINS = (Term.__add__, Term.__sub__, Term.__mul__, Term.__mul__)


def _draw(seed: int, chooser: random.Random, args: tuple[str, ...]) -> Formula:
    first = chooser.randint(max(1, len(args) - 2), min(len(args), 3))
    groups = [args[:first], args[first:]]
    places = [chooser.choice(PLACES[len(group)])(chooser, *group) for group in groups if group]
    whole, *others = (chooser.choice(SHAPES + PARTLY_REAL)(place.operand) for place in places)
    if not others and chooser.random() < 0.3:
        # A second feature in an argument that has one must leave some of the line real.
        places.append(chooser.choice(PLACES[1])(chooser, chooser.choice(args))._replace(domain={}))
        others = [chooser.choice(SHAPES)(places[1].operand)]
    for other in others:
        whole = chooser.choice(JOINS)(whole, other)
    if chooser.random() < 0.2:
        whole = chooser.choice(WRAPPERS)(whole)
    domain = {name: ends for place in places for name, ends in place.domain.items()}
    return Formula(seed, whole, args, domain, [site for place in places for site in place.sites])


def random_formula(seed: int) -> Formula:
    chooser = random.Random(seed)
    args = NAMES[: chooser.choice((1, 1, 1, 1, 2, 2, 2, 3, 3, 4))]
    while len((formula := _draw(seed, chooser, args)).text) > LONGEST_TEXT:
        pass
    return formula


def _at_feature(chooser: random.Random, formula: Formula, index: int, dtype) -> dict[str, float]:
    """On each site in turn, and then beside them. Other arguments are near features of theirs."""
    point = {}
    for site in chooser.sample(formula.sites, len(formula.sites)):
        point |= {
            name: centre + width * chooser.uniform(-1, 1) for name, (centre, width) in site.items()
        }
    site = formula.sites[index % len(formula.sites)]
    point |= {name: centre for name, (centre, _) in site.items()}
    if index >= len(formula.sites):
        for name in chooser.sample(list(site), chooser.randint(1, len(site))):
            centre, width = site[name]
            step = max(width * chooser.choice(_DISTANCES), float(np.spacing(dtype(abs(centre)))))
            point[name] = centre + chooser.choice((-1, 1)) * step
    return point


def _ordinary(chooser: random.Random, formula: Formula, name: str) -> float:
    if chooser.random() < 0.3:
        return chooser.choice((0, 1, *filter(math.isfinite, formula.domain.get(name, ()))))
    return _signed(chooser, formula, name, chooser.lognormvariate(0, 1.5))


def _signed(chooser: random.Random, formula: Formula, name: str, size: float) -> float:
    is_positive = formula.domain.get(name, (-1,))[0] >= 0
    return -size if chooser.random() < (0.1 if is_positive else 0.5) else size


def points_for(formula: Formula, dtype) -> np.ndarray:
    """Distinct finite points of `dtype`, a row for each argument."""
    info = np.finfo(dtype)
    chooser = random.Random(f"{formula.seed} {info.bits}")
    points = [_at_feature(chooser, formula, index, dtype) for index in range(AT_FEATURES)]
    for _ in range(ORDINARY):
        points.append({name: _ordinary(chooser, formula, name) for name in formula.args})
    for _ in range(WHOLE_RANGE):
        point = _at_feature(chooser, formula, chooser.randrange(AT_FEATURES), dtype)
        for name in chooser.sample(formula.args, chooser.randint(1, len(formula.args))):
            size = 2 ** chooser.uniform(info.minexp - info.nmant, info.maxexp - 0.01)
            point[name] = _signed(chooser, formula, name, size)
        points.append(point)
    rows = np.array([[point[name] for point in points] for name in formula.args], dtype)
    return np.unique(rows, axis=1)
