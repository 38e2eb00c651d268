"""`Derivation`: a chain of steps that cannot be built with a wrong one."""

import copy
from collections.abc import Callable, Iterable
from dataclasses import replace
from typing import Any, Self, TypeAlias

import sympy as sp
from sympy import Basic, Expr, Symbol

from ..expr.domains import is_condition
from ..expr.errors import StepError
from . import layout
from .context import Context
from .habits import Habits
from .meaning import Sizes
from .prose import Prose
from .steps import Kind, Role, Step
from .verify import states_nothing, verified
from .written import on_each_side

# What to write on the next line, or a function that works it out from the current one.
Next: TypeAlias = Basic | int | tuple[Basic, ...] | Callable[[Any], Any]


class Derivation:
    """A chain of steps, each with its reason, and each checked against the one before.

    A derivation never changes. Each of its building methods checks one more step and returns a
    longer derivation, or raises `StepError`. Where a method takes an expression it also takes a
    function, which is given the current line.

    Parameters
    ----------
    title
        What is derived.
    steps
        Steps to begin with. Each is checked.
    domain
        Inequalities that every step may rely on.
    sizes
        Values of the matrix dimensions at which to prove, entry by entry, any step that matrix
        algebra alone does not prove. Such a step is marked, and the sizes are printed.
    recalling
        Definitions that the reader has met already, which are used but not printed again.

    Examples
    --------
    >>> from sympy import Derivative, Symbol, expand
    >>> x = Symbol("x", real=True)
    >>> slope = (
    ...     Derivation("The slope of a square")
    ...     .then(2 * (x + 1), "power rule", of=Derivative((x + 1) ** 2, x))
    ...     .then(expand, "multiply out")
    ... )
    >>> slope.result
    2*x + 2
    """

    def __init__(
        self,
        title: str,
        steps: Iterable[Step] = (),
        domain: Iterable[Basic] = (),
        sizes: Iterable[Sizes] = (),
        recalling: Iterable[sp.Eq] = (),
    ) -> None:
        self._title = title
        self._habits: Habits | None = None
        self._steps: tuple[Step, ...] = ()
        self._first_domain = tuple(each for each in domain if each is not sp.true)
        if not all(map(is_condition, self._first_domain)) or sp.false in self._first_domain:
            raise StepError(f"the domain must be SymPy inequalities that can hold, not {domain!r}")
        self._context = Context(self._first_domain, tuple(sizes))
        self._conclusion: tuple[Basic, tuple[Basic, ...]] | None = None
        for definition in recalling:
            recalled = Step(definition, "recall", Kind.DEFINITION, Role.NAME)
            self._context = replace(verified(recalled, self._context)[1], head=None, current=None)
        for step in steps:
            self._append(step)

    @property
    def title(self) -> Prose:
        """What is derived."""
        return Prose(self._title).arranged(self._habits)

    @property
    def steps(self) -> tuple[Step, ...]:
        """The checked steps, in order."""
        return self._steps

    @property
    def current(self) -> Basic:
        """The latest line of the chain, as it was written."""
        if self._context.current is None:
            raise StepError("the derivation has no line yet; begin with start() or define()")
        return self._context.current

    @property
    def answer(self) -> Basic:
        """The line that concludes the derivation, as it was written."""
        return self._conclusion[0] if self._conclusion else self.current

    @property
    def result(self) -> Expr:
        """The answer as plain SymPy, with its names unfolded; of an equation, the right side."""
        answer = self.answer.rhs if isinstance(self.answer, sp.Eq) else self.answer
        return self.value(answer)

    @property
    def domain(self) -> tuple[Basic, ...]:
        """Where the result holds, as inequalities."""
        return (
            self._conclusion[1] if self._conclusion else self._context.domain + self._context.case
        )

    def start(self, first: Basic, reason: str, *, for_all: Symbol | None = None) -> Self:
        """Begin a chain from an expression, or from an equation that is taken as given.

        `for_all` says that the equation is an identity in that variable, so that both its sides
        may be differentiated.
        """
        first = self._line(first)
        if for_all is None and states_nothing(first, self._context):
            kind = Kind.DEFINITION
        elif isinstance(first, sp.Eq) and self._context.equal(*first.args):
            kind = Kind.ALGEBRA
        else:
            kind = Kind.ASSUMPTION
        return self._with(Step(first, reason, kind, Role.START, for_all=for_all))

    def define(self, definition: Next, reason: str) -> Self:
        """Give something a new name: an equation `name = meaning`, or a tuple of them."""
        return self._with(Step(self._line(definition), reason, Kind.DEFINITION, Role.NAME))

    def model(self, definition: Next, reason: str) -> Self:
        """Like `define`, for a formula that is a modelling assumption, and is marked as one."""
        return self._with(Step(self._line(definition), reason, Kind.ASSUMPTION, Role.NAME))

    def then(
        self, line: Next, reason: str, *, numeric: bool = False, of: Expr | None = None
    ) -> Self:
        """Add a line that equals the current one, or that equals `of`, which starts a new chain.

        After an equation or inequality, the line is the same relation with its sides rewritten or
        exchanged, or with terms moved across. With `numeric`, a step for which no proof is found
        is compared at sample points instead, and marked so.
        """
        subject = None if of is None else self._line(of)
        line = self._line(line, subject)
        return self._with(Step(line, reason, _evidence(numeric), subject=subject))

    def both_sides(
        self,
        operation: Callable[[Expr], Expr],
        reason: str,
        giving: Next | None = None,
        *,
        numeric: bool = False,
    ) -> Self:
        """Do the same to both sides of the current relation.

        `giving` is the outcome tidied up, or a function that tidies it.
        """
        side = sp.Dummy("side", real=True)
        checked = sp.Lambda(side, operation(side))
        line = on_each_side(checked, self.current)
        if giving is not None:
            line = self._line(giving, line)
        return self._with(Step(line, reason, _evidence(numeric), operation=checked))

    def claim(self, relation: Next, reason: str, *, numeric: bool = False) -> Self:
        """Prove an equation or inequality, or a tuple of them, beside the chain."""
        return self._with(Step(self._line(relation), reason, _evidence(numeric), Role.CLAIM))

    def case(self, condition: Next, reason: str) -> Self:
        """Go back to the chain's first line, and carry on under a condition."""
        return self._with(Step(self._line(condition), reason, Kind.DEFINITION, Role.CASE))

    def approximate(self, line: Next, reason: str, tolerance: float = 1e-6) -> Self:
        """Add a line within a relative `tolerance` of the current one at sample points.

        A new undefined function in the line stands for one that is fitted to suit, and leaves
        nothing to sample.
        """
        return self._with(Step(self._line(line), reason, Kind.APPROXIMATION, tolerance=tolerance))

    def given(self, *conditions: Basic, reason: str) -> Self:
        """Narrow the domain from here on."""
        line = self._line(conditions if len(conditions) > 1 else conditions[0])
        return self._with(Step(line, reason, Kind.ASSUMPTION, Role.GIVEN))

    def assume(self, reason: str, expression: Next | None = None) -> Self:
        """State a modelling assumption. Later steps may replace its left side by its right."""
        return self._aside(Kind.ASSUMPTION, reason, expression)

    def advise(self, reason: str, expression: Next | None = None) -> Self:
        """Give advice, which nothing later depends on."""
        return self._aside(Kind.ADVICE, reason, expression)

    def remark(self, reason: str) -> Self:
        """Point out, in words alone, something that can be read off the lines above."""
        return self._aside(Kind.REMARK, reason, None)

    def conclude(self, domain: Iterable[Basic] | None = None, answer: Basic | None = None) -> Self:
        """Make the latest line, or `answer`, the result, whatever follows; it holds in `domain`."""
        concluded = copy.copy(self)
        named = self._steps and self._steps[-1].role is Role.NAME
        if (line := answer) is None:
            line = self._steps[-1].expression if named else self.current
        where = self._context.domain + self._context.case if domain is None else tuple(domain)
        concluded._conclusion = (line, where)
        return concluded

    def titled(self, title: str) -> Self:
        """The same derivation under another title."""
        renamed = copy.copy(self)
        renamed._title = title
        return renamed

    def carried_on(self, title: str) -> "Derivation":
        """A new derivation with no steps, which keeps this one's names."""
        context = self._context
        recalled = context.meaning.definitions
        return Derivation(title, domain=context.domain, sizes=context.sizes, recalling=recalled)

    def value(self, line: Basic) -> Basic:
        """Any expression in this derivation's names as plain SymPy, with the names unfolded."""
        return self._context.value(line)

    def line_for(self, subject: Basic) -> Basic:
        """What `subject` was first shown to equal, by `then(..., of=subject)`."""
        return {step.subject: step.expression for step in reversed(self._steps)}[subject]

    def lines(self) -> list[layout.Line]:
        """Each step's reason, label and formula, for a layout of your own."""
        return layout.lines_of(self._steps, self._habits)

    @property
    def footnote(self) -> Prose:
        """The conditions that hold throughout, and the sizes at which marked steps were proved."""
        note = layout.footnote(self._steps, self._first_domain, self._context.sizes)
        return note.arranged(self._habits)

    def markdown(self) -> str:
        """The derivation in Markdown, with mathematics between `$$`."""
        return layout.in_markdown(self.title, self.lines(), self.footnote)

    def latex(self) -> str:
        """The derivation as a fragment of LaTeX, which needs the `amsmath` package."""
        return layout.in_latex(self.title, self.lines(), self.footnote)

    def __str__(self) -> str:
        return layout.in_terminal(self.title, self.lines(), self.footnote)

    __repr__ = __str__
    _repr_markdown_ = markdown

    def _line(self, line: Next, source: Basic | None = None) -> Basic:
        if callable(line) and not isinstance(line, Basic):
            line = line(self.current if source is None else source)
        if isinstance(line, str):
            raise StepError(f"a step holds a SymPy expression, not the text {line!r}")
        return sp.sympify(line, strict=True)

    def _aside(self, kind: Kind, reason: str, expression: Next | None) -> Self:
        line = None if expression is None else self._line(expression)
        return self._with(Step(line, reason, kind, Role.ASIDE))

    def _with(self, step: Step) -> Self:
        longer = copy.copy(self)
        longer._append(step)
        return longer

    def _append(self, step: Step) -> None:
        step, self._context = verified(step, self._context)
        self._steps += (step,)


def _evidence(numeric: bool) -> Kind:
    return Kind.NUMERIC if numeric else Kind.ALGEBRA
