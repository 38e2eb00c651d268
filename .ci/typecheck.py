"""Run mypy on both halves of the package, and on the code that writes the site."""

import subprocess
import sys

from ogive.derive.source_tree import CHECKOUT, linked_as_ogive

with linked_as_ogive() as scratch:
    options = [f"--config-file={CHECKOUT}/pyproject.toml", f"--cache-dir={CHECKOUT}/.mypy_cache"]
    packages = ["-p", "ogive.derive", "-p", "ogive.kernels", "-p", "ogive.docs.publish"]
    sys.exit(subprocess.call([sys.executable, "-m", "mypy", *options, *packages], cwd=scratch))
