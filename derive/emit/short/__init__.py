"""Short forms: accurate programs in a library's own functions, with no slow path behind them.

The forms come from the stabiliser's rewriting and polynomials. What differs is how they are put
together: as a few layers over the formula, each under a simple test and its own conditions.
"""
