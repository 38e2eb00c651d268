"""The models of `fit_curve`. To add one, add its textbook formula to `CURVES`."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from typing import Any

from sympy import Expr, Rational, Symbol, exp, log, symbols
from sympy.core.relational import Relational

from ..expr.spec import KernelSpec, ModuleSpec
from . import functions

x, y, lower, upper, k, x0, s, ec50, n, y0 = symbols("x y lower upper k x0 s ec50 n y0", real=True)

# What each parameter does. A fit takes its start values and its scaling from these roles.
PLATEAUS = {lower: "bottom", upper: "top"}
RISE = {k: "rate", x0: "midpoint"}
ASYMMETRIES = (1, Rational(1, 50), 4, Rational(1, 4))  # those that a fit starts from


@dataclass(frozen=True)
class Curve:
    """A formula in x, the role of each parameter, and the values of any that are not fitted."""

    formula: Expr
    roles: Mapping[Symbol, str]
    domain: tuple[Relational, ...] = ()
    fixed: Mapping[Symbol, int] = field(default_factory=dict)

    def fixing(self, values: Mapping[Symbol, int]) -> "Curve":
        """A special case, which needs no kernels of its own."""
        return Curve(self.formula, self.roles, self.domain, values)


# fmt: off
LOGISTIC4 = Curve(lower + (upper - lower) / (1 + exp(-k * (x - x0))), PLATEAUS | RISE)
LOGISTIC5 = Curve(lower + (upper - lower) / (1 + exp(-k * (x - x0))) ** s,
                  PLATEAUS | RISE | {s: "asymmetry"}, (s > 0,))
GOMPERTZ = Curve(lower + (upper - lower) * exp(-exp(-k * (x - x0))), PLATEAUS | RISE)

CURVES = {
    "logistic4": LOGISTIC4,
    "logistic3": LOGISTIC4.fixing({lower: 0}),
    "logistic2": LOGISTIC4.fixing({lower: 0, upper: 1}),
    "logistic5": LOGISTIC5,
    "richards": LOGISTIC5.fixing({lower: 0}),
    "gompertz": GOMPERTZ.fixing({lower: 0}),
    "hill": Curve(lower + (upper - lower) / (1 + (ec50 / x) ** n),
                  PLATEAUS | {ec50: "middle dose", n: "rate"}, (x > 0, ec50 > 0)),
    "inv_logistic4": Curve(y0 + log((x - lower) / (upper - x)) / k,
                           {lower: "left pole", upper: "right pole", k: "run", y0: "offset"},
                           (x > lower, x < upper)),
}
# fmt: on


def modules() -> list[ModuleSpec]:
    """A module of kernels for each model that needs new ones, and the index `curves`."""
    known = {
        spec.formula: (module, spec)
        for module in ("logistic_curve", "inv_logistic_curve")
        for spec in functions.kernels_of(module)
    }
    written, index = [], {}
    for name, curve in CURVES.items():
        module, places, specs = f"curve_{name}", {}, dict(_kernels(name, curve))
        for part, spec in specs.items():
            home, kernel = known.setdefault(spec.formula, (module, spec))
            places[part] = (home, kernel.name, tuple(map(str, kernel.args)))
        if own := tuple(spec for home, spec in known.values() if home == module):
            written.append(ModuleSpec(module, f"The {name} model of `fit_curve`", own))
        shapes = _shapes(curve, specs["inverse"].formula)
        index[name] = _described(curve) | {"shapes": shapes, "kernels": places}
    summary = "The models of `fit_curve`, with the module, name and arguments of their kernels"
    return [*written, ModuleSpec("curves", summary, constants={"MODELS": index})]


def _kernels(name: str, curve: Curve) -> Iterator[tuple[str, KernelSpec]]:
    """The curve, its derivative in x and in each parameter, and its inverse."""
    from ..calculus.differentiation import differentiate
    from ..inversion import invert

    def spec(
        suffix: str, formula: Expr, first: Symbol, domain: tuple[Relational, ...], summary: str
    ) -> KernelSpec:
        args = (first, *(each for each in curve.roles if formula.has(each)))
        domain = tuple(each for each in domain if each.free_symbols <= set(args))
        return KernelSpec(name + suffix, formula, args, domain, summary, float32=False)

    yield "value", spec("", curve.formula, x, curve.domain, f"The {name} curve.")
    for wrt in (x, *curve.roles):
        slope = differentiate(curve.formula, wrt)
        summary = f"The derivative of the {name} curve in {wrt}."
        part = "slope" if wrt == x else f"d_{wrt}"
        yield part, spec(f"_d_{wrt}", slope, x, curve.domain, summary)
    solved = invert(curve.formula, x, curve.domain)
    summary = f"The x at which the {name} curve reaches y."
    yield "inverse", spec("_inverse", solved.result, y, tuple(solved.domain), summary)


def _shapes(curve: Curve, inverse: Expr) -> tuple[tuple[float, ...], ...]:
    """Log asymmetry, and where a unit curve of rate 1 passes 0.1 and 0.9; for doses, in logs."""
    roles, rows = set(curve.roles.values()), []
    if "rate" not in roles:
        return ()
    for asymmetry in ASYMMETRIES if "asymmetry" in roles else (1,):
        values = {"top": 1, "rate": 1, "middle dose": 1, "asymmetry": asymmetry}
        unit = inverse.subs({each: values.get(role, 0) for each, role in curve.roles.items()})
        position = log(unit) if "middle dose" in roles else unit
        passes = (position.subs(y, Rational(tenths, 10)) for tenths in (1, 9))
        rows.append(tuple(round(float(each), 6) for each in (log(asymmetry), *passes)))
    return tuple(rows)


def _described(curve: Curve) -> dict[str, Any]:
    from ..derivation import to_text

    return {
        "formula": to_text(curve.formula.subs(curve.fixed)),
        "roles": {str(each): role for each, role in curve.roles.items()},
        "fixed": {str(each): float(value) for each, value in curve.fixed.items()},
    }
