"""Fits made by R and NIST, read from the folder that OGIVE_REFERENCE_DIR names."""

import json
import os
from pathlib import Path

import pandas as pd
import pytest

FOLDER = os.environ.get("OGIVE_REFERENCE_DIR")
needs_reference = pytest.mark.skipif(not FOLDER, reason="OGIVE_REFERENCE_DIR is unset")


def reference_cases(*kinds, file="cases.json"):
    """The cases of these kinds, or all, for `parametrize`; one that skips if there is no folder."""
    if not FOLDER:
        return [pytest.param(None, marks=pytest.mark.skip(reason="OGIVE_REFERENCE_DIR is unset"))]
    cases = json.loads(Path(FOLDER, file).read_text())
    return [
        pytest.param(case, id=case["name"]) for case in cases if not kinds or case["kind"] in kinds
    ]


def reference_frame(case):
    return pd.read_csv(Path(FOLDER, case["file"]))
