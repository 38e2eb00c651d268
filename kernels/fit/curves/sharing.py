"""Fits of several groups: each alone, or together with some parameters tied."""

from dataclasses import replace
from typing import NamedTuple

import numpy as np

from ...arrays import Places
from . import roles
from .advice import explain_fault
from .batch import Batch
from .inputs import Points
from .search import records
from .search.tasks import FIT
from .settings import Settings


class Groups(NamedTuple):
    """Each group's curve is in `together` if it is among `members`, and otherwise in `apart`."""

    apart: Batch
    together: Batch
    members: Places


def fit_groups(settings: Settings, points: Points, counts: Places) -> Groups:
    begins = counts.cumsum() - counts
    apart = Batch.of_parts(replace(settings, shared=()), points, begins[:, None], counts[:, None])
    if not settings.shared:
        apart.solve()
        return Groups(apart, apart, np.arange(len(counts)))

    # Alone, the groups give start values and show their faults. Together they need fewer points.
    curves = apart.curves
    curves["needed"], curves["fault"] = (
        settings.record["needed"],
        records.FEW_POINTS * (counts == 0),
    )
    curves["dof"] = curves["dof"].clip(min=1)
    apart.solve()
    members = np.flatnonzero(np.isin(curves["fault"], (records.SOUND, records.CONSTANT)))
    if not (curves["fault"] == records.SOUND).any():
        raise ValueError(f"no group has a fit: {explain_fault(settings, points, curves[0])}")
    attempts = []
    for start in _shared_starts(settings, apart):
        begun = replace(settings, start={**settings.start, **start})
        together = Batch.of_parts(begun, points, begins[None, members], counts[None, members])
        together.run(FIT, together.fits)
        attempts.append(together)
    usable = [each for each in attempts if not each.curves["fault"].any()]
    if not usable:
        if (first := attempts[0].curves[0])["fault"] == records.FEW_POINTS:
            total = counts[members].sum()
            raise ValueError(f"too few points: {total}, for {total - first['dof']} parameters")
        raise ValueError(explain_fault(settings, points, first))
    together = min(usable, key=lambda each: each.curves["whole_misfit"][0])
    together.resolve_doubts()
    return Groups(apart, together, members)


def _shared_starts(settings: Settings, apart: Batch) -> list[dict[str, float]]:
    """The user's values, the groups' medians, and the values in a few of the groups."""
    curves, order = apart.curves, settings.model.order
    fitted = curves["fault"] == records.SOUND
    sound = fitted & (curves["open_count"] == 0)
    columns = [order.index(name) for name in settings.shared]
    estimates = curves["estimate"][sound if sound.any() else fitted][:, columns]
    picks = np.linspace(0, len(estimates) - 1, 3).astype(int)
    rows = [np.quantile(estimates, 0.5, axis=0, method="lower"), *estimates[np.unique(picks)]]
    starts = [dict(zip(settings.shared, row.tolist(), strict=True)) for row in rows]
    if not sound.all():  # estimates that have run off are poor starts, so try one curve for all
        kept = np.flatnonzero(np.repeat(fitted, curves["count"]))
        pooled = Batch.of_all(apart.settings, apart.points.take(kept))
        pooled.solve()
        if not pooled.curves["fault"][0]:
            starts.append(
                dict(zip(settings.shared, pooled.curves["estimate"][0, columns], strict=True))
            )
    for start in starts if settings.binomial else ():  # 0 or 1 may be impossible in another group
        plateaus = {*start} & {*settings.model.named(*roles.PLATEAUS)}
        start |= {name: min(max(start[name], 1e-3), 1 - 1e-3) for name in plateaus}
    if given := {name: settings.start[name] for name in settings.shared if name in settings.start}:
        starts.append(starts[0] | given)
    return starts
