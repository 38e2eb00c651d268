"""Optimisers that know nothing of rows, families or columns."""
