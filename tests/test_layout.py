"""Imports run one way, from `derive` to `kernels`."""

import ast
from importlib.util import resolve_name

from ogive.derive.source_tree import CHECKOUT

SYMBOLIC = ("ogive.derive", "sympy", "mpmath")


def imported_by(source, package):
    for node in ast.walk(ast.parse(source)):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            module = resolve_name("." * node.level + (node.module or ""), package)
            yield from (f"{module}.{alias.name}" for alias in node.names)


def test_the_numeric_half_never_imports_the_symbolic_half():
    paths = sorted((CHECKOUT / "kernels").rglob("*.py"))
    found = [
        f"{path.name}: {name}"
        for path in paths
        for package in [".".join(["ogive", *path.relative_to(CHECKOUT).parts[:-1]])]
        for name in imported_by(path.read_bytes(), package)
        if name.startswith(SYMBOLIC)
    ]
    assert len(paths) > 50
    assert found == []


def test_a_relative_import_inside_a_function_would_be_seen():
    source = "def late():\n    from ... import derive"
    assert list(imported_by(source, "ogive.kernels.fit")) == ["ogive.derive"]
