"""Look for a kernel's worst error where it is likeliest: by roots, thresholds and bad points."""

import numpy as np

from ..support import sampling

GENERATIONS = 8
PARENTS = 24


def roots(kernel, x):
    """The floats at which the kernel changes sign between two of the sample's points."""
    x = np.unique(x[np.isfinite(x)])
    signs = np.sign(kernel(x))
    x, signs = x[abs(signs) == 1], signs[abs(signs) == 1]
    crossing = np.flatnonzero(signs[:-1] != signs[1:])
    low, high = x[crossing], x[crossing + 1]
    for _ in range(100):
        middle = low / 2 + high / 2
        is_low = np.sign(kernel(middle)) == signs[crossing]
        low, high = np.where(is_low, middle, low), np.where(is_low, high, middle)
    return low


def scattered(random, centres, count):
    """Points around the centres' columns, at relative distances from one ULP to a half."""
    chosen = centres[:, random.integers(centres.shape[1], size=count)]
    # Rounding errors are noise, so their size is a property of a stretch and not of a point.
    is_near = random.random(count) < 0.3
    bits = random.uniform(1, np.where(is_near, np.finfo(centres.dtype).nmant, 10))
    moves = random.uniform(-1, 1, chosen.shape) * 2**-bits
    if len(centres) > 1:
        moves *= random.random(chosen.shape) < 0.6
    with np.errstate(all="ignore"):
        return (chosen * (1 + moves)).astype(centres.dtype)


def landmarks(generated, sample, count, random):
    """Points at and around every root and threshold of a one-argument kernel."""
    marks = [*roots(generated.kernel, sample[0]), *generated.thresholds(sample.dtype.name)]
    around = sampling.neighbours(marks, sample.dtype, reach=4)[None]
    return np.hstack([around, scattered(random, around, count)]) if around.size else around


def climb(generated, points, errors, count, random):
    """The worst point and its error, after trying `count` more around the worst so far."""
    for _ in range(GENERATIONS):
        if np.isinf(errors).any():
            break
        parents = points[:, np.argsort(-errors, kind="stable")[:PARENTS]]
        children = scattered(random, parents, count // GENERATIONS)
        children = children[:, np.isfinite(children).all(axis=0)]
        points = np.hstack([points, children])
        errors = np.concatenate([errors, generated.measure(generated.kernel, children).errors])
    return points[:, errors.argmax()].tolist(), float(errors.max())
