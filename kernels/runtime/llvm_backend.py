"""Lane operations as LLVM vector instructions, for use inside a Numba intrinsic."""

from collections.abc import Callable, Sequence
from copy import copy
from typing import Any

import numpy as np
from llvmlite import ir
from numba.core import cgutils

from .lanes import LaneFunction, Lanes
from .llvm_calls import call_part
from .llvm_vectors import avx2_lookup, avx512_lookup, call, in_parts, transposed_lookup
from .shortcuts import BIAS, FRACTION_BITS, carrier

_INT32 = ir.IntType(32)
_FLOATS = {32: ir.FloatType(), 64: ir.DoubleType()}
_INSTRUCTIONS = {
    "add": "fadd",
    "subtract": "fsub",
    "multiply": "fmul",
    "divide": "fdiv",
    "negative": "fneg",
    "where": "select",
    "and": "and_",
    "or": "or_",
    "not": "not_",
}
_COMPARISONS = {
    "less": "<",
    "less_equal": "<=",
    "greater": ">",
    "greater_equal": ">=",
    "equal": "==",
}
_INTRINSICS = {
    "absolute": "fabs",
    "sqrt": "sqrt",
    "rint": "rint",
    "floor": "floor",
    "copysign": "copysign",
}
_CURRENT_ROUNDING = ir.Constant(_INT32, 4)


def cpu_features(context: Any) -> frozenset[str]:
    """The instruction sets that Numba compiles for, which `NUMBA_CPU_NAME` can narrow."""
    _, _, features = context.codegen().magic_tuple()
    return frozenset(name[1:] for name in features.split(",") if name.startswith("+"))


def register_bytes(features: frozenset[str]) -> int:
    return 64 if "avx512f" in features else 32 if "avx" in features else 16


def bits_of(vector: ir.Value) -> int:
    return 32 if getattr(vector.type, "element", vector.type) == _FLOATS[32] else 64


class LLVMBackend:
    """Emits each operation on vectors of `width` lanes.

    One lane is a plain float, because LLVM can then vectorise a user's own loop around it.
    """

    def __init__(self, context: Any, builder: ir.IRBuilder, width: int) -> None:
        self.builder, self.width = builder, width
        features = cpu_features(context)
        self.fused = "fma" in features or not builder.module.triple.startswith("x86")
        self.avx512, self.avx2 = "avx512f" in features, "avx2" in features
        self.shortcuts = not self._fills_registers(64)

    def constant(self, value: float, bits: int) -> ir.Value:
        with np.errstate(over="ignore"):
            rounded = float(np.float32(value)) if bits == 32 else value
        return self._splat(_FLOATS[bits], rounded)

    def apply(self, operation: str, *operands: ir.Value) -> ir.Value:
        if operation in _INSTRUCTIONS:
            return getattr(self.builder, _INSTRUCTIONS[operation])(*operands)
        if operation in _COMPARISONS:
            return self.builder.fcmp_ordered(_COMPARISONS[operation], *operands)
        if operation in _INTRINSICS:
            return self._intrinsic(_INTRINSICS[operation], *operands)
        return getattr(self, f"_{operation}")(*operands)

    def convert(self, operand: ir.Value, bits: int) -> ir.Value:
        resize = self.builder.fpext if bits == 64 else self.builder.fptrunc
        return resize(operand, self._type(_FLOATS[bits]))

    def lookups(self, tables: Sequence[Sequence[float]], index: ir.Value) -> list[ir.Value]:
        bits = bits_of(index)
        permutes = self._fills_registers(bits) or (self.avx2 and bits == 32)
        if permutes or len(tables) == 1 or self.width * bits < 128:
            return [self._lookup(table, index) for table in tables]
        positions = self.builder.and_(self._pattern(index), self._integer(15, bits))
        entries = np.array(tables, f"float{bits}")
        return transposed_lookup(self.builder, entries, _FLOATS[bits], positions)

    def _lookup(self, table: Sequence[float], index: ir.Value) -> ir.Value:
        bits, element, builder = bits_of(index), _FLOATS[bits_of(index)], self.builder
        entries, positions = np.array(table, f"float{bits}"), self._pattern(index)
        if self._fills_registers(bits):
            return avx512_lookup(builder, entries, element, positions)
        if self.avx2 and self.width >= 8:
            return avx2_lookup(builder, entries, element, positions)
        stored = cgutils.global_constant(
            builder.module, "table", ir.ArrayType(element, 16)(entries.tolist())
        )
        return self._by_lane(
            lambda position: builder.load(builder.gep(stored, [_INT32(0), position])),
            builder.and_(positions, self._integer(15, bits)),
            index.type,
        )

    def libm(self, name: str, operand: ir.Value) -> ir.Value:
        return self._by_lane(lambda x: call(self.builder, name, x.type, [x]), operand, operand.type)

    def patch(
        self, values: list[ir.Value], mask: ir.Value, compute: Callable[[], list[ir.Value]]
    ) -> list[ir.Value]:
        builder = self.builder
        flags = builder.bitcast(mask, ir.IntType(self.width))
        before = builder.block
        with builder.if_then(builder.icmp_unsigned("!=", flags, flags.type(0)), likely=False):
            mixed = [builder.select(mask, *pair) for pair in zip(compute(), values, strict=True)]
            inside = builder.block
        merged = [builder.phi(value.type) for value in values]
        for phi, old, new in zip(merged, values, mixed, strict=True):
            phi.add_incoming(old, before)
            phi.add_incoming(new, inside)
        return merged

    def outlined(
        self, name: str, function: LaneFunction, operands: list[Lanes], outputs: int
    ) -> list[ir.Value]:
        """Call a lane function, emitting it the first time that this module needs it."""
        module, vector, bits = self.builder.module, operands[0].raw.type, operands[0].bits
        symbol = f"ogive.{name}.v{self.width}f{bits}"
        if symbol not in module.globals:
            returned = ir.ArrayType(vector, outputs)
            callee = ir.Function(
                module, ir.FunctionType(returned, [vector] * len(operands)), symbol
            )
            callee.linkage = "internal"
            callee.attributes.add("noinline")
            inner = copy(self)
            inner.builder = ir.IRBuilder(callee.append_basic_block())
            results = function(*(Lanes(inner, argument, bits) for argument in callee.args))
            inner.builder.ret(cgutils.pack_array(inner.builder, [part.raw for part in results]))
        packed = self.builder.call(module.globals[symbol], [operand.raw for operand in operands])
        return cgutils.unpack_tuple(self.builder, packed, outputs)

    def call(self, part: Any, home: str, operands: list[Lanes]) -> Lanes:
        raws = [operand.raw for operand in operands]
        return Lanes(self, call_part(self.builder, home, part.name, raws), 64)

    def _not_equal(self, a: ir.Value, b: ir.Value) -> ir.Value:
        return self.builder.fcmp_unordered("!=", a, b)

    def _muladd(self, a: ir.Value, b: ir.Value, c: ir.Value) -> ir.Value:
        if self.fused:
            return self._intrinsic("fma", a, b, c)
        return self.builder.fadd(self.builder.fmul(a, b), c)

    def _times_sign(self, x: ir.Value, sign: ir.Value) -> ir.Value:
        bits = bits_of(x)
        sign_bit = self.builder.and_(self._pattern(sign), self._integer(-(1 << bits - 1), bits))
        return self.builder.bitcast(self.builder.xor(self._pattern(x), sign_bit), x.type)

    def _high_half(self, x: ir.Value) -> ir.Value:
        bits = bits_of(x)
        unit = 1 << FRACTION_BITS[bits] // 2 + 1
        raised = self.builder.add(self._pattern(x), self._integer(unit // 2, bits))
        return self.builder.bitcast(self.builder.and_(raised, self._integer(-unit, bits)), x.type)

    def _quarter_binade(self, x: ir.Value) -> ir.Value:
        bits = bits_of(x)
        leading = self.builder.lshr(self._pattern(x), self._integer(FRACTION_BITS[bits] - 2, bits))
        return self.builder.bitcast(leading, x.type)

    def _scale(self, x: ir.Value, power: ir.Value) -> ir.Value:
        bits, builder = bits_of(x), self.builder
        if self._fills_registers(bits):
            return self._avx512("scalef", [x, power])

        def in_three_steps() -> list[ir.Value]:
            # The largest step goes last, so that only it can round to a subnormal that survives.
            last = self._clamp_power(power)
            rest = builder.fsub(power, last)
            middle = self._clamp_power(rest)
            scaled = x
            for step in (self._clamp_power(builder.fsub(rest, middle)), middle, last):
                scaled = builder.fmul(scaled, self._power_of_two(step))
            return [builder.select(self._not_equal(power, power), power, scaled)]

        direct = builder.fmul(x, self._power_of_two(power))
        limit = self.constant(float(BIAS[bits]), bits)
        extreme = builder.fcmp_unordered(">=", self.apply("absolute", power), limit)
        return self.patch([direct], extreme, in_three_steps)[0]

    def _clamp_power(self, power: ir.Value) -> ir.Value:
        bits = bits_of(power)
        for comparison, limit in (("<", BIAS[bits]), (">", 1 - BIAS[bits])):
            bound = self.constant(float(limit), bits)
            power = self.builder.select(
                self.builder.fcmp_ordered(comparison, power, bound), power, bound
            )
        return power

    def _power_of_two(self, power: ir.Value) -> ir.Value:
        bits = bits_of(power)
        return self._to_exponent_field(self.builder.fadd(power, self.constant(carrier(bits), bits)))

    def _to_exponent_field(self, x: ir.Value) -> ir.Value:
        """The float whose sign and exponent are the lowest bits of `x`."""
        bits = bits_of(x)
        shifted = self.builder.shl(self._pattern(x), self._integer(FRACTION_BITS[bits], bits))
        return self.builder.bitcast(shifted, x.type)

    def _from_exponent_field(self, x: ir.Value) -> ir.Value:
        """A whole float whose lowest bits are the sign and exponent of `x`."""
        bits, builder = bits_of(x), self.builder
        whole = self.constant(carrier(bits) - BIAS[bits], bits)
        field = builder.lshr(self._pattern(x), self._integer(FRACTION_BITS[bits], bits))
        return builder.bitcast(builder.or_(field, self._pattern(whole)), x.type)

    def _exponent(self, x: ir.Value) -> ir.Value:
        bits, builder = bits_of(x), self.builder
        if self._fills_registers(bits):
            return self._avx512("getexp", [x])
        size, fraction = self.apply("absolute", x), FRACTION_BITS[bits]
        subnormal, normal = self._normalised(size)
        offsets = [self.constant(carrier(bits) + extra, bits) for extra in (fraction, 0)]
        power = builder.fsub(self._from_exponent_field(normal), builder.select(subnormal, *offsets))
        power = builder.select(self.apply("less", size, self.constant(np.inf, bits)), power, size)
        zero = self.apply("equal", x, self.constant(0.0, bits))
        return builder.select(zero, self.constant(-np.inf, bits), power)

    def _mantissa(self, x: ir.Value) -> ir.Value:
        bits, builder = bits_of(x), self.builder
        if self._fills_registers(bits):
            return self._avx512("getmant", [x], _INT32(0))
        kept = self._integer((1 << FRACTION_BITS[bits]) - 1 - (1 << bits - 1), bits)
        fraction = builder.and_(self._pattern(self._normalised(x)[1]), kept)
        unit = builder.or_(fraction, self._pattern(self.constant(1.0, bits)))
        return builder.select(self._not_equal(x, x), x, builder.bitcast(unit, x.type))

    def _normalised(self, x: ir.Value) -> tuple[ir.Value, ir.Value]:
        """Which lanes are subnormal, and `x` with those scaled up by the fraction's width."""
        bits = bits_of(x)
        least = self.constant(2.0 ** (1 - BIAS[bits]), bits)
        subnormal = self.apply("less", self.apply("absolute", x), least)
        lifted = self.builder.fmul(x, self.constant(2.0 ** FRACTION_BITS[bits], bits))
        return subnormal, self.builder.select(subnormal, lifted, x)

    def _fills_registers(self, bits: int) -> bool:
        return self.avx512 and self.width * bits >= 512

    def _avx512(self, name: str, operands: list[ir.Value], *immediates: ir.Value) -> ir.Value:
        bits = bits_of(operands[0])
        full_name = f"llvm.x86.avx512.mask.{name}.{'ps' if bits == 32 else 'pd'}.512"
        every_lane = ir.IntType(512 // bits)(-1)

        def one(*parts: ir.Value) -> ir.Value:
            rest = [*immediates, parts[0], every_lane, _CURRENT_ROUNDING]
            return call(self.builder, full_name, parts[0].type, [*parts, *rest])

        return in_parts(self.builder, 512 // bits, one, *operands)

    def _by_lane(
        self, emit: Callable[[ir.Value], ir.Value], operand: ir.Value, kind: ir.Type
    ) -> ir.Value:
        if self.width == 1:
            return emit(operand)
        result = ir.Constant(kind, ir.Undefined)
        for lane in map(_INT32, range(self.width)):
            value = emit(self.builder.extract_element(operand, lane))
            result = self.builder.insert_element(result, value, lane)
        return result

    def _intrinsic(self, name: str, *operands: ir.Value) -> ir.Value:
        suffix = f"v{self.width}" * (self.width > 1) + f"f{bits_of(operands[0])}"
        return call(self.builder, f"llvm.{name}.{suffix}", operands[0].type, operands)

    def _pattern(self, x: ir.Value) -> ir.Value:
        return self.builder.bitcast(x, self._type(ir.IntType(bits_of(x))))

    def _integer(self, value: int, bits: int) -> ir.Value:
        return self._splat(ir.IntType(bits), value)

    def _splat(self, element: ir.Type, value: float) -> ir.Value:
        return self._type(element)([value] * self.width if self.width > 1 else value)

    def _type(self, element: ir.Type) -> ir.Type:
        return ir.VectorType(element, self.width) if self.width > 1 else element
