import os
import runpy
import subprocess
import sys

import pytest
from ogive.derive.cli import main
from ogive.derive.generate import files as generator


@pytest.fixture
def ogive(capsys):
    def run(*arguments):
        with pytest.raises(SystemExit) as stop:
            main(arguments)
        return stop.value.code, *capsys.readouterr()

    return run


def test_the_main_job(ogive):
    status, out, _ = ogive("derive", "1/(1+exp(-x))")
    assert status == 0
    assert all(part in out for part in ("f(x)·(1 − f(x))", "log(y/(1 − y))", "The accurate form"))
    ours, theirs = (
        line.split() for line in out.splitlines() if line.startswith(("Ogive", "lambdify"))
    )
    assert float(ours[1]) < 4 < 1e6 < float(theirs[1])
    assert ours[-1] == theirs[-1] == "ns"


def test_a_formula_with_no_inverse_still_gets_its_kernel(ogive):
    status, out, _ = ogive("derive", "-x^2")
    assert status == 0
    assert all(part in " ".join(out.split()) for part in ('--domain "x > 0"', "ULP"))


@pytest.mark.parametrize(
    ("arguments", "status", "word"),
    [
        (["-tanh(x)", "tanh(-x)"], 0, "proved"),
        (["|x|", "-x", "--domain", "-1 < x", "--domain", "x < 0"], 0, "proved"),
        (["-log(x)", "-x"], 1, "refuted"),
        (["floor(x) + floor(x + 1/2)", "floor(2x)"], 3, "undecided"),
    ],
)
def test_check_exits_with_its_verdict(ogive, arguments, status, word):
    code, out, _ = ogive("check", *arguments)
    assert (code, out.split(":")[0]) == (status, word)


@pytest.mark.parametrize(
    "arguments",
    [
        ["derive", "1/(1+"],
        ["derive", "x\x1b[2J\n+"],
        ["derive", "x", "--wrt", "t"],
        ["derive", "x", "--domain", "t > 0"],
        ["check", "1/2x", "x"],
        ["show", "nothing"],
        ["emit", "x", "--name", "not a name"],
        ["emit", "x", "--output", "no/such/folder.py"],
    ],
    ids=str,
)
def test_bad_input_gets_one_line(ogive, arguments):
    status, out, err = ogive(*arguments)
    assert (status, out) == (2, "")
    assert err.startswith("ogive: ")
    assert err.removesuffix("\n").isprintable()


def test_show(ogive):
    assert "misquoted" in ogive("show")[1]
    assert ogive("show", "latent", "--format", "markdown")[1].startswith("# Logit and probit")


@pytest.mark.slow
def test_emit_writes_a_module(ogive, tmp_path):
    path = tmp_path / "square.py"
    assert ogive("emit", "x^2", "--name", "sq", "--derivative", "--output", str(path))[0] == 0
    assert runpy.run_path(str(path))["sq_d1"](3.0) == 6


def test_generate_fails_on_what_the_generator_finds(ogive, monkeypatch):
    monkeypatch.setattr(generator, "generate", lambda check, only: [f"{check} {only} is stale"])
    status, _, err = ogive("generate", "--check", "--only", "tanh", "relu")
    assert (status, err) == (1, "True ['tanh', 'relu'] is stale\n")


def test_help_imports_no_sympy_and_prints_on_an_ascii_terminal():
    done = subprocess.run(
        [sys.executable, "-X", "importtime", "-m", "ogive.derive", "derive", "-h"],
        capture_output=True,
        env=os.environ | {"PYTHONIOENCODING": "ascii"},
        check=True,
    )
    assert b"--tolerance" in done.stdout
    assert b"typer" in done.stderr
    assert b"sympy" not in done.stderr


def test_the_version(ogive):
    assert ogive("--version")[1].startswith("ogive 0.")
