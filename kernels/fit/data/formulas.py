"""R-style model formulas, read by formulaic. Their terms run as Python code."""

import re
import warnings
from dataclasses import dataclass
from typing import Any, NamedTuple

import formulaic
import narwhals as nw
import numpy as np
import pandas as pd
from formulaic.errors import DataMismatchWarning, FormulaicError
from formulaic.transforms import TRANSFORMS

from ...arrays import Floats
from .dask_parts import is_lazy
from .reading import Design
from .validation import read_numbers, require_same_order

# R's names for what formulaic and NumPy spell differently.
_FUNCTIONS = {
    "factor": TRANSFORMS["C"],
    "sqrt": np.sqrt,
    "log1p": np.log1p,
    "offset": lambda values: values,
    "cbind": lambda events, others: np.column_stack([events, others]),
}
_MANY_ROWS = 20_000
_QUOTED_OR_CARET = re.compile(r"""(`[^`]*`|"[^"]*"|'[^']*')|\^""")


@dataclass(frozen=True)
class FittedFormula:
    """What is needed to code new data as the fitted data were."""

    text: str
    spec: Any
    columns: list[int]
    offsets: list[int]
    offset_column: str | None

    def __repr__(self) -> str:
        return repr(self.text)

    def design(self, data: Any) -> tuple[Floats, Floats | None]:
        """The matrix for new data, and the offset that the formula implies."""
        if isinstance(data, np.ndarray):
            raise TypeError(f"the model was fitted from {self.text!r}: predict from a data frame")
        return self.split(_materialise(self.spec, _as_frame(data)), data)

    def split(self, coded: Any, data: Any) -> tuple[Floats, Floats | None]:
        matrix = np.asarray(coded, np.float64)
        offsets = [matrix[:, column] for column in self.offsets]
        if self.offset_column is not None:
            offsets.append(_column(data, self.offset_column, "offset"))
        first = self.columns[0] if self.columns else 0
        adjacent = self.columns == list(range(first, first + len(self.columns)))
        features = matrix[:, slice(first, first + len(self.columns)) if adjacent else self.columns]
        return features, add_offsets(len(matrix), *offsets)


class FormulaData(NamedTuple):
    formula: FittedFormula
    design: Design
    intercept: bool
    y: Any
    sample_weight: Any
    offset: Floats | None


def add_offsets(rows: int, *offsets: Any) -> Floats | None:
    given = [read_numbers(offset, "offset", rows) for offset in offsets if offset is not None]
    return sum(given[1:], given[0]) if given else None


def read_formula(text: str, data: Any, sample_weight: Any, offset: Any) -> FormulaData:
    """Code `data` by the formula. A weight or an offset may be given by its column's name."""
    data = _as_frame(data)
    if not isinstance(text, str):
        raise TypeError(f"the formula must be text such as 'y ~ x', not {type(text).__name__}")
    # Inside I(...) a caret would be Python's exclusive or; outside, formulaic reads both alike.
    spelt = _QUOTED_OR_CARET.sub(lambda match: match.group(1) or "**", text)
    named = [name for name in (sample_weight, offset) if isinstance(name, str)]
    available = [column for column in data.columns if column not in named]
    try:
        formula = formulaic.Formula(
            spelt, _context={"__formulaic_variables_available__": available}
        )
    except (FormulaicError, SyntaxError) as error:
        raise ValueError(f"cannot read the formula {text!r}: {error}") from None
    left, right = getattr(formula, "lhs", None), getattr(formula, "rhs", None)
    if not isinstance(left, formulaic.SimpleFormula) or len(left) != 1:
        raise ValueError(f"the formula needs one response, as in 'y ~ x', but is {text!r}")
    if not isinstance(right, formulaic.SimpleFormula) or not len(right):
        raise ValueError(f"the formula needs one list of terms after '~', but is {text!r}")

    data = _without_unused_levels(data)
    coded = _materialise(right, data)
    spec = coded.model_spec
    offsets, intercept = [], []
    for term, places in spec.term_indices.items():
        if str(term) == "1":
            intercept += places
        elif len(term.factors) == 1 and term.factors[0].expr.startswith("offset("):
            offsets += places
    columns = [at for at in range(len(spec.column_names)) if at not in offsets + intercept]
    if not columns and not intercept:
        raise ValueError(f"the formula {text!r} has no coefficient to fit")
    offset_column = offset if isinstance(offset, str) else None
    fitted = FittedFormula(text, spec, columns, offsets, offset_column)
    features, implied = fitted.split(coded, data)

    require_same_order(data, sample_weight=sample_weight, offset=offset)
    if isinstance(sample_weight, str):
        sample_weight = _column(data, sample_weight, "sample_weight")
    return FormulaData(
        fitted,
        Design(features, [spec.column_names[at] for at in columns]),
        bool(intercept),
        _response(left, data),
        sample_weight,
        add_offsets(len(features), implied, None if offset_column else offset),
    )


def _as_frame(data: Any) -> Any:
    if is_lazy(data):
        raise TypeError(
            "a formula needs data in memory: for Dask data, code the columns and use fit"
        )
    if isinstance(data, dict):
        data = pd.DataFrame(data)
    if not nw.dependencies.is_into_dataframe(data):
        raise TypeError(f"a formula needs a data frame or a dict, not {type(data).__name__}")
    if not len(data):
        raise ValueError("the data have no rows")
    return data


def _without_unused_levels(data: Any) -> Any:
    """As in R, a category that no row has is not a level."""
    if not isinstance(data, pd.DataFrame):
        return data
    data = data.copy(deep=False)
    for name, dtype in data.dtypes.items():
        if isinstance(dtype, pd.CategoricalDtype):
            data[name] = data[name].cat.remove_unused_categories()
    return data


def _require_complete(variables: Any, data: Any) -> None:
    frame = nw.from_native(data, eager_only=True)
    for name in (name for name in frame.columns if name in variables):
        if (missing := frame[name].is_null()).any():
            raise ValueError(f"column {name!r} is missing (NaN) in row {missing.arg_true()[0]}")


def _column(data: Any, name: str, role: str) -> Any:
    try:
        return data[name]
    except Exception:  # each library has its own error for a missing column
        raise ValueError(f"{role} is the column {name!r}, which the data lack") from None


def _materialise(formula: Any, data: Any) -> Any:
    # A frame is slower to set up than an array, but it is filled by columns, which is quicker.
    output = "pandas" if isinstance(data, pd.DataFrame) and len(data) > _MANY_ROWS else "numpy"
    try:
        with warnings.catch_warnings(), np.errstate(all="ignore"):
            # Left as a warning, a level that the fit never saw would be coded as the baseline.
            warnings.simplefilter("error", DataMismatchWarning)
            return formula.get_model_matrix(
                data, context=_FUNCTIONS, na_action="raise", output=output
            )
    except DataMismatchWarning as warning:
        levels = re.search(r"\{.*\}", str(warning))
        raise ValueError(
            f"the data have levels that the fit never saw: {levels[0] if levels else warning}"
        ) from None
    except (FormulaicError, ValueError) as error:
        _require_complete(formula.required_variables, data)
        raise ValueError(str(error)) from None


def _response(left: Any, data: Any) -> Any:
    """A bare column as it is, so that labels stay labels; anything else evaluated."""
    (term,) = left
    if len(term.factors) == 1 and term.factors[0].expr in data.columns:
        return data[term.factors[0].expr]
    values = np.asarray(_materialise(left, data), np.float64)
    if values.shape[1] == 1:
        return values[:, 0]
    if not str(term).startswith("cbind("):
        raise ValueError(f"the response {term} must be a column, a number or cbind(events, others)")
    return values
