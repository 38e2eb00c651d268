"""Time several ways of doing one job, in turns, so that noise falls on all of them alike."""

import gc
import math
import statistics
import time
import timeit
from collections.abc import Callable, Mapping
from contextlib import AbstractContextManager, nullcontext
from dataclasses import dataclass, field

OURS = "ogive"
Contestants = Mapping[str, Callable[[], object]]

#: Calls are repeated until they take this long together. A turn is a few such batches.
BATCH_SECONDS = 0.0007
TURN_SECONDS = 0.004
#: A call this long is a turn by itself.
LONG_SECONDS = 0.02
#: A peer whose calls are long, and this many times slower than the fastest's, gets one turn only.
HOPELESS = 2.5
#: The CPU time of other threads is only brought up to date at the scheduler's tick.
TICK_SECONDS = 0.005
LONGEST_WAIT_SECONDS = 0.3


@dataclass(frozen=True)
class Case:
    """One row of a benchmark.

    Attributes
    ----------
    prepare
        Builds the data and returns the calls to time, by name, with Ogive's under `OURS`.
        It runs only if the row is selected.
    labels
        What tells this row from others of the same name, such as dtype and size.
    target
        The wanted ratio of the fastest peer's time to Ogive's.
    tags
        The rows with each tag get a geometric mean of their own.
    yardsticks
        Contestants that are shown but are not peers, such as a bare copy of the same memory.
    warm_up
        Whether each contestant's first call goes untimed.
    seconds
        No new round starts after this long.
    """

    name: str
    prepare: Callable[[], Contestants]
    labels: Mapping[str, object] = field(default_factory=dict)
    target: float | None = None
    tags: tuple[str, ...] = ()
    yardsticks: tuple[str, ...] = ()
    warm_up: bool = True
    seconds: float = 1.0


def wait_until_idle() -> None:
    """Let the last contestant's worker threads stop spinning."""
    deadline = time.perf_counter() + LONGEST_WAIT_SECONDS
    while time.perf_counter() < deadline:
        before = time.process_time()
        time.sleep(TICK_SECONDS)
        if time.process_time() - before < TICK_SECONDS / 4:
            return


def take_turn(call: Callable[[], object]) -> float:
    """Seconds for one call: the median of a few batches, or a single long call."""
    wait_until_idle()
    timer = timeit.Timer(call)
    first = timer.timeit(1)
    if first > LONG_SECONDS:
        return first
    calls = 1 if first > BATCH_SECONDS else math.ceil(BATCH_SECONDS / min(timer.repeat(2, 1)))
    batches = [timer.timeit(calls)]
    while sum(batches) < TURN_SECONDS or len(batches) < 3:
        batches.append(timer.timeit(calls))
    return statistics.median(batches) / calls


def measure(
    case: Case, rounds: int, watch: Callable[[str], AbstractContextManager] = nullcontext
) -> dict[str, float]:
    """Each contestant's best turn, taken inside `watch(name)`. Noise only ever adds time."""
    contestants = dict(case.prepare())
    if case.warm_up:
        for call in contestants.values():
            call()
    best = dict.fromkeys(contestants, math.inf)
    peers = [name for name in best if name != OURS and name not in case.yardsticks]
    order = list(contestants)
    deadline = time.perf_counter() + case.seconds
    for _ in range(rounds):
        for name in order:
            with watch(name):
                best[name] = min(best[name], take_turn(contestants[name]))
        if time.perf_counter() > deadline:
            break
        cutoff = max(HOPELESS * min((best[name] for name in peers), default=0), LONG_SECONDS)
        order = [name for name in reversed(order) if name not in peers or best[name] < cutoff]
    gc.collect(1)
    return best
