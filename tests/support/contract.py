"""The accuracy contract, as a check of any kernel against its textbook formula."""

from dataclasses import dataclass, replace
from functools import cache
from importlib import import_module
from typing import NamedTuple

import numpy as np
from ogive.derive import catalogue, oracle
from ogive.derive.catalogue.functions import FUNCTIONS
from ogive.derive.oracle import Truth

from . import sampling


class Measurement(NamedTuple):
    truth: Truth
    computed: np.ndarray
    errors: np.ndarray

    def worst(self, count: int = 1) -> np.ndarray:
        return np.argsort(-self.errors, kind="stable")[:count]

    def describe(self, index: int) -> str:
        point = ", ".join(map(repr, self.truth.points[:, index].tolist()))
        computed, true = float(self.computed[index]), float(self.truth.value[index])
        return f"f({point}) = {computed!r}, not {true!r}: {self.errors[index]:.3g} ULP"


@dataclass(frozen=True)
class Contract(oracle.Contract):
    def truth(self, points: np.ndarray) -> Truth:
        return self.oracle.truth(points, slopes=self.spec.conditioned, dtype=points.dtype)

    def measure(self, kernel, points: np.ndarray) -> Measurement:
        truth, computed = self.truth(points), kernel(*points)
        assert computed.dtype == points.dtype
        return Measurement(truth, computed, self.errors(computed, truth))

    def check(self, kernel, points: np.ndarray) -> None:
        found = self.measure(kernel, points)
        assert found.truth.known.mean() > 0.8, "the oracle settled too few of the points"
        if over := np.count_nonzero(found.errors > self.spec.bound):
            heading = f"{self.spec.name}, {points.dtype}: {over} of {found.errors.size} points"
            worst = map(found.describe, found.worst(min(over, 3)))
            raise AssertionError("\n".join([f"{heading} exceed {self.spec.bound} ULP", *worst]))

    def at_labels(self) -> "Contract":
        """The plain bound that holds where the last argument is a label."""
        return Contract(replace(self.spec, bound=self.spec.label_bound, conditioned=False))


@dataclass(frozen=True)
class Generated(Contract):
    """A kernel of the catalogue, in the module that was generated for it."""

    module: str

    @property
    def kernel(self):
        return getattr(import_module(f"ogive.kernels.generated.{self.module}"), self.spec.name)

    @property
    def dtypes(self) -> tuple[str, ...]:
        """Those with a form of their own."""
        return ("float64", "float32") if self.spec.float32 else ("float64",)

    def thresholds(self, dtype: str) -> tuple[float, ...]:
        table = import_module(f"ogive.kernels.generated.{self.module}").THRESHOLDS[self.spec.name]
        return table[dtype]

    def points(self, count: int, dtype: str, seed: int = 0) -> np.ndarray:
        points = sampling.points_for(self.spec, count, dtype, self.thresholds(dtype), seed)
        if not self.spec.internal or len(points) == 1:
            return points
        # A kernel that only the fits call owes its limits to arguments of ordinary size.
        extreme = (abs(np.frexp(points)[1]) > 40).any(axis=0)
        return points[:, ~(extreme & sampling.on_an_open_end(self.spec, points))]


@cache
def generated_kernels() -> dict[str, Generated]:
    """Every kernel of the catalogue: public ones by name, and the rest as `module.name`."""
    return {
        spec.name if module.name in FUNCTIONS else f"{module.name}.{spec.name}": Generated(
            spec, module.name
        )
        for module in catalogue.modules()
        for spec in module.kernels
    }
