"""Say which coefficients have no finite estimate, or none that the data can fix, and why."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from ...arrays import Floats
from ...likelihood.joint import CHANCE_LINKS
from ...likelihood.predictions import Predictors
from ..data.rows import Chunk
from ..design.basis import Basis
from ..errors import listed
from ..solvers.safeguarded import NoSummitError, Summit
from .joint_model import JointModel

_FAR = 1.0  # units of a predictor; a row that the runaway moves by more is at the limit
_ENDS = {
    "log": ("falls to 0", "grows without bound"),
    **dict.fromkeys(CHANCE_LINKS, ("falls to 0", "rises to 1")),
}
_PLAIN_ENDS = "falls without bound", "grows without bound"


class Edges(NamedTuple):
    """The flat directions of a maximum.

    Attributes
    ----------
    limits
        For each predictor and coefficient: ±inf if it runs off, NaN if nothing fixes it, else 0.
    ends
        For each predictor, how many rows it takes to its low end, and to its high end.
    flat
        The directions, each about a unit long, as coefficients of z: line, predictor, column.
    """

    model: JointModel
    limits: Floats
    ends: Floats
    flat: Floats

    def columns(self, k: int, names: Sequence[str]) -> list[str]:
        """Those that take a predictor to its ends; failing any, those that nothing fixes."""
        slopes = self.limits[k, 1:]
        blamed = np.isinf(slopes) if np.isinf(slopes).any() else np.isnan(slopes)
        return [names[at] for at in np.flatnonzero(blamed).tolist()]


def find_edges(model: JointModel, summit: Summit) -> Edges | None:
    if not summit.flat.size:
        return None

    def reported(lines: Floats) -> Floats:
        return model.basis.uncentred(model.spread_out(lines))

    # Of each coefficient's length under the ridge, the share that lies in the flat directions.
    whole = (reported(np.linalg.inv(np.linalg.cholesky(summit.ridge))) ** 2).sum(axis=0)
    loose = (reported(summit.flat.T) ** 2).sum(axis=0) > 1e-8 * whole
    limits, ends = np.where(loose, np.nan, 0.0), np.zeros((len(loose), 2), int)
    if summit.runaway is not None:
        direction = summit.runaway / model.geometry.units
        ends, (moves,) = _rows_at_ends(model, direction), reported(direction[np.newaxis])
        for k, (basis, own) in enumerate(zip(model.bases, ends, strict=True)):
            if basis.intercept and own.max() == model.geometry.rows:
                limits[k, 0] = np.inf if own[1] else -np.inf
            elif own.any():
                far = loose[k] & (abs(moves[k]) > 0.1 * abs(moves[k, 1:]).max(initial=0.0))
                limits[k, far] = np.copysign(np.inf, moves[k, far])
    lengths = np.sqrt(np.vecdot(summit.flat.T @ model.geometry.metric, summit.flat.T))
    return Edges(model.without_rows(), limits, ends, model.spread_out((summit.flat / lengths).T))


def _rows_at_ends(model: JointModel, direction: Floats) -> Floats:
    return model.source.total(_count_ends, model.basis, model.spread_out(direction[np.newaxis])[0])


def _count_ends(chunk: Chunk, basis: Basis, direction: Floats) -> Floats:
    predict = Predictors(direction, basis.centre, basis.scale)
    moves = (predict(slab.X) for slab in chunk.slabs())
    return np.sum([np.stack([each < -_FAR, each > _FAR], 1).sum(axis=2) for each in moves], axis=0)


def _movement(model: JointModel, k: int, ends: Floats) -> str:
    """Such as "size grows without bound in 40 of 200 rows (the counts vary no more than ...)"."""
    likelihood, rows = model.likelihood, model.geometry.rows
    name, link = likelihood.parameters[k], likelihood.links[k]
    meanings = likelihood.description["parameters"][name]["edges"]
    parts = [
        words
        + f" in {count} of {rows} rows" * bool(count < rows)
        + (f" ({'where ' * bool(count < rows)}{meanings[end]})" if end in meanings else "")
        for end, words, count in zip(
            ("low", "high"), _ENDS.get(link, _PLAIN_ENDS), ends, strict=True
        )
        if count
    ]
    subject = name if link in (*_ENDS, "identity") else f"the linear predictor of {name}"
    return f"{subject} {' and '.join(parts)}"


def describe_edges(edges: Edges, names: Sequence[str]) -> list[str]:
    """Sentences on the parameters that are at an edge, and on those that nothing fixes."""
    model, loose = edges.model, []
    for k, name in enumerate(model.likelihood.parameters):
        if edges.limits[k].any() and not edges.ends[k].any():
            effect = f"the effect of {_columns(edges.columns(k, names))} on {name}"
            loose.append(name if edges.limits[k, 0] or not model.bases[k].intercept else effect)
    sentences = [
        f"The estimate is at an edge: {what_runs_off(edges, names)}",
        "The remaining estimates are those of the limiting model",
    ] * bool(edges.ends.any())
    unfixed = f"The data cannot fix {' or '.join(loose)}: other values fit them equally well"
    return sentences + [unfixed] * bool(loose)


def what_runs_off(edges: Edges, names: Sequence[str]) -> str:
    return "; ".join(
        _movement(edges.model, k, ends)
        + f", by separation on {_columns(edges.columns(k, names))}"
        * bool(np.isinf(edges.limits[k, 1:]).any())
        for k, ends in enumerate(edges.ends)
        if ends.any()
    )


def _columns(names: Sequence[str]) -> str:
    return f"{'column' if len(names) == 1 else 'columns'} {listed(names)}"


def explain_failure(model: JointModel, error: NoSummitError) -> str:
    """Why the search ended, with the parameters that had gone far from where it began."""
    geometry, message = model.geometry, f"the fit did not converge: {error}"
    if not hasattr(model.likelihood, "parameters"):
        return message
    ends = _rows_at_ends(model, (error.point.theta - geometry.anchor) / geometry.units / 15)
    moved = [_movement(model, k, own) for k, own in enumerate(ends) if own.any()]
    if moved:
        message += f". There may be no maximum, since {' and '.join(moved)}"
    if not model.likelihood.description["typed"]:
        return message
    return (
        f"{message}. Check that the formula is the logarithm of a density, not its negative, and "
        "smooth in the parameters; or try another start="
    )
