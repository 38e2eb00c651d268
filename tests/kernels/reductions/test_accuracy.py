import numpy as np
import pytest
from ogive.kernels.reductions import log_softmax, logsumexp, softmax, softmax_loss, softmax_loss_d1
from support.softmax_truth import NAMES, call, true_results

pytestmark = pytest.mark.filterwarnings("error")
both_dtypes = pytest.mark.parametrize("dtype", [np.float64, np.float32])
inf, nan = np.inf, np.nan


def hard_rows(length, dtype):
    """Rows drawn from a few values each, so that rounding errors add up and mpmath stays quick."""
    rng = np.random.default_rng(length)
    palettes = [
        rng.normal(size=40) * 3,
        rng.uniform(0, 1, 40),
        rng.normal(size=40) * 200,
        1e6 + rng.normal(size=40),
        rng.uniform(-0.1, 0.1, 40) - np.log(length),
        [*rng.normal(size=5), -inf],
        [0.3],
        [-0.1],
        [-0.7],
        [-45.0],
    ]
    rows = np.array([rng.choice(palette, length) for palette in palettes], dtype)
    rows[-3:, length // 2] = rows[5, -1] = 0
    labels = rng.integers(length, size=len(rows))
    labels[::2], labels[-1] = rows[::2].argmax(axis=1), length // 2
    return rows, labels


@both_dtypes
@pytest.mark.parametrize("length", [1, 2, 3, 10, 33, 100, 1000, 70_001])
def test_the_contract_holds_along_either_axis(length, dtype):
    rows, labels = hard_rows(length, dtype)
    truths = [true_results(row, label) for row, label in zip(rows, labels, strict=True)]
    many, many_labels = np.tile(rows, (4, 1)), np.tile(labels, 4)
    for name in NAMES:
        for results in (
            call(name, many, many_labels),
            call(name, many.T.copy(), many_labels, axis=0).T,
        ):
            assert results.dtype == dtype
            for result, truth in zip(results[-len(rows) :], truths, strict=True):
                true, allowed = truth[name]
                finite = np.isfinite(true)
                np.testing.assert_array_equal(
                    np.where(finite, 0, result), np.where(finite, 0, true)
                )
                result, true = np.where(finite, result, 0), np.where(finite, true, 0)
                error = np.abs(result - true) / np.spacing(np.abs(true).astype(dtype))
                assert error.max() <= allowed, name


def test_float32_counts_more_equal_scores_than_it_has_digits():
    zeros = np.broadcast_to(np.float32(0), 40_000_000)
    assert logsumexp(zeros) == pytest.approx(np.log(4e7), rel=2e-7)


def test_inputs_that_other_libraries_get_wrong():
    tiny = 2.8625185805493936e-20
    assert log_softmax([45, 0])[0] == pytest.approx(-tiny, rel=1e-15, abs=0)
    assert softmax_loss([45, 0], 0) == pytest.approx(tiny, rel=1e-15, abs=0)
    assert softmax_loss_d1([45, 0], 0) == pytest.approx([-tiny, tiny], rel=1e-15, abs=0)
    assert logsumexp([0, -45]) == pytest.approx(tiny, rel=1e-15, abs=0)
    assert softmax([0, -720])[1] == pytest.approx(2.0322308024e-313, rel=1e-10, abs=0)
    assert softmax([2, inf, -3]).tolist() == [0, 1, 0]
    assert softmax([1e308, -1e308]).tolist() == [1, 0]


# scores: (softmax, logsumexp)
SPECIAL_ROWS = [
    ((2, inf, -3), (0, 1, 0), inf),
    ((inf, -inf, -inf), (1, 0, 0), inf),
    ((-inf, -inf, 5), (0, 0, 1), 5),
    ((-inf, -inf, -inf), (nan, nan, nan), -inf),
    ((inf, 0, inf), (nan, nan, nan), inf),
    ((nan, 0, 1), (nan, nan, nan), nan),
    ((inf, 0, nan), (nan, nan, nan), nan),
    ((-inf, nan, -inf), (nan, nan, nan), nan),
    ((nan, nan, nan), (nan, nan, nan), nan),
]


@both_dtypes
@pytest.mark.parametrize("order", "CF")
@pytest.mark.parametrize("gap", [1, 50, 20_000])
def test_special_scores(gap, order, dtype):
    """Three scores lie `gap` apart among −inf, so in one vector, one tile or separate segments."""
    few, probabilities, totals = (
        np.array(part * 4, dtype) for part in zip(*SPECIAL_ROWS, strict=True)
    )
    scores = np.full((len(few), 2 * gap + 1), -inf, dtype, order)
    scores[:, ::gap] = few
    with np.errstate(divide="ignore"):
        logs = np.log(probabilities)
    np.testing.assert_array_equal(softmax(scores)[:, ::gap], probabilities)
    np.testing.assert_array_equal(log_softmax(scores)[:, ::gap], logs)
    np.testing.assert_array_equal(logsumexp(scores), totals)
    np.testing.assert_array_equal(softmax_loss(scores, gap), -logs[:, 1])
    np.testing.assert_array_equal(softmax_loss_d1(scores, gap)[:, ::gap], probabilities - [0, 1, 0])
