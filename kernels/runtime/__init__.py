"""Hand-written machinery that runs the generated mathematics."""
