"""A written working, cut into rows, and each row into the sides of its relations."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from typing import NamedTuple

from ..expr.errors import FormulaError
from ..parsing.latex import is_latex
from ..parsing.names import usual_name
from ..parsing.operators import PRODUCTS, SUMS
from ..parsing.spelling import GREEK

MOST_ROWS = 200
MOST_CHARACTERS = 50_000

_ENVIRONMENT = r"(?:align|aligned|alignat|eqnarray|equation|gather|gathered|multline|split)\*?"
_DISPLAY = re.compile(
    r"\$\$(.*?)\$\$|(?<!\\)\\\[(.*?)(?<!\\)\\\]"
    rf"|\\begin\{{({_ENVIRONMENT})\}}(.*?)\\end\{{\3\}}",
    re.DOTALL,
)
_SIGNS = {
    "=": r"==|:=|=|≡|\\equiv|\\coloneqq|\\triangleq",
    "≈": r"≈|~=|\\approx|\\simeq",
    "≤": r"<=|[≤⩽]|\\leq?(?:slant)?(?![a-z])",
    "≥": r">=|[≥⩾]|\\geq?(?:slant)?(?![a-z])",
    "≠": r"!=|≠|\\neq?(?![a-z])",
    "<": r"<|\\lt(?![a-z])",
    ">": r">|\\gt(?![a-z])",
}
_RELATION = "|".join(_SIGNS[sign] for sign in "≈≤≥≠=<>")
_LINKS = "so|then|hence|thus|therefore|which gives|we (?:get|have|find|obtain)"
_ARROW = (
    r"<=>|=>|->|[⇒⟹⇔⟺∴→]|\\(?:implies|iff|therefore|(?:Longr|R|Longleftr|Leftr)ightarrow)"
    rf"|,\s*(?=(?:{_LINKS})\b)"
)
_WORDS = r"(?:\\text\{{\s*)?(?:{})\b[ ,:]*(?:\}})?"
_GIVEN = re.compile(r"\s*" + _WORDS.format("let|set|given|suppose|assume|where"), re.IGNORECASE)
_FILLER = re.compile(r"(?:\s*" + _WORDS.format(_LINKS) + ")+", re.IGNORECASE)
# A reason in words, set apart at the end of a row.
_COMMENT = re.compile(
    r"(?:&|\\q?quad)[\s&]*\(?\\text(?:rm|it)?\{[^{}]*\}\)?[\s.,]*$|&&\s*\(?\\text.*"
)
_MARKUP = re.compile(
    r"\\(?:label|tag|(?:short)?intertext)\*?\{[^{}]*\}|\\no(?:number|tag)|\\checkmark|\$"
    r"|^[\s&]*\\text\{[^{}]*\w \w[^{}]*\}\s*$"
)
# An English word, unless it is some function's name or stands beside an operator somewhere.
_WORD = (
    r"([A-Z][a-z]{2,}|by|add|subtract|use"
    r"|[a-z]{2,}(?= [a-z]{3})|[a-z]{4,}(?= [0-9]| [a-z]{2}|[:)\]]|$))(?![\w(\['′^])"
)
_BESIDE_AN_OPERATOR = re.compile(r"[-−+*·/^=<>] *(\w+)|(\w+)(?= *(?:[+*·/^=<>]|[-−] ))")
_HEADING = re.compile(rf"^\s*{_WORD}[\w ]*:(?!=)")
_ASIDE = re.compile(rf"\s[(\[]{_WORD}.*[)\]]\s*$")
_SENTENCE = re.compile(rf"^{_WORD}.*")
_OPERATOR = r"[+*×·]|\\times|\\cdot(?!s)"
_OR = r"\bor\b|\\text\{\s*or\s*\}|\\lor|\\vee|∨"


@dataclass(frozen=True)
class Statement:
    """Sides with a sign between each two. The first is empty if it carries on from above."""

    sides: tuple[str, ...]
    signs: tuple[str, ...]


@dataclass(frozen=True)
class Row:
    """Statements of which at least one is said to hold, or which are `given`."""

    number: int
    options: tuple[Statement, ...]
    given: bool = False


class _Line(NamedTuple):
    number: int
    text: str
    latex: bool
    hangs: bool = False  # It is set further in than the line above.


def rows_of(working: str | Iterable[str]) -> list[Row]:
    """Cut up a working. Rows are numbered as an editor shows them, or as LaTeX sets them."""
    lines = (
        [working] if isinstance(working, str) or not isinstance(working, Iterable) else [*working]
    )
    if not all(isinstance(line, str) for line in lines):
        raise FormulaError("a working is text, or a list of lines of text")
    text = "\n".join(line if len(lines) == 1 else line.rstrip("\r\n") for line in lines)
    if len(text) > MOST_CHARACTERS:
        raise FormulaError(f"the working has more than {MOST_CHARACTERS} characters, the limit")
    text = "\n".join(text.removeprefix("\ufeff").splitlines())
    numbered = list(_lines(text))
    if len(numbered) > MOST_ROWS:
        raise FormulaError(f"the working has more than {MOST_ROWS} lines, which is the limit")
    operands = (each[1] or each[2] for each in _BESIDE_AN_OPERATOR.finditer(text))
    names = {*GREEK, *SUMS, *PRODUCTS, *operands}
    bare = (line._replace(text=_without_remarks(line, names)) for line in numbered)
    return [row for line in _rejoined(bare) for row in _rows(line, names)]


def _lines(text: str) -> Iterator[_Line]:
    uncommented = re.sub(r"(?<!\\)%.*", "", text)
    blocks = [found[1] or found[2] or found[4] or "" for found in _DISPLAY.finditer(uncommented)]
    if not blocks and "\\\\" in uncommented and len(_split(uncommented, r"\\\\")[0]) > 1:
        blocks = [uncommented]
    if not blocks:
        lines = _unnumbered([line.partition("#")[0] for line in text.split("\n")])
        depths = [len(line) - len(line.lstrip()) for line in lines]
        for place, line in enumerate(lines):
            if line.strip():
                yield _Line(place + 1, line, is_latex(line), depths[place] > depths[place - 1])
        return
    bare = (re.sub(rf"\\(?:begin|end)\{{{_ENVIRONMENT}\}}", "", block) for block in blocks)
    rows = (row for block in bare for row in _split(block, r"\\\\(?:\[[0-9.]+[a-z]{2}\])?")[0])
    yield from (_Line(n, row, True, True) for n, row in enumerate(filter(str.strip, rows), 1))


def _without_remarks(line: _Line, names: set[str]) -> str:
    text = line.text.rstrip("✓✔∎□ \t")
    if line.latex:
        text = _COMMENT.sub("", _MARKUP.sub("", text).rstrip())
        text = " ".join(_split(text, r"&|\\q?quad|\\[()]")[0])
    text = _without(_ASIDE, text, names)
    return text if _GIVEN.match(text) else _without(_HEADING, text, names)


def _without(remark: re.Pattern[str], text: str, names: set[str]) -> str:
    found = remark.search(text)
    is_prose = found and found[1] not in names and not usual_name(found[1])
    return remark.sub("", text) if is_prose else text


def _rejoined(lines: Iterable[_Line]) -> list[_Line]:
    """Put together a side that was broken over several lines."""
    whole: list[_Line] = []
    for line in (each for each in lines if each.text.strip()):
        above, text = whole[-1].text.rstrip() if whole else "", line.text.strip()
        if unfinished := re.search(rf"(?:{_OPERATOR}|[-−=])$", above):
            text = text.removeprefix(unfinished[0]) if unfinished[0] in "=+" else text
        # A minus may also begin the next of a list of equal expressions.
        hanging = line.hangs and not _has_relation(text) and _has_relation(above)
        if unfinished or (above and re.match(_OPERATOR + "|[-−]" * hanging, text)):
            whole[-1] = _Line(whole[-1].number, f"{above} {text}", whole[-1].latex or line.latex)
        else:
            whole.append(line)
    return whole


def _has_relation(text: str) -> bool:
    return bool(_split(text, _RELATION)[1])


def _unnumbered(lines: list[str]) -> list[str]:
    """Drop the "1.", "2)" or "(3)" from lines that are numbered in order."""
    marks = [re.match(r"\s*\(?([0-9]{1,3})[.)]\s", line) for line in lines]
    numbers = [int(mark[1]) for mark in marks if mark]
    if len(numbers) < 2 or numbers != list(range(1, len(numbers) + 1)):
        return lines
    return [line[mark.end() :] if mark else line for line, mark in zip(lines, marks, strict=True)]


def _split(text: str, separator: str) -> tuple[list[str], list[str]]:
    """Return the parts between the separators that are outside every bracket, and those."""
    parts, separators, depth, start = [], [], 0, 0
    pattern = (
        rf"(?P<cut>{separator})|\bif\b|\belse\b"
        r"|(?P<open>\\begin|[(\[{])|(?P<close>\\end|[)\]}])|\\."
    )
    choosing = 0
    for found in re.finditer(pattern, text):
        if found[0] in ("if", "else"):
            choosing += 0 if depth else 1 if found[0] == "if" else -1
        elif found["cut"] is not None and not depth and not choosing:
            parts.append(text[start : found.start()])
            separators.append(found[0])
            start = found.end()
        else:
            depth += (found["open"] is not None) - (found["close"] is not None)
    return [*parts, text[start:]], separators


def _rows(line: _Line, names: set[str]) -> Iterator[Row]:
    number, latex = line.number, line.latex
    for clause in _split(line.text, _ARROW)[0]:
        clause = clause[found.end() :] if (found := _FILLER.match(clause)) else clause
        given = _GIVEN.match(clause)
        clause = clause[given.end() if given else 0 :].strip().rstrip(".,;")
        if not _without(_SENTENCE, clause, names):
            if _has_relation(clause):
                raise FormulaError(f"line {number} begins with words: put them last, after #")
            continue
        texts, between = _split(clause, rf"{_OR}|[,;]")
        if between and not {",", ";"} & {*between} and texts[0].count("=") == 1:  # x = 2 or 3
            subject = texts[0].partition("=")[0]
            texts = [text if _has_relation(text) else f"{subject}={text}" for text in texts]
        texts = [each for text in texts for each in _both_signs(text)]
        statements = tuple(_statement(text, latex) for text in texts)
        if not all(each.signs for each in statements) and between:
            statements = (_statement(clause, latex),)
        # x = 2, x = −2 is a choice, but x = 2, y = 3 is not.
        if set(between) <= {",", ";"} and len({each.sides[0] for each in statements}) > 1:
            yield from (Row(number, (each,), bool(given)) for each in statements)
        else:
            yield Row(number, statements, bool(given))


def _both_signs(text: str) -> list[str]:
    plus_or_minus = r"±|\\pm(?![a-z])|\+/-"
    return list(dict.fromkeys(re.sub(plus_or_minus, sign, text) for sign in "+-"))


def _statement(text: str, latex: bool) -> Statement:
    parts, typed = _split(text, _RELATION)
    signs = (next(s for s, pattern in _SIGNS.items() if re.fullmatch(pattern, t)) for t in typed)
    sides = (f"${part.strip()}$" if latex and part.strip() else part.strip() for part in parts)
    return Statement(tuple(sides), tuple(signs))
