"""Seeded data for discriminant analysis."""

import numpy as np


def gaussian_classes(rows, columns, classes, seed=0):
    """Overlapping classes of unequal size and spread, on correlated columns of unequal scale."""
    rng = np.random.default_rng(seed)
    shares = np.linspace(1, 2, classes)
    y = rng.choice(classes, rows, p=shares / shares.sum())
    means = rng.normal(size=(classes, columns)) / np.sqrt(columns)
    spreads = rng.uniform(0.7, 1.4, (classes, columns))
    white = means[y] + spreads[y] * rng.normal(size=(rows, columns))
    correlated = white + 0.5 * np.roll(white, 1, axis=1) + 0.5 * rng.normal(size=(rows, 1))
    return correlated * np.geomspace(0.1, 10, columns), y
