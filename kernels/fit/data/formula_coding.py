"""Turn the factors of a formula into the columns of a matrix."""

import math
from collections.abc import Mapping
from functools import lru_cache
from itertools import product
from typing import Any, NamedTuple

import formulaic
import numpy as np
import pandas as pd
from formulaic.transforms.contrasts import Contrasts, CustomContrasts

from ...arrays import Floats
from .columns import whole_as_int
from .features import MOST_COEFFICIENTS
from .formula_factors import Categories, Numbers
from .formula_syntax import Factor, Formula

Values = Mapping[Factor, Categories | Numbers]


class Recipe(NamedTuple):
    """One column: a product, with one part of each of some factors.

    A part is a label of `Numbers`; or for `Categories`, a level's place or a weight for each level.
    """

    name: str
    term: int
    scale: float
    parts: tuple[tuple[Factor, Any], ...]


def recipes_of(formula: Formula, values: Values) -> list[Recipe]:
    factors = formula.factors
    spanning = tuple(
        isinstance(each, Categories) or each.spare is not None
        for each in map(values.__getitem__, factors)
    )
    shape = tuple(tuple(map(factors.index, term.factors)) for term in formula.terms)
    recipes: list[Recipe] = []
    for place, blocks in enumerate(_full_rank_blocks(shape, spanning, formula.intercept)):
        term = formula.terms[place]
        for block in blocks:
            choices = [_parts(factors[at], values[factors[at]], reduced) for at, reduced in block]
            if len(recipes) + math.prod(map(len, choices)) > MOST_COEFFICIENTS:
                raise ValueError(
                    f"with the term {term.name}, the model passes the limit of {MOST_COEFFICIENTS} "
                    "coefficients: is a column of text meant to be numbers?"
                )
            # As in R, the first factor varies fastest.
            for chosen in product(*reversed(choices)):
                names, parts = zip(*reversed(chosen), strict=True)
                recipes.append(Recipe(":".join(names), place, term.scale, parts))
    return recipes


@lru_cache(maxsize=128)
def _full_rank_blocks(
    terms: tuple[tuple[int, ...], ...], spanning: tuple[bool, ...], intercept: bool
) -> list[list[list[tuple[int, bool]]]]:
    """For each term, products of factors that add to what came before and repeat none of it.

    Each factor comes with whether it loses a level. That depends only on which factors span the
    intercept, so formulaic decides it on stand-ins.
    """
    stand_ins = {
        f"f{at}": pd.Categorical(["a", "b"]) if spans else [0.0, 1.0]
        for at, spans in enumerate(spanning)
    }
    spelt = ["1"] * intercept + [":".join(f"f{at}" for at in term) for term in terms]
    formula = formulaic.Formula(spelt, _ordering="none")
    coded = formula.get_model_matrix(pd.DataFrame(stand_ins, index=[0, 1]), output="numpy")
    return [
        [
            [(int(each.factor.expr[1:]), each.reduced) for each in block.factors]
            for block in term.scoped_terms
        ]
        for term in coded.model_spec.structure[intercept:]
    ]


def _parts(factor: Factor, values: Categories | Numbers, reduced: bool) -> list[tuple[str, Any]]:
    """The name of each column that a factor gives, and how to make it."""
    if isinstance(values, Numbers):
        labels = [label for label in values.columns if not (reduced and label == values.spare)]
        return [(factor.name + f"[{at}]" * (at is not None), (factor, at)) for at in labels]
    levels, contrasts = list(map(whole_as_int, values.column.levels)), values.contrasts
    if contrasts is None:
        names = [f"{factor.name}[{'T.' * reduced}{level}]" for level in levels]
        return [(name, (factor, place)) for place, name in enumerate(names)][reduced:]
    contrasts = contrasts if isinstance(contrasts, Contrasts) else CustomContrasts(contrasts)
    pattern = contrasts.get_factor_format(levels, reduced)
    return [
        (pattern.format(name=factor.name, field=label), (factor, weights.to_numpy(np.float64)))
        for label, weights in contrasts.get_coding_matrix(levels, reduced).items()
    ]


def build_matrix(recipes: list[Recipe], values: Values, rows: int) -> Floats:
    matrix = np.empty((rows, len(recipes)), order="F")
    for column, recipe in zip(matrix.T, recipes, strict=True):
        first, *others = (_part(values[factor], which) for factor, which in recipe.parts)
        column[:] = first
        for other in [*others, *[recipe.scale] * (recipe.scale != 1)]:
            column *= other
    return matrix


def _part(values: Categories | Numbers, which: Any) -> Any:
    if isinstance(values, Numbers):
        return values.columns[which]
    places = values.column.values
    return places == which if isinstance(which, int) else which[places]
