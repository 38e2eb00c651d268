"""What is recorded about a mathematical function."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

import sympy as sp
from sympy import Expr

from ..expr.domains import Domain, above

Conditions = Callable[..., Domain]


def anywhere(*arguments: Expr) -> Domain:
    """Return no conditions."""
    return ()


def between(low: Expr | int, high: Expr | int, *, strictly: bool = True) -> Conditions:
    """Return the conditions that a value lies between two ends."""
    return lambda u: (above(u, low, strictly=strictly), above(-u, -high, strictly=strictly))


def beyond(low: Expr | int, *, strictly: bool = True) -> Conditions:
    """Return the condition that a value lies above an end."""
    return lambda u: (above(u, low, strictly=strictly),)


def nonzero(part: Callable[..., Expr]) -> Conditions:
    """Return the condition that `part` of the arguments is not zero."""
    return lambda *arguments: (sp.Ne(part(*arguments), 0, evaluate=False),)


@dataclass(frozen=True)
class Branch:
    """For u that meets `where`, f(u) = r exactly when r meets `reaches` and u = `inverse`(r)."""

    inverse: Callable[[Expr], Expr]
    reason: str
    reaches: Conditions = anywhere
    where: Conditions = anywhere
    increasing: bool = True


@dataclass(frozen=True)
class Record:
    """A real function.

    Attributes
    ----------
    function
        Its class in SymPy, whose name, in lower case, a formula may call it by.
    spellings
        Its other names in a formula, with spaces between them.
    printed
        Its name in a book, if that is not SymPy's.
    arguments
        The fewest and the most that it takes.
    domain
        Where it is real and finite, as conditions on the arguments with 0 on the right.
    definition
        The same function by more basic ones, wherever it is real. The prover works on these.
    derivative
        Its slope, if SymPy's is unknown or unsuitable.
    branches
        The stretches on which it is one-to-one, the principal one first.
    odd
        Whether it is odd and increasing, which the prover uses where it has no definition.
    """

    function: Any
    spellings: str = ""
    printed: str = ""
    arguments: tuple[int, float] = (1, 1)
    domain: Conditions = anywhere
    definition: Callable[[Expr], Expr] | None = None
    derivative: Callable[[Expr], Expr] | None = None
    branches: tuple[Branch, ...] = ()
    odd: bool = False

    @property
    def name(self) -> str:
        return str(self.function.__name__.lower())


RECORDS: dict[type, Record] = {}


def record(function: Any, spellings: str = "", **facts: Any) -> None:
    """Add a function to `RECORDS`."""
    RECORDS[function] = Record(function, spellings, **facts)


class Named(sp.Function):
    """A function that SymPy lacks. A derivation shows its name; a kernel gets its definition."""

    nargs = 1

    def defined(self) -> Expr:
        definition = RECORDS[self.func].definition
        assert definition is not None
        return definition(*self.args)

    def fdiff(self, argindex: int = 1) -> Expr:
        derivative = RECORDS[self.func].derivative
        assert derivative is not None
        return derivative(*self.args)

    def _eval_expand_func(self, **hints: Any) -> Expr:
        return self.defined()


def without_names(expr: sp.Basic) -> Any:
    """Return `expr` with each `Named` function written out."""
    while expr.has(Named):
        expr = expr.replace(lambda part: isinstance(part, Named), Named.defined)
    return expr
