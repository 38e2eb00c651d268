import json

from ogive.derive.publish.measurements import measurements


def rendered(folder, kind, rows):
    about = {"title": "Suite", "command": "run it", "method": "Best of three.", "machine": "a box"}
    record = about | {"versions": {"numpy": "2.0"}, "kind": kind, "rows": rows}
    (folder / "suite.json").write_text(json.dumps(record))
    return measurements(folder, kind)


def row(case, ours, peers, **more):
    return {"case": case, "labels": {}, "ours": ours, "peers": peers, **more}


def listed_under(title, page):
    return page.partition(title)[2].partition("???")[0]


def test_speed_is_against_the_fastest_peer_and_losses_are_listed(tmp_path):
    rows = [
        row("won", 1.0, {"a": 8.0, "b": 20.0}, yardsticks={"copy": 0.1}, target=10),
        row("lost", 1.0, {"a": 0.5}, tags=["common"]),
        row("alone", 1.0, {}),
    ]
    page = rendered(tmp_path, "speed", rows)
    assert "| Suite | 2.00× |" in page
    assert "`lost`" in listed_under("Slower than a peer (1)", page)
    assert "`won`" in listed_under("short of the target (1)", page)
    assert all(fact in page for fact in ("`alone`", "Best of three.", "a box", "numpy 2.0"))


def test_accuracy_lists_a_broken_bound_and_a_better_peer(tmp_path):
    rows = [
        row("fine", 1.0, {"a": "inf"}, bound=4, at=[0.5]),
        row("beaten", 2.0, {"a": 0.5}, bound=4, at=[0.5]),
        row("broken", 5.0, {}, bound=4, at=[0.5]),
    ]
    page = rendered(tmp_path, "accuracy", rows)
    assert "| Ogive | 3 | 2 | 5 |" in page
    assert "| a | 2 | 1 | ∞ |" in page
    assert "`broken`" in listed_under("Outside the contract (1)", page)
    assert "`beaten`" in listed_under("A peer is more accurate (1)", page)


def test_success_rates(tmp_path):
    page = rendered(tmp_path, "success", [row("hill", 99.5, {"guess": 61}, target=99)])
    assert "| 99% | 99.5% | 61% |" in page
