"""The likelihood of a row whose distribution has several parameters, each with a predictor."""

import math
from collections.abc import Callable, Mapping, Sequence
from functools import cache, cached_property
from typing import Any

import numpy as np

from ..arrays import Floats
from ..runtime.cache import compiled_address
from .pointwise import generated_module
from .programs import Program, linked, on_lines
from .tiles import FLOAT, LANES

CHANCE_LINKS = "logit", "probit", "cloglog", "cauchit"
# A parameter of exp(±300) is at its limit, and its square is still a float.
_LOG_CLAMP = 300.0


class JointLikelihood:
    """What families of several predictors have in common. Errors use the observed information."""

    predictors: int
    links: tuple[str, ...]
    canonical, dispersed = True, False
    constants, work = np.zeros(0), 200
    floor, ceiling = -math.inf, math.inf

    def terms(self) -> int:
        raise NotImplementedError

    def totals(self, y: Floats, weights: Floats | None) -> Floats:
        return np.array([y.sum() if weights is None else np.einsum("i,i", y, weights)])

    @cached_property
    def unitless(self) -> list[bool]:
        """For each predictor, whether a change of 1 means the same in any units of the data."""
        return [link in ("log", *CHANCE_LINKS) for link in self.links]


class Likelihood(JointLikelihood):
    """A family for `GLM`, from the description that `derive` writes.

    Attributes
    ----------
    parameters, links
        The names of the parameters, the main one first, and their links.
    columns
        The names of the data other than `y`.
    """

    def __init__(self, description: dict[str, Any], parts: Mapping[str, Any]) -> None:
        self.description, self.parts = description, parts
        self.name: str = description["title"]
        self.parameters: tuple[str, ...] = tuple(description["parameters"])
        self.links = tuple(each["link"] for each in description["parameters"].values())
        self.columns: tuple[str, ...] = description["columns"]
        self.predictors, self.link_name = len(self.parameters), self.links[0]
        self._programs: dict[str, Program] = {}

    def __reduce__(self) -> tuple[Any, ...]:
        return Likelihood, (self.description, self.parts)

    def __deepcopy__(self, memo: Any) -> "Likelihood":
        return self

    def __eq__(self, other: object) -> bool:
        return other is self or (
            isinstance(other, Likelihood) and other.description == self.description
        )

    def __hash__(self) -> int:
        return hash(self.name)

    def __repr__(self) -> str:
        links = zip(self.parameters, self.links, strict=True)
        return f"<likelihood {self.name}; {', '.join(f'{name}: {link}' for name, link in links)}>"

    def terms(self) -> int:
        return _compile_terms(self)

    def on_lines(self, steady: Sequence[int] = ()) -> Callable[..., None]:
        program = linked(self.description["programs"]["terms"], self.parts, on_lanes=True)
        clamps = [_LOG_CLAMP if link == "log" else math.inf for link in self.links]
        return on_lines(program, clamps, 1 + len(self.columns), steady)

    def gives(self, what: str) -> bool:
        return what in self.description["programs"]

    def evaluate(self, what: str, eta: Any, data: Sequence[Any], rows: int) -> Any:
        """The results of a program such as "mean". `data` begins with y, or None for it."""
        if what not in self._programs:
            written = self.description["programs"][what]
            self._programs[what] = linked(written, self.parts, on_lanes=False)
        return self._programs[what].on_arrays(eta, data, rows)


def built_in_likelihoods() -> Mapping[str, Mapping[str, Any]]:
    """Each family's descriptions, by the link of its main parameter."""
    return generated_module("glm_likelihoods").LIKELIHOODS


@cache
def built_in_likelihood(name: str, link: str) -> Likelihood:
    return Likelihood(built_in_likelihoods()[name][link], {})


@cache
def _compile_terms(likelihood: Likelihood) -> int:
    apply = likelihood.on_lines(steady=range(1, likelihood.predictors))

    def terms(
        eta: int,
        y: int,
        weights: int,
        constants: int,
        out: int,
        rows: int,
        predictors: int,
        information: int,
    ) -> int:
        for at in range(0, rows * FLOAT, LANES * FLOAT):
            apply(eta + at, y + at, weights + at, out + at)
        return 0

    return compiled_address(terms)
