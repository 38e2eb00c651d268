"""What `GLM` and `LogisticRegression` share: fitting from a formula, and the linear predictor."""

from collections.abc import Callable
from typing import TYPE_CHECKING, Any, Self

from sklearn.base import is_classifier

from ...arrays import Floats
from ..data.features import read_features
from ..data.validation import read_numbers, require_same_order

if TYPE_CHECKING:
    from ..data.formulas import FittedFormula


class FormulaMixin:
    formula_: "FittedFormula"
    _predictor: Callable[[Any, Any], Floats]

    @classmethod
    def from_formula(
        cls,
        formula: str,
        data: Any,
        *,
        sample_weight: Any = None,
        offset: Any = None,
        **settings: Any,
    ) -> Self:
        """Fit a model given by an R-style formula, and return it.

        Parameters
        ----------
        formula : str
            Such as ``"low ~ age + race * smoke + I(lwt^2)"``. Text columns, categories and
            ``C(x)`` or ``factor(x)`` are coded against their first level. ``- 1`` drops the
            intercept, ``offset(...)`` adds an offset, and a binomial response may be
            ``cbind(events, others)``. Terms run as Python code: use only formulas that you trust.
        data : data frame or dict of columns
            The fitted model predicts from data of the same kind.
        sample_weight, offset : array or the name of a column, optional
            As in `fit`. An offset given by name is read from new data too.
        **settings
            The constructor's arguments, such as ``family="binomial"``.
        """
        from ..data.formulas import read_formula  # formulaic takes a while to import

        read = read_formula(formula, data, sample_weight, offset)
        if settings.setdefault("fit_intercept", read.intercept) != read.intercept:
            raise ValueError("fit_intercept contradicts the formula: write '- 1' for no intercept")
        model: Any = cls(**settings)
        if read.offset is None:
            model.fit(read.design, read.y, read.sample_weight)
        elif is_classifier(model):
            raise ValueError("a classifier takes no offset: use GLM with family='binomial'")
        else:
            model.fit(read.design, read.y, read.sample_weight, read.offset)
        model.formula_ = read.formula
        return model

    def _linear_predictors(self, X: Any, offset: Any = None) -> Floats:
        if offset is not None:
            require_same_order(X, offset=offset)
        matrix: Any
        implied = None
        if "formula_" in vars(self):
            matrix, implied = self.formula_.design(X)
        else:
            matrix = read_features(self, X, fitting=False)
        eta = self._predictor(matrix, self)
        for shift in (implied, offset):
            if shift is not None:
                eta += read_numbers(shift, "offset", len(eta)).reshape(-1, 1)
        return eta

    def _formula_lines(self) -> list[str]:
        return [f"Formula: {self.formula_.text}"] if "formula_" in vars(self) else []
