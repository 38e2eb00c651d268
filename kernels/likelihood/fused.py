"""One pass over X: predictors, pointwise terms, gradient and information, a block at a time."""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from ..runtime.cache import compiled
from ..runtime.machine import call
from ..runtime.routines import routine
from ..runtime.threads import get_num_threads, threaded
from ..runtime.vectors import load, load_first, splat, store, store_first
from .blocks import (
    BLOCK,
    Blocks,
    add_gram,
    address,
    aligned,
    floats,
    layout_at,
    pack,
    release,
    start_of,
)
from .pointwise import LOGLIK, PEARSON, SCORES, Information
from .tiles import FLOAT, LANES, VECTOR, column_dots, row_dots

Floats = NDArray[np.float64]
Places = NDArray[np.intp]

_LINE = BLOCK * FLOAT
_MOST_SEGMENTS = 64
_SEGMENT_WORK = 1 << 16  # multiplications; less isn't worth another thread
_CALL_WORK = 1 << 34  # Ctrl-C is noticed between calls
_SMALL_MATRIX = 1 << 13  # entries


class Sums(NamedTuple):
    """Sums over rows. The derivatives are in the coefficients, predictor by predictor."""

    loglik: float
    gradient: Floats
    information: Floats | None
    pearson: float
    largest: float  # the largest magnitude in the centred and scaled rows

    def plus(self, other: "Sums") -> "Sums":
        mine, theirs = self.information, other.information
        return Sums(
            self.loglik + other.loglik,
            self.gradient + other.gradient,
            None if mine is None or theirs is None else mine + theirs,
            self.pearson + other.pearson,
            max(self.largest, other.largest),
        )


@routine
def _fill(line: int, source: int, first: int, count: int, default: float) -> None:
    """Copy `count` values of a column, or `default` if it is absent; pad with zeros."""
    for at in range(0, count, LANES):
        if source:
            values = load_first(floats(source), first + at, count - at, splat(0.0, LANES))
        else:
            values = splat(default, LANES)
        store(floats(line), at, values)
    for at in range(count, (count + LANES - 1) & -LANES):
        floats(line)[at] = 0.0


@routine
def _add_to(target: int, values: object) -> None:
    store(floats(target), 0, load(floats(target), 0, LANES) + values)


# A segment's totals: a vector each for these three, then the gradient.
_LARGEST = 2
_GRADIENT = 3


@threaded
def _sum_segments(
    start: int,
    stop: int,
    job: tuple[int, ...],
    beta: Floats,
    totals: Floats,
    grams: Floats,
) -> None:
    first_row, last_row, segment_rows, grain, layout, terms, information = job[:7]
    responses = job[7:]
    predictors, width = beta.shape
    pitch, pairs = layout_at(layout).pitch, grams.shape[1]
    space = np.zeros(BLOCK * (pitch // FLOAT + 2 * predictors + pairs + 6) + LANES)
    block = aligned(space)
    y = block + BLOCK * pitch
    weights, offset, eta = y + _LINE, y + 2 * _LINE, y + 3 * _LINE
    out = eta + (predictors + 1) * _LINE
    gram = start_of(grams) + start // grain * grams.strides[0]

    for segment in range(start, stop):
        total = start_of(totals) + segment * totals.strides[0]
        begin = first_row + segment * segment_rows
        end = min(begin + segment_rows, last_row)
        for first in range(begin, end, BLOCK):
            count = min(BLOCK, end - first)
            rows = pack(layout, first, count, block, total + _LARGEST * VECTOR)
            _fill(y, responses[0], first, count, 0.0)
            _fill(weights, responses[1], first, count, 1.0)
            _fill(offset, responses[2], first, count, 0.0)
            for k in range(predictors):
                own = start_of(beta) + k * width * FLOAT
                for at in range(0, rows, LANES):
                    dots = row_dots(block + at * pitch, pitch, own, width // LANES)
                    store(floats(eta), k * BLOCK + at, dots + load(floats(offset), at, LANES))

            call(terms, eta, y, weights, out, rows, predictors, information)

            for line in (LOGLIK, PEARSON):
                added = splat(0.0, LANES)
                for at in range(0, rows, LANES):
                    added = added + load(floats(out), line * BLOCK + at, LANES)
                _add_to(total + line * VECTOR, added)
            for k in range(predictors):
                scores = out + (SCORES + k) * _LINE
                for at in range(0, width, LANES):
                    dots = column_dots(block + at * FLOAT, pitch, scores, rows // LANES)
                    _add_to(total + _GRADIENT * VECTOR + (k * width + at) * FLOAT, dots)
            for pair in range(pairs if information else 0):
                curvatures = out + (SCORES + predictors + pair) * _LINE
                add_gram(gram + pair * grams.strides[1], block, width, pitch, curvatures, rows)
    release(space)


@compiled
def _collect(
    totals: Floats, grams: Floats, used: Places, gradient: Floats, matrix: Floats
) -> tuple[float, float, float]:
    """Add the segments in order, and unfold the triangles into one symmetric matrix."""
    predictors, columns = gradient.shape
    width = grams.shape[2]
    loglik = pearson = largest = 0.0
    for segment in range(len(totals)):
        for lane in range(LANES):
            loglik += totals[segment, LOGLIK * LANES + lane]
            pearson += totals[segment, PEARSON * LANES + lane]
            largest = max(largest, totals[segment, _LARGEST * LANES + lane])
        for k in range(predictors):
            for j in range(columns):
                gradient[k, j] += totals[segment, _GRADIENT * LANES + k * width + used[j]]
    pair = 0
    for k in range(predictors if len(grams) else 0):
        for other in range(k + 1):
            down, across = k * columns, other * columns
            for i in range(columns):
                for j in range(i + 1):
                    entry = 0.0
                    for group in range(len(grams)):
                        entry += grams[group, pair, max(used[i], used[j]), min(used[i], used[j])]
                    matrix[down + i, across + j] = matrix[across + j, down + i] = entry
                    matrix[down + j, across + i] = matrix[across + i, down + j] = entry
            pair += 1
    return loglik, pearson, largest


def _segments(rows: int, row_work: int) -> tuple[int, int]:
    """How many segments, of how many rows. The thread count plays no part, so sums are the same."""
    wanted = min(max(rows * row_work // _SEGMENT_WORK, 1), _MOST_SEGMENTS)
    length = -(-max(rows, 1) // (wanted * BLOCK)) * BLOCK
    return -(-max(rows, 1) // length), length


def _padded(beta: Floats, used: Places | slice, width: int) -> Floats:
    padded = np.zeros((len(beta), width))
    padded[:, used] = beta
    return padded


def sum_rows(
    blocks: Blocks,
    responses: tuple[int, int, int],
    terms: int,
    used: Places,
    beta: Floats,
    information: Information,
) -> Sums:
    """Sum the log-likelihood and its derivatives.

    `responses` holds the addresses of y, the weights and the offset (0 where absent), `terms` is a
    function from `pointwise`, and `beta` has a row for each predictor and a column for each of the
    block's columns that is `used`.
    """
    predictors, width, columns = len(beta), blocks.width, len(used)
    pairs = predictors * (predictors + 1) // 2 if information else 0
    padded, size = _padded(beta, used, width), predictors * columns if information else 0

    def sum_range(first: int, last: int) -> Sums:
        segments, length = _segments(last - first, predictors * (width + 16))
        # Each group of segments has an information matrix of its own: few, if they are large.
        grain = 1
        if segments > 1 and information:
            small = pairs * width * width <= _SMALL_MATRIX
            grain = -(-segments // (get_num_threads() * (8 if small else 1)))
        groups = -(-segments // grain) if information else 0
        totals = np.zeros((segments, _GRADIENT * LANES + predictors * width))
        grams = np.zeros((groups, pairs, width, blocks.stride))
        span, plan = (first, last, length, grain), (blocks.layout, terms, int(information))
        _sum_segments(segments, grain, span + plan + responses, padded, totals, grams)
        gradient, matrix = np.zeros((predictors, columns)), np.empty((size, size))
        loglik, pearson, largest = _collect(totals, grams, used, gradient, matrix)
        return Sums(loglik, gradient, matrix if information else None, pearson, largest)

    at_once = max(_CALL_WORK // (32 * predictors * (width + 16) + pairs * width**2 // 2), BLOCK)
    sums = sum_range(0, min(at_once, blocks.rows))
    for first in range(at_once, blocks.rows, at_once):
        sums = sums.plus(sum_range(first, min(first + at_once, blocks.rows)))
    return sums


@threaded
def _predict_rows(start: int, stop: int, layout: int, beta: Floats, out: Floats) -> None:
    predictors, width = beta.shape
    pitch = layout_at(layout).pitch
    space = np.empty(BLOCK * (pitch // FLOAT) + 2 * LANES)
    block = aligned(space)
    for first in range(start, stop, BLOCK):
        count = min(BLOCK, stop - first)
        pack(layout, first, count, block, block + BLOCK * pitch)
        for k in range(predictors):
            own = start_of(beta) + k * width * FLOAT
            for at in range(0, count, LANES):
                dots = row_dots(block + at * pitch, pitch, own, width // LANES)
                store_first(out, k * out.shape[1] + first + at, count - at, dots)
    release(space)


def predict_rows(blocks: Blocks, beta: Floats) -> Floats:
    """The linear predictors: one line for each row of `beta`, whose intercepts come last."""
    out = np.empty((len(beta), blocks.rows))
    grain = BLOCK * max(_SEGMENT_WORK // (BLOCK * len(beta) * blocks.width), 1)
    padded = _padded(beta, slice(blocks.columns + 1), blocks.width)
    _predict_rows(blocks.rows, grain, blocks.layout, padded, out)
    return out


def addresses(y: Floats, weights: Floats | None, offset: Floats | None) -> tuple[int, int, int]:
    """The `responses` of `sum_rows`, for contiguous arrays that the caller keeps alive."""
    return address(y), address(weights), address(offset)
