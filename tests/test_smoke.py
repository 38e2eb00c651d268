"""One example of each main job, for the platforms that do not run the whole suite."""

import subprocess
import sys

import numpy as np
import pandas as pd
import pytest
from ogive import derive, kernels


def test_a_derivative_is_checked():
    slope = derive.derivative("log(1 + exp(x))").result
    assert derive.check(str(slope), "1/(1 + exp(-x))").status == "proved"


def test_a_formula_compiles_to_an_accurate_kernel():
    loglik = derive.kernel("log(1 - exp(-exp(x)))")
    np.testing.assert_allclose(loglik([-50.0, 4.0]), [-50, -np.exp(-np.exp(4))], rtol=1e-12)


def test_a_model_formula_recovers_its_groups_means():
    counts = pd.DataFrame({"y": [1, 3, 5, 7], "group": list("aabb")})
    model = kernels.fit.GLM.from_formula("y ~ group", counts, family="poisson")
    np.testing.assert_allclose(model.predict(counts), [2, 2, 6, 6], rtol=1e-7)


@pytest.mark.slow
def test_the_command_prints_an_inverse():
    command = [sys.executable, "-m", "ogive.derive", "derive", "1/(1+exp(-x))"]
    assert "log(" in subprocess.check_output(command, encoding="utf-8")
