"""True derivatives, and inputs, for the tests of both frameworks."""

from functools import cache

import mpmath
import numpy as np
from ogive import derive
from ogive.derive.catalogue.functions import spec_of

REDUCTIONS = ("softmax", "log_softmax", "logsumexp", "softmax_loss", "softmax_loss_d1")
SCORES = np.array([[45.0, 0.0, 1.0], [1.0, 2.0, 3.0], [-3.0, 80.0, -np.inf], [2.0, 2.0, 2.0]])
LABELS = np.array([0, 1, 1, 2])
TAIL = float(np.exp(-45.0))  # σ′(45), to every digit of a float64


@cache
def focal_loss():
    formula = "-y*(1-σ(x))^2*log(σ(x)) - (1-y)*σ(x)^2*log(1-σ(x))"
    return derive.kernel(formula, domain=["0 <= y <= 1"])


def labels_for(name, labels=LABELS):
    return (labels,) if "loss" in name else ()


def inside(name):
    """A point of a built-in kernel's domain, at which nothing cancels."""
    usual = {"lower": -1.5, "upper": 2.5, "k": 1.25, "var0": 0.75, "var1": 1.75, "mean1": 1.5}
    names = spec_of(name).names
    return [usual.get(each, 0.3 + 0.05 * index) for index, each in enumerate(names)]


def _textbook(name, z, label):
    total = sum(map(mpmath.exp, z))
    p = [mpmath.exp(each) / total for each in z]
    return {
        "softmax": lambda: p,
        "log_softmax": lambda: [each - mpmath.log(total) for each in z],
        "logsumexp": lambda: [mpmath.log(total)],
        "softmax_loss": lambda: [-mpmath.log(p[label])],
        "softmax_loss_d1": lambda: [each - (j == label) for j, each in enumerate(p)],
    }[name]()


def true_jacobian(name, row, label):
    """Of one row, by differences at 400 digits. A score of −inf stands for a very low one."""
    with mpmath.workdps(400):
        z, step = [mpmath.mpf(max(each, -800.0)) for each in row], mpmath.mpf(10) ** -50
        columns = []
        for j in range(len(z)):
            moved = [each + step * (i == j) for i, each in enumerate(z)]
            pairs = zip(_textbook(name, moved, label), _textbook(name, z, label), strict=True)
            columns.append([float((after - before) / step) for after, before in pairs])
    return np.array(columns).T.squeeze()


def assert_close(actual, expected, rtol=1e-12):
    """Each entry by itself, however tiny."""
    np.testing.assert_allclose(np.asarray(actual), expected, rtol=rtol, atol=0)
