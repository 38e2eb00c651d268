"""What the searches in one argument and in several have in common.

A search chooses the usual path of a kernel. Whatever that leaves goes to the fallback, so a search
decides only how fast a kernel is, and not which function it computes.
"""

from abc import ABC, abstractmethod
from itertools import count
from typing import NamedTuple

import numpy as np

from ..ir.floats import Draws, Flags, Floats
from ..ir.graph import Node
from .problem import Problem
from .regimes.candidates import Pool
from .regimes.cases import Case
from .sampling.sample import Sample

_FEW = 0.1

Tier = tuple[Node, Node, tuple[Case, ...]]  # a program, its guard, and its cases


class Usual(NamedTuple):
    """A program, and the mask of the points that it leaves to the fallback."""

    program: Node
    leaves: Node
    cases: tuple[Case, ...]


class Search(ABC):
    """`double` is the finished float64 search, when this one is for float32."""

    pool: Pool

    def __init__(self, problem: Problem, double: "Search | None", thorough: bool) -> None:
        self.problem, self.spec, self.bits = problem, problem.spec, problem.bits
        self.double, self.thorough = double, thorough
        self.seeds = count()
        self.thresholds: list[float] = []
        self.measured_only: list[tuple[int, int]] = []  # ranks, where a fit's error is not proved

    @abstractmethod
    def run(self) -> Usual:
        """The usual path, with its rounding errors confirmed on fresh points."""

    @abstractmethod
    def fresh(self) -> Sample:
        """Points that no choice was made on, over the whole domain."""

    @abstractmethod
    def guarded_tiers(self, usual: Usual) -> tuple[list[Tier], Floats]:
        """The fallback's plain programs, with their guards and cases; and the points left."""

    def draws(self) -> Draws:
        return Draws(next(self.seeds))

    def is_cut_short(self, usual: Usual) -> bool:
        """Whether the budget ran out while many typical points were still left to the fallback."""
        left, typical = self.left_by(usual), self.pool.sample.typical
        return self.pool.budget <= 0 and (left & typical).sum() > _FEW * typical.sum()

    def left_by(self, usual: Usual) -> Flags:
        sample = self.pool.sample
        return np.array(sample.run(usual.leaves) & ~sample.run(self.problem.outside))
