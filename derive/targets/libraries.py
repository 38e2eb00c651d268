"""The libraries that short forms are written for: what each calls a function, and what it lacks."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from .arithmetic import ARRAYS, C, Target

HELPER = "helper."  # begins the operations that an emitted file defines for itself
_SPECIAL = {
    **{name: name for name in ("erf", "erfc", "erfcx", "erfinv", "gamma", "digamma")},
    "normal_quantile": "ndtri",
    "lgamma": "gammaln",
}
_IN_NONE = ("lambertw", "stirling_remainder", "digamma_remainder", "trigamma", "tetragamma")


@dataclass(frozen=True, eq=False)
class Library:
    """
    Attributes
    ----------
    namespace, special
        What holds the array API's functions, and the special ones.
    lacks
        The operations that it has no accurate function for, and the definition to use for each.
    context
        What every function of the file takes before its own arguments.
    """

    title: str
    target: Target
    namespace: str = ""
    special: str = ""
    lacks: Mapping[str, str] = field(default_factory=dict)
    context: str = ""

    @property
    def language(self) -> str:
        return "python" if self.namespace else "c"

    def spelling(self, op: str) -> str:
        name = op.rpartition(".")[2]
        if op == "polynomial" or op.startswith(HELPER):
            return f"_{name}" if self.namespace else f"ogive_{name}"
        if not self.namespace:
            return {"abs": "fabs", "power": "pow", "gamma": "tgamma"}.get(name, name)
        if name in _SPECIAL:
            return f"{self.special}.{_SPECIAL[name]}"
        renamed = {"like": "full_like", "rint": "round"}.get(name, name)
        return name if name == "abs" else f"{self.namespace}.{renamed}"

    def call(self, op: str, operands: str) -> str:
        return f"{self.spelling(op)}({self.context * op.startswith(HELPER)}{operands})"


def _lacking(*names: str, **others: str) -> dict[str, str]:
    return {name: name for name in (*_IN_NONE, *names)} | others


# XLA's erfcx gives 0 near 26.6 and 9.2, its log1p and atanh lose 7 bits near −0.41 in float64, and
# its gamma loses as many near 0.
_NOT_IN_XLA = _lacking("scaled_normal_tail", "gamma", "log1p") | {"library.atanh": "atanh"}

NUMPY = Library("NumPy", ARRAYS, "np", "special", _lacking(scaled_normal_tail="by_erfcx"))
TORCH = Library(
    "PyTorch", ARRAYS, "torch", "torch.special", _lacking("gamma", scaled_normal_tail="by_erfcx")
)
JAX = Library("JAX", ARRAYS, "jnp", "special", _NOT_IN_XLA)
#: For any of the three, which the caller passes in.
PORTABLE = Library("any array library", ARRAYS, "xp", "special", _NOT_IN_XLA, "xp, special, ")
C_LIBRARY = Library(
    "C", C, lacks=_lacking("scaled_normal_tail", "normal_quantile", "erfinv", "digamma")
)

LIBRARIES = {"numpy": NUMPY, "torch": TORCH, "jax": JAX, "c": C_LIBRARY}
