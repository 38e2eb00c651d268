"""Building formulas exactly, differentiating them, and splitting them at their kinks."""
