"""A curve's kernels and the roles of its parameters, from the catalogue or from a user."""

import re
from collections.abc import Callable, Collection, Mapping
from functools import cache, cached_property, lru_cache
from typing import Any, NamedTuple

import numpy as np

from ...arrays import Floats
from ...generated.curves import MODELS
from ...hooks import compiler
from ...likelihood.pointwise import Term, generated_module
from ...runtime.lanes import Lanes, where
from . import loops, roles

_X = ""  # x has no name in a loop, so that no parameter can clash with it
_LAB_NAMES = {"4pl": "hill, or logistic4 for log doses", "5pl": "logistic5, on log doses"}


class Part(NamedTuple):
    """A function of x and of the parameters in `takes`: on arrays, and on lanes."""

    kernel: Callable[..., Any]
    lanes: Callable[..., Lanes]
    takes: tuple[str, ...]


class Model:
    """A curve y = f(x; parameters).

    Attributes
    ----------
    names
        The parameters, in the order in which they are reported.
    constants
        Parameters of the kernels that this model fixes, and does not report.
    order
        Both kinds, with the linear ones first, as in every array inside a fit.
    places
        Where each of `names` is in `order`.
    rate, position
        The names of those parameters, or None.
    shapes
        For a few asymmetries, the logarithm, and the positions at which a curve from 0 to 1 of
        rate 1 passes 0.1 and 0.9. Only built-in S-curves have them.
    """

    shapes: tuple[tuple[float, float, float], ...] = ()

    def __init__(
        self, name: str, formula: str, role_of: Mapping[str, int], constants: Mapping[str, float]
    ) -> None:
        self.name, self.formula, self.role_of, self.constants = name, formula, role_of, constants
        self.names = tuple(each for each in role_of if each not in constants)
        linear = [each for role in roles.LINEAR for each in self.named(role)]
        self.order = (*linear, *(each for each in role_of if each not in linear))
        self.linear, self.places = len(linear), [self.order.index(each) for each in self.names]
        self.rate = next(iter(self.named(roles.RATE)), None)
        self.position = next(iter(self.named(*roles.POSITIONS)), None)
        self.is_custom, self.has_poles = not linear, bool(self.named(*roles.POLES))
        self.in_doses = bool(self.named(roles.MIDDLE_DOSE))
        # At these values the curve goes from 0 to 1, or has no offset and an amplitude of 1.
        self.unit_values = dict(zip(linear, (0.0, 1.0), strict=False))

    def named(self, *wanted: int) -> list[str]:
        return [name for name, role in self.role_of.items() if role in wanted]

    def part(self, name: str) -> Part:
        """The kernel of `value`, `inverse`, `slope` or `d_NAME`."""
        raise NotImplementedError

    def evaluate(self, part: str, at: Any, parameters: Mapping[str, Any]) -> Any:
        kernel, _, takes = self.part(part)
        known = {**self.constants, **parameters}
        # NumPy scalars keep the parameters in float64 beside float32 data.
        return kernel(at, *(np.float64(known[name]) for name in takes))

    def gradient(self, x: Any, parameters: Mapping[str, Any]) -> Floats:
        """∂f/∂θ at each x, along a last axis."""
        return np.stack([self.evaluate(f"d_{name}", x, parameters) for name in self.names], axis=-1)

    @cached_property
    def gaussian_loop(self) -> int:
        """A built-in model's residual here is y itself, since its plateaus are yet to be found."""
        return self._loop(self.order, loops.least_squares, with_mean=self.is_custom)

    @cached_property
    def binomial_loop(self) -> int:
        return self._loop(self.order, loops.binomial(), with_mean=True)

    @cached_property
    def basis_loop(self) -> int:
        """Only the linear parameters' columns."""
        if self.is_custom:
            return 0
        return self._loop(self.order[: self.linear], loops.least_squares, with_mean=False)

    def _loop(self, columns: tuple[str, ...], weigh: loops.Weigher, with_mean: bool) -> int:
        terms = [self._unit_term(f"d_{name}") for name in columns]
        if self.in_doses:
            terms = [self._with_controls(*each) for each in zip(terms, columns, strict=True)]
        if self.has_poles:  # the slope in 1/k, where k is 1
            terms[1] = _negated(terms[1])
        if not with_mean:
            means: list[Term] = [((lambda x: x.like(0.0)), (_X,))] * 2
        elif self.is_custom:
            value = self._unit_term("value")
            means = [value, _negated(value, 1.0)]
        else:
            means = [_mixture(terms[0], terms[1], self.order[:2], each) for each in (False, True)]
        return loops.compile_loop(terms, means, (_X, *self.order), weigh)

    def _unit_term(self, part: str) -> Term:
        """A kernel with the linear parameters at their unit values."""
        _, function, takes = self.part(part)
        units = [self.unit_values.get(name) for name in takes]

        def at_unit_values(x: Lanes, *values: Lanes) -> Lanes:
            pairs = zip(values, units, strict=True)
            return function(x, *(value if unit is None else x.like(unit) for value, unit in pairs))

        return at_unit_values, (_X, *takes)

    def _with_controls(self, term: Term, name: str) -> Term:
        """The derivative in `name`, with its limit written in for a dose of 0.

        A control lies on one plateau, and depends on nothing else. The kernels find that too, but
        on their path for rare arguments, and nearly every assay has controls.
        """
        function, takes = term
        rate, middle = takes.index(str(self.rate)), takes.index(str(self.position))
        if_rising, if_falling = (float(self.role_of[name] == role) for role in roles.PLATEAUS)

        def with_controls(*values: Lanes) -> Lanes:
            x, n = values[0], values[rate]
            level = x.like((if_rising + if_falling) / 2)
            limit = where(n > 0.0, if_rising, where(n < 0.0, if_falling, level))
            ordinary = where(x == 0.0, 1.001 * values[middle], x)
            return where(x == 0.0, limit, function(ordinary, *values[1:]))

        return with_controls, takes


def _negated(term: Term, start: float = 0.0) -> Term:
    function, takes = term
    return (lambda *values: start - function(*values)), takes


def _mixture(low: Term, high: Term, plateaus: tuple[str, ...], complement: bool) -> Term:
    """An S-curve, or 1 minus it, as a mean of its plateaus: neither then loses digits."""

    def mixed(lower: Lanes, upper: Lanes, *values: Lanes) -> Lanes:
        if complement:
            lower, upper = 1.0 - lower, 1.0 - upper
        return lower * low[0](*values) + upper * high[0](*values)

    return mixed, (*plateaus, *low[1])


class _CatalogueModel(Model):
    def __init__(self, name: str) -> None:
        entry: Any = MODELS[name]
        role_of = {each: roles.BY_NAME[role] for each, role in entry["roles"].items()}
        super().__init__(name, entry["formula"], role_of, entry["fixed"])
        self.shapes = entry["shapes"]
        self._parts = {}
        for part, (module, function, args) in entry["kernels"].items():
            kernel = getattr(generated_module(module), function)
            self._parts[part] = Part(kernel, kernel.kernel.float64, args[1:])

    def __reduce__(self) -> tuple[Any, ...]:
        return find_model, (self.name,)

    def part(self, name: str) -> Part:
        return self._parts[name]


class _UserModel(Model):
    """A kernel from `derive.kernel`. One argument is x, and the rest are parameters."""

    def __init__(self, kernel: Any, variable: str) -> None:
        self._curve, self._variable = kernel, variable
        parameters = [name for name in kernel.args if name != variable]
        if not parameters:
            raise ValueError(f"the formula has no parameter to fit: it takes only {variable}")
        super().__init__(
            "custom", str(kernel.formula), dict.fromkeys(parameters, roles.UNKNOWN), {}
        )
        self._parts: dict[str, Part] = {}

    def __reduce__(self) -> tuple[Any, ...]:
        return find_model, (self._curve, self.names)

    def part(self, name: str) -> Part:
        if name not in self._parts:
            kernel = self._curve
            if name == "inverse":
                kernel = kernel.inverse(self._variable)
            elif name != "value":
                kernel = kernel.derivative(self._variable if name == "slope" else name[len("d_") :])
            place = self._curve.args.index(self._variable)
            forms = (_x_first(form, place) for form in (kernel, kernel.kernel.float64))
            self._parts[name] = Part(next(forms), next(forms), self.names)
        return self._parts[name]


def _x_first(function: Callable[..., Any], place: int) -> Callable[..., Any]:
    return lambda x, *others: function(*others[:place], x, *others[place:])


_from_catalogue = cache(_CatalogueModel)
_from_kernel = lru_cache(maxsize=64)(_UserModel)


def find_model(model: Any, valued: Collection[str] | None = None) -> Model:
    """The model that `fit_curve` was asked for.

    `valued` holds the names that have a start value or are fixed, or is None if start values were
    given by position.
    """
    if isinstance(model, str):
        if model in MODELS:
            return _from_catalogue(model)
        if re.fullmatch(r"[\w.]*", model):
            usual = _LAB_NAMES.get(model.lower())
            raise ValueError(
                f"unknown model {model!r}: {f'use {usual}; or ' if usual else ''}choose from "
                f"{', '.join(sorted(MODELS))}, or give a formula with start="
            )
        model = _compile_formula(model)
    if not all(hasattr(model, needed) for needed in ("args", "derivative", "inverse")):
        raise TypeError(
            "model must be the name of a built-in curve, a formula as text or a kernel from "
            f"derive.kernel(formula), not a {type(model).__name__}"
        )
    return _from_kernel(model, _variable_of(model.args, valued))


@lru_cache(maxsize=64)
def _compile_formula(text: str) -> Any:
    return compiler("a formula as text")(text)


def _variable_of(args: tuple[str, ...], valued: Collection[str] | None) -> str:
    """Which argument is x: the one without a value."""
    left = [name for name in args if name not in (valued or ())]
    if len(left) == 1 and (valued or len(args) == 1):
        return left[0]
    # Arguments that are not in the order of their names were put so by the user, x first.
    chosen = args[0] == "x" or list(args) not in (sorted(args), sorted(args, key=str.lower))
    if chosen and args[0] in left:
        return args[0]
    raise ValueError(
        f"which of {', '.join(left or args)} is x? Give start= as a dict, with a value for every "
        "name in the formula but that one"
    )
