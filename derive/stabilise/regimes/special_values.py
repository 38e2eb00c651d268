"""Finishing touches for the two inputs that ranges leave out: NaN and negative zero."""

import numpy as np

from ...ir.graph import Node, apply, argument, filled, substitute, walk
from ...ir.runner import Runner
from ..sampling.sample import Sample


def respect_special_values(program: Node, served: Sample) -> Node:
    """For a function of one argument, given the points that `program` serves."""
    x = argument(served.spec.names[0])
    program, zero = filled(program, x), served[served.points[0] == 0]
    # The float64 kernel, where float32 calls it, respects them by itself.
    own = substitute(program, {node: node.args[1] for node in walk(program) if node.op == "call"})
    positive, negative, missing = Runner([x.value], np.array([[0.0, -0.0, np.nan]]), served.bits)(
        own
    )[:, None]
    # At a pole on the edge of the domain, −0 would give the limit from the wrong side.
    if (zero.ratios(negative) > np.maximum(1, zero.ratios(positive))).any():
        program = substitute(program, {x: apply("add", x, 0.0)})
    # A selection or a limit can hide a NaN.
    return program if np.isnan(missing) else apply("where", apply("isnan", x), x, program)
