import pytest
import sympy as sp
from ogive.derive.expr.factoring import factors_of, multiplied_out, product_of
from ogive.derive.expr.polynomials import TooManyTerms
from support.random_formulas import random_formula

x, y = sp.symbols("x y", real=True)
POWERS = (lambda u: u**2, lambda u: 1 / u, lambda u: (u - 1) * (u + x))


@pytest.mark.parametrize("seed", range(25))
def test_the_factors_are_sympys(seed):
    formula = random_formula(seed, (x, y), POWERS, 4)
    constant, factors = factors_of(formula)
    assert sp.cancel(product_of(constant, factors) - formula) == 0
    assert sp.cancel(multiplied_out(formula) - formula) == 0
    above, below = (sp.factor_list(part)[1] for part in sp.fraction(sp.cancel(formula)))
    theirs = [power for _, power in above] + [-power for _, power in below]
    assert sorted(power for _, power in factors) == sorted(theirs)


def test_nothing_is_multiplied_out_past_the_limit():
    letters = sp.symbols("a:40")
    product = sp.Mul(*(x + letter for letter in letters))
    assert multiplied_out(product) == product
    with pytest.raises(TooManyTerms):
        factors_of(product + 1, most_terms=100)
