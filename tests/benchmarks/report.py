"""A benchmark's rows, as ratios: for the terminal, and as the records that the docs render."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from statistics import geometric_mean

from docs.publish.timings import duration, ratio

from .timing import OURS, Case


def describe(name: str, labels: Mapping[str, object]) -> str:
    return " ".join([name, *(f"{key}={value}" for key, value in labels.items())])


def as_row(case: Case, seconds: Mapping[str, float]) -> dict:
    times = {name: float(f"{each:.4g}") for name, each in seconds.items()}
    row = {"case": case.name, "labels": dict(case.labels), "ours": times.pop(OURS)}
    yardsticks = {name: times.pop(name) for name in case.yardsticks if name in times}
    extras = {"target": case.target, "tags": list(case.tags), "yardsticks": yardsticks}
    return row | {"peers": times} | {key: value for key, value in extras.items() if value}


def line(row: dict) -> str:
    others = sorted((row["peers"] | row.get("yardsticks", {})).items(), key=lambda each: each[1])
    verdict = f"{ratio(row):6.2f}x" if row["peers"] else " " * 7
    relative = ", ".join(f"{name} {seconds / row['ours']:.2f}" for name, seconds in others)
    name = describe(row["case"], row["labels"])
    return f"{verdict}  {name:<52} {duration(row['ours']):>9}  {relative}"


def _groups(rows: Sequence[dict]) -> dict[str, list[float]]:
    groups = defaultdict(list)
    for row in rows:
        for group in ("all", *row.get("tags", ())):
            groups[group].append(ratio(row))
    for row in rows:
        for key, value in row["labels"].items():
            groups[f"{key}={value}"].append(ratio(row))
    for row in rows:
        for name, seconds in (row["peers"] | row.get("yardsticks", {})).items():
            groups[f"against {name}"].append(seconds / row["ours"])
    return groups


def summary(rows: Sequence[dict]) -> Iterator[str]:
    rows = [row for row in rows if row["peers"]]
    if rows:
        yield "\nGeometric means of the fastest peer's time over Ogive's:"
    for group, ratios in _groups(rows).items():
        if len(ratios) > 1 or group == "all":
            yield f"{geometric_mean(ratios):6.2f}x  {group} ({len(ratios)} rows)"
    losing = [row for row in rows if ratio(row) < 1]
    short = [row for row in rows if 1 <= ratio(row) < row.get("target", 1)]
    for heading, chosen in ("Slower than a peer", losing), ("Faster, but short of target", short):
        if chosen:
            yield f"\n{heading}:"
            yield from map(line, sorted(chosen, key=ratio))
