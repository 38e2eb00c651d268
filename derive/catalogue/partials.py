"""The derivatives that no public kernel gives, for gradients in every argument."""

from dataclasses import replace
from functools import reduce
from itertools import combinations_with_replacement

from ogive.kernels.partials import partial_name
from sympy import factor_terms

from ..calculus.differentiation import differentiate
from ..expr.spec import KernelSpec, ModuleSpec
from .definitions import CONDITIONED, Function
from .functions import kernels_of

_FEW_ARGUMENTS = 2


def highest_order(function: Function) -> int:
    """With few arguments, that of the second derivative of the function's last public kernel."""
    few = len(function.args) <= _FEW_ARGUMENTS
    return function.derivatives + 2 if few else function.generated_order


def module(function: Function) -> ModuleSpec:
    """The derivatives, and the formula from which higher ones can be derived."""
    spec, highest = kernels_of(function.name)[0], highest_order(function)
    kernels = tuple(
        _spec(function, wrt)
        for order in range(1, highest + 1)
        for wrt in combinations_with_replacement(range(len(function.args)), order)
        if any(wrt) or order > function.derivatives
    )
    constants = {
        "FORMULA": str(spec.formula),
        "DOMAIN": tuple(map(str, spec.domain)),
        "ARGUMENTS": spec.names,
        "PUBLIC": tuple(function.kernel_names),
    }
    summary = f"The derivatives of {function.name} that only `Elementwise.partial` gives"
    return ModuleSpec(f"partials_{function.name}", summary, kernels, constants)


def _spec(function: Function, wrt: tuple[int, ...]) -> KernelSpec:
    spec, bound = kernels_of(function.name)[0], CONDITIONED[1]
    formula = reduce(differentiate, (spec.args[index] for index in wrt), spec.formula)
    few = len(spec.args) <= _FEW_ARGUMENTS
    return replace(
        spec,
        name=partial_name(spec.name, spec.names, wrt),
        formula=formula if few else factor_terms(formula),
        summary="",
        bound=bound.ulp,
        conditioned=bound.conditioned,
        tied=(),
        labels=(),
        label_bound=None,
        float32=len(wrt) == 1 or few,
    )
