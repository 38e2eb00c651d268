"""The symbolic half of Ogive: derivations, checks, and kernels for your own formulas.

Each name in `__init__.pyi` is imported on first use, so that the command starts without SymPy.
"""

import lazy_loader
from ogive.kernels.hooks import PROVIDERS

PROVIDERS.update(portable_search=f"{__name__}.emit.portable")

__getattr__, __dir__, __all__ = lazy_loader.attach_stub(__name__, __file__)
