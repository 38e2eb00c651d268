"""From starting a process to its first result.

Each time is a whole Python process. A warm run finds Ogive's compiled code and derived kernels on
disk, and a cold one starts from an empty cache folder. The peers do the nearest job that they can:
for a formula, that is evaluating it as typed, with no search for an accurate form. Importing Numba,
which comes before anything that Ogive does, is shown for scale.
"""

import os
import subprocess
import sys
import sysconfig
import tempfile
from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path

from . import OURS, Case, Contestants

FORMULA = "x*tanh(log(1+exp(x)))"
DATA = "import numpy as np; x = np.linspace(-5, 5, 1000)"
FIRST_KERNEL = f"{DATA}; from ogive import kernels; kernels.sigmoid(x)"
FIRST_FORMULA = f"{DATA}; from ogive import derive; derive.kernel({FORMULA!r})(x)"
KERNEL_PEERS = {
    "scipy": f"{DATA}; from scipy.special import expit; expit(x)",
    "torch": f"{DATA}; import torch; torch.sigmoid(torch.from_numpy(x))",
    "jax": f"{DATA}; import jax; jax.nn.sigmoid(x).block_until_ready()",
}
FIT_DATA = f"{DATA}; X, y = x[:, None], np.sin(7 * x) < x / 4"
FIRST_FIT = f"{FIT_DATA}; from ogive import kernels; kernels.fit.LogisticRegression().fit(X, y)"
FIT_PEERS = {
    "sklearn": f"{FIT_DATA}; import sklearn.linear_model as m; m.LogisticRegression().fit(X, y)"
}
FIRST_LIKELIHOOD = (
    f"{DATA}; from ogive import derive, kernels; family = derive.likelihood("
    "'event*((log(y)-mu)/sigma - log(sigma*y)) - exp((log(y)-mu)/sigma)', "
    "{'mu': 'identity', 'sigma': 'log'}, ['y > 0', 'event >= 0', 'event <= 1']); "
    "data = {'x': x, 'time': np.exp(x + np.sin(99 * x)), 'event': np.sin(7 * x) < 0.5}; "
    "print(family.derivation, kernels.fit.GLM.from_formula('time ~ x', data, family=family, "
    "predictors={'sigma': '~ x'}).summary())"
)
NUMBA = "import numba"
AS_TYPED = "import sympy as sp; t = sp.Symbol('t'); f = t*sp.tanh(sp.log(1+sp.exp(t)))"
FORMULA_PEERS = {
    "lambdify": f"{DATA}; {AS_TYPED}; sp.lambdify(t, f, 'numpy')(x)",
    "jax": f"{DATA}; {AS_TYPED}; import jax; np.asarray(jax.jit(sp.lambdify(t, f, 'jax'))(x))",
}
COMMANDS = (
    ["--help"],
    ["check", "1/(1+exp(-x))", "exp(x)/(1+exp(x))"],
    ["derive", "1/(1+exp(-x))"],
    ["show", "latent"],
    ["emit", "log(1+exp(x))"],
)


def _python(code: str) -> list[str]:
    return [sys.executable, "-c", code]


def _run(command: list[str], cold: bool = False) -> None:
    with tempfile.TemporaryDirectory() as empty:
        environment = os.environ | ({"OGIVE_CACHE_DIR": empty} if cold else {})
        subprocess.run(command, check=True, cwd=empty, env=environment, stdout=subprocess.DEVNULL)


def _contestants(command: list[str], others: dict[str, str], cold: bool) -> Contestants:
    if not cold:
        _run(command)
    calls: dict[str, Callable] = {
        name: partial(_run, _python(code)) for name, code in others.items()
    }
    return {OURS: partial(_run, command, cold), **calls}


def _case(name: str, command: list[str], others: dict[str, str], cache: str = "warm") -> Case:
    prepare = partial(_contestants, command, others, cache == "cold")
    return Case(name, prepare, {"cache": cache}, yardsticks=(NUMBA,), warm_up=False, seconds=2)


def cases() -> Iterator[Case]:
    yield _case(
        "first result, against a bare import", _python(FIRST_KERNEL), {"torch": "import torch"}
    )
    for cache in "warm", "cold":
        yield _case("kernels.sigmoid", _python(FIRST_KERNEL), KERNEL_PEERS | {NUMBA: NUMBA}, cache)
        yield _case("derive.kernel", _python(FIRST_FORMULA), FORMULA_PEERS, cache)
        yield _case("LogisticRegression.fit", _python(FIRST_FIT), FIT_PEERS, cache)
        yield _case("a typed Weibull, derived and fitted", _python(FIRST_LIKELIHOOD), {}, cache)
    for arguments in COMMANDS:
        ogive = str(Path(sysconfig.get_path("scripts"), "ogive"))
        yield _case(f"ogive {arguments[0]}", [ogive, *arguments], {})
    config = Path(__file__).parents[2] / "mkdocs.yml"
    site = [sys.executable, "-m", "mkdocs", "build", "--quiet", f"--config-file={config}"]
    with tempfile.TemporaryDirectory() as folder:
        yield _case("mkdocs build", [*site, f"--site-dir={folder}"], {})
