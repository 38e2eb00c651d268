"""Draw with matplotlib, in colours and fonts that the page supplies.

A plot goes into the page as SVG. Its colours are CSS variables, so one drawing serves the light
and the dark mode.
"""

import hashlib
import html
import io
import re
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

import matplotlib
from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.font_manager import fontManager
from matplotlib.rcsetup import cycler

from ..fonts import TEXT_FONT

# Stand-ins, which `as_svg` replaces by the variables of docs/assets/book.css.
_NAMES = ("ink", "muted", "rule", "paper", "blue", "orange", "green", "purple", "gold")
_STAND_INS = {name: f"#0000{number:02x}" for number, name in enumerate(_NAMES, start=1)}
INK, MUTED, RULE, PAPER, BLUE, ORANGE, GREEN, PURPLE, GOLD = _STAND_INS.values()
SERIES = (BLUE, ORANGE, GREEN, PURPLE, GOLD)

_STYLE: dict[Any, Any] = {
    "font.family": ["Source Serif Pro", "DejaVu Serif"],
    "font.size": 11,
    "text.color": INK,
    "axes.edgecolor": MUTED,
    "axes.labelcolor": INK,
    "axes.linewidth": 0.6,
    "axes.prop_cycle": cycler(color=SERIES),
    "axes.spines.right": False,
    "axes.spines.top": False,
    "axes.titlesize": 11.5,
    "axes.xmargin": 0,
    "legend.fontsize": 10.5,
    "legend.frameon": False,
    "legend.handlelength": 1.6,
    "legend.labelspacing": 0.3,
    "lines.linewidth": 1.8,
    "lines.markersize": 5,
    "svg.fonttype": "none",
    "svg.hashsalt": "ogive",
    "xtick.color": MUTED,
    "xtick.labelsize": 10,
    "ytick.color": MUTED,
    "ytick.labelsize": 10,
}
_SUPERSCRIPTS = str.maketrans("-0123456789", "⁻⁰¹²³⁴⁵⁶⁷⁸⁹")


@contextmanager
def book_style() -> Iterator[None]:
    """Plots made and saved inside this block have the site's look."""
    fontManager.addfont(TEXT_FONT)
    with matplotlib.rc_context(_STYLE):
        yield


def wide(xlabel: str = "x", ylabel: str = "", height: float = 3.0) -> Axes:
    """Axes for a plot that stands alone."""
    return _axes((4.7, height), xlabel=xlabel, ylabel=ylabel)


def half(title: str, xlabel: str = "x", ylabel: str = "", height: float = 3.1) -> Axes:
    """Axes for one of several plots, which stand in pairs on a desk and in a column on a phone."""
    return _axes((3.9, height), title=title, xlabel=xlabel, ylabel=ylabel)


def _axes(inches: tuple[float, float], **labels: Any) -> Axes:
    return Figure(inches, layout="constrained").add_subplot(**labels)


def guides(axes: Axes, *, x: tuple[float, ...] = (), y: tuple[float, ...] = ()) -> None:
    """Faint rules behind the curves."""
    for draw, positions in ((axes.axvline, x), (axes.axhline, y)):
        for position in positions:
            draw(position, color=RULE, linewidth=0.8, zorder=0)


def powers_of_ten(axes: Axes, exponents: range) -> None:
    """A logarithmic y axis, labelled in plain text so that it takes the page's font."""
    axes.set_yscale("log")
    labels = [f"10{str(n).translate(_SUPERSCRIPTS)}" if n else "1" for n in exponents]
    axes.set_yticks([10.0**n for n in exponents], labels)
    axes.minorticks_off()


def as_svg(axes: Axes, description: str) -> str:
    """The plot as one line of HTML."""
    figure, buffer = axes.figure, io.StringIO()
    assert isinstance(figure, Figure)
    figure.savefig(buffer, format="svg", transparent=True)
    view_box = re.findall(r'viewBox="[^"]*"', buffer.getvalue())[0]
    # Drop what is meant for a file of its own: metadata, a global style, ids that would repeat.
    drawing = buffer.getvalue().partition("</defs>")[2]
    drawing = re.sub(r'<g id="[^"]*"', "<g", drawing)
    drawing = _without_references(" ".join(drawing.split()))
    drawing = re.sub(r"font-family: [^;\"]*;?", "", drawing)
    for name, stand_in in _STAND_INS.items():
        drawing = drawing.replace(stand_in, f"var(--og-{name})")
    label = html.escape(description)
    return f'<svg {view_box} role="img" aria-label="{label}">{drawing}'


def _without_references(drawing: str) -> str:
    """Draw each marker in place, and give the clipping paths names that no other plot has.

    A browser makes a tree of its own for every <use>, which takes seconds for a few thousand.
    """
    markers = dict(re.findall(r'<path id="(\w+)" d="([^"]*)"', drawing))

    def in_place(use: re.Match[str]) -> str:
        outline, x, y = markers[use[1]], f"{float(use[2]):.2f}", f"{float(use[3]):.2f}"
        if circle := re.match(r"M 0 (\S+) C", outline):
            return f'<circle cx="{x}" cy="{y}" r="{circle[1]}"'
        return f'<path d="{outline}" transform="translate({x} {y})"'

    drawing = re.sub(r'<defs> <path id="\w+"[^>]*/> </defs>', "", drawing)
    drawing = re.sub(r'<use xlink:href="#(\w+)" x="([^"]*)" y="([^"]*)"', in_place, drawing)
    own = hashlib.sha256(drawing.encode()).hexdigest()[:8]
    return re.sub(r'(clipPath id="|url\(#)', rf"\1clip-{own}-", drawing)
