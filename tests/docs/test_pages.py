"""The pages leave nothing out. None of this needs the site to be built."""

import re
from importlib import import_module

import pytest
from ogive import derive, kernels
from ogive.derive.catalogue.functions import NAMES
from ogive.derive.cli.commands import app
from ogive.derive.source_tree import CHECKOUT
from ogive.derive.topics import TOPICS

from docs.publish.demos import DEMOS
from docs.publish.directives import expand
from docs.publish.plots import PLOTS

DOCS = CHECKOUT / "docs"
PAGES = "\n".join(page.read_text(encoding="utf-8") for page in DOCS.rglob("*.md"))


def asked_for(directive):
    return set(re.findall(rf'{directive}\("(\w+)"\)', PAGES))


def test_every_plot_demo_and_command_is_on_a_page():
    assert asked_for("plot") == set(PLOTS)
    assert asked_for("demo") == set(DEMOS)
    assert asked_for("command_line") == {each.callback.__name__ for each in app.registered_commands}


@pytest.mark.parametrize("topic", TOPICS)
def test_every_section_of_a_topic_is_in_its_chapter(topic, monkeypatch):
    shown = set()
    monkeypatch.setattr("docs.publish.directives.plot", lambda name: "")
    monkeypatch.setattr("docs.publish.directives.section", lambda *key, **_: shown.add(key) or "")
    expand((DOCS / "learn" / f"{topic}.md").read_text(encoding="utf-8"), DOCS)
    keys = import_module(f"ogive.derive.topics.{topic}").SECTIONS
    assert not {(topic, key) for key in keys} - shown


@pytest.mark.parametrize("package", [derive, kernels, kernels.fit], ids=lambda each: each.__name__)
def test_every_public_name_is_in_the_reference(package):
    documented = re.findall(rf"^::: {package.__name__}\.(?:\w+\.)*(\w+)$", PAGES, re.MULTILINE)
    assert not set(package.__all__) - {*documented, *NAMES, "fit"}


def test_every_name_in_the_reference_is_where_its_page_says():
    for page in (DOCS / "reference/api").glob("*.md"):
        text = page.read_text(encoding="utf-8")
        package = import_module(text.partition("\n")[0].removeprefix("# "))
        for name in re.findall(r"^::: \S+\.(\w+)$", text, re.MULTILINE):
            assert callable(getattr(package, name)), name


def test_braces_in_tex_are_not_directives():
    assert expand(r"$e^{{x}} \text{#1}$ {{ number(0.5) }}", DOCS) == r"$e^{{x}} \text{#1}$ 0.5"
