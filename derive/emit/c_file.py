"""The text of a C file of short forms, below its header."""

from collections.abc import Mapping, Sequence

from ..ir.graph import Node
from ..targets.c_printer import SUFFIXES, TYPES, c_body
from ..targets.libraries import C_LIBRARY
from ..targets.literals import INDENT
from .functions import Function
from .names import parameters, reserved
from .short.result import Programs
from .spelling import helpers_of, spelled, uses

_PRELUDE = """\
#include <math.h>

#if defined(__FAST_MATH__) || (defined(__FINITE_MATH_ONLY__) && __FINITE_MATH_ONLY__)
#error "fast-math would undo the accurate forms in this file"
#endif"""
_POLYNOMIAL = """\
static {type} ogive_polynomial{suffix}({type} t, const {type} *coefficients, int count) {{
    {type} total = coefficients[--count];
    while (count > 0) total = total * t + coefficients[--count];
    return total;
}}"""


def c_code(functions: Sequence[Function], programs: Sequence[Programs]) -> str:
    """For `double` and then for `float`: the helpers, and the functions."""
    programs, texts = [spelled(each, C_LIBRARY) for each in programs], [_PRELUDE]
    for bits in (64, 32):
        own = [{bits: each[bits]} for each in programs]
        helpers = helpers_of(own, C_LIBRARY)
        if uses("polynomial", [*own, *({bits: each.programs[bits]} for each in helpers)]):
            texts.append(_POLYNOMIAL.format(type=TYPES[bits], suffix=SUFFIXES[bits]))
        for op, summary, names, both in helpers:
            definition = _function(C_LIBRARY.spelling(op), names, both[bits], bits)
            texts.append(f"// {summary}\nstatic {definition}")
        for function, program in zip(functions, own, strict=True):
            names = parameters(function.spec, "c")
            texts.append(_function(function.name, names, program[bits], bits))
    return "\n\n".join(texts) + "\n"


def _function(name: str, names: Mapping[str, str], program: Node, bits: int) -> str:
    declared = ", ".join(f"{TYPES[bits]} {each}" for each in names.values())
    body = (INDENT + line for line in c_body(program, bits, names, reserved("c")))
    return "\n".join([f"{TYPES[bits]} {name}{SUFFIXES[bits]}({declared}) {{", *body, "}"])
