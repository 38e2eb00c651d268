"""The page of figures, from the records that the benchmark and accuracy commands save."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from pathlib import Path
from statistics import geometric_mean, mode
from textwrap import indent

from ogive.derive.derivation.names import prose_in_markdown

from .derivations import number, table
from .plots import overview, plate
from .records import KERNEL_ERRORS, Suite, errors_of, peers_of, saved, with_peers
from .timings import Row, duration, ratio

_FEW_ROWS, _FEW_PEERS = 16, 4
# Growth is marked where it passes that of the work by more than this factor.
_LEEWAY = 1.25


def measurements(folder: Path, kind: str) -> str:
    """Markdown for every suite in `folder` of one kind: speed, growth, accuracy or success."""
    suites, usual = _of_kind(folder, kind), _usual(saved(folder))
    if not suites:
        return f"No {kind} figures are saved in this checkout."
    blocks = []
    if kind == "speed":
        blocks.append(_overview(suites))
    tables = {"speed": _speed, "growth": _growth, "accuracy": _accuracy, "success": _success}[kind]
    for suite in suites:
        blocks += [f"### {_title(suite)} {{ #{suite['name']} }}"] * (len(suites) > 1)
        blocks += [suite["method"], _provenance(suite, usual), *tables(suite["rows"])]
    return "\n\n".join(blocks)


def chart(folder: Path) -> str:
    """HTML for the chart that sums up speed and accuracy."""
    raced = {_short_name(suite): with_peers(suite["rows"]) for suite in _of_kind(folder, "speed")}
    raced = {name: rows for name, rows in raced.items() if rows}
    errors = next(suite["rows"] for suite in saved(folder) if suite["name"] == KERNEL_ERRORS)
    return plate(
        lambda: [overview.speeds(raced), overview.within_bounds(errors, beside=len(raced))],
        overview.CAPTION,
    )


def setting(folder: Path) -> str:
    """Markdown for the machine and the versions, wherever a section names no others."""
    return table(["", "Measured with"], _usual(saved(folder)).items())


def _of_kind(folder: Path, kind: str) -> list[Suite]:
    suites = (suite for suite in saved(folder) if suite["kind"] == kind)
    return sorted(suites, key=lambda suite: -len(with_peers(suite["rows"])))


def _setting_of(suite: Suite) -> dict[str, str]:
    return {"machine": suite["machine"], **suite["versions"]}


def _usual(suites: Sequence[Suite]) -> dict[str, str]:
    settings = [_setting_of(suite) for suite in suites]
    names = dict.fromkeys(name for each in settings for name in each)
    return {name: mode(each[name] for each in settings if name in each) for name in names}


def _provenance(suite: Suite, usual: dict[str, str]) -> str:
    own = [f"{name} {value}" for name, value in _setting_of(suite).items() if value != usual[name]]
    unusual = f", with {', '.join(own)}" if own else ""
    return f"Measured by `{suite['command']}`{unusual}.\n{{: .og-provenance }}"


def _raced(rows: Sequence[Row]) -> list[Row]:
    """The rows that have a ratio. In a suite with no peers at all, the yardsticks stand in."""
    return with_peers(rows) or with_peers(_against_yardsticks(rows))


def _against_yardsticks(rows: Sequence[Row]) -> list[Row]:
    return [{**row, "peers": _yardsticks(row), "yardsticks": {}} for row in rows]


def _yardsticks(row: Row) -> dict[str, float]:
    return {f"({name})": seconds for name, seconds in row.get("yardsticks", {}).items()}


def _title(suite: Suite) -> str:
    return suite["title"].rstrip(".")


def _overview(suites: Sequence[Suite]) -> str:
    groups = []
    for suite in suites:
        raced, name = _raced(suite["rows"]), _title(suite)
        if len(suites) > 1:
            name = f"[{_short_name(suite)}](#{suite['name']}): {name}"
        groups.append((name + ("" if with_peers(suite["rows"]) else ", against yardsticks"), raced))
        groups += [(f"&emsp;those marked *{tag}*", rows) for tag, rows in _tagged(raced).items()]
    return _summary("Suite", groups)


def _short_name(suite: Suite) -> str:
    return suite["name"].replace("_", " ")


def _tagged(rows: Sequence[Row]) -> dict[str, list[Row]]:
    tags = sorted({tag for row in rows for tag in row.get("tags", ())})
    return {tag: [row for row in rows if tag in row.get("tags", ())] for tag in tags}


def _summary(heading: str, groups: Iterable[tuple[str, Sequence[Row]]]) -> str:
    ratios = [(name, list(map(ratio, rows))) for name, rows in groups if rows]
    cells = (
        [name, _times(geometric_mean(each)), _times(min(each)), len(each), sum(r < 1 for r in each)]
        for name, each in ratios
    )
    return table([heading, "Geometric mean", "Lowest", "Cases", "Lost"], cells, right=4)


def _speed(rows: Sequence[Row]) -> Iterator[str]:
    if not with_peers(rows):
        yield _speed_table(_against_yardsticks(rows))
        return
    raced = sorted(_raced(rows), key=ratio)
    for tag, tagged in _tagged(rows).items():
        names = ", ".join(dict.fromkeys(f"`{row['case']}`" for row in tagged))
        yield f"Marked *{tag}*: {names}."
    if len(rows) <= _FEW_ROWS:
        yield _speed_table(rows)
        return
    yield from _by_size(raced)
    yield from _by_peer(raced)
    lost = [row for row in raced if ratio(row) < 1]
    short = [row for row in raced if 1 <= ratio(row) < row.get("target", 1)]
    yield from _listed("Slower than a peer", lost, _speed_table, opened=True)
    yield from _listed("Faster than every peer, but short of the target", short, _speed_table)
    yield from _listed("Every row", rows, _speed_table)


def _by_size(rows: Sequence[Row]) -> Iterator[str]:
    """Sum the rows up by the first label that is a number in all of them, if there is one."""
    counts = (n for n in rows[0]["labels"] if all(type(r["labels"].get(n)) is int for r in rows))
    if label := next(counts, None):
        sizes = sorted({row["labels"][label] for row in rows})
        groups = {f"{n:,}": [row for row in rows if row["labels"][label] == n] for n in sizes}
        yield _summary(label.capitalize(), groups.items())


def _by_peer(rows: Sequence[Row]) -> Iterator[str]:
    """Sum the rows up against each peer by itself, if there are several."""
    groups = {
        prose_in_markdown(name): [
            {**row, "peers": {name: row["peers"][name]}} for row in rows if name in row["peers"]
        ]
        for name in peers_of(rows)
    }
    if len(groups) > 1:
        yield _fold(
            "Against each peer", _summary("Peer", groups.items()), len(groups) <= _FEW_PEERS
        )


def _speed_table(rows: Sequence[Row]) -> str:
    def cells(row: Row) -> dict[str, str]:
        times = row["peers"] | _yardsticks(row)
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


def _growth(rows: Sequence[Row]) -> Iterator[str]:
    def grown(pair: Sequence[float], work: float) -> str:
        return _marked(pair[1] / pair[0], pair[1] > work * pair[0] * _LEEWAY) if pair[0] else "none"

    cells = (
        [
            row["case"],
            f"{row['labels']['from']:,} {row['labels']['grows']}",
            _duration(row["seconds"][0]),
            f"{row['work']}×",
            *(grown(row[measure], row["work"]) for measure in ("seconds", "bytes")),
        ]
        for row in rows
    )
    yield table(["Job", "From", "Takes", "Work", "Time", "Memory"], cells, right=4)


def _accuracy(rows: Sequence[Row]) -> Iterator[str]:
    measures: dict[str, list[Row]] = {}
    for row in rows:
        measures.setdefault(row["labels"].get("measure", "ULP"), []).append(row)

    def tally(library: str) -> list[object]:
        pairs = errors_of(library, rows)
        worst = (max(errors_of(library, each), default=None) for each in measures.values())
        within = sum(error <= bound for error, bound in pairs)
        return [library, len(pairs), within, *(number(w[0], 3) if w else "" for w in worst)]

    columns = ["Library", "Cases", "Within Ogive's bound", *(f"Worst, in {m}" for m in measures)]
    yield table(columns, map(tally, ["Ogive", *peers_of(rows)]), right=len(columns) - 1)
    broken = [row for row in rows if float(row["ours"]) > row["bound"]]
    lost = [r for r in with_peers(rows) if min(map(float, r["peers"].values())) < float(r["ours"])]
    yield from _listed("Outside the contract", broken, _accuracy_table, opened=True)
    yield from _listed("A peer is more accurate", lost, _accuracy_table)
    yield from _listed("Every row", rows, _accuracy_table)


def _accuracy_table(rows: Sequence[Row]) -> str:
    peers = peers_of(rows)

    def cells(row: Row) -> list[str]:
        errors = (row["bound"], row["ours"], *map(row["peers"].get, peers))
        return [_case(row), *("" if error is None else number(error, 3) for error in errors)]

    columns = ["Case", "Bound", "Ogive", *peers]
    return table(columns, map(cells, rows), right=len(columns) - 1)


def _success(rows: Sequence[Row]) -> Iterator[str]:
    peers = peers_of(rows)
    rates = ((row["target"], row["ours"], *(row["peers"][name] for name in peers)) for row in rows)
    cells = (
        [_case(row), *(f"{r:g}%" for r in each)] for row, each in zip(rows, rates, strict=True)
    )
    yield table(["Model", "Target", "Ogive", *peers], cells, right=2 + len(peers))


def _listed(
    title: str, rows: Sequence[Row], as_table: Callable[[Sequence[Row]], str], opened: bool = False
) -> Iterator[str]:
    if rows:
        yield _fold(f"{title} ({len(rows)})", as_table(rows), opened)


def _fold(title: str, block: str, opened: bool) -> str:
    fold = f'???{"+" * opened} note "{title}"\n\n{indent(block, "    ")}'
    return f'<div class="og-rows" data-search-exclude markdown>\n\n{fold}\n\n</div>'


def _case(row: Row) -> str:
    labels = (
        f"{name}\N{NO-BREAK SPACE}{value:,}" if type(value) is int else str(value)
        for name, value in row["labels"].items()
    )
    return f"`{row['case']}` {prose_in_markdown(', '.join(labels))}"


def _duration(seconds: float) -> str:
    return duration(seconds).replace(" ", "\N{NO-BREAK SPACE}")


def _times(times: float) -> str:
    return _marked(times, times < 1)


def _marked(times: float, is_loss: bool) -> str:
    shown = f"{times:.2f}×" if times < 9.995 else f"{times:,.0f}×"
    return f'<span class="og-loss">{shown}</span>' if is_loss else shown
