"""The generated mathematics of one row, found by the names of its family and link."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cache, cached_property
from importlib import import_module
from types import ModuleType
from typing import Any

import numpy as np
from numpy.typing import NDArray

from ..generated import glm as index

_FAMILIES: dict[str, Any] = index.FAMILIES


def generated_module(module: str) -> ModuleType:
    return import_module(f"..generated.{module}", __package__)


@dataclass(frozen=True, eq=False)
class Pair:
    """A family and a link. Responses lie between `low` and `high`. Each pair exists once."""

    family: str
    link_name: str
    low: float
    high: float
    closed: tuple[bool, bool]
    dispersed: bool
    weights: str
    linear_in_y: bool

    def __reduce__(self) -> tuple[Any, ...]:
        return find_pair, (self.family, self.link_name)

    @cached_property
    def terms(self) -> ModuleType:
        """The kernels `loglik`, `score`, `expected` and so on, of the predictor and response."""
        return generated_module(f"glm_{self.family}_{self.link_name}")

    @cached_property
    def mean(self) -> Callable[..., Any]:
        return self._link_kernel("mean")

    @cached_property
    def link(self) -> Callable[..., Any]:
        return self._link_kernel("link")

    @cached_property
    def family_terms(self) -> ModuleType:
        """The kernels of a perfect fit: `saturated`, and `peak` and `sharpness` where needed."""
        return generated_module(f"glm_{self.family}")

    @cached_property
    def canonical(self) -> bool:
        """Whether observed and expected information are the same."""
        return not any(name.startswith("observed") for name in vars(self.terms))

    def _link_kernel(self, which: str) -> Callable[..., Any]:
        module, name = index.LINKS[self.link_name][which]
        return getattr(generated_module(module), name)

    def outside(self, y: NDArray[np.float64]) -> NDArray[np.bool_]:
        """Where y is not a possible response."""
        below = y < self.low if self.closed[0] else y <= self.low
        return below | (y > self.high if self.closed[1] else y >= self.high)

    @cached_property
    def response_rule(self) -> str:
        opening, closing = "(["[self.closed[0]], ")]"[self.closed[1]]
        return f"a {self.family} response lies in {opening}{self.low:g}, {self.high:g}{closing}"


def find_pair(family: str, link: str | None = None) -> Pair:
    """Look a pair up, in any letter case; with no link, take the family's default."""
    if not isinstance(family, str) or family.lower() not in _FAMILIES:
        raise ValueError(f"family must be one of {_quoted(_FAMILIES)}, not {family!r}")
    links = _FAMILIES[family.lower()]["links"]
    if link is not None and (not isinstance(link, str) or link.lower() not in links):
        raise ValueError(
            f"the {family} family's link must be one of {_quoted(links)}, not {link!r}"
        )
    return _pair(family.lower(), (link or links[0]).lower())


def has_positive_responses(family: Any) -> bool:
    """Whether no response is negative; false for what is no family's name."""
    return float(_FAMILIES.get(str(family).lower(), {"ends": ["nan"]})["ends"][0]) >= 0


def _quoted(names: Any) -> str:
    return ", ".join(map(repr, names))


@cache
def _pair(family: str, link: str) -> Pair:
    entry = _FAMILIES[family]
    low, high = map(float, entry["ends"])
    facts = {name: entry[name] for name in ("closed", "dispersed", "weights", "linear_in_y")}
    return Pair(family, link, low, high, **facts)
