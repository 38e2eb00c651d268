"""The computed parts of the docs site: mathematics, derivations, plots, demos and tables.

Only `docs/hooks.py` knows MkDocs, and nothing here knows its theme.
"""
