"""The short forms of the built-in kernels, which `ogive generate` finds once and commits."""

import json
from collections.abc import Sequence
from importlib.resources import files

from ..catalogue import functions
from ..expr.spec import KernelSpec
from ..targets.arithmetic import ARRAYS
from ..targets.libraries import LIBRARIES
from .functions import FRAMEWORKS, Function
from .header import caveats, header
from .names import is_usable
from .portable import portable_code
from .short.result import Short
from .short.search import short_forms
from .short_file import code_of

FOLDER = "portable"  # in kernels/generated


def portable_files(module: str, specs: Sequence[KernelSpec], docstring: str) -> dict[str, str]:
    """A module's kernels as functions of any array library, and the same programs as data."""
    shorts = [short_forms(spec, ARRAYS) for spec in specs]
    programs = [each.programs for each in shorts]
    records = (
        f' "{spec.name}": {json.dumps(each.to_data(), separators=(",", ":"))}'
        for spec, each in zip(specs, shorts, strict=True)
    )
    return {
        f"{FOLDER}/{module}.py": f'"""{docstring}\n"""\n\n{portable_code(specs, programs)}',
        f"{FOLDER}/{module}.json": "{\n" + ",\n".join(records) + "\n}\n",
    }


def built_in_source(name: str, to: str) -> str:
    """A file to paste, for a function of the catalogue. It runs no search and measures nothing.

    For PyTorch and JAX, the derivative in the first argument is attached, if the catalogue has it.
    """
    specs = functions.kernels_of(name)[: 1 + (to in FRAMEWORKS)]
    stored = files(f"ogive.kernels.generated.{FOLDER}").joinpath(f"{name}.json").read_bytes()
    shorts = [Short.from_data(json.loads(stored)[spec.name]) for spec in specs]
    slopes, others = [*(spec.name for spec in specs[1:]), None], [None] * (len(specs[0].args) - 1)
    meanings = ["", f"the derivative of {name} in {specs[0].names[0]}"]
    chosen = [
        Function(spec.name + "_" * (not is_usable(spec.name, to)), spec, (slope, *others), meaning)
        for spec, slope, meaning in zip(specs, slopes, meanings, strict=False)
    ]
    library, advice = LIBRARIES[to], "`ogive emit` measures the errors on your own machine."
    notes = {each.name: caveats(own.is_proved) for each, own in zip(chosen, shorts, strict=True)}
    code = code_of(chosen, [each.programs for each in shorts], library)
    return f"{header(chosen, library, notes, advice)}\n\n{code}"
