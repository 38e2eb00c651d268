"""The record that holds all that compiled code knows about one curve.

A *fit* is an array of these records: one, or several whose tied parameters move together. What
concerns the whole fit is kept in its first record, whose curve is the *subject* of any profile.
"""

from functools import cache
from typing import Any, TypeAlias

import numpy as np

from ....likelihood.tiles import LANES
from ....runtime.routines import routine

Curve: TypeAlias = Any  # one record
Curves: TypeAlias = Any  # an array of them

# A parameter's status.
OWN, TIED, HELD = range(3)

# What pins the curve while a dose is profiled: nothing, a response, or a fraction of the span.
UNPINNED, RESPONSE, FRACTION = range(3)

# Why a curve has no fit.
(SOUND, FEW_POINTS, FEW_DISTINCT, NOT_FINITE, TOO_WIDE, NOT_A_PROPORTION, NEGATIVE_DOSE, CONSTANT,
 POLE_IN_DATA, UNUSABLE) = range(10)  # fmt: skip

SAMPLE = 512  # the most points on which start values are sought
SHAPES = 4  # the most asymmetries that they try
ASYMMETRY_AT = 4  # where a built-in model has that parameter, if it is so long


@cache
def record_type(parameters: int) -> np.dtype[np.void]:
    """The record for a model of this many parameters. All built-in models have the same one."""
    room = -(-(parameters + 2) // LANES) * LANES
    word, real = np.intp, np.float64
    words, reals, square = (word, room), (real, room), (real, (room, room))
    fields = {
        # The model. A built-in one has two linear parameters, which come first.
        "loop": word,  # addresses from `loops.py`: the family's, the Gaussian one, the basis
        "gaussian_loop": word,
        "basis_loop": word,
        "chunk_task": word,  # the address of `objective.add_chunk`
        "size": word,
        "linear": word,
        "role": words,
        "rate": word,  # which parameters those are, or −1
        "position": word,
        "shape_count": word,
        "shapes": (real, (SHAPES, 3)),
        "binomial": word,
        "projected": word,  # whether the linear parameters are solved for, and not searched
        "upright": word,  # whether lower ≤ upper is required
        # What the user asks for, in the user's units; NaN for no start value.
        "given_low": reals,
        "given_high": reals,
        "given_start": reals,
        "has_start": word,  # for the curve's own parameters
        "status": words,
        # The data. Points are rows of x, y and root weights, padded to whole vectors.
        "begin": word,  # where the curve's points lie in the user's arrays
        "count": word,
        "offset": word,  # and in the workspace
        "points": word,  # addresses
        "sample": word,  # some or all of them, in order of x
        "sample_count": word,
        "group_count": word,
        "needed": word,  # distinct values of x
        "fault": word,
        "first": real,  # the extreme positions: x, or for doses its logarithm
        "last": real,
        "gap": real,  # the usual distance between neighbouring positions
        "weight": real,  # in total
        "mean": real,
        "height": real,  # the range of y
        # Standard units. In the user's, a value is origin + unit·standard.
        "x_origin": real,
        "x_unit": real,
        "y_origin": real,
        "y_unit": real,
        "weight_unit": real,
        "residual_unit": real,
        "low": reals,
        "high": reals,
        "logged": words,  # whether the coordinate is the log of the distance from the anchor
        "anchor": reals,
        # Where the search is. After the parameters come a dose that is being profiled, and the
        # limit on a binomial point's information.
        "values": reals,
        "misfit": real,  # the residual sum of squares, or the deviance
        "triangle": square,
        "step": reals,
        "scale": reals,  # the reciprocal of a large step
        "columns": words,  # the parameters that move, the curve's own first
        "own_count": word,
        "moving_count": word,
        "blocked": word,  # a bit for each parameter that presses on a bound
        "reduced": square,  # the triangle in those
        # A record with no points stands for other curves, by their triangle around these values.
        "centre": reals,
        # A dose's profile.
        "pin": word,
        "pin_level": real,
        "pin_weight": real,
        "pin_ends": (real, 2),  # the x at which a user's curve is lowest and highest
        "pin_row": reals,
        "pin_misfit": real,
        # Profiles end where the misfit has risen by the allowance, to the ceiling.
        "dof": word,
        "quantile": real,  # the half-width of Wald's interval, in standard errors
        "whole_misfit": real,  # of all curves on all their points, at the estimate
        "allowance": real,
        "ceiling": real,
        "precise": word,  # whether ends are wanted, or only whether they exist
        "doubtful": word,
        "outcome": word,  # of a walk
        "open_count": word,  # parameters with an unbounded end
        "flat": word,  # whether a constant fits
        "ends": (real, (room, 2)),
        "unbounded": (word, (room, 2)),
        # Results.
        "factor": square,  # F, where FFᵀ = (JᵀJ)⁻¹ in the coordinates
        "estimate": reals,
        "error_unit": reals,  # turns a row of F into the user's units
        "error": reals,
    }
    return np.dtype(list(fields.items()), align=True)


@routine
def padded(count: int) -> int:
    return (count + LANES - 1) // LANES * LANES


@routine
def clamp(value: float, low: float, high: float) -> float:
    return low if value < low else high if value > high else value


@routine
def total_misfit(curves: Curves) -> float:
    total = 0.0
    for g in range(len(curves)):
        total += curves[g].misfit
    return total


@routine
def duplicate(curves: Curves) -> Curves:
    copy = np.empty(len(curves), curves.dtype)
    overwrite(copy, curves)
    return copy


@routine
def overwrite(target: Curves, source: Curves) -> None:
    for g in range(len(source)):
        target[g] = source[g]


@routine
def adopt(target: Curves, source: Curves) -> None:
    """Move `target` to where the search of `source` is, leaving its constraints and findings."""
    for g in range(len(source)):
        to, of = target[g], source[g]
        to.misfit, to.pin_misfit = of.misfit, of.pin_misfit
        for i in range(of.size + 1):
            to.values[i] = of.values[i]
            for j in range(i, of.size + 1):
                to.triangle[i, j] = of.triangle[i, j]


@routine
def start_of(array: Any) -> Any:
    """An array's address, signed like every other."""
    return np.intp(array.ctypes.data)
