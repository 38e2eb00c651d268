"""The stage between Lark's lexer and its parser, which settles what depends on context."""

import re
import unicodedata
from collections.abc import Collection, Iterator
from dataclasses import dataclass
from itertools import pairwise

from lark import Token

from ..expr import limits
from ..expr.errors import FormulaError
from .names import (
    ALSO_VARIABLES,
    CONSTANTS,
    MODULES,
    RATHER_VARIABLES,
    base_of_logarithm,
    usual_name,
)
from .spelling import labelled, plain_name

STARTS_OPERAND = frozenset(
    {"NAME", "NUMBER", "FRACTION", "OPEN", "BAR_OPEN", "ROOT", "FUNCTION"}
    | {"REPEATED", "SLOPE", "SLOPE_OF_NAME"}
)
ENDS_OPERAND = frozenset({"NAME", "NUMBER", "FRACTION", "CLOSE", "BAR_CLOSE", "FACTORIAL", "PRIME"})
_CLOSERS = {"(": ")", "[": "]", "{": "}", "⟦": "⟧"}
_WORDS = {"and": "_AND", "or": "_OR", "not": "_NOT"}
_RAISED = {"+": "PLUS", "−": "MINUS", "(": "OPEN", ")": "CLOSE"}


def like(token: Token, kind: str, value: str | None = None) -> Token:
    """Return a token of another kind at the same place."""
    return Token.new_borrow_pos(kind, token.value if value is None else value, token)


def _with_labels(tokens: list[Token]) -> list[Token]:
    """Read x⁽ⁱ⁾ as x_i, though σ⁽³⁾(x) is a derivative."""
    result: list[Token] = []
    for token, following in pairwise([*tokens, Token("END", "")]):
        name = result[-1] if result and result[-1].type == "NAME" else "e"
        is_label = re.fullmatch("⁽[^⁺⁻]⁾", token) and name != "e"
        if is_label and (following.type != "OPEN" or not (token[1].isdigit() or usual_name(name))):
            result[-1] = like(result[-1], "NAME", labelled(name, token[1]))
        else:
            result.append(token)
    return result


def spelt_out(tokens: list[Token], text: str) -> Iterator[Token]:
    """Drop `np.` and its like, and write superscripts as powers."""
    module = None
    for token in _with_labels(tokens):
        if token.type == "MODULE":
            module = token
            if token.split(".")[0] not in MODULES:
                reason = f"{token[:-1]!r} is not a known module; write calls as exp(x)"
                raise FormulaError(reason, text, token.start_pos)
        elif token.type == "NAME":
            name = plain_name(token.value)
            if re.match("_[{(]", token):
                reason = "only a letter can have a subscript; write an indicator as (x > 0)"
                raise FormulaError(reason, text, token.start_pos)
            if module:
                name = "e" if name == "E" else name
                if name not in CONSTANTS and not usual_name(name):
                    raise FormulaError(
                        f"unknown function {module + name!r}", text, module.start_pos
                    )
            word = like(token, _WORDS.get(name, "NAME"), name)
            word.start_pos, module = (module or token).start_pos, None
            yield word
        elif token.type == "SUPERSCRIPT":
            yield from (like(token, "POWER", "^"), like(token, "OPEN", "⟦"))
            for part in re.findall("[0-9]+|.", unicodedata.normalize("NFKC", token)):
                yield like(token, _RAISED.get(part, "NUMBER" if part.isdigit() else "NAME"), part)
            yield like(token, "CLOSE", "⟧")
        elif token in (":=", "≡"):
            yield like(token, "COMPARE", "=")
        else:
            yield token


def without_head(tokens: list[Token]) -> tuple[Token | None, list[str] | None, list[Token]]:
    """Split a leading `y =` or `f(x, a) =` into the name, its arguments and the other tokens.

    The arguments are None if there is no bracket, and empty for a label such as P(y = 1 | x).
    """
    kinds = [token.type for token in tokens]
    if kinds[:1] == ["NAME"] and tokens[1:2] == ["="]:
        return tokens[0], None, tokens[2:]
    close = kinds.index("CLOSE") if "CLOSE" in kinds else 0
    if kinds[:2] != ["NAME", "OPEN"] or tokens[close + 1 : close + 2] != ["="]:
        return None, None, tokens
    inside, separators = kinds[2:close], {"COMMA", "SEMICOLON", "BAR"}
    if set(inside[::2]) == {"NAME"} and set(inside[1::2]) <= separators and len(inside) % 2:
        return tokens[0], [str(token) for token in tokens[2:close:2]], tokens[close + 2 :]
    return (
        (tokens[0], [], tokens[close + 2 :]) if inside.count("BAR") == 1 else (None, None, tokens)
    )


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
                token = like(token, "BAR_CLOSE")
            else:
                token = like(token, "_OR" if after_condition else "BAR_OPEN")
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
    return token.type in ENDS_OPERAND and not _is_only_a_function(token)


def _is_only_a_function(token: Token) -> bool:
    named = token.type == "NAME" and token not in ALSO_VARIABLES and not base_of_logarithm(token)
    return named and len(token) > 2 - (token == "ln") and usual_name(token.value) is not None


def _after_exponent(tokens: list[Token], place: int) -> int:
    """Return the place after the number or bracket that follows the ^ at `place`."""
    place += 1 + (tokens[place + 1].type == "MINUS")
    depth = int(tokens[place].type == "OPEN")
    while depth:
        place += 1
        depth += (tokens[place].type == "OPEN") - (tokens[place].type == "CLOSE")
    return min(place + 1, len(tokens) - 1)


def with_functions(
    tokens: list[Token], declared: Collection[str], defined: Collection[str], text: str
) -> Iterator[Token]:
    """Mark the names that are functions, with a bracket after them or without."""
    tokens = [*tokens, Token("END", "")]
    # σ and its like are called only by a bracket that can be seen, perhaps after a power or prime.
    called = {}
    for place in range(len(tokens) - 1):
        after = place + 1 + (tokens[place + 1].type == "PRIME")
        after = _after_exponent(tokens, after) if tokens[after].type == "POWER" else after
        called[place] = tokens[after].type == "OPEN" and tokens[after] != "⟦"
    variables = {tokens[place] for place, is_called in called.items() if not is_called}
    for place, token in enumerate(tokens[:-1]):
        following = tokens[place + 1]
        known = token in defined or usual_name(token)
        if token.type not in ("NAME", "ROOT") or token in declared or not known:
            yield token
        elif token.type == "NAME" and not _is_only_a_function(token):
            is_variable = token in variables and (
                token in RATHER_VARIABLES or following.type == "POWER"
            )
            takes_operand = base_of_logarithm(token) or token in ("logit", "probit", "sign")
            if called[place] and not is_variable:
                yield like(token, "FUNCTION")
            elif takes_operand and following.type in STARTS_OPERAND:
                yield like(token, "FUNCTION" if following.type == "OPEN" else "BARE_FUNCTION")
            else:
                yield token
        elif following.type in ("OPEN", "POWER", "PRIME"):
            yield like(token, "FUNCTION")
        elif following.type in STARTS_OPERAND:
            yield like(token, "BARE_FUNCTION")
        elif following == "⟧" and place > 1 and tokens[place - 2].type == "SLOPE_OF_NAME":
            yield token
        else:
            reason = f"{token.value} is a function: write {token.value}(…)"
            raise FormulaError(reason, text, token.start_pos)
