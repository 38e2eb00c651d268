"""What `GLM` and `LogisticRegression` share in fitting and predicting."""

import warnings
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import replace
from typing import TYPE_CHECKING, Any, Self

from sklearn.base import BaseEstimator, is_classifier
from sklearn.utils.validation import check_is_fitted

from ...arrays import Floats
from ..data.dask_parts import is_lazy
from ..data.features import Design, column_names, read_features
from ..data.incomplete import complete_matrix, with_gaps
from ..data.reading import Extras, ResponseReader, given_rows, read_rows
from ..data.rows import ROLES, Chunk, Given, Source, data_role
from ..data.validation import require_choice, require_formula
from ..data.values import FROM_ZERO, MissingValueError, RowNumbers, read_numbers, require_same_order
from ..errors import AliasingWarning, listed
from ..inference.analysis import Analysis, Contrasts
from ..inference.goodness import Goodness
from ..inference.sandwich import COV_TYPES, Sandwich, sandwich
from ..models.estimate import Estimate

if TYPE_CHECKING:
    from ..data.formulas import FittedFormula

_NO_OFFSET = (
    "a classifier takes no offset, unless it is ordinal and the offset is in its formula or data: "
    "for two classes, use GLM with family='binomial'"
)
_CONTRADICTION = "fit_intercept contradicts the formula: write '- 1' for no intercept"


@contextmanager
def naming_the_remedy() -> Iterator[None]:
    try:
        yield
    except MissingValueError as error:
        raise ValueError(f'{error}. To leave incomplete rows out, pass missing="drop"') from None


class LinearEstimator(BaseEstimator):
    """Reads the data, keeps the fits, and gives the linear predictors of new rows."""

    firth: bool
    fit_intercept: bool
    cov_type: str | None
    missing: str
    formula: str | None
    named_columns: dict[str, str] | None
    formula_: "FittedFormula"
    _predictor: Callable[[Any, Any, RowNumbers], Floats]

    def __sklearn_tags__(self) -> Any:
        tags = super().__sklearn_tags__()
        tags.input_tags.allow_nan = self.missing == "drop"
        return tags

    @classmethod
    def from_formula(
        cls,
        formula: str,
        data: Any,
        *,
        sample_weight: Any = None,
        offset: Any = None,
        cluster: Any = None,
        missing: str = "error",
        columns: Mapping[str, Any] | None = None,
        **settings: Any,
    ) -> Self:
        """Fit a model given by an R-style formula, and return it.

        The model keeps the formula as a parameter, so a clone of it is fitted in the same way.

        Parameters
        ----------
        formula : str
            Such as ``"low ~ age + race * smoke + I(lwt^2)"``. Text columns, categories and
            ``C(x)`` or ``factor(x)`` are coded against their first level. ``- 1`` drops the
            intercept, ``offset(...)`` adds an offset, and a binomial response may be
            ``cbind(events, others)``. Terms run as Python code: use only formulas that you trust.
        data : data frame or dict of columns
            From pandas, Polars, Arrow or Dask. The model predicts from any of them.
        sample_weight, offset, cluster : array or the name of a column, optional
            As in `fit`. One given by name is read from later data too, in a clone's fit and, for
            the offset, in predictions.
        missing : {"error", "drop"}
            What to do with a row that lacks a value that the fit needs.
        columns : dict, optional
            For a likelihood's other data, an array or a column's name, as in
            ``{"event": "status"}``. By default each is read from the column of its own name.
        **settings
            The constructor's arguments, such as ``family="binomial"`` or
            ``predictors={"size": "~ g"}``.
        """
        require_formula(formula)
        given = dict(zip(ROLES, (sample_weight, offset, cluster), strict=True))
        named = {role: name for role, name in given.items() if isinstance(name, str)}
        arrays = {role: v for role, v in given.items() if role not in named and v is not None}
        for name, values in (columns or {}).items():
            if isinstance(values, str):
                named[name] = values
            else:
                arrays.setdefault("columns", {})[name] = values
        model: Any = cls(formula=formula, missing=missing, named_columns=named or None, **settings)
        if "offset" in arrays and is_classifier(model):
            raise ValueError(_NO_OFFSET)
        model.fit(data, None, **arrays)
        if settings.get("fit_intercept") and not model.formula_.parsed.intercept:
            raise ValueError(_CONTRADICTION)
        return model

    def _read(
        self,
        X: Any,
        reader: ResponseReader,
        arguments: dict[str, Any],
        extras: Extras | None = None,
    ) -> Source:
        """Check the settings that all such models have, and read the data."""
        require_choice(self.firth, "firth", (False, True))
        require_choice(self.fit_intercept, "fit_intercept", (False, True))
        require_choice(self.cov_type, "cov_type", COV_TYPES)
        require_choice(self.missing, "missing", ("error", "drop"))
        named = (extras := extras or Extras(self._named())).named
        self._clustered = arguments["cluster"] is not None or "cluster" in named
        if self._clustered and self.cov_type == "HC3":
            raise ValueError("with clusters, cov_type must be 'HC0' or 'HC1', not 'HC3'")

        source = read_rows(self, X, arguments, reader, extras)
        self._drops, self._intercept = self.missing == "drop", bool(self.fit_intercept)
        self._dropped = sum(source.each(_incomplete_rows)) if self._drops else 0
        if self.formula is not None:
            parsed = self.formula_.parsed
            if parsed.intercept and not self.fit_intercept:
                raise ValueError(_CONTRADICTION)
            if (parsed.offsets or "offset" in named) and not self._takes_offset():
                raise ValueError(_NO_OFFSET)
            self._intercept = parsed.intercept
        return source

    def _takes_offset(self) -> bool:
        return True

    def _named(self, data: Sequence[str] = ()) -> dict[str, str]:
        """`named_columns` by role, given the names of the family's other `data`."""
        named = self.named_columns or {}
        for role in named:
            require_choice(role, "each key of columns or named_columns", (*ROLES, *data))
        return {role if role in ROLES else data_role(role): name for role, name in named.items()}

    def _sandwich(self, fit: Estimate, rows: Callable[[], Source]) -> Sandwich | None:
        if not (self.cov_type or self._clustered):
            return None
        return sandwich(replace(fit.model, source=rows()), fit, self.cov_type, self._clustered)

    def _analysis_of(
        self, fit: Estimate, goodness: Goodness, contrasts: Contrasts, rows: Callable[[], Source]
    ) -> Analysis:
        return Analysis(fit, goodness, contrasts, rows, self._sandwich(fit, rows))

    def _keep(self, analyses: list[Analysis]) -> None:
        """Set the attributes that are added up over the fits."""
        self._analyses_ = analyses
        self.deviance_ = self.loglik_ = self.aic_ = self.bic_ = 0.0
        self.df_resid_, found = 0, set[int]()
        for analysis in analyses:
            goodness = analysis.goodness
            self.deviance_ += goodness.deviance
            self.loglik_ += goodness.loglik
            self.aic_ += goodness.aic
            self.bic_ += goodness.bic
            self.df_resid_ += goodness.residual_df
            found.update(*(basis.aliased for basis in set(analysis.fit.model.bases)))
        aliased = sorted(found)
        self.aliased_ = [column_names(self)[column] for column in aliased]
        if aliased:
            which = "column {} is" if len(aliased) == 1 else "columns {} are"
            message = (
                f"{which.format(listed(self.aliased_))} aliased: earlier columns or the intercept "
                "already hold the same information, so the coefficient is 0 and its error NaN"
            )
            warnings.warn(message, AliasingWarning, stacklevel=4)

    @property
    def null_deviance_(self) -> float:
        return sum(analysis.null_deviance for analysis in self._fits)

    @property
    def _fits(self) -> list[Analysis]:
        if "_analyses_" not in vars(self):
            check_is_fitted(self)
        return self._analyses_

    def _new_rows(self, X: Any, offset: Any) -> tuple[Any, Floats, RowNumbers]:
        """The complete rows of new data as a matrix, their linear predictors, and their numbers."""
        try:
            if "formula_" in vars(self) and not isinstance(X, Design):
                X, offset, numbers = self.formula_.rows_to_predict(X, offset)
            else:
                X, offset, numbers = self._plain_rows(X, offset)
            eta = self._predictor(X, self, numbers)
        except MissingValueError as error:
            remedy = 'A model fitted with missing="drop" predicts NaN for an incomplete row'
            raise ValueError(f"{error}. {remedy}") from None
        if offset is not None:
            eta[:, 0] += offset
        return X, eta, numbers

    def _plain_rows(self, X: Any, offset: Any) -> tuple[Any, Floats | None, RowNumbers]:
        matrix = read_features(self, X, fitting=False)
        if isinstance(X, Design) and offset is None:
            offset = X.offset
        if offset is None and not self._drops:
            return matrix, None, FROM_ZERO
        require_same_order(X, offset=offset)
        matrix, given, numbers = complete_matrix(matrix, {"offset": offset}, 0, self._drops)
        if offset is not None:
            offset = read_numbers(given["offset"], "offset", len(matrix), numbers)
        return matrix, offset, numbers

    def _linear_predictors(self, X: Any, offset: Any = None) -> Floats:
        """A column for each predictor, and NaN for an incomplete row."""
        _, eta, numbers = self._new_rows(X, offset)
        return eta if numbers.kept is None else with_gaps(eta, numbers)

    def _rows_to_score(self, X: Any, y: Any, sample_weight: Any) -> Given | None:
        """The rows that a fit would use; None if that is all of them, as they are."""
        check_is_fitted(self)
        formula = self.formula_.for_scoring() if "formula_" in vars(self) else None
        if is_lazy(X) or not (formula or self._drops):
            return None
        require_same_order(X, y=y, sample_weight=sample_weight)
        X = X if formula else read_features(self, X, fitting=False)
        arguments = {"y": y, "sample_weight": sample_weight, "offset": None, "cluster": None}
        return given_rows(X, 0, arguments, self._drops, formula)


def _incomplete_rows(chunk: Chunk) -> int:
    return chunk.numbers.given - chunk.numbers.used
