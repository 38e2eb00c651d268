"""Test a model against a smaller one that it contains."""

import math
from collections.abc import Sequence
from functools import cache
from typing import Any

import numpy as np
from scipy.linalg import block_diag, null_space

from ...arrays import Floats
from ...likelihood.families import find_family
from ...likelihood.joint import Likelihood
from ..data.rows import Chunk, InMemory
from ..design.basis import Basis
from ..design.cholesky import Cholesky
from ..errors import listed, undetermined
from ..models.bounded import profile_of
from .analysis import Analysis
from .distributions import Comparison, upper_tail_p
from .report import Table

_DIFFERENT_ROWS = (
    "the models were not fitted to the same responses and weights. If rows were dropped, fit both "
    "to the rows that are complete for the larger"
)

# For each predictor, the columns to leave out, of which −1 is the intercept.
Dropped = Sequence[Sequence[int]]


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


def drop_terms(analysis: Analysis, terms: dict[str, Dropped]) -> Comparisons:
    """For each term, test the model that lacks its columns."""
    _require_unpenalised(analysis)
    if not terms:
        raise ValueError("the model has no term to drop")
    hypotheses = _without(analysis, list(terms.values()))
    return Comparisons(zip(terms, _tests(analysis, hypotheses), strict=True))


def compare(smaller: Analysis, larger: Analysis, names: Sequence[Sequence[str]]) -> Comparison:
    """`names` are those of each model's columns."""
    for analysis in (smaller, larger):
        _require_unpenalised(analysis)
    small, large = smaller.fit, larger.fit
    kinds = [(fit.model.likelihood, bool(fit.model.firth)) for fit in (small, large)]
    if not (at_edge := _is_limit(smaller, larger)) and kinds[0] != kinds[1]:
        raise ValueError(
            "the models must have the same family, link and setting of firth. Otherwise compare "
            "their aic_"
        )
    own, sums = ([fit.summary.weight, *fit.summary.totals] for fit in (small, large))
    if small.summary.rows != large.summary.rows or not np.allclose(own, sums, rtol=1e-9):
        raise ValueError(f"{_DIFFERENT_ROWS} ({small.summary.rows} and {large.summary.rows} rows)")
    tested = larger.goodness.rank - smaller.goodness.rank
    if tested <= 0:
        raise ValueError(
            f"the smaller model comes first, but these have {smaller.goodness.rank} and "
            f"{larger.goodness.rank} coefficients"
        )
    hypothesis = _nesting_in_memory(smaller, larger)
    extra = [] if hypothesis else _extra_by_name(smaller, larger, names)
    if at_edge:
        gain = max(2 * (larger.goodness.loglik - smaller.goodness.loglik), 0.0)
        fewer = upper_tail_p(gain, tested - 1, None) if tested > 1 else float(gain < 1e-6)
        p_value = (fewer + upper_tail_p(gain, tested, None)) / 2
        return Comparison(gain, tested, p_value, None, "boundary likelihood-ratio")
    if larger.robust or large.model.firth:
        return _tests(larger, [hypothesis or _without(larger, [extra])[0]])[0]
    gain = max(smaller.goodness.deviance - larger.goodness.deviance, 0.0)
    return _comparison(larger, _over(gain, larger.goodness.dispersion), tested)


def _is_limit(smaller: Analysis, larger: Analysis) -> bool:
    """Whether the smaller's family is the larger's with its constant second parameter at an edge.

    The estimate then lies on that edge half the time, so the statistic is a mixture of two χ².
    """
    small, large = smaller.fit.model, larger.fit.model
    if not isinstance(large.likelihood, Likelihood) or larger.robust or small.firth:
        return False
    limit = large.likelihood.description["limit"]
    return bool(limit) and small.likelihood is find_family(limit) and not large.bases[1].columns


# Constraints on a model's coordinates, and their values.
_Hypothesis = tuple[Floats, Floats]


def _without(analysis: Analysis, terms: list[Dropped]) -> list[_Hypothesis]:
    """The model that lacks each term's columns.

    Other terms' aliased columns then come back in, so what they can stand in for is not tested.
    """

    @cache
    def stand_ins(basis: Basis) -> Floats:
        source = analysis.on_rows("a test beside aliased columns")[0].source
        return _regressed(source.total(_gram_with_aliased, basis), basis.size)

    @cache
    def constraints(basis: Basis, columns: tuple[int, ...]) -> Floats:
        aliased = basis.aliased
        found = basis.constraints([at + basis.intercept for at in columns if at not in aliased])
        if len(found) and any(others := [column not in columns for column in aliased]):
            directions, sizes, _ = np.linalg.svd(found @ stand_ins(basis)[:, others])
            return directions[:, np.count_nonzero(sizes > 1e-7) :].T @ found
        return found

    bases = analysis.fit.model.bases
    matrices = (block_diag(*map(constraints, bases, map(tuple, term))) for term in terms)
    return [(matrix, np.zeros(len(matrix))) for matrix in matrices]


def _gram_with_aliased(chunk: Chunk, basis: Basis) -> Any:
    slabs = ((slab, basis.standardise(slab.X)) for slab in chunk.slabs())
    return sum(_gram(slab, basis.coordinates(z), z[:, basis.aliased]) for slab, z in slabs)


def _gram(slab: Chunk, *columns: Floats) -> Any:
    z = np.column_stack(columns)
    return (z.T if slab.weights is None else z.T * slab.weights) @ z


def _regressed(gram: Floats, size: int) -> Floats:
    """The coefficients of each later column on the first `size`."""
    return Cholesky(gram[:size, :size]).solve(gram[:size, size:])


def _tests(analysis: Analysis, hypotheses: list[_Hypothesis]) -> list[Comparison]:
    fit, dispersion = analysis.fit, analysis.goodness.dispersion
    on_rows = None if analysis.robust else analysis.on_rows("a likelihood-ratio test")

    def chi_square(constraints: Floats, values: Floats) -> float:
        if not len(values) or math.isnan(dispersion):
            return math.nan
        if on_rows:
            profile = profile_of(*on_rows, constraints, dispersion)
            return _over(2 * profile.drop_to(values), dispersion)
        root, gap = analysis.root @ constraints.T, constraints @ (fit.theta + fit.step) - values
        factor = Cholesky(root.T @ root)
        if not factor.inflation < 1e12:
            reason = "too few clusters or rows leave some combination with no variance at all"
            return undetermined(f"a robust test of {len(values)} coefficients", reason)
        return float(gap @ factor.solve(gap))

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


def _extra_by_name(smaller: Analysis, larger: Analysis, names: Sequence[Sequence[str]]) -> Dropped:
    def named(basis: Basis, names: Sequence[str]) -> dict[str, int]:
        intercept = {"(intercept)": -1} if basis.intercept else {}
        return intercept | {names[column]: column for column in basis.columns}

    extra = []
    for bases in zip(smaller.fit.model.bases, larger.fit.model.bases, strict=False):
        own, whole = map(named, bases, names)
        if others := [name for name in own if name not in whole]:
            raise ValueError(
                f"the larger model lacks {listed(others)}. Without both models' rows in memory, "
                "the smaller's columns must be among the larger's by name"
            )
        extra.append([column for name, column in whole.items() if name not in own])
    return extra


def _nesting_in_memory(smaller: Analysis, larger: Analysis) -> _Hypothesis | None:
    """Regress the smaller model's columns on the larger's: nothing may be left over."""
    chunks = []
    for analysis in (smaller, larger):
        source = analysis.on_rows("anova")[0].source if analysis.has_rows else None
        if not isinstance(source, InMemory):
            return None
        chunks.append(source.chunk)
    small, large = chunks
    if not all(map(np.array_equal, (small.y, *small.data), (large.y, *large.data))):
        raise ValueError(_DIFFERENT_ROWS)

    @cache
    def nesting(bases: tuple[Basis, Basis], with_offset: bool) -> _Hypothesis:
        size, gram = bases[0].size, _joint_gram(bases, large, small, with_offset)
        fitted, totals = _regressed(gram, size), gram.diagonal()[size:]
        if (totals - np.vecdot(fitted.T, gram[size:, :size]) > 1e-8 * totals).any():
            raise ValueError(
                "the models are not nested: the larger cannot reproduce the smaller's columns and "
                "offset. Compare their aic_ instead"
            )
        constraints = null_space(fitted[:, :-1].T, rcond=0).T
        return constraints, constraints @ fitted[:, -1]

    pairs = zip(larger.fit.model.bases, smaller.fit.model.bases, strict=False)
    matrices, values = zip(*(nesting(pair, not k) for k, pair in enumerate(pairs)), strict=True)
    return block_diag(*matrices), np.concatenate(values)


def _joint_gram(bases: Sequence[Basis], large: Chunk, small: Chunk, with_offset: bool) -> Floats:
    """Of the larger model's coordinates, the smaller's, and the difference of their offsets."""
    total: Floats = np.zeros(())
    for slabs in zip(large.slabs(), small.slabs(large.slab_rows), strict=True):
        parts = [b.coordinates(b.standardise(s.X)) for b, s in zip(bases, slabs, strict=True)]
        offsets = [np.zeros(len(slab)) if slab.offset is None else slab.offset for slab in slabs]
        total = total + _gram(slabs[0], *parts, (offsets[1] - offsets[0]) * with_offset)
    return total
