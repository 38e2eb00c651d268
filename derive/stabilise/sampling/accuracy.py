"""Hunt for the worst rounding errors, and report them."""

from collections.abc import Callable
from typing import Any

import numpy as np
from numpy.typing import NDArray
from ogive.kernels.runtime.lanes import LaneFunction

from ...expr.errors import AccuracyError
from ...ir.emulator import emulate
from ...ir.floats import DTYPES, Draws, Floats, representable
from ...measured import Measured
from ...oracle import ulp_error
from .sample import Kind, Points, Sample

_STARTS, _STEPS_FROM_EACH = 12, 10

Ratios = Callable[[Sample], Floats]


def climb(ratios_of: Ratios, sample: Sample, rounds: int, draws: Draws) -> tuple[Sample, Floats]:
    """Add points near the worst ones, again and again. Returns all, with their error ratios."""
    ratios, digits = ratios_of(sample), np.finfo(DTYPES[sample.bits]).nmant

    def step(x: float) -> float:
        reach = draws.one_of((0, 1, 1, 1)) * draws.magnitude(draws.one_of((-digits, -6, -3)), -1)
        return x * (1 + draws.signed(reach))

    for _ in range(rounds):
        if ratios.max(initial=0) > 1:
            break
        worst = sample.points[:, np.argsort(-ratios, kind="stable")[:_STARTS]].T.tolist()
        rows = [list(map(step, row)) for row in worst for _ in range(_STEPS_FROM_EACH)]
        points = representable(rows, sample.bits).reshape(len(rows), len(sample.points)).T
        near = Points(sample.contract, sample.bits, points, np.full(len(rows), Kind.RARE)).judged()
        sample, ratios = sample + near, np.concatenate([ratios, ratios_of(near)])
    return sample, ratios


def values(function: LaneFunction, sample: Points, fused: bool = True) -> NDArray[Any]:
    return emulate(function, *sample.points.astype(DTYPES[sample.bits]), fused=fused)


def hunt(
    function: LaneFunction, sample: Sample, draws: Draws, unfused: bool = False
) -> tuple[Sample, Floats]:
    """`climb` for a finished kernel; with `unfused`, on the worse of two kinds of processor."""

    def ratios(points: Sample) -> Floats:
        kinds = (True, False)[: 1 + unfused]
        return np.max([points.ratios(values(function, points, fused)) for fused in kinds], axis=0)

    return climb(ratios, sample, 3, draws)


def measure(sample: Sample, computed: NDArray[Any]) -> Measured:
    def worst(errors: Floats) -> tuple[float, dict[str, float]]:
        index = int(np.argmax(errors))
        point = sample.points[:, index].tolist()
        return float(errors[index]), dict(zip(sample.spec.names, point, strict=True))

    scaled, plain = (
        sample.contract.errors(computed, sample.truth),
        ulp_error(computed, sample.truth),
    )
    return Measured(*worst(scaled), *worst(plain), len(sample))


def out_of_reach(failing: Sample) -> AccuracyError:
    spec = failing.spec
    point = ", ".join(
        f"{x} = {v!r}" for x, v in zip(spec.args, failing.points[:, 0].tolist(), strict=True)
    )
    return AccuracyError(
        f"no float{failing.bits} form of {spec.name} stays within {spec.bound:g} ULP"
        f"{' × max(1, κ)' * spec.conditioned}: {len(failing)} points fail, such as {point}"
    )
