"""The one way from a textbook formula to accurate programs."""

from typing import NamedTuple

from ..expr.errors import FormulaError
from ..expr.spec import KernelSpec
from ..targets.module_text import Programs
from .line_search import LineSearch
from .rewriting.definitions import operations
from .search import Found
from .space_search import SpaceSearch

MOST_OPERATIONS = 1000


class Stabilised(NamedTuple):
    """What the search found for a kernel, by precision in bits."""

    spec: KernelSpec
    by_bits: dict[int, Found]

    def programs(self) -> Programs:
        programs = {bits: found.candidate.program for bits, found in self.by_bits.items()}
        return Programs(self.spec, programs, {bits: self._note(bits) for bits in self.by_bits})

    def thresholds(self) -> dict[str, tuple[float, ...]]:
        return {f"float{bits}": found.thresholds for bits, found in self.by_bits.items()}

    def _note(self, bits: int) -> str:
        measured = self.by_bits[bits].measured
        worst = (
            f"{measured.worst:.2f} ULP × max(1, κ)"
            if self.spec.conditioned
            else f"{measured.worst_ulp:.2f} ULP"
        )
        return f"Worst error at {measured.points:,} points: {worst}."


def stabilise(spec: KernelSpec, thorough: bool = False) -> Stabilised:
    """Find a program for each precision that `spec` asks for.

    A `thorough` search measures at many more points. Raises `AccuracyError` if no form meets the
    bound.
    """
    if (length := operations(spec.formula)) > MOST_OPERATIONS:
        raise FormulaError(
            f"with functions such as tanh written by exp, this formula has {length:,} operations; "
            f"the limit for a kernel is {MOST_OPERATIONS:,}. Compile its parts separately."
        )
    search = LineSearch if len(spec.args) == 1 else SpaceSearch
    by_bits = {64: search(spec, 64, None, thorough).run()}
    if spec.float32:
        by_bits[32] = search(spec, 32, by_bits[64].candidate, thorough).run()
    return Stabilised(spec, by_bits)
