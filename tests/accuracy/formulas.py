"""Judge the kernels of seeded random formulas, and of their first derivatives, in both types."""

import json
import time
from collections import Counter
from collections.abc import Iterator
from concurrent.futures import FIRST_COMPLETED, ProcessPoolExecutor, wait
from dataclasses import asdict
from itertools import islice, takewhile
from multiprocessing import get_context
from pathlib import Path
from typing import Annotated

import typer

from ..support.featured_formulas.trial import KERNELS, Trial, run_trial


def _trials(seeds: Iterator[int], workers: int, emulated: bool) -> Iterator[Trial]:
    """A seed is drawn only when a worker is free for it."""
    if workers == 1:
        yield from (run_trial(seed, emulated) for seed in seeds)
        return
    with ProcessPoolExecutor(workers, get_context("spawn")) as pool:
        running = {pool.submit(run_trial, seed, emulated) for seed in islice(seeds, workers)}
        while running:
            done, running = wait(running, return_when=FIRST_COMPLETED)
            running |= {pool.submit(run_trial, seed, emulated) for seed in islice(seeds, len(done))}
            yield from (future.result() for future in done)


def main(
    count: Annotated[int, typer.Option(min=1, help="How many formulas.")] = 100,
    start: Annotated[int, typer.Option(help="The first seed.")] = 0,
    workers: Annotated[int, typer.Option(min=1, help="How many processes.")] = 1,
    seconds: Annotated[float, typer.Option(help="Start no formula after this long.")] = float(
        "inf"
    ),
    emulate: Annotated[bool, typer.Option(help="Run on NumPy, and compile nothing.")] = False,
    output: Annotated[Path, typer.Option(help="Gains a line of JSON for each formula.")] = Path(
        "build/random-formulas.jsonl"
    ),
) -> None:
    deadline = time.monotonic() + seconds
    seeds = takewhile(lambda _: time.monotonic() < deadline, range(start, start + count))
    output.parent.mkdir(parents=True, exist_ok=True)
    tally = Counter()
    for trial in _trials(seeds, workers, emulate):
        with output.open("a", encoding="utf-8") as file:
            print(json.dumps(asdict(trial), ensure_ascii=False), file=file)
        if trial.failures:
            print(trial.describe(), flush=True)
        tally.update(list(trial.verdicts.items()))
        tally.update(formulas=1, judged=trial.judged, skipped=trial.skipped)
    print(f"{tally['formulas']} formulas; {tally['judged']} judged, {tally['skipped']} skipped")
    for name in KERNELS:
        right, refused, wrong = (tally[name, each] for each in ("right", "refused", "wrong"))
        print(f"{name}: {right + wrong} compiled, {refused} refused, {wrong} wrong")
    raise typer.Exit(any(tally[name, "wrong"] for name in KERNELS))


if __name__ == "__main__":
    typer.run(main)
