import pickle

import dask.array
import numba
import numpy as np
import pandas as pd
import pytest
import xarray
from numba.core.errors import TypingError
from ogive.kernels import reductions
from ogive.kernels.reductions import (
    log_softmax,
    log_softmax_columns,
    logsumexp,
    softmax,
    softmax_loss,
    softmax_loss_d1,
)
from scipy import special
from support.softmax_truth import NAMES, call

SCORES = np.random.default_rng(0).normal(size=(4, 3))
LABELS = np.array([0, 2, 1, 2])


def test_one_row_reduces_to_a_numpy_scalar():
    assert type(logsumexp([1, 2])) is np.float64
    assert type(softmax_loss(np.float32([1, 2]), np.int8(1))) is np.float32


def test_empty_arrays():
    assert softmax(np.empty((3, 0))).shape == (3, 0)
    assert logsumexp(np.empty((2, 0), np.float32)).tolist() == [-np.inf] * 2
    assert softmax_loss(np.empty((0, 3)), []).shape == (0,)
    with pytest.raises(ValueError, match="z has 0 along"):
        softmax_loss([], 0)


@pytest.mark.parametrize("axis", [None, (0, 2), (-1, 0), (1,), np.int64(1)])
@pytest.mark.parametrize("name", NAMES[:3])
def test_several_axes_as_in_scipy(name, axis):
    x = np.random.default_rng(1).normal(size=(2, 3, 4))
    true = getattr(special, name)(x, axis=axis)
    np.testing.assert_allclose(getattr(reductions, name)(x, axis), true, 1e-14, strict=True)


@pytest.mark.parametrize("labels", [LABELS.tolist(), LABELS * 1.0, LABELS.astype("u1")])
def test_labels_as_people_have_them(labels):
    np.testing.assert_array_equal(softmax_loss(SCORES, labels), softmax_loss(SCORES, LABELS))


@pytest.mark.parametrize(
    ("labels", "error", "message"),
    [
        ([0, 1, 3, 0], ValueError, "label 3 at position 2 is not a class: z has 3"),
        ([0, -1, 0, 0], ValueError, "label -1 at position 1"),
        (np.array([0, 0, 0, 2**63], np.uint64), ValueError, "at position 3"),
        (10**30, ValueError, "class indices"),
        ([0, 1.5, 0, 0], ValueError, "1.5 is not one"),
        ([0, np.nan, 0, 0], ValueError, "nan is not one"),
        (np.eye(4, 3), ValueError, r"shape \(4, 3\).*would have shape \(4,\)"),
        (list("abca"), TypeError, "labels must hold real numbers, not strings"),
        (None, TypeError, "labels must be"),
    ],
)
@pytest.mark.parametrize("function", [softmax_loss, softmax_loss_d1])
def test_bad_labels_are_named_before_anything_is_written(function, labels, error, message):
    out = np.zeros_like(function(SCORES, LABELS))
    for keywords in ({}, {"out": out}):
        with pytest.raises(error, match=message):
            function(SCORES, labels, **keywords)
    assert not out.any()


@pytest.mark.parametrize("shape", [(50_000, 2), (3, 50_000)])
def test_a_bad_label_in_a_familiar_layout(shape):
    scores, labels = np.zeros(shape), np.zeros(shape[0], int)
    softmax_loss_d1(scores, labels)
    labels[-1] = 10**12
    with pytest.raises(ValueError, match=f"at position {shape[0] - 1}"):
        softmax_loss_d1(scores, labels)


@pytest.mark.parametrize(
    ("arguments", "keywords", "error", "message"),
    [
        (([1j, 2],), {}, TypeError, "complex"),
        ((["a"],), {}, TypeError, "strings"),
        ((3.0,), {}, ValueError, "single number"),
        ((SCORES, 2), {}, np.exceptions.AxisError, "axis 2"),
        ((SCORES, 1.0), {}, TypeError, "axis must be an integer"),
        ((SCORES, (0, 0)), {}, ValueError, "repeated"),
        ((SCORES,), {"out": np.empty((3, 4))}, ValueError, "out has shape"),
        ((SCORES,), {"out": np.empty((4, 3), "f4")}, TypeError, "out has dtype"),
        ((SCORES,), {"out": np.broadcast_to(0.0, (4, 3))}, ValueError, "read-only"),
    ],
)
def test_bad_input(arguments, keywords, error, message):
    softmax(SCORES, 1)
    with pytest.raises(error, match=message):
        softmax(*arguments, **keywords)


def test_containers_come_back_as_they_went_in():
    frame = pd.DataFrame(SCORES, index=list("wxyz"), columns=list("abc"))
    pd.testing.assert_frame_equal(softmax(frame), frame * 0 + softmax(SCORES))
    losses = pd.Series(softmax_loss(SCORES, LABELS), frame.index)
    pd.testing.assert_series_equal(softmax_loss(frame, LABELS), losses)
    assert logsumexp(xarray.DataArray(SCORES, dims=("row", "kind")), "row").dims == ("kind",)
    lazy = softmax_loss_d1(dask.array.from_array(SCORES, chunks=2), LABELS)
    np.testing.assert_allclose(pickle.loads(pickle.dumps(lazy)), softmax_loss_d1(SCORES, LABELS))
    assert softmax(np.ma.array([1, 9, 1], mask=[0, 1, 0])).tolist() == [0.5, None, 0.5]


def test_a_container_takes_only_one_axis():
    with pytest.raises(TypeError, match="DataFrame takes one axis"):
        logsumexp(pd.DataFrame(SCORES), axis=None)


def test_a_familiar_out_is_still_checked():
    memory = np.random.default_rng(4).normal(size=(3001, 3))
    out = np.empty((3000, 3))
    true = softmax(memory[:-1], out=out).copy()
    np.testing.assert_array_equal(softmax(memory[:-1], out=memory[1:]), true)
    out.flags.writeable = False
    with pytest.raises(ValueError, match="read-only"):
        softmax(memory[:-1], out=out)


def test_a_masked_out_loses_its_old_mask():
    out = np.ma.masked_all((4, 3))
    assert softmax(SCORES, out=out).tolist() == softmax(SCORES).tolist()


@numba.njit
def all_five(z, label):
    labelled = softmax_loss(z, label), softmax_loss_d1(z, label)
    return (softmax(z), log_softmax(z), logsumexp(z), *labelled)


def test_inside_compiled_code():
    row = np.random.default_rng(2).normal(size=200).astype(np.float32)[::2]
    for name, result in zip(NAMES, all_five(row, 7), strict=True):
        np.testing.assert_array_equal(result, call(name, row, 7))
    with pytest.raises(ValueError, match="not a class"):
        all_five(row, 100)
    with pytest.raises(TypingError, match="real 1-D array"):
        all_five(SCORES, 0)


def test_columns_inside_compiled_code():
    scores = np.random.default_rng(3).normal(size=(5, 600))
    true = log_softmax(scores, axis=0)
    numba.njit(lambda matrix: log_softmax_columns(matrix, matrix))(scores)
    np.testing.assert_array_equal(scores, true)


def test_an_out_that_would_lose_the_mask_is_refused():
    x, plain = np.ma.array([0.0, 1.0, 2.0], mask=[False, True, False]), np.ones(3)
    with pytest.raises(TypeError, match="mask would be lost"):
        softmax(x, out=plain)
    assert plain.tolist() == [1, 1, 1]
    assert softmax(x, out=np.ma.zeros(3)).mask.tolist() == [False, True, False]
