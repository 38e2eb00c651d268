"""What a parameter can do in a curve. The catalogue gives each parameter one of these roles.

Every built-in curve is an offset plus an amplitude times a *unit curve*. The parameters that set
the offset and the amplitude are *linear*, and are solved for exactly. The optimiser moves only the
others, each along a *coordinate*: the parameter itself, or the logarithm of its distance from a
value that it must not reach.
"""

from typing import Literal, NamedTuple


class Role(NamedTuple):
    """
    Attributes
    ----------
    units
        How the parameter changes with the units and origin of the data.
    unit_value
        A linear parameter's value in the unit curve, or None for the others.
    lift
        What a unit of a linear parameter adds to the amplitude.
    logged
        Whether the coordinate is a logarithm.
    ends_finite
        Whether the coordinate's −∞ is an ordinary value: a rate of 0, or a pole on the data's edge.
    """

    units: Literal["x", "y", "1/x", "1/y", ""]
    unit_value: float | None = None
    lift: float = 0.0
    logged: bool = False
    ends_finite: bool = False


ROLES = {
    "bottom": Role("y", unit_value=0.0, lift=-1.0),
    "top": Role("y", unit_value=1.0, lift=1.0),
    "offset": Role("y", unit_value=0.0),
    "run": Role("1/y", unit_value=1.0, lift=-1.0),  # the reciprocal of the amplitude
    "rate": Role("1/x", logged=True, ends_finite=True),
    "midpoint": Role("x"),
    "middle dose": Role("x", logged=True),
    "asymmetry": Role("", logged=True),
    "left pole": Role("x", logged=True, ends_finite=True),
    "right pole": Role("x", logged=True, ends_finite=True),
    "unknown": Role(""),  # any parameter of a user's kernel
}
POSITIONS = ("midpoint", "middle dose")
POLES = ("left pole", "right pole")
