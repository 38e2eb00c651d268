"""The default number of threads, from the limits on this process."""

import math
import os
from collections.abc import Iterator
from pathlib import Path


def allowed_threads(root: Path = Path("/")) -> int:
    """The tightest of the CPU affinity, the container's quota and the usual variables."""
    if hasattr(os, "sched_getaffinity"):
        processors = len(os.sched_getaffinity(0))
    else:
        processors = os.cpu_count() or 1
    return min([processors, *_requests(), *_quotas(root)])


def _requests() -> Iterator[int]:
    for variable in ("OMP_NUM_THREADS", "NUMBA_NUM_THREADS"):
        # OpenMP takes a list, with one count for each level of nesting.
        outermost = os.environ.get(variable, "").partition(",")[0].strip()
        if outermost.isdecimal() and int(outermost) > 0:
            yield int(outermost)


def _quotas(root: Path) -> Iterator[int]:
    """The CPU limits of this process's control groups and their parents, in versions 1 and 2."""
    mount = root / "sys/fs/cgroup"
    groups = [
        Path(line.split(":", 2)[-1].lstrip("/")) for line in _lines(root / "proc/self/cgroup")
    ]
    for group in {Path(), *groups}.union(*(each.parents for each in groups)):
        old = mount / "cpu" / group
        for fields in (
            " ".join(_lines(mount / group / "cpu.max")).split(),
            _lines(old / "cpu.cfs_quota_us") + _lines(old / "cpu.cfs_period_us"),
        ):
            if len(fields) == 2 and all(field.isdecimal() for field in fields):
                yield math.ceil(int(fields[0]) / int(fields[1]))


def _lines(path: Path) -> list[str]:
    try:
        return path.read_text().splitlines()
    except OSError:
        return []
