"""The symbolic half of Ogive."""
