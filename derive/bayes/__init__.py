"""From two class densities and a prior, through Bayes' rule, to σ of the log odds."""

from .posterior import Posterior, derive_posterior

__all__ = ["Posterior", "derive_posterior"]
