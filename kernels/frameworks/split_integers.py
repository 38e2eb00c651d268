"""A float32 kernel on integers that float32 cannot hold, where only floats can be passed.

Each integer comes as floats that add up to it exactly. The first takes the integer's place, and
the others follow the kernel's own arguments.
"""

from collections.abc import Callable, Sequence
from functools import cache, reduce
from operator import or_
from typing import Any

from ..partials import portable_form
from ..runtime.deferred import Deferred
from ..runtime.derivatives import Derivatives, Origin
from ..runtime.elementwise import Elementwise
from ..runtime.fingerprint import unique_name
from ..runtime.integers import LARGE
from ..runtime.lanes import Lanes, convert
from .operations import Array

_PIECE_BITS = 22


def split(kernel: Elementwise, arrays: Sequence[Array]) -> tuple[Elementwise, list[Array]]:
    """A kernel and arguments that give the same result, and that float32 holds exactly."""
    leading, following, owners = list(arrays), [], []
    for index, array in enumerate(arrays):
        if array.dtype.kind in "iu" and array.dtype.itemsize >= 4:
            for shift in range(0, 8 * array.dtype.itemsize - _PIECE_BITS, _PIECE_BITS):
                piece = array & array.dtype.type((1 << _PIECE_BITS) - 1 << shift)
                leading[index] = leading[index] - piece
                following.append(piece)
                owners.append(index)
    return _on_pieces(kernel, tuple(owners)) if owners else kernel, leading + following


@cache
def _on_pieces(kernel: Elementwise, owners: tuple[int, ...]) -> Elementwise:
    """`owners` are the positions of the arguments that the further ones belong to."""
    arity, float32 = len(kernel.arguments), kernel.float32
    in_float64 = Deferred(f"{__name__}:{unique_name(kernel)}", kernel.float64)

    def joined(pieces: Sequence[Any]) -> list[Any]:
        whole = list(pieces[:arity])
        # From the top down, so that a small negative integer stays exact.
        for owner, piece in reversed(list(zip(owners, pieces[arity:], strict=True))):
            whole[owner] = whole[owner] + piece
        return whole

    def lanes(*pieces: Lanes) -> Lanes:
        rounded, exact = joined(pieces), joined([convert(piece, 64) for piece in pieces])
        large = reduce(or_, (abs(rounded[owner]) >= LARGE for owner in owners))
        return in_float64(float32(*rounded), large, *exact)

    def find_portable() -> Callable[..., Array]:
        form = portable_form(kernel)
        return lambda xp, special, *pieces: form(xp, special, *joined(pieces))

    names = [*kernel.arguments, *(f"_piece{number}" for number in range(len(owners)))]
    result = Elementwise(kernel.name, names, lanes, lanes)
    result.find_portable = find_portable
    result.origin = Origin(
        Derivatives(lambda wrt: _on_pieces(reduce(Elementwise.partial, wrt, kernel), owners))
    )
    return result
