"""Worked derivations of a user's own formulas."""
