"""Check an estimator's settings, and keep a failed fit from changing it."""

import functools
from collections.abc import Callable, Sequence
from numbers import Real
from typing import Any, TypeVar, cast

from ..errors import listed

Fit = TypeVar("Fit", bound=Callable[..., Any])


def all_or_nothing(fit: Fit) -> Fit:
    """Make `fit` start from a clean estimator, and leave it untouched if it fails."""

    @functools.wraps(fit)
    def guarded(self: Any, *args: Any, **kwargs: Any) -> Any:
        before = vars(self)
        self.__dict__ = {
            name: value for name, value in before.items() if name[-1] != "_" or name[:2] == "__"
        }
        try:
            return fit(self, *args, **kwargs)
        except BaseException:
            self.__dict__ = before
            raise

    return cast(Fit, guarded)


def require_number(value: Any, name: str, rule: str, holds: Callable[[float], bool]) -> None:
    """Check a numeric setting; `rule` completes "`name` must be ..."."""
    if not (isinstance(value, (float, Real)) and holds(float(value))):
        raise ValueError(f"{name} must be {rule}, not {value!r}")


def require_choice(value: Any, name: str, choices: Sequence[Any]) -> None:
    if value not in choices:
        raise ValueError(f"{name} must be one of {listed(choices)}, not {value!r}")


def require_formula(formula: Any) -> str:
    if not isinstance(formula, str):
        raise TypeError(f"the formula must be text such as 'y ~ x', not {formula!r:.40}")
    return formula
