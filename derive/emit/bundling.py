"""Gather modules, and the parts of Ogive that they use, into the text of one module.

Statements are copied as text, so they keep their comments and layout. Only a name that clashes
with another, or that was reached through its module, is rewritten.
"""

import ast
import sys
from collections import defaultdict
from collections.abc import Iterator, Mapping
from graphlib import TopologicalSorter
from itertools import chain, count, groupby

from ..targets.module_text import import_line
from .sources import Source, Statement, Target, installed, mentions

_RULE = "# " + "-" * 98


def bundle(
    roots: Mapping[Source, Mapping[str, str]],
    public: list[str],
    replacements: Mapping[Target, Target],
) -> str:
    """Return the imports, the roots' functions, what they need, and then the roots' other lines.

    Each root comes with pieces of its own names to swap. `replacements` swaps whole definitions.
    """
    gathered = _Bundle(roots, replacements)
    leading, closing = [], []
    for root in roots:
        functions = [each for each in root.statements if isinstance(each.node, ast.FunctionDef)]
        leading += [*functions[-1:], *functions[:-1]]  # the public one first
        closing += [each for each in root.statements if each not in functions]
    sections = [
        f"{gathered.imports()}\n\n__all__ = {public}".replace("'", '"'),
        gathered.text(leading),
    ]
    for source in gathered.libraries():
        kept = [each for each in source.statements if each in gathered.places]
        sections.append(f"{_RULE}\n# {source.summary}\n\n\n{gathered.text(kept)}")
    sections.append(f"{_RULE}\n# The formulas, joined to the loop.\n\n{gathered.text(closing)}")
    return "\n\n\n".join(sections) + "\n"


class _Bundle:
    """The statements that the roots lead to, and a name in the one namespace for each target."""

    def __init__(
        self, roots: Mapping[Source, Mapping[str, str]], replacements: Mapping[Target, Target]
    ) -> None:
        self._roots = {root.module: root for root in roots}
        self._replacements = replacements
        # For each statement: its source, and where its text names which target.
        self.places: dict[Statement, tuple[Source, list[tuple[ast.expr, Target]]]] = {}
        self._hidden: dict[Target, set[str]] = defaultdict(set)  # by locals, where it is mentioned
        self._wanted: dict[Target, str] = {}
        self._uses: dict[Source, dict[Source, None]] = defaultdict(dict)
        for root, swaps in roots.items():
            for name in root.definitions:
                self._wanted[Target(root.module, name)] = _swapped(name, swaps)
            for statement in root.statements:
                self._keep(root, statement)
        self._names = self._choose_names()

    def libraries(self) -> list[Source]:
        """The modules that were drawn on, each after those that it uses."""
        ordered = TopologicalSorter(self._uses).static_order()
        return [source for source in ordered if source.module not in self._roots]

    def imports(self) -> str:
        lines: dict[tuple[bool, bool, str], list[str]] = defaultdict(list)
        for target, name in self._names.items():
            if not self._source(target):
                original = target.name or target.module
                third_party = target.module.partition(".")[0] not in sys.stdlib_module_names
                spelling = original if name == original else f"{original} as {name}"
                lines[third_party, bool(target.name), target.module].append(spelling)
        blocks = ["from __future__ import annotations"]
        for _, group in groupby(sorted(lines.items()), key=lambda line: line[0][0]):
            blocks.append(
                "\n".join(
                    import_line(module, names) if is_from else f"import {names[0]}"
                    for (_, is_from, module), names in group
                )
            )
        return "\n\n".join(blocks)

    def text(self, statements: list[Statement]) -> str:
        pieces, after_block = [], False
        for statement in statements:
            is_block = isinstance(statement.node, ast.FunctionDef | ast.ClassDef)
            pieces += ["\n\n\n" if is_block or after_block else "\n", self._rewritten(statement)]
            after_block = is_block
        return "".join(pieces[1:])

    def _source(self, target: Target) -> Source | None:
        """Where a target is defined, unless it stays an import."""
        if target.is_ours:
            return installed(target.module)
        return self._roots.get(target.module)

    def _resolve(self, source: Source, name: str) -> Target:
        """Follow a module's global name through imports, to its definition or to a module."""
        if name in source.definitions:
            target = Target(source.module, name)
            return self._replacements.get(target, target)
        target = source.imports.get(name, Target(f"{source.module}.{name}"))
        if target == (source.module, name):  # a package's own submodule
            return Target(f"{source.module}.{name}")
        return (
            self._resolve(installed(target.module), target.name)
            if target.is_ours and target.name
            else target
        )

    def _keep(self, source: Source, statement: Statement) -> None:
        if statement in self.places:
            return
        places: list[tuple[ast.expr, Target]] = [
            (name, Target(source.module, name.id)) for name in statement.defines
        ]
        self.places[statement] = source, places
        for name in statement.defines:
            self._wanted.setdefault(Target(source.module, name.id), name.id)
        for name, attribute, hidden in mentions(statement.node):
            if name.id not in source.definitions and name.id not in source.imports:
                continue  # one of Python's own
            place: ast.expr = name
            target = self._resolve(source, name.id)
            if target.is_ours and not target.name and attribute:
                place, target = attribute, self._resolve(installed(target.module), attribute.attr)
            places.append((place, target))
            self._hidden[target] |= hidden
            if home := self._source(target):
                # A replacement is only called, so it may come after its callers.
                if home is not source and target not in self._replacements.values():
                    self._uses[source][home] = None
                self._keep(home, home.definitions[target.name])
            else:
                self._wanted.setdefault(target, name.id)

    def _choose_names(self) -> dict[Target, str]:
        """Roots choose first, and then the least deeply nested modules."""

        def rank(target: Target) -> tuple[bool, int, str]:
            return target.module not in self._roots, target.module.count("."), target.module

        names: dict[Target, str] = {}
        for target in sorted(self._wanted, key=rank):
            taken = self._hidden[target].union(names.values())
            names[target] = next(
                name for name in _spellings(target, self._wanted[target]) if name not in taken
            )
        return names

    def _rewritten(self, statement: Statement) -> str:
        source, places = self.places[statement]
        first = statement.first_line
        lines = [line.encode() for line in source.lines[first - 1 : statement.node.end_lineno]]
        for place, target in sorted(places, key=lambda each: -each[0].col_offset):
            name, line = self._names[target], lines[place.lineno - first]
            if name != getattr(place, "id", None):
                parts = line[: place.col_offset], name.encode(), line[place.end_col_offset :]
                lines[place.lineno - first] = b"".join(parts)
        return b"\n".join(lines).decode()


def _swapped(name: str, swaps: Mapping[str, str]) -> str:
    for old, new in swaps.items():
        name = name.replace(old, new)
    return name


def _spellings(target: Target, wanted: str) -> Iterator[str]:
    """`wanted`, then with its module's name in front, then with underscores behind."""
    stem = wanted.lstrip("_")
    longer = f"{wanted.removesuffix(stem)}{target.module.rpartition('.')[2]}_{stem}"
    return chain([wanted], (longer + "_" * extra for extra in count()))
