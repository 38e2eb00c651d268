"""The tests by which a kernel of several arguments may choose among forms."""

from collections.abc import Iterable, Iterator
from functools import lru_cache
from itertools import combinations
from typing import NamedTuple

import numpy as np
import sympy as sp

from ..expr.spec import KernelSpec
from ..functions.conditions import real_conditions
from ..ir.floats import DTYPES
from ..ir.graph import Node, any_of, apply, argument, sign_of, walk
from ..ir.lowering import lower
from .regimes.candidates import Candidate, overlay
from .rewriting.definitions import apply_definitions
from .rewriting.primitives import expm1, scaled_normal_tail
from .sampling.landmarks import pivots, unsigned

_MOST_PIVOTS = 10
_MODERATE = 2**11
_NAN = "the usual form gives NaN"
_CANCELS = "a sum in the usual form cancels"
_UNDERFLOWS = "part of the usual form underflows"
_OVERFLOWS = "part of the usual form overflows"
_MAY_LEAVE_RANGE = ("multiply", "divide", "exp", "expm1", "times_exp", "power")
_HEADROOM = 2.0**6


class Condition(NamedTuple):
    mask: Node
    meaning: tuple[sp.Basic | str, ...]

    def __and__(self, other: "Condition") -> "Condition":
        return Condition(apply("and", self.mask, other.mask), self.meaning + other.meaning)


def is_infinite(arg: sp.Symbol) -> Condition:
    return Condition(apply("==", apply("abs", argument(arg.name)), np.inf), (f"{arg} is infinite",))


def gives_nan(program: Node) -> Condition:
    return Condition(apply("isnan", program), (_NAN,))


def patched(
    base: Candidate, patch: Candidate, conditions: list[Condition], spec: KernelSpec, share: float
) -> Candidate:
    """`patch` wherever any of the conditions holds, and `base` elsewhere."""
    mask = any_of(condition.mask for condition in conditions)
    if any(_NAN in condition.meaning for condition in conditions):
        # Checked here, in the rare branch, a NaN argument costs the usual path nothing.
        given_nan = any_of(apply("isnan", argument(arg.name)) for arg in spec.args)
        program = apply(
            "patch", base.program, mask, apply("where", given_nan, np.nan, patch.program)
        )
    else:
        program = overlay(base.program, mask, patch, share)
    cases = (case for condition in conditions for case in patch.only(*condition.meaning))
    return Candidate(program, (*base.cases, *cases))


def exponents(expressions: Iterable[sp.Expr]) -> list[sp.Expr]:
    """The quantities whose sign decides which way an exponential tail falls."""
    return list(dict.fromkeys(z for e in expressions for z in _exponents_of(e)))


@lru_cache(maxsize=4096)
def _exponents_of(e: sp.Expr) -> list[sp.Expr]:
    kinds = sp.exp | expm1 | scaled_normal_tail | sp.erf
    calls = dict.fromkeys(node for node in sp.postorder_traversal(e) if isinstance(node, kinds))
    found = (unsigned(sp.factor_terms(call.args[0])) for call in calls if call.free_symbols)
    return [z for z in found if not (z.is_nonnegative or z.is_nonpositive)]


def on_arguments(
    spec: KernelSpec, start: sp.Expr, expressions: Iterable[sp.Expr], bits: int
) -> list[Condition]:
    """Tests of the sign and size of the arguments and of the formula's inner quantities."""
    scales = exponents([start, *expressions])[:_MOST_PIVOTS]
    inner = [p for p in pivots(start) if not p.has(sp.exp, sp.erf)][:_MOST_PIVOTS]
    edge = int(0.69 * -np.finfo(DTYPES[bits]).minexp)
    tests: list[sp.Basic] = [condition.negated for condition in real_conditions(spec.formula)]
    for z in dict.fromkeys([*spec.args, *scales, *inner]):
        size = sp.Abs(z, evaluate=False)
        tests += [sp.Rel(z, 0, relation, evaluate=False) for relation in ("<", ">", "==")]
        tests += [sp.Lt(size, sp.Rational(1, n), evaluate=False) for n in (1, 2, 2**11)]
        for limit in (
            (1, 2, edge // 20, edge // 2, edge * 9 // 10) if z in scales else (2, 32, 2**11)
        ):
            tests += [sp.Gt(side, limit, evaluate=False) for side in (z, size)]
            tests.append(sp.Lt(z, -limit, evaluate=False))
    tests += [sp.Eq(a, b, evaluate=False) for a, b in combinations(spec.args, 2)]
    tests += [sp.Eq(spec.args[-1], sp.Rational(label), evaluate=False) for label in spec.labels]
    finite = [as_condition(test, bits) for test in dict.fromkeys(tests) if test.free_symbols]
    return [*finite, *map(is_infinite, spec.args)]


@lru_cache(maxsize=4096)
def as_condition(test: sp.Basic, bits: int) -> Condition:
    return Condition(lower(apply_definitions(test)[0], bits), (test,))


def on_program(program: Node, bits: int) -> Iterator[Condition]:
    """Tests that catch a program in the act of cancelling, overflowing or underflowing."""
    info = np.finfo(DTYPES[bits])
    tiny, huge = float(info.tiny) * _HEADROOM, float(info.max) / _HEADROOM
    if program.is_constant:
        return
    yield gives_nan(program)
    for node in reversed(walk(program, patches=False)):
        size = apply("abs", node)
        if node.op in ("add", "subtract", "muladd") and _may_cancel(node):
            constant_first = node.op != "muladd" and node.args[0].is_constant
            term = apply("abs", node.args[0 if constant_first else -1])
            for share in (1 / 2, 1 / 8, 2.0 ** -(info.nmant // 2)):
                yield Condition(apply("<", size, apply("multiply", share, term)), (_CANCELS,))
        if node is program or node.op in _MAY_LEAVE_RANGE:
            yield Condition(apply("<", size, tiny), (_UNDERFLOWS,))
            yield Condition(apply("not", apply("<", size, huge)), (_OVERFLOWS,))


def brinks(program: Node) -> list[tuple[Node, float]]:
    """Each tested quantity, with the moderate value at which the program changes its form.

    For a test of cancellation that is the sum over its term.
    """
    found = []
    for size, limit in (node.args for node in walk(program) if node.op in ("<", ">")):
        if size.op == "abs" and limit.op == "multiply" and limit.args[0].is_constant:
            found.append((apply("divide", size.args[0], limit.args[1]), limit.args[0].value))
        elif limit.is_constant and 1 < abs(limit.value) <= _MODERATE and not size.wide:
            found.append((size, limit.value))
    return found


def _may_cancel(node: Node) -> bool:
    first = sign_of(node.args[0]) * (sign_of(node.args[1]) if node.op == "muladd" else 1)
    last = sign_of(node.args[-1]) * (-1 if node.op == "subtract" else 1)
    # Two arguments are exact, and so is their difference where it cancels.
    return first * last <= 0 and (node.op == "muladd" or any(arg.args for arg in node.args))
