"""Programs as source code."""
