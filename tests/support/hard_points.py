"""The worst inputs that `python -m tests.accuracy` has ever found, kept as tests."""

import json
from collections.abc import Iterable
from pathlib import Path

import numpy as np

FILE = Path(__file__).with_suffix(".json")


def _read() -> dict[str, dict[str, list]]:
    return json.loads(FILE.read_text())


def of(name: str, dtype: str, arity: int) -> np.ndarray:
    """A kernel's points, with a row for each argument."""
    points = _read().get(name, {}).get(dtype, [])
    return np.array(points, dtype=dtype).reshape(-1, arity).T


def add(found: Iterable[tuple[str, str, list]]) -> None:
    table = _read()
    for name, dtype, point in found:
        points = table.setdefault(name, {}).setdefault(dtype, [])
        if point not in points:
            points.append(point)
    lines = (f" {json.dumps(name)}: {json.dumps(table[name])}" for name in sorted(table))
    FILE.write_text("{\n" + ",\n".join(lines) + "\n}\n")


def names() -> list[str]:
    return list(_read())
