"""Every example in the README and the docs runs, and prints what its page shows."""

import doctest
from importlib import import_module

import pytest
from ogive.derive.source_tree import CHECKOUT
from support.doc_examples import find_examples, matches, mismatches

PAGES = [
    pytest.param(page, id=page.relative_to(CHECKOUT).as_posix())
    for page in [CHECKOUT / "README.md", *sorted((CHECKOUT / "docs").rglob("*.md"))]
    if any(find_examples(page.read_text(encoding="utf-8")))
]
MODULES = [
    ".".join(["ogive", *path.relative_to(CHECKOUT).with_suffix("").parts]).removesuffix(".__init__")
    for half in ("derive", "kernels")
    for path in sorted((CHECKOUT / half).rglob("*.py"))
    if "    >>> " in path.read_text(encoding="utf-8")
]


@pytest.mark.slow
@pytest.mark.parametrize("module", MODULES)
def test_examples_in_docstrings(module):
    flags = doctest.ELLIPSIS | doctest.NORMALIZE_WHITESPACE
    assert not doctest.testmod(import_module(module), optionflags=flags).failed


@pytest.mark.slow
@pytest.mark.parametrize("page", PAGES)
def test_examples_print_what_the_page_shows(page, tmp_path):
    for framework in ("torch", "jax"):
        if f"\nimport {framework}\n" in page.read_text(encoding="utf-8"):
            pytest.importorskip(framework)
    if wrong := mismatches(page.read_text(encoding="utf-8"), tmp_path):
        pytest.fail("\n\n".join(wrong), pytrace=False)


@pytest.mark.parametrize(
    ("markdown", "wrong"),
    [
        ("```python\nx = 2\n```\n\n```python\nprint(x)\n```\n\n```text\n2\n```", 0),
        ("```python\nprint(2)\n```\n\n```text\n3\n```", 1),
        ("```python\nprint(2)\n```", 1),
        ("```python\nprint(2)\n```\n\nUnrelated:\n\n```text\n2\n```", 1),
        ("!!! note\n\n    ```python\n    print(2)\n    ```\n\n    ```text\n    3\n    ```", 1),
        ('```console\n$ python -c "print(2)"\n2\n$ python -c "print(2)"\n3\n```', 1),
        ('```python title="excerpt.py"\nprint(2)\n```', 0),
    ],
)
def test_a_wrong_output_is_caught(markdown, wrong, tmp_path):
    assert len(mismatches(markdown, tmp_path)) == wrong


@pytest.mark.parametrize("source", ["1 / 0", "import warnings; warnings.warn('careful')"])
def test_an_example_that_raises_or_warns_is_caught(source, tmp_path):
    with pytest.raises(AssertionError, match="the example at line 1"):
        mismatches(f"```python\n{source}\n```", tmp_path)


def test_dots_match_anything_but_the_rest_must_agree():
    assert matches("took ... s\n[1.  2.]", "took 0.3 s [1. 2.]")
    assert not matches("a ... c", "a b")
    assert not matches("0.5", "0.55")
