"""Ogive beside its peers. Run `python -m tests.benchmarks --help` from the checkout.

A suite is a file `bench_NAME.py`. The first line of its docstring is its title and the rest is its
method, and `cases()` yields a `Case` for each row.
"""

from .timing import OURS, Case, Contestants

__all__ = ["OURS", "Case", "Contestants"]
