"""Which family a `GLM` has been given, and what a family of several parameters needs besides."""

from collections.abc import Mapping
from typing import Any

from ...arrays import Floats
from ...likelihood.families import FAMILY_NAMES, Family, find_family
from ...likelihood.joint import Likelihood, built_in_likelihood, built_in_likelihoods
from ..data.dask_parts import is_lazy
from ..data.features import Design
from ..data.frames import Frame
from ..data.reading import Extras
from ..data.rows import data_role
from ..data.values import RowNumbers, read_column, read_numbers, require_same_order
from ..errors import listed
from ..inference.joint import Entry
from ..models.joint_estimate import Predictor


def chosen_family(family: Any, link: Any, power: Any) -> Family | Likelihood:
    if isinstance(family, str) and family.lower() in FAMILY_NAMES:
        return find_family(family, link, power)
    if power is not None:
        raise ValueError("power is a setting of the tweedie family alone")
    if isinstance(family, Likelihood):
        if link is not None:
            raise ValueError("a likelihood has its links already: give them to derive.likelihood")
        return family
    joint = {name: links for name, links in built_in_likelihoods().items() if name != "ordinal"}
    if (name := str(family).lower()) == "ordinal":
        raise ValueError("for ordered classes, use LogisticRegression(multiclass='ordinal')")
    if name not in joint:
        names = ", ".join(map(repr, [*FAMILY_NAMES, *joint]))
        raise ValueError(f"family must be one of {names}, or a derive.likelihood, not {family!r}")
    if (chosen := next(iter(joint[name])) if link is None else str(link).lower()) not in joint[
        name
    ]:
        raise ValueError(
            f"the {name} family's link must be {' or '.join(map(repr, joint[name]))}, "
            f"not {link!r}: for another, use derive.likelihood"
        )
    return built_in_likelihood(name, chosen)


def data_arguments(names: tuple[str, ...], columns: Any) -> dict[str, Any]:
    """The values that `columns` gives for a family's other data, by role."""
    if columns is None:
        return {}
    if not names:
        raise ValueError("the family reads no data but y, so it takes no columns")
    if isinstance(columns, Mapping):
        if unknown := [name for name in columns if name not in names]:
            raise ValueError(f"columns has {listed(unknown)}, but the family reads {listed(names)}")
        return {data_role(name): values for name, values in columns.items()}
    present = columns.columns if is_lazy(columns) else Frame(columns).names
    return {data_role(name): columns[name] for name in names if name in present}


def extras_for(
    likelihood: Likelihood, model: Any, X: Any, named: dict[str, str], arguments: dict[str, Any]
) -> Extras:
    """What the model's formula has to read: the data that were not passed, and more predictors."""
    (main, *others), predictors = likelihood.parameters, model.predictors or {}
    absent = [name for name in likelihood.columns if data_role(name) not in arguments]
    if model.formula is None and absent:
        raise ValueError(
            f"the log-density reads {listed(absent)}: pass columns={{{absent[0]!r}: ...}} to fit, "
            "or name it in links if it is a parameter"
        )
    present = Frame(X._meta if is_lazy(X) else X).names if absent else ()
    if lacking := [name for name in absent if data_role(name) not in named and name not in present]:
        raise ValueError(
            f"the data have no column {listed(lacking)}, which the log-density reads: say which it "
            f"is with columns={{{lacking[0]!r}: ...}}, or name it in links if it is a parameter"
        )
    if model.formula is None and predictors:
        raise ValueError("predictors needs a formula: use GLM.from_formula")
    if not isinstance(predictors, Mapping) or not set(predictors) <= set(others):
        example = f", as in {{{others[0]!r}: '~ x'}}" if others else ""
        raise ValueError(
            f"predictors must be a dict of formulas for {listed(others) or 'no parameter'}"
            f"{example}, not {predictors!r}. The model's own formula is that of {main!r}"
        )
    return Extras(
        {data_role(name): name for name in absent} | named,
        list(map(data_role, likelihood.description["mean_columns"])),
        {name: predictors[name] for name in others if name in predictors},
    )


def predictors_of(likelihood: Likelihood, formula: Any, main: Predictor) -> list[Predictor]:
    """A parameter that has no formula is constant."""
    found = {likelihood.parameters[0]: main}
    if formula is not None:
        names = (likelihood.parameters[0], *formula.others)
        for name, parsed, terms in zip(names, formula.predictors, formula.terms_of, strict=True):
            found[name] = Predictor(parsed.intercept, tuple(terms))
    return [found.get(name, Predictor()) for name in likelihood.parameters]


def entries_of(groups: Any, predictors: list[Predictor], names: list[str]) -> list[Entry]:
    terms = ["(intercept)", *names]
    return [
        Entry(group, terms[place], row, place)
        for row, (group, (intercept, columns)) in enumerate(zip(groups, predictors, strict=True))
        for place in [0] * intercept + [column + 1 for column in columns]
    ]


def data_for_mean(model: Any, X: Any, columns: Any, numbers: RowNumbers, rows: int) -> list[Any]:
    """The arguments of the family's "mean" for the `rows` of X that are complete."""
    likelihood: Likelihood = model._family
    given, found = data_arguments(likelihood.columns, columns), dict[str, Floats]()
    named = model.formula_.named if "formula_" in vars(model) and not isinstance(X, Design) else {}
    for name in likelihood.description["mean_columns"]:
        if (role := data_role(name)) in given:
            require_same_order(X, **{name: given[role]})
        elif role in named:
            given[role] = Frame(X).column(named[role])
        else:
            raise ValueError(
                f"the mean depends on {name!r}: pass columns={{{name!r}: ...}}, or predict a "
                f"parameter, such as parameter={likelihood.parameters[0]!r}"
            )
        column = read_column(given[role], name, rows if numbers.kept is None else numbers.given)
        column = column if numbers.kept is None else column[numbers.kept]
        found[name] = column.numbers() if model._drops else read_numbers(column, name, rows)
    return [None, *map(found.get, likelihood.columns)]
