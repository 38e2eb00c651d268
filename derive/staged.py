"""A user's kernel as a module whose functions are searched for when they are first needed.

Most programs call one precision on ordinary data, and so never pay for the other or for the
slower tiers.
"""

from dataclasses import dataclass
from functools import partial
from typing import Any

from .builds import build_part, key_of
from .expr.spec import KernelSpec
from .last_resort import TrueValues
from .oracle import Contract
from .targets.loading import RUNTIME, load
from .targets.module_text import Programs, module_text


class StagedModule:
    """`sources` are those of the functions found so far. A pickle carries them along."""

    def __init__(self, spec: KernelSpec, sources: dict[str, str] | None = None) -> None:
        self.spec, self.sources = spec, dict(sources or {})
        parts = dict.fromkeys(["float64", "guarded", "enclosure", *["float32"] * spec.float32])
        outline = Programs(spec, parts, tuple(Contract(spec).ends(float)), last_resort=True)
        text = module_text(spec.name, [outline], {}, RUNTIME)
        self.names = load(text, postponed=partial(_Postponed, self))
        self.names[f"_{spec.name}_exact"].evaluate = TrueValues(spec)
        self._functions: dict[str, Any] = {}

    def __reduce__(self) -> tuple[Any, ...]:
        return StagedModule, (self.spec, self.sources)

    def function(self, part: str) -> Any:
        if part not in self._functions:
            source = self.sources[part] = self.sources.get(part) or build_part(self.spec, part)
            self._functions[part] = load(source, **self.names)[f"_{self.spec.name}_{part}"]
        return self._functions[part]


@dataclass(frozen=True)
class _Postponed:
    module: StagedModule
    part: str

    def __call__(self, *arguments: Any) -> Any:
        return self.module.function(self.part)(*arguments)

    @property
    def __name__(self) -> str:
        return self.part

    @property
    def compiled_from(self) -> str:
        """Machine code can be found in the cache with no search."""
        return key_of(self.module.spec, self.part)
