"""Ogive as a guest in other programs. Each case runs in a process of its own."""

import importlib.util
import os
import sys

import pytest
from support.processes import run
from support.toy_kernels import check_large

linux = pytest.mark.skipif(sys.platform != "linux", reason="uses fork or /proc")
with_torch = pytest.mark.skipif(not importlib.util.find_spec("torch"), reason="needs PyTorch")
TWO_THREADS = """
    from ogive.kernels.runtime.threads import get_num_threads, set_num_threads
    set_num_threads(2)
"""


@pytest.mark.parametrize("method", [pytest.param("fork", marks=linux), "spawn"])
def test_multiprocessing_after_threads_have_run(tmp_path, method):
    script = f"""
    import multiprocessing
    if __name__ == "__main__":
        check_large()
        multiprocessing.set_start_method({method!r})
        with multiprocessing.Pool(2) as children:
            print(children.map(check_large, range(4)))
        check_large()
    """
    assert run(tmp_path, TWO_THREADS + script) == str([check_large(seed) for seed in range(4)])


def test_joblib_workers_share_the_cores_out(tmp_path):
    script = """
    from joblib import Parallel, delayed, parallel_config
    from ogive.kernels.runtime.threads import get_num_threads
    check_large()
    with parallel_config("loky", inner_max_num_threads=1):
        print(Parallel(2)(delayed(call)() for call in (check_large, get_num_threads)))
    """
    assert run(tmp_path, script) == str([check_large(), 1])


def test_threads_that_all_make_the_first_call(tmp_path):
    script = """
    from concurrent.futures import ThreadPoolExecutor
    print(set(ThreadPoolExecutor(8).map(check_large, [0] * 40)))
    """
    assert run(tmp_path, TWO_THREADS + script) == str({check_large()})


@linux
def test_forking_while_other_threads_compile_and_compute(tmp_path):
    script = """
    import os, random, threading, time
    done = threading.Event()

    def compile_new_kernel():
        offset = random.random()
        assert Elementwise("new", ["x"], lambda x: x + offset).call(0, None) == offset

    def repeat(work):
        while not done.is_set():
            work()
            time.sleep(0.001)

    check_large(), compile_new_kernel()
    for work in (compile_new_kernel, check_large):
        threading.Thread(target=repeat, args=[work]).start()
    statuses = []
    for _ in range(5):
        time.sleep(0.01)
        if not (child := os.fork()):
            check_large(), compile_new_kernel()
            os._exit(len(os.listdir("/proc/self/task")))
        statuses.append(os.waitstatus_to_exitcode(os.waitpid(child, 0)[1]))
    done.set()
    print(statuses)
    """
    assert run(tmp_path, TWO_THREADS + script, OGIVE_CACHE_DIR=tmp_path) == str([2] * 5)


@linux
@with_torch
def test_beside_pytorch(tmp_path):
    script = """
    import os, torch
    torch.set_num_threads(3)
    torch.ones(10**6).sigmoid()
    check_large()
    assert torch.get_num_threads() == 3
    if not (child := os.fork()):
        check_large()
        os._exit(0)
    assert os.waitpid(child, 0)[1] == 0

    tiny = np.full(10**6, 1e-310)
    for flushing in (True, False):
        if torch.set_flush_denormal(flushing):
            for _ in range(20):
                assert set(np.unique(squash(tiny).view(int)) == 0) == {flushing}
    """
    run(tmp_path, TWO_THREADS + script)


def test_no_global_state_changes_and_nothing_heavy_is_imported(tmp_path):
    (tmp_path / "sitecustomize.py").write_text(
        "import numpy, os, signal, threadpoolctl\n"
        "def state():\n"
        "    pools = {p['filepath']: p['num_threads'] for p in threadpoolctl.threadpool_info()}\n"
        "    return dict(os.environ), numpy.geterr(), signal.getsignal(signal.SIGINT), pools\n"
        "before = state()\n"
    )
    script = """
    import multiprocessing, sys, sitecustomize
    from ogive import kernels
    check_large()
    *settings, pools = sitecustomize.state()
    assert settings == list(sitecustomize.before[:-1])
    assert sitecustomize.before[-1].items() <= pools.items()
    assert multiprocessing.get_start_method(allow_none=True) is None
    assert np.float64(1e-308) / 100 > 0 and 1 + 2.0**-53 == 1
    heavy = {"sympy", "sklearn", "pandas", "narwhals", "ogive.derive", "numba.np.ufunc.omppool"}
    print(sorted(heavy & set(sys.modules)))
    """
    search = os.pathsep.join([str(tmp_path), *sys.path])
    assert run(tmp_path, TWO_THREADS + script, PYTHONPATH=search) == "[]"


@linux
def test_workers_start_late_work_and_then_sleep(tmp_path):
    script = """
    import time
    from pathlib import Path
    from ogive.kernels.runtime.dispatch.entry import SMALL

    def switches():
        return [line for line in (worker / "status").open() if line.startswith("voluntary_ctxt")]

    def settle():
        while (worker / "stat").read_text().split()[2] != "S":
            time.sleep(0.01)
        time.sleep(0.1)
        return switches()

    tasks = Path("/proc/self/task")
    squash(1)
    others = set(tasks.iterdir())
    squash(noise(SMALL))
    assert set(tasks.iterdir()) == others
    check_large()
    (worker,) = set(tasks.iterdir()) - others
    asleep = settle()
    for _ in range(20):
        squash(noise(SMALL))
        time.sleep(0.01)
    assert switches() == asleep
    check_large()
    assert settle() != asleep
    """
    run(tmp_path, TWO_THREADS + script)


def test_a_costly_kernel_is_shared_sooner_than_a_cheap_one(tmp_path):
    script = """
    from ogive import kernels
    from ogive.kernels.runtime.threads.pool import pool

    x = noise(16_000)
    kernels.relu(x)
    assert not pool.started
    shared = kernels.log_normal_cdf(x)
    assert pool.started
    np.testing.assert_array_equal(shared[-5000:], kernels.log_normal_cdf(x[-5000:]))
    """
    run(tmp_path, TWO_THREADS + script)


@linux
def test_affinity_limits_the_default(tmp_path):
    script = """
    import os
    from ogive.kernels.runtime.threads.pool import get_num_threads, pool
    os.sched_setaffinity(0, [min(os.sched_getaffinity(0))])
    check_large()
    print(get_num_threads(), pool.workers)
    """
    assert run(tmp_path, script) == "1 0"


@linux
def test_interrupts_leave_the_library_usable(tmp_path):
    script = """
    import signal
    signal.signal(signal.SIGALRM, signal.default_int_handler)
    x = noise(10**6)
    squash(x), squash(x[::2])
    for turn in range(30):
        try:
            signal.setitimer(signal.ITIMER_REAL, 0.001 + turn * 1e-4)
            while True:
                squash(x[:: 1 + turn % 2])
        except KeyboardInterrupt:
            pass
    print(check_large())
    """
    assert run(tmp_path, TWO_THREADS + script) == str(check_large())


def test_exit_while_threads_are_computing_and_first_use_during_exit(tmp_path):
    script = """
    import atexit, threading
    x = noise(10**6)

    def compute_for_ever():
        while True:
            squash(x)

    def at_exit():
        print(check_large())

    atexit.register(at_exit)
    check_large()
    threading.Thread(target=compute_for_ever, daemon=True).start()
    set_num_threads(4)
    """
    assert run(tmp_path, TWO_THREADS + script) == str(check_large())
