"""The runtime's own error. Catching it does not import Numba."""


class UnusableNumbaError(RuntimeError):
    """Numba, as it is installed or configured, cannot compile Ogive's kernels."""
