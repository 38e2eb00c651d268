"""Ogive's loops on PyTorch's threads, through `torch_parallel_for` of its stable C interface.

Those threads spin for a while after each of PyTorch's own operations, so a second pool would have
to fight them for the cores. Each also finds in its cache the part of a tensor that it just wrote.
"""

import ctypes
import os
from collections.abc import Callable
from functools import cache
from pathlib import Path
from typing import Any

import numpy as np
import torch

from ..runtime.cache import compiled_address
from ..runtime.machine import call, stack, struct, symbol, word_fields
from ..runtime.threads import handoff
from ..runtime.threads.pool import pool

_LOAN = word_fields("parallel_for take_seats threads")
_JOB = word_fields("task context count grain seats float_mode")

_loan = np.zeros(1, _LOAN)
_loan_address = symbol("ogive_torch_loan", _loan.ctypes.data)
_loan_at, _job_at = struct(_LOAN), struct(_JOB)
_new_job, _new_float_mode = stack(_JOB.itemsize), stack(handoff.FLOAT_MODE_BYTES)
_first_process = os.getpid()


def on_their_threads(function: Callable[..., Any], *arguments: Any) -> Any:
    """Call `function`, whose jobs are to run on PyTorch's threads."""
    # OpenMP's threads do not survive a fork, and Ogive's own do.
    if os.getpid() != _first_process or not (share := _share_address()):
        return function(*arguments)
    if not pool.started:
        pool.start()
    _loan["threads"] = torch.get_num_threads()
    # Another thread's job may meet the wrong pool meanwhile, which changes no result.
    handoff.settings["share"] = share
    try:
        return function(*arguments)
    finally:
        handoff.settings["share"] = pool.share


@cache
def _share_address() -> int:
    """0 if this version of PyTorch does not lend its threads."""
    for path in (Path(torch.__file__).parent / "lib").glob("*torch_cpu.*"):
        if path.suffix in (".so", ".dylib", ".dll"):
            if not (function := getattr(ctypes.CDLL(str(path)), "torch_parallel_for", None)):
                return 0
            _loan["parallel_for"] = ctypes.cast(function, ctypes.c_void_p).value
            _loan["take_seats"] = compiled_address(_take_seats)
            return compiled_address(_share)
    return 0


def _share(task: int, context: int, count: int, grain: int, threads: int) -> int:
    """Stands in for `handoff.share`."""
    loan, address = _loan_at(_loan_address()), _new_job()
    job = _job_at(address)
    job.task, job.context, job.count, job.grain = task, context, count, grain
    job.seats = min(threads, loan.threads, (count + grain - 1) // grain)
    job.float_mode = _new_float_mode()
    handoff.get_float_mode(job.float_mode)
    call(loan.parallel_for, 0, job.seats, 1, loan.take_seats, address)
    return 1


def _take_seats(first: int, end: int, address: int) -> int:
    job, own_mode = _job_at(address), _new_float_mode()
    chunks = (job.count + job.grain - 1) // job.grain
    handoff.get_float_mode(own_mode)
    handoff.set_float_mode(job.float_mode)
    for seat in range(first, end):
        for chunk in range(chunks * seat // job.seats, chunks * (seat + 1) // job.seats):
            start = chunk * job.grain
            call(job.task, job.context, start, min(start + job.grain, job.count), seat)
    handoff.set_float_mode(own_mode)
    return 0
