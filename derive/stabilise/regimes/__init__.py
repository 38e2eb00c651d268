"""Which form serves where."""
