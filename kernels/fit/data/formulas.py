"""A model formula, with all that it has learnt from the fitted data."""

import copy
from collections.abc import Iterable, Mapping, Sequence
from typing import Any

import numpy as np

from ...arrays import Floats
from .columns import Column, Kind
from .formula_coding import Recipe, Values, build_matrix, recipes_of
from .formula_factors import Categories, Numbers, evaluate
from .formula_syntax import Factor, Formula, parse_formula, parse_predictor
from .frames import Frame, require_columns
from .incomplete import complete_rows, only, settled_arguments
from .rows import Given
from .validation import require_formula
from .values import RowNumbers, read_numbers, refuse_rows, require_present, require_same_order


class FittedFormula:
    """Codes data as a matrix. The first rows that it codes fix the kinds, levels and transforms.

    `named` gives the column that holds each role, such as "sample_weight" or a likelihood's other
    data. Predictions need the offset and the roles in `predicting`. `others` are the formulas of
    further predictors, by parameter. The matrix has each of their columns once, after its own.
    """

    def __init__(
        self,
        text: str,
        columns: tuple[str, ...],
        drop: bool,
        named: Mapping[str, str],
        predicting: Sequence[str] = (),
        others: Mapping[str, str] | None = None,
    ) -> None:
        self.parsed = parse_formula(require_formula(text), columns, tuple(named.values()))
        reserved = (*named.values(), *self.parsed.response.variables)
        self.others = {
            name: parse_predictor(name, require_formula(terms), columns, reserved)
            for name, terms in (others or {}).items()
        }
        self.text, self.named, self.drop = text, dict(named), drop
        factors = (each for parsed in self.predictors for each in parsed.factors)
        self.factors = [*dict.fromkeys(factors), *self.parsed.offsets]
        wanted = [name for factor in self.factors for name in factor.variables]
        wanted += [named[role] for role in ("offset", *predicting) if role in named]
        self.variables = list(dict.fromkeys(wanted))  # the columns that a prediction needs
        self.templates: dict[str | Factor, Column] = {}
        self.learnt: dict[Any, Any] = {}
        self._recipes: list[Recipe] | None = None
        # For each predictor, the term that each of its columns belongs to.
        self.terms_of: list[dict[int, int]] = []

    @property
    def predictors(self) -> list[Formula]:
        return [self.parsed, *self.others.values()]

    def __repr__(self) -> str:
        return repr(self.text)

    @property
    def recipes(self) -> list[Recipe]:
        assert self._recipes is not None
        return self._recipes

    def columns_to_fit(self, names: tuple[str, ...], y: Any) -> list[str]:
        """The columns that a fit reads."""
        response = self.parsed.response.variables if self._reads_response(y) else []
        wanted = list(dict.fromkeys([*response, *self.variables, *self.named.values()]))
        require_columns(wanted, names)
        return wanted

    def _reads_response(self, y: Any) -> bool:
        """A y that is given stands for a bare column. Beside `log(x)` it could be either."""
        return y is None or not self.parsed.response.is_column

    def _complete(
        self, frame: Frame, wanted: Iterable[str], arguments: dict[str, Any], first_row: int
    ) -> tuple[dict[str, Column], dict[str, Any], RowNumbers]:
        """Some columns and other arguments in their complete rows, before any term is evaluated."""
        columns = {name: frame.column(name) for name in wanted}
        beside = settled_arguments(arguments, frame.rows)
        if not self.drop:
            numbers = RowNumbers(first_row, None, frame.rows)
            for column in columns.values():
                require_present(column, numbers)
            return columns, arguments | beside, numbers
        numbers = complete_rows([*columns.values(), *beside.values()], frame.rows, first_row)
        return only(numbers, columns), arguments | only(numbers, beside), numbers

    def complete_to_fit(
        self, frame: Frame, first_row: int, arguments: dict[str, Any]
    ) -> tuple[dict[str, Column], dict[str, Any], RowNumbers]:
        """The same for all that a fit reads. y is None if the formula is to give it."""
        wanted = self.columns_to_fit(frame.names, arguments["y"])
        if self._reads_response(arguments["y"]):
            arguments = arguments | {"y": None}
        return self._complete(frame, wanted, arguments, first_row)

    def rows_to_fit(self, frame: Frame, first_row: int, arguments: dict[str, Any]) -> Given:
        """The matrix, with y, the weights, the offset and the clusters of its rows."""
        columns, arguments, numbers = self.complete_to_fit(frame, first_row, arguments)
        for role in self.named.keys() - {"offset"}:
            if arguments.get(role) is not None:
                raise ValueError(f"{role} is given twice: it is the column {self.named[role]!r}")
            arguments[role] = columns[self.named[role]]
        matrix, arguments["offset"], held = self.code(columns, numbers, arguments["offset"])
        if arguments["y"] is None:
            arguments["y"] = self._response(columns, numbers)
        return Given.of(matrix, numbers, arguments, held)

    def rows_to_predict(self, data: Any, offset: Any) -> tuple[Floats, Floats | None, RowNumbers]:
        """The matrix and the whole offset for new data, and which rows they are."""
        require_same_order(data, offset=offset)
        columns, given, numbers = self._complete(Frame(data), self.variables, {"offset": offset}, 0)
        return *self.code(columns, numbers, given["offset"])[:2], numbers

    def code(
        self,
        columns: Mapping[str, Column],
        numbers: RowNumbers,
        offset: Any = None,
        known: Values | None = None,
    ) -> tuple[Floats, Floats | None, dict[str, Column]]:
        """The matrix, the offset, and the columns as the fit understands them.

        Factors whose values are `known` are not evaluated.
        """
        rows = numbers.used
        if not rows:
            if self._recipes is None:
                raise ValueError("no row is complete" if numbers.given else "the data have no rows")
            return np.empty((0, len(self._recipes))), None, {}
        held = {name: self._held(name, columns[name]) for name in self.variables if name in columns}
        values = dict(known or {})
        for factor in self.factors:
            if factor not in values:
                values[factor] = self._values(factor, held, numbers)
        if self._recipes is None:
            self._recipes = self._all_recipes(values)

        shifts: list[Any] = [_as_offset(factor, values[factor]) for factor in self.parsed.offsets]
        shifts += [column for name, column in held.items() if name == self.named.get("offset")]
        shifts += [] if offset is None else [offset]
        floats = [read_numbers(shift, "offset", rows, numbers) for shift in shifts]
        total = sum(floats[1:], floats[0]) if floats else None
        return build_matrix(self._recipes, values, rows), total, held

    def _all_recipes(self, values: Values) -> list[Recipe]:
        recipes: list[Recipe] = []
        for parsed in self.predictors:
            earlier = {(each.name, each.scale): at for at, each in enumerate(recipes)}
            self.terms_of.append({})
            for recipe in recipes_of(parsed, values):
                at = earlier.get((recipe.name, recipe.scale), len(recipes))
                self.terms_of[-1][at] = recipe.term
                recipes += [recipe] * (at == len(recipes))
        return recipes

    def _held(self, key: str | Factor, column: Column) -> Column:
        if key not in self.templates:
            self.templates[key] = column.template()
        return column.held_to(self.templates[key])

    def _values(
        self, factor: Factor, columns: Mapping[str, Column], numbers: RowNumbers
    ) -> Categories | Numbers:
        values = evaluate(factor, columns, numbers.used, self.learnt)
        if isinstance(values, Categories):
            require_present(values.column, numbers)
            return values._replace(column=self._held(factor, values.column))
        # An infinity in a bare column shows in the fit's own sums, at no cost.
        for floats in () if factor.is_column else values.columns.values():
            refuse_rows(~np.isfinite(floats), floats, factor.name, "it must be finite", numbers)
        return values

    def _response(self, columns: Mapping[str, Column], numbers: RowNumbers) -> Any:
        """A bare column as it is, so that labels stay labels; anything else evaluated."""
        response = self.parsed.response
        if response.is_column:
            return columns[response.name]
        if not numbers.used:
            return np.zeros(0)
        values = evaluate(response, columns, numbers.used, self.learnt)
        if isinstance(values, Categories):
            return values.column
        parts = list(values.columns.values())
        if len(parts) > 1 and not response.code.startswith("cbind("):
            raise ValueError(
                f"the response {response.name} must be a column, a number or cbind(events, others)"
            )
        return parts[0] if len(parts) == 1 else np.column_stack(parts)

    def term_columns(self, predictor: int = 0) -> dict[str, list[int]]:
        """The columns of each term that no other term contains, which R's `drop1` would test."""
        terms, terms_of = self.predictors[predictor].terms, self.terms_of[predictor]
        sets = [set(term.factors) for term in terms]
        return {
            term.name: [column for column, own in terms_of.items() if own == place]
            for place, term in enumerate(terms)
            if not any(sets[place] < other for other in sets)
        }

    def for_scoring(self) -> "FittedFormula":
        """Reads no weights or clusters, which new data need not have."""
        plain, unread = copy.copy(self), ("sample_weight", "cluster")
        plain.named = {role: name for role, name in self.named.items() if role not in unread}
        return plain

    def has_levels_of(self, variable: str) -> bool:
        return any(variable in key.variables for key in self.templates if isinstance(key, Factor))

    def with_one_free_factor(
        self, columns: Mapping[str, Column], values: Floats
    ) -> tuple[list[str], Values]:
        """The names of the factors that `columns` do not fix, and `values` as theirs.

        An offset that they do not fix is 0.
        """
        free = [factor for factor in self.factors if not columns.keys() >= set(factor.variables)]
        terms = [factor for factor in free if factor not in self.parsed.offsets]
        varied = {name for factor in terms for name in factor.variables if name not in columns}
        terms += [each for each in free if each not in terms and varied & set(each.variables)]
        plain = {f for recipe in self.recipes for f, part in recipe.parts if part is None}
        if len(terms) == 1 and terms[0] not in plain:
            raise ValueError(f"{terms[0].name} is not one column of numbers, so it is no dose")
        known = {factor: Numbers({None: values * (factor in terms)}) for factor in free}
        return [factor.name for factor in terms], known

    def remarks(self) -> list[str]:
        """What a reader of the coefficients could not guess."""
        bare = [factor.name for factor in self.factors if factor.is_column]
        timed = [name for name in bare if self.templates[name].kind in (Kind.DATE, Kind.DURATION)]
        constant = [
            key.name
            for key, column in self.templates.items()
            if isinstance(key, Factor) and len(column.levels) == 1
        ]
        return [
            f"Formula: {'; '.join(parsed.text for parsed in self.predictors)}",
            *(f"{name} counts in days" for name in timed),
            *(f"{name} has one level only, so it has no contrast" for name in constant),
        ]


def _as_offset(factor: Factor, values: Categories | Numbers) -> Floats:
    if isinstance(values, Categories) or len(values.columns) != 1:
        raise ValueError(f"{factor.name} must hold one number a row")
    return next(iter(values.columns.values()))
