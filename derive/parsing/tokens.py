"""The stage between Lark's lexer and its parser, which settles what depends on context."""

import re
import unicodedata
from collections.abc import Iterator
from dataclasses import dataclass

from lark import Token

from ..expr import limits
from ..expr.errors import FormulaError
from .names import ALSO_VARIABLES, CONSTANTS, MODULES, usual_name

STARTS_OPERAND = frozenset({"NAME", "NUMBER", "FRACTION", "OPEN", "BAR_OPEN", "ROOT", "FUNCTION"})
_ENDS_OPERAND = frozenset({"NAME", "NUMBER", "FRACTION", "CLOSE", "BAR_CLOSE", "FACTORIAL"})
_CLOSERS = {"(": ")", "[": "]", "{": "}"}
_WORDS = {"and": "_AND", "or": "_OR", "not": "_NOT"}
_RAISED = {"+": "PLUS", "−": "MINUS", "(": "OPEN", ")": "CLOSE"}


def _like(token: Token, kind: str, value: str | None = None) -> Token:
    return Token.new_borrow_pos(kind, token.value if value is None else value, token)


def plain_name(name: str) -> str:
    """Return one spelling for names that look alike: x₀ is x0, and 𝑥 is x."""
    return unicodedata.normalize("NFKC", name)


def spelt_out(tokens: list[Token], text: str) -> Iterator[Token]:
    """Drop `np.` and its like, and write superscripts as powers."""
    module = None
    for token in tokens:
        if token.type == "MODULE":
            module = token
            if token.split(".")[0] not in MODULES:
                reason = f"{token[:-1]!r} is not a known module; write calls as exp(x)"
                raise FormulaError(reason, text, token.start_pos)
        elif token.type == "NAME":
            name = plain_name(token.value)
            if module:
                name = "e" if name == "E" else name
                if name not in CONSTANTS and not usual_name(name):
                    raise FormulaError(
                        f"unknown function {module + name!r}", text, module.start_pos
                    )
            word = _like(token, _WORDS.get(name, "NAME"), name)
            word.start_pos, module = (module or token).start_pos, None
            yield word
        elif token.type == "SUPERSCRIPT":
            yield from (_like(token, "POWER", "^"), _like(token, "OPEN", "("))
            for part in re.findall("[0-9]+|.", plain_name(token.value)):
                yield _like(token, _RAISED.get(part, "NUMBER" if part.isdigit() else "NAME"), part)
            yield _like(token, "CLOSE", ")")
        else:
            yield token


def without_head(tokens: list[Token]) -> tuple[Token | None, list[str], list[Token]]:
    """Split a leading `y =` or `f(x, a) =` into the name, its arguments and the other tokens."""
    equals = next((i for i, token in enumerate(tokens) if token == "="), 0)
    kinds = [token.type for token in tokens[:equals]]
    count = (len(kinds) - 2) // 2
    if kinds == ["NAME"]:
        return tokens[0], [], tokens[2:]
    if kinds == ["NAME", "OPEN", *["NAME", "COMMA"] * (count - 1), "NAME", "CLOSE"]:
        return None, [str(token) for token in tokens[2:equals:2]], tokens[equals + 1 :]
    return None, [], tokens


@dataclass
class _Open:
    token: Token
    holds_condition: bool = False


def paired(tokens: list[Token], text: str) -> list[Token]:
    """Check that the brackets balance, and tell each bar's part: opening, closing or "or"."""
    stack: list[_Open] = []
    result: list[Token] = []
    after_condition = False
    for token in tokens:
        if token.type == "BAR":
            previous = result[-1] if result else None
            after_operand = previous is not None and _ends_operand(previous)
            if after_operand and stack and stack[-1].token.type == "BAR_OPEN":
                token = _like(token, "BAR_CLOSE")
            else:
                token = _like(token, "_OR" if after_condition else "BAR_OPEN")
        after_condition = False
        if token.type in ("OPEN", "BAR_OPEN"):
            stack.append(_Open(token))
            if len(stack) > limits.BRACKETS:
                reason = f"brackets are nested more than {limits.BRACKETS} deep, which is the limit"
                raise FormulaError(reason, text, token.start_pos)
        elif token.type in ("CLOSE", "BAR_CLOSE"):
            if not stack:
                raise FormulaError(f"this {token.value!r} closes nothing", text, token.start_pos)
            opened = stack.pop()
            if token.type == "CLOSE" and _CLOSERS.get(opened.token) != token:
                reason = f"this {opened.token.value!r} is closed by {token.value!r}"
                raise FormulaError(reason, text, opened.token.start_pos)
            after_condition = opened.holds_condition
        elif stack and token.type in ("COMPARE", "_AND", "_OR", "_NOT"):
            stack[-1].holds_condition = True
        result.append(token)
    if stack:
        token = stack[-1].token
        raise FormulaError(f"this {token.value!r} is never closed", text, token.start_pos)
    return result


def _ends_operand(token: Token) -> bool:
    return token.type in _ENDS_OPERAND and not _is_only_a_function(token)


def _is_only_a_function(token: Token) -> bool:
    named = token.type == "NAME" and token not in ALSO_VARIABLES
    return named and len(token) > 2 - (token == "ln") and usual_name(token.value) is not None


def with_functions(tokens: list[Token], declared: list[str], text: str) -> Iterator[Token]:
    """Mark the names that are functions, with a bracket after them or without."""
    for token, following in zip(tokens, [*tokens[1:], Token("END", "")], strict=False):
        if token.type not in ("NAME", "ROOT") or token in declared or not usual_name(token.value):
            yield token
        elif following.type == "OPEN":
            yield _like(token, "FUNCTION")
        elif token.type == "NAME" and not _is_only_a_function(token):
            yield token
        elif following.type in STARTS_OPERAND:
            yield _like(token, "BARE_FUNCTION")
        elif following.type == "POWER":
            yield _like(token, "FUNCTION")
        else:
            reason = f"{token.value} is a function: write {token.value}(…)"
            raise FormulaError(reason, text, token.start_pos)
