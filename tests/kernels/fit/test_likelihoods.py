"""Fits of families that have several parameters, built in and typed."""

import pickle
import warnings

import dask.array as da
import dask.dataframe as dd
import numpy as np
import pandas as pd
import pytest
from matplotlib.figure import Figure
from numpy.testing import assert_allclose, assert_array_equal
from ogive import derive
from ogive.kernels.fit import (
    GLM,
    AliasingWarning,
    ConvergenceError,
    SeparationError,
    UndeterminedWarning,
    anova,
)
from scipy import optimize, special, stats
from sklearn.base import clone
from sklearn.model_selection import GridSearchCV
from support.clusters import shared_client
from support.likelihood_problems import FAMILIES, SECOND, Problem, hessian, problem
from support.reference import reference_cases, reference_frame
from support.typed_likelihoods import typed

NB, ZIP = "negative_binomial", "zero_inflated_poisson"
ROWS = 400


@pytest.fixture(scope="module")
def data():
    rng = np.random.default_rng(0)
    x, g = rng.normal(size=ROWS), rng.choice(list("abc"), ROWS)
    mu, time = np.exp(1 + 0.3 * x), np.exp(0.5 * x) * rng.weibull(2, ROWS)
    return pd.DataFrame(
        {
            "x": x,
            "g": g,
            "z": rng.uniform(size=ROWS),
            "noise": rng.normal(size=ROWS),
            "y": rng.negative_binomial(2, 2 / (2 + mu)),
            "even": rng.binomial(12, mu / 12) + 1,
            "time": time.clip(max=1.5),
            "event": time < 1.5,
        }
    )


def counts(formula, data, size=None, **settings):
    return GLM.from_formula(
        formula, data, family=NB, predictors=size and {"size": size}, **settings
    )


def survival(data, formula="time ~ x", **settings):
    settings = {"family": typed("Weibull"), "predictors": {"sigma": "~ g"}} | settings
    return GLM.from_formula(formula, data, **settings)


def assert_same(model, other, rtol=1e-7):
    for key in ("estimate", "std_error"):
        assert_allclose(model.table()[key], other.table()[key], rtol=rtol, atol=1e-10)
    assert model.loglik_ == pytest.approx(other.loglik_, rel=1e-10)


@pytest.mark.parametrize("case", reference_cases(file="likelihoods.json"))
def test_reference_fits(case):
    if case["family"] == "ordinal":
        pytest.skip("in test_ordinal.py")
    (_, main), *others = case["features"].items()
    predictors = {name: "~" + "+".join(columns) for name, columns in others if columns}
    as_typed = derive.likelihood(case["log_density"], case["links"], case["domain"])
    for family in filter(None, [case["family"], as_typed]):
        formula, expected = "y ~ " + "+".join(main), case["expected"]
        model = GLM.from_formula(
            formula, reference_frame(case), family=family, predictors=predictors
        )
        assert model.loglik_ == pytest.approx(expected["loglik"], rel=1e-12)
        for name in case["links"]:
            assert_allclose(model.params_[name], expected["params"][name], rtol=1e-8)
            assert_allclose(model.params_se_[name], expected["params_se"][name], rtol=1e-7)


@pytest.mark.parametrize("seed", range(3))
@pytest.mark.parametrize("family", FAMILIES)
def test_the_maximum_and_its_errors_are_those_of_scipys_density(family, seed):
    case = problem(family, seed, rows=200, columns=2, shared=seed)
    model = case.fit()
    table = model.table()
    assert model.loglik_ == pytest.approx(case.loglik(table["estimate"]), rel=1e-11)
    assert -optimize.minimize(lambda at: -case.loglik(at), case.truth).fun <= model.loglik_ + 1e-8
    covariance = np.linalg.inv(-hessian(case.loglik, table["estimate"]))
    assert_allclose(table["std_error"], np.sqrt(covariance.diagonal()), rtol=1e-4)


@pytest.mark.slow
@pytest.mark.parametrize("family", FAMILIES)
def test_intervals_cover(family):
    tables = [
        (case := problem(family, seed)).fit().table() | {"true": case.truth} for seed in range(200)
    ]
    covered = np.concatenate([(t["low"] < t["true"]) & (t["true"] < t["high"]) for t in tables])
    assert 0.925 < covered.mean() < 0.975


@pytest.mark.parametrize("family", [*SECOND, "ordinal probit"])
def test_many_rows_start_from_a_pilot(family):
    case = problem(family, 0, rows=30_000, columns=2, shared=1)
    model = case.fit()
    assert np.max(model.n_iter_) <= 4
    assert model.loglik_ == pytest.approx(case.loglik(model.table()["estimate"]), rel=1e-11)
    assert abs((model.table()["estimate"] - case.truth) / model.table()["std_error"]).max() < 4


def simulated(name, rng, eta):
    """y, the other columns, and the other parameters' true values."""
    rows = len(eta)
    if name in ("Weibull", "log-logistic", "censored normal"):
        noise = {"Weibull": stats.gumbel_l, "log-logistic": stats.logistic}.get(name, stats.norm)
        latent = eta + 0.5 * noise.rvs(size=rows, random_state=rng)
        seen = latent.clip(max=1.2)
        return seen if "normal" in name else np.exp(seen), {"event": latent < 1.2}, [np.log(0.5)]
    if name == "Student":
        return eta + 0.5 * rng.standard_t(3, rows), None, np.log([0.5, 3])
    if name == "beta-binomial":
        trials, chances = rng.integers(1, 20, rows), rng.beta(*5 * special.expit([eta, -eta]))
        return rng.binomial(trials, chances), {"n": trials}, [np.log(5)]
    return rng.binomial(1, 0.25 + 0.75 * special.expit(eta)), None, []


@pytest.mark.parametrize(
    "name", ["Weibull", "log-logistic", "censored normal", "Student", "beta-binomial", "guessing"]
)
def test_typed_families_recover_the_truth(name):
    rng = np.random.default_rng(1)
    X = rng.normal(size=(20_000, 2))
    y, columns, others = simulated(name, rng, 0.5 + X @ [1.0, -0.5])
    table = GLM(typed(name)).fit(X, y, columns=columns).table()
    assert abs((table["estimate"] - [0.5, 1, -0.5, *others]) / table["std_error"]).max() < 3.5
    assert table["std_error"].max() < 0.05


@pytest.mark.parametrize(("scale", "shift"), [(1, 0), (1e-9, 0), (1e12, 0), (1, 1e7)])
def test_a_typed_normal_is_least_squares_in_any_units(data, scale, shift):
    data = data.assign(y=shift + scale * (data.x + data.noise))
    model = GLM.from_formula("y ~ x + g", data, family=typed("normal"))
    plain = GLM.from_formula("y ~ x + g", data)
    assert_allclose(model.coef_, plain.coef_, rtol=1e-6)
    assert_allclose(model.coef_se_, plain.coef_se_ * np.sqrt(1 - 4 / ROWS), rtol=1e-7)
    assert model.aic_ == pytest.approx(plain.aic_, rel=1e-8)


def test_huge_counts(data):
    y = np.random.default_rng(0).negative_binomial(5, 5 / (5 + 1e10 * np.exp(0.3 * data.x)))
    model, gamma = counts("y ~ x", data.assign(y=y)), GLM("gamma", "log").fit(data[["x"]], y)
    assert_allclose(model.params_["mu"], gamma.params_["mu"], rtol=1e-6)
    assert np.exp(model.params_["size"]) == pytest.approx(5, rel=0.2)


def test_a_symmetric_start_is_a_saddle_and_is_left():
    rng = np.random.default_rng(0)
    frame = {"y": rng.normal(size=500) + np.repeat([-2, 2], 250)}
    start = {"a": frame["y"].mean(), "b": frame["y"].mean(), "w": 0}
    for given in (start, None):
        found = GLM.from_formula("y ~ 1", frame, family=typed("mixture"), start=given).params_
        assert_allclose(sorted([*found["a"], *found["b"]]), [-2, 2], atol=0.2)


@pytest.mark.parametrize(("skew", "seed"), [(8, 7), (-3, 5), (4, 2), (4, 3), (2, 6)])
def test_an_inflection_is_no_maximum(data, skew, seed):
    y = stats.skewnorm.rvs(skew, 1 + data.x, 2, random_state=seed)
    model = GLM(typed("skew normal")).fit(data[["x"]], y)
    best = optimize.minimize(
        lambda t: -stats.skewnorm.logpdf(y, t[3], t[0] + t[1] * data.x, t[2]).sum(), [1, 1, 2, skew]
    )
    assert model.loglik_ == pytest.approx(-best.fun, abs=1e-6)


def test_a_far_origin(data):
    y = data.x + np.random.default_rng(0).standard_t(3, ROWS)
    near, far = (GLM(typed("Student")).fit(data[["x"]], y + shift) for shift in (0, 1e9))
    assert_allclose(far.table()["estimate"][1:], near.table()["estimate"][1:], atol=1e-5)


def test_a_test_at_a_removable_singularity(data):
    w = "(1 + xi*(y-mu)/sigma)"
    links = {"mu": "identity", "sigma": "log", "xi": "identity"}
    gev = derive.likelihood(f"-log(sigma) - (1+1/xi)*log{w} - {w}^(-1/xi)", links)
    y = stats.genextreme.rvs(-0.1, size=ROWS, random_state=0)
    model = GLM.from_formula("y ~ 1", {"y": y}, family=gev)
    gumbel = stats.gumbel_r.logpdf(y, *stats.gumbel_r.fit(y)).sum()
    with warnings.catch_warnings(action="ignore", category=RuntimeWarning):
        statistic = model.table(method="profile")["statistic"][2]
    assert statistic**2 == pytest.approx(2 * (model.loglik_ - gumbel), rel=1e-5)


# Edges


@pytest.mark.parametrize(
    ("family", "name", "limit", "meaning"),
    [(NB, "size", np.inf, "no more than Poisson"), (ZIP, "zero", -np.inf, "no more zeros")],
)
@pytest.mark.parametrize("terms", ["~ 1", "~ x"])
def test_the_poisson_limit(data, family, name, limit, meaning, terms):
    with pytest.warns(UndeterminedWarning, match=f"edge: {name} .*{meaning}.*limiting model"):
        model = GLM.from_formula("even ~ x", data, family=family, predictors={name: terms})
    poisson = GLM.from_formula("even ~ x", data, family="poisson")
    assert model.params_[name][0] == limit and np.isnan(model.params_se_[name]).all()
    assert_allclose(model.params_["mu"], poisson.params_["mu"], rtol=1e-8)
    assert_allclose(model.cov_, poisson.cov_, rtol=1e-7)
    assert_allclose(model.predict_interval(data), poisson.predict_interval(data), rtol=1e-8)
    assert_allclose(model.conf_int(method="profile"), poisson.conf_int(method="profile"), rtol=1e-5)
    assert model.loglik_ == pytest.approx(poisson.loglik_, abs=1e-7)
    assert meaning in model.summary()


@pytest.mark.filterwarnings("ignore::ogive.kernels.fit.UndeterminedWarning")
def test_intervals_at_an_edge(data):
    model = counts("even ~ x", data)
    low, high = (model.table(method="profile")[end][-1] for end in ("low", "high"))
    case = Problem(NB, data[["x"]].to_numpy(), data.even.to_numpy(), None)
    held = optimize.minimize(lambda rest: -case.loglik(np.append(rest, low)), model.params_["mu"])
    assert 2 * (model.loglik_ + held.fun) == pytest.approx(stats.chi2.ppf(0.95, 1), rel=1e-5)
    assert high == np.inf and np.isnan(model.predict_interval(data, parameter="size")).all()
    assert counts("even ~ x", data, start=model.params_).loglik_ == pytest.approx(model.loglik_)

    empty = counts("y ~ g", data.assign(y=data.y * (data.g != "c")))
    assert_array_equal(np.isnan(empty.predict_interval(data)[1]), data.g == "c")
    table = empty.table(method="profile")
    assert table["low"][2] == -np.inf and -7 < table["high"][2] < -4 and table["p_value"][2] < 1e-9


@pytest.mark.filterwarnings("ignore::ogive.kernels.fit.UndeterminedWarning")
def test_against_the_poisson_limit(data):
    poisson, model = GLM.from_formula("y ~ x", data, family="poisson"), counts("y ~ x", data)
    test = anova(poisson, model)
    assert test.statistic == pytest.approx(2 * (model.loglik_ - poisson.loglik_))
    assert test.p_value == pytest.approx(stats.chi2.sf(test.statistic, 1) / 2, rel=1e-9, abs=0)
    even = GLM.from_formula("even ~ x", data, family="poisson")
    assert anova(even, counts("even ~ x", data)).p_value == pytest.approx(1, abs=1e-3)
    with pytest.raises(ValueError, match="compare their aic_"):
        anova(poisson, counts("y ~ x", data, "~ g"))


def test_an_edge_in_one_group(data):
    data = data.assign(y=np.where(data.g == "b", data.even, data.y))
    rows = (data.g == "b").sum()
    with pytest.warns(UndeterminedWarning, match=rf"size grows .* {rows} of {ROWS} .*'g\[T.b\]'"):
        model = counts("y ~ g", data, "~ g")
    rest = counts("y ~ g", data[data.g != "b"], "~ g")
    assert model.params_["size"][1] == np.inf
    for name in ("mu", "size"):
        assert_allclose(model.params_[name][[0, 2]], rest.params_[name], rtol=1e-7)
        assert_allclose(model.params_se_[name][[0, 2]], rest.params_se_[name], rtol=1e-7)


def test_separation_in_the_zero_share(data):
    data = data.assign(y=np.where(data.z > 0.8, 0, data.even))
    with pytest.warns(UndeterminedWarning, match="zero falls .* rises to 1 .* separation .* 'z'"):
        model = GLM.from_formula("y ~ x", data, family=ZIP, predictors={"zero": "~ z"})
    poisson = GLM.from_formula("y ~ x", data[data.z <= 0.8], family="poisson")
    assert_array_equal(model.params_["zero"], [-np.inf, np.inf])
    assert_allclose(model.params_["mu"], poisson.params_["mu"], rtol=1e-7)


def test_a_group_with_no_events(data):
    with pytest.warns(UndeterminedWarning, match=r"mu grows without bound .*'g\[T.c\]'"):
        model = survival(data.assign(event=data.event & (data.g != "c")), "time ~ g", predictors={})
    rest = survival(data[data.g != "c"], "time ~ g", predictors={})
    assert_allclose(model.coef_, [*rest.coef_, np.inf], rtol=1e-7)


def test_students_normal_limit(data):
    with pytest.warns(UndeterminedWarning, match="nu grows without bound"):
        model = GLM.from_formula("z ~ x", data, family=typed("Student"))
    normal = GLM.from_formula("z ~ x", data, family=typed("normal"))
    assert_allclose(model.table()["std_error"][:3], normal.table()["std_error"], rtol=1e-7)


@pytest.mark.parametrize("variance", ["a*b", "a+b"])
def test_parameters_that_nothing_fixes(data, variance):
    links = {"mu": "identity", "a": "log", "b": "log"}
    family = derive.likelihood(f"-(y-mu)^2/(2*({variance})) - log({variance})/2", links)
    with pytest.warns(UndeterminedWarning, match="cannot fix a or b"):
        model = GLM.from_formula("noise ~ x", data, family=family)
    normal = GLM.from_formula("noise ~ x", data, family=typed("normal"))
    assert np.isnan([model.params_["a"], model.params_se_["b"]]).all()
    assert_allclose(model.cov_, normal.cov_, rtol=1e-6)
    assert_allclose(model.predict_interval(data), normal.predict_interval(data), atol=1e-7)
    assert np.isnan(model.predict(data, parameter="a")).all()


def test_no_maximum_at_all(data):
    with pytest.raises(SeparationError, match="counts are all 0"):
        counts("y ~ x", data.assign(y=0))
    with pytest.raises(SeparationError, match="'x'"):
        GLM.from_formula("y ~ x", data.assign(y=data.x > 0), family=typed("guessing"))
    with pytest.raises(ConvergenceError, match="sigma falls to 0"):
        GLM.from_formula("y ~ x", data.assign(y=2 * data.x), family=typed("normal"))


# What every GLM has


def test_weights_repeat_rows_and_an_offset_is_the_main_parameters(data):
    weights = np.arange(ROWS) % 3
    assert_same(
        survival(data, sample_weight=weights), survival(data.loc[data.index.repeat(weights)])
    )
    moved, plain = counts("y ~ x + offset(2*x + 9)", data, "~ x"), counts("y ~ x", data, "~ x")
    assert_allclose(moved.params_["mu"], plain.params_["mu"] - [9, 2], rtol=1e-8)
    assert_allclose(moved.params_["size"], plain.params_["size"], rtol=1e-7)
    assert_allclose(moved.predict(data, parameter="size"), plain.predict(data, parameter="size"))


def test_the_penalty_is_on_every_parameters_slopes():
    case = problem(NB, 0, rows=150, columns=2, shared=1)
    best = optimize.minimize(
        lambda t: 10 * t[[1, 2, 4]] @ t[[1, 2, 4]] - case.loglik(t), case.truth
    )
    assert_allclose(case.fit(l2=20).table()["estimate"], best.x, atol=1e-5)


def test_predictors_without_intercepts(data):
    cells, usual = counts("y ~ g + x - 1", data, "~ g - 1"), counts("y ~ g + x", data, "~ g")
    assert cells.loglik_ == pytest.approx(usual.loglik_, rel=1e-12) and cells.intercept_ == 0
    assert_allclose(
        cells.params_["size"] - usual.params_["size"][0], [0, *usual.params_["size"][1:]], atol=1e-8
    )
    assert_allclose(cells.predict_interval(data), usual.predict_interval(data), rtol=1e-7)


def test_aliased_and_nearly_aliased_columns(data):
    with pytest.warns(AliasingWarning, match="'twice'"):
        model = counts("y ~ twice", data.assign(twice=2 * data.x), "~ x + twice")
    assert model.params_["size"][2] == 0 and np.isnan(model.params_se_["size"][2])
    assert model.loglik_ == pytest.approx(counts("y ~ x", data, "~ x").loglik_)
    assert model.drop1().df == {"twice": 1, "size: x": 0, "size: twice": 0}
    data = data.assign(year=2000 + np.round(10 * data.z))
    raw = counts("y ~ year + I(year^2) + I(year^3)", data, "~ year + I(year^2)")
    centred = counts(
        "y ~ I(year-2000) + I((year-2000)^2) + I((year-2000)^3)", data, "poly(year, 2)"
    )
    assert_allclose(raw.coef_se_[-1], centred.coef_se_[-1], rtol=1e-6)


@pytest.mark.parametrize("pickled", [False, True])
def test_likelihood_ratio_tests(data, pickled):
    whole, tests = counts("y ~ x + z", data, "~ g"), {}
    for term, smaller in [
        ("z", counts("y ~ x", data, "~ g")),
        ("size: g", counts("y ~ x + z", data)),
    ]:
        pair = pickle.loads(pickle.dumps((smaller, whole))) if pickled else (smaller, whole)
        tests[term] = anova(*pair)
        assert tests[term].statistic == pytest.approx(2 * (whole.loglik_ - smaller.loglik_))
        assert whole.drop1()[term].statistic == pytest.approx(tests[term].statistic, rel=1e-5)
    assert [test.df for test in tests.values()] == [1, 2]
    assert pair[1].null_deviance_ == pytest.approx(-2 * counts("y ~ 1", data).loglik_)
    with pytest.raises(ValueError, match=r"not nested|lacks"):
        anova(counts("y ~ x", data, "~ z"), pair[1])


def test_profile_intervals():
    case = problem(NB, 3, rows=80, columns=1, shared=0)
    model = case.fit()
    table = model.table(method="profile")
    for at, side in [(1, "low"), (2, "low"), (2, "high")]:
        held = optimize.minimize(
            lambda rest, at=at, side=side: -case.loglik(np.insert(rest, at, table[side][at])),
            np.delete(table["estimate"], at),
        )
        assert 2 * (model.loglik_ + held.fun) == pytest.approx(stats.chi2.ppf(0.95, 1), rel=1e-4)


def test_robust_errors():
    case, step = problem(ZIP, 0, rows=60, columns=1, shared=1), 1e-5
    plain = case.fit()
    theta, bread = plain.table()["estimate"], plain.params_cov_
    rows = [case._replace(X=case.X[[row]], y=case.y[[row]]) for row in range(60)]
    moves = np.eye(len(theta)) * step
    scores = [[row.loglik(theta + by) - row.loglik(theta - by) for by in moves] for row in rows]
    pulls = np.array(scores) / (2 * step) @ bread
    assert_allclose(case.fit(cov_type="HC1").params_cov_, pulls.T @ pulls * 60 / 56, rtol=1e-6)
    sums = pulls.reshape(20, 3, -1).sum(axis=1)
    clustered = case.fit(cluster=np.arange(60) // 3)
    assert_allclose(clustered.params_cov_, sums.T @ sums * 20 / 19, rtol=1e-6)
    assert plain.leverage().sum() == pytest.approx(4)
    assert (case.fit(cov_type="HC3").coef_se_ > case.fit(cov_type="HC0").coef_se_).all()


def test_predictions_and_their_intervals(data):
    model = GLM.from_formula("y ~ x", data, family=ZIP, predictors={"zero": "~ x"})
    A = np.column_stack([np.ones(ROWS), data.x])
    mu, zero = np.exp(A @ model.params_["mu"]), special.expit(A @ model.params_["zero"])
    assert_allclose(model.predict(data, parameter="zero"), zero, rtol=1e-12)
    assert_allclose(model.predict(data), (1 - zero) * mu, rtol=1e-12)
    reach = stats.norm.ppf(0.975) * np.sqrt(np.vecdot(A @ model.cov_, A))
    assert_allclose(model.predict_interval(data, parameter="mu"), mu * np.exp([-reach, reach]))
    slopes = np.hstack([A, -zero[:, np.newaxis] * A])  # of the mean's logarithm
    low, high = model.predict_interval(data, 0.01)
    errors = np.sqrt(np.vecdot(slopes @ model.params_cov_, slopes))
    assert_allclose(np.log(high / low), 2 * stats.norm.ppf(0.505) * errors, rtol=1e-4)


def test_a_plot_draws_the_mean(data):
    model = counts("y ~ x", data, "~ g")
    x, means = model.plot("x", at={"g": "b"}, ax=Figure().subplots()).lines[0].get_data()
    assert_allclose(means, model.predict({"x": x, "g": ["b"] * len(x)}))


def test_residuals(data):
    model = counts("y ~ x", data)
    y, mu, size = data.y, model.predict(data), np.exp(model.params_["size"])
    deviances = special.xlogy(y, y / mu) - (y + size) * np.log((y + size) / (mu + size))
    assert_allclose(model.residuals(), np.sign(y - mu) * np.sqrt(2 * deviances), atol=1e-6)
    assert_allclose(model.residuals("pearson"), (y - mu) / np.sqrt(mu + mu**2 / size))
    with pytest.raises(ValueError, match="need a variance"):
        survival(data).residuals("pearson")


def test_other_columns_by_any_road(data):
    model, renamed = survival(data), data.rename(columns={"event": "status"})
    assert_same(survival(renamed, columns={"event": "status"}), model)
    assert_same(survival(renamed, columns={"event": data.event}), model)
    assert_same(
        survival(data[["time", "x", "event"]], "time ~ .", predictors=None),
        GLM(typed("Weibull")).fit(data[["x"]], data.time, columns=data),
    )
    gaps = data.assign(event=data.event.astype(float).mask(data.index % 7 == 0))
    assert_same(survival(gaps, missing="drop"), survival(gaps.dropna()))
    assert len(model.predict(data[["x", "g"]])) == ROWS


def test_a_mean_that_needs_a_column(data):
    data = data.assign(n=data.y + data.even)
    model = GLM.from_formula("y ~ x", data, family=typed("beta-binomial"))
    means = data.n * model.predict(data, parameter="mu")
    assert_allclose(model.predict(data), means)
    assert_allclose(model.predict(dd.from_pandas(data, npartitions=3)).compute(), means)
    plain, X = GLM(model.family).fit(data[["x"]].values, data.y, columns=data), data[["x"]].values
    lazy = plain.predict(da.from_array(X, 150), columns={"n": data.n.values})
    assert_allclose(lazy.compute(), means)
    assert model.score(data) > 0
    with pytest.raises(ValueError, match="depends on 'n'"):
        plain.predict(X)


def test_scikit_learns_tools_and_pickles(data):
    model = survival(data)
    assert_same(clone(model).fit(data), model)
    again = pickle.loads(pickle.dumps(model))
    assert again.summary() == model.summary()
    assert_array_equal(again.predict(data), model.predict(data))
    grid = {"predictors": [None, {"size": "~ g"}], "l2": [0, 1e5]}
    assert GridSearchCV(counts("y ~ x", data), grid, cv=2).fit(data).best_params_["l2"] == 0


def test_dask(data):
    lazy = dd.from_pandas(data, npartitions=3)
    assert_same(survival(lazy), survival(data))
    X, family = data[["x", "z"]].to_numpy(), typed("Weibull")
    columns = {"event": da.from_array(data.event.to_numpy(), 90)}
    on_dask = GLM(family).fit(da.from_array(X, 150), data.time.to_numpy(), columns=columns)
    assert_same(on_dask, GLM(family).fit(X, data.time, columns=data))


@pytest.mark.slow
def test_a_typed_family_travels_to_workers(data):
    data, family = data.assign(y=data.event), typed("algebraic link")
    with shared_client().as_current():
        model = GLM.from_formula("y ~ x", dd.from_pandas(data, npartitions=2), family=family)
    assert_same(model, GLM.from_formula("y ~ x", data, family=family))


@pytest.mark.parametrize(
    ("fit", "message"),
    [
        (
            lambda d: survival(d.assign(time=d.time.mask(d.index == 7, 0))),
            "y is 0 in row 7: .* y > 0",
        ),
        (lambda d: survival(d.assign(event=d.event + 1)), "event is 2 in row .* event ≤ 1"),
        (lambda d: survival(d.drop(columns="event")), "no column 'event'"),
        (lambda d: survival(d, columns={"evnt": d.event}), "columns has 'evnt'"),
        (lambda d: survival(d, link="log"), "has its links already"),
        (lambda d: GLM(typed("Weibull")).fit(d[["x"]], d.time), r"pass columns=\{'event'"),
        (
            lambda d: GLM("beta").fit(d[["x"]], d.event),
            r"y is 0 in row 18: the beta family needs",
        ),
        (lambda d: GLM(NB).fit(d[["x"]].mask(d.z > 0.9), d.y), "NaN in column 'x'"),
        (lambda d: GLM(NB, predictors={"size": "~ x"}).fit(d[["x"]], d.y), "needs a formula"),
        (lambda d: GLM(NB, firth=True).fit(d[["x"]], d.y), "firth"),
        (lambda d: GLM(NB, link="sqrt").fit(d[["x"]], d.y), "use derive.likelihood"),
        (lambda d: GLM("negbin").fit(d[["x"]], d.y), "'negative_binomial'"),
        (lambda d: GLM("poisson", start={"mu": 1}).fit(d[["x"]], d.y), "takes no start"),
        (lambda d: survival(d, predictors={"mu": "~ g"}), "formulas for 'sigma'"),
        (lambda d: counts("y ~ x | z", d), "go in predictors"),
        (lambda d: GLM(ZIP).fit(d[["x"]], d.z), "row 0: a count is a whole number"),
        (lambda d: counts("y ~ x", d, "y ~ g"), "takes no response"),
        (lambda d: counts("y ~ x", d, "~ offset(z)"), "only the main parameter"),
        (lambda d: counts("y ~ x", d, start={"mu": [1, 2, 3]}), "of which there are 2"),
        (lambda d: counts("y ~ x", d, start=[1, 2]), "start must be a dict"),
        (lambda d: survival(d, start={"mu": -1e4}), r"not finite in row 0 .* was given"),
        (lambda d: counts("y ~ x", d).predict(d, parameter="theta"), "'mu', 'size'"),
    ],
)
def test_bad_input(data, fit, message):
    with pytest.raises(ValueError, match=message):
        fit(data)
