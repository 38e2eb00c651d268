"""Finishing touches for the two inputs that samples leave out: NaN and negative zero."""

import numpy as np

from ..ir.graph import Node, apply, argument, filled, substitute
from ..ir.runner import Runner
from .sampling.sample import Sample


def respect_special_values(program: Node, sample: Sample) -> Node:
    names = sample.spec.names
    program = filled(program, argument(names[0]))
    for position, name in enumerate(names):
        given = argument(name)
        # At a pole on the edge of the domain, −0 would give the limit from the wrong side.
        zeros = sample[sample.points[position] == 0]
        negative = _run_with(program, zeros, position, -0.0)
        if (zeros.shares_of_bound(negative) > np.maximum(1, zeros.shortfall(program))).any():
            program = substitute(program, {given: apply("add", given, 0.0)})
        # A selection or a limit can hide a NaN.
        if not np.isnan(_run_with(program, sample[:4000], position, np.nan)).all():
            program = apply("where", apply("isnan", given), given, program)
    return program


def _run_with(program: Node, sample: Sample, position: int, value: float) -> np.ndarray:
    points = sample.points.copy()
    points[position] = value
    return Runner(sample.spec.names, points, sample.bits)(program)
