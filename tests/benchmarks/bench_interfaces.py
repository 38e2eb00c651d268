"""Elementwise kernels through every interface, layout and kind of data.

Peers are SciPy or NumPy, and PyTorch on a view of the same memory; on containers, the NumPy or
SciPy function that keeps the container, or else the library's own way. For tensors and column
stores, a trip to NumPy and back with no arithmetic is shown for scale. Inside `@njit` the peer is
the textbook formula over `math`, in the same loop. Everyone allocates the result unless the row is
in place.
"""

import math
from collections.abc import Iterator
from functools import partial

import narwhals as nw
import numba
import numpy as np
import pandas as pd
import polars as pl
import pyarrow as pa
import scipy.special
import torch
import xarray as xr
from ogive import kernels
from ogive.kernels.runtime.containers.columns import (
    is_column_store,
    new_frame,
    new_series,
    read_column,
)

from ..support import peers
from ..support.typical import typical_arguments
from . import OURS, Case, Contestants

SIZES = (1000, 1_000_000)
UFUNCS = {"sigmoid": scipy.special.expit, "tanh": np.tanh}
TEXTBOOK = {
    "sigmoid": lambda x: 1 / (1 + math.exp(-x)),
    "tanh": lambda x: math.tanh(x),
    "softplus": lambda x: max(x, 0) + math.log1p(math.exp(-abs(x))),
    "normal_cdf": lambda x: math.erfc(-x / math.sqrt(2)) / 2,
}


def _square(x):
    side = math.isqrt(x.size)
    return x[: side * side].reshape(side, side)


VARIANTS = {
    "strided": lambda x: np.repeat(x, 2)[::2],
    "transposed": lambda x: _square(x).T,
    "sliced rows": lambda x: _square(x)[:, :-3],
    "rows of 3": lambda x: x.reshape(-1, 4)[:, :3],
    "integers": lambda x: x.astype(f"i{x.itemsize}"),
    "saturated": lambda x: 1000 * x,
    "subnormal": lambda x: x * (np.finfo(x.dtype).tiny / 64),
    "half NaN": lambda x: np.where(np.roll(x, 1) > 0, np.nan, x),
}
CONTAINERS = {
    "list": np.ndarray.tolist,
    "masked array": lambda x: np.ma.masked_less(x, -5),
    "pandas Series": pd.Series,
    "pandas DataFrame": lambda x: pd.DataFrame(x.reshape(-1, 10)),
    "Polars Series": pl.Series,
    "Polars Series with nulls": lambda x: pl.Series(x).scatter(np.flatnonzero(x < -5), None),
    "Polars DataFrame": lambda x: pl.DataFrame(x.reshape(-1, 10)),
    "Arrow table": lambda x: pl.DataFrame(x.reshape(-1, 10)).to_arrow(),
    "xarray": xr.DataArray,
    "tensor": torch.from_numpy,
}
#: Where SciPy's function would not keep the container.
OWN_WAYS = {
    pl.DataFrame: {"polars": lambda frame: frame.select(((-pl.all()).exp() + 1) ** -1)},
    pa.Table: {
        "scipy": lambda table: pa.table([*map(scipy.special.expit, table)], table.column_names)
    },
    torch.Tensor: {"torch": torch.sigmoid},
}
ROUND_TRIP = "conversion alone"


def _values(size: int, dtype: str = "float64") -> np.ndarray:
    return typical_arguments("sigmoid", size, dtype)[0]


def _beside_peers(name: str, *arguments, libraries=("scipy", "torch")) -> Contestants:
    calls = {OURS: peers.bind(OURS, getattr(kernels, name), *arguments)}
    for library in libraries:
        calls[library] = peers.bind(library, peers.functions(library)[name], *arguments)
    return calls


def variant(name: str, change, size: int, dtype: str) -> Contestants:
    return _beside_peers(name, change(_values(size, dtype)))


def _there_and_back(x):
    if isinstance(x, torch.Tensor):
        return torch.from_numpy(np.asarray(x))
    table = nw.from_native(x, allow_series=True)
    if isinstance(table, nw.Series):
        return new_series(table.name, read_column(table, "x"), table)
    return new_frame({each.name: read_column(each, "x") for each in table.iter_columns()}, table)


def container(wrap, size: int) -> Contestants:
    x = wrap(_values(size))
    calls = {OURS: kernels.sigmoid, **OWN_WAYS.get(type(x), {"scipy": scipy.special.expit})}
    if isinstance(x, torch.Tensor) or is_column_store(x):
        calls[ROUND_TRIP] = _there_and_back
    return {who: partial(function, x) for who, function in calls.items()}


def broadcast(axis: int, size: int) -> Contestants:
    z = _square(_values(size))
    return _beside_peers("logistic_loss_d1", z, np.expand_dims(1.0 * (z[0] > 0), axis))


def in_place(name: str, size: int, dtype: str) -> Contestants:
    ours, theirs, tensor = (_values(size, dtype).copy() for _ in range(3))
    return {
        OURS: partial(getattr(kernels, name), ours, out=ours),
        "scipy": partial(UFUNCS[name], theirs, out=theirs),
        "torch": getattr(torch.from_numpy(tensor), f"{name}_"),
    }


def _summing(function):
    def total(values):
        result = 0.0
        for value in values:
            result += function(value)
        return result

    return total


def _mapping(function):
    def mapped(values):
        results = np.empty_like(values)
        for i in range(len(values)):
            results[i] = function(values[i])
        return results

    return mapped


def inside_njit(name: str, loop) -> Contestants:
    functions = {OURS: getattr(kernels, name), "math": numba.njit(TEXTBOOK[name])}
    return {who: partial(numba.njit(loop(f)), _values(10_000)) for who, f in functions.items()}


def _case(name: str, interface: str, size: int, dtype: str, prepare) -> Case:
    return Case(
        name,
        prepare,
        {"input": interface, "dtype": dtype, "size": size},
        yardsticks=(ROUND_TRIP,),
        seconds=0.3,
    )


def cases() -> Iterator[Case]:
    for name in TEXTBOOK:
        scalar = partial(_beside_peers, name, 0.7, libraries=["scipy"])
        yield _case(name, "Python float", 1, "float64", scalar)
        for interface, loop in (("njit sum", _summing), ("njit map", _mapping)):
            yield _case(name, interface, 10_000, "float64", partial(inside_njit, name, loop))
    for size in SIZES:
        for axis, interface in enumerate(["broadcast row", "broadcast column"]):
            yield _case(
                "logistic_loss_d1", interface, size, "float64", partial(broadcast, axis, size)
            )
    for name, dtype in (("sigmoid", "float64"), ("tanh", "float32")):
        for size in (10, 100, 10_000, 100_000_000):
            yield _case(name, "array", size, dtype, partial(variant, name, np.asarray, size, dtype))
        for size in SIZES:
            yield _case(name, "in place", size, dtype, partial(in_place, name, size, dtype))
            for interface, change in VARIANTS.items():
                yield _case(
                    name, interface, size, dtype, partial(variant, name, change, size, dtype)
                )
    for size in SIZES:
        yield _case(
            "tanh", "array", size, "float16", partial(variant, "tanh", np.asarray, size, "f2")
        )
        for interface, wrap in CONTAINERS.items():
            yield _case("sigmoid", interface, size, "float64", partial(container, wrap, size))
    yield from _on_one_thread()


def _on_one_thread() -> Iterator[Case]:
    usual = torch.get_num_threads()
    torch.set_num_threads(1)
    kernels.set_num_threads(1)
    try:
        for name in TEXTBOOK:
            for dtype in ("float64", "float32"):
                prepare = partial(variant, name, np.asarray, SIZES[-1], dtype)
                yield _case(name, "one thread", SIZES[-1], dtype, prepare)
    finally:
        torch.set_num_threads(usual)
        kernels.set_num_threads(None)
