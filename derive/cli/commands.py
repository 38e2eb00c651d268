"""The subcommands. Each imports what it needs when it runs, so that `--help` is instant."""

import re
import sys
from contextlib import nullcontext
from enum import StrEnum
from pathlib import Path
from typing import Annotated

import typer
from typer import Argument, Option

from ..expr.errors import OgiveError

FOUND_WRONG, BAD_INPUT, UNDECIDED = 1, 2, 3
_MOST_BYTES = 200_000

app = typer.Typer(
    add_completion=False,
    no_args_is_help=True,
    pretty_exceptions_enable=False,
    rich_markup_mode=None,
)
# So that a formula may begin with a minus sign.
_TAKES_FORMULAS = {"ignore_unknown_options": True}

Formula = Annotated[str, Argument(help='A formula, in quotes: "1/(1+exp(-x))".')]
Domain = Annotated[
    list[str] | None,
    Option(metavar="INEQUALITY", help='Where the variables lie: "0 < p < 1". May be repeated.'),
]
Wrt = Annotated[
    str | None, Option(metavar="NAME", help="The variable to differentiate in and solve for.")
]
Tolerance = Annotated[
    float | None,
    Option(metavar="ULP", min=0.5, help="The worst error to allow, over max(1, κ); by default 16."),
]


class Format(StrEnum):
    text = "text"
    markdown = "markdown"
    latex = "latex"


class Target(StrEnum):
    numba = "numba"
    numpy = "numpy"
    torch = "torch"
    jax = "jax"
    c = "c"


def _print_version(wanted: bool) -> None:
    if wanted:
        from importlib.metadata import version

        print(f"ogive {version('ogive')}")
        raise typer.Exit


@app.callback()
def ogive(
    version: Annotated[
        bool, Option("--version", callback=_print_version, is_eager=True, help="Print the version.")
    ] = False,
) -> None:
    """From a textbook formula to a checked derivation and a fast, accurate kernel."""


@app.command(context_settings=_TAKES_FORMULAS)
def derive(
    formula: Formula, domain: Domain = None, wrt: Wrt = None, tolerance: Tolerance = None
) -> None:
    """Derive, compile and measure a formula.

    Prints its derivative, its inverse and its accurate form, then the kernel's error and speed
    beside those of sympy.lambdify.
    """
    from .report import report

    for section in report(formula, domain, wrt, tolerance):
        typer.echo(section + "\n")


@app.command()
def show(
    topic: Annotated[str | None, Argument(help="Leave it out to list the topics.")] = None,
    format: Annotated[Format, Option(help="How to print it.")] = Format.text,
) -> None:
    """Print a topic's derivations, checking every step."""
    from ..topics import TOPICS

    if topic is None:
        for each in TOPICS.values():
            print(f"{each.name:12}{each.title}. {each.summary}")
    elif (chosen := TOPICS.get(topic.lower())) is None:
        raise OgiveError(f"there is no topic {topic!r}; the topics are {', '.join(TOPICS)}")
    elif format is Format.text:
        chosen.show()
    else:
        print(chosen.markdown() if format is Format.markdown else chosen.latex())


@app.command(context_settings=_TAKES_FORMULAS)
def check(
    left: Annotated[str | None, Argument(help='A formula, in quotes: "σ(-x)".')] = None,
    right: Annotated[str | None, Argument(help="The formula that it should equal.")] = None,
    domain: Domain = None,
    steps: Annotated[
        str | None,
        Option(metavar="FILE", help="Mark the working in this file instead; - is standard input."),
    ] = None,
) -> None:
    """Prove or refute that two formulas are equal, or mark a working.

    Exits with 0 if proved, 1 if refuted and 3 if undecided.
    """
    from .. import checking

    if steps is not None and left is None:
        verdict = checking.check_steps(_text_of(steps), domain)
    elif steps is None and right is not None:
        verdict = checking.check(left, right, domain)
    else:
        raise OgiveError("give two formulas, or --steps FILE")
    print(verdict)
    raise typer.Exit({"proved": 0, "refuted": FOUND_WRONG, "undecided": UNDECIDED}[verdict.status])


def _text_of(name: str) -> str:
    with nullcontext(sys.stdin.buffer) if name == "-" else open(name, "rb") as file:
        data = file.read(_MOST_BYTES + 1)
    if len(data) > _MOST_BYTES:
        raise OgiveError(f"{name!r} has more than {_MOST_BYTES} bytes, which is the limit")
    try:
        return data.decode("utf-16" if data[:2] in (b"\xff\xfe", b"\xfe\xff") else "utf-8-sig")
    except UnicodeDecodeError:
        raise OgiveError(f"{name!r} is not text in UTF-8 or UTF-16; save it as UTF-8") from None


@app.command(context_settings=_TAKES_FORMULAS)
def posterior(
    density0: Annotated[str, Argument(help="The density of x in class 0, in quotes.")],
    density1: Annotated[str, Argument(help="The density of x in class 1.")],
    prior: Annotated[
        str, Option(metavar="FORMULA", help="The prior of class 1: a number or a letter.")
    ] = "prior1",
    domain: Domain = None,
    format: Annotated[Format, Option(help="How to print it.")] = Format.text,
) -> None:
    """Derive the probability of class 1 given x, by Bayes' rule."""
    from ..worked.posteriors import posterior as derived

    steps = derived(density0, density1, prior, domain)
    print({Format.text: steps.__str__, Format.markdown: steps.markdown}.get(format, steps.latex)())


@app.command(context_settings=_TAKES_FORMULAS)
def emit(
    formulas: Annotated[
        list[str],
        Argument(metavar="FORMULA", help='One or more, in quotes: "softplus(x) = log(1+exp(x))".'),
    ],
    to: Annotated[
        Target, Option(case_sensitive=False, help="What to write it for.")
    ] = Target.numba,
    output: Annotated[
        Path | None,
        Option(metavar="FILE", dir_okay=False, help="A new file to write, or one emitted before."),
    ] = None,
    name: Annotated[
        list[str] | None,
        Option("--name", metavar="NAME", help="The function's name. Give one for each formula."),
    ] = None,
    args: Annotated[
        str | None, Option(metavar="NAMES", help='The arguments in order: "x, a, b".')
    ] = None,
    derivative: Annotated[
        bool, Option("--derivative", help="Add NAME_d1, as --order 1 does.")
    ] = False,
    order: Annotated[
        int | None,
        Option(metavar="N", help="Add the derivatives up to order N; for torch and jax, 1 anyway."),
    ] = None,
    wrt: Annotated[
        list[str] | None,
        Option(
            metavar="NAMES",
            help='The arguments to differentiate in: "x, a". By default the first, and for torch '
            "and jax all.",
        ),
    ] = None,
    inverse: Annotated[
        bool, Option("--inverse", help="Add inv_NAME, in the first of those arguments.")
    ] = False,
    domain: Domain = None,
    tolerance: Tolerance = None,
) -> None:
    """Write formulas as accurate source that does not need Ogive.

    For Numba it is the kernel itself. For the others it is a few lines in the library's own
    functions, under a header with the errors that were measured.
    """
    from ..emit import emit as file_text
    from ..emit.header import misses_in
    from ..emit.output import check_output, write_output

    # A formula may begin with a minus sign, so a mistyped option arrives as one.
    if unknown := [each for each in formulas if re.match(r"--[a-z]{2}[a-z-]*(=|$)", each)]:
        raise OgiveError(f"there is no option {unknown[0]}; `ogive emit --help` lists them")
    if output is not None:
        check_output(output)  # before the search, which can take a while
    text = file_text(
        formulas,
        to=to.value,
        name=name[0] if name and len(name) == 1 else name or None,
        args=args,
        domain=domain,
        tolerance=tolerance,
        derivative=derivative,
        order=order,
        wrt=wrt or None,
        inverse=inverse,
    )
    if output is None:
        typer.echo(text.encode(), nl=False)  # Python source is UTF-8, whatever the terminal is
    else:
        write_output(output, text)
    if missing := ", ".join(misses_in(text)):
        typer.echo(f"ogive: the header says where the bound is missed by {missing}", err=True)


@app.command()
def generate(
    check: Annotated[
        bool, Option("--check", help="Change nothing; fail if a file is stale, edited or orphaned.")
    ] = False,
    only: Annotated[
        list[str] | None, Option(metavar="MODULE", help="Only this module. May be repeated.")
    ] = None,
    more: Annotated[
        list[str] | None, Argument(metavar="MODULE", help="Further modules, after --only.")
    ] = None,
) -> None:
    """Regenerate the built-in kernels from the catalogue."""
    from ..generate import files as generator

    problems = generator.generate(check, [*(only or ()), *(more or ())])
    for problem in problems:
        typer.echo(problem, err=True)
    if problems:
        raise typer.Exit(FOUND_WRONG)
    print("The generated files are up to date.")
