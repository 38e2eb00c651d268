"""What each function's record says is true, by the oracle, which has definitions of its own."""

import mpmath
import pytest
import sympy as sp
from ogive.derive.calculus.differentiation import differentiate
from ogive.derive.catalogue.functions import spec_of
from ogive.derive.functions import RECORDS, Named
from ogive.derive.oracle import Oracle
from ogive.derive.parsing import read_formula
from ogive.derive.proof import prove_equal
from ogive.derive.proof.points import meets, value_at

x = sp.Symbol("x", real=True)
PLACES = (-7.25, -2.5, -0.75, -0.25, 0.125, 0.625, 1.5, 3.5)
UNARY = [each for each in RECORDS.values() if each.arguments == (1, 1)]
every_record = pytest.mark.parametrize("record", UNARY, ids=lambda record: record.name)


def value(expr, place):
    return float(Oracle(expr, [x]).precise([place], 80))


def places_in(conditions):
    return [place for place in PLACES if meets(conditions, {x: place})]


@every_record
def test_the_domain_is_where_the_oracle_finds_a_value(record):
    real = [place for place in PLACES if value_at(record.function(x), {x: place}) is not None]
    assert real == places_in(record.domain(x)) != []


@every_record
def test_the_definition_and_the_derivative(record):
    call, step = record.function(x), 2.0**-20
    for place in places_in(record.domain(x)):
        if record.definition:
            assert value(record.definition(x), place) == pytest.approx(value(call, place))
        rise = value(call, place + step) - value(call, place - step)
        assert value(differentiate(call, x), place) == pytest.approx(rise / (2 * step), 1e-5, 1e-8)


@every_record
def test_each_branch_undoes_the_function(record):
    call = record.function(x)
    for branch in record.branches:
        for place in places_in(record.domain(x) + branch.where(x)):
            reached = Oracle(call, [x]).precise([place], 200)
            assert value(branch.inverse(x), reached) == pytest.approx(place)
            assert meets(branch.reaches(call), {x: place})
            assert (value(differentiate(call, x), place) > 0) == branch.increasing


@every_record
def test_every_spelling_is_read(record):
    names = f"{record.name} {record.spellings} {record.printed}".split()
    assert len({read_formula(f"{name}(x)") for name in names}) == 1


@pytest.mark.parametrize("name", ["logit", "probit"])
def test_a_named_inverse_is_the_one_that_the_catalogue_derives(name):
    (function,), spec = (f for f in Named.__subclasses__() if f.__name__ == name), spec_of(name)
    assert prove_equal(function(*spec.args).defined(), spec.formula, spec.domain)


def test_lambert_w_has_a_slope_at_zero():
    assert value(differentiate(sp.LambertW(x), x), mpmath.mpf(0)) == 1
