"""The search for each kernel's worst error. Run `python -m tests.accuracy --help`."""
