"""What each name stands for, across all the texts of one call."""

from collections.abc import Collection, Iterable
from typing import Any

import sympy as sp
from sympy import Expr, Symbol

from ..derivation.habits import Habits
from ..expr.domains import Domain
from ..expr.errors import FormulaError
from ..expr.indexed import Length, index_named, is_entry, notable_ranges, reindexed, sequence
from .latex import is_latex
from .operators import End, Span
from .spelling import GREEK, identity, indices_in, stem_and_subscript
from .syntax import Syntax

_COUNTS = "nN"


class Letters:
    """One variable for all the spellings of a name, which keeps the first that was met.

    A subscript is part of the name, as in x_1 and p_t, unless a sum in one of `texts` runs over it.
    Letters that share a subscript then have the same length.

    Attributes
    ----------
    functions, equations
        The user's own definitions, `f(x) = …` and `y = …`, for f(2) and dy/dx to use.
    habits
        How the texts were written.
    """

    def __init__(self, texts: Iterable[Syntax] = (), more: Iterable[str] = ()) -> None:
        self.functions: dict[tuple[str, str], sp.Lambda] = {}
        self.equations: dict[Expr, Expr] = {}
        self.habits = Habits()
        self._spellings: dict[tuple[str, str], str] = {}
        texts = list(texts)
        names = [name for text in texts for name in text.names] + list(more)
        _refuse_run_together(texts, set(names))
        self._spans = spans = [span for text in texts for span in text.spans]
        self._counts = {end[0] for span in spans for end in span.ends or ()}
        self._indices = {index for span in spans for index in (span.index, span.without) if index}
        self._indices |= {index for name in names if _is_delta(name) for index in indices_in(name)}
        self._groups: dict[Any, set[Any]] = {}
        self._stems: set[str] = set()
        for name in names * 3:  # z_i is an entry because z_j is, and then so is y_i
            self._note_subscripts(name)
        for span in spans:
            self._join(span.index, span.without or span.index)
        self._ranges: dict[str, tuple[Expr, Expr]] = {}
        summed = {name for text in texts for name in text.summed_names}
        self._set_ranges(spans, set(names), summed)
        self._entries = [self.variable(name) for name in names if self._subscripts(name)]

    def spelling(self, name: str) -> str:
        return self._spellings.setdefault(identity(name), name)

    def variable(self, name: str) -> Expr:
        """Return the symbol, the index or the entry that a name stands for."""
        if name in self._indices:
            return index_named(name)
        if name in self._counts:
            return Symbol(name, integer=True, positive=True)
        if not (subscripts := self._subscripts(name)):
            return Symbol(self.spelling(name), real=True)
        indices = (sp.Integer(s) if s.isdigit() else index_named(s) for s in subscripts)
        if _is_delta(name):
            return sp.KroneckerDelta(*indices)
        return sequence(self.spelling(stem_and_subscript(name)[0]))(*indices)

    def limits(self, span: Span) -> tuple[Symbol, Expr, Expr]:
        """Return the index of a sum or product, and its first and last values."""
        ends = map(self._end, span.ends) if span.ends else self._ranges[span.index]
        first, last = ends
        return index_named(span.index), first, last

    @property
    def ranges(self) -> Domain:
        """The conditions that each subscript is within the length of its letter."""
        bounds = [
            bound
            for name, (first, last) in self._ranges.items()
            for bound in (index_named(name) >= first, index_named(name) <= last)
        ]
        for entry in self._entries:
            for place, index in enumerate(entry.args):
                group = self._groups.get((identity(getattr(entry, "name", ""))[0], place), ())
                ranged = [self._ranges[each] for each in group if each in self._ranges]
                bounds += [index <= ranged[0][1]] if ranged and index.is_Integer else []
        return tuple(bound for bound in dict.fromkeys(bounds) if bound not in (sp.true, sp.false))

    @property
    def notable_ranges(self) -> Domain:
        """Those of `ranges` that a reader would not take for granted."""
        indices = map(index_named, self._indices)
        return notable_ranges(map(self.limits, self._spans), indices, self.ranges)

    def is_defined(self, variable: Expr) -> bool:
        return self._definition(variable) is not None

    def _definition(self, variable: Expr) -> Expr | None:
        for name, body in self.equations.items():
            if name == variable:
                return body
            if is_entry(name) and name.func == variable.func and name.free_symbols:
                return reindexed(body, dict(zip(name.args, variable.args, strict=False)))
        return None

    def unfolded(self, expr: Any, keep: Collection[Expr] = ()) -> Any:
        """Return `expr` with the names in `equations` written out, except those in `keep`."""
        kept = {name.func if is_entry(name) else name for name in keep}

        def written_out(part: Expr) -> Expr:
            body = None if {part, part.func} & kept else self._definition(part)
            return part if body is None else self.unfolded(body, keep)

        if not self.equations:
            return expr
        return expr.replace(lambda part: part.is_Symbol or is_entry(part), written_out)

    def any_entry(self, entry: Expr, index: Symbol) -> Expr:
        """Return the same letter at a new index, which has the same range."""
        if len(entry.args) == 1:
            group = self._groups[identity(entry.name)[0], 0]
            self._ranges[index.name] = self._ranges[min(group & self._ranges.keys())]
        return entry.func(index)

    def _subscripts(self, name: str) -> list[str]:
        if identity(name)[0] not in self._stems:
            return []
        subscripts = indices_in(name)
        return subscripts if all(s.isdigit() or s in self._indices for s in subscripts) else []

    def _note_subscripts(self, name: str) -> None:
        stem, subscripts = identity(name)[0], indices_in(name)
        if not self._indices & set(subscripts) and stem not in self._stems:
            return
        if not stem_and_subscript(name)[1].replace(",", "").isalnum() and subscripts:
            raise FormulaError(f"{name} has arithmetic in its subscript, which a sum cannot take")
        if all(len(each) == 1 or each.isdigit() for each in subscripts):
            self._stems.add(stem)
            for place, index in enumerate(subscripts):
                if not index.isdigit():
                    self._indices.add(index)
                    self._join(index, subscripts[0] if _is_delta(name) else (stem, place))

    def _join(self, first: Any, second: Any) -> None:
        group = self._groups.get(first, {first}) | self._groups.get(second, {second})
        self._groups |= dict.fromkeys(group, group)

    def _end(self, end: End) -> Expr:
        return (self.variable(end[0]) if end[0] else sp.S.Zero) + end[1]

    def _set_ranges(self, spans: list[Span], names: set[str], summed: set[str]) -> None:
        """Give a sum without limits those of a like one, or else a length of its own."""
        for span in sorted(spans, key=lambda span: span.ends is None):
            if span.index in self._ranges:
                continue
            if span.ends:
                first, last = map(self._end, span.ends)
            else:
                first, last = sp.S.One, self._length(spans, span, names, summed)
            indices = (each for each in self._groups[span.index] if isinstance(each, str))
            self._ranges |= dict.fromkeys(sorted(indices), (first, last))

    def _length(self, spans: list[Span], span: Span, names: set[str], summed: set[str]) -> Expr:
        # In Σᵢ xᵢ/n, with only one length about, n is that length.
        alone = all(other.index in self._groups[span.index] for other in spans)
        counts = [name for name in _COUNTS if name in names - summed - self._indices]
        if alone and len(counts) == 1:
            self._counts.add(counts[0])
            return self.variable(counts[0])
        taken = names | self._counts | {str(last) for _, last in self._ranges.values()}
        spare = (f"{letter}{suffix}" for suffix in ("", *range(len(taken))) for letter in "nmNM")
        name = next(name for name in spare if name not in taken | self._indices)
        return Length(name, integer=True, positive=True)


def _refuse_run_together(texts: list[Syntax], names: set[str]) -> None:
    """np is n·p, if other lines have n and p."""
    for text in texts if texts[1:] else ():
        for name in sorted(set(text.names) - {*(text.declared or ()), text.head, *GREEK}):
            if (
                1 < len(name) < 4
                and name.isalpha()
                and set(name) <= names
                and not is_latex(text.text)
            ):
                reading = "*".join(name)
                reason = f"{name} is ambiguous: write {reading}, or another name for one variable"
                raise FormulaError(reason, text.text, text.text.find(name))


def _is_delta(name: str) -> bool:
    stem, subscript = identity(name)
    return stem == "δ" and len(subscript) == 2 and set(subscript) <= set("ijklmn")
