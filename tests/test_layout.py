"""Imports run one way: from `derive` to `kernels`, and down the layers of `derive`."""

import ast
from importlib.util import resolve_name

from ogive.derive.source_tree import CHECKOUT

SYMBOLIC = ("ogive.derive", "sympy", "mpmath")
# Each layer imports only from itself and from those before it.
LAYERS = [
    "source_tree spinner",
    "expr",
    "functions",
    "oracle",
    "proof",
    "calculus",
    "derivation",
    "inversion",
    "catalogue",
    "parsing",
    "worked",
    "checking",
    "topics",
    "ir",
    "targets",
    "measured as_typed",
    "stabilise",
    "builds user_kernel",
    "emit generate",
    "cli",
    "__main__ __init__",
]
RANKS = {name: rank for rank, layer in enumerate(LAYERS) for name in layer.split()}


def imported_by(source, package):
    for node in ast.walk(ast.parse(source)):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            module = resolve_name("." * node.level + (node.module or ""), package)
            yield from (f"{module}.{alias.name}" for alias in node.names)


def imports_of(half):
    """Yield each file of a half, with each name that it imports anywhere."""
    paths = [path.relative_to(CHECKOUT) for path in sorted((CHECKOUT / half).rglob("*.py"))]
    assert len(paths) > 50
    for path in paths:
        package = ".".join(["ogive", *path.parts[:-1]])
        yield from ((path, name) for name in imported_by((CHECKOUT / path).read_bytes(), package))


def test_the_numeric_half_never_imports_the_symbolic_half():
    found = [f"{path}: {name}" for path, name in imports_of("kernels") if name.startswith(SYMBOLIC)]
    assert found == []


def test_no_layer_of_the_symbolic_half_imports_a_later_one():
    found = [
        f"{path}: {name}"
        for path, name in imports_of("derive")
        if name.startswith("ogive.derive.")
        and RANKS[name.split(".")[2]] > RANKS[path.parts[1].removesuffix(".py")]
    ]
    assert found == []


def test_a_relative_import_inside_a_function_would_be_seen():
    source = "def late():\n    from ... import derive"
    assert list(imported_by(source, "ogive.kernels.fit")) == ["ogive.derive"]
