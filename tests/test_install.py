"""Ogive installs from a wheel, an sdist and a git URL, and works far from its checkout."""

import os
import shutil
import subprocess
import sys
import zipfile
from importlib.metadata import version
from pathlib import Path

import pytest
from ogive.derive.source_tree import CHECKOUT

pytestmark = pytest.mark.slow

UV = [sys.executable, "-m", "uv"]
README_EXAMPLES = """
import pathlib, runpy, sys
examples = runpy.run_path(sys.argv[1])
readme = pathlib.Path(sys.argv[2]).read_text(encoding="utf-8")
assert any(examples["find_examples"](readme)), "the README has no examples"
sys.exit("\\n".join(examples["mismatches"](readme, ".")) or None)
"""
PLOT = "from ogive.kernels import fit; fit.fit_curve(range(7), [2, 3, 6, 12, 18, 21, 22]).plot()"


def run(*command, cwd, fails=False):
    environment = {name: value for name, value in os.environ.items() if name != "PYTHONPATH"}
    finished = subprocess.run(
        command, cwd=cwd, env=environment, capture_output=True, encoding="utf-8", timeout=900
    )
    assert bool(finished.returncode) == fails, finished.stdout + finished.stderr
    return finished.stderr if fails else finished.stdout


@pytest.fixture(scope="module")
def repository(tmp_path_factory):
    """The working tree as a new repository, so that building leaves nothing in the checkout."""
    copy = tmp_path_factory.mktemp("repository")
    listed = run(
        "git", "ls-files", "-z", "--cached", "--others", "--exclude-standard", cwd=CHECKOUT
    )
    for name in listed.split("\0"):
        if (CHECKOUT / name).is_file():
            (copy / name).parent.mkdir(parents=True, exist_ok=True)
            shutil.copy(CHECKOUT / name, copy / name)
    author = ["-c", "user.name=Test", "-c", "user.email=test@example.com"]
    for arguments in (["init"], ["add", "."], ["commit", "--no-gpg-sign", "-m", "Copy"]):
        run("git", *author, *arguments, cwd=copy)
    return copy


@pytest.fixture(scope="module")
def sources(repository):
    run(*UV, "build", "--sdist", "--wheel", cwd=repository)
    (wheel,), (sdist,) = (repository.glob(f"dist/*.{suffix}") for suffix in ("whl", "tar.gz"))
    return {"wheel": wheel, "sdist": sdist, "git": f"ogive @ git+{repository.as_uri()}"}


def test_the_wheel_holds_all_of_ogive_and_nothing_else(repository, sources):
    with zipfile.ZipFile(sources["wheel"]) as wheel:
        held = {name for name in wheel.namelist() if ".dist-info/" not in name}
    halves = run("git", "ls-files", "derive", "kernels", cwd=repository).split()
    assert held == {f"ogive/{name}" for name in halves}
    assert {"ogive/derive/py.typed", "ogive/kernels/py.typed"} <= held
    assert any(name.endswith(".lark") for name in held)


@pytest.mark.parametrize("source", ["wheel", "sdist", "git"])
def test_a_fresh_environment_runs_the_main_job_and_the_readme(sources, source, tmp_path):
    run(*UV, "venv", "--python", sys.executable, "environment", cwd=tmp_path)
    scripts = tmp_path / "environment" / Path(sys.executable).parent.name
    python = shutil.which("python", path=scripts)
    run(*UV, "pip", "install", "--python", python, sources[source], cwd=tmp_path)
    ogive = shutil.which("ogive", path=scripts)

    where = run(python, "-c", "from ogive import kernels; print(kernels.__file__)", cwd=tmp_path)
    assert Path(where).is_relative_to(tmp_path)
    assert version("ogive") in run(ogive, "--version", cwd=tmp_path)
    assert "ULP" in run(ogive, "derive", "1/(1+exp(-x))", cwd=tmp_path)
    runner = CHECKOUT / "tests" / "support" / "doc_examples.py"
    run(python, "-c", README_EXAMPLES, runner, CHECKOUT / "README.md", cwd=tmp_path)
    assert "ogive[plot]" in run(python, "-c", PLOT, cwd=tmp_path, fails=True)
