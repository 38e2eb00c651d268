"""How often a curve fit reaches the best known residual.

Each model has 1,000 seeded problems: 8 to 100 points, evenly spaced, scattered or replicated; noise
from 0.1% to 10% of the span; rising or falling; any part of the S in view; units from 1e-6 to 1e6,
and origins up to thousands of units away. The best known residual is the least that any fit
reaches, among them SciPy's `curve_fit` started at the true parameters with tight tolerances. A fit
succeeds if it comes within a millionth of that. The usual guess takes the extremes of y, the median
of x, and ones.
"""

import warnings
from typing import Annotated

import numpy as np
import typer
from ogive.kernels.fit import UndeterminedWarning, fit_curve

from ..support import curve_problems as problems
from ..support import figures

PROBLEMS = 1000
PEERS = ("curve_fit, default start", "curve_fit, usual guess")


def successes(problem: problems.Problem) -> list[bool]:
    model, x, y, _ = problem
    with warnings.catch_warnings(action="ignore", category=UndeterminedWarning):
        ours = np.sum((y - fit_curve(x, y, model).predict(x)) ** 2)
    starts = None, problems.usual_guess(model, x, y)
    found = [ours, *(problems.scipy_rss(problem, start) for start in starts)]
    best = min(problems.best_known_rss(problem), *found)
    return [problems.reaches(rss, best) for rss in found]


def main(save: Annotated[bool, typer.Option(help="Write the figures to docs/figures.")] = False):
    """Count how often `fit_curve` and SciPy's `curve_fit` find the best curve."""
    rows = []
    for model in problems.FORMULAS:
        outcomes = [successes(problems.random_problem(model, seed)) for seed in range(PROBLEMS)]
        ours, *others = (100 * np.mean(outcomes, axis=0)).round(1).tolist()
        peers = dict(zip(PEERS, others, strict=True))
        rows.append({"case": model, "labels": {}, "ours": ours, "peers": peers, "target": 99.8})
        print(
            f"{model:14} Ogive {ours:5}%",
            *(f"{name} {each:5}%" for name, each in peers.items()),
            sep="; ",
        )
    if save:
        command = f"python -m {__spec__.name}"
        figures.save(figures.FIGURES / "curve_success.json", __doc__, "success", command, rows)


if __name__ == "__main__":
    typer.run(main)
