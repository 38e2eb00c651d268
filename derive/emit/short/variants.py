"""Forms for the places where a kernel would take a slower tier, which a short form lacks."""

from collections.abc import Iterator, Mapping
from contextlib import suppress

import sympy as sp

from ...stabilise.approximation.parts import Parts, t
from ...stabilise.rewriting.algebra import size, unsigned
from ...stabilise.rewriting.coincidences import is_undefined
from ...stabilise.rewriting.forms import Form
from ...stabilise.rewriting.primitives import expm1, log1p
from ...stabilise.rewriting.witness import Unmeasurable, Witness

_LONGEST_TO_RESCALE = 150
_BRANCHING = (sp.Piecewise, sp.Abs, sp.Max, sp.Min, sp.sign, sp.Heaviside, sp.floor, sp.ceiling)
_PART = sp.Symbol(" part", real=True)
_NEGLIGIBLE = sp.Rational(1, 2**64)
# Each is its slope at 0 times a·(1 + r), with |r| ≤ |a| for a small a.
_LIKE_THEIR_OPERAND = (expm1, log1p, sp.sin, sp.tan, sp.atan, sp.erf)


def linearised(form: Form, witness: Witness) -> Form | None:
    """Without what is far less than a rounding: all but f's first term, or a term beside a number.

    What is left can be taken apart, as in log(expm1(exp(x))) = x, before it underflows.
    """
    needs: list[sp.Basic] = []

    def is_negligible(a: sp.Expr) -> bool:
        with suppress(Unmeasurable):
            if 0 < abs(witness.value(a)) < float(_NEGLIGIBLE):
                needs.append(sp.Le(sp.Abs(a, evaluate=False), _NEGLIGIBLE, evaluate=False))
                return True
        return False

    def leading(e: sp.Expr) -> sp.Expr:
        if e.is_Add:
            number, rest = e.as_coeff_Add()
            is_exponential = number and all(term.has(sp.exp) for term in sp.Add.make_args(rest))
            return number if is_exponential and is_negligible(rest / number) else e
        slope = 2 / sp.sqrt(sp.pi) if isinstance(e, sp.erf) else 1
        return slope * e.args[0] if is_negligible(e.args[0]) else e

    found = form.expression.replace(
        lambda e: isinstance(e, (sp.Add, *_LIKE_THEIR_OPERAND)), leading
    )
    if not needs or found == 0 or is_undefined(found):
        return None
    return Form(found, form.rules, tuple(dict.fromkeys((*form.given, *needs))))


def rescaled(form: Form) -> Iterator[tuple[Form, Parts]]:
    """The form as g·h(z), where z is an operand in it, and g has none of some argument in z.

    So (xᵏ − 1)/k is log x times (eᶻ − 1)/z, for z = k·log x. Where the other factor of z is 0 this
    takes the limit, so the form must have no jumps.
    """
    e = form.expression
    if size(e) > _LONGEST_TO_RESCALE or e.has(*_BRANCHING):
        return
    powers = list(sp.ordered(p for p in e.atoms(sp.Pow) if p.exp.free_symbols))
    given = (
        *form.given,
        *(sp.Ge(p.base, 0, evaluate=False) for p in powers if p.base.free_symbols),
    )
    e = e.xreplace({p: sp.exp(p.exp * sp.log(p.base), evaluate=False) for p in powers})
    operands = (call.args[-1] for call in sp.ordered(e.atoms(sp.Function)))
    products = (unsigned(sp.factor_terms(z)).as_independent(*e.free_symbols)[1] for z in operands)
    for z in dict.fromkeys(z for z in products if z.is_Mul and len(z.free_symbols) > 1):
        for linear in (f for f in z.args if f.is_Symbol and not (z / f).has(f)):
            scaled = sp.factor_terms(sp.together(e.xreplace({linear: t * linear / z})))
            g, h = scaled.as_independent(t, as_Add=False)
            if h.free_symbols == {t} and g.free_symbols:
                yield Form(g * _PART, form.rules, given), {_PART: (h, z)}
                return


def with_zero_weights(e: sp.Expr, inner: Mapping[sp.Symbol, sp.Expr]) -> sp.Expr:
    """A product is 0 where a factor w is, if the others hold its arguments only as log w.

    `inner` gives the quantity on which each placeholder depends.
    """

    def weighted(product: sp.Expr) -> sp.Expr:
        for factor in product.args:
            weight, power = factor.as_base_exp()
            if not (power.is_positive and power.is_Integer and _is_plain(weight, inner)):
                continue
            others = [each for each in product.args if each is not factor]
            rest = sp.Tuple(*(_beside(weight, each) for each in others)).xreplace(inner)
            if not all(_is_plain(each, inner) or each.is_number for each in others) and not (
                rest.free_symbols & weight.free_symbols
            ):
                return sp.Piecewise((0, sp.Eq(weight, 0, evaluate=False)), (product, True))
        return product

    return sp.Add(*(weighted(term) if term.is_Mul else term for term in sp.Add.make_args(e)))


def _is_plain(e: sp.Expr, inner: Mapping[sp.Symbol, sp.Expr]) -> bool:
    """Whether it is a polynomial in the arguments."""
    return bool(e.free_symbols and not e.has(*inner) and e.is_polynomial())


def _beside(weight: sp.Expr, factor: sp.Expr) -> sp.Expr:
    """What a factor holds beside a logarithm of the weight."""
    if not isinstance(factor, sp.log):
        return factor
    return sp.Mul(*(f for f in sp.Mul.make_args(factor.args[0]) if f.as_base_exp()[0] != weight))
