"""The functions that a file is to hold: each formula, its derivatives, and perhaps its inverse."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import combinations_with_replacement
from math import comb
from typing import Any, NamedTuple

import sympy as sp

from ..compiled import HIGHEST_ORDER
from ..expr.domains import DomainLike
from ..expr.errors import FormulaError
from ..expr.spec import KernelSpec
from ..parsing import Formula, argument_order, read_domain, read_function
from ..user_kernel import derivative_spec, inverse_spec, spec_from
from .names import check_names, is_usable, parameters

FRAMEWORKS = ("torch", "jax")
_MOST_FUNCTIONS = 120  # for one formula


class Request(NamedTuple):
    """What `emit` was asked for, beside the formulas and their names."""

    to: str
    args: Any
    domain: DomainLike
    tolerance: float | None
    derivative: bool
    order: int | None
    wrt: Any
    inverse: bool


class Function(NamedTuple):
    """`slopes` name its derivative in each argument, where the file has that."""

    name: str
    spec: KernelSpec
    slopes: tuple[str | None, ...]
    meaning: str = ""  # in words, for one that is derived from another
    typed: str = ""  # as the user wrote it


def functions_for(formulas: Any, names: Any, request: Request) -> list[Function]:
    formulas, names = _listed(formulas, names)
    order, attached = _order(request), request.to in FRAMEWORKS
    reads = _read(formulas, request)
    specs = [spec_from(read, request.tolerance) for read in reads]
    found: list[Function] = []
    for position, variables in enumerate(_variables(specs, request)):
        spec, default = specs[position], f"f{position + 1}" if len(specs) > 1 else "f"
        name = names[position] if names else _declared(reads[position], request.to) or default
        check_names([name], request.to)
        typed = formulas[position] if isinstance(formulas[position], str) else ""
        found += with_derivatives(
            Function(name, spec, (), typed=typed), variables, order, request.to
        )
        if request.inverse and variables:
            solved = inverse_spec(spec, variables[0])
            meaning = f"the inverse of {name} in {parameters(spec, request.to)[variables[0].name]}"
            others = [solved.args[spec.args.index(each)] for each in variables]
            inverse = Function(f"inv_{name}", solved, (), meaning)
            found += with_derivatives(inverse, others, order * attached, request.to)
    check_names([each.name for each in found], request.to)
    return found


def with_derivatives(
    function: Function, variables: Sequence[sp.Symbol], order: int, to: str
) -> Iterator[Function]:
    """The function, and then each of its derivatives in the `variables`, as far as `order`."""
    if (total := comb(len(variables) + order, order)) > _MOST_FUNCTIONS:
        raise FormulaError(
            f"that makes {total:,} functions of {function.name}, and the limit is "
            f"{_MOST_FUNCTIONS}: ask for a lower order, or for fewer variables"
        )
    shown = parameters(function.spec, to)

    def name_of(path: Iterable[sp.Symbol]) -> str | None:
        steps = list(path)
        if len(steps) > order or not {*steps} <= {*variables}:
            return None
        if {*steps} == {*variables[:1]} and steps:
            return f"{function.name}_d{len(steps)}"
        letters = (shown[each.name] for each in sorted(steps, key=variables.index))
        return function.name + "".join(f"_d{letter.rstrip('_')}" for letter in letters)

    for length in range(order + 1):
        for path in combinations_with_replacement(variables, length):
            spec, meaning = function.spec, function.meaning
            if path:
                spec = derivative_spec(spec, path)
                meaning = f"the derivative of {name_of(path[:-1])} in {shown[path[-1].name]}"
            slopes = tuple(name_of((*path, arg)) for arg in function.spec.args)
            yield Function(str(name_of(path)), spec, slopes, meaning, function.typed * (not path))


def _listed(formulas: Any, names: Any) -> tuple[list[Any], list[Any]]:
    if isinstance(formulas, Mapping):
        if names is not None:
            raise FormulaError("a dict of formulas already names them; leave `name` out")
        formulas, names = list(formulas.values()), list(formulas)
    formulas = list(formulas) if isinstance(formulas, list | tuple) else [formulas]
    if not formulas:
        raise FormulaError("there is no formula to emit")
    if names is None:
        return formulas, []
    if isinstance(names, str) and len(formulas) > 1:
        names = _words(names)
    names = list(names) if isinstance(names, list | tuple) else [names]
    if len(names) != len(formulas):
        raise FormulaError(
            f"give one name for each formula: there are {len(names)} for {len(formulas)}"
        )
    return formulas, names


def _words(given: Any) -> list[Any]:
    """Names from a list, from "x, y", or from a list of such texts."""
    items = given if isinstance(given, Iterable) and not isinstance(given, str) else [given]
    split = (item.replace(",", " ").split() if isinstance(item, str) else [item] for item in items)
    return [word for words in split for word in words]


def _order(request: Request) -> int:
    order = request.order
    if order is None:
        implied = request.wrt is not None and not request.inverse
        return int(request.derivative or implied or request.to in FRAMEWORKS)
    if isinstance(order, bool) or not isinstance(order, int) or not 0 <= order <= HIGHEST_ORDER:
        raise FormulaError(f"the order is a whole number from 0 to {HIGHEST_ORDER}, not {order!r}")
    return max(order, int(request.derivative))


def _read(formulas: list[Any], request: Request) -> list[Formula]:
    """Several formulas each take the part of the arguments and the domain that concerns them."""
    if len(formulas) == 1:
        return [read_function(formulas[0], request.args, request.domain)]
    alone = [read_function(each) for each in formulas]
    every = argument_order(sp.Tuple(*(arg for each in alone for arg in each.args)), request.args)
    domain = read_domain(request.domain, every)
    for condition in domain:
        if not any(condition.free_symbols <= {*each.args} for each in alone):
            raise FormulaError(f"no formula has all the variables of the inequality {condition}")
    return [
        read_function(
            formula,
            None if request.args is None else [arg for arg in every if arg in read.args],
            [condition for condition in domain if condition.free_symbols <= {*read.args}],
        )
        for formula, read in zip(formulas, alone, strict=True)
    ]


def _variables(specs: list[KernelSpec], request: Request) -> list[list[sp.Symbol]]:
    """For each formula, the arguments to differentiate in."""
    if request.wrt is None:
        return [list(spec.args[: None if request.to in FRAMEWORKS else 1]) for spec in specs]
    every = Formula(sp.S.Zero, tuple(dict.fromkeys(a for spec in specs for a in spec.args)), (), ())
    chosen = dict.fromkeys(map(every.argument, _words(request.wrt)))
    found = [[each for each in chosen if each in spec.args] for spec in specs]
    for spec, variables in zip(specs, found, strict=True):
        if not variables:
            raise FormulaError(f"none of the variables to differentiate in is in {spec.formula}")
    return found


def _declared(read: Formula, to: str) -> str | None:
    """The g of a formula that begins with `g(x) =`."""
    name = read.head.func.__name__ if read.head is not None and read.head.args else None
    return name if name and is_usable(name, to) else None
