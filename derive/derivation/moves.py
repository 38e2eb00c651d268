"""The moves that a student makes by hand. Each takes a line and returns the next.

None of them is trusted: `Derivation` proves every line that they return.
"""

from collections.abc import Callable
from functools import reduce

import sympy as sp
from sympy import Add, Basic, Derivative, Eq, Expr, Mul, Symbol
from sympy.core.function import AppliedUndef

from . import Factors, Over, Terms
from .ordering import above_and_below, negated, terms_of
from .written import on_each_side, tidied

Move = Callable[[Basic], Basic]

# Names


def unfold(*definitions: Eq) -> Move:
    """Replace each name by what it stands for."""

    def replace(side: Expr, definition: Eq) -> Expr:
        name, body = definition.args
        if isinstance(name, AppliedUndef):
            return side.replace(name.func, sp.Lambda(name.args, body))
        return side.xreplace({name: body})

    return each_side(lambda side: reduce(replace, definitions, side))


def recognise(definition: Eq, *argument: Expr) -> Move:
    """Spot what a name stands for, at `argument` if it is a function, and write the name."""
    at = dict(zip(definition.lhs.args, argument, strict=False))
    name, body = (tidied(side).xreplace(at) for side in definition.args)

    def move(side: Expr) -> Expr:
        return (
            Terms(*map(move, side.args))
            if isinstance(side, Terms)
            else tidied(side).subs(body, name)
        )

    return each_side(move)


def put(old: Expr, new: Expr) -> Move:
    """Write `new` in the place of `old`."""
    return each_side(lambda side: side.subs(old, new))


# Where a move is made


def each_side(move: Move) -> Move:
    return lambda line: on_each_side(move, line)


def on_left(move: Move) -> Move:
    return lambda line: line.func(move(line.lhs), line.rhs, evaluate=False)


def on_right(move: Move) -> Move:
    return lambda line: line.func(line.lhs, move(line.rhs), evaluate=False)


def each_term(move: Move) -> Move:
    return lambda line: Terms(*map(move, terms(line)))


def on_term(place: int, move: Move) -> Move:
    return lambda line: Terms(*(move(t) if i == place else t for i, t in enumerate(terms(line))))


def on_first_factor(move: Move) -> Move:
    return lambda line: Factors(move(line.args[0]), *line.args[1:])


def in_turn(*moves: Move) -> Move:
    return lambda line: reduce(lambda done, move: move(done), moves, line)


def terms(line: Expr) -> list[Expr]:
    """The terms of a sum, as they stand on the page."""
    return terms_of(line) if isinstance(line, Add | Terms) else [line]


# Fractions


def top_and_bottom(line: Expr) -> tuple[Expr, Expr]:
    if isinstance(line, Over):
        return line.args
    above, below = above_and_below(tidied(line))
    return Mul(*above, evaluate=above[0] != -1), Mul(*below)


def times_top_and_bottom(factor: Expr) -> Move:
    """Multiply a fraction above and below by `factor`, and multiply out."""

    def scale(part: Expr) -> Expr:
        products = [sp.powsimp(tidied(term) * factor) for term in terms(part)]
        return Terms(*products) if products[1:] else products[0]

    return lambda line: Over(*map(scale, top_and_bottom(line)))


def divide_by_numerator(line: Expr) -> Expr:
    return times_top_and_bottom(1 / tidied(top_and_bottom(line)[0]))(line)


def add_and_subtract(amount: int) -> Move:
    """Add `amount` to the numerator, and take it away again."""

    def move(line: Expr) -> Expr:
        top, bottom = top_and_bottom(line)
        return Over(Terms(amount, *terms(top), -amount), bottom)

    return move


def split_fraction(line: Expr) -> Expr:
    """Give the numerator's last term a fraction of its own."""
    top, bottom = top_and_bottom(line)
    *first, last = terms(top)
    rest = Terms(*first) if first[1:] else first[0]
    return Terms(Over(rest, bottom), tidied(last) / tidied(bottom))


def add_fractions(line: Expr) -> Expr:
    """Put a sum over a common denominator."""
    parts = [top_and_bottom(term) for term in terms(line)]
    bottoms = list(dict.fromkeys(tidied(bottom) for _, bottom in parts))
    common = Mul(*bottoms)
    return Over(Terms(*(_product(top, common / tidied(bottom)) for top, bottom in parts)), common)


def _product(top: Expr, factor: Expr) -> Expr:
    if top == 1 or factor == 1:
        return top * factor
    return (
        Factors(*Mul.make_args(top), factor) if negated(top) is not None else Factors(top, factor)
    )


def partial_fractions(unknown: Expr) -> Move:
    """Split a fraction whose denominator is a polynomial in `unknown`."""

    def move(line: Expr) -> Expr:
        (top, bottom), letter = top_and_bottom(line), sp.Dummy()
        parts = sp.apart(1 / bottom.subs(unknown, letter), letter).args
        return Terms(*(Over(top, sp.expand(1 / part).subs(letter, unknown)) for part in parts))

    return move


def cancel(line: Basic) -> Basic:
    """Cancel what appears both above and below, or both added and taken away."""
    return tidied(line)


def cancel_terms(line: Expr) -> Expr:
    """Strike out the terms that cancel, and leave the others in their order."""
    parts = terms(line)
    return Terms(*(part for part in parts if -part not in parts))


# Brackets and logarithms


def multiply_out(line: Basic) -> Basic:
    return on_each_side(lambda side: sp.expand(tidied(side), power_exp=False, log=False), line)


def factorise(line: Expr) -> Expr:
    """Factorise, and write 1 − σ for σ − 1 unless that would put a minus sign in front."""
    factored = sp.factor(tidied(line))
    constant, factors = factored.as_coeff_mul()
    turned = []
    for base, power in (factor.as_base_exp() for factor in factors):
        if base.is_Add and base.as_coeff_Add()[0] < 0 and power.is_odd:
            constant, base = -constant, -base
        turned.append((base if power.is_Integer else sp.expand(base)) ** power)
    return factored if constant < 0 < factored.as_coeff_Mul()[0] else Mul(constant, *turned)


def shortest(line: Expr) -> Expr:
    """The line factorised, if that makes it shorter."""
    return min(factorise(line), tidied(line), key=sp.count_ops)


def expand_logs(line: Basic) -> Basic:
    """The logarithm of a product is a sum, and of a power, a multiple."""
    return on_each_side(lambda side: sp.expand_log(tidied(side), force=True), line)


def in_order(line: Expr) -> Expr:
    """Fix the order of the terms, so that a substitution does not shuffle them."""
    return Terms(*terms(line)) if line.is_Add else line


def combine_logs(line: Expr) -> Expr:
    return sp.logcombine(tidied(line), force=True)


def collect(letter: Symbol) -> Move:
    """Gather the terms by their power of `letter`, highest first."""

    def move(line: Expr) -> Expr:
        by_power = sp.collect(multiply_out(line), letter, evaluate=False)
        constant = by_power.pop(sp.S.One, sp.S.Zero)
        powers = sorted(by_power, key=lambda power: -sp.degree(power, letter))
        return Terms(*(_times(by_power[power], power) for power in powers), *terms(constant))

    return move


def _times(multiple: Expr, power: Expr) -> Expr:
    return multiple * power if multiple.is_Number else Factors(power, combine_logs(multiple))


def complete_the_square(letter: Expr) -> Move:
    def move(line: Expr) -> Expr:
        a, b, c = sp.Poly(tidied(line), letter).all_coeffs()
        return Terms(c - b**2 / (4 * a), a * (letter + b / (2 * a)) ** 2)

    return move


# Equations


def swap_sides(line: Basic) -> Basic:
    return line.reversed.func(line.rhs, line.lhs, evaluate=False)


def gather(unknown: Expr) -> Move:
    """Bring the terms in `unknown` to the left, the others to the right, and factor it out."""

    def move(line: Basic) -> Basic:
        rest, varying = multiply_out(line.lhs - line.rhs).as_independent(unknown, as_Add=True)
        return line.func(sp.collect(varying, unknown), -rest, evaluate=False)

    return move


def divided_by(divisor: Expr) -> Move:
    return lambda side: side / divisor


# Calculus


def quotient_rule(line: Derivative) -> Expr:
    (top, bottom), (by,) = top_and_bottom(line.expr), line.variables
    first, second = Factors(line.func(top, by), bottom), Factors(-1, top, line.func(bottom, by))
    return Over(Terms(first, second), tidied(bottom) ** 2)


def product_rule(line: Derivative) -> Expr:
    (first, second), (by,) = sorted(line.expr.args, key=sp.count_ops), line.variables
    return Terms(Factors(Derivative(first, by), second), Factors(first, Derivative(second, by)))


def chain_rule(through: Symbol) -> Move:
    return lambda line: Factors(
        Derivative(line.expr, through), Derivative(through, *line.variables)
    )


def slope_of_logarithms(by: Symbol) -> Move:
    """Recognise each term as a multiple of u′/u."""

    def logarithm(term: Expr) -> Expr:
        top, bottom = top_and_bottom(term)
        return top / bottom.diff(by) * sp.log(bottom)

    return lambda line: Derivative(Add(*map(logarithm, terms(line))), by)


def differentiate(line: Basic) -> Basic:
    """Work out each derivative where it stands."""

    def move(side: Expr) -> Expr:
        return side.xreplace({slope: slope.doit() for slope in side.atoms(Derivative)})

    return on_each_side(move, line)


def rounded(value: Expr, digits: int) -> sp.Float:
    """A number to so many significant digits."""
    return sp.Float(f"{float(value):.{digits}g}")


def work_out(line: Basic) -> Basic:
    """Evaluate a limit, a standard integral or a substitution."""
    return on_each_side(lambda side: tidied(side).doit(), line)
