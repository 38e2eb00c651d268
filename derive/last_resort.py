"""The oracle as a kernel's last resort, at the points that wide intervals leave open."""

from dataclasses import dataclass
from functools import lru_cache

import numpy as np
from numpy.typing import NDArray

from .expr.spec import KernelSpec
from .oracle import Contract


@dataclass(frozen=True)
class TrueValues:
    """Maps rows of arguments to the formula's values: NaN where it has none, and no limit."""

    spec: KernelSpec

    def __call__(self, rows: NDArray[np.float64]) -> NDArray[np.float64]:
        return np.array([_true_value(self.spec, point) for point in map(tuple, rows.T.tolist())])


_contract = lru_cache(maxsize=64)(Contract)


@lru_cache(maxsize=4096)  # data often repeat a point that needs it, such as 0
def _true_value(spec: KernelSpec, point: tuple[float, ...]) -> float:
    return float(_contract(spec).oracle.truth(point, slopes=False).value[0])
