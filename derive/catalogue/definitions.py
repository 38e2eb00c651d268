"""A catalogue entry, and how SymPy expands it into a function and its derivatives."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import NamedTuple

from sympy import Expr, Symbol, count_ops, factor
from sympy.core.relational import Relational

from ..calculus.differentiation import differentiate
from ..expr.spec import KernelSpec
from ..inversion import invert


class Bound(NamedTuple):
    ulp: int
    conditioned: bool


# The accuracy contract, for a function and for its derivatives.
PLAIN = (Bound(4, False), Bound(8, False))
CONDITIONED = (Bound(16, True), Bound(16, True))


@dataclass(frozen=True)
class Inverse:
    """Stands for the inverse of another entry, in its first argument."""

    of: str


@dataclass(frozen=True)
class Function:
    """A textbook formula, or a function that derives one.

    Its kernel and `derivatives` more, in the first argument, follow. With many arguments, the
    derivatives in all of them are generated up to `generated_order`.
    """

    name: str
    summary: str
    formula: Expr | Inverse | Callable[[], Expr]
    args: tuple[Symbol, ...] = (Symbol("x", real=True),)
    domain: tuple[Relational, ...] = ()
    derivatives: int = 2
    bounds: tuple[Bound, Bound] = PLAIN
    labels: tuple[float, ...] = ()
    tied: tuple[Symbol, ...] = ()
    kink: str = ""
    generated_order: int = 2

    @property
    def kernel_names(self) -> list[str]:
        return [self.name, *(f"{self.name}_d{n}" for n in range(1, self.derivatives + 1))]

    def specs(self, find: Callable[[str], KernelSpec]) -> tuple[KernelSpec, ...]:
        """Derive each kernel's formula; `find` gives another entry's."""
        formula, domain = self._resolve(find)
        specs = []
        for order, name in enumerate(self.kernel_names):
            if order:
                formula = _shortened(differentiate(formula, self.args[0]))
            bound = self.bounds[order > 0]
            spec = KernelSpec(
                name,
                formula,
                self.args,
                domain,
                self._summary(order),
                bound.ulp,
                bound.conditioned,
                tied=self.tied,
                labels=self.labels,
                label_bound=PLAIN[order > 0].ulp if self.labels else None,
            )
            specs.append(spec)
        return tuple(specs)

    def _resolve(self, find: Callable[[str], KernelSpec]) -> tuple[Expr, tuple[Relational, ...]]:
        if isinstance(self.formula, Inverse):
            forward = find(self.formula.of)
            solved = invert(forward.formula, forward.args[0], forward.domain)
            renamed = {Symbol("y", real=True): self.args[0]}
            domain = tuple(condition.xreplace(renamed) for condition in solved.domain)
            return solved.result.xreplace(renamed), domain
        return self.formula if isinstance(self.formula, Expr) else self.formula(), self.domain

    def _summary(self, order: int) -> str:
        if not order:
            return f"{self.summary}."
        wrt = f" in {self.args[0]}" if len(self.args) > 1 else ""
        ordinal = ("first", "second", "third")[order - 1]
        return f"The {ordinal} derivative of `{self.name}`{wrt}. {self.kink}".strip()


def _shortened(derivative: Expr) -> Expr:
    """The factorised form, where a reader would find that much shorter."""
    factorised = factor(derivative)
    return factorised if 3 * count_ops(factorised) < 2 * count_ops(derivative) else derivative
