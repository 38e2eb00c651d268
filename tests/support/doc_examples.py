"""Find the examples in a Markdown page, run them, and compare what they print.

A `python` block prints what the `text` block right after it shows, or nothing. A `console` block
holds commands, each followed by its output. Other blocks, and those with a title, are not run.
Nor is one that imports PyTorch where that is not installed, as in a plain install.
"""

import os
import re
import shlex
import subprocess
import sys
from dataclasses import dataclass
from importlib.util import find_spec
from pathlib import Path
from textwrap import dedent

FENCE = re.compile(
    r"^(?P<indent> *)```(?P<info>[^\n]*)\n(?P<body>.*?)^(?P=indent)```$", re.MULTILINE | re.DOTALL
)
SEPARATOR = "\x1e"


@dataclass(frozen=True)
class Example:
    language: str
    line: int
    source: str
    expected: str


def find_examples(markdown):
    blocks = list(FENCE.finditer(markdown))
    for block, following in zip(blocks, [*blocks[1:], None], strict=False):
        line = markdown.count("\n", 0, block.start()) + 1
        body = dedent(block["body"])
        if block["info"] == "python":
            shows_output = (
                following is not None
                and following["info"] == "text"
                and not markdown[block.end() : following.start()].strip()
            )
            yield Example("python", line, body, following["body"] if shows_output else "")
        elif block["info"] == "console":
            for session in re.split(r"^\$ ", body, flags=re.MULTILINE)[1:]:
                command, _, expected = session.partition("\n")
                yield Example("console", line, command, expected)


def matches(expected, printed):
    """Runs of whitespace are all alike, and `...` stands for anything."""
    parts = (re.escape(" ".join(part.split())) for part in expected.split("..."))
    return re.fullmatch(".*?".join(parts), " ".join(printed.split())) is not None


def mismatches(markdown, folder):
    """Run a page's examples in `folder`, and describe each one that prints something else."""
    examples = list(find_examples(markdown))
    if not find_spec("torch"):
        examples = [example for example in examples if "import torch" not in example.source]
    scripts = [example for example in examples if example.language == "python"]
    commands = [example for example in examples if example.language == "console"]
    printed = _run_python(scripts, folder) if scripts else []
    printed += [_run(shlex.split(c.source), folder, subprocess.STDOUT).stdout for c in commands]
    return [
        f"line {example.line}:\n{example.source}\nexpected:\n{example.expected}\nprinted:\n{output}"
        for example, output in zip(scripts + commands, printed, strict=True)
        if not matches(example.expected, output)
    ]


def _run_python(examples, folder):
    """One process for the page, so that its blocks share names and pages share nothing."""
    program = "\n".join(f"{example.source}\nprint({SEPARATOR!r})" for example in examples)
    finished = _run([sys.executable, "-W", "error", "-c", program], folder, subprocess.PIPE)
    *outputs, _ = finished.stdout.split(SEPARATOR)
    failed = examples[min(len(outputs), len(examples) - 1)]
    assert finished.returncode == 0, f"the example at line {failed.line}:\n{finished.stderr}"
    return outputs


def _run(command, folder, stderr):
    path = os.pathsep.join([str(Path(sys.executable).parent), os.environ["PATH"]])
    environment = os.environ | {
        "PATH": path,
        "COLUMNS": "88",
        "MPLBACKEND": "agg",
        "PYTHONUTF8": "1",
    }
    return subprocess.run(
        command,
        cwd=folder,
        env=environment,
        stdout=subprocess.PIPE,
        stderr=stderr,
        encoding="utf-8",
        timeout=600,
    )
