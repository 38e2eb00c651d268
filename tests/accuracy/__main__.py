"""Each kernel's worst known error.

A one-argument kernel runs on {coverage} float32 bit patterns against its float64 form, and the
oracle measures the worst of them. Every kernel, in both dtypes, is then searched with the oracle
over about {points:,} points: random bit patterns, the moderate range, special values, the
surroundings of each threshold and root, and a climb from the worst found. A peer's figure is its
worst on the random part alone, leaving out inputs and results that are zero, subnormal or
infinite. Where a peer lacks the function, it is composed as its users would.
"""

import math
import re
import sys
import time
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from multiprocessing import get_context
from typing import Annotated

import typer
from ogive.derive.catalogue.functions import NAMES

from ..support import figures, hard_points
from ..support.contract import generated_kernels
from .comparison import peer_errors
from .search import WorstCase, worst_cases


def _number(error: float) -> float | str:
    """Rounded up to three digits. JSON has no infinity."""
    if error == 0 or math.isinf(error):
        return 0 if error == 0 else "inf"
    step = 10.0 ** (math.floor(math.log10(error)) - 2)
    return float(f"{math.ceil(error / step) * step:.3g}")


def _row(name: str, case: WorstCase, with_peers: bool) -> dict:
    generated = generated_kernels()[name]
    spec = generated.spec
    comparable = with_peers and name in NAMES and len(spec.args) <= 2
    others = peer_errors(generated, case.sample, case.dtype) if comparable else {}
    return {
        "case": name,
        "labels": {"dtype": case.dtype, "measure": "ULP/κ" if spec.conditioned else "ULP"},
        "ours": _number(case.error),
        "bound": spec.bound,
        "at": [x if math.isfinite(x) else str(x) for x in case.point],
        "peers": {library: _number(error) for library, error in others.items()},
    }


def _line(row: dict) -> str:
    dtype, measure = row["labels"].values()
    error = f"{row['ours']:>8} of {row['bound']:>2} {measure:<5}"
    others = ", ".join(f"{name} {float(each):.3g}" for name, each in row["peers"].items())
    return f"{row['case']:<36} {dtype} {error} at {row['at']}  {others}"


def main(
    only: Annotated[
        str, typer.Option("-k", help="Keep the kernels that match this regular expression.")
    ] = "",
    stride: Annotated[int, typer.Option(min=1, help="Try every this-many-th float32.")] = 1,
    points: Annotated[int, typer.Option(min=400, help="Oracle points for each search.")] = 12_000,
    seed: int = 0,
    peers: Annotated[bool, typer.Option(help="Measure the `bench` extra's libraries too.")] = True,
    jobs: Annotated[int | None, typer.Option(min=1, help="By default, one for each core.")] = None,
    save: Annotated[
        bool, typer.Option(help="Write docs/figures, and keep the worst inputs as tests.")
    ] = False,
) -> None:
    """Find each kernel's worst error, and fail if any breaks the contract."""
    start, rows = time.perf_counter(), []
    names = [name for name in generated_kernels() if re.search(only, name)]
    if save and not NAMES.issubset(names):
        raise typer.BadParameter(
            "--save publishes the whole table, so it needs every public kernel"
        )
    work = partial(worst_cases, stride=stride, count=points, seed=seed)
    with ProcessPoolExecutor(jobs, get_context("spawn")) as pool:
        for name, cases in zip(names, pool.map(work, names), strict=True):
            for case in cases:
                rows.append(_row(name, case, peers))
                print(_line(rows[-1]), flush=True)
    print(f"\n{len(rows)} rows in {time.perf_counter() - start:.0f} s on {figures.provenance()}")
    if save:
        method = __doc__.format(
            coverage=f"one in {stride} of the" if stride > 1 else "all 2³²", points=points
        )
        public = [row for row in rows if row["case"] in NAMES]
        command = f"python -m tests.accuracy --stride {stride} --points {points}"
        figures.save(figures.FIGURES / "accuracy_kernels.json", method, "accuracy", command, public)
        hard_points.add((row["case"], row["labels"]["dtype"], row["at"]) for row in rows)
    if breaches := [row for row in rows if float(row["ours"]) > row["bound"]]:
        sys.exit("\n".join(["These break the contract:", *map(_line, breaches)]))


if __name__ == "__main__":
    typer.run(main)
