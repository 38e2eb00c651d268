"""How often a curve fit's 95% intervals hold the truth.

Each row is 1,000 seeded assays: ten doses in triplicate, which span about twice the whole rise,
with noise of 5% of the span or, for proportions, 40 trials at each. The midpoint is central, or
nine tenths of the way to the top dose. A row gives the interval whose coverage is furthest from
95%, among those for the parameters, for the dose at 80% of the span, and for the dose at the
response half-way up. Chance moves a coverage by about 0.7 points. The target is 93 to 97%.
"""

import warnings
from typing import Annotated

import numpy as np
import typer
from ogive.kernels.fit import UndeterminedWarning, fit_curve

from ..support import curve_problems as problems
from ..support import figures

PLACES = {"central": 0.5, "near the edge": 0.9}


def coverages(model: str, place: float, family: str, count: int) -> dict[str, dict[str, float]]:
    """By method and by quantity, in per cent."""
    assays = [problems.assay(model, place, seed, family) for seed in range(count)]
    x, y = (np.concatenate([getattr(each, name) for each in assays]) for name in "xy")
    trials = np.full(len(x), problems.TRIALS) if family == "binomial" else None
    by = np.arange(count).repeat(len(assays[0].x))
    with warnings.catch_warnings(action="ignore", category=UndeterminedWarning):
        fits = fit_curve(x, y, model, weights=trials, by=by, family=family)
    relative, _ = problems.true_dose(assays[0], 0.8)
    absolute, response = problems.true_dose(assays[0], 0.5)
    if model == "inv_logistic4":
        absolute, response = response, absolute
    truths = assays[0].truth | {"ED80": relative, f"x at {response:.10g}": absolute}
    tables = {
        each: fits.table(method=each, p=0.8, response=response) for each in ("profile", "wald")
    }
    return {
        method: {
            name: 100 * np.mean((table[f"{name}_low"] <= truth) & (truth <= table[f"{name}_high"]))
            for name, truth in truths.items()
        }
        for method, table in tables.items()
    }


def main(
    count: Annotated[int, typer.Option(help="Assays in each row.")] = 1000,
    save: Annotated[bool, typer.Option(help="Write the figures to docs/figures.")] = False,
):
    """Count how often profile and Wald intervals hold the true value."""
    rows, cases = [], [(model, "gaussian") for model in problems.FORMULAS]
    for model, family in [*cases, ("logistic4", "binomial"), ("hill", "binomial")]:
        for midpoint, place in PLACES.items():
            found = coverages(model, place, family, count)
            ours, wald = (
                round(max(each.values(), key=lambda value: abs(value - 95)), 1)
                for each in found.values()
            )
            labels = {"family": family, "midpoint": midpoint}
            row = {"case": model, "labels": labels, "ours": ours, "peers": {"Wald": wald}}
            rows.append(row | {"target": 95})
            each = ", ".join(f"{name} {value:.1f}" for name, value in found["profile"].items())
            print(f"{model}, {family}, {midpoint}: {each}; Wald's furthest {wald}", flush=True)
    if save:
        command = f"python -m {__spec__.name}"
        figures.save(figures.FIGURES / "curve_coverage.json", __doc__, "success", command, rows)


if __name__ == "__main__":
    typer.run(main)
