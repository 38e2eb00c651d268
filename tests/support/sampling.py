"""Seeded points at which to test a kernel. They owe nothing to the stabiliser's own samples."""

import math
from collections.abc import Iterable

import numpy as np
import sympy as sp

#: Where formulas commonly end, cancel or cross zero.
LANDMARKS = np.array([0.5, 1.0, 2.0, math.pi / 2, math.log(2), 1 - 1 / math.e])
#: Powers of ten either side of 1: far from everyday, and as far as floats go.
DECADES = {"float64": (12, 308), "float32": (6, 38)}


def from_bits(bits, dtype):
    return np.asarray(bits).astype(f"u{np.dtype(dtype).itemsize}").view(dtype)


def bit_patterns(random, count, dtype):
    """Every finite number is as likely as any other."""
    values = from_bits(random.integers(0, 2**64, count, dtype=np.uint64), dtype)
    return values[np.isfinite(values)]


def neighbours(values, dtype, reach=2):
    """Each value of either sign, and the `reach` numbers on both sides of it."""
    with np.errstate(over="ignore"):
        sizes = np.abs(np.asarray(values, dtype=np.float64)).astype(dtype)
    bits = sizes.view(f"i{sizes.itemsize}")[:, None] + np.arange(-reach, reach + 1)
    near = from_bits(bits.ravel(), dtype)
    near = near[np.isfinite(near)]
    return np.concatenate([near, -near])


def special_values(dtype):
    info = np.finfo(dtype)
    extremes = np.array([info.max, info.tiny, info.smallest_subnormal, info.eps], dtype=np.float64)
    # Where a square, an exponential or a Gaussian runs out of range or of digits.
    logs = np.abs(np.log(extremes))
    edges = [0, *extremes, *np.sqrt(extremes), *logs, *logs / 2, *np.sqrt(2 * logs), *LANDMARKS]
    return np.concatenate([neighbours(edges, dtype, 1), np.array([np.inf, -np.inf, np.nan], dtype)])


def _signs(random, count):
    return random.choice([-1.0, 1.0], count)


def moderate_values(random, count, dtype):
    info, share = np.finfo(dtype), count // 6
    underflow = -1.03 * math.log(info.smallest_subnormal)
    offsets = _signs(random, share) * 2 ** random.uniform(-info.nmant, -1, share)
    parts = [
        random.uniform(-1, 1, share),
        random.normal(0, 3, share),
        random.uniform(-40, 40, share),
        random.uniform(-underflow, underflow, share),
        _signs(random, share) * 2 ** random.uniform(-1.3 * info.nmant, 1.3 * info.nmant, share),
        _signs(random, share) * random.choice(LANDMARKS, share) * (1 + offsets),
    ]
    return np.concatenate(parts).astype(dtype)


def one_argument(random, count, dtype, thresholds: Iterable[float] = ()):
    """Bit patterns, the moderate range, both neighbours of each threshold, and special values."""
    parts = [
        bit_patterns(random, count // 4, dtype),
        moderate_values(random, 3 * count // 4, dtype),
        neighbours(list(thresholds), dtype),
        special_values(dtype),
    ]
    return np.concatenate(parts)


def _coordinates(random, shape, dtype):
    """Each point is everyday in all its arguments, extreme in all, or a mixture."""
    decades, every_decade = DECADES[np.dtype(dtype).name]
    reach = random.choice([decades, every_decade], shape[1], p=[0.7, 0.3])
    everyday = random.normal(0, 1, shape) * random.choice([0.5, 3, 30], shape, p=[0.45, 0.45, 0.1])
    extreme = _signs(random, shape) * 10 ** (reach * random.uniform(-1, 1, shape))
    is_extreme = random.random(shape) < random.choice([0, 0.3, 1], shape[1])
    points = np.where(is_extreme, extreme, everyday)
    nearness = _signs(random, shape) * 10 ** random.uniform(-1.3 * decades, -1, shape)
    another = random.permuted(points, axis=0)
    rare = [0, 1, 1 + nearness, another, another * (1 + nearness)]
    kind = random.choice(len(rare) + 1, shape, p=[0.03, 0.02, 0.03, 0.05, 0.07, 0.8])
    return np.choose(kind, [*rare, points]).astype(dtype)


def in_closed_domain(spec, points):
    inside = np.ones(points.shape[1], dtype=bool)
    for inequality in spec.domain:
        if not isinstance(inequality, sp.Ne):
            margin = sp.lambdify(spec.args, inequality.gts - inequality.lts, "numpy")
            with np.errstate(all="ignore"):
                inside &= margin(*points.astype(np.float64)) >= 0
    return inside


def on_an_open_end(spec, points):
    found = np.zeros(points.shape[1], dtype=bool)
    for inequality in spec.domain:
        if inequality.rel_op in ("<", ">"):
            for factor in sp.Mul.make_args(sp.numer(inequality.gts - inequality.lts)):
                with np.errstate(all="ignore"):
                    found |= sp.lambdify(spec.args, factor, "numpy")(*points) == 0
    return found


def several_arguments(spec, random, count, dtype, thresholds: Iterable[float] = ()):
    """Points of every size, mostly inside the domain, with a row for each argument."""
    points = _coordinates(random, (len(spec.args), 60 * count), dtype)
    if (near := neighbours(list(thresholds), dtype)).size:
        points[0, ::8] = random.choice(near, points[0, ::8].size)
    if spec.labels:
        points[-1, ::3] = random.choice(spec.labels, points[-1, ::3].size)
    if spec.tied:
        first, second = map(spec.args.index, spec.tied)
        points[second, ::3] = points[first, ::3]
    inside = in_closed_domain(spec, points)
    return np.hstack([points[:, inside][:, :count], points[:, ~inside][:, : count // 20]])


def points_for(spec, count, dtype, thresholds: Iterable[float] = (), seed=0):
    random = np.random.default_rng(seed)
    if len(spec.args) == 1:
        return one_argument(random, count, dtype, thresholds)[None]
    return several_arguments(spec, random, count, dtype, thresholds)
