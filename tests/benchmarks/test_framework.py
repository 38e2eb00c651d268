"""The benchmarks' own logic: who gets timed, what is reported, and that peers do the same job."""

import json
import timeit
from functools import partial

import numpy as np
import pytest
from ogive import kernels
from ogive.derive.catalogue.functions import NAMES
from ogive.kernels.runtime.llvm_backend import cpu_features
from ogive.kernels.runtime.numba_internals import target_context
from support import figures, peers
from support.typical import typical_arguments

from benchmarks import OURS, Case, avx2, report, timing


def test_turns_alternate_and_a_hopeless_peer_gets_only_one(monkeypatch):
    seconds = {OURS: 9.0, "close": 1.5, "best": 1.0, "hopeless": 8.0, "copy": 0.1}
    turns = []
    monkeypatch.setattr(timing, "take_turn", lambda call: turns.append(call()) or seconds[call()])
    case = Case("job", lambda: {name: name.__str__ for name in seconds}, yardsticks=("copy",))
    assert timing.measure(case, rounds=2) == seconds
    assert turns == [*seconds, "copy", "best", "close", OURS]


@pytest.mark.skipif(not avx2.CAN_WATCH, reason="reads Linux's record of an x86 thread")
def test_the_watch_sees_avx512_where_it_runs_and_nowhere_else():
    watch, x = avx2.Watch(), np.linspace(-1, 1, 10_000)
    calls = {OURS: partial(kernels.gelu, x), "python": partial(sum, range(10_000))}
    for name, call in calls.items():
        call()
        while watch.samples[name].sum() < 30:
            with watch(name):
                timeit.timeit(call, number=1000)
    wide = "avx512f" in cpu_features(target_context())
    assert [each[1] > each[0] for each in watch.samples.values()] == [wide, False]


def test_the_summary_uses_the_fastest_peer_and_keeps_losing_rows():
    won = Case("won", dict, tags=("common",), yardsticks=("copy",))
    rows = [
        report.as_row(won, {OURS: 1, "a": 8, "b": 20, "copy": 0.1}),
        report.as_row(Case("lost", dict), {OURS: 2, "a": 5, "b": 1}),
        report.as_row(Case("alone", dict), {OURS: 2}),
    ]
    means, _, losing = "\n".join(report.summary(rows)).partition("Slower than a peer")
    assert "2.00x  all (2 rows)" in means
    assert "0.50x  lost" in losing
    assert "won" not in losing


def test_saved_figures_carry_their_method_and_machine(tmp_path):
    path, rows = tmp_path / "suite.json", [{"case": "a"}, {"case": "b"}]
    figures.save(path, "A title.\n\nThe\nmethod.", "speed", "run it", rows)
    saved = json.loads(path.read_text())
    assert (saved["title"], saved["method"], saved["rows"]) == ("A title", "The method.", rows)
    assert saved["versions"]["numpy"] == np.__version__


@pytest.mark.parametrize(
    "library", ["scipy", *(pytest.param(name, marks=pytest.mark.slow) for name in ("torch", "jax"))]
)
def test_each_peer_computes_the_same_function(library):
    pytest.importorskip(library)
    for name in sorted(NAMES):
        arguments = typical_arguments(name, 200, "float64")
        theirs = peers.bind(library, peers.functions(library)[name], *arguments)()
        ours = getattr(kernels, name)(*arguments)
        np.testing.assert_allclose(np.asarray(theirs), ours, rtol=1e-7, atol=1e-12, err_msg=name)
