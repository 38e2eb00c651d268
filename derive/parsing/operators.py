"""Σ, Π and d/dx: finding them among the tokens, and bracketing what each acts on."""

import re
from collections.abc import Collection
from dataclasses import dataclass
from typing import Any

from lark import Token

from ..expr.errors import FormulaError
from .names import usual_name
from .spelling import GREEK, indices_in, stem_and_subscript
from .tokens import ENDS_OPERAND, STARTS_OPERAND, like

SUMS, PRODUCTS = ("∑", "Σ", "sum", "Sum"), ("∏", "Π", "prod", "Prod")
_OPENS, _CLOSES = ("OPEN", "BAR_OPEN"), ("CLOSE", "BAR_CLOSE")
_STOPS = frozenset({*_CLOSES, "COMPARE", "COMMA", "_IF", "_ELSE", "_AND", "_OR", "END"})
_SIGNS = ("PLUS", "MINUS")

# A limit is a letter, if it has one, plus a whole number.
End = tuple[str, int]


@dataclass(frozen=True)
class Span:
    """The heading of a sum or product. `without` is the j of i ≠ j."""

    is_sum: bool
    index: str
    ends: tuple[End, End] | None = None
    without: str = ""


def with_operators(tokens: list[Token], declared: Collection[str], text: str) -> list[Token]:
    """Make each operator one token, followed by its operand in brackets."""
    finder = _Finder(tokens, declared, text)
    for place in reversed(range(len(tokens))):  # so that inner ones are bracketed first
        finder.repeated(place)
        finder.derivative(place)
    return finder.tokens[:-1]


def _carrying(token: Token, kind: str, value: Any) -> Token:
    made = like(token, kind)
    made.value = value
    return made


class _Finder:
    def __init__(self, tokens: list[Token], declared: Collection[str], text: str) -> None:
        self.tokens = [*tokens, Token("END", "", len(text))]
        self._declared, self._text = declared, text

    def _fault(self, reason: str, place: int) -> FormulaError:
        return FormulaError(reason, self._text, self.tokens[place].start_pos)

    def _after(self, place: int) -> int:
        """Return the place after the token or the bracket that is here."""
        depth = 0
        while True:
            depth += (self.tokens[place].type in _OPENS) - (self.tokens[place].type in _CLOSES)
            if depth <= 0:
                return min(place + 1, len(self.tokens) - 1)
            place += 1

    def _term(self, start: int) -> list[int]:
        """Return where each token or bracket of the term from `start` begins, then its end."""
        places = [start]
        while (kind := self.tokens[places[-1]].type) not in _STOPS:
            if kind in _SIGNS and places[1:] and self.tokens[places[-1] - 1].type in ENDS_OPERAND:
                break
            places.append(self._after(places[-1]))
        return places

    def _bracket(self, first: int, operator: Token, start: int, stop: int, end: int) -> None:
        """Replace those from `first` to `end` by `operator` on those from `start` to `stop`."""
        operand = self.tokens[start:stop]
        closing = like(self.tokens[end - 1], "CLOSE", "⟧")
        self.tokens[first:end] = [operator, like(operand[0], "OPEN", "⟦"), *operand, closing]

    # Sums and products

    def _uses(self, index: str, start: int, stop: int) -> bool:
        while start < stop:
            token = self.tokens[start]
            if token.type == "REPEATED" and token.value.index == index:
                start = self._after(start + 1)
            elif token.type == "NAME" and (token == index or index in indices_in(token)):
                return True
            else:
                start += 1
        return False

    def repeated(self, place: int) -> None:
        sign = self.tokens[place]
        if sign.type != "NAME" or sign in self._declared:
            return
        stem, below = stem_and_subscript(re.sub(r"\[(.*)\]", r"_{\1}", sign).replace(" ", ""))
        if stem not in SUMS + PRODUCTS:
            return
        start, above = place + 1, ""
        if below and self.tokens[start].type == "POWER":
            start = self._after(place + 2)
            above = "".join(self.tokens[place + 2 : start]).strip("(){}⟦⟧")
        heading = re.fullmatch(r"([^\W\d])(?:=([^…]+)(?:…(.+))?|(?:≠|!=)([^\W\d]))?", below)
        following, places = self.tokens[start], self._term(start)
        indices = indices_in(sign) if below.isalpha() and not heading else []
        used = [index for index in indices if self._uses(index, start, places[-1])]
        if used and used == indices and not above:  # Σ_{i,j} is Σ_i Σ_j
            self.tokens[place : place + 1] = (like(sign, "NAME", f"{stem}_{i}") for i in indices)
            for inner in reversed(range(place, place + len(indices))):
                self.repeated(inner)
            return
        is_name = below.replace("_", "").isalnum() and not used
        certain = stem in "∑∏" or (len(below) > 1 and not is_name)
        acts = following.type in STARTS_OPERAND or (
            heading
            and following.type in ("MINUS", "TIMES")
            and self._uses(below[0], start, places[-1])
        )
        if not certain and (not acts or (below and not heading)):
            return  # a variable, such as Σ_1 or sum_sq
        if (below and not heading) or places == [start]:
            raise self._fault(
                f"write a sum or product as {stem}_i x_i or {stem}_{{i=1}}^n x_i", place
            )
        if heading:
            index, first, last, without = heading.groups("")
        else:
            index, first, last, without = self._only_index(place, places[-1]), "", "", ""
        ends = None
        if last or above:
            ends = self._end(first or "1", place), self._end(last or above, place)
        elif first not in ("", "1"):
            raise self._fault("this needs an upper limit too", place)
        span = Span(stem in SUMS, index, ends, without)
        end = self._reach(place, span, places)
        self._bracket(place, _carrying(sign, "REPEATED", span), start, end, end)

    def _only_index(self, place: int, stop: int) -> str:
        names = (token for token in self.tokens[place:stop] if token.type == "NAME")
        letters = {index for name in names for index in indices_in(name) if index.isalpha()}
        free = [index for index in letters if self._uses(index, place + 1, stop)]
        if len(free) != 1:
            sign = self.tokens[place]
            raise self._fault(f"say which index {sign} runs over, as in {sign}_i x_i", place)
        return free[0]

    def _end(self, limit: str, place: int) -> End:
        limit = limit.replace("−", "-")
        if re.fullmatch("[0-9]{1,9}", limit):
            return "", int(limit)
        found = re.fullmatch(r"([^\W\d]\w*)([-+][0-9]{1,9})?", limit)
        if found is None or found[1] in ("inf", "oo", "infinity"):
            raise self._fault("a limit must be a whole number, a letter, or like n − 1", place)
        return found[1], int(found[2] or 0)

    def _reach(self, place: int, span: Span, places: list[int]) -> int:
        """Return where a sum ends: with its term, and any later ones that have its index."""
        before, end = self.tokens[place - 1], places[-1]
        inside = before.type in ("DIVIDE", "POWER") or (
            before.type == "NAME" and usual_name(before)
        )
        brackets = "it is ambiguous how far this reaches: put its term in brackets"
        reach = later = end
        while self.tokens[later].type in _SIGNS and not inside:
            start, later = later, self._term(later)[-1]
            if self._uses(span.index, start, later):
                repeats = later - start == 2 and self.tokens[start + 1] in self.tokens[place:start]
                if start != reach or repeats or not span.is_sum or self._is_subtracted(place):
                    raise self._fault(brackets, place)
                reach = later
        for cut in places[1:-1] if reach == end else ():
            kind = self.tokens[cut].type
            if kind in ("TIMES", "DIVIDE", "REPEATED") and not self._uses(span.index, cut, end):
                another = "REPEATED" in (kind, self.tokens[cut + 1].type)
                if (inside or not span.is_sum) and not another:
                    raise self._fault(brackets, place)
                return cut
        return reach

    def _is_subtracted(self, place: int) -> bool:
        depth = 0
        for token in reversed(self.tokens[:place]):
            depth += (token.type in _CLOSES) - (token.type in _OPENS)
            if depth < 0 or (depth == 0 and token.type in (*_SIGNS, "COMPARE", "COMMA")):
                return token.type == "MINUS"
        return False

    # Derivatives

    def _differential(self, place: int) -> tuple[str, int] | None:
        """Read d, ∂ or dx; return the letter that is joined on, if any, and the place after."""
        token = self.tokens[place]
        if token.type == "PARTIAL":
            return "", place + 1
        if token.type != "NAME" or token[0] != "d" or token in self._declared:
            return None
        stem = stem_and_subscript(token[1:])[0]
        is_letter = stem in GREEK or (len(stem) == 1 and stem.isalpha())
        return (token[1:], place + 1) if is_letter or not stem else None

    def _order(self, place: int) -> tuple[int, int]:
        """Read the ² of d² or dx², if it is here."""
        if self.tokens[place].type == "POWER":
            end = self._after(place + 1)
            digits = "".join(self.tokens[place + 1 : end]).strip("(){}⟦⟧")
            if re.fullmatch("[0-9]{1,2}", digits) and int(digits):
                return int(digits), end
        return 1, place

    def _variables(self, place: int, order: int) -> tuple[list[str], int] | None:
        """Read the dx² or ∂x ∂y below the bar."""
        bracketed, names = self.tokens[place] == "(", list[str]()
        place += bracketed
        while len(names) < order and (found := self._differential(place)):
            name, place = found
            if not name and self.tokens[place].type == "NAME":
                name, place = str(self.tokens[place]), place + 1
            count, place = self._order(place)
            names += [name] * count
        if len(names) != order or "" in names or (bracketed and self.tokens[place] != ")"):
            return None
        return names, place + bracketed

    def derivative(self, place: int) -> None:
        if (found := self._differential(place)) is None:
            return
        joined, start = found
        order, start = (1, start) if joined else self._order(start)
        bar = start + (not joined and self.tokens[start].type == "NAME")
        bar = self._after(bar) if self.tokens[bar].type == "OPEN" else bar
        below = self.tokens[bar].type == "DIVIDE" and self._variables(bar + 1, order)
        if not below:
            return
        (names, end), mark = below, self.tokens[place]
        if joined:
            self.tokens[place], start = like(mark, "NAME", joined), place
        if start == bar:
            if self.tokens[end].type in STARTS_OPERAND:
                reach = self._operand(place, end)
                self._bracket(place, _carrying(mark, "SLOPE", names), end, reach, reach)
            elif mark.type == "PARTIAL" or "d" in self.tokens[bar:end] or names[0] in "xyzt":
                raise self._fault("this derivative has nothing to act on", place)
            return
        subject = [token for token in self.tokens[start:bar] if token not in "⟦⟧"]
        kind = "SLOPE_OF_NAME" if len(subject) == 1 and subject[0].type == "NAME" else "SLOPE"
        self._bracket(place, _carrying(mark, kind, names), start, bar, end)

    def _operand(self, place: int, start: int) -> int:
        """Return where the operand of d/dx ends: with its square bracket, or else its term."""
        places = self._term(start)
        kinds = [self.tokens[each].type for each in places]
        after_first = 3 if kinds[1] == "POWER" and len(places) > 3 else 1
        if self.tokens[start] == "[":
            return places[after_first]
        more = after_first < len(places) - 1 and kinds[after_first] != "DIVIDE"
        among_terms = kinds[-1] in _SIGNS or self.tokens[place - 1].type in _SIGNS
        if (self.tokens[start] == "(" and more) or ("TIMES" in kinds and among_terms):
            reason = "it is ambiguous how far this derivative reaches: write d/dx [ … ]"
            raise self._fault(reason, place)
        return places[-1]
