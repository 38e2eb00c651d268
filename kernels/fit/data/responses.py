"""The ways of writing a GLM's response: numbers, two labels, or counts of events and others."""

from typing import Any

import numpy as np

from ...arrays import Floats
from ...likelihood.families import Family
from .classes import class_response
from .columns import Column, Kind
from .rows import Response
from .values import RowNumbers, as_rows, read_numbers, refuse_rows


def family_response(family: Family, y: Any, rows: int, numbers: RowNumbers) -> Response:
    y = as_rows(y, "y")
    if family.high == 1:
        if not isinstance(y, Column):
            return _from_counts(y, rows, numbers)
        if y.kind is Kind.CATEGORY:
            return class_response(y, rows, numbers)
    values = read_numbers(y, "y", rows, numbers)
    refuse_rows(family.outside(values), values, "y", family.response_rule, numbers)
    return Response(values)


def _from_counts(counts: Floats, rows: int, numbers: RowNumbers) -> Response:
    events, others = (read_numbers(column, "y", rows, numbers) for column in counts.T)
    rule = "counts of events and non-events cannot be negative"
    for column in (events, others):
        refuse_rows(column < 0, column, "y", rule, numbers)
    trials = events + others
    return Response(np.divide(events, trials, out=np.zeros(rows), where=trials > 0), trials=trials)
