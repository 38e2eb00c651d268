"""Users' losses with their derivatives: against the oracle, and as objectives for boosting."""

import warnings

import numpy as np
import pytest
from ogive import derive
from ogive.derive.ir.emulator import emulate
from ogive.derive.stabilise.regimes import candidates
from ogive.derive.user_kernel import derivative_spec
from support import sampling
from support.contract import Contract
from support.losses import LOSSES


def compiled(name):
    loss = LOSSES[name]
    return derive.kernel(loss.formula, list(loss.data), list(loss.domain) or None)


@pytest.mark.parametrize(
    "name",
    [pytest.param(name, marks=[pytest.mark.slow] * (name != "logistic")) for name in LOSSES],
)
def test_each_output_keeps_the_contract(name):
    kernel = compiled(name)
    spec, together = kernel.spec, kernel.with_derivatives(order=2).kernel
    ordinary = np.broadcast_arrays(*LOSSES[name].arguments(100))
    points = np.hstack([ordinary, sampling.points_for(spec, 150, "float64", (), 0)])
    points = points[:, np.isfinite(points).all(axis=0)]
    for order, values in enumerate(emulate(together.float64, *points)):
        wanted = derivative_spec(spec, [spec.args[0]] * order) if order else spec
        Contract(wanted).check(lambda *_, values=values: values, points)


def test_a_search_that_runs_out_of_work_says_so_and_is_still_right(monkeypatch, tmp_path):
    monkeypatch.setenv("OGIVE_CACHE_DIR", str(tmp_path))
    monkeypatch.setattr(candidates, "BUDGET", 0)
    with pytest.warns(derive.SlowKernelWarning, match="budget"):
        kernel = derive.kernel("(sqrt(x^2 + y/2^80) - abs(x))*2^80", domain=["y > 0"])
    assert kernel(3, 2) == pytest.approx(1 / 3, rel=1e-15)
    with warnings.catch_warnings(action="error"):
        derive.kernel("x*y + 17")


@pytest.fixture(scope="module")
def data():
    random = np.random.default_rng(0)
    features = random.normal(size=(2000, 5))
    return features, (features[:, 0] * features[:, 1] + random.logistic(size=2000) > 1).astype(
        float
    )


@pytest.fixture(scope="module")
def objective():
    terms = compiled("logistic").with_derivatives(order=2)
    return lambda scores, rows: terms(scores, rows.get_label())[1:]


def test_the_typed_logistic_loss_gives_xgboosts_own_model(data, objective):
    xgboost = pytest.importorskip("xgboost")
    rows = xgboost.DMatrix(*data, base_margin=np.zeros(2000))
    options = {"max_depth": 3, "nthread": 1}
    own = xgboost.train(options | {"objective": "binary:logistic"}, rows, 15)
    typed = xgboost.train(options, rows, 15, obj=objective)
    margins = (model.predict(rows, output_margin=True) for model in (own, typed))
    np.testing.assert_allclose(*margins, atol=1e-5)


def test_the_typed_logistic_loss_gives_lightgbms_own_model(data, objective):
    lightgbm = pytest.importorskip("lightgbm")
    options = {"num_leaves": 8, "verbose": -1, "num_threads": 1, "boost_from_average": False}
    own, typed = (
        lightgbm.train(options | {"objective": each}, lightgbm.Dataset(*data), 15)
        for each in ("binary", objective)
    )
    margins = (model.predict(data[0], raw_score=True) for model in (own, typed))
    np.testing.assert_allclose(*margins, atol=1e-5)
