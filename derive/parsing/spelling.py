"""The spellings of a variable's name, and which of them are the same name."""

import re
import unicodedata

from sympy.core.alphabets import greeks

GREEK = {
    spelt: unicodedata.lookup(f"GREEK {case} LETTER {name.replace('lambda', 'lamda')}")
    for name in greeks
    for spelt, case in ((name, "SMALL"), (name.capitalize(), "CAPITAL"))
}
LOWERED = "₀-₎ₐ-ₜᵢ-ᵥⱼ"


def plain_name(name: str) -> str:
    """Return a name as it is stored: x₀ is x0, pₜ and p_{t} are p_t, and 𝑥 is x."""
    name = re.sub(f"(?![₀-₉]+$)[{LOWERED}]+$", r"_{\g<0>}", name, count=1)
    name = unicodedata.normalize("NFKC", name).replace("−", "-")
    if braced := re.fullmatch(r"(.+?)_[{(](.*)[})]", name):
        index = "".join(braced[2].split())
        index = index.replace(",", "") if re.fullmatch(r"\w(,\w)+", index) else index
        return f"{braced[1]}_{index}" if index.isalnum() else f"{braced[1]}_{{{index}}}"
    return name


def labelled(name: str, label: str) -> str:
    """Return the name for x_j^{(i)}, which is row i's x_j."""
    stem, subscript = stem_and_subscript(plain_name(name))
    between = "," * bool(subscript and not label.isalnum())
    return f"{stem}_{{{label}{between}{subscript}}}"


def stem_and_subscript(name: str) -> tuple[str, str]:
    """Return ("x", "1") for x1 and x_1 alike."""
    found = re.fullmatch(r"(.+?)(?:_\{(.+)\}|_(.+)|([0-9]+))?", name, re.DOTALL)
    return (found[1], found[2] or found[3] or found[4] or "") if found else (name, "")


def identity(name: str) -> tuple[str, str]:
    """Return what all the spellings of a name share: λ₁, lambda1 and λ_1 are one variable."""
    stem, subscript = stem_and_subscript(plain_name(name))
    return GREEK.get(stem, stem), GREEK.get(subscript, subscript)


def indices_in(name: str) -> list[str]:
    """Return the parts of a subscript that may be indices: i and j for x_ij, none for x_max."""
    subscript = stem_and_subscript(name)[1]
    if not subscript.isalnum():
        return re.findall(r"\w+", subscript)
    if subscript.isdigit():
        return [subscript]
    return list(subscript) if len(subscript) < 3 or set(subscript) <= set("ijklmnt") else []
