import json

from docs.publish.measurements import measurements, setting
from docs.publish.records import worst_errors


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
        *[row("alone", 1.0, {})] * 20,
    ]
    page = rendered(tmp_path, "speed", rows)
    assert "| Suite | 2.00× |" in page
    assert "`lost`" in listed_under("Slower than a peer (1)", page)
    assert "`won`" in listed_under("short of the target (1)", page)
    assert all(fact in page for fact in ("`alone`", "Best of three.", "`run it`"))


def test_many_rows_are_summed_up_by_size(tmp_path):
    rows = [row("f", 1.0, {"a": n / 5}, labels={"size": n}) for n in (2, 20) for _ in range(10)]
    assert "| 20 | 4.00× | 4.00× | 10 | 0 |" in rendered(tmp_path, "speed", rows)


def test_many_rows_are_summed_up_against_each_peer(tmp_path):
    rows = [row("f", 1.0, {"a": 2.0, "b": 9.0}), row("g", 1.0, {"a": 8.0})] * 10
    against = listed_under("Against each peer", rendered(tmp_path, "speed", rows))
    assert "| a | 4.00× | 2.00× | 20 | 0 |" in against
    assert "| b | 9.00× | 9.00× | 10 | 0 |" in against


def test_errors_in_different_units_are_summed_up_apart(tmp_path):
    rows = [
        row("f", 3.0, {}, bound=4, labels={"measure": "ULP"}),
        row("g", 7.0, {"a": 9.0}, bound=16, labels={"measure": "ULP/κ"}),
    ]
    page = rendered(tmp_path, "accuracy", rows)
    assert "| Worst, in ULP | Worst, in ULP/κ |" in page
    assert "| Ogive | 2 | 2 | 3 | 7 |\n| a | 1 | 1 |  | 9 |" in page


def test_the_worst_error_known_is_the_larger_of_two_searches(tmp_path):
    def recorded(dtype, error):
        return row("tanh", error, {}, labels={"dtype": dtype}, at=[0.25])

    record = {"rows": [recorded("float64", 3.99), recorded("float32", 0.01)]}
    (tmp_path / "accuracy_kernels.json").write_text(json.dumps(record))
    double, single = worst_errors(tmp_path, "tanh")
    assert (double["ours"], double["at"]) == (3.99, [0.25])
    assert single["ours"] > 0.4
    assert single["at"] != [0.25]
    assert [each["ours"] for each in worst_errors(tmp_path, "relu")] == [0, 0]


def test_two_suites_keep_their_own_rows_of_one_tag(tmp_path):
    rendered(tmp_path, "speed", [row("f", 1.0, {"a": 2.0}, tags=["common"])])
    (tmp_path / "suite.json").rename(tmp_path / "first.json")
    page = rendered(tmp_path, "speed", [row("f", 1.0, {"a": 5.0}, tags=["common"])])
    assert 0 < page.index("*common* | 2.00×") < page.index("*common* | 5.00×")


def test_a_suite_with_no_peers_shows_its_losses_to_yardsticks(tmp_path):
    page = rendered(tmp_path, "speed", [row("f", 1.0, {}, yardsticks={"a": 0.5, "b": 2.0})])
    assert '| Suite, against yardsticks | <span class="og-loss">0.50×</span> |' in page


def test_growth_past_that_of_the_work_is_marked(tmp_path):
    grown = {"labels": {"grows": "rows", "from": 1000}, "work": 10, "seconds": [1, 30]}
    page = rendered(tmp_path, "growth", [{"case": "fit", "bytes": [8, 80], **grown}])
    assert '| 10× | <span class="og-loss">30×</span> | 10× |' in page


def test_only_an_unusual_version_is_given_with_its_suite(tmp_path):
    rendered(tmp_path, "success", [row("hill", 99.5, {}, target=99)])
    record = json.loads((tmp_path / "suite.json").read_text())
    (tmp_path / "twin.json").write_text(json.dumps(record))
    (tmp_path / "old.json").write_text(json.dumps(record | {"versions": {"numpy": "1.0"}}))
    assert measurements(tmp_path, "success").count("numpy") == 1
    assert "| machine | a box |\n| numpy | 2.0 |" in setting(tmp_path)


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
