"""One pass over X: predictors, pointwise terms, gradient and information, a block at a time."""

from functools import lru_cache
from typing import NamedTuple

import numpy as np

from ..arrays import Floats, Places
from ..runtime.cache import compiled
from ..runtime.machine import call
from ..runtime.routines import routine
from ..runtime.threads import get_num_threads, threaded
from ..runtime.vectors import load, load_first, splat, store
from .blocks import (
    BLOCK,
    CALL_WORK,
    THREAD_WORK,
    Blocks,
    add_gram,
    address,
    aligned,
    floats,
    layout_at,
    pack,
    release,
    start_of,
    stride_of,
)
from .protocol import LOGLIK, PEARSON, SCORES, Information, RowLikelihood
from .tiles import FLOAT, LANES, VECTOR, column_dots, row_dots

_LINE = BLOCK * FLOAT
_MOST_SEGMENTS = 64
_SCORE_PRODUCTS = int(Information.SCORE_PRODUCTS)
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


@routine
def _multiply_scores(scores: int, predictors: int, rows: int) -> None:
    """Write the product of each pair of scores where the information would go."""
    lines, line = floats(scores), predictors
    for k in range(predictors):
        for other in range(k + 1):
            for at in range(0, rows, LANES):
                product = load(lines, k * BLOCK + at, LANES) * load(
                    lines, other * BLOCK + at, LANES
                )
                store(lines, line * BLOCK + at, product)
            line += 1


# A segment's totals: a vector each for these three, then the gradient.
_LARGEST = 2
_GRADIENT = 3


@threaded
def _sum_segments(
    start: int,
    stop: int,
    job: tuple[int, ...],
    beta: Floats,
    used: Places,
    totals: Floats,
    grams: Floats,
) -> None:
    first_row, last_row, segment_rows, grain, predictors, information = job[:6]
    layout, terms, constants, responses = job[6], job[7], job[8], job[9:]
    asked = 0 if information == _SCORE_PRODUCTS else information
    pitch, (_, pairs, width, _) = layout_at(layout).pitch, grams.shape
    lines = pitch // FLOAT + 2 * predictors + pairs + 6
    space = np.zeros(BLOCK * lines + predictors * width + LANES)
    block = aligned(space)
    y = block + BLOCK * pitch
    weights, offset, eta = y + _LINE, y + 2 * _LINE, y + 3 * _LINE
    out = eta + (predictors + 1) * _LINE
    gram = start_of(grams) + start // grain * grams.strides[0]
    padded = block + lines * _LINE
    for at in range(len(beta)):
        floats(padded)[at // len(used) * width + used[at % len(used)]] = beta[at]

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
                own = padded + k * width * FLOAT
                for at in range(0, rows, LANES):
                    dots = row_dots(block + at * pitch, pitch, own, width // LANES)
                    store(floats(eta), k * BLOCK + at, dots + load(floats(offset), at, LANES))

            call(terms, eta, y, weights, constants, out, rows, predictors, asked)
            if information == _SCORE_PRODUCTS:
                _multiply_scores(out + SCORES * _LINE, predictors, rows)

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
    """Add the segments in order, and add the triangles to one symmetric matrix."""
    columns, width = len(used), grams.shape[2]
    predictors = (totals.shape[1] - _GRADIENT * LANES) // width
    loglik = pearson = largest = 0.0
    for segment in range(len(totals)):
        for lane in range(LANES):
            loglik += totals[segment, LOGLIK * LANES + lane]
            pearson += totals[segment, PEARSON * LANES + lane]
            largest = max(largest, totals[segment, _LARGEST * LANES + lane])
        for k in range(predictors):
            for j in range(columns):
                gradient[k * columns + j] += totals[
                    segment, _GRADIENT * LANES + k * width + used[j]
                ]
    pair = 0
    for k in range(predictors if len(grams) else 0):
        for other in range(k + 1):
            down, across = k * columns, other * columns
            for i in range(columns):
                for j in range(i + 1):
                    entry = matrix[down + i, across + j]
                    for group in range(len(grams)):
                        entry += grams[group, pair, max(used[i], used[j]), min(used[i], used[j])]
                    matrix[down + i, across + j] = matrix[across + j, down + i] = entry
                    matrix[down + j, across + i] = matrix[across + i, down + j] = entry
            pair += 1
    return loglik, pearson, largest


class _Call(NamedTuple):
    """One call of `_sum_segments`. Each group of `grain` segments has its own `grams`."""

    segments: int
    grain: int
    span: tuple[int, ...]
    totals: tuple[int, ...]
    grams: tuple[int, ...]


@lru_cache(maxsize=64)
def _calls(rows: int, predictors: int, width: int, pairs: int, threads: int) -> list[_Call]:
    """Cut the rows into segments. The thread count plays no part in that, so sums are the same."""
    row_work, calls = predictors * (width + 16), []
    at_once = max(CALL_WORK // (32 * row_work + pairs * width**2 // 2), BLOCK)
    for first in range(0, max(rows, 1), at_once):
        count = min(at_once, rows - first)
        wanted = min(max(count * row_work // THREAD_WORK, 1), _MOST_SEGMENTS)
        length = -(-max(count, 1) // (wanted * BLOCK)) * BLOCK
        segments, grain = -(-max(count, 1) // length), 1
        if pairs:
            small = pairs * width * width <= _SMALL_MATRIX
            grain = -(-segments // (threads * (8 if small else 1)))
        totals = segments, _GRADIENT * LANES + predictors * width
        grams = -(-segments // grain) if pairs else 0, pairs, width, stride_of(width)
        span = first, first + count, length, grain, predictors
        calls.append(_Call(segments, grain, span, totals, grams))
    return calls


class RowSums:
    """The log-likelihood of some rows and its derivatives, as a function of the coefficients.

    The coefficients run predictor by predictor, with one for each of the block's columns that is
    `used`. The other arrays are contiguous.
    """

    def __init__(
        self,
        blocks: Blocks,
        likelihood: RowLikelihood,
        used: Places,
        y: Floats,
        weights: Floats | None = None,
        offset: Floats | None = None,
    ) -> None:
        self._blocks, self._used, self._owned = (
            blocks,
            used,
            (likelihood.constants, y, weights, offset),
        )
        self._job = blocks.layout, likelihood.terms(), *map(address, self._owned)
        self._predictors, self._threads = likelihood.predictors, get_num_threads()

    def __call__(self, beta: Floats, information: Information) -> Sums:
        blocks, used, predictors = self._blocks, self._used, self._predictors
        pairs, size = (predictors * (predictors + 1) // 2, len(beta)) if information else (0, 0)
        gradient, matrix = np.zeros(len(beta)), np.zeros((size, size))
        job = (int(information), *self._job)
        loglik = pearson = largest = 0.0
        for each in _calls(blocks.rows, predictors, blocks.width, pairs, self._threads):
            totals, grams = np.zeros(each.totals), np.zeros(each.grams)
            _sum_segments(each.segments, each.grain, each.span + job, beta, used, totals, grams)
            found = _collect(totals, grams, used, gradient, matrix)
            loglik, pearson, largest = loglik + found[0], pearson + found[1], max(largest, found[2])
        return Sums(loglik, gradient, matrix if information else None, pearson, largest)
