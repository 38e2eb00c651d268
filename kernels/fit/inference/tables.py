"""Tables of coefficients, and the lines of a summary."""

from collections.abc import Mapping, Sequence

import numpy as np

from ...arrays import Floats
from .analysis import Analysis
from .distributions import upper_tail_p
from .joint import JointAnalysis
from .report import Table

_FEW_CLUSTERS = 30


def coefficient_table(
    rows: Sequence[tuple[Analysis, int]],
    names: Sequence[str],
    level: float = 0.95,
    method: str | None = None,
    ratio: str | None = None,
) -> Table:
    """The coefficients of some contrasts of some fits. With a name for the `ratio`, their exp."""
    first, basis = rows[0][0], rows[0][0].fit.basis
    terms = ["(intercept)"] * basis.intercept + list(names)
    results = {each: _numbers(each, level, method) for each in dict(rows)}
    numbers = np.concatenate([results[analysis][row] for analysis, row in rows])
    aliased = [
        place in analysis.fit.basis.aliased_places
        for analysis, _ in rows
        for place in range(len(terms))
    ]
    labels = {"term": terms * len(rows)}
    if len(rows) > 1:
        contrasts = [
            " against ".join(each.contrasts.names[row]) for each, row in rows for _ in terms
        ]
        labels = {"contrast": contrasts} | labels
    return _table(labels, numbers, aliased, first.df, level, ratio)


def joint_table(
    analysis: JointAnalysis,
    level: float = 0.95,
    method: str | None = None,
    ratio: str | None = None,
) -> Table:
    """The same for every parameter's coefficients."""
    groups, terms, _, _ = zip(*analysis.entries, strict=True)
    numbers, aliased = _numbers(analysis, level, method), analysis.aliased
    labels = {"parameter": groups, "term": terms}
    return _table(labels, numbers[analysis.places], aliased[analysis.places], None, level, ratio)


def _numbers(analysis: Analysis, level: float, method: str | None) -> Floats:
    tests = analysis.statistics(method), analysis.p_values(method)
    return np.dstack([*analysis.estimates, *tests, analysis.intervals(level, method)])


def _table(
    labels: Mapping[str, Sequence[str]],
    numbers: Floats,
    aliased: Sequence[bool],
    df: int | None,
    level: float,
    ratio: str | None,
) -> Table:
    numbers[aliased] = np.nan
    values, errors, statistics, p_values, low, high = numbers.T
    if ratio:
        with np.errstate(over="ignore"):
            values, low, high = np.exp([values, low, high])
    letter, tail = "z" if df is None else "t", 50 * (1 - level)
    return Table(
        labels,
        ("estimate", ratio or "estimate", ".6g", values),
        # An error on the scale of the logarithm would be misread beside a ratio.
        *([] if ratio else [("std_error", "std. error", ".6g", errors)]),
        ("statistic", letter, ".2f", statistics),
        ("p_value", f"P(>|{letter}|)", ".3g", p_values),
        ("low", f"{tail:.4g}%", ".4g", low),
        ("high", f"{100 - tail:.6g}%", ".4g", high),
        blank=["aliased" if each else "" for each in aliased],
    )


def describe_penalties(analysis: Analysis) -> str:
    firth, l2 = analysis.fit.model.firth, analysis.fit.model.l2
    return ", with Firth's correction" * bool(firth) + f", with an L2 penalty of {l2:g}" * (l2 > 0)


def describe_errors(analysis: Analysis) -> list[str]:
    if analysis.method == "profile":
        return ["Tests and intervals are from the penalised profile likelihood"]
    if not (robust := analysis.robust):
        return []
    if robust.clusters is None:
        return [f"Errors are robust ({robust.kind})"]
    caution = ": with so few, they tend to be too small" * (robust.clusters < _FEW_CLUSTERS)
    return [f"Errors are cluster-robust ({robust.kind}), from {robust.clusters} clusters{caution}"]


def describe_goodness(analysis: Analysis) -> str:
    goodness, df = analysis.goodness, analysis.goodness.residual_df
    lines = [
        f"Deviance {goodness.deviance:.6g} on {df} degrees of freedom "
        f"(null deviance {goodness.null_deviance:.6g})",
        f"Log-likelihood {goodness.loglik:.6g}, AIC {goodness.aic:.6g}",
    ]
    if isinstance(analysis, JointAnalysis):
        return f"{lines[1]}, {goodness.rank} coefficients"
    if analysis.df is not None:
        known = "No likelihood" if goodness.quasi else lines[1]
        lines[1] = f"{known}, dispersion {goodness.dispersion:.6g}"
    elif goodness.counted and df > 0:
        pearson = analysis.fit.pearson
        lines.append(f"Pearson's chi-square over its degrees of freedom {pearson / df:.6g}")
        if pearson > 1.2 * df and upper_tail_p(pearson, df, None) < 0.01 and not analysis.robust:
            lines.append(
                "Overdispersed: these errors are too small. Use a quasi family or cov_type"
            )
        summary, binomial = (
            analysis.fit.summary,
            getattr(analysis.fit.model.likelihood, "high", 0) == 1,
        )
        if binomial and summary.weight == summary.rows and not analysis.robust:
            lines.append("Each proportion counts as one trial: pass the trials as sample_weight")
    return "\n".join(lines)
