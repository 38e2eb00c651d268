"""A guard saves work and changes no value."""

import itertools

import numpy as np
import pytest
from ogive.derive.ir.graph import apply, argument, cost, walk
from ogive.derive.ir.runner import Runner
from ogive.derive.stabilise.guarding import guarded

X, A = argument("x"), argument("a")
VALUES = [0.0, -0.0, 0.5, -2.0, 3.0, np.inf, -np.inf, np.nan]
EVERYWHERE = Runner(["x", "a"], np.array([*itertools.product(VALUES, VALUES)]).T, 64)
ORDINARY = Runner(["x", "a"], np.array([[0.5, -2.0, 3.0], [3.0, 0.5, 0.5]]), 64)


def is_rare(mask):
    return not ORDINARY(mask).any()


def random_program(random):
    program = apply("divide", X, A)
    for _ in range(8):
        tests = [
            apply("isnan", program),
            apply("==", program, 7.0),
            apply("==", A, 0.0),
            apply("<", A, 0.0),
            apply("==", apply("abs", X), np.inf),
        ]
        mask, other = (tests[index] for index in random.integers(len(tests), size=2))
        masks = [mask, apply("or", mask, other), apply("and", apply(">", X, 0.0), mask)]
        mask, value = masks[random.integers(3)], [7.0, np.nan, A][random.integers(3)]
        if random.random() < 0.3:
            program = apply("patch", program, mask, apply("add", X, value))
        else:
            program = apply("where", mask, value, program)
    return program


@pytest.mark.parametrize("seed", range(25))
def test_values_are_the_same_for_less_work(seed):
    program = random_program(np.random.default_rng(seed))
    shorter = guarded(program, X, is_rare)
    np.testing.assert_array_equal(EVERYWHERE(shorter), EVERYWHERE(program))
    assert cost(shorter) < cost(program)
    assert not any(node.op == "where" for node in walk(shorter, patches=False))


def test_a_common_case_stays_in_the_open():
    program = apply("where", apply("<", X, 0.0), A, random_program(np.random.default_rng(0)))
    assert guarded(program, X, is_rare) is program
