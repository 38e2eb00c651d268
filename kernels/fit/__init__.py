"""Fit generalised linear models, classifiers and S-curves.

Each name in `__init__.pyi` is imported on first use, so that curves load no scikit-learn.
Imports run one way: data, design, solvers, models, inference, then estimators and curves.
"""

import lazy_loader

__getattr__, __dir__, __all__ = lazy_loader.attach_stub(__name__, __file__)
