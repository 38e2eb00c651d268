"""The checkout under its import name, for tools that do not follow setuptools' `package-dir`."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

CHECKOUT = Path(__file__).resolve().parent.parent


@contextmanager
def linked_as_ogive() -> Iterator[Path]:
    """Yield a scratch folder that holds a link `ogive` to the checkout."""
    with TemporaryDirectory() as scratch:
        Path(scratch, "ogive").symlink_to(CHECKOUT, target_is_directory=True)
        yield Path(scratch)
