"""Tables, summaries, doses and plots."""

from itertools import pairwise

import matplotlib.figure
import numpy as np
import pandas as pd
import polars as pl
import pytest
from numpy.testing import assert_allclose, assert_array_equal
from ogive.kernels.fit import GLM, LogisticRegression

rng = np.random.default_rng(0)
DATA = pd.DataFrame(
    {
        "dose": rng.uniform(1, 30, 300),
        "sex": rng.choice(["F", "M"], 300),
        "age": rng.normal(size=300),
    }
)
DATA["dead"] = np.log(DATA.dose) - 2 + (DATA.sex == "M") + rng.logistic(size=300) > 0
DATA["grade"] = rng.choice(["<b>", "mild", "$5 to $9"], 300)


def binomial(formula, **options):
    return GLM.from_formula(formula, DATA, family="binomial", **options)


def test_a_table_holds_the_attributes_and_converts_to_frames():
    model = binomial("dead ~ dose + sex")
    frame = model.table().to_frame()
    assert frame.index.tolist() == ["(intercept)", "dose", "sex[T.M]"]
    assert_allclose(frame.estimate, [model.intercept_, *model.coef_])
    assert_allclose(frame.std_error, [model.intercept_se_, *model.coef_se_])
    assert_allclose(frame.p_value, model.p_values_)
    ratios = model.table(exponentiate=True, level=0.9, method="profile")
    assert_allclose(ratios["estimate"], np.exp(frame.estimate))
    assert_allclose(np.c_[ratios["low"], ratios["high"]], np.exp(model.conf_int(0.9, "profile")))
    assert repr(ratios).split()[:6] == ["odds", "ratio", "z", "P(>|z|)", "5%", "95%"]
    assert pl.DataFrame(ratios).shape == pd.DataFrame(ratios).shape == (3, 6)
    assert model.drop1().to_frame().p_value["sex"] == model.drop1()["sex"].p_value
    assert (model.nobs_, model.df_resid_) == (300, 297)
    assert_allclose(model.bic_, model.deviance_ + 3 * np.log(300))


def test_only_a_ratio_is_called_one():
    assert "rate ratio" in repr(GLM.from_formula("dose ~ sex", DATA, family="poisson").table(True))
    assert "risk ratio" in repr(binomial("dead ~ sex", link="log").table(True))
    with pytest.raises(ValueError, match="probit link"):
        binomial("dead ~ sex", link="probit").table(True)


def test_labels_stay_text_in_a_notebook():
    model = binomial("dead ~ grade")
    assert "<th>grade[T.&lt;b&gt;]</th>" in model.table()._repr_html_()
    assert "<th>grade</th>" in model.drop1()._repr_html_()


def test_a_softmaxs_tests_are_those_of_its_summary():
    levels = pd.Categorical(
        np.array(["Low", "Medium", "High"])[np.arange(300) % 7 % 3], ["Low", "Medium", "High"]
    )
    model = LogisticRegression().fit(DATA[["dose"]], levels)
    frame = model.table().to_frame()
    assert frame.index[1] == ("'High' against 'Low'", "dose")
    assert_allclose(frame.estimate.iloc[1], model.coef_[0, 0] - model.coef_[1, 0])
    assert_allclose(frame.p_value, model.p_values_.ravel())
    assert "Log odds of 'Medium' against 'Low'" in model.summary()
    assert all(f"{p:.3g}" in model.summary() for p in model.p_values_.ravel())


def test_pearsons_ratio_is_shown_for_counts_only():
    assert "Pearson" not in binomial("dead ~ dose").summary()
    counts = {"hits": [1, 4, 9, 13], "dose": [0, 1, 2, 3]}
    model = GLM.from_formula("cbind(hits, 20 - hits) ~ dose", counts, family="binomial")
    assert f"freedom {np.sum(model.residuals('pearson') ** 2) / 2:.6g}" in model.summary()
    assert "Overdispersed" not in model.summary()
    assert "one trial" not in model.summary()
    assert (
        "one trial" in GLM.from_formula("I(hits / 20) ~ dose", counts, family="binomial").summary()
    )


@pytest.mark.parametrize("sex", ["F", "M"])
def test_the_dose_in_one_group_is_that_of_its_own_fit(sex):
    dose = binomial("dead ~ log(dose) * sex").effective_dose([0.5, 0.9], at={"sex": sex})
    own = DATA[DATA.sex == sex]
    alone = LogisticRegression().fit(np.log(own[["dose"]]), own.dead)
    assert_allclose(dose, alone.effective_dose([0.5, 0.9]))
    assert dose.scale == "log(dose)"
    assert repr(dose).startswith("log(dose) = ")


def test_the_dose_has_the_effect_and_the_delta_methods_error():
    plain = GLM("binomial", "probit").fit(DATA[["age", "dose"]], DATA.dead)
    dose, error = plain.effective_dose(0.7, at={"age": 1.5})
    assert_allclose(plain.predict({"age": [1.5], "dose": [dose]}), 0.7)
    row = np.array([1, 1.5, dose])
    assert_allclose(error, np.sqrt(row @ plain.cov_ @ row) / plain.coef_[1])
    shifted = binomial("dead ~ dose + offset(age)")
    dose = shifted.effective_dose(0.7, at={"age": 2}).value
    assert_allclose(shifted.predict({"age": [2], "dose": [dose]}), 0.7)


@pytest.mark.parametrize(
    ("formula", "at", "message"),
    [
        ("dead ~ dose + sex", None, r"not 2 \(dose, sex\)"),
        ("dead ~ dose + I(dose^2)", None, "one feature"),
        ("dead ~ dose + offset(log(dose))", None, "one feature"),
        ("dead ~ poly(dose, 2)", None, "no dose"),
        ("dead ~ dose + sex", {"dose": 1}, "no dose"),
        ("dead ~ dose + sex", {"sex": "X"}, "never saw: 'X'"),
        ("dead ~ dose + sex", {"Sex": "M"}, "'Sex'"),
        ("dead ~ dose + sex", {"sex": ["M", "F"]}, "one value"),
    ],
)
def test_doses_that_are_not_defined(formula, at, message):
    with pytest.raises(ValueError, match=message):
        binomial(formula).effective_dose(0.5, at)


@pytest.fixture
def ax():
    axes = matplotlib.figure.Figure().subplots()
    yield axes
    axes.figure.draw_without_rendering()


@pytest.mark.parametrize("estimator", [GLM, LogisticRegression])
def test_a_plot_has_each_groups_curve_band_and_rows(estimator, ax):
    options = {"family": "binomial"} if estimator is GLM else {}
    model = estimator.from_formula("dead ~ log(dose) * sex + age", DATA, **options)
    assert model.plot("dose", by="sex", at={"age": 1}, level=0.9, ax=ax) is ax
    assert [text.get_text() for text in ax.get_legend().get_texts()] == ["sex = F", "sex = M"]
    assert ax.get_title() == "90% confidence band, at age = 1"
    for sex, curve, points, band in zip(
        "FM", ax.lines[::2], ax.lines[1::2], ax.collections, strict=True
    ):
        x = curve.get_xdata()
        new = pd.DataFrame({"dose": x, "sex": sex, "age": 1})
        assert_allclose(curve.get_ydata(), binomial(model.formula).predict(new))
        heights = band.get_paths()[0].vertices[:, 1]
        ends = np.array(model.predict_interval(new, 0.9))
        assert_allclose([heights.min(), heights.max()], [ends.min(), ends.max()])
        assert_array_equal(
            points.get_xydata(), DATA[DATA.sex == sex][["dose", "dead"]].astype(float)
        )


def test_a_plot_against_a_category(ax):
    model = binomial("dead ~ grade + sex")
    model.plot("grade", ax=ax)
    levels, commonest = sorted(set(DATA.grade)), DATA.sex.mode()[0]
    assert ax.get_title().endswith(f"sex = {commonest}")
    assert_allclose(
        ax.lines[0].get_ydata(), model.predict({"grade": levels, "sex": [commonest] * 3})
    )


def test_a_plot_of_several_classes_from_a_plain_fit(ax):
    model = LogisticRegression().fit(DATA[["dose"]], DATA.grade)
    model.plot(ax=ax)
    chances = model.predict_proba({"dose": ax.lines[0].get_xdata()})
    assert_allclose([line.get_ydata() for line in ax.lines[::2]], chances.T)


def test_a_plot_against_dates(ax):
    data = DATA.assign(day=pd.date_range("2020", periods=300, freq="3D"))
    model = GLM.from_formula("age ~ day", data)
    model.plot(ax=ax)
    assert_allclose(ax.lines[0].get_ydata()[[0, -1]], model.predict(data)[[0, -1]])
    ax.figure.draw_without_rendering()
    boxes = [label.get_window_extent() for label in ax.get_xticklabels()]
    assert all(left.x1 + 5 < right.x0 for left, right in pairwise(boxes))
    assert "day counts in days" in model.summary()


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({}, "name the column"),
        ({"column": "age"}, "uses no column 'age'"),
        ({"at": {"dose": 1, "sex": "F"}}, "no column left"),
        ({"by": "dose"}, "at most 10"),
    ],
)
def test_plots_that_cannot_be_drawn(options, message, ax):
    with pytest.raises(ValueError, match=message):
        binomial("dead ~ dose + sex").plot(**options, ax=ax)
