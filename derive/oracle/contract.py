"""The accuracy contract: how far a computed value may be from the true one."""

from dataclasses import dataclass
from functools import cached_property
from typing import Any

import numpy as np
from numpy.typing import DTypeLike, NDArray

from ..expr.domains import bounds
from ..expr.spec import KernelSpec
from .evaluation import Oracle
from .truth import Floats, Truth, ulp_error


@dataclass(frozen=True)
class Contract:
    """One kernel's bound. It holds at every point where the oracle knows the value."""

    spec: KernelSpec

    @cached_property
    def oracle(self) -> Oracle:
        return Oracle(self.spec.formula, self.spec.args, self.spec.domain)

    @np.errstate(over="ignore")
    def ends(self, dtype: DTypeLike) -> list[tuple[float, float]]:
        """Each argument's least and greatest value. The float nearest an end counts as that end."""
        exact = (bounds(arg, self.spec.domain) for arg in self.spec.args)
        return [tuple(np.array([*map(float, pair)], dtype).tolist()) for pair in exact]

    @np.errstate(all="ignore")
    def kappa(self, truth: Truth, dtype: DTypeLike) -> Floats:
        """max(1, κ). An argument equal to 1, or to an end of its domain, adds nothing."""
        spec, points, terms = self.spec, truth.points, truth.condition_numbers.copy()
        for row, (arg, ends) in enumerate(zip(spec.args, self.ends(dtype), strict=True)):
            terms[row, np.isin(points[row], (1, *ends)) | (arg in spec.exact)] = 0
        if spec.tied:
            first, second = map(spec.args.index, spec.tied)
            equal = points[first] == points[second]
            terms[first, equal] += terms[second, equal]
            terms[second, equal] = 0
        return np.maximum(1, np.nan_to_num(np.abs(terms).sum(axis=0), nan=np.inf, posinf=np.inf))

    @np.errstate(all="ignore")
    def errors(self, computed: NDArray[Any], truth: Truth) -> Floats:
        """In ULP, over max(1, κ) if the bound has that. No κ excuses a wrong NaN or infinity."""
        scale = self.kappa(truth, computed.dtype) if self.spec.conditioned else 1
        return self._scaled(computed, truth, scale, 1)

    @np.errstate(over="ignore")
    def allowed(self, truth: Truth, dtype: DTypeLike) -> Floats:
        """The bound at each point, in ULP. For a loss at its labels it is a plain one."""
        spec = self.spec
        scale = self.kappa(truth, dtype) if spec.conditioned else np.ones(len(truth.value))
        at_label = np.isin(truth.points[-1], spec.labels if spec.label_bound else ())
        return np.where(at_label, spec.label_bound or 0, spec.bound * scale)

    @np.errstate(all="ignore")
    def error_ratios(
        self, computed: NDArray[Any], truth: Truth, allowed: Floats | None = None
    ) -> Floats:
        """Each error over its bound."""
        allowed = self.allowed(truth, computed.dtype) if allowed is None else allowed
        return self._scaled(computed, truth, allowed, self.spec.bound)

    def _scaled(
        self, computed: NDArray[Any], truth: Truth, own: Floats | float, of_one: float
    ) -> Floats:
        """Errors in units of `own` ULP or, for a summed term, of `of_one` ULP of 1 if more."""
        errors = ulp_error(computed, truth)
        scaled = np.where(np.isinf(errors), np.inf, errors / own)
        absolute = np.abs(computed - truth.value) / (of_one * np.finfo(computed.dtype).eps)
        return np.fmin(scaled, absolute) if self.spec.summed else scaled
