"""Names for the arrays that the numeric half passes around."""

import numpy as np
from numpy.typing import NDArray

Floats = NDArray[np.float64]
Places = NDArray[np.intp]

EPSILON = float(np.finfo(np.float64).eps)
