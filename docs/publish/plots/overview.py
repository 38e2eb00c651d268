"""The chart that opens the page of figures."""

from collections.abc import Mapping, Sequence
from statistics import geometric_mean

import numpy as np
from matplotlib.axes import Axes

from ..records import errors_of, peers_of, with_peers
from ..timings import Row, ratio
from .canvas import BLUE, INK, MUTED, ORANGE, guides, half

CAPTION = (
    "Speed and accuracy beside the peers. Each dot is a suite's geometric mean, and its line runs "
    "from the worst row to the best; orange is slower than a peer. Each bar counts the kernels, in "
    "both precisions, whose worst error is within Ogive's bound."
)


def speeds(suites: Mapping[str, Sequence[Row]]) -> Axes:
    """The range and the mean of each suite's ratios."""
    axes = half("Speed", "times as fast as the fastest peer", height=_height(len(suites)))
    for place, rows in enumerate(suites.values()):
        ratios = list(map(ratio, rows))
        low, mean, high = min(ratios), geometric_mean(ratios), max(ratios)
        axes.plot(np.clip([low, high], 1, None), [place] * 2, color=BLUE, solid_capstyle="butt")
        axes.plot(np.clip([low, high], None, 1), [place] * 2, color=ORANGE, solid_capstyle="butt")
        axes.plot(mean, place, "o", color=INK)
        _label(axes, place, f"{mean:.1f}×")
    axes.set_xscale("log")
    axes.margins(x=0.04)
    ticks = [tick for tick in (0.01, 0.1, 1, 10, 100, 1000) if tick <= axes.get_xlim()[1]]
    ticks = [tick for tick in ticks if tick >= axes.get_xlim()[0]]
    axes.set_xticks(ticks, [f"{tick:g}" for tick in ticks])
    axes.minorticks_off()
    guides(axes, x=(1,))
    return _named_rows(axes, list(suites))


def within_bounds(rows: Sequence[Row], beside: int) -> Axes:
    """How many of the errors are within the bound. It is as tall as `beside` rows of speeds."""
    axes = half("Accuracy", "share within the bound", height=_height(beside))
    libraries = ["Ogive", *peers_of(rows)]
    for place, library in enumerate(libraries):
        within = [error <= bound for error, bound in errors_of(library, with_peers(rows))]
        axes.barh(place, np.mean(within), 0.5, color=MUTED if place else BLUE)
        _label(axes, place, f"{sum(within)} of {len(within)}")
    axes.set_xticks([0, 0.5, 1], ["0", "half", "all"])
    return _named_rows(axes, libraries)


def _height(rows: int) -> float:
    return 1 + 0.24 * rows


def _label(axes: Axes, place: int, text: str) -> None:
    axes.text(1.03, place, text, transform=axes.get_yaxis_transform(), va="center")


def _named_rows(axes: Axes, names: Sequence[str]) -> Axes:
    axes.set_yticks(range(len(names)), names, color=INK)
    axes.set_ylim(len(names) - 0.4, -0.6)
    axes.tick_params(axis="y", length=0)
    return axes
