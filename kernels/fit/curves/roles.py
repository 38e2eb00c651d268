"""What a parameter does in a curve. The catalogue gives each parameter one of these roles.

A built-in curve is linear in two parameters: its plateaus or, for an inverse curve, its offset and
its amplitude. The search works with the amplitude, and users see its reciprocal.
"""

(BOTTOM, OFFSET, TOP, AMPLITUDE, RATE, MIDPOINT, MIDDLE_DOSE, ASYMMETRY, LEFT_POLE, RIGHT_POLE,
 UNKNOWN) = range(11)  # fmt: skip

BY_NAME = {
    "bottom": BOTTOM,
    "offset": OFFSET,
    "top": TOP,
    "run": AMPLITUDE,
    "rate": RATE,
    "midpoint": MIDPOINT,
    "middle dose": MIDDLE_DOSE,
    "asymmetry": ASYMMETRY,
    "left pole": LEFT_POLE,
    "right pole": RIGHT_POLE,
}

LINEAR = (BOTTOM, OFFSET, TOP, AMPLITUDE)  # in the order that they have inside a fit
PLATEAUS = (BOTTOM, TOP)
POSITIONS = (MIDPOINT, MIDDLE_DOSE)
POLES = (LEFT_POLE, RIGHT_POLE)
ALONG_X = (*POSITIONS, *POLES)
POSITIVE = (MIDDLE_DOSE, ASYMMETRY)
# Those whose 0 is no mere choice of origin, so that their ratios mean something.
SCALES = (*POSITIVE, RATE, AMPLITUDE, UNKNOWN)
