"""The elementwise functions. To add one, add its textbook formula and domain to `GROUPS`."""

from functools import cache

from sympy import Abs, Max, Rational, atan, exp, log, pi, sqrt, symbols, tanh

from ..expr.spec import KernelSpec, ModuleSpec
from ..functions.statistical import normal_cdf, sigmoid, softplus
from .definitions import CONDITIONED, PLAIN, Function, Inverse
from .densities import two_gaussians

x, y, z, p = symbols("x y z p", real=True)
lower, upper, k, x0 = symbols("lower upper k x0", real=True)
mean0, mean1, var0, var1, prior1 = symbols("mean0 mean1 var0 var1 prior1", real=True)

SIGMOID, NORMAL_CDF = sigmoid(x).defined(), normal_cdf(x).defined()

# fmt: off
GROUPS: dict[str, tuple[Function, ...]] = {
    "S-curves": (
        Function("sigmoid", "The logistic function σ", SIGMOID),
        Function("tanh", "The hyperbolic tangent", tanh(x)),
        Function("arctan", "The arctangent", atan(x)),
        Function("softsign", "The softsign function", x / (1 + Abs(x)),
                 kink="The second derivative jumps at 0, where it is taken as 0."),
        Function("algebraic_sigmoid", "The algebraic sigmoid", x / sqrt(1 + x**2)),
        Function("normal_cdf", "The standard normal distribution function Φ", NORMAL_CDF),
        Function("cauchy_cdf", "The standard Cauchy distribution function",
                 Rational(1, 2) + atan(x) / pi),
        Function("inv_cloglog", "The inverse of the complementary log-log link",
                 1 - exp(-exp(x)), bounds=CONDITIONED),
    ),
    "Inverses": tuple(
        Function(name, summary, Inverse(of), (argument,), derivatives=1, bounds=bounds)
        for name, summary, of, argument, bounds in (
            ("logit", "The log odds", "sigmoid", p, PLAIN),
            ("arctanh", "The inverse hyperbolic tangent", "tanh", y, PLAIN),
            ("inv_arctan", "The tangent on (−π/2, π/2)", "arctan", y, PLAIN),
            ("inv_softsign", "The inverse of softsign", "softsign", y, PLAIN),
            ("inv_algebraic_sigmoid", "The inverse of the algebraic sigmoid",
             "algebraic_sigmoid", y, PLAIN),
            ("probit", "The standard normal quantile", "normal_cdf", p, (PLAIN[0], CONDITIONED[1])),
            ("cauchit", "The standard Cauchy quantile", "cauchy_cdf", p, PLAIN),
            ("cloglog", "The complementary log-log link", "inv_cloglog", p, CONDITIONED),
            ("inv_softplus", "The inverse of softplus", "softplus", y, CONDITIONED),
        )
    ),
    "Logs": (
        Function("log_sigmoid", "The logarithm of σ", log(SIGMOID)),
        Function("log_normal_cdf", "The logarithm of Φ", log(NORMAL_CDF)),
    ),
    "Activations": (
        Function("identity", "The identity", x),
        Function("relu", "The rectified linear unit", Max(x, 0),
                 kink="At the kink, 0, both derivatives are taken as 0."),
        Function("softplus", "The softplus function", softplus(x).defined()),
        Function("silu", "The sigmoid linear unit, or swish", x * SIGMOID, bounds=CONDITIONED),
        Function("gelu", "The exact Gaussian error linear unit", x * NORMAL_CDF,
                 bounds=CONDITIONED),
    ),
    "Loss": (
        Function("logistic_loss", "Binary cross-entropy from the logit z",
                 -y * log(SIGMOID.subs(x, z)) - (1 - y) * log(1 - SIGMOID.subs(x, z)),
                 (z, y), (y >= 0, y <= 1), bounds=CONDITIONED, labels=(0.0, 1.0)),
    ),
    "General curve": (
        Function("logistic_curve", "The curve from lower to upper, with rate k and midpoint x0",
                 lower + (upper - lower) * SIGMOID.subs(x, k * (x - x0)),
                 (x, lower, upper, k, x0), derivatives=1, bounds=CONDITIONED),
        Function("inv_logistic_curve", "The inverse of the general logistic curve",
                 Inverse("logistic_curve"), (y, lower, upper, k, x0),
                 derivatives=1, bounds=CONDITIONED),
    ),
    "Bayes": tuple(
        Function(name, f"The {what} of class 1 given x, for two Gaussian classes",
                 formula, (x, mean0, mean1, var0, var1, prior1),
                 (var0 > 0, var1 > 0, prior1 > 0, prior1 < 1),
                 derivatives=0, bounds=CONDITIONED, tied=(var0, var1), generated_order=order)
        for name, what, formula, order in (
            ("gaussian_log_odds", "log odds", lambda: two_gaussians().log_odds, 2),
            # Its 21 second derivatives would take minutes to generate, and 27,000 lines.
            ("gaussian_posterior", "probability", lambda: two_gaussians().result, 1),
        )
    ),
}
# fmt: on

FUNCTIONS = {function.name: function for group in GROUPS.values() for function in group}
NAMES = frozenset(name for function in FUNCTIONS.values() for name in function.kernel_names)


@cache
def kernels_of(function_name: str) -> tuple[KernelSpec, ...]:
    """A function's kernel, then those of its derivatives."""
    return FUNCTIONS[function_name].specs(lambda other: kernels_of(other)[0])


def spec_of(name: str) -> KernelSpec:
    """The kernel of that public name, such as `sigmoid_d1`."""
    function = next(each for each in FUNCTIONS.values() if name in each.kernel_names)
    return kernels_of(function.name)[function.kernel_names.index(name)]


def named() -> dict[str, KernelSpec]:
    """Every kernel by its public name."""
    return {spec.name: spec for name in FUNCTIONS for spec in kernels_of(name)}


def modules() -> list[ModuleSpec]:
    return [
        ModuleSpec(name, function.summary, kernels_of(name)) for name, function in FUNCTIONS.items()
    ]
