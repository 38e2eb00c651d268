"""Routines behave like any compiled function, but become machine code only inside a caller."""

import numba
import numpy as np
import pytest
from numba.core.codegen import JITCodeLibrary
from ogive.kernels.runtime.routines import routine


def scaler(factor):
    return routine(lambda x: factor * x)


def test_only_the_outermost_caller_is_optimised(monkeypatch):
    inner = scaler(3)
    outer = routine(lambda x: inner(x) + 1)
    numba.njit(lambda x: x)(1)  # Numba compiles its own support code first
    optimised, optimise = [], JITCodeLibrary._optimize_final_module

    def record(library):
        optimised.append(library)
        optimise(library)

    monkeypatch.setattr(JITCodeLibrary, "_optimize_final_module", record)
    assert numba.njit(lambda x: outer(x))(2) == 7
    assert len(optimised) == 1


def test_closures_and_signatures_keep_their_own_code():
    double, triple = scaler(2), scaler(3)
    assert numba.njit(lambda: (double(1), triple(1), triple(0.5)))() == (2, 3, 1.5)


def test_an_exception_reaches_python():
    @routine
    def first(values):
        if not len(values):
            raise ValueError("nothing there")
        return values.copy()[0]

    call = numba.njit(lambda values: first(values))
    assert call(np.array([4.0])) == 4
    with pytest.raises(ValueError, match="nothing there"):
        call(np.empty(0))


def test_a_callers_fastmath_stays_outside():
    lost = routine(lambda a, b: (a + b) - a - b)
    assert numba.njit(lambda a, b: lost(a, b), fastmath=True)(1.0, 1e-20) == -1e-20
