"""Bad input gets an error that names its cause, and leaves the estimator as it was."""

import subprocess
import sys

import numpy as np
import pandas as pd
import polars as pl
import pytest
import scipy.sparse
from numpy.testing import assert_allclose
from ogive.kernels.fit import GLM, ConvergenceError, LogisticRegression
from ogive.kernels.fit.solvers import newton
from sklearn.exceptions import NotFittedError
from support.regressions import D_SLOPE, D_X, D_Y, regression

FRAME = pd.DataFrame({"a": D_X[:, 0], "b": [1.0, 0, 0, 1, 1, 0, 1, 0]})
both = pytest.mark.parametrize("make", [lambda: GLM("binomial"), LogisticRegression])


def changed(values, at, value):
    values = np.array(values, object if value is None else float)
    values[at] = value
    return values


def frame_with(value):
    return pd.DataFrame(changed(FRAME, (5, 1), value), columns=FRAME.columns)


@both
@pytest.mark.parametrize(
    ("given", "message"),
    [
        ({"X": frame_with(np.nan)}, "NaN in column 'b', row 5"),
        ({"X": frame_with(-np.inf)}, "-inf in column 'b', row 5"),
        ({"X": frame_with(np.nan).convert_dtypes()}, "NaN in column 'b', row 5"),
        ({"X": frame_with(np.nan), "sample_weight": changed([1] * 8, 5, 0)}, "'b', row 5"),
        ({"X": np.ma.masked_equal(D_X, 3)}, "NaN in column 'x0', row 3"),
        ({"X": FRAME.assign(b=list("uvuvuvuv"))}, "column 'b' holds"),
        ({"X": scipy.sparse.csr_array(D_X)}, "sparse"),
        ({"X": D_X[:, :0]}, "0 feature"),
        ({"X": D_X[:, 0]}, "Reshape"),
        ({"y": changed(D_Y, 2, np.nan)}, 'y is missing .* in row 2.*missing="drop"'),
        ({"y": changed(D_Y, 2, None)}, "y is missing .* in row 2"),
        ({"y": pd.Series(["no", "yes", None, *["no"] * 5])}, "y is missing .* in row 2"),
        ({"y": np.ones(8)}, "one class only"),
        ({"y": ["yes"] * 8}, "one class only"),
        ({"sample_weight": D_Y}, "one class only"),
        ({"y": D_Y[:7]}, "y has 7 rows but X has 8"),
        ({"y": pd.Series(D_Y)[::-1]}, "index in another order"),
        ({"sample_weight": changed([1] * 8, 6, -2)}, "sample_weight is -2 in row 6"),
        ({"sample_weight": [1, 2]}, "sample_weight has 2 rows but X has 8"),
        ({"sample_weight": np.zeros(8)}, "every sample_weight is zero"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_bad_data(make, given, message):
    model = make()
    with pytest.raises((ValueError, TypeError), match=message):
        model.fit(**{"X": FRAME, "y": D_Y} | given)
    with pytest.raises(NotFittedError):
        model.predict(FRAME)


@pytest.mark.parametrize(
    ("model", "y", "message"),
    [
        (GLM("binomial"), changed(D_Y, 4, 2), r"y is 2 in row 4: .* \[0, 1\]"),
        (GLM("binomial"), list("abcabcab"), "two labels"),
        (GLM("poisson"), changed(D_Y, 4, -1), r"y is -1 in row 4: .* \[0, inf\)"),
        (GLM("poisson"), np.zeros(8), "all its values are 0"),
        (GLM("gamma"), D_Y, r"y is 0 in row 0: .* \(0, inf\)"),
        (GLM(), list("abcabcab"), "y must hold numbers"),
        (GLM("logistic"), D_Y, "family must be one of .*'binomial'"),
        (GLM("poisson", "logit"), D_Y, "link must be one of 'log'"),
        (GLM(l2=-1), D_Y, "l2 must be"),
        (GLM(firth=True), D_Y, "known dispersion"),
        (GLM(fit_intercept="no"), D_Y, "fit_intercept must be"),
        (LogisticRegression(), D_Y / 2, "continuous"),
        (LogisticRegression(C=0), D_Y, "C must be positive"),
        (LogisticRegression(threshold=50), D_Y, "threshold must be a probability"),
        (LogisticRegression(threshold=0.3), list("abcabcab"), "needs two classes"),
        (LogisticRegression(link="probit"), list("abcabcab"), "needs multiclass='ovr' or 'ovo'"),
        (LogisticRegression(multiclass="auto"), D_Y, "multiclass must be one of"),
        (LogisticRegression(class_weight={"1": 2}), D_Y, "class_weight names '1'"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_bad_settings_and_responses(model, y, message):
    with pytest.raises(ValueError, match=message):
        model.fit(D_X, y)


@both
@pytest.mark.parametrize("frame", [FRAME, pl.from_pandas(FRAME)], ids=["pandas", "polars"])
def test_prediction_checks_its_columns(make, frame):
    model = make().fit(frame, D_Y)
    assert model.feature_names_in_.tolist() == ["a", "b"]
    with pytest.raises(ValueError, match="same order"):
        model.predict(frame[["b", "a"]])
    with pytest.raises(ValueError, match="NaN in column 'b', row 5"):
        model.predict(frame_with(np.nan))


def test_a_model_too_large_for_memory_is_refused():
    with pytest.raises(ValueError, match="10001 coefficients"):
        GLM(l2=1.0).fit(np.ones((2, 10_001)), [0, 1])
    with pytest.raises(ValueError, match="900 classes"):
        LogisticRegression().fit(np.ones((900, 1)), np.arange(900))


def test_a_nan_among_many_rows_is_found():
    X, y = regression("poisson", "log", 40_000, 3)
    X[33_333, 2] = np.nan
    with pytest.raises(ValueError, match="NaN in column 'x2', row 33333"):
        GLM("poisson").fit(X, y)


@both
def test_a_fit_that_does_not_converge_raises_and_keeps_the_last_one(make, monkeypatch):
    model = make().fit(D_X, D_Y)
    monkeypatch.setattr(newton, "_MOST_STEPS", 2)
    with pytest.raises(ConvergenceError):
        model.fit(FRAME, D_Y)
    assert_allclose(model.coef_, D_SLOPE)
    assert len(model.predict(D_X)) == 8


@pytest.mark.parametrize(
    ("y", "event"),
    [
        (np.where(D_Y, "yes", "no"), "yes"),
        (np.where(D_Y, "Yes", "no"), "Yes"),
        (pd.Categorical(np.where(D_Y, "yes", "no"), ["yes", "no"]), "yes"),
        (pd.Categorical(np.where(D_Y, "high", "low"), ["low", "high"]), "high"),
    ],
)
def test_the_event_among_two_labels(y, event):
    model = GLM("binomial").fit(D_X, y)
    assert_allclose(model.coef_, D_SLOPE)
    assert f"The event is {event!r}" in model.summary()


def test_effective_dose_refuses_what_has_none():
    with pytest.raises(ValueError, match="one feature"):
        GLM("binomial").fit(FRAME, D_Y).effective_dose(0.5)
    with pytest.raises(ValueError, match="probability"):
        GLM("binomial").fit(D_X, D_Y).effective_dose(50)


INTERRUPTED = """
import os, signal, threading, time
import numpy as np
from ogive.kernels.fit import LogisticRegression

rng = np.random.default_rng(0)
X, y = rng.normal(size=(200_000, 60)), rng.integers(30, size=200_000)
before = LogisticRegression().fit(X[:500, :2], y[:500] % 3).coef_
model, sent = LogisticRegression(), []

def interrupt():
    sent.append(time.process_time())
    os.kill(os.getpid(), signal.SIGINT)

signal.signal(signal.SIGINT, signal.default_int_handler)
threading.Timer(0.5, interrupt).start()
try:
    model.fit(X, y)
except KeyboardInterrupt:
    after = time.process_time() - sent[0]
    same = (LogisticRegression().fit(X[:500, :2], y[:500] % 3).coef_ == before).all()
    print(after < 2, hasattr(model, "classes_"), same)
"""


def test_ctrl_c_stops_a_long_fit_and_leaves_the_library_usable():
    done = subprocess.run([sys.executable, "-c", INTERRUPTED], capture_output=True, text=True)
    assert done.stdout.split() == ["True", "False", "True"], done.stderr


COUNT_COMPILATIONS = """
from numba.core import event
from ogive.kernels.fit import GLM

with event.install_recorder("numba:compile") as recorder:
    GLM("binomial").fit([[0], [1], [2], [3]], [0, 1, 0, 1]).predict([[1]])
print(len(recorder.buffer))
"""


@pytest.mark.slow
def test_a_second_process_compiles_nothing():
    command = [sys.executable, "-c", COUNT_COMPILATIONS]
    runs = [subprocess.run(command, capture_output=True, text=True, check=True) for _ in range(2)]
    assert runs[1].stdout.strip() == "0"
