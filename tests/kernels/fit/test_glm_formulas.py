"""Fits from R-style formulas."""

import pickle

import numpy as np
import pandas as pd
import polars as pl
import pytest
from numpy.testing import assert_allclose
from ogive.kernels.fit import GLM, LogisticRegression

rng = np.random.default_rng(0)
DATA = pd.DataFrame(
    {
        "y": rng.poisson(3, 60),
        "x": rng.integers(1, 9, 60),
        "g": rng.choice(["a", "b"], 60),
        "n": rng.integers(9, 20, 60),
    }
)
x, is_b, n = DATA.x.to_numpy(), (DATA.g == "b").to_numpy(), DATA.n.to_numpy()


@pytest.mark.parametrize("data", [DATA, pl.from_pandas(DATA), DATA.to_dict("list")], ids=type)
@pytest.mark.parametrize(
    ("formula", "columns", "intercept"),
    [
        ("y ~ x * g", [x, is_b, x * is_b], True),
        ("y ~ (x + g)^2", [x, is_b, x * is_b], True),
        ("y ~ log(x) + I(x^2) + sqrt(n)", [np.log(x), x**2, np.sqrt(n)], True),
        ("y ~ g - 1", [~is_b, is_b], False),
        ("y ~ factor(x > 4)", [x > 4], True),
        ("y ~ center(x)", [x - x.mean()], True),
        ("y ~ .", [x, is_b, n], True),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_formula_is_its_matrix(data, formula, columns, intercept):
    X = np.column_stack(columns)
    model = pickle.loads(pickle.dumps(GLM.from_formula(formula, data, family="poisson")))
    plain = GLM("poisson", fit_intercept=intercept).fit(X, DATA.y)
    assert_allclose(model.coef_, plain.coef_, rtol=1e-9)
    assert_allclose(model.predict(DATA[3:4].drop(columns="y")), plain.predict(X[3:4]))
    assert formula in model.summary()


def test_many_rows_with_a_repeated_index():
    many, formula = pd.concat([DATA] * 400), "log(n) ~ x * g + I(x > 4) + offset(y)"
    model, few = GLM.from_formula(formula, many), GLM.from_formula(formula, DATA)
    assert_allclose(model.coef_, few.coef_, rtol=1e-9)
    assert_allclose(few.predict(many)[-60:], model.predict(DATA), rtol=1e-9)


def test_grouped_data_can_be_written_either_way():
    counts = GLM.from_formula("cbind(y, n - y) ~ x", DATA, family="binomial")
    shares = GLM.from_formula("I(y / n) ~ x", DATA, family="binomial", sample_weight="n")
    assert_allclose([*counts.coef_se_, counts.aic_], [*shares.coef_se_, shares.aic_])


def test_a_named_offset_is_no_feature_and_is_used_in_prediction():
    data = DATA[["y", "x"]].assign(log_n=np.log(n))
    model = GLM.from_formula("y ~ .", data, family="poisson", offset="log_n")
    plain = GLM("poisson").fit(data[["x"]], data.y, offset=data.log_n)
    assert_allclose(model.predict(data), plain.predict(data[["x"]], offset=data.log_n))


@pytest.mark.parametrize("levels", [["a", "b", "z"], ["z", "a", "b"]])
def test_an_unused_category_is_no_level(levels):
    data = DATA.assign(g=pd.Categorical(DATA.g, levels))
    model = GLM.from_formula("y ~ g", data)
    assert model.feature_names_in_.tolist() == ["g[T.b]"]
    assert_allclose(model.predict(data), GLM.from_formula("y ~ g", DATA).predict(DATA))
    with pytest.raises(ValueError, match=r"never saw.*'z'"):
        model.predict({"g": ["z"]})


def test_labels_as_the_response():
    glm = GLM.from_formula("g ~ x", DATA, family="binomial")
    classifier = LogisticRegression.from_formula("g ~ x", DATA)
    assert "The event is 'b'" in glm.summary()
    assert_allclose(classifier.predict_proba(DATA)[:, 1], glm.predict(DATA))


@pytest.mark.parametrize("kind", [str, object, "category"])
def test_a_new_level_is_named(kind):
    with pytest.raises(ValueError, match=r"never saw.*'c'"):
        GLM.from_formula("y ~ g", DATA).predict(pd.DataFrame({"g": ["a", "c"]}, dtype=kind))


@pytest.mark.parametrize(
    ("formula", "data", "message"),
    [
        ("y ~ dose", DATA, "dose"),
        ("dose ~ x", DATA, "dose"),
        ("y ~ x +", DATA, "cannot read"),
        ("x + g", DATA, "one response"),
        ("y + n ~ x", DATA, "one response"),
        ("y ~ x | g", DATA, "one list of terms"),
        ("y ~ 0", DATA, "terms"),
        ("y ~ x", DATA.assign(x=DATA.x.where(DATA.index != 7)), "'x'.* row 7"),
        ("y ~ g", DATA.assign(g=DATA.g.where(DATA.index != 7)), "'g'.* row 7"),
        ("y ~ log(x - 1)", DATA, r"-inf in column 'log\(x - 1\)'"),
        ("y ~ x", DATA.to_numpy(), "data frame"),
        ("y ~ x", DATA[:0], "no rows"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_bad_formulas_and_data(formula, data, message):
    with pytest.raises((ValueError, TypeError), match=message):
        GLM.from_formula(formula, data)


def test_a_later_fit_forgets_the_formula():
    model = GLM.from_formula("y ~ g", DATA).fit(x[:, np.newaxis], 2.0 * x)
    assert_allclose(model.predict([[3]]), 6)
