"""`emit`: formulas in, the text of one file out."""

from collections.abc import Iterable, Mapping, Sequence

import sympy as sp

from ..expr.domains import DomainLike
from ..expr.errors import FormulaError
from ..parsing import FormulaLike
from ..targets.libraries import LIBRARIES
from .functions import Request, functions_for

TARGETS = ("numba", *LIBRARIES)


def emit(
    formula: FormulaLike | Sequence[FormulaLike] | Mapping[str, FormulaLike],
    *,
    to: str = "numba",
    name: str | Sequence[str] | None = None,
    args: Iterable[str | sp.Symbol] | None = None,
    domain: DomainLike = None,
    tolerance: float | None = None,
    derivative: bool = False,
    order: int | None = None,
    wrt: str | sp.Symbol | Iterable[str | sp.Symbol] | None = None,
    inverse: bool = False,
) -> str:
    """Return the text of a file that computes `formula` accurately, and does not need Ogive.

    For Numba, its functions give the same bits as `kernel`'s. For the other targets they are a few
    lines each, in the library's own functions, and the file's header gives the errors that were
    measured by running it.

    Parameters
    ----------
    formula : str, sympy.Expr, list or dict
        The textbook formula, a list of them, or a dict of them by name.
    to : {"numba", "numpy", "torch", "jax", "c"}
        The target. In C, `NAME` takes `double` and `NAMEf` takes `float`.
    name : str or list of str, optional
        Each function's name. By default it is the `g` of ``"g(x) = ..."``, and otherwise `f`, or
        `f1`, `f2`, ... for several.
    args : list of str, optional
        The arguments in order, as for `kernel`. Each of several formulas takes those that it has.
    domain : dict or list, optional
        Where they lie, as for `kernel`. An inequality applies to the formulas with its variables.
    tolerance : float, optional
        The worst error allowed, as for `kernel`.
    derivative : bool
        Whether to add the first derivative. It is the same as ``order=1``.
    order : int, optional
        The highest order of derivative to add. For PyTorch and JAX it is 1 by default, and the
        derivatives are attached as the gradient.
    wrt : str or list of str, optional
        The arguments to differentiate in: by default the first, and for PyTorch and JAX all. The
        derivatives in the first of them are `NAME_d1`, `NAME_d2`, ..., and the others have names
        such as `NAME_dy` and `NAME_dx_dy`.
    inverse : bool
        Whether to add `inv_NAME`, the inverse in the first of those arguments.

    Raises
    ------
    FormulaError
        If a formula cannot be read, or a name cannot be used on that target.
    """
    if not isinstance(to, str) or (to := to.strip().lower()) not in TARGETS:
        raise FormulaError(f"there is no target {to!r}; the targets are {', '.join(TARGETS)}")
    request = Request(to, args, domain, tolerance, derivative, order, wrt, inverse)
    functions = functions_for(formula, name, request)
    if to == "numba":
        from .module import numba_module

        return numba_module(functions)
    from .short_file import searched_file

    return searched_file(functions, LIBRARIES[to])
