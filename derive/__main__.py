"""`python -m ogive.derive` is the `ogive` command."""

from .cli import main

if __name__ == "__main__":
    main()
