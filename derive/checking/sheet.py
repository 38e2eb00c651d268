"""The sides of a working's relations as formulas, in letters that all its lines share."""

import re
from contextlib import suppress

import sympy as sp

from ..expr.domains import Domain, DomainLike
from ..expr.errors import FormulaError
from ..expr.indexed import is_entry
from ..parsing import Formula, letters_of, read_domain, read_function
from ..parsing.conditions import refuse_empty
from ..parsing.names import CONSTANTS, RATHER_VARIABLES, usual_name
from ..parsing.spelling import identity, plain_name
from ..parsing.syntax import Syntax, parse
from .rows import Statement

# A left side such as f′(x), dL/dw or P(C|x), which need not have been defined.
_LABEL = re.compile(
    r"\$?(\\frac\s*\{\s*(d|\\partial)[^()+-]*|[d∂][^()+*/ -]+/[d∂][^()+*/ -]+"
    r"|\\?\w+['′’″]*(\([^()]*\)|['′’″]))\$?"
)


class Sheet:
    """Reads each side when it is reached, since it may use what the lines above define."""

    def __init__(self, statements: list[Statement]) -> None:
        heads = ((each.sides[0], _head(each)) for each in statements)
        self._heads = {text: head for text, head in heads if head is not None}
        self._functions = {plain_name(str(head.head)) for head in self._heads.values()}
        self._syntax: dict[str, Syntax] = {}
        for text in (side for each in statements for side in each.sides if side):
            with suppress(FormulaError):  # `read` raises it, unless this is a label
                self._syntax[text] = parse(text, head=False, defined=self._functions)
        self.letters = letters_of(self._syntax.values())
        self._labels: dict[str, Formula] = {}

    def domain(self, domain: DomainLike) -> Domain:
        """Return the user's domain, and the range of each subscript."""
        names = (name for syntax in self._syntax.values() for name in syntax.names)
        symbols = [each for each in map(self.letters.variable, names) if each.is_Symbol]
        asked = read_domain(domain, symbols, self.letters)
        refuse_empty(asked)
        return asked + self.letters.ranges

    def read(self, text: str) -> Formula:
        if (label := self._labels.get("".join(text.split()))) is not None:
            return label
        if not text:
            raise FormulaError("one side of a relation is missing")
        syntax = self._syntax.get(text) or parse(text, head=False, defined=self._functions)
        return read_function(syntax, as_written=True, letters=self.letters)

    def names(self, text: str, value: Formula) -> bool:
        """If `text` is a new f(x), or a label that cannot be read, let it stand for `value`."""
        head = self._heads.get(text)
        if head is not None and identity(str(head.head)) not in self.letters.functions:
            arguments = tuple(map(self.letters.variable, head.declared or ()))
            body = self.letters.unfolded(value.expr, arguments)
            self.letters.functions[identity(str(head.head))] = sp.Lambda(arguments, body)
            return True
        try:
            self.read(text)
        except FormulaError:
            if not _LABEL.fullmatch(text):
                raise
            self._labels["".join(text.split())] = value
            return True
        return False

    def is_letter(self, text: str) -> bool:
        """Return whether a side is a lone variable, which a definition could be of."""
        if text not in self._syntax or self._syntax[text].tree.data != "variable":
            return False
        value = self.read(text).expr
        return bool(value.is_Symbol or is_entry(value))

    def has_derivative(self, text: str) -> bool:
        return text in self._syntax and self._syntax[text].has_derivative


def _head(statement: Statement) -> Syntax | None:
    """Return the f(x) of `f(x) = …`, unless f is a function that everyone knows."""
    if statement.signs[:1] != ("=",):
        return None
    try:
        syntax = parse(f"{statement.sides[0]} = 0")
    except FormulaError:
        return None
    name = syntax.head or ""
    known = (usual_name(name) and name not in RATHER_VARIABLES) or name in CONSTANTS
    return syntax if syntax.declared and not known and name not in syntax.declared else None
