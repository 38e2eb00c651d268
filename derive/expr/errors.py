"""The errors that the symbolic half raises."""


class OgiveError(ValueError):
    """The base of every error that Ogive raises about a formula."""


class FormulaError(OgiveError):
    """A formula, a domain or a variable's name cannot be read.

    Parameters
    ----------
    reason : str
        What is wrong, in one line.
    text : str, optional
        The text that was being read.
    position : int, optional
        The index in `text` where the fault lies. The message quotes the text around it.
    """

    _CONTEXT = 30

    def __init__(self, reason: str, text: str | None = None, position: int | None = None) -> None:
        super().__init__(reason, text, position)
        self.reason = reason
        self.text = text
        self.position = position

    def __str__(self) -> str:
        if self.text is None or self.position is None:
            return self.reason
        start, stop = max(0, self.position - self._CONTEXT), self.position + self._CONTEXT
        before = "…" * (start > 0) + self.text[start : self.position]
        after = self.text[self.position : stop] + "…" * (stop < len(self.text))
        return f"{self.reason}, at character {self.position + 1}: {before + '▸' + after!r}"


class NoInverseError(OgiveError):
    """A function is not one-to-one, or no closed form was found for its inverse."""


class NoClosedFormError(NoInverseError):
    """No closed form was found for an inverse, which may yet exist."""


class StepError(OgiveError):
    """A step of a derivation does not follow from the one before."""


class AccuracyError(OgiveError):
    """No form of a formula meets the accuracy bound."""


class SlowKernelWarning(UserWarning):
    """A search ran out of its budget, and left ordinary arguments to a slow tier."""
