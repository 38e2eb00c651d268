"""A sign of life during long work."""

from collections.abc import Iterator
from contextlib import contextmanager
from threading import Timer

from rich.console import Console
from rich.progress import Progress, SpinnerColumn, TextColumn, TimeElapsedColumn

_QUIET_SECONDS = 2.0


@contextmanager
def spinner(description: str) -> Iterator[None]:
    """Show a spinner on a terminal or in a notebook, once the work has taken a while."""
    console = Console(stderr=True)
    columns = SpinnerColumn(), TextColumn("{task.description}", markup=False), TimeElapsedColumn()
    hidden = not (console.is_terminal or console.is_jupyter)
    display = Progress(
        *columns,
        console=console,
        transient=True,
        disable=hidden,
        redirect_stdout=False,
        redirect_stderr=False,
    )
    display.add_task(description)
    delay = Timer(_QUIET_SECONDS, display.start)
    delay.start()
    try:
        yield
    finally:
        delay.cancel()
        delay.join()
        display.live.stop()
