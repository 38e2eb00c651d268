"""Fits made by R and NIST, read from the folder that OGIVE_REFERENCE_DIR names."""

import json
import os
from pathlib import Path

import pandas as pd
import pytest

FOLDER = os.environ.get("OGIVE_REFERENCE_DIR")


def reference_cases(*kinds):
    """The cases of these kinds for `parametrize`, or one that skips if there is no folder."""
    if not FOLDER:
        return [pytest.param(None, marks=pytest.mark.skip(reason="OGIVE_REFERENCE_DIR is unset"))]
    cases = json.loads(Path(FOLDER, "cases.json").read_text())
    return [pytest.param(case, id=case["name"]) for case in cases if case["kind"] in kinds]


def reference_frame(case):
    return pd.read_csv(Path(FOLDER, case["file"]))
