"""A curve's kernels and the roles of its parameters, from the catalogue or from a user's kernel."""

from collections.abc import Mapping
from functools import cache, cached_property, lru_cache
from typing import Any

import numpy as np

from ...generated.curves import MODELS
from ...likelihood.pointwise import generated_module
from .loops import Floats, fused_loop
from .roles import POLES, POSITIONS, ROLES


class Model:
    """A curve y = f(x; parameters).

    Attributes
    ----------
    names
        The parameters, in the order in which they are reported.
    order, roles
        The same with the linear ones first, as in every array inside a fit, and their roles.
    linear
        How many are linear.
    rate, position
        Which coordinates those are, or None.
    shapes
        For a few asymmetries, the logarithm, and the positions at which a unit curve of rate 1
        passes 0.1 and 0.9. Only built-in S-curves have them.
    """

    shapes: Floats

    def __init__(
        self, name: str, formula: str, roles: Mapping[str, str], fixed: Mapping[str, float]
    ) -> None:
        self.name, self.formula, self.names, self._fixed = name, formula, tuple(roles), dict(fixed)
        self.order = tuple(sorted(roles, key=lambda each: ROLES[roles[each]].unit_value is None))
        self.roles = tuple(roles[each] for each in self.order)
        linear = [ROLES[role] for role in self.roles if ROLES[role].unit_value is not None]
        self.linear = len(linear)
        self.unit_values = np.array([role.unit_value for role in linear], dtype=float)
        self.lifts = np.array([role.lift for role in linear], dtype=float)
        self.coordinate_roles = self.roles[self.linear :]
        self.rate, self.position = self._coordinate("rate"), self._coordinate(*POSITIONS)
        self.is_custom = "unknown" in self.roles
        self.has_offset = "bottom" in self.roles or "offset" in self.roles
        self.has_poles = self._coordinate(*POLES) is not None
        self.in_doses = "middle dose" in self.roles
        self.upright = "bottom" in self.roles  # lower < upper
        # Between plateaus 0 and 1 the curve is its own derivative in the top, a cheaper kernel.
        top = dict(zip(self.roles, self.order, strict=True)).get("top")
        self._unit_curve = f"d_{top}" if top else "value"

    def kernel(self, part: str) -> tuple[Any, tuple[str, ...]]:
        """The kernel of `value`, `inverse`, `slope` or `d_NAME`, and the parameters it takes."""
        raise NotImplementedError

    def evaluate(self, part: str, at: Any, parameters: Mapping[str, float]) -> Any:
        kernel, takes = self.kernel(part)
        known = {**self._fixed, **parameters}
        # NumPy scalars keep the parameters in float64 beside float32 data.
        return kernel(at, *(np.float64(known[name]) for name in takes))

    def gradient(self, x: Floats, parameters: Mapping[str, float]) -> Floats:
        """∂f/∂θ at each x, along a last axis."""
        return np.stack([self.evaluate(f"d_{name}", x, parameters) for name in self.names], axis=-1)

    @cached_property
    def columns_loop(self) -> int:
        """The loop that writes the Jacobian's columns, and then the unit curve."""
        return self._fused([*(f"d_{name}" for name in self.order), self._unit_curve])

    @cached_property
    def values_loop(self) -> int:
        return self._fused([self._unit_curve])

    def _fused(self, parts: list[str]) -> int:
        functions = [(kernel.kernel.float64, takes) for kernel, takes in map(self.kernel, parts)]
        return fused_loop(functions, self.order, self._fixed)

    def _coordinate(self, *roles: str) -> int | None:
        return next((j for j, role in enumerate(self.coordinate_roles) if role in roles), None)


class _CatalogueModel(Model):
    def __init__(self, name: str) -> None:
        entry: Any = MODELS[name]
        super().__init__(name, entry["formula"], entry["roles"], entry["fixed"])
        self.shapes = np.array(entry["shapes"])
        self._kernels = {
            part: (getattr(generated_module(module), kernel), args[1:])
            for part, (module, kernel, args) in entry["kernels"].items()
        }

    def __reduce__(self) -> tuple[Any, ...]:
        return find_model, (self.name,)

    def kernel(self, part: str) -> tuple[Any, tuple[str, ...]]:
        return self._kernels[part]


class _UserModel(Model):
    """A kernel from `derive.kernel`: its first argument is x, and the rest are fitted."""

    def __init__(self, kernel: Any) -> None:
        self._variable, *parameters = map(str, kernel.args)
        if not parameters:
            raise ValueError(f"the kernel has no parameter to fit: it takes only {self._variable}")
        super().__init__("custom", str(kernel.formula), dict.fromkeys(parameters, "unknown"), {})
        self._kernels = {"value": kernel}

    def __reduce__(self) -> tuple[Any, ...]:
        return find_model, (self._kernels["value"],)

    def kernel(self, part: str) -> tuple[Any, tuple[str, ...]]:
        if part not in self._kernels:
            curve = self._kernels["value"]
            if part == "inverse":
                self._kernels[part] = curve.inverse(self._variable)
            else:
                wrt = self._variable if part == "slope" else part.removeprefix("d_")
                self._kernels[part] = curve.derivative(wrt)
        return self._kernels[part], self.names


_from_catalogue = cache(_CatalogueModel)
_from_kernel = lru_cache(maxsize=64)(_UserModel)


def find_model(model: Any) -> Model:
    """The model that `fit_curve` was asked for."""
    if isinstance(model, str):
        if model not in MODELS:
            raise ValueError(
                f"unknown model {model!r}: choose from {', '.join(sorted(MODELS))}, "
                "or pass derive.kernel(formula) with start="
            )
        return _from_catalogue(model)
    if not all(hasattr(model, needed) for needed in ("args", "derivative", "inverse")):
        raise TypeError(
            "model must be the name of a built-in curve or a kernel from derive.kernel(formula), "
            f"not a {type(model).__name__}"
        )
    return _from_kernel(model)
