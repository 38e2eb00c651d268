"""Let a formula learn its levels and transforms from a Dask frame, without loading it."""

import copy
from collections.abc import Callable
from functools import partial
from typing import Any

import numpy as np

from .columns import Column, Kind, concatenate
from .dask_rows import Partitions
from .formula_factors import Categories, evaluate, may_learn
from .formula_syntax import Factor
from .formulas import FittedFormula
from .frames import Frame
from .values import RowNumbers

Columns = dict[str, Column]


def learn_from_partitions(formula: FittedFormula, partitions: Partitions) -> None:
    """Only the columns in terms such as `poly(x, 2)` are gathered whole."""

    def gathered(choose: Callable[[FittedFormula, Columns, int], Columns]) -> tuple[Columns, int]:
        if not (found := partitions.each(partial(_chosen, formula, choose))):
            raise ValueError("no row is complete")
        parts, counts = zip(*found, strict=True)
        return {name: concatenate([part[name] for part in parts]) for name in parts[0]}, sum(counts)

    if learners := _learners(formula):
        columns, rows = gathered(_columns_of_learners)
        for factor in learners:
            if columns.keys() >= set(factor.variables):  # y may stand for the response
                evaluate(factor, columns, rows, formula.learnt)
    columns, _ = gathered(_rows_with_each_level)
    formula.code(columns, RowNumbers(given=max(map(len, columns.values()), default=1)))


def _chosen(
    formula: FittedFormula, choose: Any, data: Any, first_row: int, arguments: dict[str, Any]
) -> list[tuple[Columns, int]]:
    """Some of a partition's complete rows, and how many it has in all."""
    columns, _, numbers = formula.complete_to_fit(Frame(data), first_row, arguments)
    return [(choose(formula, columns, numbers.used), numbers.used)] if numbers.used else []


def _learners(formula: FittedFormula) -> list[Factor]:
    return list(filter(may_learn, [formula.parsed.response, *formula.factors]))


def _columns_of_learners(formula: FittedFormula, columns: Columns, rows: int) -> Columns:
    wanted = {name for factor in _learners(formula) for name in factor.variables}
    return {name: column for name, column in columns.items() if name in wanted}


def _rows_with_each_level(formula: FittedFormula, columns: Columns, rows: int) -> Columns:
    columns, learnt = {name: columns[name] for name in formula.variables}, copy.copy(formula.learnt)
    values = [evaluate(factor, columns, rows, learnt) for factor in formula.factors]
    categories = [each.column for each in values if isinstance(each, Categories)]
    categories += [column for column in columns.values() if column.kind is Kind.CATEGORY]
    firsts = [np.unique(column.values, return_index=True)[1] for column in categories]
    chosen = np.unique(np.concatenate([[0], *firsts]))
    return {name: column[chosen] for name, column in columns.items()}
