"""Imports run one way: from `derive` to `kernels`, and down the layers of `derive`."""

import ast
from collections import defaultdict
from graphlib import CycleError, TopologicalSorter
from importlib.util import resolve_name

import pytest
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
    "bayes likelihoods",
    "catalogue",
    "parsing",
    "worked",
    "checking",
    "topics",
    "ir",
    "targets",
    "measured as_typed last_resort",
    "stabilise",
    "builds staged compiled numeric_inverse user_kernel",
    "user_likelihood",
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


# The numeric half, likewise. The runtime's only import from `generated` is its tables.
NUMERIC_LAYERS = [
    "arrays extras hooks generated.tables",
    "runtime",
    "generated",
    "partials",
    "reductions",
    "frameworks",
    "likelihood",
    "fit",
    "__init__",
]
NUMBA_FOR_EXTENSIONS = ("extending", "types", "core.cgutils", "core.errors")


def numeric_modules():
    """Each module of the numeric half, by name: its source and its package."""
    found = {}
    for path in (CHECKOUT / "kernels").rglob("*.py"):
        *folders, stem = "ogive", *path.relative_to(CHECKOUT).with_suffix("").parts
        found[".".join([*folders, stem])] = path.read_bytes(), ".".join(folders)
    return found


def import_graph(modules):
    """Which of `modules` each one imports: at the top, in a function, for typing or by a string."""
    graph = defaultdict(set)
    for module, (source, package) in modules.items():
        constants = (node for node in ast.walk(ast.parse(source)) if isinstance(node, ast.Constant))
        strings = [node.value for node in constants if isinstance(node.value, str)]
        spelled = [package + text if text.startswith(".") else text for text in strings]
        imported = list(imported_by(source, package))
        for name in imported + spelled:
            homes = [name, name.rpartition(".")[0]] if name in imported else [name]
            files = (file for home in homes for file in (home, f"{home}.__init__"))
            graph[module] |= {next((file for file in files if file in modules), module)} - {module}
    return graph


def test_the_numeric_half_has_no_import_circle():
    TopologicalSorter(import_graph(numeric_modules())).prepare()


@pytest.mark.parametrize(
    "hidden", ["if TYPE_CHECKING:\n from .a import A", "def f():\n from . import a", "load('.a')"]
)
def test_a_hidden_circle_would_be_seen(hidden):
    modules = {"p.a": ("from .b import B", "p"), "p.b": (hidden, "p")}
    with pytest.raises(CycleError):
        TopologicalSorter(import_graph(modules)).prepare()


def test_no_layer_of_the_numeric_half_imports_a_later_one():
    def rank(module):
        inner = module.removeprefix("ogive.kernels.") + "."
        layers = enumerate(map(str.split, NUMERIC_LAYERS))
        return min(rank for rank, names in layers for name in names if inner.startswith(f"{name}."))

    graph = import_graph(numeric_modules())
    assert [(a, b) for a in graph for b in graph[a] if rank(b) > rank(a)] == []


def test_one_file_imports_numbas_private_interface():
    allowed = tuple(f"numba.{name}" for name in NUMBA_FOR_EXTENSIONS)
    found = {
        path.name
        for half in ("kernels", "derive")
        for path, name in imports_of(half)
        if name.startswith("numba.") and name.count(".") > 1 and not name.startswith(allowed)
    }
    assert found == {"numba_internals.py"}


FIT_LAYERS = ["errors", "data", "design", "solvers", "models", "inference", "estimators", "curves"]


def test_no_layer_of_the_fits_imports_a_later_one():
    ranks = {layer: rank for rank, layer in enumerate([*FIT_LAYERS, "__init__"])}
    found = [
        f"{path}: {name}"
        for path, name in imports_of("kernels")
        if path.parts[1] == "fit"
        and name.startswith("ogive.kernels.fit.")
        and ranks[name.split(".")[3]] > ranks[path.parts[2].removesuffix(".py")]
    ]
    assert found == []
