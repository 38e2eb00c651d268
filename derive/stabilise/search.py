"""The search: propose forms, select the cheapest that pass, and confirm on fresh points.

Remedies are tried in order of what they cost a kernel at run time, and only where needed.
"""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator
from itertools import count
from typing import NamedTuple

import numpy as np

from ..expr.spec import KernelSpec
from ..ir.floats import Flags
from ..ir.lowering import Arithmetic
from ..measured import Measured
from .accuracy import measure, out_of_reach
from .guarding import guard_special_cases
from .regimes.candidates import Candidate, Pool, promote
from .rewriting.definitions import apply_definitions
from .rewriting.forms import Form
from .sampling.sample import Sample
from .special_values import respect_special_values


class _Caution(NamedTuple):
    """Shares of the bound. A sample misses the very worst case, so the search leaves it room."""

    aims: tuple[float, ...]  # each is tried if the one before is out of reach
    slack: float  # how far fresh points may exceed the aim


_UNDER_A_PLAIN_BOUND = _Caution((0.78, 0.9, 1.0), 0.08)
_UNDER_A_CONDITIONED_BOUND = _Caution((0.5, 0.75, 1.0), 0.25)
_ROUNDS = 8
_QUANTILES = (0.0, 0.5, 0.9, 0.2, 0.7, 1.0)  # of how extreme a witness is
_TRIES = 16


class Found(NamedTuple):
    """A program that meets the bound, with the evidence."""

    candidate: Candidate
    measured: Measured
    thresholds: tuple[float, ...]
    sample: Sample


class Search(ABC):
    """What the searches in one argument and in several have in common."""

    def __init__(
        self, spec: KernelSpec, bits: int, double: Candidate | None, thorough: bool
    ) -> None:
        self.spec, self.bits, self.double, self.thorough = spec, bits, double, thorough
        self.start = Form(*apply_definitions(spec.formula))
        self.thresholds: list[float] = []
        self.intricate = False  # so that the program may fit the accidents of one sample
        plain = not spec.conditioned or spec.label_bound
        self.caution = _UNDER_A_PLAIN_BOUND if plain else _UNDER_A_CONDITIONED_BOUND
        self.aims, self.seeds, self.attempt = iter(self.caution.aims), count(), 0

    @abstractmethod
    def draw(self, seed: int) -> Sample:
        """Points for selecting or confirming, with both sides of `thresholds`."""

    @abstractmethod
    def propose(self, pool: Pool) -> None:
        """Add the forms that suit typical arguments."""

    @abstractmethod
    def select(self, pool: Pool) -> tuple[Candidate | None, Flags]:
        """The best program from the pool, or None; and the points that still need a remedy."""

    @abstractmethod
    def approximate(self, pool: Pool, needy: Flags) -> None:
        """Add candidates that are not rewritings of the whole formula."""

    def finish(self, found: Candidate, sample: Sample) -> tuple[Candidate, Sample]:
        """Extend a confirmed program to whatever the search left aside."""
        return found, sample

    def run(self) -> Found:
        pool = Pool(self.start, next(self.aims), self.draw(next(self.seeds)))
        self.propose(pool)
        for attempt in range(_ROUNDS):
            self.attempt = attempt
            found = self.choose(pool)
            # A limit that is missed but not promised is still worth a few more attempts.
            confirmed, seen = self.confirm(found, pool, limits=self.thorough and attempt < 2)
            if confirmed:
                return self.conclude(*self.finish(found, seen), pool)
            pool.resample(seen)
        raise out_of_reach(pool, pool.sample.shortfall(found.program) > pool.aim)

    def choose(self, pool: Pool) -> Candidate:
        """The best program for the pool's sample, with the aim relaxed for as long as need be."""
        found, needy = self.remedy(pool)
        while found is None:
            if (aim := next(self.aims, None)) is None:
                raise out_of_reach(pool, needy)
            pool.aim = aim
            found, needy = self.select(pool)
        return found

    def confirm(self, found: Candidate, pool: Pool, limits: bool) -> tuple[bool, Sample]:
        """Whether it passes on points that it was not chosen for; and all the points so far."""
        seen, allowed = pool.sample, min(1, pool.aim + self.caution.slack)
        for _ in range(3 if self.thorough or self.intricate else 1):
            fresh = self.draw(next(self.seeds))
            seen += fresh
            if (fresh.shortfall(found.program)[fresh.required | limits] > allowed).any():
                return False, seen
        return True, seen

    def conclude(self, found: Candidate, seen: Sample, pool: Pool) -> Found:
        """Add the finishing touches, and measure what is to be written out."""
        program = guard_special_cases(respect_special_values(found.program, seen), seen)
        if (failing := seen.required & (seen.shortfall(program) > 1)).any():
            pool.resample(seen)
            raise out_of_reach(pool, failing)
        measured = measure(seen, seen.run(program))
        return Found(Candidate(program, found.cases), measured, tuple(self.thresholds), seen)

    def remedy(self, pool: Pool) -> tuple[Candidate | None, Flags]:
        remedies: list[Callable[[Pool, Flags], None]] = [
            self.rewrite,
            self.approximate,
            self.widen,
            self.approximate,
        ]
        found, needy = self.select(pool)
        for remedy in remedies:
            if needy.any():
                remedy(pool, needy)
                found, needy = self.select(pool)
        return found, needy

    def rewrite(self, pool: Pool, needy: Flags) -> None:
        for index in self.witnesses(pool, needy):
            pool.rewrite_at(index, _TRIES)

    def widen(self, pool: Pool, needy: Flags) -> None:
        """The last resort: more precision and range, and then series."""
        if self.double:
            pool.add(promote(self.double, self.start, self.spec.names))
            return
        pool.add_lowered(self.start, Arithmetic.WIDE)
        for series in (False, True):
            for index in self.witnesses(pool, needy, regardless=0 if series else 1):
                for form in pool.rewrite_at(index, _TRIES // 2, series)[:3]:
                    pool.add_lowered(form, Arithmetic.WIDE)

    def witnesses(self, pool: Pool, needy: Flags, regardless: int = 2) -> Iterator[int]:
        """Points to rewrite at, moderate ones first, for as long as some have no candidate."""
        points, truth = pool.sample.points, pool.sample.truth
        usable = (
            needy & pool.sample.required & np.isfinite(points).all(axis=0) & ~np.isnan(truth.value)
        )
        extremity = np.where(points == 0, 2000, np.abs(np.frexp(points)[1])).sum(axis=0)
        for quantile in _QUANTILES:
            waiting = usable if quantile in _QUANTILES[:regardless] else usable & pool.unserved()
            if not waiting.any():
                return
            order = np.flatnonzero(waiting)[np.argsort(extremity[waiting], kind="stable")]
            usable[index := int(order[int(quantile * (len(order) - 1))])] = False
            yield index
