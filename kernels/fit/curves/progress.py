"""Long jobs in slices, so that they show their progress and notice Ctrl-C."""

import time
from collections.abc import Iterator
from contextlib import ExitStack

_QUIET_SECONDS = 0.2


def slices(count: int, size: int, description: str) -> Iterator[slice]:
    """Cut range(count) up. Once that has taken a while, show a bar on a terminal or notebook."""
    began, bar = time.monotonic(), None
    with ExitStack() as cleanup:
        for start in range(0, count, size):
            if bar is None and time.monotonic() - began > _QUIET_SECONDS:
                from rich.console import Console
                from rich.progress import Progress

                console = Console(stderr=True)
                hidden = not (console.is_terminal or console.is_jupyter)
                bar = Progress(
                    console=console, transient=True, disable=hidden, redirect_stdout=False
                )
                task = cleanup.enter_context(bar).add_task(
                    description, total=count, completed=start
                )
            if bar is not None:
                bar.update(task, completed=start)
            yield slice(start, start + size)
