"""LaTeX, rewritten as the plain text that the rest of the parser reads.

Braces become the brackets ⟦ ⟧, which group but never make a call.
"""

import re
import unicodedata
from collections import deque
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Any

from lark import Lark, Token, Tree, UnexpectedInput

from ..expr.errors import FormulaError
from .names import usual_name
from .spelling import GREEK, labelled


def _each(commands: str, meaning: str) -> dict[str, str]:
    return dict.fromkeys(commands.split(), meaning)


_SIGNS = {
    **GREEK,
    **{f"var{name}": GREEK[name] for name in ("epsilon", "phi", "theta", "rho")},
    **_each("cdot times ast", "*"),
    **_each("le leq leqslant", "≤"),
    **_each("ge geq geqslant", "≥"),
    **_each("ne neq", "≠"),
    **_each("equiv triangleq coloneqq", "="),
    **_each("land wedge", "and"),
    **_each("lor vee", "or"),
    **_each("neg lnot", "not"),
    **_each("vert mid", "|"),
    **_each("rvert rfloor rceil", ")"),
    **_each("top intercal", "ᵀ"),
    **_each(", ; : ! quad qquad displaystyle textstyle limits nolimits nonumber notag", ""),
    **_each("( ) [ ] big Big bigg Bigg bigl Bigl biggl Biggl bigr Bigr biggr Biggr", ""),
    "lvert": "abs(",
    "lfloor": "floor(",
    "lceil": "ceiling(",
    "{": "(",
    "}": ")",
    "lt": "<",
    "gt": ">",
    "div": "/",
    "infty": "∞",
    "partial": "∂",
    "prime": "′",
    "sum": "∑",
    "prod": "∏",
    "ell": "ℓ",
    "_": "_",
}
_ACCENTS = {
    **_each("hat widehat", "\u0302"),
    **_each("tilde widetilde", "\u0303"),
    **_each("bar overline", "\u0304"),
}
_WORDS = frozenset(
    ["mathrm", "operatorname", "text", "textrm", "textit", "mathit", "mathsf", "mathcal", "mbox"]
)
_FRACTIONS = frozenset({"frac", "dfrac", "tfrac", "cfrac"})
_VECTOR = "variables are numbers, not vectors; write out the entries, as in \\sum_j w_j x_j"
_ADVICE = {
    **_each("mathbf boldsymbol bm vec | Vert lVert nabla", _VECTOR),
    **_each("int lim", "integrals and limits are not read"),
    **_each("mathbb Pr", "expectations and probabilities are not read"),
    **_each("dots ldots cdots", "write the terms with \\sum or \\prod"),
    "pm": "give one formula at a time",
}
_CASES = frozenset({"cases", "dcases", "array", "matrix"})
_DISPLAYS = frozenset({"equation", "displaymath", "math", "align", "aligned", "gather", "split"})
_DIFFERENTIAL = r"[d∂] (\^ ⟦ \d ⟧ )?"
_DIFFERENTIALS = r"([d∂] [^\W\d]\S* (\^ ⟦ \d ⟧ )?)+"


@dataclass(frozen=True)
class Piece:
    """Some plain text, and where its source begins and ends."""

    text: str
    start: int
    end: int


Pieces = list[Piece]
Items = deque[Any]


def is_latex(text: str) -> bool:
    """Return whether `text` has a command, a dollar sign, or a label such as x^{(i)}."""
    return bool(re.search(r"[\\$]|(?<!\be)\^\{(\(\w\)|\[\w([-+]\d)?\])\}", text))


@cache
def _lark() -> Lark:
    grammar = Path(__file__).with_name("latex.lark").read_text(encoding="utf-8")
    return Lark(grammar, start="items", parser="lalr", lexer="basic")


def translated(text: str) -> Pieces:
    """Return the plain text for some LaTeX, a token at a time."""
    try:
        items = _lark().parse(text).children
    except UnexpectedInput as error:
        token = getattr(error, "token", None)
        place = len(text) if token is not None and token.type == "$END" else error.pos_in_stream
        reason = "a brace or an environment is unbalanced"
        fault = FormulaError(
            reason if token is not None else "this is not LaTeX mathematics", text, place
        )
    else:
        return _unpunctuated(_Translator(text).sequence(items))
    raise fault  # out here, so that it holds no reference to Lark's error, which cannot be pickled


def _joined(pieces: Pieces, between: str = "") -> str:
    return between.join(piece.text for piece in pieces)


def _unpunctuated(pieces: Pieces) -> Pieces:
    """Drop braces around the whole, and the comma or stop that ends its sentence."""
    while pieces and (pieces[-1].text in ",.;" or _is_enclosed(pieces, "⟦")):
        pieces = pieces[1:-1] if pieces[-1].text == "⟧" else pieces[:-1]
    return pieces


def _is_enclosed(pieces: Pieces, openers: str) -> bool:
    depth = 0
    for piece in pieces[:-1]:
        depth += piece.text.endswith(("(", "[", "⟦")) - (piece.text in ")]⟧")
        if depth <= 0:
            return False
    return len(pieces) > 1 and pieces[0].text in openers


def _span(item: Any) -> tuple[int, int]:
    tokens = getattr(item, "children", [item])
    return tokens[0].start_pos, tokens[-1].end_pos


def _around(opening: str, inside: Pieces, closing: str, at: Any) -> Pieces:
    start, end = _span(at)
    end = max([end, *(piece.end for piece in inside)])
    return [Piece(opening, start, start + 1), *inside, Piece(closing, end - 1, end)]


def _binomial(top: Pieces, bottom: Pieces, at: Token) -> Pieces:
    return _around("binomial(", [*top, Piece(",", *_span(at)), *bottom], ")", at)


def _is_name(piece: Piece) -> bool:
    return piece.text[0].isalpha() or piece.text[0] in "∑∏"


class _Translator:
    def __init__(self, text: str) -> None:
        self._text = text

    def sequence(self, items: Iterable[Any]) -> Pieces:
        rest, pieces = deque(items), list[Piece]()
        while rest:
            item = rest.popleft()
            if item == "\\over":
                return self._quotient(pieces, self.sequence(rest), item)
            if item == "\\choose":
                return _binomial(pieces, self.sequence(rest), item)
            if item == "_":
                self._subscript(pieces, item, self._argument(item, rest))
            elif item == "^":
                self._superscript(pieces, item, self._argument(item, rest))
            else:
                pieces += self._item(item, rest)
                if len(pieces) > 1 and pieces[-2].text == "Δ" and _is_name(pieces[-1]):
                    pieces[-2:] = [Piece(_joined(pieces[-2:]), pieces[-2].start, pieces[-1].end)]
        return pieces

    def _fault(self, reason: str, at: Any) -> FormulaError:
        return FormulaError(reason, self._text, _span(at)[0])

    def _argument(self, command: Token, rest: Items) -> Pieces:
        """Take one group, character or command, as TeX does."""
        if not rest or rest[0] in ("^", "_"):
            raise self._fault(f"{command} needs an argument", command)
        item = rest.popleft()
        if isinstance(item, Tree) and item.data == "group":
            pieces = self.sequence(item.children[1:-1])
        else:
            alone = isinstance(item, Token) and item.type == "CHARACTER"
            pieces = self._item(item, deque() if alone else rest)
        if not pieces:
            raise self._fault(f"{command} needs an argument", command)
        return pieces

    def _item(self, item: Any, rest: Items) -> Pieces:
        if isinstance(item, Tree):
            if item.data == "environment":
                return self._environment(item)
            inside = self.sequence(item.children[1:-1])
            bare = len(inside) < 2 or _is_enclosed(inside, "([⟦")
            return inside if bare else _around("⟦", inside, "⟧", item)
        if item.type == "COMMAND":
            return self._command(item, rest)
        if item in "$~&":
            return []
        return self._run(item, rest)

    def _run(self, first: Token, rest: Items) -> Pieces:
        """Read the number or the letters that begin here. Each letter is a variable."""
        start = first.start_pos or 0
        found = re.compile(r"[0-9]*\.?[0-9]+|[A-Za-z]+|:=|[<>!]=|\*\*|.").match(self._text, start)
        assert found is not None
        run = found[0][: 1 + len(rest)]
        for _ in run[1:]:
            rest.popleft()
        after = self._text[start + len(run) :]
        if run[-1].isdigit() and re.match(r"[eE][-+]?[0-9]", after):
            raise self._fault("in LaTeX, write a power of ten as 2 \\times 10^{-3}", first)
        if not run.isalpha() or (len(run) > 1 and (usual_name(run) or run in GREEK)):
            return [Piece(run, start, start + len(run))]
        if len(run) > 2 and re.search("[aeiou]", run[1 : -1 if after[:1] == "^" else None]):
            reason = f"{run} is ambiguous: write \\mathrm{{{run}}} for one name, or {' '.join(run)}"
            raise self._fault(reason, first)
        return [Piece(letter, start + i, start + i + 1) for i, letter in enumerate(run)]

    def _command(self, command: Token, rest: Items) -> Pieces:
        name = command[1:]
        if name in _SIGNS or name.isspace():
            return [Piece(_SIGNS[name], *_span(command))] if _SIGNS.get(name) else []
        if name in ("left", "right"):
            return self._delimiter(command, rest)
        if name in _FRACTIONS:
            top, bottom = self._argument(command, rest), self._argument(command, rest)
            return self._quotient(top, bottom, command)
        if name in ("binom", "dbinom", "tbinom"):
            return _binomial(self._argument(command, rest), self._argument(command, rest), command)
        if name == "sqrt":
            return self._root(command, rest)
        if name in _WORDS:
            return self._words(command, rest)
        if name in _ACCENTS:
            letter, *more = self._argument(command, rest)
            if more or not _is_name(letter):
                raise self._fault(f"{command} may only mark one letter", command)
            marked = letter.text[0] + _ACCENTS[name] + letter.text[1:]
            return [Piece(unicodedata.normalize("NFC", marked), _span(command)[0], letter.end)]
        if name in ("label", "tag") and rest:
            rest.popleft()
            return []
        if usual_name(name) and name not in _ADVICE:
            return [Piece(name, *_span(command))]
        advice = f" ({_ADVICE[name]})" if name in _ADVICE else ""
        shown = command if command.isprintable() else "this"
        raise self._fault(f"{shown} cannot be part of a formula{advice}", command)

    def _delimiter(self, command: Token, rest: Items) -> Pieces:
        before_rows = len(rest) > 1 and getattr(rest[1], "data", "") == "environment"
        if rest and (rest[0] == "." or (rest[0] == "\\{" and before_rows)):
            rest.popleft()
        elif rest and rest[0] in ("|", "\\vert"):
            return [Piece("abs(" if command == "\\left" else ")", *_span(rest.popleft()))]
        return []

    def _quotient(self, top: Pieces, bottom: Pieces, at: Token) -> Pieces:
        bar = Piece("/", *_span(at))
        mark = re.match(_DIFFERENTIAL + "(?![-+*/^)])", _joined(top, " ") + " ")
        if not mark or not re.fullmatch(_DIFFERENTIALS, _joined(bottom, " ") + " "):
            parts = [*_around("⟦", top, "⟧", at), bar, *_around("⟦", bottom, "⟧", at)]
            return _around("⟦", parts, "⟧", at)
        order, subject = top[: mark[0].count(" ")], top[mark[0].count(" ") :]
        if not subject:
            return [*order, bar, *bottom]
        return _around("⟦", [*order, *_around("⟦", subject, "⟧", at), bar, *bottom], "⟧", at)

    def _root(self, command: Token, rest: Items) -> Pieces:
        order: Pieces = []
        if rest and rest[0] == "[" and "]" in rest:
            order = self.sequence([rest.popleft() for _ in range(rest.index("]") + 1)][1:-1])
        inside = self._argument(command, rest)
        if name := {"": "sqrt(", "2": "sqrt(", "3": "cbrt("}.get(_joined(order)):
            return _around(name, inside, ")", command)
        exponent = _around(", 1/(", order, ")", command)
        return _around("pow(", [*inside, *exponent], ")", command)

    def _words(self, command: Token, rest: Items) -> Pieces:
        """Read upright text: a name, or words such as "if" and "otherwise"."""
        if rest and rest[0] == "*":
            rest.popleft()
        if not rest or not isinstance(rest[0], Tree):
            return self._argument(command, rest)
        start, end = _span(rest.popleft())
        words = re.sub(r"\\[ ,;:!]|~", " ", self._text[start + 1 : end - 1]).replace("\\_", "_")
        if not re.fullmatch(r"[\w\s,.]*", words):
            raise self._fault(f"{command} may only hold a name, or words such as 'if'", command)
        found = re.findall(r"\w+", words)
        if len(found) > 1 and not {"if", "for", "when", "and", "or"} >= set(found):
            found = ["_".join(found)]
        return [Piece(word, _span(command)[0], end) for word in found]

    def _subscript(self, pieces: Pieces, mark: Token, index: Pieces) -> None:
        """Join a subscript to its letter, even across a superscript, as in σ^2_i."""
        place = len(pieces) - 1
        if pieces and pieces[-1].text == "⟧":
            place = next(
                (
                    i - 1
                    for i in range(place, 0, -1)
                    if pieces[i].text == "^" and _is_enclosed(pieces[i + 1 :], "⟦")
                ),
                place,
            )
        if place < 0 or not _is_name(pieces[place]):
            raise self._fault("only a letter can have a subscript", mark)
        stem, _, earlier = pieces[place].text.partition("_{")
        inside = earlier.removesuffix("}") + re.sub("[⟦⟧{}]", "", _joined(index))
        pieces[place] = Piece(f"{stem}_{{{inside}}}", pieces[place].start, index[-1].end)

    def _superscript(self, pieces: Pieces, mark: Token, power: Pieces) -> None:
        raised = _joined(power)
        on_variable = pieces and _is_name(pieces[-1]) and pieces[-1].text != "e"
        # Beside w^{(t)}, w^{(t+1)} is the next one; alone, it is a power.
        shifted = re.fullmatch(r"\((\w)[-+]\d\)", raised)
        is_label = re.fullmatch(r"\(\w\)|\[\w([-+]\d)?\]", raised) or (
            shifted and f"^{{({shifted[1]})}}" in self._text
        )
        if on_variable and is_label and not usual_name(pieces[-1].text):
            name = labelled(pieces[-1].text, raised[1:-1])
            pieces[-1] = Piece(name, pieces[-1].start, power[-1].end)
        elif set(raised) <= set("′'ᵀ"):
            pieces.append(Piece(raised, power[0].start, power[-1].end))
        else:
            pieces += [Piece("^", *_span(mark)), *_around("⟦", power, "⟧", mark)]

    def _environment(self, environment: Tree) -> Pieces:
        begin, *items, end = environment.children
        name, closed = (re.findall(r"\{(\w+)", str(each))[0] for each in (begin, end))
        if name != closed or name not in _CASES | _DISPLAYS:
            raise self._fault(f"the environment {name!r} cannot be part of a formula", begin)
        if name in _DISPLAYS:
            return self.sequence(items)
        rows: list[list[list[Any]]] = [[[]]]
        for item in items[name == "array" :]:
            if isinstance(item, Token) and item.startswith("\\\\"):
                rows.append([[]])
            elif item == "&":
                rows[-1].append([])
            else:
                rows[-1][-1].append(item)
        branches: Pieces = []
        for value, *cells in (row for row in rows if any(row)):
            branches += [Piece(",", *_span(begin))] * bool(branches)
            when = [p for cell in cells for p in self.sequence(cell)]
            when = _unpunctuated([p for p in when if p.text not in ("if", "for", "when")])
            if not when:
                raise self._fault("each case needs a value, then &, then its condition", begin)
            if _joined(when).lower() in ("otherwise", "else", "elsewhere"):
                when = [Piece("True", when[0].start, when[-1].end)]
            pair = [*_unpunctuated(self.sequence(value)), Piece(",", *_span(begin)), *when]
            branches += _around("(", pair, ")", begin)
        return _around("Piecewise(", branches, ")", environment)
