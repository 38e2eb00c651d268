"""Short forms as functions of any array library, for arrays that compiled loops cannot reach.

Each takes `(xp, special, *arrays)`: such as `torch, torch.special` or `jax.numpy,
jax.scipy.special`, and then arrays of one shape, all float32 or all float64.
"""

from collections.abc import Callable, Sequence
from typing import Any

from ..expr.spec import KernelSpec
from ..targets.arithmetic import ARRAYS
from ..targets.libraries import PORTABLE
from ..targets.loading import load
from .array_file import array_code
from .functions import Function
from .short.cached import remembered_forms
from .short.result import Programs


def portable_code(specs: Sequence[KernelSpec], programs: Sequence[Programs]) -> str:
    return array_code([Function(spec.name, spec, ()) for spec in specs], programs, PORTABLE)


def portable_form(spec: KernelSpec) -> Callable[..., Any]:
    """Search for a formula's short form, or read it from the cache. No framework is run."""
    code = portable_code([spec], [remembered_forms(spec, ARRAYS).programs])
    form: Callable[..., Any] = load(code)[spec.name]
    return form
