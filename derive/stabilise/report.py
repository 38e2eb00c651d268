"""Measure a user's finished kernel, at points that its search never saw."""

from dataclasses import asdict

import numpy as np
from ogive.kernels.runtime.elementwise import Elementwise

from ..as_typed import as_typed
from ..expr.spec import KernelSpec
from ..ir.floats import Draws
from ..measured import Accuracy
from ..oracle import Contract
from .problem import Problem
from .sampling.accuracy import hunt, measure, values
from .sampling.line_points import Line
from .sampling.space_points import Space
from .stabiliser import Account

_PROVED = (
    "for every float, each form is used only on ranges where intervals show its guard to hold",
    "for every float, each form is used only where its guard holds at run time",
)
_SEED = 1_000_003


def accuracy(spec: KernelSpec, kernel: Elementwise, account: Account) -> Accuracy:
    contract, draws, samples, measured = Contract(spec), Draws(_SEED), {}, {}
    for bits, function in ((64, kernel.float64), (32, kernel.float32)):
        problem = Problem(contract, bits)
        if len(spec.args) == 1:
            fresh = Line(problem).draw(draws, account.thresholds[bits], dense=True)
        else:
            fresh = Space(problem).draw(draws).judged()
        samples[bits], _ = hunt(function, fresh, draws)
        measured[bits] = measure(samples[bits], values(function, samples[bits]))
    inside = samples[64][~np.isnan(samples[64].value)]
    typed = measure(inside, as_typed(spec)(*inside.points))
    return Accuracy(
        **asdict(measured[64]),
        float32=measured[32],
        as_typed=typed,
        proved=_PROVED[len(spec.args) > 1],
    )
