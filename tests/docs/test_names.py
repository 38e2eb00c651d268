"""Each Python name in the table of names gives the same results as Ogive's beside it."""

import inspect
import re
from functools import cache
from importlib import import_module

import numpy as np
import pandas as pd
import pytest
import sympy
from ogive import derive, kernels
from ogive.derive.source_tree import CHECKOUT
from scipy import optimize, special, stats
from sklearn.linear_model import LogisticRegression
from sklearn.utils import all_estimators

from docs.publish import names

PAGE = (CHECKOUT / "docs" / names.PAGE).read_text(encoding="utf-8")
ENTRIES = list(names.entries(PAGE))
PROBABILITIES = np.array([[0.02, 0.3, 0.55], [0.6, 0.75, 0.97]])
SCORES = np.array([[-4.0, -0.7, 0.2], [0.9, 2.5, 6.0]])
LABELS = {"logistic_loss": PROBABILITIES.round(), "softmax_loss": np.array([2, 0])}
REDUCTIONS = ("softmax", "log_softmax", "logsumexp")
QUICK = ("SciPy", "scikit-learn")


def pairs(*sections):
    return [
        pytest.param(entry.label, library, name, marks=[pytest.mark.slow] * (library not in QUICK))
        for entry in ENTRIES
        for library, theirs in entry.theirs.items()
        for name in theirs
        if entry.section in sections and library != "R"
    ]


@cache
def namespace(library):
    """What the page's names for one library start from."""
    if library == "PyTorch":
        torch = pytest.importorskip("torch")
        return {"torch": torch, "nn": torch.nn, "F": torch.nn.functional}
    if library == "JAX":
        return {"jax": pytest.importorskip("jax"), "jnp": import_module("jax.numpy")}
    if library == "statsmodels":
        sm = pytest.importorskip("statsmodels.api")
        beta = import_module("statsmodels.othermod.betareg").BetaModel
        ordered = import_module("statsmodels.miscmodels.ordinal_model").OrderedModel
        return {"sm": sm, "smf": sm.formula, "BetaModel": beta, "OrderedModel": ordered}
    if library == "scikit-learn":
        return {"np": np, **dict(all_estimators())}
    return {"np": np, "special": special, "stats": stats}


def test_every_row_is_read_and_has_an_anchor_of_its_own():
    rows = len(re.findall(r"^\| ", PAGE, re.MULTILINE)) - PAGE.count("\n|---")
    assert len({entry.anchor for entry in ENTRIES}) == rows > 50
    assert names.with_anchors(PAGE).count("{ #for-") == rows
    assert all(entry.names for entry in ENTRIES)


def their_values(library, name, arguments, along):
    found = eval(name, {**namespace(library), "x": arguments[0]})
    if library == "PyTorch":
        options = {"dim": -1} if along else {}
        tensors = map(namespace(library)["torch"].from_numpy, arguments)
        return found(**options)(*tensors) if inspect.isclass(found) else found(*tensors, **options)
    return found(*arguments, **{"axis": -1} if along else {}) if callable(found) else found


@pytest.mark.parametrize(("ours", "library", "name"), pairs("Functions", "Activations"))
def test_functions(ours, library, name):
    kernel = getattr(kernels, ours) if ours.isidentifier() else derive.kernel(ours)
    labels = [LABELS[ours]] if ours in LABELS else []
    x = PROBABILITIES if np.isnan(kernel(SCORES, *labels)).any() else SCORES
    values = kernel(x, *labels).mean() if labels else kernel(x)
    expected = their_values(library, name, [x, *labels], along=ours in REDUCTIONS)
    # JAX computes in float32.
    np.testing.assert_allclose(values, expected, rtol=2e-3 if library == "JAX" else 1e-12)


RANDOM = np.random.default_rng(0)
X = RANDOM.normal(size=(300, 2))
NOISY = X @ [0.8, -0.5] + RANDOM.logistic(size=300)
AMOUNTS = np.round(np.exp(NOISY / 3) + 0.5) + 1
COUNTS = RANDOM.poisson(2 * AMOUNTS) * (RANDOM.random(300) < 0.8)


def response_for(ours, name):
    if re.search("negative|inflated|beta", ours):
        return kernels.sigmoid(NOISY) if "beta" in ours else COUNTS
    if re.search("gaussian|poisson|gamma|tweedie|formula", ours):
        return AMOUNTS
    return np.digitize(NOISY, [-1, 1] if re.search("multiclass|GDA|MNLogit", ours + name) else [0])


def their_predictions(library, name, y):
    found = eval(name, dict(namespace(library)))
    if library == "scikit-learn":
        if name.startswith("OneVs"):
            found = found(LogisticRegression(C=np.inf, tol=1e-10))
        model = found() if inspect.isclass(found) else found
        model.set_params(**{"tol": 1e-10} if "max_iter" in model.get_params() else {}).fit(X, y)
        if name == "OneVsOneClassifier":  # It has no probabilities, so compare its pairs' models.
            return np.vstack([pair.coef_ for pair in model.estimators_])
        return getattr(model, "predict_proba", model.predict)(X)
    sm = namespace(library)["sm"]
    if name.startswith("smf"):
        found = found("y ~ x", pd.DataFrame({"x": X[:, 0], "y": y}))
    if found is sm.families.Gamma:
        found = found(sm.families.links.Log())
    if isinstance(found, sm.families.Family):
        found = sm.GLM(y, sm.add_constant(X), found)
    if name == "OrderedModel":
        found = found(y, X, distr="logit")
    model = found(y, sm.add_constant(X)) if inspect.isclass(found) else found
    # Their default for these stops at about four digits.
    loose = re.search("Negative|Inflated|Beta|Ordered", name)
    return model.fit(**{"method": "bfgs", "gtol": 1e-7, "maxiter": 500} if loose else {}).predict()


@pytest.mark.parametrize(("ours", "library", "name"), pairs("Models"))
def test_models(ours, library, name):
    y = response_for(ours, name)
    data = pd.DataFrame({"x": X[:, 0], "y": y})
    public = {each: getattr(kernels.fit, each) for each in kernels.fit.__all__}
    model, rows = eval(ours, {**public, "data": data}), data
    if "formula" not in ours:
        model, rows = model.fit(X, y), X
    expected = their_predictions(library, name, y)
    if name == "OneVsOneClassifier":
        np.testing.assert_allclose(model.coef_, expected, rtol=1e-4)
        return
    found = getattr(model, "predict_proba", model.predict)(rows)
    np.testing.assert_allclose(found[:, 1] if found.ndim > expected.ndim else found, expected, 1e-4)


@pytest.mark.parametrize(("ours", "library", "name"), pairs("Results"))
def test_results(ours, library, name):
    sm, y = namespace(library)["sm"], NOISY > 0
    theirs = sm.GLM(y, sm.add_constant(X), sm.families.Binomial()).fit(tol=1e-13)
    found = eval(f"model{ours}", {"model": kernels.fit.GLM("binomial").fit(X, y), "X": X})
    found = np.column_stack(found) if isinstance(found, tuple) else found
    expected = eval(f"theirs{name}", {"theirs": theirs})
    np.testing.assert_allclose(found, expected[1:] if "coef" in ours else expected, rtol=1e-5)


@pytest.mark.parametrize(("ours", "library", "name"), pairs("Your"))
def test_your_own_formulas(ours, library, name):
    x, formula = sympy.Symbol("x", real=True), "x + atan(x)"
    typed, k = x + sympy.atan(x), derive.kernel(formula)
    found = eval(ours, {"derive": derive, "formula": formula, "k": k})
    libraries = namespace("JAX") if "jax" in name else {"sympy": sympy, "optimize": optimize}
    theirs = eval(name, dict(libraries))
    at_a_half = {
        "sympy.lambdify": lambda: theirs(x, typed)(0.5),
        "sympy.diff": lambda: float(theirs(typed).subs(x, 0.5)),
        "jax.value_and_grad": lambda: theirs(lambda x: x + libraries["jnp"].arctan(x))(0.5),
        "optimize.brentq": lambda: theirs(lambda x: x + np.arctan(x) - 0.5, 0, 1),
    }
    value = found(0.5) if callable(found) else float(found.result.subs(x, 0.5))
    np.testing.assert_allclose(value, at_a_half[name](), rtol=1e-6)


def test_curves():
    ((ours, _, name),) = (pair.values for pair in pairs("Curves"))
    x = np.linspace(-5, 5, 30)
    y = kernels.logistic_curve(x, 1, 4, 1.5, 0.3) + np.random.default_rng(0).normal(0, 0.05, 30)
    expected, _ = eval(name, {"optimize": optimize})(kernels.logistic_curve, x, y, [1, 4, 1, 0])
    curve = eval(ours, {"fit_curve": kernels.fit.fit_curve, "x": x, "y": y})
    np.testing.assert_allclose(curve.predict(x), kernels.logistic_curve(x, *expected), rtol=1e-6)
