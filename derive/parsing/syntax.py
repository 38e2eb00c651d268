"""From text to a syntax tree, or to an error that points at the place."""

from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Any

from lark import Lark, Token, Tree, UnexpectedCharacters, UnexpectedToken

from ..expr import limits
from ..expr.errors import FormulaError
from .ambiguity import refuse_ambiguity, refuse_decimal_comma
from .tokens import paired, spelt_out, with_functions, without_head

_ADVICE = {
    "\\": "LaTeX commands are not read; write exp(x), a/b and sqrt(x)",
    "%": "write a percentage as a fraction",
    ";": "give one formula at a time",
    **dict.fromkeys("'′", "for a derivative, use derivative() or a name such as sigmoid_d1"),
}


@dataclass(frozen=True)
class Syntax:
    """A parsed formula, with the arguments that its head `f(x, a) =` declared."""

    tree: Tree
    declared: list[str]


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

    always_accept = ("SUPERSCRIPT", "MODULE", "ROOT", "BAR")

    def process(self, stream: Any) -> Any:
        return stream


def parse(text: str, *, head: bool = True) -> Syntax:
    """Parse `text`; with `head`, it may begin with `y =` or `f(x) =`."""
    if len(text) > limits.CHARACTERS:
        raise FormulaError(f"the formula has more than {limits.CHARACTERS} characters, the limit")
    tokens = list(spelt_out(_lexed(text), text))
    name, declared, tokens = without_head(tokens) if head else (None, [], tokens)
    if name is not None and name in tokens:
        reason = f"{name.value!r} is on both sides: give a formula, not an equation"
        raise FormulaError(reason, text, name.start_pos)
    if not tokens:
        raise FormulaError("the formula is empty")
    tokens = list(with_functions(paired(tokens, text), declared, text))
    refuse_decimal_comma(tokens, text)
    tree = _tree(tokens, text)
    _refuse_deep(tree, text)
    refuse_ambiguity(tree, declared, text)
    return Syntax(tree, declared)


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
        advice = f" ({_ADVICE[error.char]})" if error.char in _ADVICE else ""
        reason = f"{error.char!r} cannot be part of a formula{advice}"
        raise FormulaError(reason, text, error.pos_in_stream) from None


def _tree(tokens: list[Token], text: str) -> Tree:
    parser = _lark().parse_interactive()
    try:
        for token in tokens:
            parser.feed_token(token)
        return parser.feed_eof(tokens[-1])
    except UnexpectedToken as error:
        token, expected = error.token, error.expected
    # Raised out here, the error holds no reference to Lark's, which cannot be pickled.
    if token.type == "$END":
        raise FormulaError("the formula ends too soon", text, len(text))
    reason = f"{token.value!r} cannot come here"
    if token.type == "MINUS" and expected == {"NUMBER", "FRACTION", "OPEN"}:
        reason = "a function to the power −1 is ambiguous: write its inverse by name, or 1/f(x)"
    raise FormulaError(reason, text, token.start_pos)
