"""Likelihood and generalised linear models."""

from .families import FAMILIES, RowTerms, eta, mu, row_terms
from .notation import y

__all__ = ["FAMILIES", "RowTerms", "eta", "mu", "row_terms", "y"]
