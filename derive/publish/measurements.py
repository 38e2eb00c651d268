"""The page of figures, from the records that the benchmark and accuracy commands save."""

import json
from collections.abc import Callable, Iterator, Sequence
from pathlib import Path
from statistics import geometric_mean
from textwrap import indent
from typing import Any

from ..derivation.names import prose_in_markdown
from .derivations import number, table
from .timings import Row, duration, ratio

Suite = dict[str, Any]


def measurements(folder: Path, kind: str) -> str:
    """Markdown for every suite in `folder` of one kind, "speed", "accuracy" or "success"."""
    saved = (json.loads(path.read_text(encoding="utf-8")) for path in sorted(folder.glob("*.json")))
    suites = [suite for suite in saved if suite["kind"] == kind]
    if not suites:
        return f"No {kind} figures are saved in this checkout."
    suites.sort(key=lambda suite: -len(_raced(suite["rows"])))
    blocks = [_overview(suites)] if kind == "speed" and _raced(suites[0]["rows"]) else []
    for suite in suites:
        blocks += [f"### {_title(suite)}", suite["method"], _provenance(suite)]
        blocks += {"speed": _speed, "accuracy": _accuracy, "success": _success}[kind](suite["rows"])
    return "\n\n".join(blocks)


def _raced(rows: Sequence[Row]) -> list[Row]:
    return [row for row in rows if row["peers"]]


def _title(suite: Suite) -> str:
    return suite["title"].rstrip(".")


def _provenance(suite: Suite) -> str:
    versions = ", ".join(f"{name} {version}" for name, version in suite["versions"].items())
    return f"`{suite['command']}`, on {suite['machine']}, with {versions}.\n{{: .og-provenance }}"


def _overview(suites: Sequence[Suite]) -> str:
    rows = []
    for suite in suites:
        raced = _raced(suite["rows"])
        groups = {_title(suite): raced} if raced else {}
        for tag in sorted({tag for row in raced for tag in row.get("tags", ())}):
            groups[f"&emsp;of which *{tag}*"] = [row for row in raced if tag in row.get("tags", ())]
        for name, group in groups.items():
            ratios = [ratio(row) for row in group]
            lost = sum(each < 1 for each in ratios)
            rows.append(
                [name, _times(geometric_mean(ratios)), _times(min(ratios)), len(group), lost]
            )
    return table(["Suite", "Geometric mean", "Lowest", "Rows", "Rows lost"], rows, right=4)


def _speed(rows: Sequence[Row]) -> Iterator[str]:
    raced = sorted(_raced(rows), key=ratio)
    lost = [row for row in raced if ratio(row) < 1]
    short = [row for row in raced if 1 <= ratio(row) < row.get("target", 1)]
    yield from _listed("Slower than a peer", lost, _speed_table, opened=True)
    yield from _listed("Faster than every peer, but short of the target", short, _speed_table)
    yield from _listed("Every row", rows, _speed_table, opened=not raced)


def _speed_table(rows: Sequence[Row]) -> str:
    def cells(row: Row) -> dict[str, str]:
        times = row["peers"] | {f"({name})": t for name, t in row.get("yardsticks", {}).items()}
        others = (
            f"{prose_in_markdown(name)}&nbsp;{_duration(times[name])}"
            for name in sorted(times, key=times.__getitem__)
        )
        target = f"<br>target&nbsp;{row['target']:g}×" if "target" in row else ""
        return {
            "Case": _case(row),
            "Ratio": _times(ratio(row)) + target if row["peers"] else "",
            "Ogive": _duration(row["ours"]),
            "The others": ", ".join(others),
        }

    filled = [cells(row) for row in rows]
    columns = [name for name in filled[0] if any(row[name] for row in filled)]
    return table(columns, ([row[name] for name in columns] for row in filled))


def _accuracy(rows: Sequence[Row]) -> Iterator[str]:
    def tally(library: str) -> list[object]:
        errors = ((row["peers"] | {"Ogive": row["ours"]}, row["bound"]) for row in rows)
        pairs = [(float(each[library]), bound) for each, bound in errors if library in each]
        within = sum(error <= bound for error, bound in pairs)
        return [library, len(pairs), within, number(max(pairs)[0], 3)]

    columns = ["Library", "Rows", "Within Ogive's bound", "Worst error"]
    yield table(columns, map(tally, ["Ogive", *_peers(rows)]), right=3)
    broken = [row for row in rows if float(row["ours"]) > row["bound"]]
    lost = [r for r in _raced(rows) if min(map(float, r["peers"].values())) < float(r["ours"])]
    yield from _listed("Outside the contract", broken, _accuracy_table, opened=True)
    yield from _listed("A peer is more accurate", lost, _accuracy_table)
    yield from _listed("Every row", rows, _accuracy_table)


def _accuracy_table(rows: Sequence[Row]) -> str:
    peers = _peers(rows)

    def cells(row: Row) -> list[str]:
        at = ", ".join(number(value, 3) for value in row["at"])
        errors = (row["bound"], row["ours"], *map(row["peers"].get, peers))
        return [_case(row), at, *("" if error is None else number(error, 3) for error in errors)]

    columns = ["Case", "Worst input", "Bound", "Ogive", *peers]
    return table(columns, map(cells, rows), right=len(columns) - 2)


def _success(rows: Sequence[Row]) -> Iterator[str]:
    peers = _peers(rows)
    rates = ((row["target"], row["ours"], *(row["peers"][name] for name in peers)) for row in rows)
    cells = (
        [_case(row), *(f"{r:g}%" for r in each)] for row, each in zip(rows, rates, strict=True)
    )
    yield table(["Model", "Target", "Ogive", *peers], cells, right=2 + len(peers))


def _peers(rows: Sequence[Row]) -> list[str]:
    return list(dict.fromkeys(name for row in rows for name in row["peers"]))


def _listed(
    title: str, rows: Sequence[Row], as_table: Callable[[Sequence[Row]], str], opened: bool = False
) -> Iterator[str]:
    if rows:
        yield f'???{"+" * opened} note "{title} ({len(rows)})"'
        yield indent(as_table(rows), "    ")


def _case(row: Row) -> str:
    labels = (
        f"{name}\N{NO-BREAK SPACE}{value:,}" if type(value) is int else str(value)
        for name, value in row["labels"].items()
    )
    return f"`{row['case']}` {prose_in_markdown(', '.join(labels))}"


def _duration(seconds: float) -> str:
    return duration(seconds).replace(" ", "\N{NO-BREAK SPACE}")


def _times(times: float) -> str:
    shown = f"{times:.2f}×" if times < 10 else f"{times:,.0f}×"
    return f'<span class="og-loss">{shown}</span>' if times < 1 else shown
