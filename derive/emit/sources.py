"""A module's source as top-level statements, and the global names that each refers to."""

from __future__ import annotations

import ast
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache
from importlib.util import find_spec, resolve_name
from pathlib import Path
from typing import NamedTuple

_FUNCTIONS = (ast.FunctionDef, ast.Lambda)
_COMPREHENSIONS = (ast.ListComp, ast.SetComp, ast.DictComp, ast.GeneratorExp)


class Target(NamedTuple):
    """What a name stands for: something in a module or, with no `name`, the module itself."""

    module: str
    name: str = ""

    @property
    def is_ours(self) -> bool:
        return self.module.partition(".")[0] == "ogive"


class Mention(NamedTuple):
    """A global name in a statement, with the attribute taken of it and the locals around it."""

    node: ast.Name
    attribute: ast.Attribute | None
    hidden: frozenset[str]


@dataclass(eq=False)
class Statement:
    node: ast.stmt
    first_line: int  # with its decorators, and the comment above it
    defines: list[ast.Name]


class Source:
    """Parsed text. `imports` and `definitions` say where each of its global names comes from."""

    def __init__(self, module: str, text: str, package: str = "") -> None:
        tree = ast.parse(text)
        self.module, self.lines = module, text.splitlines()
        self.summary = (ast.get_docstring(tree) or "").partition("\n")[0]
        self.imports: dict[str, Target] = {}
        self.statements: list[Statement] = []
        for node in tree.body[bool(self.summary) :]:
            if isinstance(node, ast.Import):
                self.imports |= {each.asname or each.name: Target(each.name) for each in node.names}
            elif isinstance(node, ast.ImportFrom):
                home = resolve_name("." * node.level + (node.module or ""), package)
                self.imports |= {a.asname or a.name: Target(home, a.name) for a in node.names}
            else:
                self.statements.append(Statement(node, self._first_line(node), _defined(node)))
        self.definitions = {name.id: each for each in self.statements for name in each.defines}

    def _first_line(self, node: ast.stmt) -> int:
        line = min(each.lineno for each in [node, *getattr(node, "decorator_list", ())])
        while line > 1 and self.lines[line - 2].startswith("#"):
            line -= 1
        return line


@cache
def installed(module: str) -> Source:
    """The source of one of Ogive's own modules."""
    spec = find_spec(module)
    if spec is None or spec.origin is None:
        raise ImportError(f"the source of {module} is missing")
    return Source(module, Path(spec.origin).read_text(encoding="utf-8"), spec.parent or "")


def mentions(node: ast.AST, hidden: frozenset[str] = frozenset()) -> Iterator[Mention]:
    """The names that `node` reads, other than local ones."""
    named = node.value if isinstance(node, ast.Attribute) else node
    if isinstance(named, ast.Name):
        if isinstance(named.ctx, ast.Load) and named.id not in hidden:
            yield Mention(named, node if isinstance(node, ast.Attribute) else None, hidden)
        return
    inside = (
        hidden.union(_bound(node)) if isinstance(node, _FUNCTIONS + _COMPREHENSIONS) else hidden
    )
    for child in ast.iter_child_nodes(node):
        # A function's decorators, defaults and annotations belong to the scope around it.
        body = node.body if isinstance(node, ast.FunctionDef) else [getattr(node, "body", None)]
        outside = isinstance(node, _FUNCTIONS) and child not in body
        yield from mentions(child, hidden if outside else inside)


def _bound(scope: ast.AST) -> Iterator[str]:
    """The names that are local to a function or a comprehension."""
    for node in ast.iter_child_nodes(scope):
        if isinstance(node, ast.arg):
            yield node.arg
        elif isinstance(node, ast.Name) and isinstance(node.ctx, ast.Store):
            yield node.id
        elif isinstance(node, ast.FunctionDef | ast.ClassDef | ast.ExceptHandler) and node.name:
            yield node.name
        if not isinstance(node, (*_FUNCTIONS, *_COMPREHENSIONS, ast.ClassDef)):
            yield from _bound(node)


def _defined(node: ast.stmt) -> list[ast.Name]:
    """The names that a top-level statement binds, with their places in the text."""
    if isinstance(node, ast.FunctionDef | ast.ClassDef):
        start = len("def " if isinstance(node, ast.FunctionDef) else "class ")
        end = start + len(node.name.encode())
        return [
            ast.Name(
                node.name, ast.Store(), lineno=node.lineno, col_offset=start, end_col_offset=end
            )
        ]
    targets = node.targets if isinstance(node, ast.Assign) else [getattr(node, "target", None)]
    return [n for target in targets if target for n in ast.walk(target) if isinstance(n, ast.Name)]
