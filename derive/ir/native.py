"""What NumPy lacks, or need not match bit for bit: the fused multiply-add, and the C library.

LLVM compiles each of these loops in milliseconds, where Numba would take tenths of a second.
"""

import ctypes
from collections.abc import Callable
from functools import cache
from typing import Any

import llvmlite.binding as llvm
import numpy as np

# The operands are the rows of one block, and the results replace the first.
_LOOP = """
declare {kind} @{name}({kinds})

define void @loop(ptr %block, i64 %size) {{
start:
  br label %next
next:
  %i = phi i64 [0, %start], [%following, %next]
  %at0 = getelementptr {kind}, ptr %block, i64 %i
  {loads}
  %result = call {kind} @{name}({operands})
  store {kind} %result, ptr %at0
  %following = add i64 %i, 1
  %more = icmp slt i64 %following, %size
  br i1 %more, label %next, label %done
done:
  ret void
}}
"""
_LOAD = """
  %x{row} = load {kind}, ptr %at{row}
  %at{below} = getelementptr {kind}, ptr %at{row}, i64 %size
"""


def fused_muladd(a: Any, b: Any, c: Any) -> Any:
    return elementwise(f"llvm.fma.f{8 * a.itemsize}", a, b, c)


def elementwise(name: str, *operands: Any) -> Any:
    """Apply an LLVM intrinsic or a C function to NumPy arrays and scalars of one dtype."""
    together = np.broadcast(*operands)
    block = np.empty((len(operands), *together.shape), operands[0].dtype)
    for row, operand in enumerate(operands):
        block[row] = operand
    if together.size:
        _loop(name, len(operands), block.itemsize)[0](block.ctypes.data, together.size)
    return block[0].copy()


@cache
def _loop(name: str, arity: int, itemsize: int) -> tuple[Callable[[int, int], None], Any]:
    """The compiled loop, and the engine that must outlive its calls."""
    kind, rows = {4: "float", 8: "double"}[itemsize], range(arity)
    text = _LOOP.format(
        name=name,
        kind=kind,
        kinds=", ".join([kind] * arity),
        loads="".join(_LOAD.format(kind=kind, row=row, below=row + 1) for row in rows),
        operands=", ".join(f"{kind} %x{row}" for row in rows),
    )
    llvm.initialize_native_target()
    llvm.initialize_native_asmprinter()
    target = llvm.Target.from_triple(llvm.get_process_triple())
    machine = target.create_target_machine(
        features=llvm.get_host_cpu_features().flatten(), jit=True
    )
    engine = llvm.create_mcjit_compiler(llvm.parse_assembly(text), machine)
    signature = ctypes.PYFUNCTYPE(None, ctypes.c_void_p, ctypes.c_int64)
    return signature(engine.get_function_address("loop")), engine
