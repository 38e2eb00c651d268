"""A Numba whose private interface has changed is refused with advice."""

import pytest
from support.processes import run

SCRIPT = """
    import importlib
    from numba.core import caching, codegen
    from ogive.kernels.runtime import errors, numba_internals
    del {}
    try:
        importlib.reload(numba_internals)
    except errors.UnusableNumbaError as error:
        print(error)
"""


@pytest.mark.parametrize(
    "removed", ["caching.NullCache", "codegen.CPUCodeLibrary._optimize_final_module"]
)
def test_what_is_missing_is_named(removed, tmp_path):
    message = run(tmp_path, SCRIPT.format(removed))
    assert message.startswith("Ogive does not work with Numba 0.")
    assert removed.rpartition(".")[2] in message
