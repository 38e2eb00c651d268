"""The speed of a kernel and of `lambdify`, on ordinary values of the formula's domain."""

from functools import partial
from itertools import islice
from timeit import repeat

import numpy as np
import sympy as sp
from numpy.typing import NDArray

from ..as_typed import as_typed
from ..proof.points import points
from ..user_kernel import Kernel

SIZE = 1_000_000
_CANDIDATES = 20_000
_ROUNDS = 5


def seconds_a_value(compiled: Kernel) -> tuple[float, float]:
    """Return the best times of the kernel and the formula as typed, each allocating its result."""
    arguments = _ordinary_arguments(compiled)
    ours, theirs = (
        min(repeat(partial(function, *arguments), number=1, repeat=_ROUNDS)) / SIZE
        for function in (compiled, as_typed(compiled.spec))
    )
    return ours, theirs


def _ordinary_arguments(compiled: Kernel) -> NDArray[np.float64]:
    """Values near the origin, and the domain's own in case it lies elsewhere."""
    spec, generator = compiled.spec, np.random.default_rng(0)
    own = islice(points(spec.args, sp.Tuple(spec.formula, *spec.domain), spec.domain), 300)
    candidates = np.hstack(
        [
            generator.uniform(-8, 8, (len(spec.args), _CANDIDATES)),
            np.array([list(point.values()) for point in own]).T,
        ]
    )
    inside = np.flatnonzero(np.isfinite(compiled(*candidates)))
    chosen = generator.choice(inside if inside.size else _CANDIDATES, SIZE)
    return np.ascontiguousarray(candidates[:, chosen])
