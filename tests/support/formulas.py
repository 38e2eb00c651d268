"""Formulas as users would type them into `derive.kernel`, for tests and benchmarks."""

from ogive.derive.expr.spec import KernelSpec
from ogive.derive.parsing import argument_order, read_domain, read_formula

#: Each stands for a kind that plain evaluation is known to get wrong.
HARD = (
    "log(1+exp(x))",
    "log(1-exp(x))",
    "log(exp(x)-1)",
    "log(2-exp(x))",
    "log(1+x^2)",
    "log(1+x)-x",
    "log(x)-x+1",
    "log(cosh(x))",
    "log(abs(sinh(x)))",
    "log(abs(tanh(x)))",
    "x*log(x)",
    "x*log(1+y)",
    "log(exp(a)+exp(b))",
    "log(exp(a)-exp(b))",
    "exp(a)/(exp(a)+exp(b))",
    "log(1+exp(x))-x*y",
    "2/(1+exp(-2*x))-1",
    "-log(1/x-1)",
    "(exp(x)-1)/x",
    "exp(x)/(exp(x)-1)",
    "exp(x)-2+exp(-x)",
    "log((1-x)/(1+x))",
    "log(x+1)-log(x)",
    "sqrt(x+1)-sqrt(x)",
    "x*tanh(log(1+exp(x)))",
    "exp(-exp(-x))",
    "log(1-exp(-exp(x)))",
    "(1+erf(x/sqrt(2)))/2",
    "x^n/(k^n+x^n)",
    "1/(1+exp(-x/t))",
    "a+b/(1+exp(-c*(x-x0)))",
    "Piecewise((x, x>0), (exp(x)-1, True))",
)

#: Formulas from practice, chosen without a look at the stabiliser's rules, each with the
#: inequalities of its domain after it.
FURTHER = {
    # Activations
    "gelu_tanh": ("x/2*(1+tanh(sqrt(2/pi)*(x+0.044715*x^3)))",),
    "quick_gelu": ("x/(1+exp(-1.702*x))",),
    "swish": ("x/(1+exp(-b*x))",),
    "selu": ("1.0507*Piecewise((x, x>0), (1.67326*(exp(x)-1), True))",),
    "celu": ("Max(0,x)+Min(0,a*(exp(x/a)-1))", "a>0"),
    "hard_swish": ("x*Min(Max(x+3,0),6)/6",),
    "tanh_shrink": ("x-tanh(x)",),
    "squareplus": ("(x+sqrt(x^2+4))/2",),
    "bent_identity": ("(sqrt(x^2+1)-1)/2+x",),
    "lisht": ("x*tanh(x)",),
    "tanh_exp": ("x*tanh(exp(x))",),
    "serf": ("x*erf(log(1+exp(x)))",),
    "logish": ("x*log(1+1/(1+exp(-x)))",),
    "shifted_softplus": ("log(exp(x)/2+1/2)",),
    "sharp_softplus": ("log(1+exp(b*x))/b", "b>0"),
    "gudermannian": ("2*atan(exp(x))-pi/2",),
    "tanh_by_exp": ("(exp(x)-exp(-x))/(exp(x)+exp(-x))",),
    "asinh_by_log": ("log(x+sqrt(x^2+1))",),
    # Losses
    "pseudo_huber": ("d^2*(sqrt(1+(x/d)^2)-1)", "d>0"),
    "huber": ("Piecewise((x^2/2, abs(x)<=1), (abs(x)-1/2, True))",),
    "welsch": ("1-exp(-x^2/2)",),
    "geman_mcclure": ("2*x^2/(x^2+4)",),
    "fair": ("abs(x)-log(1+abs(x))",),
    "tukey": ("Piecewise((1-(1-x^2)^3, abs(x)<1), (1, True))",),
    "linex": ("exp(x)-x-1",),
    "focal": ("-(1-1/(1+exp(-x)))^2*log(1/(1+exp(-x)))",),
    "savage": ("1/(1+exp(2*x))^2",),
    "binary_entropy": ("-p*log(p)-(1-p)*log(1-p)",),
    "poisson_deviance": ("y*log(y/x)-y+x", "x>0", "y>0"),
    "itakura_saito": ("x/y-log(x/y)-1", "x>0", "y>0"),
    # Growth and response curves
    "gompertz": ("a*exp(-b*exp(-c*x))", "b>0"),
    "richards": ("(1+v*exp(-x))^(-1/v)", "v>0"),
    "von_bertalanffy": ("a*(1-exp(-k*x))^3",),
    "weibull_cdf": ("1-exp(-(x/s)^k)", "x>0", "s>0", "k>0"),
    "michaelis_menten": ("v*x/(k+x)", "x>0", "k>0"),
    "verhulst": ("k*p*exp(x)/(k+p*(exp(x)-1))", "k>0", "p>0", "x>0"),
    "bass": ("(1-exp(-x))/(1+q*exp(-x))", "x>0", "q>0"),
    "box_cox": ("(x^k-1)/k", "x>0"),
    "annuity": ("(1-(1+x)^(-30))/x", "x>-1"),
    # Densities and their logarithms
    "log_logistic_density": ("log(exp(-x)/(1+exp(-x))^2)",),
    "log_normal_density": ("log(exp(-(x-m)^2/(2*s^2))/(s*sqrt(2*pi)))", "s>0"),
    "log_gumbel_density": ("log(exp(-x-exp(-x)))",),
    "log_student_density": ("-(n+1)/2*log(1+x^2/n)", "n>0"),
    "log_sech_density": ("log(1/(2*cosh(pi*x/2)))",),
    "lognormal_density": ("exp(-log(x)^2/2)/(x*sqrt(2*pi))",),
    "log_normal_survival": ("log(erfc(x/sqrt(2))/2)",),
    "normal_hazard": ("sqrt(2/pi)*exp(-x^2/2)/erfc(x/sqrt(2))",),
    "log_truncated_poisson": ("log(x/(exp(x)-1))",),
    "log_squashed_jacobian": ("log(1-tanh(x)^2)",),
    # Physics
    "planck": ("x^3/(exp(x)-1)",),
    "einstein_heat": ("x^2*exp(x)/(exp(x)-1)^2",),
    "langevin": ("cosh(x)/sinh(x)-1/x",),
    "kinetic_energy": ("1/sqrt(1-x^2)-1",),
    "versine_ratio": ("(1-cos(x))/x^2",),
}

#: Formulas that the stabiliser once refused, got wrong or made slow, written in the same way.
MENDED = {
    "log_poisson_mass": ("x*log(m)-m-lgamma(x+1)", "x>0", "m>0"),
    "log_beta": ("lgamma(a)+lgamma(b)-lgamma(a+b)", "a>0", "b>0"),
    "log_student_constant": ("lgamma((x+1)/2)-lgamma(x/2)-log(pi*x)/2",),
    "normal_interval": ("Phi(b)-Phi(a)",),
    "cosine_schedule": ("(1+cos(pi*x))/2",),
    "damped_wave": ("exp(-x)*sin(5*x)",),
    "factorial": ("x!",),
}


def textbook(text: str, *domain: str) -> KernelSpec:
    """The formula just as it reads, under the contract for users' formulas."""
    formula = read_formula(text)
    args = argument_order(formula)
    return KernelSpec(text, formula, args, read_domain(list(domain), args))
