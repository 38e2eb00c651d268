"""The one command that runs the benchmarks."""

import os
import re
import subprocess
import sys
import time
from contextlib import nullcontext
from dataclasses import replace
from importlib import import_module
from pathlib import Path
from typing import Annotated

import psutil
import typer

from ..support import figures
from . import avx2, report
from .timing import OURS, measure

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


def run_suite(name: str, patterns: list[str], rounds: int, save: bool, held: bool) -> None:
    suite = import_module(f".bench_{name}", __package__)
    title, _, method = suite.__doc__.partition("\n")
    title = title.rstrip(".") + ", all held to AVX2" * held
    watch = avx2.Watch() if held and avx2.CAN_WATCH else None
    print(f"\n# {title}")
    print("Each row: times the fastest peer, Ogive's time, and each other time over Ogive's.\n")
    start, others, rows = time.perf_counter(), others_cpu_seconds(), []
    for case in suite.cases():
        text = " ".join([report.describe(case.name, case.labels), *case.tags])
        if all(re.search(pattern, text) for pattern in patterns):
            seen = watch and watch.seen()
            times = measure(case, rounds, watch or nullcontext)
            if watch and watch.seen() > seen:
                case = replace(case, tags=(*case.tags, "peer caught using AVX-512"))
            rows.append(report.as_row(case, times))
            print(report.line(rows[-1]), flush=True)
    print(*report.summary(rows), sep="\n")
    seconds, description = time.perf_counter() - start, f"{title}\n{method}"
    print(f"\n{len(rows)} rows in {seconds:.0f} s on {figures.provenance()}")
    if (busy := (others_cpu_seconds() - others) / seconds) > QUIET_CORES:
        caveat = f"Other processes kept {busy:.1f} cores busy, so these figures are unreliable."
        print(caveat)
        description += f"\n{caveat}"
    if held:
        print(verdict := watch.verdict() if watch else "Whether each obeyed was not checked.")
        description += f"\n{verdict}"
        if watch and watch.samples[OURS][1]:
            sys.exit("Ogive ran AVX-512 instructions, so these are not figures for AVX2")
    if save:
        path = figures.FIGURES / f"{name}{'_avx2' * held}.json"
        figures.save(path, description, "speed", f"{COMMAND} {name}{' --avx2' * held}", rows)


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
    held: Annotated[bool, typer.Option("--avx2", help="Hold every library to AVX2.")] = False,
) -> None:
    """Time Ogive beside its peers. These come with the `bench` extra."""
    suites, only = suites or SUITES, only or []
    if unknown := [name for name in suites if name not in SUITES]:
        raise typer.BadParameter(f"no suite {unknown[0]!r}; choose from {', '.join(SUITES)}")
    if save and only:
        raise typer.BadParameter("--save publishes whole suites, so it cannot go with -k")
    if len(suites) == 1 and (avx2.is_held() or not held):
        return run_suite(suites[0], only, rounds, save, held)
    # A process each, so that one suite's threads and heap cannot slow the next.
    options = [f"--rounds={rounds}", *(f"-k{each}" for each in only), *["--save"] * save]
    command = [sys.executable, "-m", __package__, *options, *["--avx2"] * held]
    environment = os.environ | (avx2.ENVIRONMENT if held else {})
    if failed := [name for name in suites if subprocess.call([*command, name], env=environment)]:
        sys.exit(f"These suites failed: {', '.join(failed)}")


if __name__ == "__main__":
    typer.run(main)
