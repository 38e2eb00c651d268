"""The ways of writing a GLM's response: numbers, two labels, or counts of events and others."""

import numpy as np

from ...arrays import Floats
from ...likelihood.families import Family
from ...likelihood.joint import Likelihood
from .classes import class_response
from .columns import Column, Kind
from .rows import Given, Response, data_role
from .values import RowNumbers, as_rows, read_numbers, refuse_rows

_ROWS_AT_ONCE = 1 << 16


def family_response(family: Family, given: Given) -> Response:
    y, rows, numbers = as_rows(given.y, "y"), len(given.X), given.numbers
    if family.high == 1:
        if not isinstance(y, Column):
            return _from_counts(y, rows, numbers)
        if y.kind is Kind.CATEGORY:
            return class_response(given._replace(y=y))
    values = read_numbers(y, "y", rows, numbers)
    refuse_rows(family.outside(values), values, "y", family.response_rule, numbers)
    return Response(values)


def likelihood_response(likelihood: Likelihood, given: Given) -> Response:
    """y and the likelihood's other columns, checked against its domain."""
    rows, names = len(given.X), ("y", *likelihood.columns)
    y, *data = (
        read_numbers(given.data.get(data_role(name), given.y), name, rows, given.numbers)
        for name in names
    )
    for first in range(0, rows, _ROWS_AT_ONCE):
        values = [each[first : first + _ROWS_AT_ONCE] for each in (y, *data)]
        numbers = given.numbers.from_row(first)
        if likelihood.description["whole"]:
            rule = "a count is a whole number"
            refuse_rows(values[0] != np.rint(values[0]), values[0], "y", rule, numbers)
        masks = likelihood.evaluate("rules", [], values, len(values[0]))
        for (rule, *used), holds in zip(likelihood.description["rules"], masks, strict=True):
            if not holds.all():
                row = int(holds.argmin())
                found = " and ".join(f"{n} is {values[names.index(n)][row]:g}" for n in used)
                raise ValueError(
                    f"{found} in row {numbers.of(row)}: the {likelihood.name} family needs {rule}"
                )
    return Response(y, data=tuple(data))


def _from_counts(counts: Floats, rows: int, numbers: RowNumbers) -> Response:
    events, others = (read_numbers(column, "y", rows, numbers) for column in counts.T)
    rule = "counts of events and non-events cannot be negative"
    for column in (events, others):
        refuse_rows(column < 0, column, "y", rule, numbers)
    trials = events + others
    return Response(np.divide(events, trials, out=np.zeros(rows), where=trials > 0), trials=trials)
