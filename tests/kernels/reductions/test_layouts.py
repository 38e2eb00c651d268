import tracemalloc

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from ogive.kernels.reductions import log_softmax, logsumexp, softmax
from scipy import special
from support.processes import thread_count
from support.softmax_truth import NAMES, call

pytestmark = pytest.mark.filterwarnings("error")


def expected(name, scores, labels, axis):
    logs = special.log_softmax(scores.astype(float), axis)
    classes = np.expand_dims(np.arange(scores.shape[axis]), [*range(1, scores.ndim - axis)])
    chosen = classes == np.expand_dims(labels, axis)
    return {
        "softmax": lambda: np.exp(logs),
        "log_softmax": lambda: logs,
        "logsumexp": lambda: special.logsumexp(scores.astype(float), axis),
        "softmax_loss": lambda: -(logs * chosen).sum(axis),
        "softmax_loss_d1": lambda: np.exp(logs) - chosen,
    }[name]()


def problem(shape, axis, dtype=float):
    rng = np.random.default_rng(0)
    labels = rng.integers(shape[axis], size=np.delete(shape, axis))
    return rng.uniform(0, 5, shape).astype(dtype), labels


@st.composite
def views(draw, shape, dtype):
    """An array of this shape in any order and direction, inside a larger one that is all NaN."""
    steps = [draw(st.sampled_from([1, 1, 1, 2, -1])) for _ in shape]
    order = draw(st.permutations(range(len(shape))))
    margin = draw(st.integers(0, 1))
    extents = [extent * abs(step) + margin for extent, step in zip(shape, steps, strict=True)]
    whole = np.full([extents[axis] for axis in order], np.nan, dtype)
    view = whole.transpose(np.argsort(order))[(..., *(slice(None, None, s) for s in steps))]
    return view[(..., *map(slice, shape))], whole


extents = st.sampled_from([1, 2, 3, 4, 5, 10, 16, 17, 40, 64, 130, 600, 3000, 17_000])
shapes = st.lists(extents, min_size=1, max_size=4).filter(lambda shape: np.prod(shape) < 120_000)


@settings(max_examples=300, deadline=None, derandomize=True)
@given(st.data(), shapes, st.sampled_from(NAMES), st.sampled_from(["float64", "float32"]))
def test_any_axis_order_and_stride(data, shape, name, dtype):
    axis = data.draw(st.integers(0, len(shape) - 1))
    values, labels = problem(shape, axis, dtype)
    scores, _ = data.draw(views(shape, dtype))
    scores[...] = values
    true = expected(name, values, labels, axis)
    tolerance = 50 * np.finfo(dtype).eps
    np.testing.assert_allclose(call(name, scores, labels, axis), true, tolerance, tolerance / 10)
    out, surroundings = data.draw(views(true.shape, dtype))
    assert call(name, scores, labels, axis - len(shape), out=out) is out
    np.testing.assert_allclose(out, true, tolerance, tolerance / 10)
    assert np.isfinite(surroundings).sum() == out.size
    np.testing.assert_array_equal(scores, values)
    if true.shape == scores.shape:
        call(name, scores, labels, axis, out=scores)
        np.testing.assert_allclose(scores, true, tolerance, tolerance / 10)


@pytest.mark.parametrize("dtype", ["?", "i1", "u2", "i8", ">i4", ">f8", ">f4", "f2", ">f2"])
@pytest.mark.parametrize(("shape", "axis"), [((70, 3), 1), ((700, 40), 0), ((20_000,), 0)])
def test_other_dtypes(dtype, shape, axis):
    scores, labels = problem(shape, axis, dtype)
    result_dtype = scores.dtype.newbyteorder("=") if scores.dtype.kind == "f" else np.float64
    info = np.finfo(result_dtype)
    for name in ("logsumexp", "softmax_loss_d1"):
        result = call(name, scores, labels.astype(">u2"), axis)
        assert result.dtype == result_dtype
        ulps = 1 if info.bits == 16 else 20
        true = expected(name, scores, labels, axis)
        np.testing.assert_allclose(result, true, ulps * info.eps, info.smallest_subnormal)


def test_float16_is_float32_rounded():
    every = np.arange(2**16, dtype=np.uint16).view(np.float16)
    scores = np.stack([every, np.zeros_like(every), every[::-1]], axis=1)
    for function in (softmax, log_softmax, logsumexp):
        with np.errstate(all="ignore"):
            rounded = function(scores.astype(np.float32)).astype(np.float16)
        np.testing.assert_array_equal(function(scores), rounded, strict=True)


def test_unaligned_and_broadcast_scores():
    records = np.zeros((50, 7), "u1,f8")
    records["f1"] = problem((50, 7), 1)[0]
    for scores in (records["f1"], np.broadcast_to(records["f1"][0], (40, 7))):
        for axis in (0, 1):
            np.testing.assert_allclose(softmax(scores, axis), special.softmax(scores, axis), 1e-14)


def test_an_out_that_partly_overlaps_the_scores():
    memory = problem((400, 400), 1)[0]
    for scores, out in ((memory[:-1], memory[1:]), (memory, memory.T)):
        true = softmax(scores)
        np.testing.assert_array_equal(softmax(scores, out=out), true)


@pytest.mark.parametrize("shape", [(300_000,), (2, 150_000), (30_000, 10), (600, 500)])
def test_any_number_of_threads_gives_the_same_bits(shape):
    for axis in range(len(shape)):
        scores, labels = problem(shape, axis, np.float32)
        for name in NAMES:
            results = []
            for threads in (1, 2, 5):
                with thread_count(threads):
                    results.append(call(name, scores, labels, axis).tobytes())
            assert len(set(results)) == 1


@pytest.mark.parametrize("dtype", ["f8", "i8"])
@pytest.mark.parametrize("shape", [(2_000_000,), (200_000, 10), (1000, 2000)])
def test_no_memory_beyond_the_result(shape, dtype):
    for axis in range(len(shape)):
        scores = np.zeros(shape, dtype)
        softmax(scores, axis)
        tracemalloc.start()
        size = softmax(scores, axis).nbytes
        peak = tracemalloc.get_traced_memory()[1]
        tracemalloc.stop()
        assert size <= peak < 1.03 * size
