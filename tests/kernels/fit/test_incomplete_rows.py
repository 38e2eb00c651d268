"""Missing values are an error, or their rows are dropped and counted."""

import dask.dataframe as dd
import numpy as np
import pandas as pd
import pytest
from numpy.testing import assert_allclose, assert_array_equal
from ogive.kernels.fit import GLM, LogisticRegression, anova
from sklearn.model_selection import cross_val_score

rng = np.random.default_rng(0)
WHOLE = pd.DataFrame(rng.uniform(1, 2, (90, 5)), columns=["x", "z", "ozone", "w", "o"]).assign(
    id=rng.integers(12, size=90), label=rng.choice(list("abc"), 90)
)
DATA = WHOLE.mask(rng.random(WHOLE.shape) < 0.05)
DATA.loc[30:59, "x"] = np.nan  # the whole of a partition
in_memory_or_not = pytest.mark.parametrize(
    "held", [lambda data: data, lambda data: dd.from_pandas(data, npartitions=3)], ids=["", "dask"]
)


@pytest.mark.parametrize(
    "formula", ["I(ozone > 1.5) ~ w", "w ~ I(ozone > 1.5)", "w ~ C(ozone > 1)"]
)
def test_a_missing_value_is_found_before_a_term_can_hide_it(formula):
    data = WHOLE.assign(ozone=WHOLE.ozone.where(WHOLE.index != 4))
    with pytest.raises(ValueError, match=r"'ozone' is missing .* row 4.*missing=\"drop\""):
        GLM.from_formula(formula, data)


@in_memory_or_not
@pytest.mark.parametrize("how", ["named", "arrays", "no formula"])
def test_dropping_is_fitting_the_complete_rows(held, how):
    kept, data = DATA.drop(columns="label").dropna(), held(DATA)
    expected = GLM("gamma", "log").fit(kept[["x", "z"]], kept.ozone, kept.w, kept.o, kept.id)
    roles = {"sample_weight": "w", "offset": "o", "cluster": "id"}
    given = roles if how == "named" else {role: data[name] for role, name in roles.items()}
    settings = {"family": "gamma", "link": "log", "missing": "drop"}
    if how == "no formula":
        model, new = GLM(**settings).fit(data[["x", "z"]], data.ozone, **given), data[["x", "z"]]
    else:
        model, new = GLM.from_formula("ozone ~ x + z", data, **settings, **given), data
    assert_allclose([model.coef_, model.coef_se_], [expected.coef_, expected.coef_se_])
    assert f"{90 - len(kept)} incomplete rows were dropped, and {len(kept)} used" in model.summary()

    for method in ("residuals", "leverage", "cooks_distance"):
        aligned = pd.Series(getattr(expected, method)(), kept.index).reindex(DATA.index)
        assert_allclose(getattr(model, method)(), aligned)
    offset = {} if how == "named" else {"offset": data.o}
    means = np.exp(model.intercept_ + DATA[["x", "z"]] @ model.coef_ + DATA.o)
    assert_allclose(model.predict(new, **offset), means)
    assert_array_equal(np.isnan(model.predict_interval(new, **offset)[0]), means.isna())


def test_transforms_and_levels_come_from_the_complete_rows_alone():
    data = DATA.assign(label=DATA.label.where(DATA.x.notna(), "only where x is missing"))
    formula = "w ~ poly(z, 2) + label + x"
    model = GLM.from_formula(formula, data, missing="drop")
    kept = data.dropna(subset=["w", "z", "label", "x"])
    assert_allclose(model.coef_, GLM.from_formula(formula, kept).coef_)


def test_errors_number_rows_as_the_user_does():
    data = DATA.assign(w=WHOLE.w.where(WHOLE.index != 80, -1), x=DATA.x.fillna({80: 1}))
    with pytest.raises(ValueError, match="y is -1 in row 80"):
        GLM.from_formula("w ~ x", data, family="gamma", missing="drop")
    with pytest.raises(ValueError, match=r"log\(w\) is NaN in row 80"):
        GLM.from_formula("x ~ log(w)", data, missing="drop")
    with pytest.raises(ValueError, match="inf in column 'x', row 2"):
        GLM.from_formula("z ~ x", data, missing="drop").predict({"x": [None, 1, np.inf]})
    with pytest.raises(ValueError, match="no row is complete"):
        GLM.from_formula("w ~ x", DATA[30:60], missing="drop")


@pytest.mark.parametrize("multiclass", ["multinomial", "ovr", "ovo"])
@pytest.mark.parametrize("response", ["label", "I(label == 'a')"])
def test_a_classifier_predicts_nothing_for_an_incomplete_row(multiclass, response):
    settings = {"missing": "drop", "multiclass": multiclass}
    model = LogisticRegression.from_formula(f"{response} ~ x", DATA, **settings)
    assert model.nobs_ == len(DATA[["label", "x"]].dropna())
    assert_array_equal(pd.isna(model.predict(DATA)), DATA.x.isna())
    assert_array_equal(np.isnan(model.predict_proba(DATA)[:, 0]), DATA.x.isna())
    assert pd.isna(model.predict({"x": [None]})).all()
    assert np.isfinite(cross_val_score(model, DATA, cv=2)).all()


def test_models_that_dropped_different_rows_are_not_compared():
    smaller, larger = (GLM.from_formula(f, DATA, missing="drop") for f in ("w ~ x", "w ~ x + z"))
    with pytest.raises(ValueError, match="rows that are complete for the larger"):
        anova(smaller, larger)
