"""The call from a loop to a deferred part, which asks Python for the part's code at first.

It names only the interpreter's own symbols, so that code from any cache can be loaded.
"""

from llvmlite import ir
from numba.core import cgutils

from .llvm_vectors import call

_WORD, _INT, _POINTER = cgutils.intp_t, cgutils.int32_t, cgutils.voidptr_t
_VOID = ir.VoidType()
_PART = ir.FunctionType(_WORD, [_WORD, _WORD])


def call_part(builder: ir.IRBuilder, home: str, name: str, operands: list[ir.Value]) -> ir.Value:
    """Store the operands as rows of a block, have the part overwrite the first, and load that."""
    kind = operands[0].type
    with builder.goto_entry_block():
        block = builder.alloca(ir.DoubleType(), len(operands) * getattr(kind, "count", 1))
    width = _WORD(getattr(kind, "count", 1))
    rows = [
        builder.bitcast(builder.gep(block, [_WORD(row * width.constant)]), kind.as_pointer())
        for row in range(len(operands))
    ]
    for operand, row in zip(operands, rows, strict=True):
        builder.store(operand, row, align=8)
    caller = _caller(builder.module, home, name, len(operands))
    builder.call(caller, [builder.ptrtoint(block, _WORD), width])
    return builder.load(rows[0], align=8, typ=kind)


def _caller(module: ir.Module, home: str, name: str, arity: int) -> ir.Function:
    symbol = f"ogive.call.{name.encode().hex()}"
    if symbol in module.globals:
        return module.globals[symbol]
    function = ir.Function(module, ir.FunctionType(_VOID, [_WORD, _WORD]), symbol)
    slot = ir.GlobalVariable(module, _WORD, f"{symbol}.address")
    function.linkage = slot.linkage = "internal"
    function.attributes.add("noinline")
    slot.initializer = _WORD(0)
    builder = ir.IRBuilder(function.append_basic_block())
    block, width = function.args
    with builder.if_then(cgutils.is_null(builder, _read(builder, slot)), likely=False):
        address = _ask_python(builder, home, name, block, _WORD(arity), width)
        with builder.if_then(cgutils.is_null(builder, address)):
            builder.ret_void()
        builder.store_atomic(address, slot, "release", 8)
    builder.call(builder.inttoptr(_read(builder, slot), _PART.as_pointer()), [block, width])
    builder.ret_void()
    return function


def _read(builder: ir.IRBuilder, slot: ir.Value) -> ir.Value:
    return builder.load_atomic(slot, "acquire", 8)


def _ask_python(builder: ir.IRBuilder, home: str, name: str, *words: ir.Value) -> ir.Value:
    """Call `home.serve(name, *words)`. If that fails the results are NaN, and the reply is 0."""
    module, (block, _, width) = builder.module, words

    def text(value: str) -> ir.Value:
        stored = cgutils.make_bytearray(value.encode() + b"\0")
        unique = module.get_unique_name("ogive.text")
        return builder.bitcast(cgutils.global_constant(module, unique, stored), _POINTER)

    variadic = ir.FunctionType(_POINTER, [_POINTER] * 3, var_arg=True)
    call_method = cgutils.get_or_insert_function(module, variadic, "PyObject_CallMethod")
    reply = cgutils.alloca_once_value(builder, _POINTER(None))
    state = call(builder, "PyGILState_Ensure", _INT, [])
    server = call(builder, "PyImport_ImportModule", _POINTER, [text(home)])
    with builder.if_then(cgutils.is_not_null(builder, server)):
        arguments = [server, text("serve"), text("snnn"), text(name), *words]
        builder.store(builder.call(call_method, arguments), reply)
        call(builder, "Py_DecRef", _VOID, [server])
    address = cgutils.alloca_once_value(builder, _WORD(0))
    with builder.if_else(cgutils.is_not_null(builder, builder.load(reply))) as (served, failed):
        with served:
            builder.store(call(builder, "PyLong_AsSsize_t", _WORD, [builder.load(reply)]), address)
            call(builder, "Py_DecRef", _VOID, [builder.load(reply)])
        with failed:
            _report_error(builder)
            # A float64 with every bit set is NaN.
            cgutils.memset(
                builder, builder.inttoptr(block, _POINTER), builder.mul(width, _WORD(8)), 255
            )
    call(builder, "PyGILState_Release", _VOID, [state])
    return builder.load(address)


def _report_error(builder: ir.IRBuilder) -> None:
    """A loop cannot raise. Ctrl-C is put back for Python to see; any other error is printed."""
    name, module = "PyExc_KeyboardInterrupt", builder.module
    # Numba binds this symbol to the class itself, and not to a pointer to it.
    interrupt = module.globals.get(name) or ir.GlobalVariable(module, _POINTER.pointee, name)
    matches = call(builder, "PyErr_ExceptionMatches", _INT, [interrupt])
    with builder.if_else(cgutils.is_not_null(builder, matches)) as (interrupted, other):
        with interrupted:
            call(builder, "PyErr_Clear", _VOID, [])
            call(builder, "PyErr_SetInterrupt", _VOID, [])
        with other:
            call(builder, "PyErr_WriteUnraisable", _VOID, [_POINTER(None)])
