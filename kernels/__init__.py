"""The numeric half of Ogive."""
