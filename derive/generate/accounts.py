"""What the search found for each public kernel, kept beside its source for the reference pages."""

import json
from collections.abc import Iterable
from dataclasses import asdict
from importlib.resources import files
from typing import TYPE_CHECKING, Any

from ..catalogue import functions
from ..derivation import to_latex

if TYPE_CHECKING:
    from ..stabilise.regimes.cases import Case
    from ..stabilise.stabiliser import Stabilised


def account_of(name: str) -> dict[str, Any]:
    """The record of a public kernel, by dtype name, without a search.

    Each holds `measured` (the fields of `Measured`), the usual `cases`, those of the `fallback`,
    and the ranges on which a polynomial's error is `measured_only`. A case has its `form` in LaTeX,
    the LaTeX conditions `where` it is used, the `rules` that led to it, and its `method` of
    evaluation if that is not plain arithmetic.
    """
    (module,) = (each.name for each in functions.FUNCTIONS.values() if name in each.kernel_names)
    return json.loads(files("ogive.kernels.generated").joinpath(f"{module}.json").read_bytes())[
        name
    ]


def accounts_text(kernels: Iterable["Stabilised"]) -> str:
    records = {
        kernel.programs.spec.name: {
            f"float{bits}": {
                "measured": _shortened(asdict(kernel.measured[bits])),
                "cases": list(map(_case, cases)),
                "measured_only": kernel.account.measured_only[bits],
                "fallback": list(map(_case, kernel.account.fallback if bits == 64 else ())),
            }
            for bits, cases in kernel.account.cases.items()
        }
        for kernel in kernels
    }
    return json.dumps(records, indent=1, ensure_ascii=False) + "\n"


def _shortened(measured: dict[str, Any]) -> dict[str, Any]:
    return {k: float(f"{v:.3g}") if isinstance(v, float) else v for k, v in measured.items()}


def _case(case: "Case") -> dict[str, Any]:
    return {
        "where": [to_latex(test) for test in case.conditions],
        "form": to_latex(case.shown),
        "rules": case.form.rules,
        "method": case.method,
    }
