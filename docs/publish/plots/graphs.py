"""The graph of any function of the catalogue, and of its derivatives."""

from collections.abc import Sequence

import numpy as np
from matplotlib.axes import Axes
from ogive import kernels
from ogive.derive.expr.spec import KernelSpec
from ogive.derive.proof.points import meets, typical_point, value_at

from .canvas import SERIES, guides, half, wide

_REACH = 6
#: The values at which a further argument is held, if the domain allows; by default, at 1.
_HELD = {"lower": -1, "upper": 3, "k": 1.5, "mean0": -1, "var1": 2, "prior1": 0.5}


def graphs(specs: Sequence[KernelSpec]) -> list[Axes]:
    """A function in one plot, and its derivatives in a second."""
    function, *derivatives = specs
    variable, (somewhere, *held) = function.args[0].name, point_inside(function)
    survey = np.linspace(-_REACH, _REACH, 12_001) * max(1, abs(somewhere) / 3)
    survey = np.union1d(survey, somewhere * np.linspace(0, 2, 101))  # the domain may be narrow
    inside = survey[~np.isnan(getattr(kernels, function.name)(survey, *held))]
    x = np.linspace(inside[0], inside[-1], 601)

    plots = (
        [half(function.name, variable), half("Derivatives", variable)]
        if derivatives
        else [wide(variable)]
    )
    for order, spec in enumerate(specs):
        y = getattr(kernels, spec.name)(x, *held)
        plots[order > 0].plot(x, y, color=SERIES[order], label=spec.name)
    for axes in plots:
        # A pole would flatten everything else, so leave the last few points off the scale.
        values = np.concatenate([np.asarray(line.get_ydata())[15:-15] for line in axes.lines])
        values = values[np.isfinite(values)]
        low, high = values.min(initial=0), values.max(initial=0)
        high += low == high
        axes.set_xlim(x[0], x[-1])
        axes.set_ylim(low - 0.08 * (high - low), high + 0.08 * (high - low))
        guides(axes, x=(0,) * bool(x[0] < 0 < x[-1]), y=(0,))
    if derivatives:
        plots[1].legend(handlelength=1)
    return plots


def graph_caption(specs: Sequence[KernelSpec]) -> str:
    """What the further arguments were held at, if there are any."""
    _, *further = zip(specs[0].args, point_inside(specs[0]), strict=True)
    held = ", ".join(f"{name} = {value:g}" for name, value in further)
    return f"Drawn at {held.replace('-', '−')}." if held else ""


def point_inside(spec: KernelSpec) -> list[float]:
    """Arguments at which the function is real."""
    point = {arg: _HELD.get(arg.name, 1) for arg in spec.args[1:]} | {spec.args[0]: 0.5}
    if not meets(spec.domain, point) or value_at(spec.formula, point) is None:
        point |= typical_point([spec.formula], spec.domain) or {}
    return [point[arg] for arg in spec.args]
