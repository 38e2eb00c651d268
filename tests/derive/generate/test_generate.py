"""`generate` writes the same bytes everywhere, and `check` finds whatever differs from them."""

import os
import shutil
import subprocess
import sys

import pytest
from ogive.derive.expr.errors import OgiveError
from ogive.derive.generate import files as generator
from ogive.derive.generate.accounts import account_of
from ogive.derive.source_tree import CHECKOUT


@pytest.fixture
def one_module(monkeypatch):
    """A catalogue of one module, whose search is replaced by its committed text."""
    texts = {
        name: (generator.GENERATED / name).read_text("utf-8") for name in ("relu.py", "relu.json")
    }
    monkeypatch.setattr(generator.catalogue, "modules", list)
    monkeypatch.setattr(generator, "_tables", dict)
    monkeypatch.setattr(generator, "_fixed_files", dict)
    monkeypatch.setattr(generator, "_search_all", lambda names: [texts])


@pytest.mark.usefixtures("one_module")
def test_check_finds_missing_edited_and_orphaned_files_and_generate_mends_them(tmp_path):
    assert generator.generate(check=True, folder=tmp_path) == [
        "relu.json is missing",
        "relu.py is missing",
    ]
    assert not any(tmp_path.iterdir())
    generator.generate(folder=tmp_path)
    with (tmp_path / "relu.py").open("a") as file:
        file.write("# edited\n")
    (tmp_path / "old.py").touch()
    problems = generator.generate(check=True, folder=tmp_path)
    assert [problem.split(":")[0] for problem in problems] == [
        "old.py is orphaned",
        "relu.py is stale or edited",
    ]
    generator.generate(folder=tmp_path)
    assert generator.generate(check=True, folder=tmp_path) == []


def test_an_unknown_module_is_named():
    with pytest.raises(OgiveError, match="no module is called 'sigmod'"):
        generator.generate(check=True, only=["sigmod"])


@pytest.mark.slow
def test_the_bytes_depend_on_neither_hash_order_nor_processor():
    other_machine = {
        "PYTHONHASHSEED": "12345",
        "NUMBA_CPU_NAME": "generic",
        "NPY_DISABLE_CPU_FEATURES": "X86_V3 X86_V4 AVX512_ICL AVX512_SPR",
    }
    command = ["generate", "--check", "--only", "softplus", "cauchit", "logistic_curve"]
    subprocess.run(
        [sys.executable, "-m", "ogive.derive", *command], env=os.environ | other_machine, check=True
    )


@pytest.mark.slow
def test_generate_runs_when_generated_files_are_missing(tmp_path):
    for half in ("derive", "kernels"):
        shutil.copytree(CHECKOUT / half, tmp_path / "ogive" / half)
    lost = [tmp_path / "ogive/kernels/generated" / name for name in ("tables.py", "relu.py")]
    for path in lost:
        path.unlink()
    command = [sys.executable, "-m", "ogive.derive", "generate", "--only", "relu"]
    subprocess.run(command, cwd=tmp_path, check=True)
    for path in lost:
        assert path.read_bytes() == (generator.GENERATED / path.name).read_bytes()


def test_the_account_of_a_kernel_names_its_rules():
    account = account_of("softplus")["float64"]
    assert "write log by log1p" in account["cases"][0]["rules"]
    assert account["measured"]["worst_ulp"] < 4
