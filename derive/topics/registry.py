"""The list of topics, and how one is printed."""

import sys
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from ..derivation import Derivation, Table

Sections = Mapping[str, Callable[[], "Derivation | Table"]]


@dataclass(frozen=True)
class Topic:
    """A module of this package, whose `SECTIONS` build its derivations and tables in order."""

    name: str
    title: str
    summary: str

    def section(self, key: str) -> "Derivation | Table":
        """One derivation or table, checked as it is built."""
        builders = self._builders()
        if key not in builders:
            raise KeyError(f"{self.name} has no section {key!r}; it has {', '.join(builders)}")
        return builders[key]()

    def sections(self) -> dict[str, "Derivation | Table"]:
        """Every derivation and table by its key, in reading order."""
        return {key: build() for key, build in self._builders().items()}

    def show(self) -> None:
        """Print each section as soon as it has been checked."""
        _write(f"{self.title}\n{'═' * len(self.title)}\n{self.summary}\n")
        for build in self._builders().values():
            _write(f"\n{build()}\n")

    def markdown(self) -> str:
        """The whole topic in Markdown."""
        sections = (section.markdown() for section in self.sections().values())
        return "\n".join([f"# {self.title}\n", *sections])

    _repr_markdown_ = markdown

    def latex(self) -> str:
        """The whole topic as a LaTeX section."""
        sections = (section.latex() for section in self.sections().values())
        return "\n".join([f"\\section{{{self.title}}}\n", *sections])

    def _builders(self) -> Sections:
        return import_module(f".{self.name}", __package__).SECTIONS


def _write(text: str) -> None:
    # A terminal or pipe that lacks σ gets its code point, not a traceback.
    encoding = sys.stdout.encoding or "utf-8"
    print(text.encode(encoding, "backslashreplace").decode(encoding), end="", flush=True)


TOPICS = {
    topic.name: topic
    for topic in (
        Topic("sigmoid", "The sigmoid", "The function, its derivatives, and its relatives."),
        Topic("inverses", "Inverses", "Undoing an S-curve, and the slope of an inverse."),
        Topic("bayes", "Why the posterior is a sigmoid", "From Bayes' rule to σ and softmax."),
        Topic("latent", "Logit and probit from a threshold", "A hidden score, noise, a cut-off."),
        Topic("likelihood", "Likelihood and GLMs", "Gradients, Hessians, and how a fit is found."),
        Topic("backprop", "Networks", "Backpropagation, and which activation goes where."),
        Topic("misquoted", "Wrong formulas that circulate", "Where each fails, and what is right."),
    )
}
