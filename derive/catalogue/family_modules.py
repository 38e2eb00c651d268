"""The kernels that a family and a link give rise to, and the index by which a fit finds them."""

from dataclasses import replace
from functools import reduce
from typing import Any

import sympy
from sympy import Expr, Interval, Symbol, exp, log
from sympy.core.relational import Relational

from ..calculus.differentiation import differentiate
from ..expr.spec import KernelSpec, ModuleSpec
from ..inversion import invert
from .families import FAMILIES, LINKS, PAIRS, BuiltInLink, Family, Link, eta, mu, phi, within, y
from .row_terms import LOG_LIKELIHOODS, log_normaliser, row_terms

_SUMMED_BOUND = 1024


def _kernel(
    name: str, summary: str, formula: Expr, args: tuple[Symbol, ...], domain: tuple[Relational, ...]
) -> KernelSpec:
    return KernelSpec(name, formula, args, domain, summary, float32=False)


def _with_constants(spec: KernelSpec, family: Family) -> KernelSpec:
    """Take the family's constants as last arguments."""
    symbols = tuple(symbol for symbol, _ in family.constants)
    ranges = (condition for constant in family.constants for condition in within(*constant))
    formula = sympy.powsimp(spec.formula) if symbols else spec.formula
    return replace(spec, formula=formula, args=spec.args + symbols, domain=(*spec.domain, *ranges))


def _predictors(family_name: str, link_name: str) -> Interval:
    """The linear predictors whose mean the family allows."""
    link, most = LINKS[link_name], FAMILIES[family_name].responses.end
    if isinstance(link, BuiltInLink) or not most.is_finite:
        return link.predictors
    return sympy.solveset(link.mean < most, eta, link.predictors)


def _is_canonical(family_name: str, link_name: str) -> bool:
    """Under a canonical link the response drops out of the second derivative."""
    terms = row_terms(LOG_LIKELIHOODS[family_name], LINKS[link_name].mean)
    return bool(sympy.cancel(differentiate(terms.observed, y)) == 0)


def _observed_information(family_name: str, link_name: str) -> str:
    """Which kernels give the observed information."""
    if _is_canonical(family_name, link_name):
        return "expected"
    # It is linear in y, and its two ends have far shorter accurate forms than the whole.
    return "ends" if FAMILIES[family_name].responses == Interval(0, 1) else "observed"


def pair_module(family_name: str, link_name: str) -> ModuleSpec:
    """One row's log-likelihood, and its derivatives in the linear predictor."""
    family, link = FAMILIES[family_name], LINKS[link_name]
    terms = row_terms(LOG_LIKELIHOODS[family_name], link.mean)
    predictors = within(eta, _predictors(family_name, link_name))

    def of_predictor(name: str, summary: str, formula: Expr) -> KernelSpec:
        return _kernel(name, summary, formula, (eta,), predictors)

    def of_row(name: str, summary: str, formula: Expr) -> KernelSpec:
        spec = _kernel(name, summary, formula, (eta, y), predictors + within(y, family.responses))
        # The binomial's is also a log probability, and the others have the units of y.
        if name == "loglik" and family.density is not None and family.weights == "repeats":
            spec = replace(spec, bound=_SUMMED_BOUND, summed=True)
        return replace(spec, exact=(y,), labels=family.labels)

    kernels = [
        of_row("loglik", "One row's log-likelihood.", terms.loglik),
        of_row("score", "The slope of the log-likelihood in η.", terms.score),
        of_predictor("expected", "The expected information about η.", terms.expected),
    ]
    observed = _observed_information(family_name, link_name)
    if observed == "ends":
        for label in (0, 1):
            summary = f"The observed information about η where y is {label}."
            kernels.append(
                of_predictor(f"observed_{label}", summary, terms.observed.subs(y, label))
            )
    elif observed == "observed":
        kernels.append(of_row("observed", "The observed information about η.", terms.observed))
    if not family.dispersed:
        summary = "The slope of the expected information, for Firth's correction."
        kernels.append(of_predictor("expected_d1", summary, differentiate(terms.expected, eta)))
    if family.responses == Interval(0, 1):
        kernels.append(of_predictor("complement", "The probability of no event.", 1 - link.mean))
    summary = f"The {family_name} family with the {link_name} link"
    specs = tuple(_with_constants(kernel, family) for kernel in kernels)
    return ModuleSpec(f"glm_{family_name}_{link_name}", summary, specs)


def family_module(name: str) -> ModuleSpec:
    """The log-likelihood of a perfect fit, without the terms that no mean changes and with them."""
    family, dispersion = FAMILIES[name], Symbol("dispersion", real=True)
    responses = within(y, family.responses)
    summary = "The log-likelihood of a row whose mean equals its response."
    kernels = [_kernel("saturated", summary, LOG_LIKELIHOODS[name].subs(mu, y), (y,), responses)]

    def reported(kernel: str, formula: Expr, at: Symbol, domain: tuple[Relational, ...]) -> None:
        summary = f"The terms in {at} of the log density at a mean of y."
        kernels.append(_kernel(kernel, summary, formula, (at,), domain))

    if family.density is not None:
        in_y, in_phi = log_normaliser(family)
        if family.weights == "repeats":
            reported("response_normaliser", in_y, y, responses)
        if family.dispersed:
            formula = in_phi.subs(phi, dispersion)
            reported("dispersion_normaliser", formula, dispersion, (dispersion > 0,))
    specs = tuple(_with_constants(kernel, family) for kernel in kernels)
    return ModuleSpec(f"glm_{name}", f"The {name} family", specs)


def link_module(name: str, link: Link) -> ModuleSpec:
    predictors = within(eta, link.predictors)
    solved = invert(link.mean, eta, predictors)
    kernels = (
        _kernel("mean", "The mean, given the linear predictor.", link.mean, (eta,), predictors),
        _kernel(
            "link", "The linear predictor, given the mean.", solved.result, (y,), solved.domain
        ),
    )
    return ModuleSpec(f"glm_link_{name}", f"The {name} link", kernels)


def multinomial_module() -> ModuleSpec:
    """The derivatives of a softmax log-likelihood in one class's score, and across two.

    The third class stands for all the others together.
    """
    p, q, log_p, y_other = sympy.symbols("p q log_p y_other", real=True)
    own, other, rest = scores = sympy.symbols("own other rest", real=True)
    total = sum(exp(score) for score in scores)
    shares = (y, y_other, 1 - y - y_other)
    terms = (share * log(exp(z) / total) for share, z in zip(shares, scores, strict=True))
    loglik = sympy.Add(*terms)

    def in_probabilities(*variables: Symbol) -> Expr:
        at = {own: log(p), other: log(q), rest: log(1 - p - q)}
        return sympy.factor(reduce(differentiate, variables, loglik).subs(at))

    # Only its logarithm tells a probability near 1 from 1.
    def of_log(name: str, summary: str, formula: Expr) -> KernelSpec:
        return _kernel(name, summary, formula.subs(p, exp(log_p)), (log_p,), (log_p <= 0,))

    score = of_log("score", "The slope in a class's score.", in_probabilities(own))
    kernels = (
        of_log("mean", "A class's probability.", p),
        replace(
            score,
            args=(log_p, y),
            domain=(*score.domain, y >= 0, y <= 1),
            exact=(y,),
            labels=(0.0, 1.0),
        ),
        of_log("expected", "The information about a class's score.", -in_probabilities(own, own)),
        _kernel(
            "coupling",
            "The information shared by two classes' scores.",
            -in_probabilities(own, other),
            (p, q),
            (p >= 0, p <= 1, q >= 0, q <= 1),
        ),
    )
    return ModuleSpec("glm_multinomial", "The multinomial family with the softmax link", kernels)


def _ends(interval: Interval) -> tuple[str, str]:
    """As text, since an infinite end has no literal."""
    return repr(float(interval.start)), repr(float(interval.end))


def _describe_family(name: str) -> dict[str, Any]:
    family = FAMILIES[name]
    responses = family.responses
    return {
        "links": {
            link: {
                "observed": _observed_information(name, link),
                "predictors": _ends(_predictors(name, link)),
            }
            for link in family.links
        },
        "ends": _ends(responses),
        "closed": (not responses.left_open, not responses.right_open),
        "dispersed": family.dispersed,
        "weights": None if family.density is None else family.weights,
        "linear_in_y": reduce(differentiate, (y, y), LOG_LIKELIHOODS[name]) == 0,
    }


def _describe_link(name: str) -> dict[str, Any]:
    link = LINKS[name]
    if isinstance(link, BuiltInLink):
        return {"mean": (link.mean_name,) * 2, "link": (link.link_name,) * 2}
    return {kernel: (f"glm_link_{name}", kernel) for kernel in ("mean", "link")}


def index_module() -> ModuleSpec:
    """Each family's links and responses, and the (module, kernel) of each link and its mean."""
    constants = {
        "FAMILIES": {name: _describe_family(name) for name in FAMILIES},
        "LINKS": {name: _describe_link(name) for name in LINKS},
    }
    return ModuleSpec("glm", "The families and links that can be fitted", constants=constants)


def modules() -> list[ModuleSpec]:
    return [
        index_module(),
        *(family_module(name) for name in FAMILIES),
        *(link_module(name, link) for name, link in LINKS.items() if isinstance(link, Link)),
        *(pair_module(*pair) for pair in PAIRS),
        multinomial_module(),
    ]
