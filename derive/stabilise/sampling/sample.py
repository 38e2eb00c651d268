"""Points with their true values, and how far a program is from the bound at each."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass, fields
from functools import cache, cached_property
from typing import Any

import numpy as np
from numpy.typing import NDArray

from ...expr.spec import KernelSpec
from ...ir.floats import DTYPES, Flags, Floats
from ...ir.graph import Node
from ...ir.lowering import lower
from ...ir.runner import Runner
from ...oracle import Truth, condition_number, ulp_error
from .edges import margins

# With several arguments the contract covers these magnitudes of the arguments and of the result.
LARGEST_ARGUMENT = {32: 1e6, 64: 1e12}
LARGEST_RESULT = {32: 1e30, 64: 1e290}
_KAPPA_AT_OVERFLOW = 2048  # out of range, κ would excuse anything


@dataclass(frozen=True)
class Sample:
    """Points at which the oracle has spoken. `typical` marks those drawn as users would."""

    spec: KernelSpec
    bits: int
    truth: Truth
    typical: Flags

    @property
    def points(self) -> Floats:
        return self.truth.points

    @property
    def bound(self) -> float:
        """The spec's bound, kept finite so that errors can be ranked by their share of it."""
        return min(self.spec.bound, 1e100)

    def __len__(self) -> int:
        return len(self.typical)

    def __getitem__(self, selection: Any) -> Sample:
        return Sample(self.spec, self.bits, self.truth[selection], self.typical[selection])

    def __add__(self, other: Sample) -> Sample:
        both = (
            np.concatenate([getattr(truth, f.name) for truth in (self.truth, other.truth)], axis=-1)
            for f in fields(Truth)
        )
        typical = np.concatenate([self.typical, other.typical])
        return Sample(self.spec, self.bits, Truth(*both), typical)

    @cached_property
    def run(self) -> Runner:
        return Runner(self.spec.names, self.points, self.bits)

    @cached_property
    def holds(self) -> Callable[[Node], Flags]:
        """Run a mask, or recall it."""
        return cache(self.run)

    @cached_property
    def run_unfused(self) -> Runner:
        return Runner(self.spec.names, self.points, self.bits, fused=False)

    @cached_property
    def kappa(self) -> Floats:
        """max(1, κ) at each point."""
        position = self.spec.args.index
        exact, tied = [*map(position, self.spec.exact)], [[*map(position, self.spec.tied)]]
        kappa = np.maximum(1, condition_number(self.truth, exact, tied))
        underflows = np.abs(self.truth.value) < np.finfo(DTYPES[self.bits]).tiny
        return np.where(underflows, np.minimum(kappa, _KAPPA_AT_OVERFLOW), kappa)

    @cached_property
    def labelled(self) -> Flags:
        """Where the plain `label_bound` holds."""
        return np.isin(self.points[-1], self.spec.labels if self.spec.label_bound else ())

    @cached_property
    def allowed(self) -> Floats:
        """The error in ULP that the contract allows at each point."""
        with np.errstate(over="ignore"):
            scaled = self.bound * (self.kappa if self.spec.conditioned else np.ones(len(self)))
        return np.where(self.labelled, self.spec.label_bound or 0, scaled)

    @cached_property
    def required(self) -> Flags:
        """With several arguments, limits at infinity and at open edges are sought, not promised."""
        return (self.edges == 0) | self.labelled | (len(self.spec.args) == 1)

    @cached_property
    def edges(self) -> NDArray[np.intp]:
        """How many infinite arguments and open edges of the domain meet at each point."""
        on_edge = (self.run(lower(e, self.bits)) == 0 for e in margins(self.spec))
        return np.sum([*np.isinf(self.points), *on_edge], axis=0)

    def ulps(self, computed: NDArray[Any]) -> Floats:
        """The plain error at each point."""
        errors = ulp_error(computed, self.truth)
        if len(self.spec.args) == 1:
            return errors
        # Past the promised range of results, being past it on the same side is enough.
        largest, true = LARGEST_RESULT[self.bits], self.truth.value
        found = computed.astype(np.float64)
        tiny = (np.abs(true) < 1 / largest) & (np.abs(found) < 2 / largest)
        huge = (np.abs(true) > largest) & (np.copysign(1, true) * found > largest / 2)
        return np.where((tiny | huge) & ~self.labelled, 0, errors)

    def shares_of_bound(self, computed: NDArray[Any]) -> Floats:
        errors = self.ulps(computed)
        with np.errstate(all="ignore"):
            # Only an infinite tolerance accepts a wrong NaN or infinity.
            wrong = np.inf if np.isfinite(self.spec.bound) else 0.25
            return np.where(np.isinf(errors), wrong, errors / self.allowed)

    def shortfall(self, program: Node) -> Floats:
        """Error over the allowed error, on the worse of processors with and without FMA."""
        return np.maximum(
            *(self.shares_of_bound(run(program)) for run in (self.run, self.run_unfused))
        )
