"""Matrix results as NumPy functions, for trying them on numbers."""

from collections.abc import Callable, Sequence
from typing import Any

import numpy as np
from numpy.typing import ArrayLike
from sympy import Basic, Expr, lambdify

from .meaning import Meaning, Sizes


def as_function(result: Expr, arguments: Sequence[Basic], sizes: Sizes) -> Callable[..., Any]:
    """Turn a result in matrix symbols into a function of arrays, at fixed dimensions.

    The formula is evaluated as it stands, so this is for checks and small examples. A column may
    be given as a flat array; a matrix result comes back with two dimensions.
    """
    meaning = Meaning(sizes)
    entries = [list(meaning.of(each)) if each.is_Matrix else [each] for each in arguments]
    compiled = lambdify(entries, meaning.of(result), "numpy", dummify=True)

    def function(*values: ArrayLike) -> Any:
        return compiled(*(np.asarray(value, dtype=float).ravel() for value in values))

    return function
