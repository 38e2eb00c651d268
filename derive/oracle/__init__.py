"""The judge of accuracy: a textbook formula's true value, with a proven bound on its error.

The formula is recorded on a tape (`translation`, `tape`, `slopes`) and run on enclosures of real
numbers, which are python-flint's balls where those will do (`enclosures`, `arithmetic`,
`elementary`, `special`), at rising precision (`program`) until the result is narrow enough. It
shares no code with the stabiliser, whose work it checks.
"""

from .contract import Contract
from .evaluation import Oracle, estimate
from .precision import working_precision
from .truth import Truth, ulp_error

__all__ = [
    "Contract",
    "Oracle",
    "Truth",
    "estimate",
    "ulp_error",
    "working_precision",
]
