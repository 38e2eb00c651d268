"""A deferred part compiles only on first need, from any thread and any caller."""

import subprocess
import sys

import numba
import numpy as np
import pytest
from ogive.kernels.runtime import deferred
from ogive.kernels.runtime.deferred import Deferred, LastResort
from ogive.kernels.runtime.elementwise import Elementwise
from ogive.kernels.runtime.vectors import lanewise


def sum_unless_negative(part):
    return lambda x, y: part(x + y, x < 0.0, x, y)


def test_it_is_compiled_when_a_lane_first_needs_it_and_only_then(monkeypatch):
    part, compiled, compile_ = (
        Deferred("tests:first", lambda x, y: x * y),
        [],
        deferred.compiled_address,
    )
    monkeypatch.setattr(deferred, "compiled_address", lambda f: compiled.append(f) or compile_(f))
    kernel, x = Elementwise("k", "xy", sum_unless_negative(part)), np.arange(300_000.0)
    np.testing.assert_array_equal(kernel.call(x, 2.0, None), x + 2)
    assert np.isnan(kernel.call(-x, np.nan, None)).all()
    assert not compiled
    x[250_001::7] *= -1  # in the share of a worker thread
    for dtype in np.float64, np.float32:
        found = kernel.call(x.astype(dtype), 2.0, None)
        np.testing.assert_array_equal(found, np.where(x < 0, 2 * x, x + 2))
    assert compiled


def test_a_last_resort_gets_only_the_lanes_that_need_it():
    part, asked = LastResort("tests:last"), []
    function = lanewise(sum_unless_negative(part))
    scalar = numba.njit(lambda x, y: function(x, y), nogil=True)
    assert np.isnan(scalar(-1.0, 2.0))
    part.evaluate = lambda rows: asked.append(rows.tolist()) or rows[0] - rows[1]
    found = Elementwise("k", "xy", sum_unless_negative(part)).call(
        np.array([1.0, -1, 3]), 2.0, None
    )
    assert (found.tolist(), asked) == ([3, -3, 5], [[[-1], [2]]])
    assert scalar(-1.0, 2.0) == -3


def test_an_interrupt_inside_a_part_reaches_the_caller():
    def interrupted(rows):
        raise KeyboardInterrupt

    part = LastResort("tests:interrupted")
    part.evaluate = interrupted
    kernel = Elementwise("k", "xy", sum_unless_negative(part))
    with pytest.raises(KeyboardInterrupt):
        [kernel.call(np.array([-1.0]), 2.0, None) for _ in range(3)]


def test_a_users_cached_function_finds_the_part_in_a_new_process(tmp_path):
    (tmp_path / "script.py").write_text(
        "import numba\nfrom ogive import kernels\n"
        "@numba.njit(cache=True)\n"
        "def f(x):\n    return kernels.logistic_curve(x, 0.0, 1.0, 0.0, 0.0)\n"
        "print(f(float('inf')), sum(f.stats.cache_hits.values()))\n"
    )
    runs = [subprocess.check_output([sys.executable, "script.py"], cwd=tmp_path) for _ in range(2)]
    assert [run.split() for run in runs] == [[b"0.5", b"0"], [b"0.5", b"1"]]
