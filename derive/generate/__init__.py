"""`ogive generate`: the committed kernels, from the catalogue."""
