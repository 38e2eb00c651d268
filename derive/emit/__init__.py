"""Write formulas as source that does not need Ogive: for Numba, NumPy, PyTorch, JAX or C."""

from .entry import emit

__all__ = ["emit"]
