"""The search, behind the disk cache. It is imported only when it has to run."""

from typing import Any

from ...builds import remembered
from ...expr.spec import KernelSpec
from ...targets.arithmetic import Target
from .result import Short


def remembered_forms(spec: KernelSpec, target: Target) -> Short:
    def search() -> dict[str, Any]:
        from .search import short_forms

        return short_forms(spec, target).to_data()

    return Short.from_data(remembered(spec, f"short for {target.name}", search))
