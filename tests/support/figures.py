"""Save measured figures, with the machine and versions behind them, for the docs to render."""

import inspect
import json
import os
import platform
import sys
from collections.abc import Sequence
from importlib import metadata
from pathlib import Path

import llvmlite.binding

FIGURES = Path(__file__).parents[2] / "docs" / "figures"
#: Distributions whose versions are recorded if they were imported or are peers, by module.
LIBRARIES = {
    **{name: name for name in ("ogive", "numpy", "numba", "scipy", "sympy", "mpmath", "torch")},
    **{name: name for name in ("jax", "numexpr", "glum", "statsmodels", "pandas", "dask")},
    "sklearn": "scikit-learn",
    "dask_glm": "dask-glm",
    "dask_ml": "dask-ml",
}


def machine() -> str:
    cpu = llvmlite.binding.get_host_cpu_name()
    return f"{os.cpu_count()} cores, {platform.machine()} ({cpu}), {platform.system()}"


def versions(rows: Sequence[dict] = ()) -> dict[str, str]:
    named = {"numba", *sys.modules, *(peer for row in rows for peer in row.get("peers", ()))}
    used = [name for module, name in LIBRARIES.items() if module in named]
    return {"python": platform.python_version()} | {name: metadata.version(name) for name in used}


def provenance() -> str:
    return f"{machine()}; " + ", ".join(f"{name} {each}" for name, each in versions().items())


def save(path: Path, docstring: str, kind: str, command: str, rows: list[dict]) -> None:
    """The docstring's first line is the table's title, and the rest is its method."""
    title, _, method = inspect.cleandoc(docstring).partition("\n")
    record = {
        "title": title.rstrip("."),
        "command": command,
        "method": " ".join(method.split()),
        "machine": machine(),
        "versions": versions(rows),
        "kind": kind,
    }
    # One row a line keeps the file short, and its changes readable.
    lines = ",\n".join(f"  {json.dumps(row, ensure_ascii=False, allow_nan=False)}" for row in rows)
    head = json.dumps(record, ensure_ascii=False, indent=1).removesuffix("\n}")
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(f'{head},\n "rows": [\n{lines}\n ]\n}}\n', encoding="utf-8")
