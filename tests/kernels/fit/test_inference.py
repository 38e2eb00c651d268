"""Robust errors, profiles, tests and diagnostics, against their definitions."""

import copy
import pickle

import dask.dataframe as dd
import numpy as np
import pandas as pd
import pytest
from numpy.testing import assert_allclose
from ogive.kernels import glm_loglik
from ogive.kernels.fit import GLM, AliasingWarning, ConvergenceError, LogisticRegression, anova
from ogive.kernels.fit.models.linear_model import LinearModel
from scipy import optimize, special, stats
from sklearn.base import clone
from support.regressions import PAIRS, classification, family_of, glm_of, regression, settings

every_pair = pytest.mark.parametrize(("family", "link"), PAIRS)


def with_ones(X):
    return np.column_stack([np.ones(len(X)), X])


def weighted_problem(family, link, rows=400):
    rng = np.random.default_rng(1)
    X, y = regression(family, link, rows, 2)
    return X, y, rng.uniform(0.5, 2, rows), rng.uniform(0, 0.05, rows)


@every_pair
def test_robust_errors_and_diagnostics_follow_their_definitions(family, link):
    X, y, weights, offset = given = weighted_problem(family, link)
    model, A, clusters = glm_of(family, link).fit(*given), with_ones(X), np.arange(400) % 37
    beta, means = [model.intercept_, *model.coef_], model.predict(X, offset)

    def row(at, y):
        one = {"weights": weights[[at]], "offset": offset[[at]], "order": 2}
        return glm_loglik(A[[at]], y[[at]], beta, **settings(family, link), **one)

    scores = np.array([row(at, y)[1] for at in range(400)])
    informations = np.array([-row(at, means)[2] for at in range(400)])
    bread = np.linalg.inv(informations.sum(axis=0))
    leverages = np.einsum("nij,ij->n", informations, bread)
    sums = pd.DataFrame(scores).groupby(clusters).sum().to_numpy()
    for cov_type, cluster, parts, factor in (
        ("HC0", None, scores, 1),
        ("HC1", None, scores, 400 / 397),
        ("HC3", None, scores / (1 - leverages[:, np.newaxis]), 1),
        (None, clusters, sums, 37 / 36),
        ("HC1", clusters.astype(str), sums, 37 / 36 * 399 / 397),
    ):
        robust = glm_of(family, link, cov_type=cov_type).fit(*given, cluster=cluster)
        assert_allclose(robust.cov_, factor * bread @ parts.T @ parts @ bread, rtol=1e-7)

    assert_allclose(model.leverage(), leverages, rtol=1e-7)
    assert_allclose(model.residuals("response"), y - means, atol=1e-12)
    assert_allclose(np.sum(model.residuals() ** 2), model.deviance_)
    pearson = model.residuals("pearson")
    assert (np.sign(pearson) == np.sign(y - means)).all()
    cook = (pearson / (1 - leverages)) ** 2 * leverages / (3 * model.dispersion_)
    assert_allclose(model.cooks_distance(), cook, rtol=1e-7)


def test_a_softmax_has_the_same_sandwiches_and_diagnostics():
    X, y = classification(3, 150, 2)
    model, A = LogisticRegression().fit(X, y), with_ones(X)
    chances = model.predict_proba(X)[:, 1:]
    designs = [np.kron(np.eye(2), a) for a in A]
    weights = [np.diag(p) - np.outer(p, p) for p in chances]
    residuals = np.eye(3)[y][:, 1:] - chances
    information = sum(Z.T @ W @ Z for Z, W in zip(designs, weights, strict=True))
    bread = np.linalg.inv(information)
    hats = [W @ Z @ bread @ Z.T for Z, W in zip(designs, weights, strict=True)]
    scores = np.einsum("nkj,nk->nj", designs, residuals)
    deleted = np.linalg.solve(np.eye(2) - hats, residuals[..., np.newaxis])[..., 0]
    steps = np.einsum("nkj,nk->nj", designs, deleted) @ bread
    assert_allclose(model.leverage(), np.trace(hats, axis1=1, axis2=2))
    assert_allclose(model.cooks_distance(), np.vecdot(steps @ information, steps) / 6)
    for options, cluster, parts in (
        ({"cov_type": "HC0"}, None, scores @ bread),
        ({"cov_type": "HC3"}, None, steps),
        ({}, np.arange(150) // 3, scores.reshape(50, 3, 6).sum(axis=1) @ bread * (50 / 49) ** 0.5),
    ):
        robust = LogisticRegression(**options).fit(X, y, cluster=cluster)
        assert_allclose(robust.table()["std_error"], np.linalg.norm(parts, axis=0))


def test_cluster_robust_intervals_cover_where_plain_ones_do_not():
    rng, clusters, covered = np.random.default_rng(0), np.repeat(np.arange(60), 8), []
    for _ in range(300):
        x, shared = rng.normal(size=(2, 60))[:, clusters]
        y = rng.poisson(np.exp(1 + 0.6 * shared))
        fits = (GLM("poisson").fit(x[:, np.newaxis], y, cluster=each) for each in (None, clusters))
        covered.append([np.prod(fit.conf_int()[1]) < 0 for fit in fits])
    plain, robust = np.mean(covered, axis=0)
    assert plain < 0.6
    assert 0.88 < robust < 0.98


@every_pair
def test_the_deviance_at_a_profile_intervals_end_is_the_critical_one(family, link):
    X, y, weights, offset = given = weighted_problem(family, link)
    model, A = glm_of(family, link).fit(*given), with_ones(X)
    dispersed = family_of(family, link).dispersed
    critical = stats.f.ppf(0.9, 1, 397) if dispersed else stats.chi2.ppf(0.9, 1)
    for column, ends in enumerate(model.conf_int(0.9, "profile")):
        assert ends[0] < [model.intercept_, *model.coef_][column] < ends[1]
        for end in ends:
            held = glm_of(family, link, fit_intercept=column > 0)
            others = np.delete(A, [0, column], axis=1)
            held.fit(others, y, weights, offset + end * A[:, column])
            assert_allclose((held.deviance_ - model.deviance_) / model.dispersion_, critical, 1e-6)


def test_a_softmaxs_profile_is_that_of_its_two_by_two_table():
    counts = np.array([[5, 2, 1], [1, 4, 9]])
    X, y = np.repeat([[0], [1]], 3, axis=0), np.tile(list("abc"), 2)
    ends = LogisticRegression().fit(X, y, counts.ravel()).conf_int(method="profile")
    for row, other in enumerate("bc"):
        pair = np.isin(y, ["a", other])
        binary = LogisticRegression().fit(X[pair], y[pair], counts.ravel()[pair])
        assert_allclose(ends[row], binary.conf_int(method="profile"), rtol=1e-6)


@pytest.mark.parametrize(("origin", "unit"), [(1.7e9, 86400), (0, 1e-200), (0, 1e200)])
def test_a_profile_is_blind_to_units_and_origin(origin, unit):
    X, y = np.arange(8.0)[:, np.newaxis], [0, 0, 1, 0, 1, 0, 1, 1]
    plain, moved = (GLM("binomial").fit(each, y) for each in (X, origin + unit * X))
    ends = moved.conf_int(method="profile")
    assert_allclose(ends[1] * unit, plain.conf_int(method="profile")[1], rtol=1e-6)
    assert np.isfinite(ends).all()


def test_profiles_of_huge_counts_and_of_least_squares_are_walds():
    rng = np.random.default_rng(0)
    X = rng.normal(size=(30, 2))
    for model in GLM("poisson").fit(X, rng.poisson(1e14, 30)), GLM().fit(X, rng.normal(size=30)):
        gaps = model.conf_int(method="profile") - model.conf_int()
        assert_allclose(gaps / model.table()["std_error"][:, np.newaxis], 0, atol=1e-5)


TRIAL = np.repeat([[0], [1]], 30, axis=0), np.arange(60) < 6


@pytest.mark.parametrize("model", [GLM("binomial", firth=True), LogisticRegression(firth=True)])
def test_firths_tests_and_intervals_use_the_penalised_likelihood(model):
    model.fit(*TRIAL)
    for each in (model, pickle.loads(pickle.dumps(clone(model).fit(*TRIAL)))):
        assert_allclose(each.p_values_[1], 0.0093, atol=5e-5)
        assert_allclose(each.conf_int()[1], [-7.67, -0.57], atol=5e-3)
        assert "-7.67" in each.summary()
    assert_allclose(model.table(method="wald")["p_value"][1], 0.0665, atol=5e-5)
    assert_allclose(model.drop1()["x0"].p_value, model.p_values_[1])


@pytest.mark.parametrize("seed", range(12))
def test_firths_profile_against_a_general_optimiser(seed):
    rng = np.random.default_rng(seed)
    A = with_ones(rng.normal(size=(25, 2)))
    y = A @ [0.3, 2, -1] + rng.logistic(size=25) * (seed % 2) > 0
    model = GLM("binomial", firth=True).fit(A[:, 1:], y)
    best = np.array([model.intercept_, *model.coef_])

    def penalised(beta):
        eta = A @ beta
        information = (A.T * special.expit(eta) * special.expit(-eta)) @ A
        return y @ eta - np.logaddexp(0, eta).sum() + np.linalg.slogdet(information)[1] / 2

    def ratio(value):
        starts = best[[0, 2]] * value / best[1], best[[0, 2]]
        loss = lambda rest: -penalised(np.insert(rest, 1, value))  # noqa: E731
        return 2 * (penalised(best) + min(optimize.minimize(loss, at).fun for at in starts))

    assert_allclose(list(map(ratio, model.conf_int()[1])), stats.chi2.ppf(0.95, 1), rtol=1e-5)
    assert_allclose(model.p_values_[1], stats.chi2.sf(ratio(0.0), 1), rtol=1e-5)


def frame_for(family, link):
    X, y = regression(family, link, 300, 2)
    groups = np.random.default_rng(0).choice(list("abc"), 300)
    return pd.DataFrame({"x": X[:, 0], "z": X[:, 1], "g": groups, "y": y})


@every_pair
def test_drop1_is_anova_for_each_term_that_no_other_contains(family, link):
    data = frame_for(family, link)
    model = GLM.from_formula("y ~ x * g + z", data, **settings(family, link))
    tests = model.drop1()
    assert tests.df == {"z": 1, "x:g": 2}
    for term, rest in ("z", "y ~ x * g"), ("x:g", "y ~ x + g + z"):
        smaller = GLM.from_formula(rest, data, **settings(family, link))
        test, gain, df = anova(smaller, model), smaller.deviance_ - model.deviance_, tests.df[term]
        if family_of(family, link).dispersed:
            expected = stats.f.sf(gain / df / model.dispersion_, df, 293)
        else:
            expected = stats.chi2.sf(gain, df)
        assert_allclose([test.p_value, tests[term].p_value], expected, rtol=1e-6)


def test_a_softmax_drops_a_column_from_every_class():
    X, y = classification(4, 300, 2)
    smaller, larger = LogisticRegression().fit(X[:, 1:], y), LogisticRegression().fit(X, y)
    test = anova(smaller, larger)
    assert (test.df, test.df_resid) == (3, None)
    assert_allclose(test.statistic, smaller.deviance_ - larger.deviance_)
    assert_allclose(larger.drop1()["x0"].statistic, test.statistic)


@pytest.mark.parametrize("options", [{"firth": True}, {"cov_type": "HC3"}, {"cov_type": "HC0"}])
@pytest.mark.parametrize("column", [0, 1])
def test_a_test_of_one_column_is_the_summarys_whatever_the_columns_are_called(options, column):
    X, y = regression("binomial", "logit", 80, 2)
    larger = GLM("binomial", **options).fit(X, y)
    smaller = GLM("binomial", **options).fit(3 * np.delete(X, column, axis=1) + 1, y)
    found = anova(smaller, larger).p_value, larger.drop1()[f"x{column}"].p_value
    assert_allclose(found, larger.p_values_[1 + column], rtol=1e-6)


def test_anova_checks_that_it_has_a_meaning():
    data = frame_for("poisson", "log")

    def fitted(formula, **options):
        return GLM.from_formula(formula, data, **{"family": "poisson"} | options)

    larger = fitted("y ~ poly(x, 2) + g")
    assert anova(fitted("y ~ offset(0.1 * x)"), larger).df == 4
    assert anova(*pickle.loads(pickle.dumps((fitted("y ~ g"), larger)))).df == 2
    for smaller, message in (
        (fitted("y ~ z"), "not nested"),
        (fitted("y ~ offset(0.1 * z)"), "not nested"),
        (pickle.loads(pickle.dumps(fitted("y ~ z"))), "lacks 'z'"),
        (fitted("y ~ x * z * g"), "smaller model comes first"),
        (fitted("I(2 * y) ~ x"), "same responses"),
        (fitted("y ~ x", family="quasipoisson"), "same family"),
        (fitted("y ~ x", l2=1.0), "L2 penalty"),
    ):
        with pytest.raises(ValueError, match=message):
            anova(smaller, larger)


@every_pair
def test_the_interval_of_a_mean_is_walds_on_the_links_scale(family, link):
    X, y, weights, offset = weighted_problem(family, link)
    model, likelihood = glm_of(family, link, cov_type="HC1"), family_of(family, link)
    model.fit(X, y, weights, offset)
    A = with_ones(X)
    reach = stats.t.ppf(0.9, 397 if likelihood.dispersed else np.inf)
    eta, errors = likelihood.link(model.predict(X, offset)), np.vecdot(A @ model.cov_, A) ** 0.5
    ends = np.sort([likelihood.mean(eta + side * reach * errors) for side in (-1, 1)], axis=0)
    assert_allclose(model.predict_interval(X, 0.8, offset=offset), ends, rtol=1e-8)


def test_a_softmaxs_intervals_are_those_of_each_share():
    counts = np.array([[5, 2, 1], [1, 4, 9]])
    X, y = np.repeat([[0], [1]], 3, axis=0), np.tile(list("abc"), 2)
    low, high = LogisticRegression().fit(X, y, counts.ravel()).predict_interval([[0], [1]])
    rest = counts.sum(axis=1, keepdims=True) - counts
    reach = stats.norm.ppf(0.975) * np.sqrt(1 / counts + 1 / rest)
    assert_allclose(special.logit([low, high]), np.log(counts / rest) + np.array([-reach, reach]))


@pytest.mark.parametrize("gap", [1e-6, 1e-8, 1e-9, 1e-10])
def test_the_intercepts_error_beside_nearly_collinear_columns(gap):
    a, z, e = np.random.default_rng(0).normal(size=(3, 40))
    model = GLM().fit(np.c_[a + 3, a + 3 + gap * z], a + e)
    assert_allclose([model.intercept_se_, model.cov_[0, 0] ** 0.5], 0.59045, atol=1e-5)
    assert_allclose(
        np.diff(model.predict_interval([[0, 0]]), axis=0).item(),
        np.ptp(model.conf_int()[0]),
        rtol=1e-4,
    )


def test_aliased_columns_take_no_part():
    X, y = regression("poisson", "log", 100, 2)
    plain = GLM("poisson").fit(X, y)
    with pytest.warns(AliasingWarning):
        model = GLM("poisson").fit(X[:, [0, 0, 1]], y)
    ends = np.insert(plain.conf_int(method="profile"), 2, np.nan, axis=0)
    assert_allclose(model.conf_int(method="profile"), ends, rtol=1e-7)
    assert_allclose(model.cooks_distance(), plain.cooks_distance())
    assert model.drop1().df == {"x0": 0, "x1": 0, "x2": 1}


def test_dask_gives_the_same_inference():
    data = frame_for("binomial", "logit").assign(id=np.arange(300) % 41)
    lazy = dd.from_pandas(data.sort_values("g", ignore_index=True), npartitions=4)

    def results(data):
        def fitted(formula="y ~ poly(x, 2) + g", **options):
            return GLM.from_formula(formula, data, family="binomial", **options)

        model = fitted()
        yield model.conf_int(method="profile")
        yield model.drop1()["g"].p_value, anova(fitted("y ~ g"), model).p_value
        yield np.sort(model.cooks_distance())
        yield from (fitted(**each).cov_ for each in ({"cov_type": "HC3"}, {"cluster": "id"}))

    for found, expected in zip(results(lazy), results(data), strict=True):
        assert_allclose(found, expected, rtol=1e-7)


@pytest.mark.parametrize("options", [{}, {"firth": True}, {"cluster": "id"}])
@pytest.mark.parametrize("estimator", [GLM, LogisticRegression])
def test_a_pickle_holds_no_rows(estimator, options):
    options = options | ({"family": "binomial"} if estimator is GLM else {})
    data = frame_for("binomial", "logit").assign(id=np.arange(300))
    formula = "y ~ bs(x, df=4) + g + I(z - z.mean())"
    few, many = (
        estimator.from_formula(formula, each, **options) for each in (data, pd.concat([data] * 30))
    )
    few.leverage(), many.leverage()
    assert len(pickle.dumps(many)) < len(pickle.dumps(few)) + 100
    assert sum(value.tobytes() in pickle.dumps(few) for value in data.z.to_numpy()) == 0
    restored = pickle.loads(pickle.dumps(few))
    assert restored.summary() == few.summary()
    assert_allclose(restored.predict_interval(data), few.predict_interval(data))
    assert_allclose(copy.deepcopy(few).residuals(), few.residuals())
    with pytest.raises(ValueError, match="pickled model does not hold"):
        restored.residuals()


def test_data_changed_in_place_are_noticed():
    X, y = regression("poisson", "log", 100, 2)
    model = GLM("poisson").fit(X, y)
    errors = GLM("poisson").fit(X, y).coef_se_
    X[3, 1] += 0.01
    assert_allclose(model.coef_se_, errors)
    for ask in (model.residuals, model.drop1, lambda: model.conf_int(method="profile")):
        with pytest.raises(ValueError, match="changed in place"):
            ask()


X, Y = classification(3, 60, 2)


@pytest.mark.parametrize(
    ("ask", "message"),
    [
        (lambda: GLM(cov_type="HC2").fit(X, Y), "cov_type must be one of"),
        (lambda: GLM(cov_type="HC3").fit(X, Y, cluster=Y), "with clusters"),
        (lambda: GLM().fit(X, Y, cluster=np.ones(60)), "one label only"),
        (lambda: GLM().fit(X, Y, cluster=[1, 2]), "cluster has 2 rows"),
        (lambda: GLM().fit(X, Y, cluster=[None, *Y[1:]]), "cluster is missing"),
        (lambda: GLM(cov_type="HC3").fit(np.c_[X, np.arange(60) == 7], Y), "leverage 1"),
        (lambda: GLM(cov_type="HC0").fit(X, Y).conf_int(method="profile"), "robust errors"),
        (lambda: GLM(l2=1.0).fit(X, Y).drop1(), "L2 penalty"),
        (lambda: GLM().fit(X, Y).conf_int(95), "level must be between"),
        (lambda: GLM().fit(X, Y).conf_int(method="exact"), "method must be one of"),
        (lambda: GLM().fit(X, Y).residuals("working"), "kind must be one of"),
        (lambda: LogisticRegression().fit(X, Y).residuals(), "more than two classes"),
        (lambda: LogisticRegression(multiclass="ovr").fit(X, Y).drop1(), "one likelihood"),
        (lambda: GLM().table(), "not fitted"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_what_has_no_answer_is_refused(ask, message):
    with pytest.raises(ValueError, match=message):
        ask()


def test_a_hypothesis_that_leaves_no_valid_model_is_rejected():
    X, y = np.array([[-2.0], [-1], [0], [1], [2]]), [1.0, 2, 1.5, 3, 2]
    # With no intercept, the inverse link gives some row a negative mean.
    intercept, slope = GLM("gamma").fit(X, y).table(method="profile")["p_value"]
    assert intercept == 0 < slope
    # With none, the log link gives a risk of 1 to a group that has non-events.
    risks = GLM("binomial", "log").fit([[0], [1]], [0.7, 0.4], 10)
    assert risks.table(method="profile")["p_value"][0] == 0


@pytest.mark.parametrize("lazy", [False, True])
def test_a_profile_follows_the_bound_on_the_risks(lazy):
    x, events, trials = np.arange(4.0), np.array([5, 7, 5, 2]), np.array([10, 10, 10, 2])
    data = pd.DataFrame({"x": x, "events": events, "others": trials - events})
    data = dd.from_pandas(data, npartitions=2) if lazy else data
    model = GLM.from_formula("cbind(events, others) ~ x", data, family="binomial", link="log")

    def ratio(line, most):
        def loss(free):
            return -stats.binom.logpmf(events, trials, np.exp(line(free)).clip(max=1)).sum()

        inside = optimize.minimize_scalar(loss, bounds=(most - 3, most), options={"xatol": 1e-10})
        return 2 * (model.loglik_ + min(inside.fun, loss(most))), loss(most) <= inside.fun

    levels, slopes = model.conf_int(method="profile")
    ends = [ratio(lambda b, a=a: a + b * x, -a / 3) for a in levels]
    ends += [ratio(lambda a, b=b: a + b * x, min(-3 * b, 0)) for b in slopes]
    ratios, on_the_bound = zip(*ends, strict=True)
    assert any(on_the_bound)
    assert_allclose(ratios, stats.chi2.ppf(0.95, 1), rtol=1e-6)


def test_a_maximum_on_the_bound_is_noticed_early(monkeypatch):
    passes, sums = [], LinearModel.sums
    monkeypatch.setattr(LinearModel, "sums", lambda *given: passes.append(1) or sums(*given))
    with pytest.raises(ConvergenceError, match="reaches 1"):
        GLM("binomial", "log").fit([[0], [1], [2], [3]], [0.3, 0.7, 0.6, 1], [10, 10, 10, 2])
    assert len(passes) < 300


def test_a_test_that_has_no_value_says_why():
    data = frame_for("poisson", "log").assign(site=np.arange(300) % 2)
    model = GLM.from_formula("y ~ g", data, family="poisson", cluster="site")
    with pytest.warns(RuntimeWarning, match="too few clusters"):
        assert np.isnan(model.drop1()["g"].p_value)
    # An intercept of 0 puts the first group's risk at 1, and only there.
    risks = GLM("binomial", "log").fit([[0], [1], [2]], [1, 0.2, 0.5], [1, 30, 30])
    with pytest.warns(RuntimeWarning, match="likelihood-ratio test is NaN"):
        assert np.isnan(risks.table(method="profile")["p_value"][0])


@pytest.mark.filterwarnings("ignore::ogive.kernels.fit.AliasingWarning")
@pytest.mark.parametrize("options", [{}, {"cov_type": "HC0"}])
@pytest.mark.parametrize("response", ["y", "g"])
def test_drop1_lets_aliased_columns_stand_in_for_the_term(options, response):
    data, clinic = frame_for("binomial", "logit"), np.arange(300) % 6
    data = data.assign(clinic=clinic.astype(str), region=np.array(list("aabbcc"))[clinic])
    data = data.assign(urban=clinic < 2)

    def fitted(terms):
        return LogisticRegression.from_formula(f"{response} ~ x + {terms}", data, **options)

    each = data[response].nunique() - 1
    for terms, expected in ("region + clinic", [0, 3]), ("region + urban", [1, 0]):
        model, names = fitted(terms), terms.split(" + ")
        tests = model.drop1()
        assert [tests[name].df for name in names] == [each * df for df in expected]
        tested, kept = names if expected[0] else names[::-1]
        assert_allclose(tests[tested].statistic, anova(fitted(kept), model).statistic, rtol=1e-6)
