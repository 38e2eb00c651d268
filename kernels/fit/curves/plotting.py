"""Curves with their data, on Matplotlib axes."""

from collections.abc import Hashable, Mapping
from typing import Any

import numpy as np

from ...arrays import Floats
from ...extras import import_extra

_MOST_IN_A_LEGEND = 24


def draw(fits: Mapping[Hashable, Any], ax: Any, level: float | None) -> Any:
    """`fits` holds each `CurveFit` by its label, which is None for a curve on its own."""
    if ax is None:
        pyplot = import_extra("matplotlib.pyplot", extra="plot", purpose="Plotting a curve")
        _, ax = pyplot.subplots()
    some, alone = next(iter(fits.values())), None in fits
    model, calendar = some._model, some._batch.points.calendar
    # Matplotlib has an axis for dates, but none for durations, which are drawn as days.
    placed = calendar.times if calendar and calendar.has_dates else np.asarray
    if model.in_doses:
        _use_dose_axis(ax, np.concatenate([fit._data[0] for fit in fits.values()]))

    lines, curves = [], []
    for label, fit in fits.items():
        x, y, _ = fit._data
        name = f"{model.name} fit" if alone else str(label).replace("$", r"\$")
        if fit._curve["fault"]:
            lines += ax.plot(placed(x), y, "x", markersize=4, label=f"{name} (no fit)")
            continue
        grid = np.linspace(x.min(), x.max(), 40 if model.in_doses else 400)
        if model.in_doses:
            grid = np.union1d(grid, np.geomspace(x[x > 0].min(), x.max(), 400))
        lines += ax.plot(placed(grid), model.evaluate("value", grid, fit._params), label=name)
        colour = lines[-1].get_color()
        ax.plot(placed(x), y, "o", color=colour, markersize=4, alpha=0.7, label="data" * alone)
        curves.append((fit, grid, colour))
    if any(fit.undetermined for fit, _, _ in curves):  # a boundless band would hide the data
        ax.set_ylim(ax.get_ylim())

    for fit, grid, colour in curves:
        if level is not None:
            band, name = fit._band(grid, level), f"{100 * level:g}% confidence band" * alone
            ax.fill_between(placed(grid), *band, color=colour, alpha=0.2, linewidth=0, label=name)
        middle = fit._params.get(model.position, np.nan)
        if model.position not in fit.undetermined and grid[0] <= middle <= grid[-1]:
            point = placed([middle]), [model.evaluate("value", middle, fit._params)]
            name = model.position * alone
            ax.scatter(*point, marker="D", color=colour, edgecolors="black", zorder=3, label=name)
    if alone:
        ax.legend()
    elif len(fits) <= _MOST_IN_A_LEGEND:
        # Matplotlib would leave out a label that starts with an underscore.
        legend = ax.legend(lines, ["label"] * len(lines))
        for text, line in zip(legend.get_texts(), lines, strict=True):
            text.set_text(line.get_label())
    return ax


def _use_dose_axis(ax: Any, doses: Floats) -> None:
    least = doses[doses > 0].min(initial=np.inf)
    if least < np.inf and 0 in doses:  # a logarithmic axis has no room for a control at dose 0
        ax.set_xscale("symlog", linthresh=least)
    elif least < np.inf:
        ax.set_xscale("log")
