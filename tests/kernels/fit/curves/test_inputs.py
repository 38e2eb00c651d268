"""What `fit_curve` accepts, and how it refuses the rest."""

import numpy as np
import pandas as pd
import polars as pl
import pytest
from ogive.kernels.fit import fit_curve

X = np.arange(1.0, 9.0)
Y = np.array([2.0, 3, 6, 12, 18, 21, 22, 22])


def replaced(values, position, value):
    return np.where(np.arange(len(values)) == position, value, values)


@pytest.mark.parametrize(
    "convert",
    [
        list,
        lambda values: tuple(map(int, values)),
        lambda values: values.astype(np.uint8),
        lambda values: values.astype(np.float32),
        lambda values: values.astype(">f8"),
        lambda values: values.repeat(2)[::2],
        lambda values: values[:, None],
        lambda values: pd.Series(values, index=list("hgfedcba")),
        lambda values: pd.Series(values, dtype="Int64"),
        pd.DataFrame,
        pl.Series,
    ],
)
def test_containers_and_dtypes_give_the_same_fit(convert):
    assert fit_curve(convert(X), convert(Y)).params == fit_curve(X, Y).params


def test_the_fit_neither_changes_nor_shares_its_inputs():
    x, y = X[::-1].copy(), Y[::-1].copy()
    fit = fit_curve(x, y)
    np.testing.assert_array_equal([x, y], [X[::-1], Y[::-1]])
    before = fit.effective_dose(0.2)
    x[:] = np.nan
    assert fit.effective_dose(0.2) == before


@pytest.mark.parametrize(
    ("x", "y", "options", "message"),
    [
        (X[:4], Y[:4], {}, "too few points.* at least 5"),
        ([], [], {}, "too few points"),
        (X, Y, {"weights": [1, 1, 1, 0, 0, 0, 0, 0]}, "too few points.*there are 3"),
        (X // 3, Y, {}, "too few distinct values of x"),
        (X, Y[1:], {}, "x has 8, y has 7"),
        (X, replaced(Y, 2, np.nan), {}, r"y is missing \(NaN\) at position 2"),
        (X, np.ma.masked_equal(Y, 6), {}, "y is missing .* position 2"),
        (X, pd.Series([*Y[:7], None], dtype="Float64"), {}, "y is missing .* position 7"),
        (replaced(X, 0, -np.inf), Y, {}, "x is infinite at position 0"),
        (X, 0 * Y + 3, {}, "y is constant"),
        (X - 2, Y, {"model": "hill"}, "negative dose"),
        (X, Y, {"weights": replaced(X, 5, -1)}, "weight at position 5 is negative"),
        (X, np.c_[Y, Y], {}, "y must be one column"),
        (pd.Series(X), pd.Series(Y)[::-1], {}, "different indexes"),
        (X, Y, {"model": "4pl"}, "unknown model '4pl'.*logistic4"),
        (X, Y, {"start": {"slope": 1}}, "'slope', but the parameters are lower, upper, k, x0"),
        (X, Y, {"start": {"k": 1}}, "needs a value for x0"),
        (X, Y, {"start": [1, 2]}, "one value for each"),
        (X, Y, {"model": "inv_logistic4", "start": {"lower": 3, "upper": 9}}, "not finite"),
        (replaced(replaced(X, 0, -1e308), 1, 1e308), Y, {}, "x spans more than"),
    ],
)
def test_bad_values_are_named(x, y, options, message):
    with pytest.raises(ValueError, match=message):
        fit_curve(x, y, **options)


@pytest.mark.parametrize(
    ("x", "model", "message"),
    [
        (X.astype(str), "logistic4", "strings"),
        (X + 1j, "logistic4", "complex"),
        (X, lambda x, a: a * x, r"derive\.kernel"),
    ],
)
def test_bad_types_are_named(x, model, message):
    with pytest.raises(TypeError, match=message):
        fit_curve(x, Y, model)
