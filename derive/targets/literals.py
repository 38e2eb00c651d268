"""Numbers, and tables of them, as Python source."""

import math
from collections.abc import Iterator
from typing import Any

LINE = 100
INDENT = "    "


def print_literal(value: object) -> str:
    """Write a Python literal; infinities and NaN use the names in `math`."""
    if isinstance(value, float) and not math.isfinite(value):
        return "nan" if math.isnan(value) else "inf" if value > 0 else "-inf"
    if isinstance(value, tuple):
        return f"({', '.join(map(print_literal, value))}{',' * (len(value) == 1)})"
    if isinstance(value, dict):
        pairs = (f"{print_literal(key)}: {print_literal(item)}" for key, item in value.items())
        return f"{{{', '.join(pairs)}}}"
    return f'"{value}"' if isinstance(value, str) and value.isidentifier() else repr(value)


def assignment(head: str, value: Any, per_line: int = 1, indent: str = "") -> Iterator[str]:
    """`head` and a literal: on one line if they fit, and otherwise `spread` over several."""
    line = f"{indent}{head}{print_literal(value)}{',' * bool(indent)}"
    fits = len(line) <= LINE or not isinstance(value, dict | tuple)
    return iter([line]) if fits else spread(head, value, per_line, indent)


def spread(head: str, value: Any, per_line: int = 1, indent: str = "") -> Iterator[str]:
    """A dict or tuple with an item to a line, or `per_line` of them if they are floats."""
    opening, closing = "{}" if isinstance(value, dict) else "()"
    inner = indent + INDENT
    yield f"{indent}{head}{opening}"
    if isinstance(value, dict):
        for key, item in value.items():
            yield from assignment(f"{print_literal(key)}: ", item, per_line, inner)
    elif all(isinstance(item, float) for item in value):
        for start in range(0, len(value), per_line):
            yield inner + " ".join(f"{print_literal(x)}," for x in value[start : start + per_line])
    else:
        for item in value:
            yield from assignment("", item, per_line, inner)
    yield f"{indent}{closing}{',' * bool(indent)}"
