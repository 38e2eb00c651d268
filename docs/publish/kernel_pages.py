"""The reference for each function of the catalogue, and the tables that list them all."""

import re
from collections import defaultdict
from collections.abc import Iterator
from functools import partial
from itertools import groupby
from pathlib import Path
from typing import Any

import numpy as np
from ogive import kernels
from ogive.derive.catalogue.definitions import Function, Inverse
from ogive.derive.catalogue.functions import FUNCTIONS, GROUPS, kernels_of, named
from ogive.derive.derivation import Line, to_latex
from ogive.derive.expr.spec import KernelSpec
from ogive.derive.functions.conditions import real_conditions
from ogive.derive.generate.accounts import account_of
from ogive.derive.proof import prove_holds
from sympy import Tuple

from . import names
from .derivations import fold, inline, number, numbered, table
from .plots import plate
from .plots.graphs import graph_caption, graphs, point_inside
from .records import worst_errors
from .sources import source_tabs

_PRIMITIVES = "[these primitives](index.md#names-in-the-accurate-forms)"
_LONGEST_IN_A_CELL = 115  # characters of TeX


def kernel_page(name: str, docs: Path) -> str:
    """Markdown for a function: its plot, then an entry for its kernel and each derivative's."""
    function, specs = FUNCTIONS[name], kernels_of(name)
    facts = f"**Domain:** {domain_of(specs[0])}."
    if inverse := _inverse_of(function):
        facts += f" **Inverse:** {_link(inverse)}."
    if function.derivatives:
        links = ", ".join(map(_link, function.kernel_names[1:]))
        facts += f" **Derivative{'s' * (function.derivatives > 1)}:** {links}."
    blocks = []
    for order, spec in enumerate(specs):
        heading = f"{'##' if order else '#'} {spec.name} {{ #ogive.kernels.{spec.name} }}"
        blocks += [heading, *_definition(spec), *_elsewhere(spec, docs)]
        if not order:
            blocks += [facts, _example(spec), plate(partial(graphs, specs), graph_caption(specs))]
        details = [*_forms(spec), *_errors(spec, docs), source_tabs(name, spec.name)]
        # The search's parser ends an exclusion at the first closing tag of its kind, so no <div>.
        blocks += ["<section data-search-exclude markdown>", *details, "</section>"]
    return "\n\n".join(blocks)


def domain_of(spec: KernelSpec) -> str:
    """Markdown for the domain that was given, or else for where the formula is real."""
    conditions = spec.domain or [c for c in real_conditions(spec.formula) if not prove_holds(c)]
    return inline(Tuple(*conditions)) if conditions else "every real number"


def _definition(spec: KernelSpec) -> Iterator[str]:
    signature = f"kernels.{spec.name}({', '.join(map(str, spec.args))}, *, out=None)"
    yield f"```{{ .python .og-signature }}\n{signature}\n```"
    yield spec.summary
    yield f"$$\nf{f'({spec.args[0]})' * (len(spec.args) == 1)} = {to_latex(spec.formula)}\n$$"


def _example(spec: KernelSpec) -> str:
    point = [float(value) for value in point_inside(spec)]
    call = f"kernels.{spec.name}({', '.join(f'{value:g}' for value in point)})"
    value = getattr(kernels, spec.name)(*point)
    return f"```pycon\n>>> from ogive import kernels\n>>> print({call})\n{value}\n```"


def _elsewhere(spec: KernelSpec, docs: Path) -> Iterator[str]:
    for entry in names.entries((docs / names.PAGE).read_text(encoding="utf-8")):
        if entry.target == f"ogive.kernels.{spec.name}" and entry.section == "Functions":
            known = (
                f"{', '.join(f'`{name}`' for name in theirs)} in {library}"
                for library, theirs in entry.theirs.items()
                if theirs
            )
            link = f"[Elsewhere](../../{names.PAGE}#{entry.anchor})"
            yield f"**{link}:** {'; '.join(known)}.\n{{: data-search-exclude }}"


def _forms(spec: KernelSpec) -> Iterator[str]:
    account = account_of(spec.name)
    dtypes = sorted(account, reverse=True)
    forms = {dtype: accurate_form(spec.name, dtype) for dtype in dtypes}
    yield f"In {dtypes[0]} it is evaluated as follows, with {_PRIMITIVES}."
    yield forms[dtypes[0]]
    for dtype in dtypes[1:]:
        if forms[dtype] != forms[dtypes[0]]:
            yield fold(f"The form in {dtype}", forms[dtype])

    if fallback := account[dtypes[0]]["fallback"]:
        yield fold("For rare arguments, the first of these that is accurate", _cases(fallback))
    for dtype in dtypes:
        if ranges := account[dtype]["measured_only"]:
            spans = " and ".join(f"from {number(low)} to {number(high)}" for low, high in ranges)
            yield f"In {dtype}, the error of its polynomial is measured but not proved {spans}."


def _errors(spec: KernelSpec, docs: Path) -> Iterator[str]:
    found, rows = worst_errors(docs / "figures", spec.name), []
    for row in found:
        point = zip(spec.args, row["at"], strict=True)
        where = ", ".join(f"{name}&nbsp;=&nbsp;{number(value)}" for name, value in point)
        where = where if row["ours"] else "nowhere: it is exact"
        rows.append([row["labels"]["dtype"], where, number(row["ours"], 3)])
    yield (
        f"[The contract](../accuracy.md) allows {_bound(spec)}. "
        f"The [worst errors known](../figures.md#accuracy) are:"
    )
    unit = found[0]["labels"]["measure"].replace("/", "/\N{WORD JOINER}")
    yield table(["dtype", "Worst at", unit], rows, right=1)


def accurate_form(name: str, dtype: str = "float64") -> str:
    """HTML for the forms that a kernel evaluates, with the range and the rules of each."""
    return _cases(account_of(name)[dtype]["cases"])


def _cases(every: list[dict[str, Any]]) -> str:
    lines = []
    for (form, how), cases in groupby(every, key=_form_and_rules):
        where = ", or where ".join(" and ".join(f"${tex}$" for tex in c["where"]) for c in cases)
        where = re.sub(r"\d+\.\d{7,}", _six_digits, where)
        reason = f"{'Where ' + where if where else 'Everywhere'}: {how}."
        lines.append(Line(reason, label="", left=form, right="", text=""))
    return numbered(lines)


def _six_digits(threshold: re.Match[str]) -> str:
    return np.format_float_positional(float(threshold[0]), 6, fractional=False, trim="-")


def _form_and_rules(case: dict[str, Any]) -> tuple[str, str]:
    return case["form"], "; ".join(filter(None, [*case["rules"], case["method"]])) or "as written"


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
            links = f"{_link(function.name)} {' '.join(suffixes)}<br>{function.summary}"
            formula = kernels_of(function.name)[0].formula
            short = len(to_latex(formula)) < _LONGEST_IN_A_CELL
            rows.append([links, formula if short else f"[on its page]({function.name}.md)"])
        listing = table(["Kernels", "Formula"], rows)
        blocks += [f"## {group}", f'<div class="og-index" markdown>\n\n{listing}\n\n</div>']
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
        bound += f", and {spec.label_bound:g} ULP where `{spec.args[-1]}` is {labels}"
    return bound


def _inverse_of(function: Function) -> str | None:
    if isinstance(function.formula, Inverse):
        return function.formula.of
    return next((f.name for f in FUNCTIONS.values() if f.formula == Inverse(function.name)), None)


def _link(name: str) -> str:
    return f"[`{name}`][ogive.kernels.{name}]"
