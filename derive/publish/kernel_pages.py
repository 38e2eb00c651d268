"""The reference for each function of the catalogue, and the tables that list them all."""

from collections import defaultdict
from collections.abc import Iterator
from functools import partial

from ..catalogue.definitions import Function, Inverse
from ..catalogue.entries import KernelSpec
from ..catalogue.functions import FUNCTIONS, GROUPS, kernels_of, named
from ..codegen.accounts import account_of
from ..derivation import Line, to_latex
from .derivations import display, fold, inline, number, numbered, table
from .figures import plate
from .figures.graphs import graph_caption, graphs


def kernel_page(name: str) -> str:
    """Markdown for a function: its plot, then an entry for its kernel and each derivative's."""
    function, specs = FUNCTIONS[name], kernels_of(name)
    domain = ", ".join(map(inline, specs[0].domain)) or "every real number"
    facts = f"**Domain:** {domain}."
    if inverse := _inverse_of(function):
        facts += f" **Inverse:** {_link(inverse)}."
    if function.derivatives:
        links = ", ".join(map(_link, function.kernel_names[1:]))
        facts += f" **Derivative{'s' * (function.derivatives > 1)}:** {links}."
    blocks = [
        f"# {name} {{ #ogive.kernels.{name} }}",
        *_definition(specs[0]),
        facts,
        plate(partial(graphs, specs), graph_caption(specs)),
        *_accuracy(specs[0]),
    ]
    for spec in specs[1:]:
        blocks += [f"## {spec.name} {{ #ogive.kernels.{spec.name} }}", *_definition(spec)]
        blocks += _accuracy(spec)
    return "\n\n".join(blocks)


def _definition(spec: KernelSpec) -> Iterator[str]:
    yield f"```python\nkernels.{spec.name}({', '.join(map(str, spec.args))}, *, out=None)\n```"
    yield spec.summary
    yield display(spec.formula)


def _accuracy(spec: KernelSpec) -> Iterator[str]:
    account, rows = account_of(spec.name), []
    for dtype in sorted(account, reverse=True):
        found = account[dtype]["measured"]
        at = ", ".join(number(value) for value in found["at"])
        rows.append([dtype, at, f"{found['points']:,}", number(found["worst"], 3)])
    yield f"[The contract](../accuracy.md) allows {_bound(spec)}. When the kernel was generated:"
    unit = "ULP / max(1, κ)" if spec.conditioned else "ULP"
    yield table(["dtype", "Worst input", "Points tried", f"Worst error in {unit}"], rows, right=2)
    for dtype in sorted(account, reverse=True):
        yield fold(f"The accurate form in {dtype}", accurate_form(spec.name, dtype))


def accurate_form(name: str, dtype: str = "float64") -> str:
    """HTML for the forms that a kernel evaluates, with the range and the rules of each."""
    lines = []
    for case in account_of(name)[dtype]["cases"]:
        where = " and ".join([*(f"${tex}$" for tex in case["where"]), *case["in_words"]])
        how = "; ".join(filter(None, [*case["rules"], case["method"]])) or "as written"
        reason = f"{'Where ' + where if where else 'Everywhere'}: {how}."
        lines.append(Line(reason, label="", left=case["form"], right="", text=""))
    return numbered(lines)


def kernel_index() -> str:
    """Markdown for a table of each group of functions."""
    blocks = []
    for group, functions in GROUPS.items():
        rows = []
        for function in functions:
            suffixes = (
                f"[`{name.removeprefix(function.name)}`][ogive.kernels.{name}]"
                for name in function.kernel_names[1:]
            )
            names = f"{_link(function.name)} {' '.join(suffixes)}<br>{function.summary}"
            spec = kernels_of(function.name)[0]
            # The formulas of many arguments are too long for a cell.
            short = len(spec.args) <= 2 and len(to_latex(spec.formula)) < 100
            rows.append([names, spec.formula if short else f"`({', '.join(map(str, spec.args))})`"])
        blocks += [f"## {group}", table(["Kernels", "Of"], rows)]
    return "\n\n".join(blocks)


def accuracy_contract() -> str:
    """Markdown for a table of the kernels under each bound."""
    groups = defaultdict(list)
    for spec in sorted(named().values(), key=lambda spec: (spec.bound, spec.label_bound or 0)):
        groups[_bound(spec)].append(_link(spec.name))
    return table(["Worst error", "Kernels"], [[b, ", ".join(names)] for b, names in groups.items()])


def _bound(spec: KernelSpec) -> str:
    bound = f"{spec.bound:g} ULP" + " × max(1, κ)" * spec.conditioned
    bound = bound.replace(" ", "\N{NO-BREAK SPACE}")
    if spec.label_bound:
        labels = " or ".join(map(number, spec.labels))
        bound += f", and {spec.label_bound:g} ULP at `{spec.args[-1]}` = {labels}"
    return bound


def _inverse_of(function: Function) -> str | None:
    if isinstance(function.formula, Inverse):
        return function.formula.of
    return next((f.name for f in FUNCTIONS.values() if f.formula == Inverse(function.name)), None)


def _link(name: str) -> str:
    return f"[`{name}`][ogive.kernels.{name}]"
