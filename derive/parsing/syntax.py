"""From text to a syntax tree, or to an error that points at the place."""

import re
from bisect import bisect_right
from collections.abc import Collection
from dataclasses import dataclass
from functools import cache
from itertools import accumulate
from pathlib import Path
from typing import Any

from lark import Lark, Token, Tree, UnexpectedCharacters, UnexpectedToken

from ..expr import limits
from ..expr.errors import FormulaError
from .ambiguity import refuse_ambiguity, refuse_decimal_comma
from .latex import is_latex, translated
from .operators import Span, with_operators
from .tokens import ENDS_OPERAND, paired, spelt_out, with_functions, without_head

_ADVICE = {
    "%": "write a percentage as a fraction",
    **dict.fromkeys(";±", "give one formula at a time"),
    "∫": "integrals are not read",
    "∇": "for a gradient, give derivative() a list of variables",
    **dict.fromkeys("‖@⊤", "variables are numbers, not vectors; write Σ_j w_j x_j"),
}


@dataclass(frozen=True)
class Syntax:
    """A parsed formula.

    Attributes
    ----------
    head, declared
        The f and the arguments of a leading `f(x, a) =`. `declared` is None after `y =`.
    """

    text: str
    tree: Tree
    head: str | None
    declared: list[str] | None

    @property
    def names(self) -> list[str]:
        """The names of variables, as they come."""
        slopes = _tokens(self.tree, "SLOPE", "SLOPE_OF_NAME")
        head = [self.head] if self.head and self.declared is None else self.declared or []
        return [*head, *_names_in(self.tree), *(name for slope in slopes for name in slope.value)]

    @property
    def has_derivative(self) -> bool:
        return bool(_tokens(self.tree, "SLOPE", "SLOPE_OF_NAME", "PRIME"))

    @property
    def spans(self) -> list[Span]:
        """The heading of each sum and product."""
        return [token.value for token in _tokens(self.tree, "REPEATED")]

    @property
    def summed_names(self) -> list[str]:
        """The names inside sums and products."""
        return [name for node in self.tree.find_data("repeated") for name in _names_in(node)]


def _names_in(tree: Tree) -> list[str]:
    return list(map(str, _tokens(tree, "NAME")))


def _tokens(tree: Any, *kinds: str) -> list[Token]:
    return list(tree.scan_values(lambda token: token.type in kinds))


@cache
def _lark() -> Lark:
    grammar = Path(__file__).with_name("grammar.lark").read_text(encoding="utf-8")
    return Lark(
        grammar,
        start="expression",
        parser="lalr",
        lexer="basic",
        postlex=_KeepTerminals(),
        propagate_positions=True,
    )


class _KeepTerminals:
    """Lark drops the terminals that no rule uses, unless a post-lexer asks for them."""

    always_accept = ("SUPERSCRIPT", "MODULE", "ROOT", "BAR", "PARTIAL", "SEMICOLON")

    def process(self, stream: Any) -> Any:
        return stream


def parse(text: str, *, head: bool = True, defined: Collection[str] = ()) -> Syntax:
    """Parse plain text or LaTeX.

    With `head`, it may begin with `y =` or `f(x) =`. `defined` names the user's own functions.
    """
    if len(text) > limits.CHARACTERS:
        raise FormulaError(f"the formula has more than {limits.CHARACTERS} characters, the limit")
    try:
        return _parsed(text, is_latex(text), head, defined)
    except FormulaError as as_plain_text:
        if is_latex(text) or "*" in text or not re.search(r"[_^]\{", text):
            raise
        try:
            return _parsed(text, True, head, defined)  # e^{-kx} has no command, but is LaTeX
        except FormulaError:
            raise as_plain_text from None


def _parsed(text: str, latex: bool, head: bool, defined: Collection[str]) -> Syntax:
    tokens = list(spelt_out(_lexed_latex(text) if latex else _lexed(text), text))
    name, declared, tokens = without_head(tokens) if head else (None, None, tokens)
    if name is not None and declared is None and name in tokens:
        reason = f"{name.value!r} is on both sides: give a formula, not an equation"
        raise FormulaError(reason, text, name.start_pos)
    if not tokens:
        raise FormulaError("the formula is empty")
    for before, token in zip([Token("START", ""), *tokens], tokens, strict=False):
        if token == ";" or (token.type == "PRIME" and before.type not in ENDS_OPERAND):
            raise _not_allowed(token, text, token.start_pos)
    arguments = declared or []
    tokens = with_operators(paired(tokens, text), arguments, text)
    tokens = list(with_functions(tokens, arguments, defined, text))
    refuse_decimal_comma(tokens, text)
    tree = _tree(tokens, text)
    _refuse_deep(tree, text)
    refuse_ambiguity(tree, arguments, text, latex=latex)
    is_script = name == "l" and text.startswith(("ℓ", "\\ell"), name.start_pos)
    return Syntax(text, tree, "ℓ" if is_script else name and str(name), declared)


def _refuse_deep(tree: Tree, text: str) -> None:
    unseen = [(tree, 1)]
    while unseen:
        node, depth = unseen.pop()
        if depth > limits.DEPTH:
            raise FormulaError(limits.too_deep().reason, text, node.meta.start_pos)
        below = depth + (node.data != "group")
        unseen += [(child, below) for child in node.children if isinstance(child, Tree)]


def _lexed(text: str) -> list[Token]:
    try:
        return list(_lark().lex(text))
    except UnexpectedCharacters as error:
        raise _not_allowed(error.char, text, error.pos_in_stream) from None


def _not_allowed(character: str, text: str, position: int | None) -> FormulaError:
    advice = f" ({_ADVICE[character]})" if character in _ADVICE else ""
    return FormulaError(f"{str(character)!r} cannot be part of a formula{advice}", text, position)


def _lexed_latex(text: str) -> list[Token]:
    """Lex the plain text for some LaTeX, and give each token its place in the LaTeX."""
    pieces = translated(text)
    ends = list(accumulate(len(piece.text) + 1 for piece in pieces))
    try:
        tokens = _lexed(" ".join(piece.text for piece in pieces))
    except FormulaError as error:
        place = pieces[bisect_right(ends, error.position or 0)].start
        raise FormulaError(error.reason, text, place) from None
    for token in tokens:
        piece = pieces[bisect_right(ends, token.start_pos or 0)]
        token.start_pos, token.end_pos = piece.start, piece.end
    return tokens


def _tree(tokens: list[Token], text: str) -> Tree:
    parser = _lark().parse_interactive()
    try:
        for token in tokens:
            parser.feed_token(token)
        return parser.feed_eof(tokens[-1])
    except UnexpectedToken as error:
        token = error.token
    # Raised out here, the error holds no reference to Lark's, which cannot be pickled.
    if token.type == "$END":
        raise FormulaError("the formula ends too soon", text, len(text))
    if token == "⟧":
        raise FormulaError("something is missing here", text, token.start_pos)
    raise FormulaError(f"{str(token)!r} cannot come here", text, token.start_pos)
