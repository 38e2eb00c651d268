"""Ogive's own worker threads, and loops that run on them."""

from .chunks import threaded
from .pool import get_num_threads, set_num_threads

__all__ = ["get_num_threads", "set_num_threads", "threaded"]
