"""One pass over X: predictors, pointwise terms, gradient and information, a block at a time."""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

import numpy as np

from ..arrays import Floats, Places
from ..runtime.cache import compiled
from ..runtime.machine import call, words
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
from .protocol import LOGLIK, PEARSON, SCORES, Information, RowTermsSource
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


class _Plan(NamedTuple):
    """Where each predictor's coefficients and each pair's information lie.

    Attributes
    ----------
    places
        Of each coefficient, among K lines as wide as a block.
    skips
        How many of a block's columns each predictor passes over: all but the last vector, which
        holds the ones, if it is a constant.
    slots
        The first row of each pair's sums, and then their total. A pair with a constant has one row.
    """

    places: Places
    skips: Places
    slots: Places


@lru_cache(maxsize=64)
def _plan(used: tuple[bytes, ...], columns: int, width: int) -> _Plan:
    own = [np.frombuffer(each, np.intp) for each in used]
    constant = [bool((each == columns).all()) for each in own]
    pairs = [constant[k] or other for k in range(len(own)) for other in constant[: k + 1]]
    return _Plan(
        np.concatenate([k * width + each for k, each in enumerate(own)]),
        np.array(constant, np.intp) * (width - LANES),
        np.cumsum([0, *(1 if one_row else width for one_row in pairs)], dtype=np.intp),
    )


@routine
def _add_dots(
    target: int, block: int, pitch: int, line: int, rows: int, skip: int, width: int
) -> None:
    """Add the products of a line with the block's columns, from `skip` on."""
    for at in range(skip, width, LANES):
        _add_to(target + at * FLOAT, column_dots(block + at * FLOAT, pitch, line, rows // LANES))


@threaded
def _sum_segments(
    start: int,
    stop: int,
    job: tuple[int, ...],
    beta: Floats,
    totals: Floats,
    grams: Floats,
) -> None:
    first_row, last_row, segment_rows, grain, predictors, information = job[:6]
    layout, terms, constants, columns, responses = job[6], job[7], job[8], job[9], words(job[10])
    places, skips, slots = words(job[11]), words(job[12]), words(job[13])
    asked = 0 if information == _SCORE_PRODUCTS else information
    pitch, width = layout_at(layout).pitch, layout_at(layout).width
    pairs = predictors * (predictors + 1) // 2
    lines = pitch // FLOAT + 2 * predictors + pairs + columns + 3
    space = np.zeros(BLOCK * lines + predictors * width + LANES)
    block = aligned(space)
    weights = block + BLOCK * pitch
    offset, y, eta = weights + _LINE, weights + 2 * _LINE, weights + columns * _LINE
    out = eta + (predictors + 1) * _LINE
    gram = start_of(grams) + start // grain * grams.strides[0]
    padded = block + lines * _LINE
    for at in range(len(beta)):
        floats(padded)[places[at]] = beta[at]

    for segment in range(start, stop):
        total = start_of(totals) + segment * totals.strides[0]
        begin = first_row + segment * segment_rows
        end = min(begin + segment_rows, last_row)
        for first in range(begin, end, BLOCK):
            count = min(BLOCK, end - first)
            rows = pack(layout, first, count, block, total + _LARGEST * VECTOR)
            for at in range(columns):
                _fill(weights + at * _LINE, responses[at], first, count, 0.0 if at else 1.0)
            for k in range(predictors):
                own, vectors = padded + (k * width + skips[k]) * FLOAT, (width - skips[k]) // LANES
                for at in range(0, rows, LANES):
                    dots = row_dots(block + at * pitch + skips[k] * FLOAT, pitch, own, vectors)
                    shifted = dots if k else dots + load(floats(offset), at, LANES)
                    store(floats(eta), k * BLOCK + at, shifted)

            call(terms, eta, y, weights, constants, out, rows, predictors, asked)
            if information == _SCORE_PRODUCTS:
                _multiply_scores(out + SCORES * _LINE, predictors, rows)

            for line in (LOGLIK, PEARSON):
                added = splat(0.0, LANES)
                for at in range(0, rows, LANES):
                    added = added + load(floats(out), line * BLOCK + at, LANES)
                _add_to(total + line * VECTOR, added)
            pair = 0
            for k in range(predictors):
                target = total + _GRADIENT * VECTOR + k * width * FLOAT
                _add_dots(target, block, pitch, out + (SCORES + k) * _LINE, rows, skips[k], width)
                for other in range(k + 1 if information else 0):
                    target = gram + slots[pair] * pitch
                    curvatures = out + (SCORES + predictors + pair) * _LINE
                    if slots[pair + 1] - slots[pair] == width:
                        add_gram(target, block, width, pitch, curvatures, rows)
                    else:
                        skip = min(skips[k], skips[other])
                        _add_dots(target, block, pitch, curvatures, rows, skip, width)
                    pair += 1
    release(space)


@compiled
def _collect(
    totals: Floats,
    grams: Floats,
    width: int,
    places: Places,
    slots: Places,
    gradient: Floats,
    matrix: Floats,
) -> tuple[float, float, float]:
    """Add the segments in order, and add the triangles to one symmetric matrix."""
    loglik = pearson = largest = 0.0
    for segment in range(len(totals)):
        for lane in range(LANES):
            loglik += totals[segment, LOGLIK * LANES + lane]
            pearson += totals[segment, PEARSON * LANES + lane]
            largest = max(largest, totals[segment, _LARGEST * LANES + lane])
        for i in range(len(places)):
            gradient[i] += totals[segment, _GRADIENT * LANES + places[i]]
    for i in range(len(matrix)):
        (k, down), other = divmod(places[i], width), 0
        for j in range(i + 1):
            while places[j] >= (other + 1) * width:
                other += 1
            pair, across = k * (k + 1) // 2 + other, places[j] - other * width
            # The ones are the last column, so a pair with one row needs only the lesser place.
            row = min(slots[pair] + max(down, across), slots[pair + 1] - 1)
            entry = matrix[i, j]
            for group in range(len(grams)):
                entry += grams[group, row, min(down, across)]
            matrix[i, j] = matrix[j, i] = entry
    return loglik, pearson, largest


class _Call(NamedTuple):
    """One call of `_sum_segments`. Each group of `grain` segments has its own `grams`."""

    segments: int
    grain: int
    span: tuple[int, ...]
    totals: tuple[int, ...]
    grams: tuple[int, ...]


@lru_cache(maxsize=64)
def _calls(
    rows: int, predictors: int, work: int, threads: int, width: int, slots: int
) -> list[_Call]:
    """Cut the rows into segments. The thread count plays no part in that, so sums are the same."""
    row_work, calls = predictors * width + work, []
    at_once = max(CALL_WORK // (32 * row_work + slots * width // 2), BLOCK)
    for first in range(0, max(rows, 1), at_once):
        count = min(at_once, rows - first)
        wanted = min(max(count * row_work // THREAD_WORK, 1), _MOST_SEGMENTS)
        length = -(-max(count, 1) // (wanted * BLOCK)) * BLOCK
        segments, grain = -(-max(count, 1) // length), 1
        if slots:
            small = slots * width <= _SMALL_MATRIX
            grain = -(-segments // (threads * (8 if small else 1)))
        totals = segments, _GRADIENT * LANES + predictors * width
        grams = -(-segments // grain) if slots else 0, slots, stride_of(width)
        span = first, first + count, length, grain, predictors
        calls.append(_Call(segments, grain, span, totals, grams))
    return calls


class RowSums:
    """The log-likelihood of some rows and its derivatives, as a function of the coefficients.

    The coefficients run predictor by predictor, with one for each of the block's columns that it
    has in `used`. The offset is the first predictor's. The other arrays are contiguous.
    """

    def __init__(
        self,
        blocks: Blocks,
        likelihood: RowTermsSource,
        used: Sequence[Places],
        y: Floats,
        weights: Floats | None = None,
        offset: Floats | None = None,
        data: Sequence[Floats] = (),
    ) -> None:
        self._blocks, self._effort = blocks, (len(used), likelihood.work, get_num_threads())
        self._plan = _plan(tuple(each.tobytes() for each in used), blocks.columns, blocks.width)
        columns = weights, offset, y, *data
        addresses = np.array(list(map(address, columns)), np.intp)
        self._owned = likelihood.constants, addresses, columns
        self._job = (
            blocks.layout,
            likelihood.terms(),
            address(likelihood.constants),
            len(columns),
            *map(address, (addresses, *self._plan)),
        )

    def __call__(self, beta: Floats, information: Information) -> Sums:
        (rows, _, width, *_), (places, _, slots) = self._blocks, self._plan
        needed, size = (slots.item(-1), len(beta)) if information else (0, 0)
        gradient, matrix = np.zeros(len(beta)), np.zeros((size, size))
        job = (int(information), *self._job)
        loglik = pearson = largest = 0.0
        for each in _calls(rows, *self._effort, width, needed):
            totals, grams = np.zeros(each.totals), np.zeros(each.grams)
            _sum_segments(each.segments, each.grain, each.span + job, beta, totals, grams)
            found = _collect(totals, grams, width, places, slots, gradient, matrix)
            loglik, pearson, largest = loglik + found[0], pearson + found[1], max(largest, found[2])
        return Sums(loglik, gradient, matrix if information else None, pearson, largest)
