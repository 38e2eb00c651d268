"""How one thread shares a job with the workers, in compiled code and without the GIL.

A job is `task(context, start, stop, seat)` over fixed chunks of a range. A seat is a thread's
index; the caller's is 0. Each thread starts on its own share of the chunks, which a repeated call
finds still in its cache. After a short wait it steals the chunks that others have not begun, so
the caller never waits long for a slow worker. Between jobs a worker spins briefly, then sleeps on
its `alarm` lock.
"""

import os

import numpy as np
from numba import types

from ..machine import (
    CACHE_LINE,
    WORD,
    atomic_add,
    atomic_read,
    atomic_swap,
    c_function,
    call,
    pause,
    struct,
    symbol,
    word_fields,
)
from ..routines import routine

MAX_THREADS = 256
WATCH_PAUSES = 4000  # 0.1 to 0.2 ms: a few times the cost of waking a sleeper
# A few microseconds: what it costs to pull a chunk out of another core's cache.
_PATIENCE = 120
_PAUSES_A_YIELD = 128
_NAP_MICROSECONDS = 20

# Words that different threads write lie in different pairs of cache lines.
_APART = 2 * CACHE_LINE
FLOAT_MODE_BYTES = _APART  # room for any platform's fenv_t
_SETTINGS = word_fields("threads share never_released")
_JOB = word_fields("round task context count grain chunks seats")
_SEAT = word_fields("taken asleep alarm")
_BUSY, _INSIDE, _JOB_AT, _FLOAT_MODE, _SEATS = (_APART * slot for slot in range(1, 6))
_ASLEEP = WORD
# The word at _INSIDE counts the workers in the job and, in this unit, their finished shares.
_FINISHED = 2 * MAX_THREADS

_spare = np.zeros(_SEATS + _APART * (MAX_THREADS + 1), np.uint8)
memory = _spare[-_spare.ctypes.data % _APART :][: _SEATS + _APART * MAX_THREADS]
settings = memory[: _SETTINGS.itemsize].view(_SETTINGS)[0]
alarms = np.ndarray(MAX_THREADS, _SEAT, memory, _SEATS, (_APART,))["alarm"]

_pool = symbol("ogive_pool", memory.ctypes.data)
_settings_at, _job_at, _seat_at = struct(_SETTINGS), struct(_JOB), struct(_SEAT)
_acquire = c_function(
    "PyThread_acquire_lock_timed", types.intc, types.intp, types.int64, types.intc
)
_release = c_function("PyThread_release_lock", types.void, types.intp)
_yield_core = c_function("SwitchToThread" if os.name == "nt" else "sched_yield", types.intc)
get_float_mode = c_function("fegetenv", types.intc, types.intp)
set_float_mode = c_function("fesetenv", types.intc, types.intp)


@routine
def thread_count() -> int:
    """How many threads may share a job; 0 until the pool has been started."""
    return _settings_at(_pool()).threads


@routine
def run(task: int, context: int, count: int, grain: int, threads: int) -> None:
    """Run a job on at most `threads` threads; alone, if another job has the workers."""
    worth_sharing = count > grain and threads > 1
    if worth_sharing and call(_settings_at(_pool()).share, task, context, count, grain, threads):
        return
    start = 0
    while start < count:
        call(task, context, start, min(start + grain, count), 0)
        start += grain


def share(task: int, context: int, count: int, grain: int, threads: int) -> int:
    """The caller's side of a job. Returns 0, with nothing done, if the workers are taken."""
    pool = _pool()
    if atomic_swap(pool + _BUSY, 1):
        return 0
    job = _job_at(pool + _JOB_AT)
    job.task, job.context, job.count, job.grain = task, context, count, grain
    job.chunks = (count + grain - 1) // grain
    job.seats = min(threads, job.chunks)
    for seat in range(job.seats):
        _seat_at(pool + _SEATS + seat * _APART).taken = 0
    get_float_mode(pool + _FLOAT_MODE)
    all_finished = (atomic_read(pool + _INSIDE) // _FINISHED + job.seats - 1) * _FINISHED
    atomic_add(pool + _JOB_AT, 1)  # an odd round is open
    _take_part(0, 1)
    waited = 0
    while waited < _PATIENCE and atomic_read(pool + _INSIDE) != all_finished:
        waited = _wait(waited)
    if waited == _PATIENCE:
        _take_part(0, job.seats)
    atomic_add(pool + _JOB_AT, 1)
    while atomic_read(pool + _INSIDE) % _FINISHED:
        waited = _wait(waited)
        if waited > WATCH_PAUSES:
            _acquire(_settings_at(pool).never_released, _NAP_MICROSECONDS, 0)
    atomic_swap(pool + _BUSY, 0)
    return 1


def serve(seat: int) -> int:
    """A worker's main loop: wait for a job, and run its share of the chunks."""
    pool = _pool()
    place = pool + _SEATS + seat * _APART
    served, waited = 0, WATCH_PAUSES
    while seat:  # for ever, but Numba compiles no function without a return
        current = atomic_read(pool + _JOB_AT)
        is_new = current != served
        if current % 2 and (is_new or waited == _PATIENCE):
            served, finished = current, 0
            atomic_add(pool + _INSIDE, 1)
            # Only a worker counted inside a round that is still open may trust the job.
            if atomic_read(pool + _JOB_AT) == current and seat < _job_at(pool + _JOB_AT).seats:
                set_float_mode(pool + _FLOAT_MODE)  # the caller's rounding and subnormals
                _take_part(seat, 1 if is_new else _job_at(pool + _JOB_AT).seats)
                waited, finished = (0, _FINISHED) if is_new else (waited, 0)
            atomic_add(pool + _INSIDE, finished - 1)
            waited += 1
        elif waited < WATCH_PAUSES:
            waited = _wait(waited)
        else:
            atomic_swap(place + _ASLEEP, 1)
            # Whoever clears the flag cancels the sleep: this worker, or a waker with the alarm.
            if atomic_read(pool + _JOB_AT) == current or not atomic_swap(place + _ASLEEP, 0):
                _acquire(_seat_at(place).alarm, -1, 0)
            waited = 0
    return 0


@routine
def _wait(waited: int) -> int:
    """One step of a spin wait. Some steps yield the core, which the awaited thread may need."""
    pause()
    if waited % _PAUSES_A_YIELD == _PAUSES_A_YIELD - 1:
        _yield_core()
    return waited + 1


@routine
def _take_part(seat: int, shares: int) -> None:
    """Run what is left of so many shares, starting with this seat's own."""
    pool = _pool()
    job = _job_at(pool + _JOB_AT)
    seats, chunks, grain = job.seats, job.chunks, job.grain
    # Waking spreads as a tree, so that no thread makes more than two system calls.
    for other in range(2 * seat + 1, min(2 * seat + 3, seats)):
        place = pool + _SEATS + other * _APART
        if atomic_read(place + _ASLEEP) and atomic_swap(place + _ASLEEP, 0):
            _release(_seat_at(place).alarm)
    for step in range(shares):
        owner = (seat + step) % seats
        first, end = chunks * owner // seats, chunks * (owner + 1) // seats
        taken = pool + _SEATS + owner * _APART
        while first + atomic_read(taken) < end:
            chunk = first + atomic_add(taken, 1)
            if chunk < end:
                start = chunk * grain
                call(job.task, job.context, start, min(start + grain, job.count), seat)
