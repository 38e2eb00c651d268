"""Identities, and their use at a point where a formula needs help."""
