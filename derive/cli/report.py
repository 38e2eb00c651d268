"""What `ogive derive` prints, a section at a time, so that there is something to read at once."""

import math
from collections.abc import Iterator, Sequence
from textwrap import fill
from typing import TYPE_CHECKING

import typer

from ..derivation import conditions_in_text, to_text
from ..derivation.layout import WIDTH, heading
from ..expr.domains import Domain
from ..expr.errors import NoInverseError, OgiveError
from ..parsing import read_function
from ..worked.derivatives import derivative
from ..worked.inverses import inverse

if TYPE_CHECKING:
    from ..user_kernel import Kernel


def report(
    formula: str, domain: Sequence[str] | None, wrt: str | None, tolerance: float | None
) -> Iterator[str]:
    """Yield the derivative, the inverse, the accurate form, the measurements and a summary."""
    function = read_function(formula, domain=domain, named=True)
    x = function.argument(wrt)
    answers = {"formula": to_text(function.expr) + _where(function.domain)}

    try:
        slope = derivative(formula, x if function.args else None)
    except OgiveError as error:  # the kernel is still worth having
        yield _titled(f"{heading('The derivative')}\n{fill(f'None: {error}.', WIDTH)}")
    else:
        yield _titled(str(slope))
        forms = dict.fromkeys(map(to_text, (slope.answer, slope.current)))
        answers["derivative"] = " = ".join(forms)

    try:
        solved = inverse(formula, x if function.args else None, domain)
    except NoInverseError as error:
        yield _titled(f"{heading('The inverse')}\n{fill(_as_options(str(error)), WIDTH)}")
        answers["inverse"] = "none found"
    else:
        yield _titled(str(solved))
        answers["inverse"] = to_text(solved.result) + _where(solved.domain)

    from ..user_kernel import kernel  # Numba takes a moment to load

    compiled = kernel(formula, domain=domain, tolerance=tolerance)
    yield _titled(str(compiled.derivation))
    yield _titled("\n".join([heading("In short"), *(f"{k:12}{v}" for k, v in answers.items())]))
    yield _titled(f"{heading('The kernel, measured')}\n{_measurements(compiled)}")


def _titled(section: str) -> str:
    title, _, rest = section.partition("\n")
    return f"{typer.style(title, bold=True)}\n{rest}"


def _where(domain: Domain) -> str:
    return ",   for " + conditions_in_text(domain) if domain else ""


def _as_options(advice: str) -> str:
    """Reword the library's domain=["a", "b"] for the command line."""
    before, found, after = advice.partition("domain=[")
    conditions, _, rest = after.rpartition("]")
    options = " ".join(f'--domain "{each}"' for each in conditions.strip('"').split('", "'))
    return before + options + rest if found else advice


def _measurements(compiled: "Kernel") -> str:
    from ogive.kernels.runtime.threads import get_num_threads

    from .timing import SIZE, seconds_a_value

    accuracy = compiled.accuracy
    ours, theirs = seconds_a_value(compiled)
    rows = [("", "worst error", "over max(1, κ)", "at", "time a value")]
    for name, measured, seconds in (
        ("Ogive", accuracy, ours),
        ("lambdify", accuracy.as_typed, theirs),
    ):
        at = ", ".join(f"{arg} = {value:.6g}" for arg, value in measured.at.items())
        rows.append(
            (name, _ulp(measured.worst_ulp), _ulp(measured.worst), at, f"{seconds * 1e9:.2f} ns")
        )
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    table = ["   ".join(map(str.ljust, row, widths)).rstrip() for row in rows]
    threads = get_num_threads()
    method = (
        f"The kernel runs at {theirs / ours:.1f} times the speed of sympy.lambdify on the formula "
        f"as typed, over {SIZE:,} float64 values, with {threads} thread{'s' * (threads > 1)}. "
        f"Errors are against the true values at {accuracy.points:,} points of every size; "
        "κ is the condition number."
    )
    return "\n".join([*table, "", fill(method, WIDTH)])


def _ulp(error: float) -> str:
    return "wrong NaN or ∞" if math.isinf(error) else f"{error:.3g} ULP"
