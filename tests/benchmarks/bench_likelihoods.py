"""Families of several parameters

Each row times a whole fit with its standard errors, and checks that every peer comes within 0.01
of Ogive's log-likelihood. The second parameter is constant. statsmodels uses whichever of its
Newton, BFGS and L-BFGS methods is fastest on 2,000 such rows, among those that reach the maximum.
JAX runs Newton's method as one compiled loop, from the true intercepts, and its compile time is
left out. "typed" is the same family given to `derive.likelihood`. The targets are 3 times JAX, and
20 times statsmodels in geometric mean with no row under 5.
"""

import time
from functools import cache, partial

from ogive import derive
from ogive.derive.catalogue.likelihoods import LIKELIHOODS
from ogive.kernels.fit import GLM

from ..support.likelihood_problems import FAMILIES, SECOND, problem
from . import OURS, Case
from .likelihood_peers import METHODS, with_jax, with_statsmodels

SHAPES = (1_000, 12), (30_000, 12), (1_000_000, 2)
TOLERANCE = 0.01


@cache
def fastest_method(family, columns):
    case, times = problem(family, 0, 2_000, columns, 0), {}
    best = case.fit().loglik_
    with_statsmodels(problem(family, 0, 100, 1, 0), "bfgs")  # its first call imports modules
    for method in METHODS:
        start = time.process_time()
        if with_statsmodels(case, method)[0] > best - TOLERANCE:
            times[method] = time.process_time() - start
    return min(times, key=times.get)


@cache
def as_typed(family):
    make, links = LIKELIHOODS[family]
    density = make(links[0])
    links = {each.symbol.name: each.link for each in density.parameters}
    return derive.likelihood(density.formula, links, density.domain)


def contestants(family, rows, columns):
    case = problem(family, 0, rows, columns, 0)
    best = case.fit().loglik_

    def checked(peer, *arguments):
        assert abs(peer(case, *arguments)[0] - best) < TOLERANCE

    calls = {OURS: lambda: case.fit().coef_se_, "jax": partial(checked, with_jax)}
    if family in SECOND:
        calls["typed"] = lambda: GLM(as_typed(family)).fit(case.X, case.y).coef_se_
    for call in calls.values():
        call()
    method = fastest_method(family, columns)
    return calls | {"statsmodels": partial(checked, with_statsmodels, method)}


def cases():
    for family in FAMILIES[:4]:
        for rows, columns in SHAPES:
            yield Case(
                family.replace("_", " "),
                partial(contestants, family, rows, columns),
                {"rows": rows, "columns": columns},
                target=3,
                yardsticks=("typed",),
                warm_up=False,
            )
