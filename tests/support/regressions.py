"""Seeded regression problems, and the list of families and links."""

import numpy as np
from ogive.kernels.fit import GLM
from ogive.kernels.generated import glm
from ogive.kernels.likelihood.families import find_family

PAIRS = [(family, link) for family, entry in glm.FAMILIES.items() for link in entry["links"]]

TWEEDIE_POWER = 1.5
# The links that give a probability for every predictor.
CLASSIFIER_LINKS = ["logit", "probit", "cloglog", "cauchit"]

# A small data set with a finite fit, whose answers are known from mpmath.
D_X = np.arange(8.0)[:, np.newaxis]
D_Y = np.array([0, 0, 1, 0, 1, 0, 1, 1])
D_INTERCEPT, D_SLOPE = -2.0792952606950231, 0.59408436019857802


def settings(family, link):
    return {"family": family, "link": link, "power": TWEEDIE_POWER if family == "tweedie" else None}


def family_of(family, link):
    return find_family(**settings(family, link))


def glm_of(family, link, **options):
    return GLM(**settings(family, link), **options)


def takes_any_predictor(family, link):
    return not np.isnan(family_of(family, link).kernel("expected")([-1.0, 1.0])).any()


def features(rng, rows, columns):
    """Columns correlated 0.7 with their neighbours, on scales from 0.1 to 10, off centre.

    Also returns them before they were scaled and moved.
    """
    plain = rng.standard_normal((columns, rows))
    for column in range(1, columns):
        plain[column] = 0.7 * plain[column - 1] + np.sqrt(1 - 0.7**2) * plain[column]
    X = np.add(plain.T, rng.uniform(-1, 1, columns), order="C")
    X *= 10 ** rng.uniform(-1, 1, columns)
    return X, plain.T


def regression(family, link, rows, columns, seed=0):
    """Responses of the kind that the family allows, whose mean follows the link."""
    rng = np.random.default_rng(seed)
    X, plain = features(rng, rows, columns)
    eta = plain @ rng.standard_normal(columns)
    eta /= eta.std()
    pair = family_of(family, link)
    if pair.ceiling == 0:
        return X, (rng.random(rows) < pair.mean(eta / 5 - 1.5)).astype(float)
    if pair.high == 1:
        return X, (rng.random(rows) < pair.mean(eta - 0.3)).astype(float)
    bounded = not takes_any_predictor(family, link)
    if pair.low < 0:
        return X, pair.mean(eta if link == "identity" else 1 + eta / 3) + rng.standard_normal(rows)
    if pair.closed[0]:
        return X, rng.poisson(pair.mean(2 + eta / 8 if bounded else 0.5 + eta / 2)).astype(float)
    return X, rng.gamma(4, pair.mean(1 + eta / 8 if bounded else eta / 2) / 4)


def classification(classes, rows, columns, seed=0):
    rng = np.random.default_rng(seed)
    X, plain = features(rng, rows, columns)
    scores = plain @ rng.standard_normal((columns, classes)) / np.sqrt(columns)
    return X, (scores + rng.gumbel(size=scores.shape)).argmax(axis=1)
