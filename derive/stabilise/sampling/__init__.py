"""Points at which to choose among forms and to measure rounding."""
