"""Compiles the generated lane functions, and runs them on arrays and threads."""
