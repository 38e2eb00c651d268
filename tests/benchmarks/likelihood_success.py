"""How often a family of several parameters reaches the best known maximum.

Each family has 200 seeded problems, of 100 to 1,000 rows and 1 to 5 correlated columns. In half of
them the second parameter has a column too. The best known maximum is the higher of Ogive's and the
one that SciPy's BFGS finds on SciPy's own density, from the true coefficients. A fit succeeds if
it comes within 1e-6 of that.
"""

from typing import Annotated

import numpy as np
import typer
from scipy.optimize import minimize

from ..support import figures
from ..support.likelihood_problems import FAMILIES, problem

PROBLEMS = 200
PEER = "BFGS from the truth"
COVERAGE = """How often the 95% intervals of a family of several parameters hold the truth.

Wald's intervals for all the coefficients, on 200 seeded problems a family, of 100 to 1,000 rows.
Chance moves a coverage by about 0.8 points.
"""


@np.errstate(all="ignore")
def outcome(family: str, seed: int) -> tuple[list[bool], np.ndarray]:
    """Whether Ogive and the peer reach the maximum, and whether each interval covers."""
    case = problem(family, seed)
    table = case.fit().table()
    theirs = minimize(lambda theta: -case.loglik(theta), case.truth).x
    values = np.array([case.loglik(table["estimate"]), case.loglik(theirs)])
    covered = (table["low"] < case.truth) & (case.truth < table["high"])
    return (values > np.nanmax(values) - 1e-6).tolist(), covered


def main(save: Annotated[bool, typer.Option(help="Write the figures to docs/figures.")] = False):
    """Count how often the maximum is reached, and how often intervals hold the truth."""
    maxima, coverages = [], []
    for family in FAMILIES:
        reached, covered = zip(*(outcome(family, seed) for seed in range(PROBLEMS)), strict=True)
        ours, theirs = (100 * np.mean(reached, axis=0)).round(1).tolist()
        coverage = round(100 * float(np.concatenate(covered).mean()), 1)
        name = family.replace("_", " ")
        row = {"case": name, "labels": {}}
        maxima.append(row | {"ours": ours, "peers": {PEER: theirs}, "target": 100})
        coverages.append(row | {"ours": coverage, "peers": {}, "target": 95})
        print(f"{name:22} reached {ours}% ({PEER} {theirs}%), covered {coverage}%", flush=True)
    records = {"maxima": (__doc__, maxima), "coverage": (COVERAGE, coverages)}
    for name, (method, rows) in records.items() if save else ():
        path = figures.FIGURES / f"likelihood_{name}.json"
        figures.save(path, method, "success", f"python -m {__spec__.name}", rows)


if __name__ == "__main__":
    typer.run(main)
