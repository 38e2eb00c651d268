"""Every generated kernel meets the accuracy contract against its textbook formula."""

import numpy as np
import pytest
from support import hard_points, sampling
from support.contract import generated_kernels

KERNELS = generated_kernels()
FORMS = [(name, dtype) for name, each in KERNELS.items() for dtype in each.dtypes]
SEVERAL = [(name, dtype) for name, dtype in FORMS if len(KERNELS[name].spec.args) > 1]
LABELLED = [(name, dtype) for name, dtype in FORMS if KERNELS[name].spec.label_bound]


@pytest.mark.parametrize(("name", "dtype"), FORMS)
@pytest.mark.parametrize("count", [400, pytest.param(3000, marks=pytest.mark.slow)])
def test_within_the_bound(name, dtype, count):
    generated = KERNELS[name]
    sample = generated.points(count, dtype, seed=count)
    generated.check(generated.kernel, np.hstack([sample, hard_points.of(name, dtype, len(sample))]))


@pytest.mark.parametrize(("name", "dtype"), LABELLED)
def test_at_its_labels_a_loss_meets_a_plain_bound_over_all_floats(name, dtype):
    generated = KERNELS[name]
    scores = sampling.one_argument(
        np.random.default_rng(0), 400, dtype, generated.thresholds(dtype)
    )
    for label in generated.spec.labels:
        points = np.array([scores, np.full_like(scores, label)])
        generated.at_labels().check(generated.kernel, points)


@pytest.mark.parametrize(("name", "dtype"), SEVERAL)
def test_nan_in_any_argument_gives_nan(name, dtype):
    generated = KERNELS[name]
    points = generated.points(100, dtype)
    for position in range(len(points)):
        spoiled = points.copy()
        spoiled[position] = np.nan
        assert np.isnan(generated.kernel(*spoiled)).all(), generated.spec.args[position]


@pytest.mark.parametrize(("name", "dtype"), SEVERAL)
def test_an_infinite_first_argument_gives_the_limit(name, dtype):
    generated = KERNELS[name]
    points = generated.points(200, dtype)
    points = points[:, ((abs(points) > 0.01) & (abs(points) < 100)).all(axis=0)][:, :16]
    points[0] = np.resize([np.inf, -np.inf], points.shape[1])
    generated.check(generated.kernel, points)


def test_every_kept_point_belongs_to_a_kernel():
    assert set(hard_points.names()) <= set(KERNELS)
