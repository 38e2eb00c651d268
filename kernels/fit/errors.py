"""What a fit raises, and warns of, when the data have no single finite answer."""

import warnings
from collections.abc import Sequence
from typing import Any

import numpy as np


class SeparationError(ValueError):
    """The likelihood has no maximum: it keeps rising as some coefficients grow without end.

    Fit with `firth=True` for inference, or with a penalty for prediction: a finite `C` in
    `LogisticRegression`, or `l2` in `GLM`. Or leave out the columns that the error names.

    Attributes
    ----------
    columns : tuple of str
        The columns that separate the responses.
    """

    def __init__(self, message: str, columns: Sequence[str] = ()) -> None:
        super().__init__(message)
        self.columns = tuple(columns)


class ConvergenceError(RuntimeError):
    """The solver stopped before it reached the maximum."""


class AliasingWarning(UserWarning):
    """A column is a linear combination of those before it, and was left out of the fit."""


class UndeterminedWarning(UserWarning):
    """The data put no bound on some parameters, or allow a group no curve at all."""


def undetermined(what: str, reason: str) -> float:
    """NaN, with a warning that says why."""
    warnings.warn(f"{what} is NaN: {reason}", RuntimeWarning, stacklevel=2)
    return np.nan


def listed(names: Sequence[Any], most: int = 12) -> str:
    """'a', 'b' and 'c'."""
    shown = [repr(name.item() if isinstance(name, np.generic) else name) for name in names[:most]]
    if len(names) > most:
        shown.append(f"{len(names) - most} more")
    return " and ".join(filter(None, [", ".join(shown[:-1]), *shown[-1:]]))
