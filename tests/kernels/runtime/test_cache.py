"""Whatever state the compile cache is in, results are right: at worst, code is compiled again."""

import functools
import os
import platform
import shutil
import types
from pathlib import Path

import numba
import numpy as np
import pytest
from ogive import kernels
from ogive.kernels.runtime.cache import compiled
from ogive.kernels.runtime.fingerprint import OpaqueError, fingerprint
from ogive.kernels.runtime.vectors import lanewise
from support.processes import finish, run, start
from support.toy_kernels import check_large, squash

# Prints a result, then how many times Numba ran its compiler.
TRIPLE = """
    from numba.core import event
    from ogive.kernels.runtime.cache import compiled
    with event.install_recorder("numba:compile") as recorder:
        print(compiled(lambda x: 3 * x)(2), len(recorder.buffer) // 2)
"""


@pytest.fixture
def cache(tmp_path, monkeypatch):
    monkeypatch.setenv("OGIVE_CACHE_DIR", str(tmp_path / "cache"))
    return tmp_path / "cache"


def multiplier(factor):
    return compiled(lambda x: factor * x)


def was_cached(dispatcher):
    return bool(dispatcher.stats.cache_hits)


def test_only_what_is_called_is_compiled_and_only_once(tmp_path, cache):
    script = """
    from numba.core import event
    from ogive import kernels
    with event.install_recorder("numba:compile") as recorder:
        print(squash(np.float32([1]))[0], bool(recorder.buffer))
    """
    assert [run(tmp_path, script) for _ in range(2)] == ["0.5 True", "0.5 False"]
    assert sorted(path.name.split("-")[0] for path in cache.iterdir()) == [
        "enter",
        "squash_float32",
    ]


@pytest.mark.slow
def test_a_second_process_compiles_nothing_for_any_feature(tmp_path):
    script = """
    from numba.core import event
    from ogive import kernels
    x, labels = noise(20_000, 4), np.arange(20_000) % 2
    with event.install_recorder("numba:compile") as recorder:
        kernels.sigmoid(1), kernels.logistic_loss(x[:, :3].astype("f2"), labels[:, None])
        kernels.softmax(x), kernels.logsumexp(x, axis=0), kernels.softmax_loss(x, labels)
        kernels.fit.GLM("binomial").fit(x, labels).predict(x)
        kernels.fit.GDA().fit(x, labels).predict_proba(x)
        kernels.fit.fit_curve(x[:50, 0], kernels.sigmoid(x[:50, 0] / 5) + x[:50, 1] / 500)
    print(sorted({each.data["dispatcher"].__name__ for _, each in recorder.buffer}))
    """
    run(tmp_path, script)
    assert run(tmp_path, script) == "[]"


@pytest.mark.parametrize(
    "damage",
    [
        lambda stored, other: b"",
        lambda stored, other: stored[: len(stored) // 2],
        lambda stored, other: stored[:900] + bytes(50) + stored[950:],
        lambda stored, other: other,
    ],
    ids=["empty", "truncated", "overwritten", "another function's"],
)
def test_a_damaged_entry_is_replaced(cache, damage):
    multiplier(2)(1)
    (entry,) = cache.iterdir()
    multiplier(3)(1)
    (other,) = set(cache.iterdir()) - {entry}
    entry.write_bytes(damage(entry.read_bytes(), other.read_bytes()))
    for repaired in (False, True):
        double = multiplier(2)
        assert (double(5), was_cached(double)) == (10, repaired)


def test_entries_unused_for_a_month_are_removed_and_nothing_else(cache):
    cache.mkdir()
    old, recent, foreign = (cache / name for name in ("a-1.ogive", "b-2.ogive", "c-3.nbc"))
    for path in (old, recent, foreign):
        path.touch()
    for path in (old, foreign):
        os.utime(path, (0, 0))
    multiplier(2)(1)
    assert [path.exists() for path in (old, recent, foreign)] == [False, True, True]


def test_a_folder_that_cannot_be_written(cache):
    cache.write_text("a file in the way, which stops even the superuser")
    assert multiplier(2)(5) == 10


def test_no_home_folder(tmp_path):
    script = """
    import pwd

    def unknown_user(number):
        raise KeyError(number)

    pwd.getpwuid = unknown_user
    """
    folders = dict.fromkeys(["HOME", "XDG_CACHE_HOME", "OGIVE_CACHE_DIR", "NUMBA_CACHE_DIR"])
    assert run(tmp_path, script + TRIPLE, **folders) == "6 1"
    assert not [path for path in tmp_path.iterdir() if path.is_dir()]


def test_an_upgrade_is_noticed_and_the_install_is_never_written_to(tmp_path, cache):
    install = tmp_path / "ogive" / "kernels"
    skip = shutil.ignore_patterns("__pycache__")
    shutil.copytree(Path(kernels.__file__).parent, install, ignore=skip)
    (install.parent / "__init__.py").touch()
    files = set(install.rglob("*"))
    run_installed = functools.partial(run, tmp_path, TRIPLE, PYTHONDONTWRITEBYTECODE=1)
    assert [run_installed(), run_installed()] == ["6 1", "6 0"]
    for changed in ("runtime/lanes.py", "generated/tables.py"):
        with (install / changed).open("a") as file:
            file.write("# a new release\n")
        assert run_installed() == "6 1"
    assert set(install.rglob("*")) == files


@pytest.mark.skipif(platform.machine() != "x86_64", reason="names an x86 processor")
def test_a_cache_from_another_processor_is_not_used(tmp_path, cache):
    assert run(tmp_path, TRIPLE, NUMBA_CPU_NAME="nehalem", NUMBA_CPU_FEATURES="+sse4.2") == "6 1"
    assert run(tmp_path, TRIPLE) == "6 1"


@pytest.mark.slow
def test_eight_processes_on_a_cold_cache(tmp_path, cache):
    processes = [start(tmp_path, "print(check_large())") for _ in range(8)]
    assert set(map(finish, processes)) == {str(check_large())}
    assert run(tmp_path, "print(check_large())") == str(check_large())
    assert not list(cache.glob("*.tmp"))


def test_closures_cached_by_different_processes_keep_their_own_code(tmp_path, cache):
    script = """
    import os
    from ogive.kernels.runtime.cache import compiled
    factors = [int(factor) for factor in os.environ["FACTORS"]]
    functions = [(lambda k: compiled(lambda x: k * x))(factor) for factor in factors]
    print([function(1) for function in functions])
    """
    results = [run(tmp_path, script, FACTORS=factors) for factors in ("2", "3", "23")]
    assert results == ["[2]", "[3]", "[2, 3]"]


def from_text(text, **names):
    exec(text, names)
    return names["f"]


def module_with(**names):
    module = types.ModuleType("helpers")
    vars(module).update(names)
    return module


@pytest.mark.parametrize(
    "make",
    [
        lambda k: from_text(f"def f(x): return x * {k}"),
        lambda k: from_text(f"def f(x): return patch(x, lambda: {k})"),
        lambda k: from_text(f"def f(x, k={k}): return x * k"),
        lambda k: from_text(f"TABLE = (1, {k})\ndef g(): return TABLE\ndef f(): return g() + f()"),
        lambda k: from_text("def f(): return helpers.K", helpers=module_with(K=k)),
        lambda k: from_text("def f(): return TABLE", TABLE=np.insert(np.ones(5000), 2500, k)),
        lambda k: from_text("def f(x): return g(x)", g=lanewise(lambda x: x * k)),
        lambda k: from_text("def f(x): return g(x)", g=numba.njit(lambda x: x * k)),
        lambda k: functools.partial(min, k),
        lambda k: compiled(lambda x: x, fastmath=bool(np.signbit(k))),
    ],
)
def test_the_fingerprint_follows_everything_that_code_depends_on(make):
    assert fingerprint(make(0.0)) == fingerprint(make(0.0)) != fingerprint(make(-0.0))


def test_calling_a_kernel_leaves_its_fingerprint_alone():
    before = fingerprint(squash)
    squash(np.float16([1, 2]))
    assert fingerprint(squash) == before


def test_code_that_cannot_be_fingerprinted_is_not_cached(cache):
    class Hidden:
        __slots__ = ("factor",)

    hidden = Hidden()
    for hidden.factor in (2.0, 3.0):
        call = lanewise(lambda x: x * hidden.factor)
        with pytest.raises(OpaqueError):
            fingerprint(call)
        assert compiled(lambda x: call(x))(1.0) == hidden.factor  # noqa: B023
    assert not cache.exists()


@pytest.mark.skipif(platform.system() != "Linux", reason="uses XDG_CACHE_HOME and POSIX modes")
def test_only_the_default_folder_is_private(tmp_path):
    script = "    import os\n    os.umask(0o002)" + TRIPLE
    run(tmp_path, script, OGIVE_CACHE_DIR=tmp_path / "chosen")
    run(tmp_path, script, OGIVE_CACHE_DIR=None, NUMBA_CACHE_DIR=None, XDG_CACHE_HOME=tmp_path)
    modes = [(tmp_path / name).stat().st_mode & 0o777 for name in ("chosen", "ogive")]
    assert modes == [0o755, 0o700]
    assert [entry.stat().st_mode & 0o004 for entry in (tmp_path / "chosen").iterdir()] == [0o004]
