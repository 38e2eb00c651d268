"""One line of a derivation."""

from dataclasses import dataclass
from enum import Enum

from sympy import Basic, Lambda, Symbol
from sympy.core.relational import Relational


class Kind(Enum):
    """How far a step can be trusted."""

    DEFINITION = "definition"
    ALGEBRA = "proved"
    NUMERIC = "confirmed numerically"
    APPROXIMATION = "approximation"
    ASSUMPTION = "assumption"
    ADVICE = "advice"
    REMARK = "remark"


class Role(Enum):
    """What a step does in the argument, which decides how it is checked."""

    START = "begins a chain"
    NAME = "gives something a name"
    FOLLOWS = "follows from the step before"
    CLAIM = "stands on its own"
    CASE = "returns to the start of the chain, under a condition"
    GIVEN = "narrows the domain"
    ASIDE = "is taken on trust"


@dataclass(frozen=True)
class Step:
    """An expression or an equation, with the reason for it.

    A step is only a statement. It is checked when it joins a `Derivation`.

    Attributes
    ----------
    expression
        What is written on the line; None for an assumption or advice in words alone.
    reason
        Why, in plain text.
    kind
        How far the step can be trusted.
    role
        What the step does in the argument.
    subject
        The left side, when the step opens a new chain "subject = expression".
    operation
        What was done to both sides of the equation before.
    tolerance
        The relative error that an approximation stays within.
    for_all
        The variable in which an assumed equation is an identity.
    provisos
        Conditions that the step needs and that could not be proved, such as a divisor's not
        being zero. The check fills them in.
    sized
        Whether a matrix step was proved at the derivation's `sizes` and not for every size. The
        check fills it in.
    lengths
        If a step with sums was not proved for every length, the greatest for which it was.
    """

    expression: Basic | None
    reason: str
    kind: Kind = Kind.ALGEBRA
    role: Role = Role.FOLLOWS
    subject: Basic | None = None
    operation: Lambda | None = None
    tolerance: float = 1e-6
    for_all: Symbol | None = None
    provisos: tuple[Relational, ...] = ()
    sized: bool = False
    lengths: int = 0
