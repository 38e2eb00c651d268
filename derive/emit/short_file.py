"""A file of short forms: search for them, write them, run them, and say what was measured."""

from collections.abc import Sequence
from contextlib import ExitStack
from functools import partial
from typing import Any

from numpy.typing import NDArray

from ..ir.graph import Node
from ..ir.runner import Runner
from ..spinner import spinner
from ..targets.libraries import C_LIBRARY, JAX, Library
from .array_file import array_code
from .c_file import c_code
from .functions import Function
from .header import caveats, header
from .measuring import Evaluate, measured, sentences
from .names import parameters
from .running import Running, UnavailableError, running
from .short.cached import remembered_forms
from .short.result import Programs


def code_of(functions: Sequence[Function], programs: Sequence[Programs], library: Library) -> str:
    if library is C_LIBRARY:
        return c_code(functions, programs)
    return array_code(functions, programs, library)


def searched_file(functions: Sequence[Function], library: Library) -> str:
    shorts = [remembered_forms(each.spec, library.target) for each in functions]
    programs = [each.programs for each in shorts]
    code, errors = code_of(functions, programs, library), {}
    with ExitStack() as stack:
        stack.enter_context(spinner(f"Measuring on {library.title}"))
        target: Running | None = None
        try:
            target = stack.enter_context(running(code, functions, library))
            source = f"They were measured on {target.platform}"
        except UnavailableError as reason:
            source = f"They were NOT measured on {library.title}, as {reason}, but emulated"
        for function, (own, is_proved) in zip(functions, shorts, strict=True):
            found = {}
            for bits in (64, 32):
                ways = _ways(function, own[bits], target, library)
                found[bits] = measured(function.spec, own[bits], bits, ways, library is JAX)
            names = parameters(function.spec, library.language)
            errors[function.name] = [*sentences(found, list(names.values())), *caveats(is_proved)]
    method = (
        f"Errors are in ULP over max(1, condition number), and the bound is "
        f"{functions[0].spec.bound:g}. {source}, at arguments of every size."
    )
    return f"{header(functions, library, errors, method)}\n\n{code}"


def _ways(
    function: Function, program: Node, target: Running | None, library: Library
) -> list[Evaluate]:
    def emulated(rows: NDArray[Any]) -> NDArray[Any]:
        bits = 8 * rows.itemsize
        run = Runner(function.spec.names, rows, bits, fused=library is JAX)
        return run(library.target.at_its_worst(program, bits) if library is JAX else program)

    return [partial(way, function.name) for way in target.ways] if target else [emulated]
