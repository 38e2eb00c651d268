"""The numeric half of Ogive: accurate, vectorised, parallel kernels, and the fits built on them.

Each name is imported on first use. That keeps scikit-learn out until a fit needs it, and lets
`ogive generate` run when a generated file is broken.
"""

from importlib import import_module
from typing import TYPE_CHECKING, Any

from .hooks import PROVIDERS

if TYPE_CHECKING:
    from . import fit as fit
    from .generated.public import *  # noqa: F403
    from .likelihood.loglik import glm_loglik as glm_loglik
    from .reductions import log_softmax as log_softmax
    from .reductions import logsumexp as logsumexp
    from .reductions import softmax as softmax
    from .reductions import softmax_loss as softmax_loss
    from .reductions import softmax_loss_d1 as softmax_loss_d1
    from .runtime.threads import get_num_threads as get_num_threads
    from .runtime.threads import set_num_threads as set_num_threads

_REDUCTIONS = ("log_softmax", "logsumexp", "softmax", "softmax_loss", "softmax_loss_d1")
_HOMES = {
    "glm_loglik": ".likelihood.loglik",
    **dict.fromkeys(_REDUCTIONS, ".reductions"),
    **dict.fromkeys(("get_num_threads", "set_num_threads"), ".runtime.threads"),
}
PROVIDERS.update(
    partials=".partials",
    one_pass=".runtime.one_pass",
    torch=".frameworks.pytorch",
    torch_compile=".frameworks.torch_compile",
    jax=".frameworks.jax_arrays",
)


def __getattr__(name: str) -> Any:
    if name == "fit":
        return import_module(".fit", __name__)
    if name in _HOMES:
        home = import_module(_HOMES[name], __name__)
    else:
        home = import_module(".generated.public", __name__)
        if name == "__all__":
            return sorted([*_HOMES, *home.__all__])
        if name not in home.__all__:
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    return globals().setdefault(name, getattr(home, name))


def __dir__() -> list[str]:
    return [*__getattr__("__all__"), "fit"]
