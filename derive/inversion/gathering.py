"""Moves that bring several occurrences of x together into one."""

from functools import partial

import sympy as sp
from sympy import Expr

from ..derivation.prose import Prose
from ..expr.domains import above
from ..expr.factoring import HIGHEST_DEGREE, Mask, linear_root, masked
from ..expr.substitutions import T, substitutions
from ..functions import RECORDS
from ..proof import prove_equal
from .equation import Equation, Stuck
from .peeling import take_root


def solve_rational(eq: Equation) -> bool:
    """The left side is a ratio of polynomials in some one expression t."""
    for t, in_t in substitutions(eq.left, eq.x):
        mask = Mask()
        plain, symbol = mask.on(in_t), mask.on(T)
        if any(part.has(T) for part in mask.symbols if part != T):
            if in_t.count(T) == 1 and in_t.xreplace({T: t}) != eq.left:
                eq.rewrite(Prose("write it in terms of ", t), in_t.xreplace({T: t}))
                return True
            continue
        top, bottom = (sp.Poly(part, symbol).all_coeffs() for part in sp.fraction(sp.cancel(plain)))
        numerator, denominator = ([mask.off(c) for c in part[::-1]] for part in (top, bottom))
        if _solve_polynomial(eq, t, numerator, denominator):
            return True
    return False


def _polynomial(coefficients: list[Expr], t: Expr) -> Expr:
    return sp.Add(*(c * t**k for k, c in enumerate(coefficients)))


def _solve_polynomial(eq: Equation, t: Expr, top: list[Expr], bottom: list[Expr]) -> bool:
    degree = max(len(top), len(bottom)) - 1
    padded = ([*part, *[0] * (degree + 1 - len(part))] for part in (top, bottom))
    coefficients = [masked(sp.expand, a - eq.right * b) for a, b in zip(*padded, strict=True)]
    if degree == 0 or (degree > 2 and not _shifted(eq, t, coefficients)):
        return False
    if len(bottom) > 1 or bottom[0] != 1:
        divisor = _polynomial(bottom, t)
        eq.require(sp.Ne(divisor, 0, evaluate=False))
        eq.both_sides(
            lambda side: side * divisor, Prose("multiply by ", divisor), _polynomial(top, t)
        )
    gathered = _polynomial([0, *coefficients[1:]], t)
    if (gathered, -coefficients[0]) != (eq.left, eq.right):
        eq.rewrite(Prose("collect the terms in ", t), gathered, -coefficients[0])
    if sum(c != 0 for c in coefficients[1:]) == 1:
        if eq.left == t**degree and degree > 1:  # SymPy writes |x|³ as x²·|x|, which has two x's
            take_root(eq, t, degree)
        return True
    if degree == 2:
        _solve_quadratic(eq, t, *coefficients[::-1])
    else:
        _solve_shifted(eq, t, coefficients)
    return True


def _solve_quadratic(eq: Equation, t: Expr, a: Expr, b: Expr, c: Expr) -> None:
    if a.has(eq.y) and 0 in eq.signs(a):
        # The usual formula would divide by zero; this is the same root, turned upside down.
        side = eq.side_of(2 * a * t + b)
        if not side:
            raise Stuck
        discriminant = masked(sp.expand, b**2 - 4 * a * c)
        root = -2 * side * c / (side * b + sp.sqrt(discriminant))
        fact = above(side * (2 * a * t + b), 0, strictly=False)
        eq.afresh((fact,), "apply the quadratic formula to the first equation", t, root)
        return
    shift = masked(sp.cancel, b / (2 * a))
    eq.require(sp.Ne(a, 0, evaluate=False))
    if a != 1:
        eq.both_sides(lambda side: side / a, Prose("divide by ", a), t**2 + 2 * shift * t)
    square = sp.Pow(t + shift, 2)
    right = eq.as_fraction(masked(sp.expand, eq.right + shift**2))
    eq.both_sides(lambda side: side + shift**2, "complete the square", square, right)


def _shifted(eq: Equation, t: Expr, coefficients: list[Expr]) -> tuple[Expr, list[Expr]] | None:
    """Return s and the coefficients in u = t + s, if that leaves uⁿ or a monotonic cubic."""
    degree, lead = len(coefficients) - 1, coefficients[-1]
    if any(c.has(eq.y) for c in coefficients[1:]) and any(coefficients[1:-1]):
        return None
    shift = masked(sp.cancel, coefficients[-2] / (degree * lead))
    moved = [
        masked(
            sp.cancel,
            sp.Add(
                *(
                    sp.binomial(n, k) * c * (-shift) ** (n - k) / lead
                    for n, c in enumerate(coefficients)
                    if n >= k
                )
            ),
        )
        for k in range(degree + 1)
    ]
    solvable = not any(moved[1:-1])
    if degree == 3 and not solvable:
        slope = 3 * (t + shift) ** 2 + moved[1]
        solvable = eq.signs(moved[1]) == {1} or (
            eq.signs(moved[1]) == {-1} and eq.side_of(slope) < 0
        )
    return (shift, moved) if solvable else None


def _solve_shifted(eq: Equation, t: Expr, coefficients: list[Expr]) -> None:
    found = _shifted(eq, t, coefficients)
    assert found is not None
    (shift, moved), lead = found, coefficients[-1]
    u, added = t + shift, masked(sp.cancel, -moved[0] - eq.right / lead)
    eq.require(sp.Ne(lead, 0, evaluate=False))
    if shift != 0 or lead != 1:
        reason = Prose("write it in powers of ", u)
        eq.both_sides(
            lambda s: s / lead + added, reason, _polynomial([0, *moved[1:]], u), -moved[0]
        )
    if eq.signs(moved[1]) == {-1}:
        scale = 2 * sp.sqrt(-moved[1] / 3)
        eq.both_sides(
            lambda side: scale * sp.sin(sp.asin(-4 * side / scale**3) / 3),
            "solve the cubic, by sin 3θ = 3 sin θ − 4 sin³θ",
            u,
        )
    elif moved[1] != 0:
        scale = 2 * sp.sqrt(moved[1] / 3)
        eq.both_sides(
            lambda side: scale * sp.sinh(sp.asinh(4 * side / scale**3) / 3),
            "solve the cubic, by sinh 3θ = 4 sinh³θ + 3 sinh θ",
            u,
        )


def divide_through(eq: Equation) -> bool:
    """a/(a + b) becomes 1/(1 + b/a)."""
    top, bottom = sp.fraction(eq.left)
    shares = [term / top for term in sp.Add.make_args(bottom)]
    if not top.has(eq.x) or not bottom.is_Add or all(share.has(eq.x) for share in shares):
        return False
    if 0 in eq.signs(top):
        return False
    eq.rewrite(Prose("divide above and below by ", top), 1 / sp.Add(*shares))
    return True


def combine_logarithms(eq: Equation) -> bool:
    """A sum with logarithms in it becomes a product."""
    terms = [term.as_independent(eq.x, as_Add=False) for term in sp.Add.make_args(eq.left)]
    weights = [weight for weight, part in terms if isinstance(part, sp.log)]
    if len(terms) < 2 or not weights:
        return False
    scale = min(weights, key=lambda w: (w.could_extract_minus_sign(), sp.default_sort_key(w)))
    if not all((weight / scale).is_Rational for weight in weights):
        return False
    product = sp.Mul(*(sp.exp(weight / scale * part) for weight, part in terms))
    eq.rewrite("combine the logarithms", scale * sp.log(product, evaluate=False))
    return True


def combine_powers(eq: Equation) -> bool:
    """A product of exponentials becomes a single one."""
    powers = [factor.as_base_exp() for factor in sp.Mul.make_args(eq.left)]
    if len(powers) < 2:
        return False
    if not any(base.has(eq.x) for base, _ in powers):
        exponent = sp.Add(*(power * sp.log(base) for base, power in powers))
        eq.rewrite("combine the exponentials", sp.exp(exponent, evaluate=False))
        return True
    return False


def raise_product(eq: Equation) -> bool:
    """A product of positive factors is raised so as to undo a symbolic power in it."""
    powers = [factor.as_base_exp() for factor in sp.Mul.make_args(eq.left)]
    awkward = [power for base, power in powers if not power.is_Rational and base.is_Add]
    awkward = awkward or [power for _, power in powers if not power.is_Rational]
    if len(powers) < 2 or not awkward or any(power.has(eq.x) for _, power in powers):
        return False
    if any(eq.signs(base) != {1} for base, _ in powers):
        return False
    root = 1 / min(awkward, key=lambda p: (p.could_extract_minus_sign(), sp.default_sort_key(p)))
    eq.require(above(eq.right, 0), sp.Ne(1 / root, 0, evaluate=False))
    raised = sp.Mul(*(base ** sp.cancel(power * root) for base, power in powers))
    eq.both_sides(lambda side: side**root, Prose("raise to the power ", root), raised)
    return True


def lambert_form(eq: Equation) -> bool:
    """A line plus or times an exponential becomes u·exp(u), which Lambert's W undoes."""
    logs = sorted(
        (each for each in eq.left.atoms(sp.log) if each.has(eq.x)), key=sp.default_sort_key
    )
    for t in (eq.x, *logs):
        in_t = eq.left if t == eq.x else eq.left.subs({t: T}).subs(t.args[0], sp.exp(T))
        in_t = sp.powsimp(in_t.xreplace({eq.x: T}) if t == eq.x else in_t, combine="exp")
        growing = [each for each in in_t.atoms(sp.exp) if each.has(T)]
        if in_t.has(eq.x) or len(growing) != 1 or not (rate := linear_root(growing[0].exp, T)):
            continue
        line, scale = in_t.as_independent(growing[0], as_Add=True)
        scale /= growing[0]
        if line == 0 and (factor := linear_root(scale, T)):
            u = rate[0] * (T - factor[1])  # (a·t + b)·exp(c·t + d) is a multiple of u·exp(u)
            multiple = rate[0] / factor[0] * sp.exp(sp.expand(u - growing[0].exp))
            operation = partial(sp.Mul, multiple)
            reason = Prose("multiply by ", multiple)
        elif not scale.has(T, growing[0]) and (term := linear_root(line, T)):
            ratio = rate[0] * scale / term[0]  # a·t + b·exp(c·t) is a line in u + log u
            u = ratio * growing[0]
            operation = partial(
                _exponentiated, ratio, rate[0] / term[0], growing[0].exp.subs(T, term[1])
            )
            reason = Prose("exponentiate a multiple of each side, to reach the form u·exp(u)")
        else:
            continue
        u = u.xreplace({T: t})
        if not eq.holds((above(u, -1, strictly=False),)):
            raise Stuck((above(u, -1),))
        if operation(T) != T:
            eq.both_sides(operation, reason, u * sp.exp(u, evaluate=False))
        eq.require(above(eq.right, -sp.exp(-1), strictly=False))
        eq.both_sides(sp.LambertW, "apply Lambert's W, the inverse of u·exp(u)", u)
        return True
    return False


def _exponentiated(factor: Expr, rate: Expr, shift: Expr, side: Expr) -> Expr:
    return factor * sp.exp(rate * side + shift)


def spell_out(eq: Equation) -> bool:
    """Functions that are defined by more basic ones are written out."""
    definitions = {
        call: definition(*call.args)
        for call in eq.left.atoms(*RECORDS)
        if call.has(eq.x) and (definition := RECORDS[call.func].definition)
    }
    if definitions:
        eq.rewrite("use the definitions", eq.left.xreplace(definitions))
    return bool(definitions)


def take_absolute_values(eq: Equation) -> bool:
    """An odd function of u that holds |u| or the sign of u is a plain function of |u|."""
    size = sp.Dummy(positive=True)
    for kink in sorted(eq.left.atoms(sp.Abs, sp.sign), key=sp.default_sort_key):
        (u,) = kink.args
        in_u = eq.left.subs(u, T)
        if in_u.has(eq.x) or not prove_equal(in_u.xreplace({T: -T}), -in_u):
            continue
        half = in_u.xreplace({T: size}).xreplace({size: sp.Abs(u)})
        jumps = in_u.has(sp.sign) and half.subs(u, 0) != 0
        if not jumps and (side := eq.side_of(half)):
            _keep_sign(eq, eq.left, eq.right)
            eq.both_sides(sp.Abs, "take absolute values", side * half)
            return True
    return False


def remove_root(eq: Equation) -> bool:
    """Raise a product that holds roots to a power; or set one square root apart, and square."""
    powers = [factor.as_base_exp() for factor in sp.Mul.make_args(eq.left)]
    if len(powers) > 1 and all(power.is_Rational for _, power in powers):
        degree = sp.ilcm(*(power.q for _, power in powers))
        if 1 < degree <= HIGHEST_DEGREE:
            if degree % 2 == 0:
                _keep_sign(eq, eq.left, eq.right)
            raised = sp.Mul(*(base ** (power * degree) for base, power in powers))
            reason = "square" if degree == 2 else f"raise to the power {degree}"
            eq.both_sides(lambda side: side**degree, reason, raised)
            return True
    roots = [p for p in eq.left.atoms(sp.Pow) if p.exp == sp.S.Half and p.has(eq.x)]
    for root in sorted(roots, key=sp.default_sort_key, reverse=True):
        rest, term = eq.left.xreplace({root: T}).as_independent(T, as_Add=True)
        weight = masked(sp.cancel, term / T)
        if term != 0 and not weight.has(T):
            other = eq.right - rest
            eq.rewrite("set the square root apart", weight * root, other)
            _keep_sign(eq, weight * root, other)
            eq.both_sides(lambda side: side**2, "square", weight**2 * root.base)
            constant, varying = masked(sp.expand, eq.left - eq.right).as_independent(
                eq.x, as_Add=True
            )
            eq.rewrite("multiply out, and bring x to the left", varying, -constant)
            return True
    return False


def _keep_sign(eq: Equation, left: Expr, right: Expr) -> None:
    """Squaring forgets that the two sides have the same sign."""
    side = eq.side_of(left)
    eq.require(above((side or left) * right, 0, strictly=False))
