"""A model along one of its columns, with the others held at given values."""

from collections.abc import Iterable, Mapping
from typing import Any, NamedTuple

import numpy as np

from ...arrays import Floats
from ..data.columns import Column, Kind, concatenate, settle
from ..data.features import column_names
from ..data.rows import Chunk
from ..data.values import FROM_ZERO, RowNumbers, require_present
from ..errors import listed
from ..inference.analysis import Analysis

_MOST_POINTS = 20_000


def variables_of(model: Any) -> tuple[str, ...]:
    """The columns of the data that a prediction needs."""
    return tuple(model.formula_.variables if "formula_" in vars(model) else column_names(model))


def require_variables(model: Any, wanted: Iterable[str]) -> None:
    names = variables_of(model)
    for name in wanted:
        if name not in names:
            raise ValueError(
                f"the model uses no column {name!r}: it uses {listed(names) or 'none'}"
            )


def held_columns(model: Any, at: Mapping[str, Any] | None) -> dict[str, Column]:
    """Each value of `at` as a column of one row."""
    at = at or {}
    require_variables(model, at)
    for name, value in at.items():
        if np.ndim(value):
            raise ValueError(f"at takes one value for each column, but {name!r} has {value!r}")
    columns = {name: settle([value], f"column {name!r}") for name, value in at.items()}
    for column in columns.values():
        require_present(column, FROM_ZERO)
    return columns


def design_of(
    model: Any, columns: Mapping[str, Column], rows: int, known: Any = None
) -> tuple[Floats, Floats | None]:
    """The matrix and the offset. A column of one row is repeated."""
    first = np.zeros(rows, np.intp)
    columns = {name: each[first] if len(each) == 1 else each for name, each in columns.items()}
    if "formula_" in vars(model):
        return model.formula_.code(columns, RowNumbers(given=rows), known=known)[:2]
    return np.column_stack([columns[name].numbers() for name in column_names(model)]), None


def dose_rows(model: Any, at: Mapping[str, Any] | None) -> tuple[Floats, float, str]:
    """The rows of X at doses 0 and 1, the offset, and the name of the term that is the dose."""
    columns, doses = held_columns(model, at), np.array([0.0, 1.0])
    if "formula_" in vars(model):
        free, known = model.formula_.with_one_free_factor(columns, doses)
    else:
        free, known = [name for name in column_names(model) if name not in columns], None
        columns |= {name: settle(doses, name) for name in free}
    if len(free) != 1:
        raise ValueError(
            f"effective_dose needs one feature to vary, not {len(free)} ({', '.join(free)}): give "
            "each other column's value, as in at={'age': 50}. The dose must enter in one form "
            "only, such as dose or log(dose)"
        )
    rows, offset = design_of(model, columns, 2, known)
    return rows, 0.0 if offset is None else offset[0], free[0]


class Observed(NamedTuple):
    """Fitted rows, thinned evenly if they are very many."""

    columns: dict[str, Column]
    y: Floats
    offset: Floats | None


def observed_rows(model: Any, analysis: Analysis) -> Observed:
    source = analysis.on_rows("a plot")[0].source
    step = -(-analysis.fit.summary.rows // _MOST_POINTS)
    parts = [part for part in source.each(_thinned, variables_of(model), step) if part]
    columns = {name: concatenate([p.columns[name] for p in parts]) for name in parts[0].columns}
    offset = None if parts[0].offset is None else np.concatenate([p.offset for p in parts])
    return Observed(columns, np.concatenate([part.y for part in parts]), offset)


def _thinned(chunk: Chunk, names: tuple[str, ...], step: int) -> Observed | None:
    if not len(chunk):
        return None
    few = chunk.take(np.arange(0, len(chunk), step))
    if few.columns is not None:
        columns = {name: few.columns[name][few.index] for name in names}
    else:
        columns = dict(zip(names, map(settle, few.features(slice(None)).T, names), strict=True))
    return Observed(columns, few.y, few.offset)


def typical_value(column: Column) -> Column:
    """The commonest level, or else the median. It is a value that occurs."""
    if column.kind is Kind.CATEGORY:
        return column[[(column.values == np.bincount(column.values).argmax()).argmax()]]
    return column[[column.values.argsort()[(len(column) - 1) // 2]]]
