"""Hunt for the worst errors of an emitted function, and put them into words."""

from collections.abc import Callable, Iterator, Sequence
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from ..expr.spec import KernelSpec
from ..ir.floats import DTYPES, Draws, Flags, Floats
from ..ir.graph import Node, bare
from ..ir.lowering import lower
from ..oracle import Contract
from ..stabilise.problem import Problem
from ..stabilise.sampling.accuracy import climb
from ..stabilise.sampling.line_points import Line
from ..stabilise.sampling.sample import Sample
from .header import MISSES
from .short.pool import excused
from .short.samples import line_sample, space_sample

Evaluate = Callable[[NDArray[Any]], NDArray[Any]]  # of the arguments, one row each

_SEED = 2_000_003  # the search saw none of these points
_MOST_RANGES = 3
_EXAMPLE_REACH = 9  # powers of 10, within which the worst miss is the example
_LEAST_REACH = 3  # powers of 10, within which a miss is at ordinary arguments


class Errors(NamedTuple):
    """At each point, the error in ULP over max(1, κ), and the value that has it."""

    sample: Sample
    errors: Floats
    values: Floats


def measured(
    spec: KernelSpec, program: Node, bits: int, ways: Sequence[Evaluate], flushes: bool
) -> Errors:
    """The worst of several `ways` to compute one function, at fresh points."""
    problem, draws = Problem(Contract(spec), bits), Draws(_SEED)

    def errors_at(sample: Sample) -> Errors:
        values = np.array([way(sample.points.astype(DTYPES[bits])) for way in ways])
        errors = np.array([sample.contract.errors(each, sample.truth) for each in values])
        errors[np.array([excused(sample, each, flushes) for each in values])] = 0
        worst = errors.argmax(axis=0), np.arange(len(sample))
        return Errors(sample, errors[worst], values[worst])

    def within_bound(sample: Sample) -> Floats:
        """So that the hunt goes on where there are misses."""
        ratios = errors_at(sample).errors / spec.bound if len(sample) else np.zeros(0)
        return np.where(ratios > 1, 0, ratios)

    if len(spec.args) == 1:
        sample = line_sample(Line(problem), draws, program, dense=True)
    else:
        sample = space_sample(problem, draws)
    return errors_at(climb(within_bound, sample, 3, draws)[0])


def sentences(found: dict[int, Errors], names: Sequence[str]) -> Iterator[str]:
    worst, misses = [], []
    for bits, each in found.items():
        missed = each.errors > each.sample.spec.bound
        worst.append(f"{each.errors[~missed].max(initial=0):.2g} in float{bits}")
        if missed.any():
            where = _ranges(each, missed, *names) if len(names) == 1 else _share(each, missed)
            misses.append(f"{MISSES} in float{bits} {where}. {_example(each, missed, names)}")
    yield from misses
    yield f"Worst error{' elsewhere' * bool(misses)}: {', '.join(worst)}."


def _ranges(found: Errors, missed: Flags, name: str) -> str:
    order = np.argsort(found.sample.points[0])
    x, places = found.sample.points[0][order], np.flatnonzero(missed[order])
    widest = np.argsort(-np.diff(places), kind="stable")[: _MOST_RANGES - 1]
    cuts = np.sort(widest[np.diff(places)[widest] > len(x) // 100]) + 1
    ends = [(f"{x[run[0]]:.3g}", f"{x[run[-1]]:.3g}") for run in np.split(places, cuts)]
    return " and ".join(
        f"at {name} = {a}" if a == b else f"for {name} from {a} to {b}" for a, b in ends
    )


def _reach(sample: Sample) -> Floats:
    """How many powers of 10 each point's most extreme argument is from 1; at a limit, infinity."""
    sizes, problem = np.abs(sample.points), Problem(sample.contract, sample.bits)
    reach = np.abs(np.log10(np.where(sizes == 0, 1, sizes))).max(axis=0)
    edges = [sample.run(bare(lower(edge, sample.bits))) == 0 for edge in problem.open_ends]
    pole = np.isinf(sample.value) & (reach < _LEAST_REACH) & (sizes == 0).any(axis=0)
    return np.where(np.any([pole, *edges], axis=0), np.inf, reach)


def _share(found: Errors, missed: Flags) -> str:
    share, reach = f"at {missed.sum():,} of {len(missed):,} points", _reach(found.sample)[missed]
    if reach.min() < _LEAST_REACH:
        return f"{share}, some of them ordinary"
    limits = ["is infinite or at an end of its domain"] * bool(np.isinf(reach).any())
    most = int(np.log10(np.finfo(DTYPES[found.sample.bits]).max)) - 1
    powers = [min(int(reach.min()), most)] if np.isfinite(reach).any() else []
    sizes = [f"is above 1e{n} or below 1e-{n} in size" for n in powers]
    return f"{share}, at each of which an argument {', or '.join(sizes + limits)}"


def _example(found: Errors, missed: Flags, names: Sequence[str]) -> str:
    """The worst of the misses that are least extreme."""
    points, reach = found.sample.points, _reach(found.sample)
    near = missed & (reach <= max(reach[missed].min(), _EXAMPLE_REACH))
    index, kind = np.argmax(np.where(near, found.errors, 0)), DTYPES[found.sample.bits]
    at = ", ".join(f"{name} = {kind(v)!s}" for name, v in zip(names, points[:, index], strict=True))
    with np.errstate(over="ignore"):
        computed, true = kind(found.values[index]), kind(found.sample.value[index])
    return f"At {at} it gives {computed!s} for {true!s}."
