"""`ogive generate`: write `kernels/generated` from the catalogue, or check that it is current."""

import multiprocessing
import os
from collections.abc import Iterator, Sequence
from concurrent.futures import ProcessPoolExecutor, as_completed
from itertools import chain
from pathlib import Path
from unittest.mock import patch

from ogive.kernels.runtime.files import write_atomically
from ogive.kernels.runtime.threads.cpus import allowed_threads
from rich.console import Console
from rich.progress import Progress
from sympy.core.random import seed

from .. import catalogue
from ..catalogue import ModuleSpec, functions, partials
from ..expr.errors import OgiveError
from ..source_tree import CHECKOUT
from .tables import tables_source

GENERATED = CHECKOUT / "kernels" / "generated"
HEADER = "Written by `ogive generate` from {}. Do not edit."


def generate(check: bool = False, only: Sequence[str] = (), folder: Path = GENERATED) -> list[str]:
    """Bring the generated files up to date, or with `check` only compare them.

    Returns what `check` found wrong. `only` names the modules to work on; by default all are
    done, and files that nothing generates count as orphans.
    """
    modules = [module.name for module in catalogue.modules()]
    if unknown := [name for name in only if name not in modules]:
        raise OgiveError(f"no module is called {unknown[0]!r}; there are: {', '.join(modules)}")
    # The search runs on the primitives, so their tables come first.
    if problems := _reconcile(folder, _tables(), check):
        return problems
    wanted = {"tables.py"}
    for texts in chain([_fixed_files()], _search_all(list(only or modules))):
        problems += _reconcile(folder, texts, check)
        wanted |= set(texts)
    for path in [] if only else sorted([*folder.iterdir(), *folder.glob("portable/*")]):
        if path.is_file() and (name := path.relative_to(folder).as_posix()) not in wanted:
            if check:
                problems.append(f"{name} is orphaned: nothing in the catalogue generates it")
            else:
                path.unlink()
    return sorted(problems)


def _reconcile(folder: Path, texts: dict[str, str], check: bool) -> list[str]:
    problems = []
    for name, text in sorted(texts.items()):
        path, wanted = folder / name, text.encode()
        if not path.is_file() or path.read_bytes() != wanted:
            if check:
                problems.append(f"{name} is {'stale or edited' if path.exists() else 'missing'}")
            else:
                path.parent.mkdir(exist_ok=True)
                write_atomically(path, wanted)
    return problems


def _tables() -> dict[str, str]:
    return {"tables.py": tables_source()}


def _fixed_files() -> dict[str, str]:
    from ..targets.module_text import import_line

    header = HEADER.format("derive/catalogue")
    exported = sorted(functions.FUNCTIONS.values(), key=lambda function: function.name)
    public = [
        f'"""The catalogue\'s public kernels.\n\n{header}\n"""\n',
        *(import_line(f".{function.name}", function.kernel_names) for function in exported),
        "\n__all__ = [",
        *(f'    "{name}",' for name in sorted(functions.NAMES)),
        "]\n",
    ]
    return {
        "__init__.py": f'"""{header}"""\n',
        "portable/__init__.py": f'"""The kernels for any array library.\n\n{header}\n"""\n',
        "public.py": "\n".join(public),
    }


def _search_all(names: list[str]) -> Iterator[dict[str, str]]:
    # A fresh process for each module imports the tables just written. With fixed hashes, it also
    # keeps SymPy's caches and the order of its sets from changing what is found.
    context = multiprocessing.get_context("spawn")
    with (
        Progress(console=Console(stderr=True), transient=True) as progress,
        patch.dict(os.environ, PYTHONHASHSEED="0"),
        ProcessPoolExecutor(allowed_threads(), context, max_tasks_per_child=1) as workers,
    ):
        bar = progress.add_task("Stabilising", total=len(names))
        # The modules of several arguments come last in the catalogue, and take longest.
        jobs = {workers.submit(_files_of, name): name for name in reversed(names)}
        try:
            for done, job in enumerate(as_completed(jobs), 1):
                yield job.result()
                progress.advance(bar)
                progress.console.print(f"[{done}/{len(names)}] {jobs[job]}", markup=False)
        finally:
            workers.shutdown(cancel_futures=True)


def _files_of(name: str) -> dict[str, str]:
    seed(0)  # SymPy tries its assumptions in a random order
    files = module_files(next(module for module in catalogue.modules() if module.name == name))
    if name in functions.FUNCTIONS:
        # They have the oracle to turn to, as users' kernels do, so the quick search is enough.
        files |= module_files(partials.module(functions.FUNCTIONS[name]), thorough=False)
    return files


def module_files(module: ModuleSpec, thorough: bool = True) -> dict[str, str]:
    """One module's source, and the account of its forms and errors, by file name."""
    from ..emit.built_in import portable_files
    from ..stabilise.stabiliser import stabilise
    from ..targets.module_text import module_text
    from .accounts import accounts_text

    kernels = [stabilise(spec, thorough) for spec in module.kernels]
    thresholds = {
        each.programs.spec.name: {f"float{bits}": v for bits, v in each.account.thresholds.items()}
        for each in kernels
    }
    constants = {**module.constants, **({"THRESHOLDS": thresholds} if kernels and thorough else {})}
    docstring = f"{module.summary.rstrip('.')}.\n\n{HEADER.format('derive/catalogue')}"
    files = {f"{module.name}.py": module_text(docstring, [k.programs for k in kernels], constants)}
    if module.name in functions.FUNCTIONS:
        files[f"{module.name}.json"] = accounts_text(kernels)
        files |= portable_files(module.name, module.kernels, docstring)
    return files
