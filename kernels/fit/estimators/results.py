"""The inference that every linear estimator offers."""

from collections.abc import Mapping
from typing import Any

import numpy as np
from numpy.typing import ArrayLike

from ...arrays import Floats
from ...likelihood.joint import Likelihood
from ..data.features import column_names
from ..data.validation import require_choice
from ..inference import influence
from ..inference.analysis import Analysis
from ..inference.coefficients import Coefficients
from ..inference.comparisons import Comparison, Comparisons, Dropped, compare, drop_terms
from ..inference.distributions import critical_value
from ..inference.joint import JointAnalysis
from ..inference.joint_rows import joint_residuals
from ..inference.predictions import Dose, dose_on_line
from ..inference.report import Table
from ..inference.tables import coefficient_table, describe_errors, joint_table
from .base import LinearEstimator
from .plots import draw
from .slices import dose_rows, observed_rows

# What the exponential of a coefficient is, by link; the log link's depends on the family.
_RATIOS = {"logit": "odds ratio", "cloglog": "hazard ratio", "log": "ratio of means"}
_LOG_RATIOS = {"binomial": "risk ratio", "poisson": "rate ratio"}


class Results(LinearEstimator):
    """Tests, intervals, tables and diagnostics. Each is computed when it is asked for."""

    _family: Any  # a `Family`, or a `Likelihood`
    nobs_: int

    @property
    def p_values_(self) -> Floats:
        return _stacked([each.reported(each.p_values()) for each in self._fits])

    def conf_int(self, level: float = 0.95, method: str | None = None) -> Floats:
        """Confidence intervals: (low, high) for each entry of `p_values_`.

        Parameters
        ----------
        level : float
            The share of samples whose interval should cover the true value.
        method : {"wald", "profile"}, optional
            The estimate plus and minus so many standard errors, or the values that a
            likelihood-ratio test would not reject. The default is "profile" for Firth's fits, and
            otherwise "wald". Both use Student's t where the dispersion is estimated.
        """
        return _stacked([each.reported(each.intervals(level, method)) for each in self._fits])

    def table(
        self, exponentiate: bool = False, *, level: float = 0.95, method: str | None = None
    ) -> Table:
        """Each term's estimate, error, test and interval. `to_frame()` makes it a data frame.

        Parameters
        ----------
        exponentiate : bool
            Give odds ratios under the logit link, or the like under the log and cloglog links.
        level, method
            As in `conf_int`. The method is that of the tests too.
        """
        require_choice(exponentiate, "exponentiate", (False, True))
        ratio = self._ratio_name() if exponentiate else None
        if isinstance(analysis := self._fits[0], JointAnalysis):
            return joint_table(analysis, level, method, ratio)
        rows = [(each, row) for each in self._fits for row in range(len(each.contrasts.names))]
        return coefficient_table(rows, column_names(self), level, method, ratio)

    def _ratio_name(self) -> str:
        if isinstance(self._fits[0], JointAnalysis):
            return "exp(estimate)"
        link = self._family.link_name
        if link not in _RATIOS:
            raise ValueError(f"under the {link} link, the exponential of a coefficient is no ratio")
        return (link == "log" and _LOG_RATIOS.get(self._family.derived)) or _RATIOS[link]

    def drop1(self) -> Comparisons:
        """Test each term by leaving it out, as [`anova`][ogive.kernels.fit.anova] would.

        A category is one term. As in R, a term that is part of an interaction is not tested, and
        one that the others can stand in for has 0 degrees of freedom.
        """
        analysis = self._only_fit("drop1")
        formula: Any = vars(self).get("formula_")
        bases, terms = analysis.fit.model.bases, dict[str, Dropped]()
        plain = {name: [at] for at, name in enumerate(column_names(self))}
        for name, columns in (formula.term_columns() if formula else plain).items():
            terms[name] = [columns if basis is bases[0] else () for basis in bases]
        for at, parameter in enumerate(formula.others if formula else (), 1):
            own = self._family.parameters.index(parameter)
            for name, columns in formula.term_columns(at).items():
                terms[f"{parameter}: {name}"] = [columns * (k == own) for k in range(len(bases))]
        return drop_terms(analysis, terms)

    def residuals(self, kind: str = "deviance") -> Floats:
        """One for each row that the fit was given, and NaN for a row that it left out.

        Parameters
        ----------
        kind : {"deviance", "pearson", "response"}
            The signed root of the row's share of the deviance or Pearson's χ², or y less its mean.
        """
        require_choice(kind, "kind", influence.RESIDUALS)
        analysis = self._only_fit("a residual")
        if isinstance(self._family, Likelihood):
            if kind == "pearson" and not self._family.gives("variance"):
                raise ValueError("Pearson's residuals need a variance, which this family lacks")
            return self._by_row("a residual", joint_residuals, self._family, kind)
        if isinstance(analysis, JointAnalysis) or len(analysis.fit.beta) > 1:
            raise ValueError("a residual needs one mean a row, but there are more than two classes")
        return self._by_row("a residual", influence.residuals, self._family, kind)

    def leverage(self) -> Floats:
        """The diagonal of the hat matrix, in the order of `residuals`."""
        return self._by_row("leverage", influence.leverages)

    def cooks_distance(self) -> Floats:
        """How far leaving each row out would move the estimate, in the order of `residuals`."""
        goodness = self._only_fit("Cook's distance").goodness
        squares = self._by_row("Cook's distance", influence.squared_deletion_steps)
        return squares / (goodness.rank * goodness.dispersion)

    def effective_dose(self, p: ArrayLike, at: Mapping[str, Any] | None = None) -> Dose:
        """The dose at which the event has probability `p`, and its error by the delta method.

        The dose is measured as the model has it: for `dead ~ log(conc)` the result is a value of
        `log(conc)`, and its `scale` says so.

        Parameters
        ----------
        p : float or array
            Such as 0.5, for the median effective dose.
        at : dict, optional
            A value for each column other than the dose. An offset that it does not fix is 0.
        """
        analysis = self._only_fit("effective_dose")
        if (
            isinstance(analysis, JointAnalysis)
            or self._family.high != 1
            or len(analysis.fit.beta) > 1
        ):
            raise ValueError("effective_dose needs a binomial model, of two classes")
        chance = np.asarray(p, np.float64)
        if not ((chance > 0) & (chance < 1)).all():
            raise ValueError(f"p must be a probability between 0 and 1, such as 0.5, not {p!r}")
        rows, offset, scale = dose_rows(self, at)
        eta = np.asarray(self._family.link(chance) - offset)
        return dose_on_line(analysis.coefficients(), rows, eta, scale)

    def plot(
        self,
        column: str | None = None,
        by: str | None = None,
        *,
        at: Mapping[str, Any] | None = None,
        level: float = 0.95,
        ax: Any = None,
    ) -> Any:
        """Draw the fitted mean against one column, with its confidence band and the data.

        It needs Matplotlib, which the `plot` extra installs. At most 20,000 rows are drawn.

        Parameters
        ----------
        column : str, optional
            A column of the data. It can be left out if there is only one to choose.
        by : str, optional
            A column with a few values, each of which gets a curve.
        at : dict, optional
            Values for the other columns. By default each is at its median or commonest level, and
            the title gives them. An offset that was given as an array is at its median.
        level : float
            The band's confidence level.
        ax : matplotlib.axes.Axes, optional
            Where to draw. By default, a new figure.

        Returns
        -------
        matplotlib.axes.Axes
            The axes that were drawn on.
        """
        data = observed_rows(self, self._only_fit("a plot"))
        return draw(self, data, column, by, at, level, ax)

    def _mean_interval(self, X: Any, offset: Any = None, **options: Any) -> Floats:
        """With (low, high) along the last axis, given the `fit` and the `reach` in errors."""
        raise NotImplementedError

    def _interval(self, X: Any, offset: Any, level: float, **options: Any) -> tuple[Floats, Floats]:
        analysis = self._only_fit("predict_interval")
        fit, reach = self._coefficients(analysis), critical_value(level, analysis.df)
        ends = self._mean_interval(X, offset, fit=fit, reach=reach, **options)
        return ends[..., 0], ends[..., 1]

    def _coefficients(self, analysis: Analysis) -> Coefficients:
        """With the rows of `coef_`."""
        return analysis.coefficients()

    def _by_row(self, purpose: str, function: Any, *args: Any) -> Floats:
        analysis = self._only_fit(purpose)
        model, _ = analysis.on_rows(purpose)
        return np.concatenate(model.source.each(function, analysis.fit, *args))

    def _only_fit(self, purpose: str) -> Analysis:
        if len(self._fits) > 1:
            raise ValueError(
                f"{purpose} needs one likelihood, but 'ovr' and 'ovo' fit several: "
                "use multiclass='multinomial'"
            )
        return self._fits[0]

    def _intercepts_and_slopes(self, rows: Floats) -> tuple[Floats, Floats]:
        """The intercepts are 0 if there are none."""
        if self._intercept:
            return rows[:, 0].copy(), rows[:, 1:].copy()
        return np.zeros(len(rows)), rows.copy()

    def _remarks(self) -> list[str]:
        """The summary's lines about the data and the errors."""
        lines = self.formula_.remarks() if "formula_" in vars(self) else []
        if self._drops:
            rows = "row was" if self._dropped == 1 else "rows were"
            lines.append(f"{self._dropped} incomplete {rows} dropped, and {self.nobs_} used")
        return lines + describe_errors(self._fits[0])


def anova(smaller: Any, larger: Any) -> Comparison:
    """Test whether a model fits better than a smaller one that it contains.

    This is the likelihood-ratio test, by χ² or, where the dispersion is estimated, by F. Firth's
    fits use the larger model's penalised likelihood. If the larger has robust errors, the
    likelihood is not to be trusted, and the test is Wald's with those errors.

    Parameters
    ----------
    smaller, larger : GLM or LogisticRegression
        Fitted to the same rows, with the same family and link.

    Raises
    ------
    ValueError
        If the rows differ, or the models are not nested.
    """
    for model in (smaller, larger):
        if not isinstance(model, Results):
            raise TypeError(f"anova takes a GLM or LogisticRegression, not {type(model).__name__}")
    fits = smaller._only_fit("anova"), larger._only_fit("anova")
    return compare(*fits, (column_names(smaller), column_names(larger)))


def _stacked(parts: list[Floats]) -> Floats:
    """A row for each contrast, or no such axis if there is only one."""
    rows = np.concatenate(parts)
    return rows[0] if len(rows) == 1 else rows
