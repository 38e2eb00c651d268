"""The things to play with: their controls, and the formulas that their scripts compute with.

The scripts in docs/assets/demos only draw, and hold no formula of the subject.
"""

import unicodedata
from dataclasses import dataclass, field

import sympy
from ogive.derive.catalogue.functions import spec_of
from ogive.derive.topics import bayes, inverses
from sympy import Expr

from .typeset import prose


@dataclass(frozen=True)
class Slider:
    name: str
    label: str
    low: float
    start: float
    high: float
    step: float = 0.1

    def html(self) -> str:
        return (
            f'<label><span>{prose(self.label)}</span><input type="range" name="{self.name}" '
            f'min="{self.low}" max="{self.high}" step="{self.step}" value="{self.start}" '
            'autocomplete="off"><span class="og-value" aria-hidden="true"></span></label>'
        )


@dataclass(frozen=True)
class Demo:
    """A hint, a description of each plot, and the controls. Buttons map a name to a label."""

    hint: str
    plots: tuple[str, ...]
    sliders: tuple[Slider, ...]
    buttons: dict[str, str] = field(default_factory=dict)


DEMOS = {
    "logistic_curve": Demo(
        "Move, stretch and steepen the curve. The dot is the same point on both graphs.",
        ("The logistic curve", "Its inverse"),
        (
            Slider("a", "floor $a$", -2, 0, 2),
            Slider("b", "rise $b$", 0, 3, 4),
            Slider("c", "steepness $c$", -2, 1, 2),
            Slider("x0", "centre $x_0$", -2, 0, 2),
            Slider("x", "the dot's $x$", -6, 1, 6),
        ),
    ),
    "two_gaussians": Demo(
        "Class 0 is blue and class 1 is orange. Change the prior, and the boundary slides. "
        "Make the variances differ, and the posterior turns back, though perhaps far away.",
        ("Each class's prior times its density", "The posterior of class 1"),
        (
            Slider("mean0", r"mean $\mu_0$", 0, 3, 8),
            Slider("mean1", r"mean $\mu_1$", 0, 5, 8),
            Slider("var0", "variance $v_0$", 0.3, 1, 5),
            Slider("var1", "variance $v_1$", 0.3, 1, 5),
            Slider("prior1", r"prior $\pi_1$", 0.02, 0.5, 0.98, step=0.02),
            Slider("x", "the dot's $x$", -4, 4.5, 12),
        ),
    ),
    "tumour": Demo(
        "Click or tap the plot to add a tumour: malignant in the upper half, benign in the lower. "
        "Or choose a size and press a button. The least-squares line is purple and the logistic "
        "curve green. Each has its threshold, dashed, where it crosses ½.",
        ("Tumours by size, with a straight line and a logistic curve",),
        (Slider("size", "size", 0, 20, 20),),
        {"benign": "Add benign", "malignant": "Add malignant", "undo": "Undo", "reset": "Reset"},
    ),
}


def demo(name: str) -> str:
    """HTML for the demo of that name, as the custom element that its script defines."""
    chosen, element = DEMOS[name], "og-" + name.replace("_", "-")
    plots = "".join(f'<svg role="img" aria-label="{plot}"></svg>' for plot in chosen.plots)
    controls = "".join(slider.html() for slider in chosen.sliders)
    if chosen.buttons:
        buttons = (f'<button name="{n}">{label}</button>' for n, label in chosen.buttons.items())
        controls += f'<div class="og-buttons">{"".join(buttons)}</div>'
    return (
        f'<div><{element} class="og-demo"><p class="og-hint">{prose(chosen.hint)}</p>'
        f'<div class="og-plots">{plots}</div><div class="og-controls">{controls}</div>'
        f'<p role="status">This needs JavaScript.</p></{element}></div>'
    )


def formulas_script() -> str:
    """The JavaScript module of derived formulas. Each takes its variables by name."""
    kernels = {
        "sigmoid": "sigmoid",
        "logSigmoid": "log_sigmoid",
        "logSigmoidSlope": "log_sigmoid_d1",
        "logSigmoidCurvature": "log_sigmoid_d2",
        "logOdds": "gaussian_log_odds",
    }
    formulas = {name: spec_of(kernel).formula for name, kernel in kernels.items()}
    curve, inverse = inverses.GENERAL_CURVE, inverses.general_curve().result
    formulas |= {
        "curve": curve,
        "curveSlope": curve.diff(inverses.x),
        "curveInverse": inverse,
        "curveInverseSlope": inverse.diff(inverses.y),
    }
    formulas["density"] = bayes.normal(*sympy.symbols("mean variance", real=True)).doit()
    log_odds = sympy.Poly(formulas["logOdds"], bayes.x)
    names = ("logOddsQuadratic", "logOddsLinear", "logOddsConstant")
    formulas.update(zip(names, log_odds.all_coeffs(), strict=True))
    functions = (_function(name, formula) for name, formula in formulas.items())
    return "\n".join(["// Written by docs.publish.demos, from the derivations.", *functions, ""])


def _function(name: str, formula: Expr) -> str:
    variables = ", ".join(sorted(map(str, formula.free_symbols)))
    source = f"export const {name} = ({{ {variables} }}) => {sympy.jscode(formula)};"
    return unicodedata.normalize("NFKC", source)  # x₀ is no name in JavaScript, and x0 is
