"""The one command that runs the benchmarks."""

import os
import re
import subprocess
import sys
import time
from importlib import import_module
from pathlib import Path
from typing import Annotated

import psutil
import typer

from ..support import figures
from . import report
from .timing import measure

SUITES = sorted(
    path.stem.removeprefix("bench_") for path in Path(__file__).parent.glob("bench_*.py")
)
COMMAND = "python -m tests.benchmarks"
#: Peers whose threads wait for each other suffer most on a busy machine, which flatters Ogive.
QUIET_CORES = 0.1


def others_cpu_seconds() -> float:
    """A running total of the CPU time of everything but this process and its children."""
    machine, own = psutil.cpu_times(), os.times()
    return machine.user + machine.system + getattr(machine, "nice", 0) - sum(own[:4])


def run_suite(name: str, patterns: list[str], rounds: int, save: bool) -> None:
    suite = import_module(f".bench_{name}", __package__)
    print(f"\n# {suite.__doc__.splitlines()[0]}")
    print("Each row: times the fastest peer, Ogive's time, and each other time over Ogive's.\n")
    start, others, rows = time.perf_counter(), others_cpu_seconds(), []
    for case in suite.cases():
        text = " ".join([report.describe(case.name, case.labels), *case.tags])
        if all(re.search(pattern, text) for pattern in patterns):
            rows.append(report.as_row(case, measure(case, rounds)))
            print(report.line(rows[-1]), flush=True)
    print(*report.summary(rows), sep="\n")
    seconds, description = time.perf_counter() - start, suite.__doc__
    print(f"\n{len(rows)} rows in {seconds:.0f} s on {figures.provenance()}")
    if (busy := (others_cpu_seconds() - others) / seconds) > QUIET_CORES:
        caveat = f"Other processes kept {busy:.1f} cores busy, so these figures are unreliable."
        print(caveat)
        description += f"\n{caveat}"
    if save:
        path = figures.FIGURES / f"{name}.json"
        figures.save(path, description, "speed", f"{COMMAND} {name}", rows)


def main(
    suites: Annotated[
        list[str] | None, typer.Argument(help=f"Any of {', '.join(SUITES)}. By default, all.")
    ] = None,
    only: Annotated[
        list[str] | None,
        typer.Option("-k", help="Keep the rows that match this regular expression. Repeatable."),
    ] = None,
    rounds: Annotated[int, typer.Option(min=1, help="The most turns a contestant gets.")] = 3,
    save: Annotated[bool, typer.Option(help="Write the figures to docs/figures.")] = False,
) -> None:
    """Time Ogive beside its peers. These come with the `bench` extra."""
    suites, only = suites or SUITES, only or []
    if unknown := [name for name in suites if name not in SUITES]:
        raise typer.BadParameter(f"no suite {unknown[0]!r}; choose from {', '.join(SUITES)}")
    if save and only:
        raise typer.BadParameter("--save publishes whole suites, so it cannot go with -k")
    if len(suites) == 1:
        return run_suite(suites[0], only, rounds, save)
    # A process each, so that one suite's threads and heap cannot slow the next.
    options = [f"--rounds={rounds}", *(f"-k{each}" for each in only), *["--save"] * save]
    command = [sys.executable, "-m", __package__, *options]
    if failed := [name for name in suites if subprocess.call([*command, name])]:
        sys.exit(f"These suites failed: {', '.join(failed)}")


if __name__ == "__main__":
    typer.run(main)
