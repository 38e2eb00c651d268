"""The records that the benchmark and accuracy commands save, and how their rows are read."""

import json
from collections.abc import Sequence
from functools import cache
from pathlib import Path
from typing import Any

from ogive.derive.catalogue.functions import named
from ogive.derive.expr.spec import KernelSpec
from ogive.derive.generate.accounts import account_of

from .timings import Row

Suite = dict[str, Any]

KERNEL_ERRORS = "accuracy_kernels"


def saved(folder: Path) -> list[Suite]:
    """Every record in the folder, each with the name of its file."""
    return [_read(path) for path in sorted(folder.glob("*.json"))]


def worst_errors(folder: Path, kernel: str) -> list[Row]:
    """A row for each dtype, as the page of figures shows it."""
    return [row for row in _read(folder / f"{KERNEL_ERRORS}.json")["rows"] if row["case"] == kernel]


def _read(path: Path) -> Suite:
    suite = json.loads(path.read_text(encoding="utf-8")) | {"name": path.stem}
    if path.stem == KERNEL_ERRORS:
        # Two searches have looked, and a new kernel has had only the generator's.
        rows = {(row["case"], row["labels"]["dtype"]): row for row in suite["rows"]}
        for spec in named().values():
            for found in _found_by_generator(spec):
                known = rows.setdefault((spec.name, found["labels"]["dtype"]), found)
                if found["ours"] > float(known["ours"]):
                    known.update(ours=found["ours"], at=found["at"])
        suite["rows"] = list(rows.values())
    return suite


@cache
def _found_by_generator(spec: KernelSpec) -> list[dict[str, Any]]:
    worst, at = ("worst", "at") if spec.conditioned else ("worst_ulp", "worst_ulp_at")
    return [
        {
            "case": spec.name,
            "labels": {"dtype": dtype, "measure": "ULP/κ" if spec.conditioned else "ULP"},
            # The oracle's own uncertainty gives an exact result an error of about 10⁻¹⁰.
            "ours": round(account["measured"][worst], 2),
            "bound": spec.bound,
            "at": list(account["measured"][at].values()),
            "peers": {},
        }
        for dtype, account in account_of(spec.name).items()
    ]


def with_peers(rows: Sequence[Row]) -> list[Row]:
    return [row for row in rows if row.get("peers")]


def peers_of(rows: Sequence[Row]) -> list[str]:
    return list(dict.fromkeys(name for row in rows for name in row["peers"]))


def errors_of(library: str, rows: Sequence[Row]) -> list[tuple[float, float]]:
    """The error of a peer, or of Ogive, and Ogive's bound, in each row that has them."""
    errors = ((row["peers"] | {"Ogive": row["ours"]}, row["bound"]) for row in rows)
    return [(float(each[library]), bound) for each, bound in errors if library in each]
