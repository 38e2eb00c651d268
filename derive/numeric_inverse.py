"""The inverse of a monotonic formula that has none in closed form."""

from collections.abc import Iterator
from dataclasses import replace
from functools import cache
from typing import Any, Self

import numpy as np
import sympy as sp
from ogive.kernels.runtime.derivatives import Wrt
from ogive.kernels.runtime.lanes import Lanes
from ogive.kernels.runtime.roots import solver

from .builds import key_of
from .calculus.differentiation import differentiate
from .compiled import Compiled
from .derivation import to_text
from .derivation.own_symbols import unused
from .expr.domains import bounds
from .expr.errors import NoInverseError
from .expr.spec import KernelSpec
from .functions.conditions import real_conditions
from .ir.floats import Draws
from .oracle import Contract
from .stabilise.problem import Problem
from .stabilise.sampling.line_points import Line
from .stabilise.sampling.space_points import Space
from .staged import StagedModule
from .targets.loading import RUNTIME, load
from .targets.module_text import Programs, module_text

_PARAMETER_DRAWS = 4
_LARGE = 100.0
_SHARE_OF_BOUND = 0.75  # the rest is for the last bracket's width


class NumericInverse(Compiled):
    """The x at which a formula takes the value `y`, from `Kernel.inverse`. Call it like a kernel.

    Newton's step (f − y)/s is a formula, and gets an accurate kernel as any other does. Near the
    root its bound is that of the inverse. A derivative is a formula in x, taken at that root.
    """

    def __init__(self, spec: KernelSpec, position: int, outer: sp.Expr | None = None) -> None:
        x, parameters = spec.args[position], spec.args[:position] + spec.args[position + 1 :]
        y = sp.Symbol(unused("y", [each.name for each in parameters] + [x.name]), real=True)
        self._definition, self._outer = (spec, position, outer), x if outer is None else outer
        self._slope = differentiate(spec.formula, x)
        domain = tuple(dict.fromkeys((*spec.domain, *real_conditions(spec.formula))))
        forward = replace(spec, args=(x, *parameters), domain=domain, float32=False)
        s = sp.Symbol(unused("s", [*spec.names, y.name]), real=True)
        step = replace(forward, formula=(spec.formula - y) / s, args=(x, y, s, *parameters))
        step = replace(step, bound=spec.bound * _SHARE_OF_BOUND)
        function, slope, excess = map(
            _lanes, (forward, replace(forward, formula=self._slope), step)
        )
        solve = solver(
            key_of(step, "root"), function, slope, excess, Contract(forward).ends(float)[0]
        )
        finish = None if outer is None else _lanes(replace(forward, formula=outer))

        def inverse(*arguments: Lanes) -> Lanes:
            others = arguments[:position] + arguments[position + 1 :]
            root = solve(arguments[position], *others)
            return finish(root, *others) if finish else root

        shown = KernelSpec("inverse", y, tuple(y if arg == x else arg for arg in spec.args))
        text = module_text("", [Programs(shown, {"float64": None}, (), False)], {}, RUNTIME)
        super().__init__(load(text, postponed=lambda _: inverse)[shown.name], shown.args)
        self._function.__doc__ = repr(self)

    def __repr__(self) -> str:
        spec, position, outer = self._definition
        what = "the inverse" if outer is None else "a derivative of the inverse"
        names, x = ", ".join(self.args), spec.args[position]
        return f"<kernel of ({names}): {what} of {spec.formula} in {x}>"

    def __reduce__(self) -> tuple[Any, ...]:
        return NumericInverse, self._definition

    def _differentiated(self, wrt: Wrt) -> Self:
        """By implicit differentiation: dx = (dy − ∂f/∂a·da)/f′."""
        (spec, position, _), outer = self._definition, self._outer
        for index in wrt:
            through_root = differentiate(outer, spec.args[position]) / self._slope
            if index == position:
                outer = through_root
            else:
                other = spec.args[index]
                outer = differentiate(outer, other) - through_root * differentiate(
                    spec.formula, other
                )
        return type(self)(spec, position, outer)


@cache
def _lanes(spec: KernelSpec) -> Any:
    module = StagedModule(spec)
    module.function("float64")
    return module.names[spec.name].kernel.float64


def check_monotonic(spec: KernelSpec, position: int) -> None:
    """Look for a turn or a gap beside every root and pole of the slope, for some parameters."""
    x = spec.args[position]
    real = (*spec.domain, *real_conditions(spec.formula))
    low, high = bounds(x, real)
    for values in _parameter_values(spec, x):
        formula = spec.formula.xreplace(values)
        domain = tuple(c for each in real if (c := each.xreplace(values)).is_Relational)
        slope = KernelSpec("slope", differentiate(formula, x), (x,), domain)
        sample = Line(Problem(Contract(slope), 64)).draw(Draws(0), (), dense=False)
        sample = sample[(sample.points[0] > float(low)) & (sample.points[0] < float(high))]
        found = Contract(replace(slope, formula=formula)).oracle.truth(sample.points, slopes=False)
        heights, places = found.value[found.known], found.points[0][found.known]
        signs, sloping = (
            np.sign(sample.value[sample.value != 0]),
            sample.points[0][sample.value != 0],
        )
        steady = len(signs) and (signs == signs[0]).all()
        if steady:
            wrong = ~(signs[0] * heights[1:] >= signs[0] * heights[:-1])
        else:
            wrong, places = signs[1:] != signs[:-1], sloping
        if wrong.any() or not steady:
            given = "".join(f", {name} = {float(value):g}" for name, value in values.items())
            places = places[: len(wrong)][wrong]
            where = f" near {x} = {min(places, key=abs):g}{given}" if len(places) else ""
            raise NoInverseError(
                f"{to_text(spec.formula)} has no inverse in closed form, and it turns or breaks "
                f"off{where}. Give a domain on which it only rises or only falls: an interval "
                f"of {x} with numbers for ends, and limits on any parameters."
            )


def _parameter_values(spec: KernelSpec, x: sp.Symbol) -> Iterator[dict[sp.Symbol, sp.Expr]]:
    if len(spec.args) == 1:
        yield {}
        return
    space = Space(Problem(Contract(spec), 64))
    rows = space.inside(Draws(0), _PARAMETER_DRAWS, space.typical_row).T.tolist()
    # A formula is likeliest to turn where a parameter is near its end, or large.
    for index, (low, high) in enumerate(space.bounds):
        inset = min(high - low, 1) / 64
        for end in (max(low + inset, -_LARGE), min(high - inset, _LARGE)):
            if spec.args[index] != x and low < end < high:
                rows.append([*rows[0][:index], end, *rows[0][index + 1 :]])
    for row in rows:
        values = {arg: sp.Rational(v) for arg, v in zip(spec.args, row, strict=True) if arg != x}
        if sp.false not in (condition.xreplace(values) for condition in spec.domain):
            yield values
