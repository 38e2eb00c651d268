"""The computed parts of the docs site: mathematics, derivations, figures, demos and tables.

`hooks` is the only module that knows MkDocs, and none knows its theme.
"""
