"""Reductions give people's containers back as they came."""

import dask
import dask.array as da
import numpy as np
import pandas as pd
import polars as pl
import pyarrow as pa
import pytest
import xarray as xr
from numpy.testing import assert_array_equal
from ogive.kernels.runtime.containers.rowwise import rowwise
from pandas.testing import assert_frame_equal, assert_series_equal
from support.toy_kernels import noise


def _centred(array, axis):
    return array - array.max(axis, keepdims=True)


def _picked(array, axis, labels):
    return np.take_along_axis(array, np.expand_dims(labels, axis), axis).squeeze(axis)


def centred(x, axis=-1):
    return rowwise(_centred, x, axis, reduces=False)


def highest(x, axis=-1):
    return rowwise(np.max, x, axis, reduces=True)


def picked(x, labels, axis=-1):
    return rowwise(_picked, x, axis, reduces=True, labels=labels)


FRAME = pd.DataFrame({"a": [1.0, 5.0], "b": [4.0, 2.0]}, index=["p", "q"])


@pytest.mark.parametrize("axis", [0, 1])
def test_pandas_keeps_its_labels(axis):
    assert_series_equal(highest(FRAME, axis), FRAME.max(axis=axis))
    assert_frame_equal(centred(FRAME, axis), FRAME.sub(FRAME.max(axis=axis), axis=1 - axis))


def test_pandas_series():
    assert_series_equal(centred(FRAME["a"]), FRAME["a"] - 5)
    assert highest(FRAME["a"]) == 5


def test_a_missing_score_makes_its_row_missing():
    columns = {"a": [1, None], "b": [4.0, 2.0]}
    assert highest(pd.DataFrame(columns, dtype="Float64")).isna().tolist() == [False, True]
    assert highest(pl.DataFrame(columns)).to_list() == [4.0, None]
    assert highest(pl.DataFrame(columns), 0).rows() == [(None, 4.0)]
    assert centred(pl.DataFrame(columns)).rows() == [(-3.0, 0.0), (None, None)]
    assert centred(pl.Series(columns["b"])).to_list() == [0.0, -2.0]
    assert highest(pl.Series(columns["a"])) is None


def test_a_missing_label_makes_its_row_missing():
    columns = {"a": [1, None, 3], "b": [4.0, 2.0, 5.0]}
    assert picked(pl.DataFrame(columns), pl.Series([1, 1, None])).to_list() == [4.0, None, None]
    found = picked(pa.record_batch(columns), pa.array([None, 1, 0]))
    assert found.equals(pa.array([None, None, 3.0]))


def test_arrow_arrays_and_batches_come_back_as_such():
    assert centred(pa.array([1.0, 3.0])).equals(pa.array([-2.0, 0.0]))
    assert highest(pa.array([1.0, None])) is None
    found = centred(pa.record_batch({"a": [1.0, None], "b": [4.0, 2.0]}))
    assert found.equals(pa.record_batch({"a": [-3.0, None], "b": [0.0, None]}))


def test_labels_are_never_paired_by_position_against_their_index():
    labels = pd.Series([1, 0], FRAME.index)
    assert picked(FRAME, labels).to_dict() == {"p": 4.0, "q": 5.0}
    with pytest.raises(ValueError, match="index differs"):
        picked(FRAME, labels[::-1])
    with pytest.raises(ValueError, match="index differs"):
        picked(xr.DataArray(FRAME), xr.DataArray(labels[::-1]))


def test_masked_scores_are_left_out():
    x = np.ma.masked_array([[1, 9, 3], [1, 2, 3]], [[False, True, False], [True] * 3])
    assert highest(x).tolist() == [3.0, None]
    assert centred(x[0]).tolist() == [-2.0, None, 0.0]
    assert picked(x.data, np.ma.masked_array([2, 99], [False, True])).tolist() == [3.0, None]


def test_xarray_takes_a_dimensions_name():
    x = xr.DataArray(FRAME, dims=["row", "class"])
    xr.testing.assert_identical(highest(x, "row"), x.max("row"))
    xr.testing.assert_identical(centred(x), x - x.max("class"))


@pytest.mark.parametrize("wrap", [lambda x: x, xr.DataArray])
@pytest.mark.parametrize("axis", [0, -1])
def test_dask_stays_lazy_when_chunks_split_the_rows(wrap, axis):
    values, labels = noise(6, 6), np.arange(6)[::-1]
    x = wrap(da.from_array(values, chunks=2))
    with dask.config.set(scheduler=lambda *args, **kwargs: pytest.fail("computed")):
        results = highest(x, axis), centred(x, axis), picked(x, labels, axis)
    expected = values.max(axis), _centred(values, axis), _picked(values, axis, labels)
    for result, right in zip(results, expected, strict=True):
        assert_array_equal(result.compute(), right)


def test_text_is_refused():
    with pytest.raises(TypeError, match="'b' holds String"):
        highest(pd.DataFrame({"a": [1.0], "b": ["one"]}))
