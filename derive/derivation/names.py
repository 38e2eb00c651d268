"""Names and prose made safe for LaTeX and Markdown, so that users' text stays text."""

import re
import unicodedata

from sympy.printing.latex import greek_letters_set, translate

SUBSCRIPTS = dict(zip("₀₁₂₃₄₅₆₇₈₉ᵢⱼₖₗₘₙₜ₊₋", "0123456789ijklmnt+-", strict=True))
SUPERSCRIPTS = dict(zip("⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻⁽⁾ⁿᵗˣʸᶻᵀ", "0123456789+-()ntxyzT", strict=True))
RAISED = {plain: raised for raised, plain in SUPERSCRIPTS.items()}
LOWERED = {plain: lowered for lowered, plain in SUBSCRIPTS.items()}
SIGNS = {
    "φ": r"\varphi",
    "ε": r"\varepsilon",
    "ℓ": r"\ell",
    "ŷ": r"\hat{y}",
    "′": "'",
    "″": "''",
    "−": "-",
    "·": r"\cdot",
    "×": r"\times",
    "½": r"\tfrac{1}{2}",
    "¼": r"\tfrac{1}{4}",
    "⅓": r"\tfrac{1}{3}",
    "∞": r"\infty",
    "≤": r"\le",
    "≥": r"\ge",
    "≠": r"\ne",
    "≈": r"\approx",
    "→": r"\to",
    "√": r"\surd",
    "∂": r"\partial",
    "⊙": r"\odot",
    "†": r"\dagger",
    "±": r"\pm",
    "…": r"\ldots",
    "|": r"\mid",
    "<": "<",
    ">": ">",
}
TEX_SPECIALS = {
    **{special: "\\" + special for special in "#$%&_{}"},
    "\\": r"\textbackslash{}",
    "^": r"\textasciicircum{}",
    "~": r"\textasciitilde{}",
    "<": r"\textless{}",
    ">": r"\textgreater{}",
    "|": r"\textbar{}",
}
_ACCENTS = {"\u0302": r"\hat", "\u0303": r"\tilde", "\u0304": r"\bar", "\u0305": r"\bar"}
_SCRIPT_RUN = f"[{''.join(SUBSCRIPTS)}]+|[{''.join(SUPERSCRIPTS)}]+"


def printable(text: str) -> str:
    """One line, with no control character that a terminal would obey."""
    return "".join(character if character.isprintable() else " " for character in text)


def name_in_latex(name: str) -> str:
    """A symbol's name as mathematics: `x0` and `x₀` get a subscript, `mu` and `μ` are Greek."""
    if parts := re.fullmatch(r"([^\W\d_]+)_?([0-9]+)|([^\W\d_]+)_([^\W_]+)", name):
        stem, index = filter(None, parts.groups())
        return f"{{{name_in_latex(stem)}}}_{{{name_in_latex(index)}}}"
    if parts := re.fullmatch(r"([^\W\d_]+)_\{([\w+,-]+)\}", name):
        return f"{{{name_in_latex(parts[1])}}}_{{{name_in_latex(parts[2])}}}"
    if parts := re.fullmatch("(.)([\u0302-\u0305])_?(\\w*)", unicodedata.normalize("NFD", name)):
        marked = f"{_ACCENTS[parts[2]]}{{{name_in_latex(parts[1])}}}"
        return f"{marked}_{{{name_in_latex(parts[3])}}}" if parts[3] else marked
    if re.fullmatch(r"[A-Za-z]+[0-9_]\w*", name, re.ASCII):
        return rf"\mathrm{{{prose_in_latex(name)}}}"
    return "".join(map(_piece_in_latex, re.findall(f"[A-Za-z]+|{_SCRIPT_RUN}|.", printable(name))))


def function_in_latex(name: str) -> str:
    """A function's name: a word such as `log1p` is set upright and whole, a letter as a symbol."""
    if re.fullmatch(r"[A-Za-z]{2}\w*", name, re.ASCII) and name.lower() not in greek_letters_set:
        return rf"\operatorname{{{prose_in_latex(name)}}}"
    return name_in_latex(name)


def _piece_in_latex(piece: str) -> str:
    if piece.lower() in greek_letters_set and piece[1:].islower():
        return translate(piece) + " "
    if piece.isascii() and piece.isalpha():
        return piece if len(piece) == 1 else rf"\mathrm{{{piece}}}"
    if piece in "0123456789()[]=+-,./":
        return piece
    if piece in "#$%&_{} ":
        return "\\" + piece
    if piece.isascii() and piece not in SIGNS:
        return r"\backslash " if piece == "\\" else rf"\text{{{TEX_SPECIALS.get(piece, piece)}}}"
    return _symbol_in_latex(piece) or rf"\text{{{piece}}}"


def _symbol_in_latex(piece: str) -> str | None:
    for script, mark in ((SUBSCRIPTS, "_"), (SUPERSCRIPTS, "^")):
        if piece[0] in script:
            return f"{mark}{{{''.join(script[character] for character in piece)}}}"
    if piece in SIGNS:
        return SIGNS[piece] + " "
    if greek := re.fullmatch(r"GREEK (SMALL|CAPITAL) LETTER (\w+)", unicodedata.name(piece, "")):
        letter = greek[2].lower().replace("lamda", "lambda")
        return translate(letter if greek[1] == "SMALL" else letter.capitalize()) + " "
    return None


def prose_in_latex(text: str) -> str:
    """Plain text for a LaTeX document, with its mathematical signs set as mathematics."""

    def convert(found: re.Match[str]) -> str:
        if found[0] in TEX_SPECIALS:
            return TEX_SPECIALS[found[0]]
        symbol = _symbol_in_latex(found[0])
        return f"${{}}{symbol.strip()}$" if symbol else found[0]

    specials = re.escape("".join(TEX_SPECIALS))
    return re.sub(f"{_SCRIPT_RUN}|[{specials}]|[^ -~]", convert, printable(text))


def prose_in_markdown(text: str) -> str:
    """Plain text for a Markdown page: no emphasis, link, table cell, mathematics or HTML."""
    escaped = re.sub(r"[\\`*_\[\]{}#]", r"\\\g<0>", printable(text))
    return re.sub(r"[&<>|$~]", lambda found: f"&#{ord(found[0])};", escaped)
