"""R's and NIST's answers, and those of mpmath on inputs that other libraries get wrong."""

import mpmath
import numpy as np
import pandas as pd
import pytest
from numpy.testing import assert_allclose
from ogive.kernels.fit import GLM, AliasingWarning, LogisticRegression
from support.reference import needs_reference, reference_cases, reference_frame
from support.regressions import D_INTERCEPT, D_SLOPE, D_X, D_Y


def glm_case(name):
    return next(each.values[0] for each in reference_cases("glm") if each.id == name)


def assert_matches(model, expected):
    for name, value in expected.items():
        assert_allclose(getattr(model, f"{name}_"), value, rtol=1e-9, err_msg=name)


def fit_case(case):
    data = reference_frame(case)
    weights, offset = (case[role] and data[case[role]] for role in ("weights", "offset"))
    model = GLM(case["family"], case["link"])
    return model.fit(data[case["features"]], data[case["response"]], weights, offset)


@pytest.mark.parametrize("case", reference_cases("glm"))
def test_glm_agrees_with_r(case):
    assert_matches(fit_case(case), case["expected"])


@pytest.mark.parametrize("case", reference_cases("multinomial"))
def test_multinomial_agrees_with_r(case):
    data, expected = reference_frame(case), case["expected"]
    model = LogisticRegression().fit(data[case["features"]], data[case["response"]])
    chances = model.predict_proba(data[case["features"]])
    assert_allclose(chances[:10], expected["proba_first10"], rtol=1e-9)
    assert_allclose(chances[-10:], expected["proba_last10"], rtol=1e-9)
    assert_allclose(model.loglik_, expected["loglik"], rtol=1e-12)


@needs_reference
def test_formula_codes_raw_data_as_r_does():
    race = "C(race, levels=['white', 'black', 'other'])"
    formula = f"low ~ age + lwt + {race} + smoke + ptl + ht + ui + ftv"
    model = GLM.from_formula(
        formula, reference_frame({"file": "birthwt_raw.csv"}), family="binomial"
    )
    assert_matches(model, glm_case("birthwt_logit")["expected"])


@needs_reference
def test_median_age_at_menarche():
    dose = fit_case(glm_case("menarche_probit")).effective_dose(0.5)
    assert_allclose(dose, (13.01899253, 0.03855209), atol=5e-9, rtol=0)


@pytest.mark.parametrize("model", [GLM("binomial"), LogisticRegression()])
def test_default_fit_has_no_penalty(model):
    expected = {"intercept": D_INTERCEPT, "coef": D_SLOPE}
    errors = {"intercept_se": 1.7328661590383608, "coef_se": 0.43224157964617557}
    assert_matches(model.fit(D_X, D_Y), expected | errors)


def test_probit_errors_use_expected_information():
    expected = {"coef": 0.37378322925424492, "coef_se": 0.24411048368152843}
    assert_matches(GLM("binomial", "probit").fit(D_X, D_Y), expected)


@pytest.mark.parametrize(
    ("origin", "unit"), [(1.7e9, 86400), (1e15, 1), (0, 1e-200), (0, 1e200), (-5, -(2.0**-30))]
)
def test_far_origins_and_extreme_units(origin, unit):
    plain, X = GLM("binomial").fit(D_X, D_Y), origin + unit * D_X
    model = GLM("binomial").fit(X, D_Y)
    assert_matches(model, {"coef": D_SLOPE / unit, "coef_se": plain.coef_se_ / abs(unit)})
    assert_allclose(model.predict(X), plain.predict(D_X), rtol=1e-12)
    assert_allclose(model.effective_dose(0.9)[1], plain.effective_dose(0.9)[1] * abs(unit))


@pytest.mark.parametrize("far", [1e6, 1e12, 1e20])
def test_an_outlier_on_the_right_side_changes_nothing(far):
    model = GLM("binomial").fit(np.append(D_X, [[far]], axis=0), [*D_Y, 1])
    assert_matches(model, {"intercept": D_INTERCEPT, "coef": D_SLOPE})


def test_log_probability_in_the_tail():
    model = LogisticRegression().fit(D_X, D_Y)
    assert_allclose(model.predict_log_proba([[100]])[0, 0], -57.329140759162779, rtol=1e-13)
    assert_allclose(model.predict_proba([[100]])[0, 0], np.exp(-57.329140759162779), rtol=1e-11)


def test_firth_on_partly_separated_data():
    model = GLM("binomial", firth=True).fit([[0]] * 4 + [[1]] * 3, [0, 1, 0, 1, 1, 1, 1])
    assert_allclose([model.intercept_, *model.coef_], [0, np.log(7)], atol=1e-10)


def test_firth_adds_half_a_count_to_each_poisson_group():
    model = GLM("poisson", firth=True).fit([[0], [0], [1], [1], [1]], [3, 4, 0, 0, 0])
    assert_allclose(model.predict([[0], [1]]), [7.5 / 2, 0.5 / 3], rtol=1e-10)


def test_offset_with_no_columns():
    data = {"count": [2, 6], "exposure": [1, 3]}
    given = GLM.from_formula("count ~ 1", data, family="poisson", offset=np.log([1, 3]))
    written = GLM.from_formula("count ~ offset(log(exposure))", data, family="poisson")
    assert_allclose([given.intercept_, written.intercept_], np.log(2), rtol=1e-14)
    assert_allclose(written.predict({"exposure": [10]}), 20)


@pytest.mark.parametrize("degree", [3, 6, 10])
def test_raw_powers_are_not_aliased(degree):
    x = np.arange(0.0, 701, 50)
    X, y = x[:, np.newaxis] ** np.arange(1, degree + 1), np.cos(x)
    model = GLM().fit(X, y)
    with mpmath.workdps(120):
        A = mpmath.matrix(np.column_stack([np.ones(len(x)), X]).tolist())
        inverse = (A.T * A) ** -1
        coef = np.array((inverse * A.T * mpmath.matrix(y.tolist())).tolist(), float)[1:, 0]
        errors = [float(mpmath.sqrt(inverse[j, j])) for j in range(1, degree + 1)]
    assert model.aliased_ == []
    assert_allclose(model.coef_, coef, rtol=1e-7)
    assert_allclose(model.coef_se_ / np.sqrt(model.dispersion_), errors, rtol=1e-7)


x = D_X[:, 0]


@pytest.mark.parametrize(
    "later",
    [2 * x, 0.1 * x + 1e9, 7 - x / 3, 0 * x, 0 * x + 0.1, np.where(x == 3, 0.1 + 0.2, 0.3)],
    ids=["double", "far", "thirds", "zero", "constant", "constant but for rounding"],
)
@pytest.mark.parametrize("model", [GLM("binomial"), LogisticRegression()])
def test_the_later_of_two_aliased_columns_is_dropped(model, later):
    with pytest.warns(AliasingWarning, match="'b'"):
        model.fit(pd.DataFrame({"a": x, "b": later}), D_Y)
    assert model.aliased_ == ["b"]
    assert_allclose(np.ravel(model.coef_), [D_SLOPE, 0], rtol=1e-12)
    assert_allclose(np.ravel(model.coef_se_), [0.43224157964617557, np.nan], rtol=1e-9)
    assert_allclose(model.aic_, GLM("binomial").fit(D_X, D_Y).aic_)
    assert "aliased" in model.summary()


@pytest.mark.parametrize("dtype", [np.float64, np.float32])
def test_aliasing_through_rounded_sums_and_a_full_set_of_dummies(dtype):
    rng = np.random.default_rng(0)
    a, b, c = rng.normal(size=(3, 9000)).astype(dtype)
    dummies = np.eye(3, dtype=dtype)[rng.integers(3, size=9000)]
    X, y = np.column_stack([a, b, a + b, dummies, c]), rng.poisson(2, 9000)
    with pytest.warns(AliasingWarning):
        model = GLM("poisson").fit(X, y)
    assert model.aliased_ == ["x2", "x5"]
    kept = [0, 1, 3, 4, 6]
    assert_allclose(model.coef_[kept], GLM("poisson").fit(X[:, kept], y).coef_, rtol=1e-9)


def test_more_columns_than_rows():
    X, y = np.random.default_rng(0).normal(size=(4, 9)), [1.0, 5.0, 2.0, 3.0]
    with pytest.warns(AliasingWarning):
        model = GLM().fit(X, y)
    assert model.aliased_ == [f"x{j}" for j in range(3, 9)]
    assert_allclose(model.predict(X), y)
    assert np.isnan(model.dispersion_)


@pytest.mark.parametrize("l2", [1.0, 1e-6])
def test_a_penalty_shares_an_effect_between_aliased_columns(l2):
    model = GLM("binomial", l2=l2).fit(np.column_stack([x, 2 * x]), D_Y)
    alone = GLM("binomial", l2=l2 / 5).fit(D_X, D_Y)
    assert model.aliased_ == []
    assert_allclose(model.coef_, alone.coef_ * [0.2, 0.4], rtol=1e-7)


@pytest.mark.parametrize("unit", [1e-200, 1e200])
def test_a_response_whose_squares_leave_the_floats_is_refused(unit):
    with pytest.raises(ValueError, match="change its units"):
        GLM().fit(np.arange(4.0)[:, None], unit * np.array([1, 3, 2, 5]))
