"""Elementwise kernels give people's containers back as they came."""

import dask
import dask.array as da
import dask.dataframe as dd
import numpy as np
import pandas as pd
import polars as pl
import pyarrow as pa
import pytest
import xarray as xr
from numpy.testing import assert_array_equal
from ogive import kernels
from ogive.kernels.runtime.containers import direct
from ogive.kernels.runtime.elementwise import Elementwise
from pandas.testing import assert_frame_equal, assert_series_equal
from support.toy_kernels import blend, expected_squash, noise, squash


def refuse_to_compute(*args, **kwargs):
    raise AssertionError("a lazy container was computed")


class TestPandas:
    def test_series_keeps_index_name_and_precision(self):
        x = pd.Series([1, np.nan, -3], index=list("cab"), name="dose", dtype="float32")
        assert_series_equal(squash(x), x / (x.abs() + 1))
        assert blend(x, 2.0, 1).dtype == np.float32

    @pytest.mark.parametrize("dtype", ["Float64", "Int64", "float64[pyarrow]", "int64[pyarrow]"])
    def test_missing_values_stay_missing(self, dtype):
        result = squash(pd.Series([1, None, 3], dtype=dtype))
        assert result.isna().tolist() == [False, True, False]
        assert result.dropna().tolist() == [0.5, 0.75]

    def test_series_are_aligned_by_label(self):
        x, scale = pd.Series({"a": 1.0, "b": 2.0}), pd.Series({"c": 5.0, "b": 10.0, "a": 100.0})
        assert_series_equal(blend(x, scale, 0), x * scale)
        assert_series_equal(blend(x, scale, x[::-1]), x * scale - x)

    def test_frame_keeps_each_columns_dtype(self):
        columns = {"a": np.float32([1, 3]), "b": [1, 3], "c": pd.array([1, None], "Float64")}
        frame = pd.DataFrame(columns, index=[7, 5])
        assert_frame_equal(blend(frame, 2.0, 0.5), frame * 2.0 - 0.5)

    @pytest.mark.parametrize("dtype", ["float64", "Float64"])
    def test_frames_are_aligned_by_row_and_column(self, dtype):
        frame = pd.DataFrame({"a": [1, None, 3], "b": [4, 5, 6]}, [3, 1, 2], dtype=dtype)
        shuffled = frame.iloc[::-1, ::-1]
        assert_frame_equal(blend(frame, shuffled, 0), frame * shuffled)
        assert_frame_equal(blend(frame, [1.0, 10.0], 0), frame * [1.0, 10.0])

    def test_frames_of_mixed_columns_pair_up(self):
        frame = pd.DataFrame({"a": np.float32([1, 3]), "b": [2.0, 4.0]}, index=[7, 5])
        labels = pd.DataFrame({"a": [True, False], "b": [2, 1]}, index=[7, 5])
        assert_frame_equal(blend(frame, labels, 0), frame * labels)

    def test_a_kernel_may_share_its_name_with_an_operator(self):
        difference = Elementwise("add", ("a", "b"), lambda a, b: a - b)
        assert difference.call(pd.Series([5.0]), pd.Series([2.0]), None).tolist() == [3.0]

    def test_out_receives_the_values(self):
        out = np.empty(2)
        assert squash(pd.Series([1.0, 3.0]), out=out) is out
        assert out.tolist() == [0.5, 0.75]

    def test_text_is_refused(self):
        with pytest.raises(TypeError, match="real numbers"):
            squash(pd.DataFrame({"a": [1.0], "b": ["one"]}))


class TestColumnStores:
    @pytest.mark.parametrize(
        ("given", "returned"),
        [(pl.Float64, pl.Float64), (pl.Float32, pl.Float32), (pl.Int8, pl.Float64)],
    )
    def test_series_keeps_nulls(self, given, returned):
        result = squash(pl.Series("dose", [1, None, 3], dtype=given))
        assert (result.name, result.dtype) == ("dose", returned)
        assert result.to_list() == [0.5, None, 0.75]

    def test_nan_is_not_null(self):
        assert squash(pl.Series([np.nan, None])).is_null().to_list() == [False, True]

    def test_nulls_of_all_arguments_count(self):
        x = pl.Series([1.0, None, 3.0], dtype=pl.Float32)
        result = blend(x, pl.Series([True, True, None]), 1)
        assert (result.to_list(), result.dtype) == ([0.0, None, None], pl.Float32)

    def test_frames_pair_columns_by_name(self):
        frame = pl.DataFrame({"a": [1.0, None], "b": [2, 3]})
        result = blend(frame, frame.select("b", "a"), np.array([0.0, 1.0]))
        assert result.to_dict(as_series=False) == {"a": [1.0, None], "b": [3.0, 8.0]}

    def test_expressions_stay_lazy(self):
        query = pl.LazyFrame({"a": [1.0, None]}).select(blend(pl.col("a"), 2, 1))
        assert query.collect()["a"].to_list() == [1.0, None]

    @pytest.mark.parametrize("arrow", [False, True])
    @pytest.mark.parametrize("dtype", [pl.Float64, pl.Float32, pl.Int64, pl.UInt8, pl.Boolean])
    def test_the_direct_route_gives_what_narwhals_does(self, monkeypatch, arrow, dtype):
        whole = pl.DataFrame({"b": pl.Series([1, 0, 7]).cast(dtype), "a": [np.nan, 2.0, -3.0]})
        holes = pl.DataFrame({"b": pl.Series([1, None, 0]).cast(dtype), "a": [None, 2.0, np.inf]})
        frames = [whole, holes, whole[:0], pl.concat([holes[1:], whole], rechunk=False)]
        frames = [frame.to_arrow() for frame in frames] if arrow else frames
        calls = [(frame, scale, 1) for frame in frames for scale in (2, np.float64(0.1))]
        calls += [(frame["b"], 2, frame[other]) for frame in frames for other in "ab"]
        calls += [(frames[0]["b"], 2, frames[1]["a"][:1])]

        def results():
            found = [blend(*arguments) for arguments in calls]
            return [(type(each), repr(pl.from_arrow(each) if arrow else each)) for each in found]

        quick = results()
        monkeypatch.setattr(direct, "attempt", lambda *_: None)
        assert quick == results()

    def test_arrow_arrays_and_batches_keep_their_kind_and_their_nulls(self):
        assert squash(pa.array([1.0, None])).equals(pa.array([0.5, None]))
        assert squash(pa.array([False, True, None]).slice(1)).equals(pa.array([0.5, None]))
        assert squash(pa.array([None])).equals(pa.array([None], pa.float64()))
        batch = pa.record_batch({"a": [1, None], "b": [0.0, 3.0]})
        assert squash(batch).equals(pa.record_batch({"a": [0.5, None], "b": [0.0, 0.75]}))
        assert squash(batch[:0]).equals(squash(batch)[:0])
        mixed = blend(pa.array([1.0, 2.0, None]), pa.chunked_array([[3.0], [None, 1.0]]), 0)
        assert mixed.equals(pa.array([3.0, None, None]))
        with pytest.raises(TypeError, match="polars and pyarrow"):
            blend(pl.Series([1.0]), pa.array([1.0]), 0)

    def test_a_lazy_value_that_cannot_stay_so_says_what_to_pass(self):
        for arguments in (pl.col("a"), pl.Series([1.0])), (pl.LazyFrame({"a": [1.0]}), 1):
            with pytest.raises(TypeError, match="pass a series, or a collected frame"):
                blend(*arguments, 0)

    def test_arrow_table(self):
        assert squash(pa.table({"a": [1, None]})).to_pydict() == {"a": [0.5, None]}

    @pytest.mark.parametrize(
        ("other", "message"),
        [
            (pl.DataFrame({"b": [1.0, 2.0]}), "columns differ"),
            (pl.Series([1.0, 2.0]), "rows or columns"),
            (pl.DataFrame({"a": ["x", "y"]}), "scale must hold real numbers"),
            (pl.DataFrame({"a": [1.0, 2.0, 3.0]}), "do not broadcast"),
            (np.ones((3, 2, 1)), "cannot hold"),
            (pd.DataFrame({"a": [1.0, 2.0]}), "pandas and polars"),
        ],
    )
    def test_what_cannot_be_lined_up_is_refused(self, other, message):
        with pytest.raises((TypeError, ValueError), match=message):
            blend(pl.DataFrame({"a": [1.0, 2.0]}), other, 0)


class TestXarrayAndDask:
    def test_xarray_broadcasts_by_name(self):
        x = xr.DataArray([1.0, 2.0], coords={"row": [10, 20]})
        scale = xr.DataArray([3.0, 4.0, 5.0], dims="column")
        xr.testing.assert_identical(blend(x, scale, x[::-1]), x * scale - x)
        assert squash(xr.Dataset({"a": x}))["a"].values.tolist() == [1 / 2, 2 / 3]

    @pytest.mark.parametrize("wrap", [lambda x: x, xr.DataArray])
    def test_dask_array_stays_lazy(self, wrap):
        values = noise(6, 4, dtype=np.float32)
        with dask.config.set(scheduler=refuse_to_compute):
            result = blend(wrap(da.from_array(values, chunks=2)), 2.0, values[0])
        assert result.dtype == np.float32
        assert_array_equal(result.compute(), values * 2 - values[0])

    def test_dask_tells_kernels_and_scalars_apart(self):
        x = da.ones(4, chunks=2)
        assert (blend(x, 2, 0) + blend(x, 3, 0) + squash(x)).compute().tolist() == [5.5] * 4

    def test_dask_frame_stays_lazy(self):
        frame = pd.DataFrame({"a": [1.0, 3.0]})
        with dask.config.set(scheduler=refuse_to_compute):
            result = squash(dd.from_pandas(frame, npartitions=2))
        assert_frame_equal(result.compute(), squash(frame))


class TestArraySubclasses:
    def test_masks_are_joined(self):
        x = np.ma.masked_array([[1.0, 2.0]], [[True, False]])
        result = blend(x, np.ma.masked_array([[1], [2]], [[False], [True]]), 0)
        assert result.tolist() == [[None, 2.0], [None, None]]
        assert x.mask.tolist() == [[True, False]]
        assert squash(np.ma.masked) is np.ma.masked

    def test_out_takes_the_mask_or_is_refused(self):
        x, out = np.ma.masked_array([1.0, 2.0], [False, True]), np.ma.masked_all(2)
        assert squash(x, out=out) is out
        assert out.tolist() == [0.5, None]
        with pytest.raises(TypeError, match="mask would be lost"):
            squash(x, out=np.empty(2))

    def test_memory_map(self, tmp_path):
        values = noise(100)
        mapped = np.memmap(tmp_path / "x", values.dtype, "w+", shape=values.shape)
        mapped[:] = values
        assert type(squash(mapped)) is np.ndarray
        assert squash(mapped, out=mapped) is mapped
        assert_array_equal(np.fromfile(tmp_path / "x"), expected_squash(values))


class TestTensors:
    def test_cpu_tensor_comes_back_as_one(self):
        torch = pytest.importorskip("torch")
        assert torch.equal(squash(torch.tensor([1.0, 3.0])), torch.tensor([0.5, 0.75]))

    def test_gradients_are_never_dropped(self):
        torch = pytest.importorskip("torch")
        tracked = torch.ones(2, requires_grad=True)
        with pytest.raises(TypeError, match="x is a tensor that requires grad"):
            squash(tracked, out=np.empty(2, np.float32))
        with pytest.raises(NotImplementedError, match="squash has no formula"):
            squash(tracked).sum().backward()

    def test_another_device_is_refused(self):
        class OnCuda:
            def __dlpack_device__(self):
                return 2, 0

            def __array__(self, dtype=None, copy=None):
                return np.ones(2)

        with pytest.raises(TypeError, match="shift lives on a GPU"):
            blend(1, 2, OnCuda())


@pytest.mark.parametrize("function", [squash, kernels.softmax, kernels.logsumexp])
def test_what_describes_the_inputs_values_is_dropped(function):
    x = xr.DataArray(noise(2, 3), dims=("time", "level"), name="heat", attrs={"units": "K"})
    x = x.assign_coords(time=("time", [1, 2], {"units": "s"}))
    x.encoding = packing = {"dtype": "int16", "scale_factor": 0.5}
    result = function(x)
    assert (result.attrs, result.encoding) == ({}, {})
    assert (result.name, result.time.attrs) == ("heat", {"units": "s"})
    assert (x.attrs, x.encoding) == ({"units": "K"}, packing)

    frame = pd.DataFrame(noise(2, 3))
    frame.attrs = {"units": "K"}
    assert (function(frame).attrs, frame.attrs) == ({}, {"units": "K"})


def test_a_dataset_drops_only_its_variables_descriptions():
    data = xr.Dataset({"heat": ("time", [1.0], {"units": "K"})}, attrs={"title": "Trial"})
    result = squash(data)
    assert (result.heat.attrs, data.heat.attrs) == ({}, {"units": "K"})
    assert result.attrs == (data + 1).attrs
