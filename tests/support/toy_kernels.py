"""Kernels whose results NumPy reproduces bit for bit, for testing the runtime alone."""

import numpy as np
from ogive.kernels.runtime.elementwise import Elementwise


def _squash_lanes(x):
    return x / (abs(x) + 1.0)


def _blend_lanes(x, scale, shift):
    return x * scale - shift


_squash = Elementwise("squash", ("x",), float64=_squash_lanes, float32=_squash_lanes)
_blend = Elementwise("blend", ("x", "scale", "shift"), float64=_blend_lanes, float32=_blend_lanes)


@_squash.exposed
def squash(x, *, out=None):
    return _squash.call(x, out)


@_blend.exposed
def blend(x, scale, shift, *, out=None):
    return _blend.call(x, scale, shift, out)


def expected_squash(x):
    return _squash_lanes(np.asarray(x))


expected_blend = _blend_lanes


def noise(*shape, dtype=np.float64):
    return (10 * np.random.default_rng(shape).standard_normal(shape)).astype(dtype)


def check_large(seed=0):
    """Compare a call that uses every thread with NumPy. Returns a sum that any process repeats."""
    x = noise(100_000 + seed)
    result = squash(x)
    np.testing.assert_array_equal(result, expected_squash(x))
    return float(result.sum())
