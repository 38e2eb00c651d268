"""Seeded data from the families of several parameters, and their log-likelihoods in SciPy."""

from typing import NamedTuple

import numpy as np
import pandas as pd
from ogive.kernels.fit import GLM, LogisticRegression
from scipy import special, stats

SECOND = {"negative_binomial": "size", "zero_inflated_poisson": "zero", "beta": "precision"}
DISTRIBUTIONS = {
    "logit": stats.logistic,
    "probit": stats.norm,
    "cloglog": stats.gumbel_l,
    "cauchit": stats.cauchy,
}
FAMILIES = (*SECOND, *(f"ordinal {link}" for link in DISTRIBUTIONS))
# The ranges of the intercepts, on the links' scales.
_LEVELS = {
    "negative_binomial": ((-0.5, 4), (-1, 2)),
    "zero_inflated_poisson": ((0.5, 3), (-1.5, 1)),
    "beta": ((-1.5, 1.5), (1.5, 5)),
}


class Problem(NamedTuple):
    """`truth` is in the order of `table()`. The second parameter has the first `shared` columns."""

    family: str
    X: np.ndarray
    y: np.ndarray
    truth: np.ndarray
    shared: int = 0

    def predictors(self, theta):
        main, second = np.split(theta, [self.X.shape[1] + 1])
        return main[0] + self.X @ main[1:], second[0] + self.X[:, : self.shared] @ second[1:]

    @np.errstate(over="ignore")
    def loglik(self, theta):
        y, columns = self.y, self.X.shape[1]
        if self.family not in SECOND:
            cdf, ends = (
                DISTRIBUTIONS[self.family.split()[1]].cdf,
                np.r_[-np.inf, theta[columns:], np.inf],
            )
            score = self.X @ theta[:columns]
            return np.log((cdf(ends[y + 1] - score) - cdf(ends[y] - score)).clip(1e-300)).sum()
        a, b = self.predictors(theta)
        if self.family == "beta":
            return stats.beta.logpdf(y, *special.expit([a, -a]) * np.exp(b)).sum()
        if self.family == "negative_binomial":
            return stats.nbinom.logpmf(y, np.exp(b), special.expit(b - a)).sum()
        counted = special.log_expit(-b) + stats.poisson.logpmf(y, np.exp(a))
        return np.logaddexp(counted, np.where(y == 0, special.log_expit(b), -np.inf)).sum()

    @property
    def frame(self):
        return pd.DataFrame(self.X).add_prefix("x").assign(y=self.y)

    def fit(self, **settings):
        if self.family not in SECOND:
            model = LogisticRegression(
                multiclass="ordinal", link=self.family.split()[1], **settings
            )
            return model.fit(self.X, self.y)
        if not self.shared:
            return GLM(self.family, **settings).fit(self.X, self.y)
        terms = {SECOND[self.family]: "+".join(f"x{at}" for at in range(self.shared))}
        return GLM.from_formula(
            "y ~ .", self.frame, family=self.family, predictors=terms, **settings
        )


def hessian(function, at, step=1e-4):
    moves = np.eye(len(at)) * step
    corners = [(1, 1), (1, -1), (-1, 1), (-1, -1)]
    sums = [
        [sum(i * j * function(at + i * a + j * b) for i, j in corners) for a in moves]
        for b in moves
    ]
    return np.array(sums) / (4 * step**2)


def problem(family, seed, rows=None, columns=None, shared=None):
    """What is not given is drawn: 100 to 1,000 rows, and 1 to 5 correlated columns."""
    rng = np.random.default_rng([seed, FAMILIES.index(family)])
    rows, columns = rows or int(10 ** rng.uniform(2, 3)), columns or rng.integers(1, 6)
    X = 0.8 * rng.normal(size=(rows, columns)) + 0.6 * rng.normal(size=(rows, 1))
    X[:, 1::3] = X[:, 1::3] > 0
    slopes = rng.normal(size=columns) * 0.5 / np.sqrt(columns)
    if family not in SECOND:
        noise, classes = DISTRIBUTIONS[family.split()[1]], rng.integers(3, 7)
        cutpoints = noise.ppf(
            (np.arange(1, classes) + rng.uniform(-0.1, 0.1, classes - 1)) / classes
        )
        y = cutpoints.searchsorted(X @ slopes + noise.rvs(size=rows, random_state=rng))
        return Problem(family, X, y, np.r_[slopes, cutpoints])
    shared = rng.integers(0, 2) if shared is None else shared
    first, second = (rng.uniform(*ends) for ends in _LEVELS[family])
    truth = np.r_[first, slopes, second, rng.normal(size=shared) * 0.4 / np.sqrt(shared or 1)]
    a, b = (blank := Problem(family, X, None, truth, shared)).predictors(truth)
    if family == "beta":
        y = rng.beta(*special.expit([a, -a]) * np.exp(b)).clip(1e-300, 1 - 1e-16)
    elif family == "negative_binomial":
        y = rng.negative_binomial(np.exp(b), special.expit(b - a))
    else:
        y = rng.poisson(np.exp(a)) * (rng.uniform(size=rows) > special.expit(b))
    return blank._replace(y=y)
