"""Compile one random formula and its first derivative, and judge them in both types."""

from dataclasses import dataclass, field
from functools import partial

import numpy as np
from ogive import derive
from ogive.derive.expr.errors import OgiveError
from ogive.derive.ir.emulator import emulate

from .generator import Formula, points_for, random_formula
from .jets import FIRST
from .judge import BOUND, Expected, expected_at, scaled_error

DTYPES = (np.float64, np.float32)
KERNELS = ("value", "derivative")


@dataclass
class Trial:
    seed: int
    text: str
    domain: str
    #: For the value and the derivative: "right", "wrong" or "refused".
    verdicts: dict[str, str] = field(default_factory=dict)
    failures: list[str] = field(default_factory=list)
    judged: int = 0
    skipped: int = 0

    def describe(self) -> str:
        heading = f"seed {self.seed}: {self.text}" + f", for {self.domain}" * bool(self.domain)
        return "\n    ".join([heading, *self.failures])


def run_trial(seed: int, emulated: bool = False) -> Trial:
    """With `emulated`, the kernels run on NumPy and nothing is compiled."""
    formula = random_formula(seed)
    domain = ", ".join(f"{low} < {name} < {high}" for name, (low, high) in formula.domain.items())
    trial = Trial(seed, formula.text, domain)
    points = [points_for(formula, dtype) for dtype in DTYPES]
    answers = [[expected_at(formula, point) for point in each.T.tolist()] for each in points]
    kernel = None
    for order, name in enumerate(KERNELS):
        try:
            kernel = kernel.derivative(FIRST) if order else _kernel_of(formula)
            evaluate = partial(_emulated, kernel) if emulated else kernel
            faults = [
                _fault(trial, at, evaluate(*at), [pair[order] for pair in pairs])
                for at, pairs in zip(points, answers, strict=True)
            ]
        except Exception as error:  # a crash is wrong, and the run goes on to other formulas
            trial.verdicts[name] = "refused" if isinstance(error, OgiveError) else "wrong"
            trial.failures.append(f"{name}: {type(error).__name__}: {error}")
            break
        trial.verdicts[name] = "wrong" if any(faults) else "right"
        trial.failures += [f"{name}, {fault}" for fault in faults if fault]
    return trial


def _kernel_of(formula: Formula):
    return derive.kernel(formula.text, formula.args, formula.domain or None)


def _emulated(kernel, *arrays: np.ndarray) -> np.ndarray:
    return emulate(getattr(kernel.kernel, arrays[0].dtype.name), *arrays)


def _fault(
    trial: Trial, points: np.ndarray, computed: np.ndarray, answers: list[Expected | None]
) -> str:
    """The worst point beyond the bound in words, if there is one. Counts the points in `trial`."""
    assert computed.dtype == points.dtype
    errors = {i: scaled_error(computed[i], each) for i, each in enumerate(answers) if each}
    trial.judged += len(errors)
    trial.skipped += len(answers) - len(errors)
    over = [i for i, error in errors.items() if error > BOUND]
    if not over:
        return ""
    worst = max(over, key=errors.get)
    return (
        f"{points.dtype}: at {tuple(points[:, worst].tolist())} got {float(computed[worst])!r}, "
        f"not {float(answers[worst].value)!r}: {errors[worst]:.3g} ULP × max(1, κ); "
        f"{len(over)} of {len(errors)} points fail"
    )
