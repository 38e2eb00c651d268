"""The curves of several groups: their table, their contrasts and their plot."""

from collections.abc import Collection, Hashable, Iterator, Mapping
from dataclasses import replace
from typing import Any

import numpy as np
from numpy.typing import ArrayLike

from ...arrays import Floats, Places
from ..inference.distributions import Comparison, upper_tail_p
from ..inference.report import Numbers, Table
from . import roles
from .advice import advice_on_doses
from .batch import deviance_of
from .doses import read_targets
from .inputs import Points
from .intervals import contrast, contrast_ends, parameter_ends
from .plotting import draw
from .result import CurveFit, tails
from .settings import Settings, require_parameters
from .sharing import Groups, fit_groups

_MOST_NAMED = 5  # groups in a warning


class CurveFits(Mapping[Hashable, CurveFit]):
    """What `fit_curve` returns with `by`: a mapping from each label to its `CurveFit`.

    The labels are in the order of their first appearance. A group that has no fit is still there,
    with NaN for its numbers and the reason in its `note`.
    """

    def __init__(
        self, settings: Settings, points: Points, labels: list[Hashable], counts: Places
    ) -> None:
        self._settings, self._points, self._counts = settings, points, counts
        self._groups = fit_groups(settings, points, counts)
        self._ranks = dict(zip(labels, range(len(labels)), strict=True))
        # Each group's number among the members, or −1.
        self._numbers = np.full(len(labels), -1)
        self._numbers[self._groups.members] = np.arange(len(self._groups.members))
        self._fits: dict[int, CurveFit] = {}

    def __getitem__(self, label: Hashable) -> CurveFit:
        rank = self._ranks[label]
        if rank not in self._fits:
            apart, together, _ = self._groups
            number = int(self._numbers[rank])
            self._fits[rank] = CurveFit(together, number) if number >= 0 else CurveFit(apart, rank)
        return self._fits[rank]

    def __iter__(self) -> Iterator[Hashable]:
        return iter(self._ranks)

    def __len__(self) -> int:
        return len(self._ranks)

    def __repr__(self) -> str:
        shared = f", sharing {', '.join(self._settings.shared)}" * bool(self._settings.shared)
        return f"CurveFits({self._settings.model.name}: {len(self)} curves{shared})"

    def table(
        self,
        level: float = 0.95,
        method: str = "profile",
        *,
        p: ArrayLike = (),
        response: ArrayLike = (),
    ) -> Table:
        """A row for each group: every fitted parameter with its interval, and a note on any flaw.

        The arguments are those of `CurveFit.conf_int`. The columns are like `ec50`, `ec50_low` and
        `ec50_high`. An undetermined parameter is NaN, though one end of its interval may be known.
        """
        settings, targets, together = (
            self._settings,
            read_targets(p, response),
            self._groups.together,
        )
        if method == "profile":  # all at once, on all threads
            known, count = together.known_ends, len(together.curves)
            numbers = [number for number in range(count) if (number, level) not in known]
            if numbers and settings.shared:  # a shared parameter gets one interval from them all
                numbers = list(range(count))
            ends = parameter_ends(together, np.array(numbers, np.intp), level)
            known.update(zip(((number, level) for number in numbers), ends, strict=True))
        fits = list(self.values())
        cells = np.array([[row[1:] for row in fit._rows(level, method, targets)] for fit in fits])
        columns: list[Numbers] = []
        for at, name in enumerate([*settings.model.names, *(target.label for target in targets)]):
            value, error, low, high = cells[:, at].T
            if name not in settings.fixed:
                value = np.where(np.isinf(error), np.nan, value)
                keys, style = (name, f"{name}_low", f"{name}_high"), ".4g"
                if fits[0]._is_time(name):
                    style = ""
                elif (error < 1e-3 * abs(value)).any():
                    style = ".8g"
                for key, heading, column in zip(
                    keys, (name, *tails(level)), (value, low, high), strict=True
                ):
                    columns.append((key, heading, style, fits[0]._shown(name, column)))
        notes = [fit._note_with(targets) for fit in fits]
        return Table({"group": list(self)}, *columns, ("note", "", "", notes))

    def compare(
        self, parameter: str, reference: Hashable | None = None, level: float = 0.95
    ) -> Table:
        """Each group's parameter against a reference group's, with a profile interval.

        Parameters
        ----------
        parameter : str
            `ec50`, a rate, `s` and a formula's parameters give a `ratio`. The others, whose zero
            is arbitrary, give a `difference`: for `x0` on log doses, that is a log ratio.
        reference : label, optional
            By default, the first group.
        level : float
            Of each interval by itself, with no allowance for there being several.
        """
        settings, model, together = self._settings, self._settings.model, self._groups.together
        require_parameters(model, "compare", [parameter])
        if parameter not in settings.own:
            how = "shared" if parameter in settings.shared else "fixed"
            raise ValueError(f"{parameter} is {how}, so it is the same in every group")
        reference = next(iter(self)) if reference is None else reference
        if reference not in self:
            raise ValueError(f"no group has the label {reference!r}")
        if self[reference]._curve["fault"]:
            raise ValueError(f"the reference {reference!r} has no fit: {self[reference].note}")
        labels = [label for label in self if label != reference]
        numbers = self._numbers[[self._ranks[label] for label in labels]]
        fitted = (numbers >= 0) & (together.curves["fault"][numbers] == 0)
        base, j = self._numbers[self._ranks[reference]], model.order.index(parameter)
        values, ends = np.full(len(labels), np.nan), np.full((len(labels), 2), np.nan)
        if fitted.any():
            pairs = np.c_[numbers[fitted], np.full(fitted.sum(), base)]
            ends[fitted] = contrast_ends(together, pairs, parameter, level)
            open_ended = together.curves["unbounded"][pairs, j].any(axis=(1, 2))
            found = contrast(model, parameter, *together.curves["estimate"][pairs, j].T)
            values[fitted] = np.where(open_ended, np.nan, found)
        kind = "ratio" if model.role_of[parameter] in roles.SCALES else "difference"
        columns, style = [values, *ends.T], ".4g"
        if (
            kind == "difference"
            and (calendar := self._points.calendar)
            and self[reference]._is_time(parameter)
        ):
            columns, style = [calendar.spans(each) for each in columns], ""
        headings = zip((kind, "low", "high"), (kind, *tails(level)), columns, strict=True)
        return Table(
            {"group": labels, "reference": [reference] * len(labels)},
            *((key, heading, style, column) for key, heading, column in headings),
            ("note", "", "", [self[label].note for label in labels]),
        )

    def test_parallel(self, parameters: Collection[str] | None = None) -> Comparison:
        """Test whether the curves have one shape, and differ only by a shift along x.

        The fit that shares `parameters` is compared with the one that does not: by F, or for
        proportions by χ². A small `p_value` says that the curves are not parallel.

        Parameters
        ----------
        parameters : sequence of str, optional
            What is tested for being the same. By default, all that is fitted but `x0` or `ec50`,
            taking as given what the fit shares already, unless that is all of them.
        """
        settings, model = self._settings, self._settings.model
        if parameters is None:
            if model.is_custom:
                raise ValueError("name the parameters that parallel curves of this formula share")
            shift = model.position or model.order[0]
            shape = [name for name in settings.free if name != shift]
            parameters = [name for name in shape if name in settings.own] or shape
        parameters = [parameters] if isinstance(parameters, str) else parameters
        require_parameters(model, "test_parallel", parameters)
        tested = {*parameters} & {*settings.free}
        kept = self._fitted()
        if not tested or kept.sum() < 2:
            raise ValueError("the test needs two groups with fits, and a fitted parameter")
        points = self._points.take(np.flatnonzero(kept.repeat(self._counts)))

        def refit(shared: Collection[str]) -> tuple[float, int]:
            tied = tuple(name for name in model.names if name in shared)
            groups = fit_groups(replace(settings, shared=tied), points, self._counts[kept])
            return _deviance_and_dof(groups, kept.sum())

        restricted, more_dof = refit({*settings.shared} | tested)
        full, dof = refit({*settings.shared} - tested)
        df, gain = more_dof - dof, max(restricted - full, 0.0)
        df_resid, statistic = None, gain
        if not settings.binomial:
            df_resid, statistic = dof, gain / df / (full / dof) if full else np.inf
        p_value = upper_tail_p(statistic, df, df_resid)
        return Comparison(statistic, df, p_value, df_resid, "likelihood-ratio")

    def plot(self, ax: Any = None, level: float | None = None) -> Any:
        """Overlay the labelled curves on their data, and mark each `ec50` or `x0`.

        Needs the `plot` extra, and returns the axes. With a `level`, confidence bands are drawn.
        """
        return draw(self, ax, level)

    def _column(self, name: str) -> Floats:
        apart, together, members = self._groups
        column = apart.curves[name].copy()
        column[members] = together.curves[name]
        return column

    def _fitted(self) -> Any:
        return self._column("fault") == 0

    def _warning(self) -> str:
        labels, fitted, parts = list(self), self._fitted(), []
        doubtful = fitted & (self._column("open_count") > 0)
        for which, what in (~fitted, "no fit"), (doubtful, "undetermined parameters"):
            if ranks := np.flatnonzero(which).tolist():
                named = [f"{labels[at]} ({self[labels[at]].note})" for at in ranks[:_MOST_NAMED]]
                more = f" and {len(ranks) - len(named)} more" * (len(ranks) > len(named))
                parts.append(f"{what} for {', '.join(named)}{more}")
        if not parts:
            return ""
        advice = advice_on_doses(self._settings, self._points.x) if doubtful.any() else None
        return f"of {len(self)} groups, {'; '.join(parts)}. {advice or 'See the notes in table().'}"


def _deviance_and_dof(groups: Groups, count: int) -> tuple[float, int]:
    fits = groups.together.fits
    if fits["fault"].any() or fits.size < count:
        raise ValueError("some group has too few points, or a constant y, to be fitted by itself")
    return float(deviance_of(fits).sum()), int(fits["dof"][:, 0].sum())
