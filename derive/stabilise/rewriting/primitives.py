"""The primitives that SymPy has no plain name for. Each expands to its textbook meaning."""

from functools import lru_cache
from typing import Any

import sympy as sp


class Primitive(sp.Function):
    """A real function that a kernel computes directly, where its meaning would lose digits."""

    nargs = 1
    is_real = True
    tex = ""

    @staticmethod
    def meaning(a: sp.Expr) -> sp.Expr:
        raise NotImplementedError

    def _eval_expand_func(self, **hints: Any) -> sp.Expr:
        return self.meaning(self.args[0])

    def _latex(self, printer: Any, exp: str | None = None) -> str:
        power = f"^{{{exp}}}" if exp else ""
        return rf"{self.tex}\left({printer._print(self.args[0])}\right){power}"


class expm1(Primitive):
    tex = r"\operatorname{expm1}"

    @staticmethod
    def meaning(a: sp.Expr) -> sp.Expr:
        return sp.exp(a) - 1


class log1p(Primitive):
    tex = r"\operatorname{log1p}"

    @staticmethod
    def meaning(a: sp.Expr) -> sp.Expr:
        return sp.log(1 + a)


class scaled_normal_tail(Primitive):
    tex = r"\operatorname{scaled\_normal\_tail}"

    @staticmethod
    def meaning(a: sp.Expr) -> sp.Expr:
        return sp.exp(a**2 / 2) * sp.erfc(a / sp.sqrt(2)) / 2


class normal_quantile(Primitive):
    tex = r"\Phi^{-1}"

    @staticmethod
    def meaning(a: sp.Expr) -> sp.Expr:
        return sp.sqrt(2) * sp.erfinv(2 * a - 1)


class stirling_remainder(Primitive):
    tex = r"\operatorname{stirling\_remainder}"

    @staticmethod
    def meaning(a: sp.Expr) -> sp.Expr:
        return sp.loggamma(a) - (a - sp.S.Half) * sp.log(a) + a - sp.log(2 * sp.pi) / 2


class digamma_remainder(Primitive):
    tex = r"\operatorname{digamma\_remainder}"

    @staticmethod
    def meaning(a: sp.Expr) -> sp.Expr:
        return sp.log(a) - sp.digamma(a)


@lru_cache(maxsize=65536)
def textbook(form: sp.Expr) -> sp.Expr:
    """Write every primitive in `form` by its meaning."""
    args = tuple(map(textbook, form.args))
    if isinstance(form, Primitive):
        return form.meaning(*args)
    return form if args == form.args else form.func(*args)
