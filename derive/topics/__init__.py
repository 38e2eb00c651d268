"""The mathematics, one subject a file. Listing the topics imports none of them."""

from .registry import TOPICS, Topic

__all__ = ["TOPICS", "Topic"]
