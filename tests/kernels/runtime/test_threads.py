"""The pool runs every chunk once, on as many threads as it is allowed."""

import os
from concurrent.futures import ThreadPoolExecutor

import numpy as np
import pytest
from numpy.testing import assert_array_equal
from ogive import kernels
from ogive.kernels.runtime.dispatch.work import count_operations
from ogive.kernels.runtime.machine import pause
from ogive.kernels.runtime.sharing import together
from ogive.kernels.runtime.threads import get_num_threads, set_num_threads, threaded
from ogive.kernels.runtime.threads.cpus import allowed_threads
from support.processes import thread_count
from support.toy_kernels import blend, check_large, noise


@threaded
def count_visits(start, stop, visits, starts):
    for item in range(start, stop):
        visits[item] += 1
        starts[item] = start


@threaded
def allocate(start, stop, sizes):
    sizes[start] = np.empty(sizes[start]).size


@pytest.mark.parametrize("threads", [1, 2, 3, 8])
def test_every_item_is_visited_once_in_the_same_chunks(threads):
    with thread_count(threads):
        for count, grain in np.random.default_rng(0).integers((0, 1), (3000, 200), (1000, 2)):
            visits, starts = np.zeros((2, count), np.intp)
            count_visits(count, grain, visits, starts)
            assert (visits == 1).all()
            assert (starts == np.arange(count) // grain * grain).all()


@pytest.mark.parametrize("threads", [1, 2, 5])
def test_results_have_the_same_bits_on_any_number_of_threads(threads):
    x = noise(300, 401)
    with thread_count(threads):
        assert get_num_threads() == threads
        check_large()
        assert_array_equal(blend(x.T, np.arange(300), x[0, 0]), x.T * np.arange(300) - x[0, 0])


def test_many_callers_while_the_count_changes():
    def work(turn):
        if turn % 7 == 0:
            set_num_threads(1 + turn % 4)
        return check_large(turn % 3)

    with thread_count(3), ThreadPoolExecutor(8) as callers:
        assert list(callers.map(work, range(150))) == [check_large(seed) for seed in range(3)] * 50


def test_a_failure_in_any_chunk_is_raised_and_the_pool_goes_on():
    with thread_count(2):
        with pytest.raises(RuntimeError, match="allocate failed"):
            allocate(4, 1, np.array([1, 1, 1, 2**58]))
        check_large()


@pytest.mark.parametrize("count", [0, -1, 257, 1.5, "2", True])
def test_a_bad_count_is_refused(count):
    before = get_num_threads()
    with pytest.raises((TypeError, ValueError), match="thread count must be"):
        set_num_threads(count)
    assert get_num_threads() == before


@pytest.fixture
def sixteen_cpus(monkeypatch):
    monkeypatch.setattr(os, "sched_getaffinity", lambda _: range(16), raising=False)
    monkeypatch.delenv("OMP_NUM_THREADS", raising=False)
    monkeypatch.delenv("NUMBA_NUM_THREADS", raising=False)


@pytest.mark.usefixtures("sixteen_cpus")
@pytest.mark.parametrize(
    ("variables", "expected"),
    [
        ({}, 16),
        ({"OMP_NUM_THREADS": "3"}, 3),
        ({"OMP_NUM_THREADS": " 4,2"}, 4),
        ({"OMP_NUM_THREADS": "6", "NUMBA_NUM_THREADS": "5"}, 5),
        ({"OMP_NUM_THREADS": "99"}, 16),
        ({"OMP_NUM_THREADS": "0", "NUMBA_NUM_THREADS": "many"}, 16),
    ],
)
def test_variables_limit_the_default(monkeypatch, tmp_path, variables, expected):
    for name, value in variables.items():
        monkeypatch.setenv(name, value)
    assert allowed_threads(tmp_path) == expected


@pytest.mark.usefixtures("sixteen_cpus")
@pytest.mark.parametrize(
    ("groups", "files", "expected"),
    [
        ("0::/", {"cpu.max": "max 100000"}, 16),
        ("0::/", {"cpu.max": "250000 100000"}, 3),
        ("0::/pod/app", {"pod/cpu.max": "20000 100000", "pod/app/cpu.max": "max 100000"}, 1),
        ("3:cpu:/hidden", {"cpu/cpu.cfs_quota_us": "400", "cpu/cpu.cfs_period_us": "100"}, 4),
        ("3:cpu:/", {"cpu/cpu.cfs_quota_us": "-1", "cpu/cpu.cfs_period_us": "100"}, 16),
    ],
)
def test_a_containers_quota_limits_the_default(tmp_path, groups, files, expected):
    contents = {f"sys/fs/cgroup/{name}": text for name, text in files.items()}
    for name, text in {"proc/self/cgroup": groups, **contents}.items():
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / name).write_text(text + "\n")
    assert allowed_threads(tmp_path) == expected


@threaded
def count_after_a_delay(start, stop, delays, visits):
    for item in range(start, stop):
        for _ in range(delays[item]):
            pause()
        visits[item] += 1


@pytest.mark.parametrize("threads", [2, 5])
def test_a_job_is_whole_on_return_however_unevenly_its_shares_finish(threads):
    random, visits = np.random.default_rng(threads), np.zeros(12, np.int64)
    with thread_count(threads):
        for job in range(1, 3000):
            # From nothing to a few times the wait before a thread takes another's chunk.
            delays = random.integers(400, size=12) * (random.random(12) < random.random())
            count_after_a_delay(12, 1, delays, visits)
            assert (visits == job).all()


def test_the_cost_of_several_results_counts_shared_work_once():
    parts = [kernel.kernel.float32 for kernel in (kernels.gelu, kernels.gelu_d1)]
    alone = [count_operations(part, 1, 32) for part in parts]
    assert max(alone) < count_operations(together(parts), 1, 32) < 0.7 * sum(alone)
