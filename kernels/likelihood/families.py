"""The likelihood of a generalised linear model's row, found by its family and link."""

import math
from collections.abc import Callable
from dataclasses import dataclass
from functools import cache, cached_property, lru_cache
from numbers import Real
from typing import Any

import numba
import numpy as np
from numpy.typing import NDArray

from ..arrays import Floats, Places
from ..generated import glm as index
from ..runtime.cache import compiled_address
from ..runtime.lanes import Lanes, where
from ..runtime.numba_internals import to_fixed_tuple
from ..runtime.vectors import load, store
from .blocks import BLOCK, floats
from .pointwise import Term, fuse, generated_module, term_of, times, weighted
from .protocol import LOGLIK, PEARSON, SCORES, Information, ResponseSummary
from .tiles import LANES

_DERIVED: dict[str, Any] = index.FAMILIES
# Each name that users can give, and the family whose kernels it runs on.
FAMILY_NAMES = {name: name for name in _DERIVED} | {
    f"quasi{name}": name for name, entry in _DERIVED.items() if not entry["dispersed"]
}
# At these powers Tweedie's quasi-likelihood is a limit, which another family's kernels give.
_TWEEDIE_LIMITS = {0: "gaussian", 1: "poisson", 2: "gamma"}
_OBSERVED = int(Information.OBSERVED)


@dataclass(eq=False)
class Family:
    """A `RowLikelihood` with one predictor, the link of the mean. `find_family` makes each once.

    Attributes
    ----------
    derived
        The name of the generated kernels, which a quasi-likelihood shares with its parent.
    low, high, closed
        The ends of the responses' range, and whether each belongs to it.
    floor, ceiling
        The ends of the predictors' range.
    weights
        What a row's weight counts in the reported log-likelihood; None if there is none to report.
    """

    name: str
    link_name: str
    power: float | None
    derived: str
    predictors, work, parameters, columns = 1, 16, ("mu",), ()

    def __post_init__(self) -> None:
        entry = _DERIVED[self.derived]
        link, quasi = entry["links"][self.link_name], self.name != self.derived
        self.low, self.high = map(float, entry["ends"])
        self.constants = np.array([self.power] * (self.derived == "tweedie"), np.float64)
        self.closed: tuple[bool, bool] = entry["closed"]
        if self.closed[0] and self.constants.size:  # a high power leaves no mass at the end
            self.closed = math.isfinite(self.kernel("saturated")(self.low)), self.closed[1]
        self.dispersed: bool = quasi or entry["dispersed"]
        self.weights: str | None = None if quasi else entry["weights"]
        self.canonical: bool = link["observed"] == "expected"
        self.floor, self.ceiling = map(float, link["predictors"])
        # Jeffreys' prior is infinite at a ceiling.
        offers_firth = not self.dispersed and self.ceiling == math.inf
        self.information_slope = self.kernel("expected_d1") if offers_firth else None

    def __reduce__(self) -> tuple[Any, ...]:
        return find_family, (self.name, self.link_name, self.power)

    def kernel(self, name: str) -> Callable[..., Any]:
        """A generated kernel of this family, such as `loglik`, `score` or `saturated`."""
        found = _kernel(self.derived, self.link_name, name)
        return (lambda *row: found(*row, *self.constants)) if self.constants.size else found

    @cached_property
    def mean(self) -> Callable[..., Any]:
        return self._link_kernel("mean")

    @cached_property
    def link(self) -> Callable[..., Any]:
        return self._link_kernel("link")

    def _link_kernel(self, which: str) -> Callable[..., Any]:
        module, name = index.LINKS[self.link_name][which]
        return getattr(generated_module(module), name)

    def outside(self, y: Floats) -> NDArray[np.bool_]:
        """Where y is not a possible response."""
        below = y < self.low if self.closed[0] else y <= self.low
        return below | (y > self.high if self.closed[1] else y >= self.high)

    @cached_property
    def response_rule(self) -> str:
        opening, closing = "(["[self.closed[0]], ")]"[self.closed[1]]
        return f"a {self.name} response lies in {opening}{self.low:g}, {self.high:g}{closing}"

    @cached_property
    def _unreached(self) -> tuple[float, float]:
        """The means that only an infinite predictor gives, or infinity where no response is one."""
        low, high = float(self.mean(-math.inf)), float(self.mean(math.inf))
        low = low if low > self.low or (low == self.low and self.closed[0]) else -math.inf
        return low, high if high == self.high and self.closed[1] else math.inf

    def terms(self) -> int:
        return _compile_terms(self.derived, self.link_name)

    def totals(self, y: Floats, weights: Floats | None) -> Floats:
        return np.array([(y if weights is None else y * weights).sum()])

    def require_estimable(self, summary: ResponseSummary) -> None:
        if summary.least == summary.most and summary.least in (self.low, self.high):
            what = "has one class only" if self.high == 1 else "never varies"
            raise ValueError(
                f"y {what}: all its values are {summary.least:g}, "
                f"so a {self.name} fit has no finite estimate"
            )
        if summary.most <= self._unreached[0]:
            raise ValueError(
                f"y is never above {self._unreached[0]:g}, "
                f"but the {self.link_name} link gives only means that are"
            )
        # Sums of squares, and with them the standard errors, must stay within the floats.
        size = max(abs(summary.least), abs(summary.most))
        if self.dispersed and size and not 1e-140 <= size <= 1e140:
            raise ValueError(
                f"y is about {size:.0e} in size, so its squares would leave the range of float64; "
                "change its units"
            )

    def null_model(self, summary: ResponseSummary) -> tuple[Floats, float | None]:
        mean, lowest = float(summary.totals[0]) / summary.weight, self._unreached[0]
        if mean <= lowest:  # the link cannot give this mean, so the level is only a start
            return np.array([self.link((lowest + summary.most) / 2)]), None
        linear = _DERIVED[self.derived]["linear_in_y"]
        loglik = summary.weight * self.kernel("saturated")(mean) if linear else None
        return np.array([self.link(mean)]), loglik

    def magnitude(self, summary: ResponseSummary) -> float:
        if not self.dispersed:
            return summary.weight
        # The terms shrink with the units of y, as the information does.
        information = self.kernel("expected")(float(self.null_model(summary)[0][0]))
        return summary.weight * min(information, 1.0)

    def working_response(self, y: Floats, levels: Floats) -> tuple[Floats, Floats]:
        # Drawn towards the mean, so that the link is finite.
        y = np.maximum(y, self._unreached[0])
        eta = self.link(y + (self.mean(float(levels[0])) - y) / 4)
        return eta, self.kernel("expected")(eta)

    def penalty_shape(self) -> Floats:
        return np.ones((1, 1))

    def kinds(self, y: Floats) -> Places:
        low, high = self._unreached
        return np.where(y <= low, 0, np.where(y >= high, 1, 2))

    def contrasts(self) -> Floats | None:
        if self._unreached == (-math.inf, math.inf):
            return None
        down, up = [-1.0], [1.0]
        return np.array([[down, down], [up, up], [down, up]])


def find_family(family: str, link: str | None = None, power: float | None = None) -> Family:
    """Look a family and link up, in any letter case; with no link, take the family's default."""
    if not isinstance(family, str) or family.lower() not in FAMILY_NAMES:
        raise ValueError(f"family must be one of {_quoted(FAMILY_NAMES)}, not {family!r}")
    name = family.lower()
    links = _DERIVED[FAMILY_NAMES[name]]["links"]
    if link is not None and (not isinstance(link, str) or link.lower() not in links):
        raise ValueError(
            f"the {family} family's link must be one of {_quoted(links)}, not {link!r}"
        )
    if name != "tweedie" and power is not None:
        raise ValueError(f"power is a setting of the tweedie family, not of the {name}")
    if name == "tweedie" and not (
        isinstance(power, Real) and (power == 0 or 1 <= power < math.inf)
    ):
        raise ValueError(
            f"the tweedie family needs a power of 0, or of 1 or more, such as 1.5, not {power!r}"
        )
    return _family(name, (link or next(iter(links))).lower(), power and float(power))


def has_positive_responses(family: Any) -> bool:
    """Whether no response is negative; false for what is no family's name."""
    name = FAMILY_NAMES.get(str(family).lower())
    return name is not None and float(_DERIVED[name]["ends"][0]) >= 0


def _quoted(names: Any) -> str:
    return ", ".join(map(repr, names))


@lru_cache(maxsize=256)
def _family(name: str, link: str, power: Any) -> Family:
    return Family(name, link, power, _TWEEDIE_LIMITS.get(power, FAMILY_NAMES[name]))


@cache
def _kernel(family: str, link: str, name: str) -> Any:
    of_row = getattr(generated_module(f"glm_{family}_{link}"), name, None)
    return of_row or getattr(generated_module(f"glm_{family}"), name)


def _pearson(score: Term, expected: Term) -> Term:
    """(y − μ)²/V(μ), written by hand as score²/information, which keeps its digits in the tails."""

    def squared_residual(eta: Lanes, y: Lanes, *constants: Lanes) -> Lanes:
        slope = score[0](eta, y, *constants)
        return where(slope == 0, 0.0, slope / expected[0](eta, *constants) * slope)

    return squared_residual, score[1]


def _between_ends(at_0: Term, at_1: Term) -> Term:
    """A term that is linear in y, from its values where y is 0 and 1."""
    return (lambda eta, y: times(1.0 - y, at_0[0](eta)) + times(y, at_1[0](eta))), ("eta", "y")


@cache
def _compile_terms(family: str, link: str) -> int:
    kernels = generated_module(f"glm_{family}_{link}")
    loglik, score, expected = map(term_of, (kernels.loglik, kernels.score, kernels.expected))
    source = _DERIVED[family]["links"][link]["observed"]
    if source == "ends":
        observed = _between_ends(term_of(kernels.observed_0), term_of(kernels.observed_1))
    else:
        observed = term_of(getattr(kernels, source))
    canonical, arguments = source == "expected", ("weight", *loglik[1])
    constant_count = len(arguments) - 3
    first, with_observed, with_expected = (
        fuse([weighted(term) for term in group], arguments)
        for group in ([loglik, score], [observed], [expected, _pearson(score, expected)])
    )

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
        lines = floats(out)
        shared = to_fixed_tuple(numba.carray(floats(constants), constant_count), constant_count)
        for at in range(0, rows, LANES):
            weight = load(floats(weights), at, LANES)
            predictor, response = load(floats(eta), at, LANES), load(floats(y), at, LANES)
            value, slope, _ = first(weight, predictor, response, *shared)
            store(lines, LOGLIK * BLOCK + at, value)
            store(lines, SCORES * BLOCK + at, slope)
            if information == _OBSERVED and not canonical:
                curvature = with_observed(weight, predictor, response, *shared)[0]
                store(lines, (SCORES + 1) * BLOCK + at, curvature)
            elif information:
                curvature, pearson, _ = with_expected(weight, predictor, response, *shared)
                store(lines, (SCORES + 1) * BLOCK + at, curvature)
                store(lines, PEARSON * BLOCK + at, pearson)
        return 0

    return compiled_address(terms)
