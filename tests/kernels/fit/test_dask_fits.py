"""Fits of Dask collections equal those in memory, on threads and on a cluster."""

import pickle
import threading
import time
import warnings

import dask
import dask.array as da
import dask.dataframe as dd
import numpy as np
import pandas as pd
import pytest
from dask.dataframe.io.parquet.arrow import ArrowDatasetEngine
from distributed import Client
from numpy.testing import assert_allclose, assert_array_equal
from ogive.kernels.fit import GLM, AliasingWarning, LogisticRegression, SeparationError
from ogive.kernels.fit.data import dask_rows
from sklearn.base import clone
from support.clusters import local_cluster
from support.regressions import (
    PAIRS,
    classification,
    glm_of,
    regression,
)


def assert_same_fit(lazy, eager):
    for name in (
        "coef",
        "intercept",
        "coef_se",
        "intercept_se",
        "deviance",
        "null_deviance",
        "aic",
    ):
        mine, theirs = getattr(lazy, f"{name}_"), getattr(eager, f"{name}_")
        assert_allclose(mine, theirs, rtol=1e-9, err_msg=name)


@pytest.mark.parametrize(("family", "link"), PAIRS)
def test_arrays_cut_in_different_places(family, link):
    X, y = regression(family, link, 5000, 4)
    rng = np.random.default_rng(0)
    weights, offset = rng.uniform(0, 2, 5000), rng.uniform(0, 0.1, 5000)
    weights[:700] = 0
    lazy_X = da.from_array(X, chunks=((700, 0, 2500, 1, 1799), 3))
    lazy = glm_of(family, link).fit(lazy_X, da.from_array(y, 999), da.from_array(weights), offset)
    eager = glm_of(family, link).fit(X, y, weights, offset)
    assert_same_fit(lazy, eager)
    means = lazy.predict(lazy_X, offset=offset)
    assert isinstance(means, da.Array)
    assert_allclose(means.compute(), eager.predict(X, offset), atol=1e-10)


@pytest.mark.parametrize(
    "model",
    [
        LogisticRegression(),
        LogisticRegression(C=0.1, class_weight="balanced", multiclass="ovo"),
        LogisticRegression(multiclass="ovr", firth=True),
    ],
    ids=repr,
)
def test_frames_sorted_so_that_chunks_lack_classes(model):
    X, y = classification(3, 900, 2)
    frame = pd.DataFrame(X, columns=["a", "b"]).assign(
        y=np.array(list("uvw"))[y], b=lambda f: f.b // 1
    )
    frame = frame.astype({"b": int}).sort_values("y", ignore_index=True)
    lazy_frame = dd.from_pandas(frame, npartitions=4)
    lazy = clone(model).fit(lazy_frame[["a", "b"]], lazy_frame.y)
    eager = clone(model).fit(frame[["a", "b"]], frame.y)
    assert_same_fit(lazy, eager)
    assert lazy.feature_names_in_.tolist() == ["a", "b"]
    assert_array_equal(lazy.predict(lazy_frame[["a", "b"]]), eager.predict(frame[["a", "b"]]))
    chances = lazy.predict_proba(lazy_frame[["a", "b"]]).compute()
    assert_allclose(chances, eager.predict_proba(frame[["a", "b"]]))
    with pytest.raises(ValueError, match="same order"):
        lazy.predict(lazy_frame[["b", "a"]])


def test_aliasing_and_separation_are_still_reported():
    X, y = regression("binomial", "logit", 3000, 4)
    X[:, 3] = X[:, 0] - 2 * X[:, 1]
    with pytest.warns(AliasingWarning, match="x3"):
        lazy = GLM("binomial").fit(da.from_array(X, (700, 4)), y)
    with pytest.warns(AliasingWarning):
        assert_same_fit(lazy, GLM("binomial").fit(X, y))
    X[:, 3] = 0
    X[np.flatnonzero(y)[-2], 3] = 1
    with pytest.raises(SeparationError, match="column 'x3' separates"):
        GLM("binomial").fit(da.from_array(X, (700, 4)), y)


def test_bad_input_is_located():
    X, y = regression("poisson", "log", 1000, 2)
    with pytest.raises(ValueError, match="y has 999 rows but X has 1000"):
        GLM("poisson").fit(da.from_array(X, 300), da.from_array(y[1:], 300))
    X[710, 1] = np.nan
    with pytest.raises(ValueError, match="NaN in column 'x1', row 710"):
        GLM("poisson").fit(da.from_array(X, 300), y)
    frame = dd.from_pandas(pd.DataFrame(X, columns=["a", "b"]), npartitions=2)
    with pytest.raises(ValueError, match="NaN in column 'b', row 710"):
        GLM("poisson").fit(frame, y)
    with pytest.raises(ValueError, match=r"partition 1: .*NaN in column 'b', row 210"):
        GLM("poisson").fit(frame, frame.a.abs())


def test_what_leaves_a_chunk_does_not_grow_with_its_rows(monkeypatch):
    sizes, run = [], dask_rows._Task.__call__

    def measured(*arguments):
        result = run(*arguments)
        sizes.append(len(pickle.dumps(result)))
        return result

    monkeypatch.setattr(dask_rows._Task, "__call__", measured)
    X, y = regression("binomial", "logit", 40_000, 3)
    GLM("binomial").fit(da.from_array(X, (20_000, 3)), y)
    with pytest.raises(SeparationError):
        GLM("binomial").fit(da.from_array(X, (20_000, 3)), X[:, 0] > X[:, 1])
    assert 0 < max(sizes) < 2000


def test_only_a_long_fit_reports_progress(monkeypatch, capsys):
    X, y = regression("gaussian", "identity", 100, 2)
    monkeypatch.setattr(dask_rows, "SECONDS_BETWEEN_REPORTS", 1e3)
    GLM().fit(da.from_array(X, 50), y)
    assert not capsys.readouterr().err
    monkeypatch.setattr(dask_rows, "SECONDS_BETWEEN_REPORTS", 0.02)
    slow = da.from_array(X, 50).map_blocks(lambda block: time.sleep(0.03) or block, dtype=float)
    GLM().fit(slow, y)
    assert "pass 2 over 2 chunks" in capsys.readouterr().err


@pytest.mark.slow
def test_a_formula_on_a_cluster_with_persisted_columns(tmp_path):
    X, y = regression("poisson", "log", 800, 30)
    data = pd.DataFrame(X).add_prefix("c").assign(y=y, g=list("abcd") * 200)
    dd.from_pandas(data, npartitions=8).to_parquet(tmp_path)
    formula, options = "y ~ scale(c1) + g", {"family": "poisson", "cov_type": "HC3"}
    eager = GLM.from_formula(formula, data, **options)
    with local_cluster() as cluster, Client(cluster):
        lazy = dd.read_parquet(tmp_path)[["y", "c1", "g"]].persist()
        model = GLM.from_formula(formula, lazy, **options)
        assert_allclose(model.predict_interval(lazy), eager.predict_interval(data))
    assert_same_fit(model, eager)


@pytest.mark.slow
def test_a_worker_killed_mid_fit_changes_nothing(monkeypatch):
    X, y = regression("binomial", "logit", 40_000, 5)
    with local_cluster() as cluster, Client(cluster) as client, warnings.catch_warnings():
        warnings.simplefilter("ignore", UserWarning)
        lazy = dask.persist(da.from_array(X, (5000, 5)), da.from_array(y, 5000))
        calm = GLM("binomial").fit(*lazy)
        victim, passes, total = cluster.workers[0], [], dask_rows.DaskRows.total
        process = victim.process.process

        def kill_during_the_third_pass(*arguments, **options):
            passes.append(None)
            if len(passes) == 3:
                threading.Timer(0.005, client.sync, [process.kill]).start()
            return total(*arguments, **options)

        monkeypatch.setattr(dask_rows.DaskRows, "total", kill_during_the_third_pass)
        shaken = GLM("binomial").fit(*lazy)
        assert not process.is_alive()
    assert_array_equal(shaken.coef_, calm.coef_)
    assert_same_fit(shaken, GLM("binomial").fit(X, y))


@pytest.mark.slow
def test_data_several_times_larger_than_the_workers_memory():
    rows, columns, chunks, limit = 100_000, 60, 100, 800e6

    def block(block_id):
        # Repeating a few rows is quick, and gives the whole fit a known answer.
        return np.tile(table, (rows // len(table), 1))

    table = np.column_stack(regression("binomial", "logit", 2000, columns))
    data = da.map_blocks(block, chunks=((rows,) * chunks, (columns + 1,)), meta=table[:0])
    assert data.nbytes > 3 * (2 * limit)
    with local_cluster(memory_limit=limit) as cluster, Client(cluster):
        lazy = GLM("binomial").fit(data[:, :-1], data[:, -1])
    repeats = len(data) // len(table)
    assert_same_fit(lazy, GLM("binomial").fit(table[:, :-1], table[:, -1], repeats))


@pytest.fixture
def wide_parquet(tmp_path):
    X, y = regression("poisson", "log", 800, 60)
    data = pd.DataFrame(X).add_prefix("c").assign(y=y)
    dd.from_pandas(data, npartitions=8).to_parquet(tmp_path)
    return data, tmp_path


@pytest.mark.parametrize("formula", [False, True])
def test_only_the_columns_in_use_are_read(wide_parquet, monkeypatch, formula):
    data, folder = wide_parquet
    read, widths = ArrowDatasetEngine._read_table.__func__, []

    def counted(*arguments, **options):
        table = read(*arguments, **options)
        widths.append(sum(name in data for name in table.column_names))
        return table

    monkeypatch.setattr(ArrowDatasetEngine, "_read_table", classmethod(counted))
    lazy, names = dd.read_parquet(folder), ["c1", "c2"]
    if formula:
        model, new = GLM.from_formula("y ~ c1 + c2", lazy, family="poisson"), lazy
    else:
        model, new = GLM("poisson").fit(lazy[names], lazy.y), lazy[names]
    eager = GLM("poisson").fit(data[names], data.y)
    assert_same_fit(model, eager)
    assert_allclose(model.predict(new), eager.predict(data[names]))
    assert max(widths) == 3


@pytest.mark.parametrize(
    "arrange",
    [
        lambda X, y: (X.persist(), y.persist()),
        lambda X, y: dask.persist(X, y),
        lambda X, y: (X.persist(), y),
        lambda X, y: (X, y.repartition(npartitions=3)),
        lambda X, y: (X.repartition(npartitions=5), y),
        lambda X, y: (X, y.compute()),
        lambda X, y: (X.to_dask_array(), y),
        lambda X, y: (X, y.to_dask_array()),
    ],
)
def test_parquet_columns_cut_or_persisted_in_any_way(wide_parquet, arrange):
    data, folder = wide_parquet
    lazy, names = dd.read_parquet(folder), ["c1", "c2"]
    model = GLM("poisson").fit(*arrange(lazy[names], lazy.y))
    assert_same_fit(model, GLM("poisson").fit(data[names], data.y))
