"""Running a test's code in a process of its own, or on a chosen number of threads."""

import contextlib
import os
import subprocess
import sys
import textwrap
from pathlib import Path

from ogive.kernels.runtime.threads import set_num_threads

_TESTS = Path(__file__).parents[1]
_PRELUDE = """\
import numpy as np
from support.toy_kernels import *
"""


@contextlib.contextmanager
def thread_count(count):
    set_num_threads(count)
    try:
        yield
    finally:
        set_num_threads(None)


def start(folder, script, **variables):
    """Start Python on the text of `script`, in `folder`. A variable set to None is removed."""
    path = Path(folder, f"script{abs(hash(script))}.py")
    if not path.exists():
        path.write_text(_PRELUDE + textwrap.dedent(script))
    search = os.pathsep.join([str(_TESTS), *filter(None, [os.environ.get("PYTHONPATH")])])
    environment = os.environ | {"PYTHONPATH": search} | variables
    return subprocess.Popen(
        [sys.executable, path],
        env={name: str(value) for name, value in environment.items() if value is not None},
        cwd=folder,
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        text=True,
    )


def finish(process):
    """The output of a process, which must end well. A hang fails the test."""
    try:
        output, errors = process.communicate(timeout=300)
    finally:
        process.kill()
    assert process.returncode == 0, errors
    return output.strip()


def run(folder, script, **variables):
    return finish(start(folder, script, **variables))
