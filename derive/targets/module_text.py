"""The text of a generated module. Users' names reach it only as checked identifiers."""

import hashlib
import keyword
import textwrap
import unicodedata
from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import Any, NamedTuple

import sympy as sp

from ..expr.spec import KernelSpec
from ..ir.graph import ALWAYS, Node, walk
from ..ir.operations import OPERATIONS
from .literals import INDENT, LINE, assignment, print_literal
from .printer import print_body

_RESERVED = frozenset(
    {operation.spelling for operation in OPERATIONS.values()} - {"call"}
    | {"out", "inf", "nan", "intervals", "Lanes", "Elementwise", "ArrayLike", "Out", "Result"}
    | {"Deferred", "LastResort", "Interval", "postponed"}
)
_COMMENTS = {
    "guarded": "For what the usual path leaves: the first form whose guard holds.",
    "enclosure": "For what no guard admits: the formula itself, and then other forms of it.",
}


class Programs(NamedTuple):
    """A kernel's programs: `float64`, perhaps `float32`, and perhaps `guarded` and `enclosure`.

    `ends` are each argument's least and greatest value. With `last_resort`, what intervals leave
    open goes to a `LastResort`; without, the middle of the interval is taken. A program that is
    None is `postponed(part)`, a function that whoever runs the module supplies.
    """

    spec: KernelSpec
    programs: Mapping[str, Node | None]
    ends: tuple[tuple[float, float], ...]
    last_resort: bool


def identifiers(names: Iterable[str]) -> dict[str, str]:
    """A distinct Python identifier for each name: itself if it can be, else something near."""
    names, chosen = list(names), dict[str, str]()
    for position, name in enumerate(names, 1):
        usable = name.isidentifier() and unicodedata.is_normalized("NFKC", name) and name[0] != "_"
        identifier = name if usable else f"arg{position}"
        while (
            keyword.iskeyword(identifier)
            or identifier in _RESERVED
            or identifier in chosen.values()
            or (identifier != name and identifier in names)
        ):
            identifier += "_"
        chosen[name] = identifier
    return chosen


def module_text(
    docstring: str,
    kernels: Sequence[Programs],
    constants: Mapping[str, Any],
    runtime: str = "..runtime",
) -> str:
    """Return a module that defines each kernel, and the constants, on top of `runtime`."""
    tables = ["\n".join(assignment(f"{name} = ", value)) for name, value in constants.items()]
    head = [
        _docstring(docstring.split("\n\n"), ""),
        *(_imports(kernels, runtime) if kernels else ()),
        *tables,
    ]
    definitions = (text for each in kernels for text in _definitions(each))
    return "\n\n\n".join(["\n\n".join(head), *definitions]) + "\n"


def import_line(module: str, names: Iterable[str]) -> str:
    ordered = sorted(set(names), key=lambda name: (name[0].islower(), name.lower()))
    if len(line := f"from {module} import {', '.join(ordered)}") <= LINE:
        return line
    return "\n".join([f"from {module} import (", *(f"{INDENT}{name}," for name in ordered), ")"])


def _imports(kernels: Sequence[Programs], runtime: str) -> Iterator[str]:
    nodes = [node for each in kernels for node in _nodes(each)]
    special = {
        print_literal(node.value).lstrip("-")
        for node in nodes
        if node.op in ("constant", "literal")
    } & {"inf", "nan"}
    special |= {
        "inf" for each in kernels if "enclosure" in each.programs and "inf" in repr(each.ends)
    }
    if special:
        yield import_line("math", special)
    yield import_line("numpy.typing", ["ArrayLike"])
    needed = {
        runtime: ["intervals" for each in kernels if "enclosure" in each.programs],
        f"{runtime}.deferred": [kind for each in kernels for _, kind, _ in _parts(each)],
        f"{runtime}.elementwise": ["Elementwise", "Out", "Result"],
        f"{runtime}.lanes": ["Lanes"],
    }
    for operation in (OPERATIONS[node.op] for node in nodes if node.args):
        if operation.module not in (None, "intervals"):
            needed.setdefault(f"{runtime}.{operation.module}", []).append(operation.spelling)
    yield "\n".join(import_line(module, names) for module, names in sorted(needed.items()) if names)


def _parts(kernel: Programs) -> Iterator[tuple[str, str, list[str]]]:
    """The suffix, class and arguments of each part that is compiled only on first need."""
    own = f"_{kernel.spec.name}_"
    if "enclosure" in kernel.programs:
        if kernel.last_resort:
            yield "exact", "LastResort", []
        operands = [f"{own}enclosure", f"{own}ends", *[f"{own}exact"] * kernel.last_resort]
        yield "slow", "Deferred", [f"intervals.extended({', '.join(operands)})"]
        yield "rare", "Deferred", [f"{own}guarded"]
    if kernel.programs.get("float32", ALWAYS) is None or any(
        node.op == "call" and node.args[0].value == "double" for node in _nodes(kernel)
    ):
        yield "double", "Deferred", [f"{own}float64"]


def _nodes(kernel: Programs) -> Iterator[Node]:
    return (node for program in kernel.programs.values() if program for node in walk(program))


def _function(spec: KernelSpec, part: str, program: Node | None) -> str:
    own, names = f"_{spec.name}_", identifiers(spec.names)
    if program is None:
        return f'{own}{part} = postponed("{part}")'
    kind = "intervals.Interval" if part == "enclosure" else "Lanes"
    head = _call(f"def {own}{part}", [f"{p}: {kind}" for p in names.values()], f" -> {kind}:")
    comment = [f"# {_COMMENTS[part]}"] if part in _COMMENTS else []
    body = [*comment, *print_body(program, names, own, kind)]
    return "\n".join([head, *(INDENT + line if line else "" for line in body)])


def function_text(spec: KernelSpec, part: str, program: Node, runtime: str) -> str:
    """One postponed function with its imports, to be run among the names of its module."""
    imports = _imports([Programs(spec, {part: program}, (), False)], runtime)
    return "\n".join([*imports, _function(spec, part, program)])


def _definitions(kernel: Programs) -> Iterator[str]:
    spec, own = kernel.spec, f"_{kernel.spec.name}_"
    names = identifiers(spec.names)
    parameters, parts = list(names.values()), sorted(kernel.programs, key=_COMMENTS.__contains__)
    texts = [_function(spec, part, kernel.programs[part]) for part in parts]
    yield from texts
    # Users' kernels share one module name, so their parts are told apart by what they compute.
    meaning = repr([texts, spec.identity])
    key = hashlib.sha256(meaning.encode()).hexdigest()[:20] if kernel.last_resort else spec.name
    lines = list(assignment(f"{own}ends = ", kernel.ends)) if "enclosure" in kernel.programs else []
    for suffix, kind, operands in _parts(kernel):
        lines.append(
            _call(f"{own}{suffix} = {kind}", [f'f"{{__name__}}:{key}.{suffix}"', *operands], "")
        )
    if lines:
        yield "\n".join(lines)
    functions = [f"{s}={own}{s}" for s in kernel.programs if s not in _COMMENTS]
    yield _call(
        f"_{spec.name} = Elementwise",
        [f'"{spec.name}"', print_literal(tuple(parameters)), *functions],
        "",
    )
    signature = [*(f"{p}: ArrayLike" for p in parameters), "*", "out: Out = None"]
    yield "\n".join(
        [
            f"@_{spec.name}.exposed",
            _call(f"def {spec.name}", signature, " -> Result:"),
            _docstring(_description(spec, names), INDENT),
            f"{INDENT}return _{spec.name}.call({', '.join(parameters)}, out)",
        ]
    )


def _description(spec: KernelSpec, names: Mapping[str, str]) -> list[str]:
    safe = {arg: sp.Symbol(names[arg.name], real=True) for arg in spec.args}
    domain = " and ".join(str(condition.xreplace(safe)) for condition in spec.domain)
    formula = spec.formula.xreplace(safe)
    bound = f"{spec.bound:g} ULP{' times max(1, the condition number)' * spec.conditioned}"
    bound += ", of 1 if the result is smaller" * spec.summed
    if spec.label_bound:
        labels = " or ".join(f"{label:g}" for label in spec.labels)
        bound += f", and {spec.label_bound:g} ULP where {safe[spec.args[-1]]} is {labels}"
    return [
        *([spec.summary] if spec.summary else []),
        f"Computes ``{formula}``{f' for ``{domain}``' * bool(domain)}, within {bound}.",
        "Works element by element on numbers and arrays, which broadcast, and also inside "
        "``numba.njit``. Gives the limit at an end of the domain, and NaN beyond it. ``out`` "
        "receives the result, and may be an argument.",
    ]


def _docstring(paragraphs: list[str], indent: str) -> str:
    first, *rest = paragraphs
    filled = (
        textwrap.fill(
            text, LINE - 4, initial_indent=indent, subsequent_indent=indent, break_on_hyphens=False
        )
        for text in (f'"""{first}', *rest)
    )
    return "\n\n".join(filled) + f'\n{indent}"""'


def _call(head: str, arguments: list[str], tail: str) -> str:
    if len(line := f"{head}({', '.join(arguments)}){tail}") <= LINE:
        return line
    return "\n".join([f"{head}(", *(f"{INDENT}{each}," for each in arguments), f"){tail}"])
