"""Fitted polynomials, where no identity helps."""
