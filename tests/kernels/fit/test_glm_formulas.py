"""Fits from R-style formulas."""

import pickle

import dask.dataframe as dd
import formulaic
import numpy as np
import pandas as pd
import polars as pl
import pytest
from numpy.testing import assert_allclose
from ogive.kernels.fit import GLM, LogisticRegression
from scipy import stats
from sklearn.base import clone
from sklearn.metrics import r2_score
from sklearn.model_selection import GridSearchCV, KFold, cross_val_score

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
        ("y ~ log(x - 1)", DATA, r"log\(x - 1\) is -inf in row 0"),
        ("y ~ x", DATA.to_numpy(), "data frame"),
        ("y ~ x", DATA[:0], "no rows"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_bad_formulas_and_data(formula, data, message):
    with pytest.raises((ValueError, TypeError), match=message):
        GLM.from_formula(formula, data)


def test_a_model_keeps_its_formula_until_that_is_unset():
    model = GLM.from_formula("y ~ g", DATA)
    with pytest.raises(TypeError, match="formula needs a data frame"):
        model.fit(x[:, np.newaxis], 2.0 * x)
    model.set_params(formula=None).fit(x[:, np.newaxis], 2.0 * x)
    assert_allclose(model.predict([[3]]), 6)


TERMS = [
    *["x", "n", "g", "h", "x:g", "g:h", "x:g:h", "g * h", "g / x", "2:n", "poly(x, 2)", "scale(n)"],
    *["bs(n, df=4):g", "bs(x, df=5, include_intercept=True)", "cr(n, df=3)", "np.log1p(n)"],
    *["C(h, contr.sum)", "C(h, Treatment('v')):x", "C(h, contr.poly)", "C(h, levels=list('wuv'))"],
]


@pytest.mark.parametrize("seed", range(60))
def test_the_matrix_and_its_names_are_formulaics(seed):
    rng = np.random.default_rng(seed)
    terms = " + ".join(rng.choice(TERMS, rng.integers(1, 4), replace=False))
    text = f"y ~ {terms}" + " - 1" * (seed % 3 == 0)
    data = DATA.assign(h=rng.choice(list("uvw"), len(DATA)))
    theirs = formulaic.model_matrix(text, data).rhs
    model = GLM.from_formula(text, data, l2=1.0)
    assert model.feature_names_in_.tolist() == [name for name in theirs if name != "Intercept"]
    few = model.formula_.rows_to_predict(data[5:8], None)[0]
    assert_allclose(few, theirs[model.feature_names_in_][5:8], atol=1e-13)


@pytest.mark.parametrize(
    ("term", "column"),
    [
        ("exp10(x)", 10.0**x),
        ("I((x > 4) + (n > 12))", (x > 4) * 1 + (n > 12)),
        ("I((x > 4) & ~(n > 12))", (x > 4) & (n <= 12)),
        ("log1p(x > 4)", np.log(2) * (x > 4)),
        ("I(x - x.mean())", x - x.mean()),
        ("I(x / np.max(x))", x / x.max()),
        ("I(g == 'b')", is_b),
        ("g.isin(['b'])", is_b),
        ("x.map(lambda v: max(v, 3))", np.maximum(x, 3)),
        ("np.where(x > 1, log(x - 1), 0)", np.log(np.maximum(x - 1, 1))),
        ("I(x * 1e2)", x * 100),
        ("log(x, 2)", np.log2(x)),
        ("log(x, n)", np.log(x) / np.log(n)),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_term_means_what_it_means_in_r_also_for_one_new_row(term, column):
    model, plain = GLM.from_formula(f"y ~ {term}", DATA), GLM().fit(column[:, np.newaxis], DATA.y)
    assert_allclose(model.coef_, plain.coef_, rtol=1e-12)
    assert_allclose(model.predict(DATA[7:8]), plain.predict(column[7:8, np.newaxis]))


@pytest.mark.parametrize(
    "name",
    ["offset(kg)", "1", "0", "a:b", "age.yrs", "yield", "log", "C", "np", "a b", "größe", "_c0_"],
)
def test_a_column_of_any_name_is_an_ordinary_column(name):
    data, expected = DATA[["y", "x"]].set_axis(["y", name], axis=1), GLM.from_formula("y ~ x", DATA)
    for formula in ("y ~ .", f"y ~ `{name}`", f"y ~ I(`{name}`)"):
        model = GLM.from_formula(formula, data)
        assert_allclose([model.intercept_, *model.coef_], [expected.intercept_, *expected.coef_])
    assert GLM.from_formula("y ~ .", data).feature_names_in_.tolist() == [name]


@pytest.mark.parametrize("name", ["age.yrs", "yield", "log", "df", "offset"])
def test_r_names_need_no_quotes_inside_calls(name):
    formula = "y ~ log({0}) + bs({0}, df=3) + offset({0})"
    model = GLM.from_formula(formula.format(name), DATA.rename(columns={"x": name}))
    assert model.feature_names_in_[0] == f"log({name})"
    assert_allclose(model.coef_, GLM.from_formula(formula.format("x"), DATA).coef_)


@pytest.mark.parametrize(
    ("formula", "message"),
    [
        ("y ~ offset(g)", r"offset\(g\) must hold one number a row"),
        ("y ~ offset(digits)", "must hold one number a row"),
        ("y ~ x:offset(n)", "offset cannot be part of an interaction"),
        ("y ~ log(g)", r"cannot evaluate log\(g\), where 'g' holds categories"),
        ("y ~ lgo(x)", "'lgo', which is neither a column nor a known function"),
        ("y ~ I(log(x - 3) > 0)", "compares a value that is NaN"),
        ("y ~ I(x.mean())", "1d array"),
        ("y ~ C(g, levels=['a'])", "'b' is not among the levels"),
        ("y ~ I(x > 4 & n)", "each comparison in brackets"),
        ("y ~ y + x", "also a term"),
        ("y ~ `no such`", "no column 'no such'"),
        ("y ~ x + x^2", r"write I\(x\^2\)"),
        ("y ~ log(x)**2", r"write I\(log\(x\)\^2\)"),
        ("y ~ ifelse(x > 2, 1, 0)", "write np.where"),
        ("y ~ as.factor(x)", r"write factor\(x\)"),
        ("y ~ x + (1 | g)", "no random effects"),
        ("y ~ x.abs().round()", "go inside I"),
        ("y / n ~ x", "go inside I"),
        ("y ~ x > 2", "go inside I"),
        ("cbind(y, n) ~ x", "family='binomial'"),
    ],
)
def test_terms_that_have_no_meaning(formula, message):
    with pytest.raises(ValueError, match=message):
        GLM.from_formula(formula, DATA.assign(digits=DATA.x.astype(str)))


@pytest.mark.parametrize("data", [DATA, dd.from_pandas(DATA, npartitions=3)], ids=type)
@pytest.mark.parametrize(
    "term",
    [
        *["x.rank()", "x.cumsum()", "I(x.diff().fillna(0))", "np.argsort(x)", "I(x - x[0])"],
        *["I(x - x.groupby(g).transform('mean'))", "g.map(g.value_counts())", "scale(n.rank())"],
        *["factor(n.rank() > 30)", "offset(n.cummax())"],
    ],
)
def test_a_term_that_new_rows_could_not_repeat_is_refused(term, data):
    with pytest.raises(ValueError, match="depends on the other rows"):
        GLM.from_formula(f"y ~ {term}", data)


@pytest.mark.parametrize(
    "terms",
    [
        *[".^2", "factor(np.digitize(n, [12, 15], right=True))", "np.where(x > 4, 'u', 'v')"],
        *["bs(n, knots=np.quantile(n, [0.3, 0.6]))", "cr(n, df=3, constraints='center')"],
        *["g.str[0]", "C(g, Treatment('b'))", "poly(np.log(n), 2)", "I(x - x[g == 'a'].mean())"],
    ],
)
def test_a_row_is_predicted_alike_in_any_company(terms):
    model = GLM.from_formula(f"y ~ {terms}", DATA)
    assert_allclose(model.predict(DATA[7:9]), model.predict(DATA)[7:9])


def test_a_column_of_identifiers_is_refused_before_its_matrix_is_made():
    data = {"id": np.arange(200_000).astype(str), "y": np.arange(200_000.0)}
    with pytest.raises(ValueError, match="term id, the model passes the limit"):
        GLM.from_formula("y ~ id", data)


def test_weights_on_counts_repeat_rows_in_the_likelihood():
    repeats, formula = np.arange(len(DATA)) % 3, "cbind(y, n - y) ~ x"
    weighted = GLM.from_formula(formula, DATA, family="binomial", sample_weight=repeats)
    chances = weighted.predict(DATA)
    assert_allclose(weighted.aic_, 4 - 2 * repeats @ stats.binom.logpmf(DATA.y, n, chances))


def test_clones_keep_the_formula_and_the_named_columns():
    settings = {"family": "poisson", "sample_weight": "n", "offset": "o", "cluster": "x"}
    data = DATA.assign(o=np.log(n), g=DATA.g.where(DATA.index % 9 > 0))
    model = GLM.from_formula("y ~ g", data, missing="drop", **settings)
    for X, y in (data, None), (data, data.y), (data.drop(columns="y"), data.y):
        assert_allclose(clone(model).fit(X, y).coef_se_, model.coef_se_)

    def score(train, test):
        fitted = GLM.from_formula("y ~ g", data.iloc[train], missing="drop", **settings)
        held_out = data.iloc[test].dropna()
        return r2_score(held_out.y, fitted.predict(held_out))

    expected = [score(*fold) for fold in KFold(3).split(data)]
    assert_allclose(cross_val_score(model, data, data.y, cv=3), expected)
    assert_allclose(cross_val_score(model, data, cv=3), expected)
    search = GridSearchCV(model, {"l2": [0.0, 1e6]}, cv=3).fit(data, data.y)
    assert_allclose(search.cv_results_["mean_test_score"][0], np.mean(expected))
    assert search.best_estimator_.feature_names_in_.tolist() == ["g[T.b]"]


def test_a_search_can_choose_the_formula_and_a_transformed_response_is_scored_as_such():
    data = DATA.assign(z=np.exp(x**2 / 50))
    formulas = ["log(z) ~ x - 1", "log(z) ~ I(x^2)"]
    search = GridSearchCV(GLM.from_formula(formulas[0], data), {"formula": formulas})
    assert search.fit(data, data.z).best_score_ == pytest.approx(1)
    assert search.best_params_ == {"formula": formulas[1]}


def test_y_never_stands_for_a_transformed_response():
    with pytest.raises(ValueError, match="'n', which is neither a column"):
        GLM(formula="log(n) ~ x").fit(DATA[["x"]], DATA.n)


def test_parts_of_dates_and_the_time_between_them():
    start = pd.Series(pd.date_range("2020-01-01 12:00", periods=60, freq="9D", tz="Asia/Tokyo"))
    data = DATA.assign(start=start, end=start + pd.to_timedelta(x, "D"))
    model = GLM.from_formula("y ~ start.dt.day + I(end - start)", data)
    assert_allclose(model.coef_, GLM().fit(np.c_[start.dt.day, x], DATA.y).coef_)
    elsewhere = data.assign(start=start.dt.tz_convert("Pacific/Honolulu"))
    assert_allclose(model.predict(pl.from_pandas(elsewhere)), model.predict(data))


def test_the_summary_says_why_a_constant_category_has_no_coefficient():
    assert "g has one level only" in GLM.from_formula("y ~ x + g", DATA[is_b]).summary()
