"""Points at which to try programs, and the same with their true values."""

from __future__ import annotations

from dataclasses import dataclass, fields
from enum import IntEnum
from functools import cached_property
from typing import Any, Self

import numpy as np
from numpy.typing import NDArray

from ...expr.spec import KernelSpec
from ...ir.floats import DTYPES, Flags, Floats
from ...ir.graph import Node, bare
from ...ir.runner import Runner
from ...oracle import Contract, Truth

_MODERATE = 2.0**12


class Kind(IntEnum):
    """How often users pass such a point."""

    RARE = 0
    TYPICAL = 1
    LABELLED = 2  # typical, but with some arguments at 0, 1 or an end of their domain


@dataclass(frozen=True)
class Points:
    """`points` has a row for each argument."""

    contract: Contract
    bits: int
    points: Floats
    kinds: NDArray[np.int_]

    @property
    def spec(self) -> KernelSpec:
        return self.contract.spec

    @property
    def typical(self) -> Flags:
        return self.kinds == Kind.TYPICAL

    @property
    def moderate(self) -> Flags:
        """Where every argument is of a size that data might have."""
        sizes = np.abs(self.points)
        return ((sizes == 0) | ((sizes > 1 / _MODERATE) & (sizes < _MODERATE))).all(axis=0)

    def __len__(self) -> int:
        return len(self.kinds)

    def __getitem__(self, selection: Any) -> Self:
        return type(self)(self.contract, self.bits, *(part[..., selection] for part in self._parts))

    def __add__(self, other: Self) -> Self:
        pairs = zip(self._parts, other._parts, strict=True)
        return type(self)(self.contract, self.bits, *(np.concatenate(p, axis=-1) for p in pairs))

    @property
    def _parts(self) -> list[NDArray[Any]]:
        return [getattr(self, field.name) for field in fields(self)[2:]]

    @cached_property
    def run(self) -> Runner:
        return Runner(self.spec.names, self.points, self.bits)

    def judged(self) -> Sample:
        """With the true values, and without the points at which the oracle has none."""
        truth = self.contract.oracle.truth(self.points, dtype=DTYPES[self.bits])
        kinds = np.where(np.isnan(truth.value), Kind.RARE, self.kinds)
        return Sample.of(self, truth, kinds)[truth.known]


@dataclass(frozen=True)
class Sample(Points):
    """Points, and the fields of their `Truth`."""

    value: Floats
    residual: Floats
    condition_numbers: Floats

    @classmethod
    def of(cls, like: Points, truth: Truth, kinds: NDArray[np.int_]) -> Sample:
        found = truth.value, truth.residual, truth.condition_numbers
        return cls(like.contract, like.bits, truth.points, kinds, *found)

    @cached_property
    def truth(self) -> Truth:
        known = np.ones(len(self), bool)
        return Truth(self.points, self.value, self.residual, known, self.condition_numbers)

    @cached_property
    def allowed(self) -> Floats:
        return self.contract.allowed(self.truth, DTYPES[self.bits])

    @cached_property
    def run_unfused(self) -> Runner:
        return Runner(self.spec.names, self.points, self.bits, fused=False)

    def ratios(self, computed: NDArray[Any]) -> Floats:
        """Each error over its bound."""
        return self.contract.error_ratios(computed, self.truth, self.allowed)

    def error_ratios(self, program: Node) -> Floats:
        """The same for a program, on the worse of processors with and without FMA."""
        return np.maximum(
            *(self.ratios(run(bare(program))) for run in (self.run, self.run_unfused))
        )
