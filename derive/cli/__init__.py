"""The `ogive` command."""

import atexit
import gc
import io
import sys
from collections.abc import Sequence

from ogive.kernels.runtime.errors import UnusableNumbaError

from ..expr.errors import OgiveError
from .commands import BAD_INPUT, app


def main(arguments: Sequence[str] | None = None) -> None:
    """Run the command, and exit with its status."""
    atexit.register(gc.freeze)  # or Python would spend 80 ms on SymPy's objects as it exits
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            # Windows would give a pipe cp1252. A terminal that lacks σ gets its code point.
            encoding = stream.encoding if stream.isatty() else "utf-8"
            stream.reconfigure(encoding=encoding, errors="backslashreplace")
    # A short option would be found inside formulas such as -tanh(x), so only a lone -h is one.
    given = sys.argv[1:] if arguments is None else arguments
    try:
        app(["--help" if word == "-h" else word for word in given], prog_name="ogive")
    except (OgiveError, OSError, UnusableNumbaError) as error:
        line = " ".join("".join(c if c.isprintable() else " " for c in str(error)).split())
        print(f"ogive: {line}", file=sys.stderr)
        sys.exit(BAD_INPUT)
