"""Draw a fitted mean against one column, with its band and the data."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any

import numpy as np

from ...extras import import_extra
from ..data.columns import Column, Kind, whole_as_int
from ..data.features import Design
from ..errors import listed
from .slices import (
    Observed,
    design_of,
    held_columns,
    require_variables,
    typical_value,
    variables_of,
)

_MOST_GROUPS = 10  # as many as there are colours
_POINTS_ON_A_CURVE = 200


def draw(
    model: Any,
    data: Observed,
    column: str | None,
    by: str | None,
    at: Mapping[str, Any] | None,
    level: float,
    ax: Any,
) -> Any:
    held, names = held_columns(model, at), variables_of(model)
    if column is None:
        if len(others := [name for name in names if name != by and name not in held]) != 1:
            choice = f"name the column to plot against: one of {listed(others)}"
            raise ValueError(choice if others else "the model has no column left to plot against")
        (column,) = others
    require_variables(model, [column] if by is None else [column, by])
    if by == column or {column, by} & set(held):
        raise ValueError("column, by and at must name different columns")
    held = {
        name: held.get(name) or typical_value(data.columns[name])
        for name in names
        if name not in (column, by)
    }
    groups = {"": np.arange(len(data.y))} if by is None else _groups(data.columns[by], by)
    if ax is None:
        pyplot = import_extra("matplotlib.pyplot", extra="plot", purpose="Plotting a fit")
        _, ax = pyplot.subplots()

    along = data.columns[column]
    discrete = _is_discrete(model, column, along)
    categories = along.as_category() if discrete else None
    for number, (label, rows) in enumerate(groups.items()):
        if categories is None:
            grid = _grid(along[rows])
            x, seen = _positions(grid), _positions(along[rows])
        else:
            x, firsts = np.unique(categories.values[rows], return_index=True)
            aside = 0.4 * ((number + 0.5) / len(groups) - 0.5)
            grid, x, seen = along[rows[firsts]], x + aside, categories.values[rows] + aside
        own = {} if by is None else {by: data.columns[by][rows[:1]]}
        matrix, offset = design_of(model, held | own | {column: grid}, len(grid))
        if offset is None and data.offset is not None:
            offset = np.full(len(grid), np.median(data.offset))
        curves = model._curves(Design(matrix), offset, level)
        for place, (name, curve) in enumerate(curves.items()):
            title = ", ".join(filter(None, [label, name])) or "fit"
            colour = _draw_curve(ax, x, curve, title, discrete)
            # With several classes, each one's rows are marked along the top.
            y = (
                data.y[rows]
                if len(curves) == 1
                else np.where(data.y[rows] == place, 1.02 + place / 40, np.nan)
            )
            ax.plot(seen, y, "o", color=colour, markersize=3, alpha=0.35)

    if categories is not None:
        ax.set_xticks(
            range(len(categories.levels)), [_text(whole_as_int(each)) for each in categories.levels]
        )
    elif along.kind is Kind.DATE:  # whole dates would run into each other
        dates = import_extra("matplotlib.dates", extra="plot", purpose="Plotting a fit")
        ax.xaxis.set_major_formatter(dates.ConciseDateFormatter(ax.xaxis.get_major_locator()))
    ax.set(xlabel=_text(column), ylabel=_text(_mean_name(model)))
    where = ", ".join(f"{name} = {_shown(value)}" for name, value in held.items())
    title = f"{100 * level:g}% confidence band" + f", at {where}" * bool(where)
    ax.set_title(_text(title), fontsize="medium", wrap=True)
    if len(groups) * len(curves) > 1:
        ax.legend()
    return ax


def _mean_name(model: Any) -> str:
    name = model.formula_.parsed.response.name if "formula_" in vars(model) else "y"
    if model.event_ is not None:
        return f"P({name} = {model.event_})"
    return f"P({name})" if hasattr(model, "classes_") else name


def _groups(column: Column, name: str) -> dict[str, Any]:
    categories = column.as_category()
    if len(categories.levels) > _MOST_GROUPS:
        raise ValueError(
            f"{column.name} has {len(categories.levels)} values, and a plot can be split by at "
            f"most {_MOST_GROUPS}"
        )
    return {
        f"{name} = {whole_as_int(categories.levels[place])}": np.flatnonzero(
            categories.values == place
        )
        for place in np.unique(categories.values)
    }


def _is_discrete(model: Any, name: str, column: Column) -> bool:
    if column.kind in (Kind.CATEGORY, Kind.BOOLEAN):
        return True
    # Between the values of `factor(x)` there is nothing to predict.
    return "formula_" in vars(model) and model.formula_.has_levels_of(name)


def _grid(column: Column) -> Column:
    least, most = column.values.min(), column.values.max()
    shares = np.linspace(0, 1, _POINTS_ON_A_CURVE)
    if column.kind is Kind.NUMBER:
        return replace(column, values=np.linspace(float(least), float(most), len(shares)))
    return replace(column, values=least + (most - least) * shares)


def _positions(column: Column) -> Any:
    return column.values if column.kind is Kind.DATE else column.numbers()


def _draw_curve(ax: Any, x: Any, curve: Any, label: str, discrete: bool) -> Any:
    mean, low, high = curve
    (line,) = ax.plot(x, mean, "s" if discrete else "-", label=_text(label))
    if discrete:
        ax.vlines(x, low, high, color=line.get_color())
    else:
        ax.fill_between(x, low, high, color=line.get_color(), alpha=0.2, linewidth=0)
    return line.get_color()


def _shown(column: Column) -> str:
    value = column.series()[0]
    return f"{value:g}" if column.kind is Kind.NUMBER else str(value)


def _text(value: Any) -> str:
    """Matplotlib would read what lies between dollar signs as TeX."""
    return str(value).replace("$", r"\$")
