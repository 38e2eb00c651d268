"""What the generator is asked for: kernels, grouped into modules."""

from collections.abc import Mapping
from dataclasses import dataclass, field, fields
from functools import cached_property
from typing import Any

from sympy import Expr, Symbol, srepr
from sympy.core.relational import Relational


@dataclass(frozen=True)
class KernelSpec:
    """A textbook formula, its domain, and the accuracy that its kernel must reach.

    Attributes
    ----------
    bound, conditioned
        The worst error allowed in ULP, times max(1, κ) if `conditioned`.
    exact
        Arguments that are left out of κ.
    tied
        Two arguments that count as one in κ when they are equal.
    labels, label_bound
        The values that the last argument usually takes, and a plain bound that holds at them.
    summed
        Whether the bound holds a result below 1 to the last place of 1. That suits a row's
        log-likelihood, which is only added to others, and it spares the slow tiers where the terms
        cancel.
    float32
        Whether float32 gets a form of its own, or is computed in float64 and rounded.
    beside
        A kernel of the same arguments that runs in the same loop, so that its work comes free.
    """

    name: str
    formula: Expr
    args: tuple[Symbol, ...]
    domain: tuple[Relational, ...] = ()
    summary: str = ""
    bound: float = 16
    conditioned: bool = True
    exact: tuple[Symbol, ...] = ()
    tied: tuple[Symbol, ...] = ()
    labels: tuple[float, ...] = ()
    label_bound: float | None = None
    summed: bool = False
    float32: bool = True
    beside: "KernelSpec | None" = None

    @property
    def internal(self) -> bool:
        """Whether only the fits call it, which work in float64."""
        return not self.float32

    @cached_property
    def identity(self) -> str:
        """Text that differs between any two specifications, and not between processes."""
        own = tuple(getattr(self, each.name) for each in fields(self) if each.name != "beside")
        return srepr(own) + (self.beside.identity if self.beside else "")

    @property
    def names(self) -> tuple[str, ...]:
        """The names of the arguments."""
        return tuple(arg.name for arg in self.args)


@dataclass(frozen=True)
class ModuleSpec:
    """One file of `kernels/generated`: its kernels, and literal tables to write beside them."""

    name: str
    summary: str
    kernels: tuple[KernelSpec, ...] = ()
    constants: Mapping[str, Any] = field(default_factory=dict)
