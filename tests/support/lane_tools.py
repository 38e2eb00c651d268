"""Inputs for lane functions, and a way to run them compiled."""

import numba
import numpy as np
from ogive.kernels.runtime.vectors import lanewise, load, store


def special_values(dtype):
    info = np.finfo(dtype)
    sizes = [0, info.smallest_subnormal, info.tiny, info.eps, 0.5, 1 - info.epsneg, 1, 1 + info.eps]
    sizes += [np.pi / 2, 2, np.log(info.max), -np.log(info.smallest_subnormal), info.max, np.inf]
    return np.array([*sizes, *(-size for size in np.array(sizes, dtype)), np.nan], dtype)


def varied_values(dtype, count, seed=0):
    """Random bit patterns, several moderate ranges, values near 1 and the special values."""
    rng = np.random.default_rng(seed)
    share = count // 5
    patterns = np.frombuffer(rng.bytes(share * np.dtype(dtype).itemsize), dtype)
    moderate = [
        rng.uniform(-1, 1, share),
        rng.uniform(-20, 20, share),
        rng.normal(size=share) * 10 ** rng.uniform(-3, 3, share),
        1 + rng.normal(size=share) * 10 ** rng.uniform(-9, -1, share),
    ]
    patterns = patterns[np.isfinite(patterns)]
    return np.concatenate([special_values(dtype), patterns, np.concatenate(moderate).astype(dtype)])


def run_compiled(function, x, y, width):
    """Apply a lane function of two arguments in compiled code, `width` lanes at a time."""
    call = lanewise(function)

    @numba.njit
    def loop(x, y, out):
        for start in range(0, len(out), width):
            store(out, start, call(load(x, start, width), load(y, start, width)))

    padded = [np.pad(values, (0, -len(x) % width)) for values in (x, y)]
    out = np.empty_like(padded[0])
    loop(*padded, out)
    return out[: len(x)]


def assert_same_bits(actual, expected):
    """Equal, signs of zero included; any NaN matches any other."""
    np.testing.assert_array_equal(actual, expected, strict=True)
    zero = np.asarray(expected) == 0
    np.testing.assert_array_equal(np.signbit(actual)[zero], np.signbit(expected)[zero])
