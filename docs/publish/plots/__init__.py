"""The site's plots. Each is a function that returns its axes; its docstring is the caption."""

import inspect
from collections.abc import Callable
from functools import cache

from matplotlib.axes import Axes

from ..typeset import prose
from . import classes, curves, fits, rounding
from .canvas import as_svg, book_style

PLOTS: dict[str, Callable[[], list[Axes]]] = {
    draw.__name__: draw for module in (curves, classes, fits, rounding) for draw in module.PLOTS
}


@cache
def plot(name: str) -> str:
    """HTML for the plot of that name."""
    draw = PLOTS[name]
    return plate(draw, " ".join(inspect.cleandoc(draw.__doc__ or "").split()))


def plate(draw: Callable[[], list[Axes]], caption: str) -> str:
    """HTML for some plots over a caption."""
    subject = caption.partition(". ")[0]
    with book_style():
        plots = "".join(as_svg(axes, axes.get_title() or subject) for axes in draw())
    below = f"<figcaption>{prose(caption)}</figcaption>" if caption else ""
    return f'<figure class="og-plate"><div data-search-exclude>{plots}</div>{below}</figure>'
