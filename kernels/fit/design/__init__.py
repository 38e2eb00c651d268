"""The design matrix: centring, scaling, aliased columns, and products with X."""
