"""R's answers for tests, intervals and diagnostics, and for data as R's users hold them."""

import numpy as np
import pandas as pd
import pytest
from numpy.testing import assert_allclose
from ogive.kernels.fit import GLM, anova
from sklearn.model_selection import cross_val_score
from support.reference import needs_reference, reference_cases, reference_frame


@pytest.mark.parametrize("case", reference_cases(file="inference.json"))
def test_inference_agrees_with_r(case):
    data, expected = reference_frame(case), dict(case["expected"])
    settings = {name: case[name] for name in ("family", "link", "power")}

    def fitted(formula=case["formula"], **options):
        return GLM.from_formula(formula, data, missing="drop", **settings, **options)

    def first_five(values):
        return values[~np.isnan(model.leverage())][:5]

    model = fitted()
    assert len(model.table()["term"]) == len(expected.pop("terms"))
    found = {
        "rows": lambda: model.nobs_,
        "coef": lambda: model.table()["estimate"],
        "se": lambda: model.table()["std_error"],
        "dispersion": lambda: model.dispersion_,
        "deviance": lambda: model.deviance_,
        "HC0": lambda: fitted(cov_type="HC0").table()["std_error"],
        "HC3": lambda: fitted(cov_type="HC3").table()["std_error"],
        "cluster": lambda: fitted(cluster=case["cluster"]).table()["std_error"],
        "low_first5": lambda: first_five(model.predict_interval(data)[0]),
        "high_first5": lambda: first_five(model.predict_interval(data)[1]),
        "deviance_residuals_first5": lambda: first_five(model.residuals()),
        "leverage_first5": lambda: first_five(model.leverage()),
        "anova_p": lambda: anova(fitted(case["smaller"]), model).p_value,
        "profile": lambda: model.conf_int(method="profile"),
    }
    for name, value in expected.items():
        assert_allclose(found[name](), value, rtol=1e-7, err_msg=name)


@pytest.fixture
def births():
    data = reference_frame({"file": "birthwt_raw.csv"})
    return data.assign(race=data.race.map({"white": 1, "black": 2, "other": 3}))


def binomial(formula, data):
    return GLM.from_formula(formula, data, family="binomial")


@needs_reference
def test_numbered_levels_stay_levels_in_new_data(births):
    model = binomial("low ~ lwt + race", births.astype({"race": "category"}))
    chances = model.predict({"lwt": [120] * 3, "race": [1, 2, 3]})
    assert_allclose(chances, [0.265, 0.515, 0.368], atol=5e-4)


@needs_reference
def test_small_integers_do_not_wrap(births):
    model = binomial("low ~ age*ftv", births.astype({"age": "int8", "ftv": "int8"}))
    assert_allclose(model.coef_[-1], -0.117, atol=5e-4)


@needs_reference
@pytest.mark.parametrize("dtype", ["string", "string[pyarrow]", pd.StringDtype("python")])
def test_digits_as_text_are_levels(births, dtype):
    model = binomial("low ~ lwt + race", births.astype({"race": dtype}))
    assert_allclose(model.coef_[1:], [1.081, 0.481], atol=5e-4)


@needs_reference
def test_high_ozone_on_the_days_that_it_was_measured():
    data = reference_frame({"file": "airquality_tests.csv"})
    model = GLM.from_formula("I(Ozone > 60) ~ Temp", data, family="binomial", missing="drop")
    assert_allclose(model.coef_, 0.479, atol=5e-4)


@needs_reference
def test_cross_validation_does_not_regress_on_the_response(births):
    scores = cross_val_score(GLM.from_formula("age ~ lwt", births), births, births.age)
    assert_allclose(scores, cross_val_score(GLM(), births[["lwt"]], births.age))


@needs_reference
def test_absence_from_school_is_overdispersed():
    data, formula = reference_frame({"file": "quine_tests.csv"}), "Days ~ Eth + Sex + Age + Lrn"
    summary = GLM.from_formula(formula, data, family="poisson").summary()
    assert "degrees of freedom 13.1668\nOverdispersed" in summary
    quasi = GLM.from_formula(formula, data, family="quasipoisson")
    assert_allclose(quasi.p_values_[2], 0.30, atol=5e-3)
