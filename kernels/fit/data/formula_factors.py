"""Evaluate one factor of a formula, such as `log(dose)`. It runs as Python code."""

import ast
import math
from collections.abc import Callable, Iterable, Mapping
from dataclasses import replace
from functools import lru_cache
from types import CodeType
from typing import Any, NamedTuple

import numpy as np
import pandas as pd
from formulaic.transforms import TRANSFORMS

from ...arrays import Floats, Places
from ..errors import listed
from .columns import Column, Kind, settle
from .formula_syntax import ALIAS, Factor


class Categories(NamedTuple):
    """A category, with formulaic's contrasts if it is not to be coded against its first level."""

    column: Column
    contrasts: Any = None


class Numbers(NamedTuple):
    """Columns by their labels; a single one has the label None.

    If they add up to a constant, `spare` is the one to leave out beside an intercept.
    """

    columns: dict[Any, Floats]
    spare: Any = None


def _categories(values: Any, contrasts: Any = None, *, levels: Iterable[Any] | None = None) -> Any:
    column = settle(values, "the factor").as_category()
    if levels is not None:
        order = tuple(levels)
        if others := [level for level in column.template().levels if level not in order]:
            raise ValueError(f"{listed(others)} is not among the levels that are listed")
        column = column.held_to(replace(column, levels=order, declared=True))
    return Categories(column, contrasts() if isinstance(contrasts, type) else contrasts)


_FUNCTIONS: dict[str, Any] = {
    # `lag` makes missing values, and `hashed` and `Q` need formulaic's own evaluation.
    **{name: value for name, value in TRANSFORMS.items() if name not in ("lag", "hashed", "Q")},
    "C": _categories,
    "factor": _categories,
    "exp10": lambda x: np.power(10.0, x),  # formulaic's is x¹⁰
    "log": lambda x, base=math.e: np.log(x) / np.log(base),  # NumPy's would write into `base`
    "sqrt": np.sqrt,
    "log1p": np.log1p,
    "offset": lambda values: values,
    "cbind": lambda events, others: np.column_stack([_number(events), _number(others)]),
}
# These take booleans as they are, and so do methods.
_TAKE_BOOLEANS = (_categories, _FUNCTIONS["I"], np.invert, np.bitwise_and, np.bitwise_or)
_ROW_BY_ROW = {"C", "factor", "I", "offset", "cbind", "exp10", "log", "abs"}
_SPELLINGS = {
    "TRUE": "True",
    "FALSE": "False",
    "mean": "x.mean()",
    "median": "x.median()",
    "sd": "x.std()",
    "ifelse": "np.where(test, yes, no)",
    "pmin": "np.minimum(x, y)",
    "pmax": "np.maximum(x, y)",
    "cut": "factor(np.digitize(x, [10, 20], right=True))",
    "relevel": "C(g, Treatment('baseline'))",
    "ns": "cr(x, df=3, constraints='center')",
}
_PROBED_ROWS = 200


def _number(value: Any) -> Any:
    """NumPy would add booleans as `or`, take their logarithm in float16, and wrap integers."""
    narrow = getattr(getattr(value, "dtype", None), "kind", "") in ("b", "i", "u")
    return value.astype(np.float64) if narrow and np.ndim(value) else value


def _known(value: Any) -> Any:
    """A comparison would hide a NaN as False."""
    if getattr(getattr(value, "dtype", None), "kind", "") == "f" and np.isnan(value).any():
        raise ValueError("it compares a value that is NaN")
    return value


def _wrapped(function: str, *arguments: ast.expr) -> ast.Call:
    return ast.Call(ast.Name(function, ast.Load()), list(arguments), [])


class _Series(ast.NodeTransformer):
    def visit_Name(self, node: ast.Name) -> ast.expr:
        return _wrapped("_series", node) if ALIAS.fullmatch(node.id) else node


class _Guards(_Series):
    """Send arithmetic, comparisons and calls through the functions that keep them right."""

    calls = 0

    def visit_Lambda(self, node: Any) -> Any:
        """Its calls run once for each value, so none of them finds something from all the rows."""
        return _Series().visit(node)

    visit_ListComp = visit_GeneratorExp = visit_Lambda

    def visit_BinOp(self, node: ast.BinOp) -> ast.expr:
        self.generic_visit(node)
        if not isinstance(node.op, ast.BitAnd | ast.BitOr):
            node.left, node.right = _wrapped("_number", node.left), _wrapped("_number", node.right)
        return node

    def visit_UnaryOp(self, node: ast.UnaryOp) -> ast.expr:
        self.generic_visit(node)
        if isinstance(node.op, ast.USub):
            node.operand = _wrapped("_number", node.operand)
        return node

    def visit_Compare(self, node: ast.Compare) -> ast.expr:
        operators = (getattr(each, "op", None) for each in (node.left, *node.comparators))
        if any(isinstance(operator, ast.BitAnd | ast.BitOr) for operator in operators):
            # Unlike R, Python would join the neighbouring values first.
            raise ValueError("put each comparison in brackets, as in (a > 1) & (b < 2)")
        self.generic_visit(node)
        node.left = _wrapped("_known", node.left)
        node.comparators = [_wrapped("_known", each) for each in node.comparators]
        return node

    def visit_Call(self, node: ast.Call) -> ast.expr:
        first = node.args[0] if node.args else None
        self.generic_visit(node)
        if getattr(node.func, "id", "") in ("C", "factor") and isinstance(first, ast.Name):
            node.args[0] = first  # the column itself, which keeps its levels' order
        self.calls += 1
        call = _wrapped("_call", ast.Constant(self.calls), node.func, *node.args)
        call.keywords = node.keywords
        return call


@lru_cache(maxsize=1024)
def _compiled(code: str) -> CodeType:
    tree = _Guards().visit(ast.parse(code, mode="eval"))
    return compile(ast.fix_missing_locations(tree), "<formula>", "eval")


@lru_cache(maxsize=1024)
def _across_rows(factor: Factor) -> list[Any]:
    """The functions in a factor that may look at several rows; None for a method or an index."""
    nodes = [] if factor.is_column else ast.walk(ast.parse(factor.code))
    uses = (node for node in nodes if isinstance(node, ast.Call | ast.Subscript))
    names = (getattr(getattr(node, "func", None), "id", "") for node in uses)
    functions = (_FUNCTIONS.get(name) for name in names if name not in _ROW_BY_ROW)
    return [function for function in functions if not isinstance(function, np.ufunc)]


def _keeps_state(function: Any) -> bool:
    return getattr(function, "__is_stateful_transform__", False)


def may_learn(factor: Factor) -> bool:
    """Whether a row's value may depend on other rows, as that of `center(x)` does."""
    return bool(_across_rows(factor))


def evaluate(
    factor: Factor, columns: Mapping[str, Column], rows: int, learnt: dict[Any, Any]
) -> Categories | Numbers:
    """The factor's values in complete rows.

    The first evaluation adds to `learnt` whatever it finds from the rows as a whole, such as knots
    or `x.mean()`. Later ones use that, so new data are coded as the fitted data were.
    """
    values = _evaluate(factor, columns, rows, learnt)
    if factor.code not in learnt and not all(map(_keeps_state, _across_rows(factor))):
        learnt[factor.code] = True
        for few in np.arange(rows)[:: -2 - rows // _PROBED_ROWS], np.array([rows // 2]):
            if not _same_alone(factor, columns, few, learnt, values):
                raise ValueError(
                    f"a row's value of {factor.name} depends on the other rows or their order, so "
                    "new rows could not be coded alike: compute it as a column of the data first"
                )
    return values


def _same_alone(
    factor: Factor,
    columns: Mapping[str, Column],
    few: Places,
    learnt: dict[Any, Any],
    whole: Categories | Numbers,
) -> bool:
    """Whether a few rows have the values on their own that they had among all."""
    own = {name: columns[name][few] for name in factor.variables}
    try:
        alone = _evaluate(factor, own, len(few), dict(learnt))
        if isinstance(whole, Categories):
            assert isinstance(alone, Categories)
            return np.array_equal(
                alone.column.held_to(whole.column).values, whole.column.values[few]
            )
    except ValueError:
        return False
    return isinstance(alone, Numbers) and all(
        np.allclose(alone.columns.get(label, np.inf), floats[few], 1e-9, _blur(floats), True)
        for label, floats in whole.columns.items()
    )


def _blur(floats: Floats) -> float:
    """What rounding may change, where a sum's order depends on the number of rows."""
    return 1e-12 * abs(floats).max(where=np.isfinite(floats), initial=0.0)


def _evaluate(
    factor: Factor, columns: Mapping[str, Column], rows: int, learnt: dict[Any, Any]
) -> Categories | Numbers:
    def call(place: int, function: Callable[..., Any], /, *given: Any, **options: Any) -> Any:
        key = factor.code, place
        if not hasattr(getattr(function, "__self__", None), "dtype"):
            given = given if function in _TAKE_BOOLEANS else tuple(map(_number, given))
        if _keeps_state(function):
            return function(*given, _state=learnt.setdefault(key, {}), **options)
        if key in learnt:
            return learnt[key]
        result = function(*given, **options)
        return learnt.setdefault(key, result) if pd.api.types.is_scalar(result) else result

    if factor.is_column:
        return _as_values(columns[factor.name], factor, rows)
    helpers = {"_call": call, "_series": Column.series, "_number": _number, "_known": _known}
    names = _FUNCTIONS | helpers | {alias: columns[name] for alias, name in factor.columns}
    try:
        with np.errstate(all="ignore"):
            return _as_values(eval(_compiled(factor.code), names), factor, rows)
    except NameError as error:
        spelling = _SPELLINGS.get(error.name or "")
        raise ValueError(
            f"{factor.name} uses {error.name!r}, which is neither a column nor a known function"
            + f": write {spelling}" * bool(spelling)
        ) from None
    except Exception as error:  # users' code may raise anything
        kinds = (f"{name!r} holds {columns[name].description}" for name in factor.variables)
        where = f", where {' and '.join(kinds)}" if factor.columns else ""
        raise ValueError(f"cannot evaluate {factor.name}{where}: {error}") from None


def _as_values(result: Any, factor: Factor, rows: int) -> Categories | Numbers:
    # formulaic's transforms label their columns through a proxy.
    notes = getattr(result, "__formulaic_metadata__", None)
    result = getattr(result, "__wrapped__", result)
    if not isinstance(result, Column | Categories | dict) and np.ndim(result) == 2:
        labels = getattr(notes, "column_names", None) or range(result.shape[1])
        result = dict(zip(labels, np.asarray(result).T, strict=True))
    if isinstance(result, dict):
        columns = {label: settle(each, factor.name).numbers() for label, each in result.items()}
        return Numbers(columns, notes.drop_field if notes and notes.spans_intercept else None)
    column = result.column if isinstance(result, Categories) else settle(result, "its value")
    if len(column) != rows:
        raise ValueError(f"it gives {len(column)} values for {rows} rows")
    if not factor.is_column:
        column = replace(column, name=factor.name)
    if column.kind is Kind.CATEGORY:
        return Categories(column, getattr(result, "contrasts", None))
    return Numbers({None: column.numbers()})
