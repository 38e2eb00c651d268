"""Test a model against a smaller one that it contains."""

import math
from collections.abc import Sequence
from typing import Any

import numpy as np
from scipy.linalg import null_space

from ...arrays import Floats
from ..data.rows import Chunk, InMemory
from ..design.cholesky import Cholesky
from ..errors import listed
from ..solvers.profile import Profile
from .analysis import Analysis
from .distributions import Comparison, upper_tail_p
from .report import Table

_DIFFERENT_ROWS = (
    "the models were not fitted to the same responses and weights. If rows were dropped, fit both "
    "to the rows that are complete for the larger"
)


class Comparisons(dict[str, Comparison]):
    """The [`Comparison`][ogive.kernels.fit.Comparison] for each term, by its name.

    `statistic`, `df` and `p_value` are dicts by term too.
    """

    @property
    def statistic(self) -> dict[str, float]:
        return {term: test.statistic for term, test in self.items()}

    @property
    def df(self) -> dict[str, int]:
        return {term: test.df for term, test in self.items()}

    @property
    def p_value(self) -> dict[str, float]:
        return {term: test.p_value for term, test in self.items()}

    def table(self) -> Table:
        """One row a term."""
        first = next(iter(self.values()))
        return Table(
            {"term": list(self)},
            ("df", "df", "d", list(self.df.values())),
            ("statistic", f"{first.method} {first.letter}", ".6g", list(self.statistic.values())),
            ("p_value", "p", ".3g", list(self.p_value.values())),
        )

    def to_frame(self) -> Any:
        """The table as a pandas data frame."""
        return self.table().to_frame()

    def __repr__(self) -> str:
        return repr(self.table())

    def _repr_pretty_(self, printer: Any, cycle: bool) -> None:
        printer.text(repr(self))

    def _repr_html_(self) -> str:
        return self.table()._repr_html_()


def drop_terms(analysis: Analysis, terms: dict[str, list[int]]) -> Comparisons:
    """For each term, test that the coefficients of its columns are 0."""
    _require_unpenalised(analysis)
    if not terms:
        raise ValueError("the model has no term to drop")
    hypotheses = [_zero(analysis, columns) for columns in terms.values()]
    return Comparisons(zip(terms, _tests(analysis, hypotheses), strict=True))


def compare(smaller: Analysis, larger: Analysis, names: Sequence[Sequence[str]]) -> Comparison:
    """`names` are those of each model's columns."""
    for analysis in (smaller, larger):
        _require_unpenalised(analysis)
    small, large = smaller.fit, larger.fit
    kinds = [(fit.model.likelihood, bool(fit.model.firth)) for fit in (small, large)]
    if kinds[0] != kinds[1]:
        raise ValueError("the models must have the same family, link and setting of firth")
    own, sums = ([fit.summary.weight, *fit.summary.totals] for fit in (small, large))
    if small.summary.rows != large.summary.rows or not np.allclose(own, sums, rtol=1e-9):
        raise ValueError(f"{_DIFFERENT_ROWS} ({small.summary.rows} and {large.summary.rows} rows)")
    tested = larger.goodness.rank - smaller.goodness.rank
    if tested <= 0:
        raise ValueError(
            f"the smaller model comes first, but these have {smaller.goodness.rank} and "
            f"{larger.goodness.rank} coefficients"
        )
    hypothesis = _nesting_in_memory(smaller, larger) or _nesting_by_name(smaller, larger, names)
    if larger.robust or large.model.firth:
        return _tests(larger, [hypothesis])[0]
    gain = max(smaller.goodness.deviance - larger.goodness.deviance, 0.0)
    return _comparison(larger, _over(gain, larger.goodness.dispersion), tested)


# Constraints on a model's coordinates, and their values.
_Hypothesis = tuple[Floats, Floats]


def _zero(analysis: Analysis, columns: Sequence[int]) -> _Hypothesis:
    """Column −1 is the intercept."""
    basis = analysis.fit.basis
    places = [column + basis.intercept for column in columns if column not in basis.aliased]
    constraints = analysis.constraints(places, np.eye(len(analysis.fit.beta)))
    return constraints, np.zeros(len(constraints))


def _tests(analysis: Analysis, hypotheses: list[_Hypothesis]) -> list[Comparison]:
    fit, dispersion = analysis.fit, analysis.goodness.dispersion
    on_rows = None if analysis.robust else analysis.on_rows("a likelihood-ratio test")

    def chi_square(constraints: Floats, values: Floats) -> float:
        if not len(values) or math.isnan(dispersion):
            return math.nan
        if on_rows:
            profile = Profile(*on_rows, constraints, dispersion)
            return _over(2 * profile.drop_to(values), dispersion)
        root, gap = analysis.root @ constraints.T, constraints @ (fit.theta + fit.step) - values
        factor = Cholesky(root.T @ root)
        # Too few clusters leave some combination with no variance at all.
        return float(gap @ factor.solve(gap)) if factor.inflation < 1e12 else math.nan

    return [_comparison(analysis, chi_square(*each), len(each[1])) for each in hypotheses]


@np.errstate(all="ignore")
def _over(gain: float, dispersion: float) -> float:
    """A perfect fit has a dispersion of 0."""
    return float(np.divide(gain, dispersion))


def _comparison(analysis: Analysis, chi_square: float, tested: int) -> Comparison:
    statistic = chi_square if analysis.df is None else chi_square / max(tested, 1)
    method = "penalised " * bool(analysis.fit.model.firth) + "likelihood-ratio"
    p_value = upper_tail_p(statistic, tested, analysis.df)
    return Comparison(
        statistic, tested, p_value, analysis.df, "robust Wald" if analysis.robust else method
    )


def _require_unpenalised(analysis: Analysis) -> None:
    if analysis.fit.model.l2:
        raise ValueError("an L2 penalty shrinks the likelihood ratio, so no such test holds")


def _nesting_by_name(
    smaller: Analysis, larger: Analysis, names: Sequence[Sequence[str]]
) -> _Hypothesis:
    own, all_names = names
    intercepts = [analysis.fit.basis.intercept for analysis in (smaller, larger)]
    others = [name for name in own if name not in all_names]
    if others := others + ["(intercept)"] * (intercepts == [True, False]):
        raise ValueError(
            f"the larger model lacks {listed(others)}. Without both models' rows in memory, "
            "the smaller's columns must be among the larger's by name"
        )
    extra = [column for column, name in enumerate(all_names) if name not in own]
    return _zero(larger, [-1] * (intercepts == [False, True]) + extra)


def _nesting_in_memory(smaller: Analysis, larger: Analysis) -> _Hypothesis | None:
    """Regress the smaller model's columns on the larger's: nothing may be left over."""
    chunks = []
    for analysis in (smaller, larger):
        source = analysis.on_rows("anova")[0].source if analysis.has_rows else None
        if not isinstance(source, InMemory):
            return None
        chunks.append(source.chunk)
    if not np.array_equal(chunks[0].y, chunks[1].y):
        raise ValueError(_DIFFERENT_ROWS)
    size, gram = larger.fit.basis.size, _joint_gram(smaller, larger, *chunks)
    fitted = Cholesky(gram[:size, :size]).solve(gram[:size, size:])
    totals = gram.diagonal()[size:]
    if (totals - np.vecdot(fitted.T, gram[size:, :size]) > 1e-8 * totals).any():
        raise ValueError(
            "the models are not nested: the larger cannot reproduce the smaller's columns and "
            "offset. Compare their aic_ instead"
        )
    constraints = null_space(fitted[:, :-1].T, rcond=0).T
    each_predictor = np.eye(len(larger.fit.beta))
    values = np.tile(constraints @ fitted[:, -1], len(each_predictor))
    return np.kron(each_predictor, constraints), values


def _joint_gram(smaller: Analysis, larger: Analysis, small: Chunk, large: Chunk) -> Floats:
    """Of the larger model's coordinates, the smaller's, and the difference of their offsets."""
    total: Floats = np.zeros(())
    for slabs in zip(large.slabs(), small.slabs(large.slab_rows), strict=True):
        bases = larger.fit.basis, smaller.fit.basis
        parts = [b.coordinates(b.standardise(s.X)) for b, s in zip(bases, slabs, strict=True)]
        offsets = [np.zeros(len(slab)) if slab.offset is None else slab.offset for slab in slabs]
        z = np.column_stack([*parts, offsets[1] - offsets[0]])
        total = total + (z.T if slabs[0].weights is None else z.T * slabs[0].weights) @ z
    return total
