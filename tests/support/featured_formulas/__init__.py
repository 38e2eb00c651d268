"""Seeded random formulas with features in known places, and a judge that shares nothing with Ogive.

`generator` writes each formula out of `terms`, which carry their text and their meaning together.
`jets` evaluates them in mpmath, `judge` scores values against that, and `trial` puts a kernel to
it. Only `trial` imports Ogive.
"""
