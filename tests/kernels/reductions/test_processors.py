import platform
import subprocess
import sys
from pathlib import Path

import pytest


@pytest.mark.slow
@pytest.mark.skipif(platform.machine() != "x86_64", reason="names an x86 processor")
def test_the_contract_holds_with_narrow_vectors_and_no_fma(monkeypatch):
    monkeypatch.setenv("NUMBA_CPU_NAME", "generic")
    accuracy = Path(__file__).with_name("test_accuracy.py")
    command = [sys.executable, "-m", "pytest", "-q", "-p", "no:cacheprovider", accuracy]
    result = subprocess.run(command, capture_output=True, text=True, check=False)
    assert result.returncode == 0, result.stdout
