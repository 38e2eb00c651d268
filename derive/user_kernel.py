"""`kernel`: any formula in, an accurate and fast kernel out."""

from collections.abc import Iterable
from contextlib import suppress
from dataclasses import replace
from functools import cached_property
from numbers import Real
from typing import TYPE_CHECKING, Any, Self

import sympy as sp
from ogive.kernels.hooks import provider
from ogive.kernels.runtime.derivatives import Wrt
from ogive.kernels.runtime.elementwise import Elementwise
from sympy.core.relational import Relational

from .builds import Build, build
from .compiled import Compiled
from .expr.domains import Domain, DomainLike, linear_ends
from .expr.errors import FormulaError, NoClosedFormError
from .expr.spec import KernelSpec
from .functions.conditions import own_conditions, real_conditions
from .ir.constants import rounding_error
from .measured import Accuracy
from .parsing import Formula, FormulaLike, read_function
from .staged import StagedModule

if TYPE_CHECKING:
    from .derivation import Derivation

DEFAULT_TOLERANCE = 16


def kernel(
    formula: FormulaLike,
    args: Iterable[str | sp.Symbol] | None = None,
    domain: DomainLike = None,
    tolerance: float | None = None,
) -> "Kernel":
    """Compile a formula to an accurate, vectorised, parallel kernel.

    The kernel uses a faster or more accurate form only where that is known to be the formula, and
    evaluates the formula itself elsewhere. A removable singularity gives its limit. The result is
    kept in the disk cache.

    Parameters
    ----------
    formula : str or sympy.Expr
        The textbook formula, such as ``"x*tanh(log(1+exp(x)))"``.
    args : list of str, optional
        The arguments in order. By default `x` comes first, then the others by name.
    domain : dict or list, optional
        Open intervals, as in ``{"p": (0, 1)}``, or inequalities, as in ``["a > b"]``. The kernel
        gives NaN beyond them. By default, wherever the formula is real.
    tolerance : float, optional
        The worst error allowed, in ULP over max(1, κ). By default 16.

    Raises
    ------
    FormulaError
        If the formula cannot be read, is nowhere real, or is too long.
    """
    return Kernel(spec_from(read_function(formula, args, domain), tolerance))


class Kernel(Compiled):
    """A compiled formula, made by `kernel`. Call it like a built-in kernel.

    Attributes
    ----------
    formula : sympy.Expr
        The textbook formula.
    args : tuple of str
        The names of its arguments, in order.
    """

    def __init__(self, spec: KernelSpec, sources: dict[str, str] | None = None) -> None:
        self.spec, self.formula = spec, spec.formula
        self._module = StagedModule(spec, sources)
        self._module.function("float64")  # a formula that has no kernel is refused here
        super().__init__(self._module.names[spec.name], spec.args)
        self.kernel.find_portable = lambda: provider("portable_search").portable_form(spec)

    def __repr__(self) -> str:
        return f"<kernel of ({', '.join(self.args)}): {self.formula}>"

    def __reduce__(self) -> tuple[Any, ...]:
        return Kernel, (self.spec, self._module.sources)

    @cached_property
    def built(self) -> Build:
        return build(self.spec)

    @property
    def source(self) -> str:
        """The generated module."""
        return self.built.source

    @cached_property
    def accuracy(self) -> Accuracy:
        """What is proved; and the worst error that a hunt finds, beside the same as typed."""
        from .stabilise.report import accuracy

        return accuracy(self.spec, self.kernel, self.built.account)

    @cached_property
    def derivation(self) -> "Derivation":
        """The accurate forms and the rules that led to them, each step checked."""
        from .stabilise.explanation import explain

        return explain(self.spec, self.built.account)

    def inverse(self, wrt: str | sp.Symbol | None = None) -> Compiled:
        """The kernel of the inverse in one argument, with `y` in that argument's place.

        Where a monotonic formula has no inverse in closed form, the kernel solves for each element.
        Such a kernel has derivatives, but no formula, source, derivation or measured accuracy.

        Raises
        ------
        NoInverseError
            If the formula is not one-to-one on its domain.
        """
        position = self._position(wrt)
        with suppress(NoClosedFormError):
            return Kernel(inverse_spec(self.spec, self.spec.args[position]))
        from .numeric_inverse import NumericInverse, check_monotonic

        check_monotonic(self.spec, position)
        return NumericInverse(self.spec, position)

    def _differentiated(self, wrt: Wrt) -> Self:
        return type(self)(self._derivative_spec(wrt))

    def _partials_in_one_loop(self, wanted: list[Wrt]) -> list[Elementwise]:
        before, kernels = self.spec, []
        for wrt in wanted:
            before = replace(self._derivative_spec(wrt), beside=before)
            kernels.append(Kernel(before).kernel)
        return kernels

    def _derivative_spec(self, wrt: Wrt) -> KernelSpec:
        return derivative_spec(self.spec, [self.spec.args[index] for index in wrt])


def spec_from(read: Formula, tolerance: float | None) -> KernelSpec:
    if tolerance is not None and not (isinstance(tolerance, Real) and float(tolerance) >= 0.5):
        raise FormulaError(f"a tolerance is at least 0.5 ULP, one rounding; not {tolerance!r}")
    bound = DEFAULT_TOLERANCE if tolerance is None else tolerance
    arguments = read.args or (read.argument(None),)
    return KernelSpec("kernel", read.expr, arguments, read.domain, bound=bound)


def derivative_spec(spec: KernelSpec, variables: Iterable[sp.Symbol]) -> KernelSpec:
    """The derivative in each of the `variables` in turn."""
    from .calculus.differentiation import differentiate
    from .stabilise.rewriting.definitions import check_length

    formula = spec.formula
    for reached, variable in enumerate(variables, 1):
        formula = differentiate(formula, variable)
        check_length(formula, f"the derivative of order {reached}")
    domain = tuple(dict.fromkeys((*spec.domain, *_where_real(spec.formula))))
    return replace(spec, formula=formula, domain=domain, beside=None)


def inverse_spec(spec: KernelSpec, variable: sp.Symbol) -> KernelSpec:
    """The inverse in one argument, with `y` in that argument's place."""
    from .worked.inverses import inverse

    solved = inverse(spec.formula, variable, list(spec.domain) or None)
    (y,) = solved.result.free_symbols - {*spec.args} or {variable}
    args = tuple(y if arg == variable else arg for arg in spec.args)
    return replace(spec, formula=solved.result, args=args, domain=solved.domain)


def _where_real(formula: sp.Expr) -> Domain:
    """What a derivative inherits: 1/x is the slope of log x only where x is positive.

    A symbolic power stays in the derivative, and is real for a negative base at whole exponents.
    """
    powers = (power for power in formula.atoms(sp.Pow) if not power.exp.is_number)
    kept = {condition for power in powers for condition in own_conditions(power)}
    logs = {condition for call in formula.atoms(sp.log) for condition in own_conditions(call)}
    return tuple(_exactly(c) for c in real_conditions(formula) if c not in kept - logs)


def _exactly(condition: Relational) -> Relational:
    """The same condition, but not as an end of the domain, for which a nearby float counts."""
    ends = (end for x in condition.free_symbols for end in linear_ends(x, condition) or ())
    if not any(rounding_error(end, 32) for end in ends):
        return condition
    return condition.func(sp.sign(condition.lhs - condition.rhs), 0, evaluate=False)
