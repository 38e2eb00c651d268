"""Find out whether a density's total mass changes with its parameters, as a true one's cannot.

Nothing says whether y is counted or measured, or what its other columns hold. So each reading is
tried, and a density is reported only if its mass is known under some, and changes under all those.
"""

from itertools import product
from typing import Any

import numpy as np

from ..arrays import Floats
from .joint import Likelihood
from .per_row import row_terms

_DATA = 1.0, 0.0, 5.0  # values to try in each other column
_MOST_COLUMNS = 3
_TOLERANCE = 0.01
_COUNTS = np.arange(-300.0, 1001.0)


def _nodes() -> tuple[Floats, Floats]:
    """Points on the whole line that crowd towards 0, 1 and infinity, and their widths."""
    spread = np.sinh(np.linspace(-4.5, 4.5, 600))
    shares = np.unique(1 / (1 + np.exp(-spread)).clip(1e-300))
    cuts = np.unique(np.concatenate([-np.exp(spread), shares, 1 + np.exp(spread)]))
    cuts = cuts[np.diff(cuts, prepend=-np.inf) > 1e-13 * abs(cuts)]
    return (cuts[1:] + cuts[:-1]) / 2, np.diff(cuts)


@np.errstate(all="ignore")
def varying_mass(likelihood: Likelihood) -> str | None:
    """A parameter that changes it; None if there is none, or the matter cannot be decided."""
    if len(likelihood.columns) > _MOST_COLUMNS:
        return None
    # The predictors at one place, and with each moved in turn.
    base = np.full(likelihood.predictors, 0.4)
    settings, culprit = np.vstack([base, base + 0.45 * np.eye(len(base))]), None
    for data in product(_DATA, repeat=len(likelihood.columns)):
        for masses in _masses(likelihood, settings, data):
            changes = abs(masses[1:] / masses[0] - 1)
            if changes.max() < _TOLERANCE:
                return None
            if np.isfinite(changes).all() and not culprit:
                culprit = likelihood.parameters[changes.argmax()]
    return culprit


def _masses(likelihood: Likelihood, settings: Floats, data: tuple[float, ...]) -> list[Floats]:
    """At each setting, under each reading; NaN where the mass is infinite or its tail too long."""

    def mass(y: Floats, widths: Floats) -> Floats:
        columns = [np.full(len(y), value) for value in data]
        inside = np.all([widths > 0, *likelihood.evaluate("rules", [], [y, *columns], len(y))], 0)
        lines = [np.tile(each, len(settings)) for each in (y, *columns)]
        logs = row_terms(likelihood, settings.T.repeat(len(y), 1), lines[0], None, lines[1:]).loglik
        parts = np.where(inside, np.exp(logs.reshape(-1, len(y))) * widths, 0.0)
        parts[np.isnan(parts)] = 0.0
        totals = parts.sum(axis=1)
        return np.where(parts[:, [0, -1]].max(axis=1) <= 1e-6 * totals, totals, np.nan)

    def at_counts(chosen: Any) -> Floats:
        return mass(_COUNTS, np.isin(_COUNTS, chosen).astype(np.float64))

    # A censored or inflated response is measured, but piles up at 0 or 1.
    integral = mass(*_nodes())
    return [at_counts(_COUNTS), *(integral + at_counts(each) for each in ([], [0], [1], [0, 1]))]
