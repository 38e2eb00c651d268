"""Covariances, tests, intervals and tables, shared by every model."""
