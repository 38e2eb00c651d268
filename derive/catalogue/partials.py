"""The derivatives that no public kernel gives, for gradients in every argument.

They are not part of `modules`, which every process of the generator asks for, because deriving
them all takes seconds.
"""

from dataclasses import replace
from functools import reduce
from itertools import combinations_with_replacement

from ogive.kernels.partials import partial_name
from sympy import factor_terms

from ..calculus.differentiation import differentiate
from ..expr.spec import KernelSpec, ModuleSpec
from .definitions import CONDITIONED, Function
from .functions import FUNCTIONS, kernels_of

TABLE = "partials"
_FEW_ARGUMENTS = 2


def homes(function: Function) -> dict[int, str]:
    """The module that holds each order.

    With few arguments, that is up to the second derivative of the function's last public kernel.
    """
    if len(function.args) <= _FEW_ARGUMENTS:
        return dict.fromkeys(range(1, function.derivatives + 3), "partials_small")
    orders = range(1, function.generated_order + 1)
    return {order: f"partials_{function.name}_{order}" for order in orders}


def module_names() -> list[str]:
    held = (home for function in FUNCTIONS.values() for home in homes(function).values())
    return [TABLE, *dict.fromkeys(held)]


def module(name: str) -> ModuleSpec:
    if name == TABLE:
        entries = {function.name: _entry(function) for function in FUNCTIONS.values()}
        summary = "Each function's formula, and where its derivatives are"
        return ModuleSpec(name, summary, constants={"FUNCTIONS": entries})
    kernels = tuple(
        _spec(function, wrt)
        for function in FUNCTIONS.values()
        for order, home in homes(function).items()
        if home == name
        for wrt in combinations_with_replacement(range(len(function.args)), order)
        if any(wrt) or order > function.derivatives
    )
    return ModuleSpec(name, "Derivatives that only `Elementwise.partial` gives", kernels)


def _entry(function: Function) -> dict[str, object]:
    spec = kernels_of(function.name)[0]
    return {
        "formula": str(spec.formula),
        "domain": tuple(map(str, spec.domain)),
        "arguments": spec.names,
        "public": tuple(function.kernel_names),
        "homes": homes(function),
    }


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
