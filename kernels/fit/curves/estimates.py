"""From the least-squares point to parameters and errors in the user's units."""

import math
from typing import Any

import numpy as np

from .algebra import inverse_factor
from .loops import Floats
from .profiles import Profiles, student_quantile
from .projection import place, stretch


def estimates(profiles: Profiles) -> dict[str, Any]:
    """The keyword arguments of `CurveFit`."""
    data, model, best = profiles.data, profiles.model, profiles.best
    task, linear = best.surface.task, model.linear
    factor = inverse_factor(best.triangle, 0, len(model.order)) * math.sqrt(best.rss / data.dof)
    if profiles.undetermined:
        _mend_step_error(profiles, factor)

    values = np.empty(len(model.order))
    place(task, best.coordinates, values)
    values[:linear] += best.moves
    stretches = [1.0] * linear
    stretches += [stretch(task, best.coordinates, j) for j in range(len(best.coordinates))]
    if "run" in model.roles:
        run = model.roles.index("run")
        values[run] = 1 / (1 - best.moves[run])
        stretches[run] = values[run] ** 2

    params, cov_factor = {}, []
    axes, standard_values, rows = data.parameter_axes(), values.tolist(), factor.tolist()
    for name in model.names:
        j = model.order.index(name)
        params[name] = axes[j].origin + axes[j].unit * standard_values[j]
        scale = float(stretches[j]) * axes[j].unit
        cov_factor.append([scale * entry for entry in rows[j]])
    return {
        "params": params,
        "cov_factor": np.array(cov_factor),
        "rss": best.rss * data.rss_unit,
        "undetermined": [name for name in model.names if name in profiles.undetermined],
    }


def _mend_step_error(profiles: Profiles, factor: Floats) -> None:
    """Take the error of a step's position from its profile: there is no slope to give Wald's."""
    model = profiles.model
    if model.rate is None or model.position is None:
        return
    rate, row = model.linear + model.rate, model.linear + model.position
    if model.order[rate] not in profiles.undetermined or model.order[row] in profiles.undetermined:
        return
    error = profiles.reach(model.position) / student_quantile(0.95, profiles.data.dof)
    if not error / 4 < math.hypot(*factor[row]) < 4 * error:
        factor[row] = 0.0
        factor[row, row] = error
