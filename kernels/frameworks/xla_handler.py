"""A handler for XLA's foreign function interface, which runs the loops without the GIL.

The records follow `xla/ffi/api/c_api.h`. A call names its work by a key and not by an address, so
that JAX's own cache of compiled programs serves later processes too.
"""

import ctypes
import hashlib
import threading
from collections.abc import Callable
from functools import cache
from typing import Any, NamedTuple

import jax
import numpy as np
from numba import types

from ..reductions.tasks import follow_plan
from ..runtime.cache import compiled_address
from ..runtime.dispatch.entry import SMALL, even_chunk, new_plan
from ..runtime.machine import WORD, call, pointer_to, stack, struct, symbol, word_fields, words
from ..runtime.threads import handoff


def _record(**fields: Any) -> np.dtype:
    """Each of XLA's records starts with its own size, and its first extension."""
    return np.dtype([("own_size", np.intp), ("extension", np.intp), *fields.items()], align=True)


_API_VERSION = 0, 1  # the oldest that has all that is used here
_METADATA_EXTENSION = 1
_LIST = _record(size=np.int64, types=np.intp, items=np.intp)
_FRAME = _record(api=np.intp, context=np.intp, stage=np.intc)
_ATTRIBUTES = _record(size=np.int64, types=np.intp, names=np.intp, items=np.intp)
_BUFFER = _record(dtype=np.intc, data=np.intp, rank=np.int64, dims=np.intp)
_EXTENSION = np.dtype(
    [("own_size", np.intp), ("type", np.intc), ("next", np.intp), ("metadata", np.intp)], align=True
)
_VERSION = _record(major=np.intc, minor=np.intc)
_SCALAR = np.dtype([("dtype", np.intc), ("value", np.intp)], align=True)
# In a call frame, the lists of arguments, results and attributes follow one another.
_ARGUMENTS = _FRAME.itemsize
_RESULTS = _ARGUMENTS + _LIST.itemsize
_NAMED = _RESULTS + _LIST.itemsize
_VERSION_BYTES = _VERSION.itemsize

_frame_at, _list_at, _attributes_at = struct(_FRAME), struct(_LIST), struct(_ATTRIBUTES)
_buffer_at, _extension_at = struct(_BUFFER), struct(_EXTENSION)
_version_at, _scalar_at, _bytes_at = struct(_VERSION), struct(_SCALAR), pointer_to(types.uint8)

# The registered work, as a linked list. `runner(work, frame)` does it.
_ENTRY = word_fields("key runner work next")
_entry_at = struct(_ENTRY)
_head = np.zeros(1, np.intp)
_head_address = symbol("ogive_xla_entries", _head.ctypes.data)
_python_mode = np.zeros(handoff.FLOAT_MODE_BYTES, np.uint8)
_python_mode_address = symbol("ogive_xla_float_mode", _python_mode.ctypes.data)
_new_float_mode = stack(handoff.FLOAT_MODE_BYTES)
_registering = threading.Lock()


class Target(NamedTuple):
    name: str
    key: int
    scratch_bytes: int  # if any, the call needs a second result of this size
    held: tuple[Any, ...]  # the memory that compiled code reads


_targets: dict[str, Target] = {}


def register(name: str, runner: Callable[..., int], work: Any, scratch_bytes: int = 0) -> Target:
    """Let XLA call `runner` on `work`, which is an address or an array."""
    with _registering:
        if name not in _targets:
            key = int(hashlib.sha256(name.encode()).hexdigest()[:15], 16)
            address = work if isinstance(work, int) else work.ctypes.data
            entry = np.array([(key, compiled_address(runner), address, _head[0])], _ENTRY)
            _head[0] = entry.ctypes.data
            # With a name of its own, XLA refuses a saved program whose work is not registered.
            target = Target(f"ogive_{key:x}", key, scratch_bytes, (entry, work))
            jax.ffi.register_ffi_target(target.name, _capsule(), platform="cpu")
            _targets[name] = target
        return _targets[name]


@cache
def _capsule() -> Any:
    ctypes.CFUNCTYPE(ctypes.c_ssize_t)(compiled_address(_note_float_mode))()
    handler = ctypes.CFUNCTYPE(ctypes.c_void_p, ctypes.c_void_p)(compiled_address(_handle))
    return jax.ffi.pycapsule(handler)


def _note_float_mode() -> int:
    return handoff.get_float_mode(_python_mode_address())


def _handle(frame: int) -> int:
    """Returns a null pointer, which means success."""
    extension = _frame_at(frame).extension
    if extension and _extension_at(extension).type == _METADATA_EXTENSION:
        version = _version_at(_extension_at(extension).metadata + WORD)
        version.own_size, version.extension = _VERSION_BYTES, 0
        version.major, version.minor = _API_VERSION
        return 0
    key = words(_scalar_at(words(_attributes_at(frame + _NAMED).items)[0]).value)[0]
    entry = words(_head_address())[0]
    while _entry_at(entry).key != key:
        entry = _entry_at(entry).next
    # XLA's threads flush subnormal numbers to zero.
    their_mode = _new_float_mode()
    handoff.get_float_mode(their_mode)
    handoff.set_float_mode(_python_mode_address())
    call(_entry_at(entry).runner, _entry_at(entry).work, frame)
    handoff.set_float_mode(their_mode)
    return 0


def on_elements(loop: int, frame: int) -> int:
    """Run a planned loop. Each argument has the result's shape, or no axes."""
    plan, arguments = new_plan(), _list_at(frame + _ARGUMENTS)
    result, size = _buffer_at(words(_list_at(frame + _RESULTS).items)[0]), 1
    for axis in range(result.rank):
        size *= words(result.dims)[axis]
    words(plan)[0], words(plan)[1] = 0, result.data
    for index in range(arguments.size):
        argument = _buffer_at(words(arguments.items)[index])
        words(plan)[0] |= (argument.rank == 0) << index
        words(plan)[2 + index] = argument.data
    threads = handoff.thread_count() if size > SMALL else 1
    handoff.run(loop, plan, size, even_chunk(size, threads) if threads > 1 else size, threads)
    return 0


def on_rows(plan: int, frame: int) -> int:
    """Follow a reduction's plan. The last argument holds any labels, and the last result notes."""
    arguments, results = _list_at(frame + _ARGUMENTS), _list_at(frame + _RESULTS)
    given, wanted = words(arguments.items), words(results.items)
    scores, labels = _buffer_at(given[0]), _buffer_at(given[arguments.size - 1])
    out, notes = _buffer_at(wanted[0]), _buffer_at(wanted[results.size - 1])
    for index in range(words(notes.dims)[0] if results.size > 1 else 0):
        _bytes_at(notes.data)[index] = 0
    return follow_plan(plan, scores.data, out.data, labels.data, notes.data)
