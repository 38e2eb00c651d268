"""The same data give the same fit and the same predictions, whatever holds them."""

import subprocess
import sys
from decimal import Decimal

import dask.dataframe as dd
import numpy as np
import pandas as pd
import polars as pl
import pyarrow as pa
import pytest
from numpy.testing import assert_allclose
from ogive.kernels.fit import GLM, LogisticRegression

INTEGERS = [f"{sign}int{bits}" for sign in ("", "u") for bits in (8, 16, 32, 64)]
FORMULA = "y ~ a * b + I(a^2) + log(a) + I(b - a > 0) + g + C(k) + flag + when + center(x):flag"


def study(seed, rows=120, gaps=False):
    rng = np.random.default_rng(seed)
    data = pd.DataFrame(
        {
            "a": rng.integers(1, 120, rows),
            "b": rng.integers(0, 100, rows),
            "k": rng.integers(1, 4, rows),
            "x": rng.integers(-99, 99, rows) / 8,
            "g": rng.choice(["low", "Mid", "über"], rows),
            "flag": rng.random(rows) < 0.5,
            "when": np.datetime64("2020-01-01", "us")
            + rng.integers(900, size=rows).astype("m8[D]"),
            "y": rng.choice(["no", "yes"], rows),
            "unused": [None, "?"] * (rows // 2),
        }
    )
    if gaps:
        data = data.convert_dtypes().mask(rng.random(data.shape) < 0.02)
    return data


def with_integers(data, width):
    nullable = width.replace("uint", "UInt").replace("int", "Int")
    return data.astype(dict.fromkeys("abk", width if data.a.dtype == np.int64 else nullable))


def as_lists(data):
    return {name: [None if pd.isna(v) else v for v in data[name].tolist()] for name in data}


def as_dictionaries(data):
    table = pa.Table.from_pandas(data).replace_schema_metadata()
    return table.set_column(4, "g", table["g"].dictionary_encode())


CONTAINERS = {
    "pandas": lambda data: data.set_axis(np.arange(len(data))[::-1] // 2),
    "objects": lambda data: data.astype(object),
    "nullable": lambda data: data.convert_dtypes(),
    "pandas on Arrow": lambda data: pa.Table.from_pandas(data).to_pandas(
        types_mapper=pd.ArrowDtype
    ),
    "pandas on dictionaries": lambda d: as_dictionaries(d).to_pandas(types_mapper=pd.ArrowDtype),
    "categorical": lambda data: data.astype(dict.fromkeys("gky", "category")),
    "polars": pl.from_pandas,
    "polars categorical": lambda d: pl.from_pandas(d).cast({"g": pl.Categorical, "when": pl.Date}),
    "polars enum": lambda d: pl.from_pandas(d).cast({"g": pl.Enum(["?", "Mid", "low", "über"])}),
    "arrow": pa.Table.from_pandas,
    "arrow dictionary": as_dictionaries,
    "lists": as_lists,
    "series": lambda data: dict(data.items()),
    "polars series": lambda data: pl.from_pandas(data).to_dict(),
    "dask": lambda data: dd.from_pandas(data, npartitions=3),
}


def by_hand(data, centre):
    a, b, x, flag = (data[name].to_numpy(float) for name in ("a", "b", "x", "flag"))
    days = (data.when - pd.Timestamp(0)).dt.days
    levels = [data.g == "low", data.g == "über", data.k == 2, data.k == 3]
    columns = [a, b, a**2, np.log(a), b > a, *levels, flag, days, a * b, (x - centre) * flag]
    return np.column_stack([np.asarray(column, float) for column in columns])


@pytest.mark.parametrize("gaps", [False, True])
@pytest.mark.parametrize("kind", CONTAINERS)
def test_a_formula_fit_predicts_alike_from_every_container(kind, gaps):
    seed = list(CONTAINERS).index(kind)
    data, new = study(seed, gaps=gaps), study(seed + 100, 30, gaps)
    complete = data.drop(columns="unused").dropna()
    plain = GLM("binomial").fit(by_hand(complete, complete.x.mean()), complete.y == "yes")
    known = new.drop(columns=["unused", "y"]).dropna()
    expected = pd.Series(plain.predict(by_hand(known, complete.x.mean())), known.index)

    held = CONTAINERS[kind](with_integers(data, INTEGERS[seed % 8]))
    model = GLM.from_formula(FORMULA, held, family="binomial", missing="drop" if gaps else "error")
    assert model.nobs_ == len(complete)
    assert "C(k)[T.2]" in model.feature_names_in_
    assert_allclose([model.coef_, model.coef_se_], [plain.coef_, plain.coef_se_], rtol=1e-8)
    for place, (name, container) in enumerate(CONTAINERS.items()):
        found = model.predict(container(with_integers(new, INTEGERS[(seed + place) % 8])))
        assert_allclose(found, expected.reindex(new.index), rtol=1e-8, err_msg=name)


@pytest.mark.parametrize("width", INTEGERS)
@pytest.mark.parametrize("kind", [kind for kind in CONTAINERS if "categorical" not in kind])
def test_a_plain_fit_is_the_same_from_every_container(kind, width):
    data, names = study(0), ["a", "b", "x", "flag"]
    held = CONTAINERS[kind](with_integers(data, width))
    if isinstance(held, dict):
        X = {name: held[name] for name in names}
    else:
        X = held.select(names) if isinstance(held, pa.Table) else held[names]
    for model in (GLM("binomial"), LogisticRegression()):
        expected = model.fit(data[names].to_numpy(float), data.y == "yes").coef_
        assert_allclose(model.fit(X, held["y"]).coef_, expected)
        assert model.feature_names_in_.tolist() == names
        assert_allclose(model.predict_interval(X), model.predict_interval(data[names]))


ORDER = ["white", "black", "other"]


@pytest.mark.parametrize("term", ["race", "C(race)", "factor(race)"])
@pytest.mark.parametrize(
    "container",
    [
        lambda data: data,
        lambda data: data.assign(race=data.race.cat.as_ordered()),
        lambda data: pl.from_pandas(data).cast({"race": pl.Enum(["unused", *ORDER])}),
        pa.Table.from_pandas,
        lambda data: dd.from_pandas(data.sort_values("race", ignore_index=True), npartitions=3),
    ],
    ids=["pandas", "ordered", "polars", "arrow", "dask"],
)
def test_a_declared_order_of_levels_is_kept(container, term):
    race = pd.Categorical(ORDER[::-1] * 2, ["unused", *ORDER])
    data = pd.DataFrame({"race": race, "y": [5.0, 2, 0, 7, 4, 2]})
    model = GLM.from_formula(f"y ~ {term}", container(data))
    assert model.feature_names_in_.tolist() == [f"{term}[T.black]", f"{term}[T.other]"]
    assert_allclose([model.intercept_, *model.coef_], [1, 2, 5])


@pytest.mark.parametrize(
    ("fitted", "new", "message"),
    [
        (pd.Categorical([1, 2, 3, 1]), [7], "never saw: 7"),
        (["a", "b", "a", "b"], [1], "never saw: 1"),
        ([1.0, 2, 3, 5], ["1"], "held numbers in the fit, but now holds categories"),
        ([True, False, True, False], [2], "held booleans in the fit, but now holds numbers"),
        (pd.date_range("2020", periods=4), [18000], "held dates in the fit, but now holds numbers"),
        (pd.date_range("2020", periods=4), [pd.Timestamp("2020", tz="UTC")], "with a time zone"),
        ([1.0, 2, 3, 5], [None], 'missing .* in row 0.*missing="drop"'),
    ],
)
def test_new_data_are_held_to_the_kinds_of_the_fit(fitted, new, message):
    model = GLM.from_formula("y ~ x", {"x": fitted, "y": [1.0, 2, 4, 3]})
    with pytest.raises(ValueError, match=message):
        model.predict({"x": new})


@pytest.mark.parametrize(
    "x",
    [
        [Decimal(1), Decimal(2), Decimal(4)],
        pl.Series([1, 2, 4]).cast(pl.Decimal(9, 2)),
        pl.Series([1, 2, 4]).cast(pl.Int128),
        pa.array([1, 2, 4]),
        np.array([1, 2, 4], np.float16),
        pd.Series([1, 2, 4], dtype="Sparse[int]"),
        pd.to_timedelta([1, 2, 4], "D"),
        pd.to_datetime([1, 2, 4], unit="D").date,
        pa.array([1, 2, 4], pa.date32()),
        pd.Series([1, 2, 4], dtype="int32[pyarrow]").astype("date32[pyarrow]"),
        pd.to_datetime([1, 2, 4], unit="D", utc=True).tz_convert("Asia/Tokyo"),
    ],
)
def test_rarer_types_are_numbers_and_time_counts_in_days(x):
    model = GLM.from_formula("y ~ x", {"x": x, "y": [3.0, 5, 9]})
    assert_allclose([model.intercept_, *model.coef_], [1, 2])


@pytest.mark.parametrize(
    ("x", "message"),
    [
        (pl.Series([[1], [2], [3]]), "column 'x' holds values of type List"),
        (["a", 1, "b"], "column 'x' mixes kinds"),
        (np.array([1j, 2, 3]), "column 'x' holds values of type"),
        ([1, 2], "'y' has 3 rows but 'x' has 2"),
        (4, "one value"),
    ],
)
def test_columns_that_cannot_be_read(x, message):
    with pytest.raises(ValueError, match=message):
        GLM.from_formula("y ~ x", {"x": x, "y": [3.0, 5, 9]})


@pytest.mark.parametrize("column", [pd.Categorical([1, 2, 3, 1]), ["1", "2", "3", "1"]])
def test_a_plain_fit_never_takes_categories_for_numbers(column):
    with pytest.raises(ValueError, match="column 'g' holds categories"):
        GLM().fit(pd.DataFrame({"g": column}), [1.0, 2, 4, 3])


WITHOUT_PYARROW = """
import sys
sys.modules["pyarrow"] = None
import polars as pl
from ogive.kernels.fit import GLM
data = pl.DataFrame({"g": list("abab") * 2, "y": ["no", "yes", "yes"] * 2 + ["no"] * 2})
model = GLM.from_formula("y ~ g", data, family="binomial")
print(model.predict(data)[0].round(6))
"""


@pytest.mark.slow
def test_polars_text_needs_no_pyarrow():
    done = subprocess.run([sys.executable, "-c", WITHOUT_PYARROW], capture_output=True, text=True)
    assert done.stdout.strip() == "0.5", done.stderr
