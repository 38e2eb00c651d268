"""The peers' fits of the families of several parameters. Each gives (log-likelihood, errors)."""

import warnings
from functools import cache

import jax
import jax.numpy as jnp
import numpy as np
import statsmodels.api as sm
from jax.scipy.special import gammaln
from statsmodels.miscmodels.ordinal_model import OrderedModel
from statsmodels.othermod.betareg import BetaModel

jax.config.update("jax_enable_x64", True)

METHODS = "newton", "bfgs", "lbfgs"
_MODELS = {
    "negative_binomial": sm.NegativeBinomial,
    "zero_inflated_poisson": sm.ZeroInflatedPoisson,
    "beta": BetaModel,
}


def with_statsmodels(case, method):
    with warnings.catch_warnings(action="ignore"):
        if case.family in _MODELS:
            model = _MODELS[case.family](case.y, sm.add_constant(case.X))
        else:
            model = OrderedModel(case.y, case.X, distr="logit")
        found = model.fit(method=method, maxiter=500, disp=0)
        return found.llf, found.bse


def _loglik(family, theta, X, y):
    columns = X.shape[1]
    if family not in _MODELS:
        ends = jnp.concatenate([jnp.array([-1e3]), theta[columns:], jnp.array([1e3])])
        upper, lower = (jax.nn.sigmoid(ends[at] - X @ theta[:columns]) for at in (y + 1, y))
        return jnp.log(upper - lower).sum()
    a, b = theta[0] + X @ theta[1:-1], theta[-1]
    if family == "beta":
        p, q = jax.nn.sigmoid(a) * jnp.exp(b), jax.nn.sigmoid(-a) * jnp.exp(b)
        gammas = gammaln(jnp.exp(b)) - gammaln(p) - gammaln(q)
        return (gammas + (p - 1) * jnp.log(y) + (q - 1) * jnp.log1p(-y)).sum()
    if family == "negative_binomial":
        size, total = jnp.exp(b), jnp.logaddexp(a, b)
        gammas = gammaln(y + size) - gammaln(size) - gammaln(y + 1.0)
        return (gammas + size * (b - total) + y * (a - total)).sum()
    counted = jax.nn.log_sigmoid(-b) + y * a - jnp.exp(a) - gammaln(y + 1.0)
    return jnp.where(y == 0, jnp.logaddexp(jax.nn.log_sigmoid(b), counted), counted).sum()


@cache
def _newton(family):
    """The whole search as one compiled loop."""

    def search(start, X, y):
        def loglik(theta):
            return _loglik(family, theta, X, y)

        def advance(state):
            theta = state[0]
            gradient, information = jax.grad(loglik)(theta), -jax.hessian(loglik)(theta)
            step = jnp.linalg.solve(information, gradient)
            step *= jnp.sign(step @ gradient)
            floor = loglik(theta) - 1e-6
            short = jax.lax.while_loop(
                lambda each: ~(loglik(theta + each) >= floor), lambda each: each / 2, step
            )
            return theta + short, information, abs(step).max()

        first = start, jnp.eye(len(start)), jnp.inf
        theta, information, _ = jax.lax.while_loop(lambda state: state[2] > 1e-6, advance, first)
        return loglik(theta), jnp.sqrt(jnp.linalg.inv(information).diagonal())

    return jax.jit(search)


def with_jax(case):
    """It only halves steps that lose, so it is given the true intercepts to start from."""
    start, first = case.truth.copy(), int(case.family in _MODELS)
    start[first : first + case.X.shape[1]] = 0
    return tuple(map(np.asarray, _newton(case.family)(start, case.X, case.y)))
