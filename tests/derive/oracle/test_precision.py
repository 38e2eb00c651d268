"""The oracle shares python-flint's one precision with other threads, forks and the user."""

import multiprocessing
import os
import sys
import threading
from concurrent.futures import ThreadPoolExecutor

import mpmath
import numpy as np
import pytest
import sympy as sp
from flint import ctx
from ogive.derive.oracle import Oracle, estimate, working_precision

x = sp.Symbol("x", real=True)
FORMULA = (sp.erf(x) - 2 * sp.tanh(x) / sp.sqrt(sp.pi)) / x**3
POINTS = [[0, np.inf, *np.geomspace(1e-300, 1e300, 60)]]


def test_blocks_nest_and_restore_the_settings_after_an_error():
    before = ctx.prec, ctx.cap
    with pytest.raises(KeyError), working_precision(100):
        with working_precision(200):
            ctx.cap = 33
            assert ctx.prec == 200
        assert ctx.prec == 100
        raise KeyError
    assert (ctx.prec, ctx.cap) == before


def everything(oracle):
    truth = oracle.truth(POINTS)
    parts = truth.value, truth.residual, truth.condition_numbers
    return *(p.tobytes() for p in parts), oracle.precise([0], 200), estimate(FORMULA, {x: 1e-99})


def test_the_users_precision_neither_matters_nor_changes():
    expected = everything(Oracle(FORMULA, [x]))
    with working_precision(5), mpmath.workprec(7):
        assert everything(Oracle(FORMULA, [x])) == expected
        assert (ctx.prec, mpmath.mp.prec) == (5, 7)


def test_threads_get_the_answers_that_one_thread_gets():
    oracle, before, interval = Oracle(FORMULA, [x]), ctx.prec, sys.getswitchinterval()
    sys.setswitchinterval(1e-5)
    try:
        with ThreadPoolExecutor(4) as pool:
            found = list(pool.map(everything, [oracle] * 8))
    finally:
        sys.setswitchinterval(interval)
    assert found == [everything(Oracle(FORMULA, [x]))] * 8
    assert ctx.prec == before


@pytest.mark.skipif(not hasattr(os, "fork"), reason="no fork on this platform")
@pytest.mark.filterwarnings("ignore:.*fork.*:DeprecationWarning")
def test_a_fork_during_another_threads_turn_leaves_the_child_working():
    before, inside = ctx.prec, threading.Event()

    def hold():
        with working_precision(999):
            inside.set()
            threading.Event().wait(0.2)

    def child():
        with working_precision(64):
            pass
        os._exit(ctx.prec != before)

    holder = threading.Thread(target=hold)
    holder.start()
    inside.wait()
    process = multiprocessing.get_context("fork").Process(target=child, daemon=True)
    process.start()
    process.join(60)
    holder.join()
    assert process.exitcode == 0
