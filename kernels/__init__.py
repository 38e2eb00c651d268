"""The numeric half of Ogive: accurate, vectorised, parallel kernels, and the fits built on them.

The reductions, `glm_loglik` and `fit` are imported on first use.
"""

from importlib import import_module
from typing import TYPE_CHECKING, Any

from .generated import public
from .generated.public import *  # noqa: F403
from .runtime.threads import get_num_threads, set_num_threads

if TYPE_CHECKING:
    from . import fit as fit
    from .likelihood.loglik import glm_loglik
    from .reductions import log_softmax, logsumexp, softmax, softmax_loss, softmax_loss_d1

__all__ = [
    "get_num_threads",
    "glm_loglik",
    "log_softmax",
    "logsumexp",
    "set_num_threads",
    "softmax",
    "softmax_loss",
    "softmax_loss_d1",
]
__all__ += public.__all__


def __getattr__(name: str) -> Any:
    if name == "fit":
        return import_module(".fit", __name__)
    if name not in __all__:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    home = ".likelihood.loglik" if name == "glm_loglik" else ".reductions"
    return globals().setdefault(name, getattr(import_module(home, __name__), name))


def __dir__() -> list[str]:
    return [*__all__, "fit"]
