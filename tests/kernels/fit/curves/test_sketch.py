import numpy as np
import pytest
from ogive.kernels.fit.curves.search.sketch import sketch
from scipy.special import expit


def rss(points, curve):
    x, y, root_weights = points
    return np.sum((root_weights * (y - curve(x))) ** 2)


@pytest.mark.parametrize("levels", [7, 300, 10**9])
@pytest.mark.parametrize("rate", [3, 3000])
def test_a_sketch_ranks_nearby_curves_as_the_data_do(levels, rate):
    rng, noise = np.random.default_rng(0), 0.05
    x = rng.integers(levels, size=50_000) / levels - 0.4
    points = np.array(
        [x, expit(rate * x) + rng.normal(0, noise, len(x)), rng.uniform(1, 2, len(x))]
    )
    few, distinct = sketch(points, 0.0, proportions=False)
    assert distinct == len(np.unique(x))
    assert few.shape[1] < 600
    curves = [lambda x, k=k: expit(k * x) for k in rate * np.array([1, 0.99, 1.02])]
    on_all, on_few = (np.diff([rss(each, curve) for curve in curves]) for each in (points, few))
    np.testing.assert_allclose(on_few, on_all, rtol=0.01, atol=0.05 * noise**2)
