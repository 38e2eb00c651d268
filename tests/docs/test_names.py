"""Each function in the table of names gives the same values as the kernel beside it."""

import re
from functools import partial
from operator import attrgetter

import numpy as np
import pytest
from ogive import kernels
from ogive.derive.source_tree import CHECKOUT
from scipy import special, stats

PAGE = (CHECKOUT / "docs/how-to/names.md").read_text(encoding="utf-8")
TABLE = PAGE.partition("## Functions")[2].partition("## Models")[0]
ROWS = re.findall(r"^\| \[`(\w+)`\]\S+ \|(.*?)\|(.*?)\|", TABLE, re.MULTILINE)
SCORES = np.array([[0.02, 0.3, 0.55], [0.6, 0.75, 0.97]])  # in the domain of every one
LABELS = {"logistic_loss": SCORES.round(), "softmax_loss": np.array([2, 0])}
REDUCTIONS = ("softmax", "log_softmax", "logsumexp")


def column(index):
    return [(row[0], row[index].strip("` ")) for row in ROWS if row[index].strip()]


def test_every_row_is_read():
    assert len(ROWS) == TABLE.count("[ogive.kernels.") > 20


@pytest.mark.parametrize(("name", "theirs"), column(1))
def test_scipy_and_numpy(name, theirs):
    if theirs == "np.maximum(x, 0)":
        function = partial(np.maximum, 0)
    else:
        module, _, rest = theirs.partition(".")
        function = attrgetter(rest or module)({"np": np, "stats": stats}.get(module, special))
    expected = function(SCORES, **{"axis": -1} if name in REDUCTIONS else {})
    np.testing.assert_allclose(getattr(kernels, name)(SCORES), expected, rtol=1e-13)


@pytest.mark.slow
@pytest.mark.parametrize(("name", "theirs"), column(2))
def test_pytorch(name, theirs):
    torch = pytest.importorskip("torch")
    function = attrgetter(theirs.replace("F.", "nn.functional."))(torch)
    arguments = [SCORES, LABELS[name]] if name in LABELS else [SCORES]
    expected = function(
        *map(torch.from_numpy, arguments), **{"dim": -1} if name in REDUCTIONS else {}
    )
    ours = getattr(kernels, name)(*arguments)
    np.testing.assert_allclose(ours.mean() if name in LABELS else ours, expected, rtol=1e-13)
