"""Write a formula's kernel as a module that needs only NumPy and Numba."""

from .module import emit

__all__ = ["emit"]
