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

    Each holds `measured` (the fields of `Measured`) and `cases`. A case has its `form` in LaTeX,
    the LaTeX conditions `where` it is used, further conditions `in_words`, the `rules` that led to
    it, and its `method` of evaluation if that is not plain arithmetic.
    """
    (module,) = (each.name for each in functions.FUNCTIONS.values() if name in each.kernel_names)
    return json.loads(files("ogive.kernels.generated").joinpath(f"{module}.json").read_bytes())[
        name
    ]


def accounts_text(kernels: Iterable["Stabilised"]) -> str:
    records = {
        kernel.spec.name: {
            f"float{bits}": {
                "measured": _shortened(asdict(found.measured)),
                "cases": [_case(case) for case in found.candidate.cases],
            }
            for bits, found in kernel.by_bits.items()
        }
        for kernel in kernels
    }
    return json.dumps(records, indent=1, ensure_ascii=False) + "\n"


def _shortened(measured: dict[str, Any]) -> dict[str, Any]:
    return {k: float(f"{v:.3g}") if isinstance(v, float) else v for k, v in measured.items()}


def _case(case: "Case") -> dict[str, Any]:
    return {
        "where": [to_latex(test) for test in case.tests],
        "in_words": case.words,
        "form": to_latex(case.form.expression),
        "rules": case.form.rules,
        "method": case.method,
    }
