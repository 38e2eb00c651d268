"""From accurate forms to Numba source."""
