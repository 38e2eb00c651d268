"""Arguments that are applied to every entry of the catalogue, and may not suit a new one."""

from collections.abc import Callable, Iterator
from functools import wraps

from ..derivation import Derivation
from ..expr.deadline import within
from ..expr.errors import NoInverseError, StepError

_SECONDS = 10


def as_far_as_proved(
    stages: Callable[[str], Iterator[Derivation]],
) -> Callable[[str], Derivation]:
    """Keep the last of the ever longer derivations that `stages` yields, and say if it fell short.

    Only a step that fails its check, or a want of time, counts as falling short.
    """

    @wraps(stages)
    def attempt(name: str) -> Derivation:
        remaining = stages(name)
        reached = [next(remaining)]
        try:
            within(_SECONDS, lambda: reached.extend(remaining))
        except (StepError, NoInverseError, TimeoutError):
            unfinished = reached[-1].titled(f"{reached[-1].title}: not proved in full")
            return unfinished.advise("no proof of the rest was found, so take none for granted")
        return reached[-1]

    return attempt
