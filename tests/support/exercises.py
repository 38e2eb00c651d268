"""Forty exercises of the kind set in machine-learning and statistics courses.

Each is the call that a teacher would make, typed as in their notes, with the textbook's answer: a
formula, or a verdict's status and the line at fault.
"""

from typing import Any, NamedTuple


class Exercise(NamedTuple):
    function: str
    arguments: tuple[Any, ...]
    options: dict[str, Any]
    answer: Any


def ask(function, *arguments, answer, **options):
    return Exercise(function, arguments, options, answer)


NORMAL = "exp(-(x-{0})^2/(2*{1}))/sqrt(2*pi*{1})"

# fmt: off
EXERCISES = {
    "slope of the sigmoid": ask(
        "derivative", "1/(1+e^-x)", answer="σ(x)(1-σ(x))"),
    "slope of tanh from exponentials": ask(
        "derivative", "(e^x - e^-x)/(e^x + e^-x)", answer="1 - tanh(x)^2"),
    "slope of softplus": ask(
        "derivative", "ln(1+e^x)", answer="σ(x)"),
    "slope of swish": ask(
        "derivative", "x σ(β x)", answer="σ(β x) + β x σ(β x)(1-σ(β x))"),
    "slope of GELU": ask(
        "derivative", "x*Φ(x)", answer="Φ(x) + x*exp(-x^2/2)/sqrt(2*pi)"),
    "slope of Mish": ask(
        "derivative", "x*tanh(softplus(x))",
        answer="tanh(softplus(x)) + x*σ(x)*(1-tanh(softplus(x))^2)"),
    "curvature of the sigmoid": ask(
        "derivative", "σ(x)", order=2, answer="σ(x)(1-σ(x))(1-2σ(x))"),
    "logistic gradient": ask(
        "derivative", "y*log(σ(w*x+b)) + (1-y)*log(1-σ(w*x+b))", wrt="w",
        answer="(y - σ(w*x+b))*x"),
    "cross-entropy through named parts": ask(
        "derivative", "L = -y*log(p) - (1-y)*log(1-p)", wrt="w",
        where={"p": "σ(z)", "z": "w*x+b"}, answer="(σ(w*x+b) - y)*x"),
    "one neuron under squared error": ask(
        "derivative", "(a-y)^2/2", wrt=["w", "b"], where={"a": "tanh(z)", "z": "w*x+b"},
        answer=("(tanh(w*x+b)-y)(1-tanh(w*x+b)^2)*x", "(tanh(w*x+b)-y)(1-tanh(w*x+b)^2)")),
    "probit score": ask(
        "derivative", r"\log \Phi(\beta x)", wrt=r"\beta",
        answer="x*exp(-(β x)^2/2)/sqrt(2*pi)/Φ(β x)"),
    "Poisson score": ask(
        "derivative", "log(λ^k e^(-λ)/k!)", wrt="λ", answer="k/λ - 1"),
    "Bernoulli score": ask(
        "derivative", "log(p^y (1-p)^(1-y))", wrt="p", answer="y/p - (1-y)/(1-p)"),
    "Gaussian score": ask(
        "derivative",
        r"\log\left(\frac{1}{\sqrt{2\pi}\,s} e^{-\frac{(x-\mu)^2}{2s^2}}\right)",
        wrt=[r"\mu", "s"], answer=("(x-μ)/s^2", "(x-μ)^2/s^3 - 1/s")),
    "slope of binary entropy": ask(
        "derivative", "H = -p ln p - (1-p) ln(1-p)", answer="ln((1-p)/p)"),
    "slope of the Huber loss": ask(
        "derivative",
        r"\begin{cases} \frac{1}{2} r^2 & \text{if } |r| \le 1 \\ |r| - \frac{1}{2}"
        r" & \text{otherwise} \end{cases}", answer="clip(r, -1, 1)"),
    "softmax Jacobian": ask(
        "derivative", "p_i = e^(z_i)/(Σ_k e^(z_k))", wrt="z_j",
        answer="e^(z_i)/(Σ_k e^(z_k)) * (δ_ij - e^(z_j)/(Σ_k e^(z_k)))"),
    "gradient of log-sum-exp": ask(
        "derivative", r"\log \sum_{j=1}^{K} e^{z_j}", wrt="z_i",
        answer=r"\frac{e^{z_i}}{\sum_{j=1}^{K} e^{z_j}}"),
    "logistic gradient over a data set": ask(
        "derivative", "Σᵢ (yᵢ log σ(Σⱼ wⱼxᵢⱼ) + (1-yᵢ) log(1-σ(Σⱼ wⱼxᵢⱼ)))", wrt="w_k",
        answer="Σ_i (y_i - σ(Σ_j w_j x_ij)) x_ik"),
    "least-squares slope": ask(
        "derivative", r"\sum_{i=1}^n (y_i - a - b x_i)^2", wrt="b",
        answer=r"-2 \sum_{i=1}^n x_i (y_i - a - b x_i)"),
    "exponential likelihood": ask(
        "derivative", r"\ln \prod_{i=1}^n \lambda e^{-\lambda x_i}", wrt="lambda",
        answer=r"\frac{n}{\lambda} - \sum_{i=1}^n x_i"),
    "logit from the sigmoid": ask(
        "inverse", "p = 1/(1+e^-z)", answer="ln(p/(1-p))"),
    "inverse of tanh": ask(
        "inverse", "tanh(x)", answer="ln((1+y)/(1-y))/2"),
    "inverse of ELU": ask(
        "inverse", "x if x > 0 else e^x - 1", answer="y if y > 0 else ln(1+y)"),
    "exponential quantile": ask(
        "inverse", r"u = 1 - e^{-\lambda x}", domain=[r"\lambda > 0", "x > 0"],
        answer="-ln(1-u)/λ"),
    "inverse of softplus": ask(
        "inverse", "softplus(x)", answer="ln(e^y - 1)"),
    "posterior of Gaussians with one variance": ask(
        "posterior", NORMAL.format("m0", "v"), NORMAL.format("m1", "v"), prior="q",
        answer="σ((m1-m0)*x/v + (m0^2-m1^2)/(2*v) + ln(q/(1-q)))"),
    "posterior of unlike Gaussians": ask(
        "posterior", NORMAL.format(3, 1), NORMAL.format(5, 4), prior="1/2",
        answer="σ(3x^2/8 - 7x/4 + 11/8 - ln 2)"),
    "posterior of counts": ask(
        "posterior", "a^x e^(-a)/x!", "b^x e^(-b)/x!", prior="1/4",
        answer="σ(x ln(b/a) + a - b - ln 3)"),
    "posterior of waiting times": ask(
        "posterior", "e^(-x)", "3 e^(-3x)", prior=0.5, domain=["x > 0"],
        answer="σ(ln 3 - 2x)"),
    "identity for the sigmoid's slope": ask(
        "check", "σ'(x)", "σ(x)(1-σ(x))", answer="proved"),
    "logit is the sigmoid's inverse": ask(
        "check", "σ⁻¹(p)", "ln(p/(1-p))", answer="proved"),
    "tanh from the sigmoid": ask(
        "check", r"$\tanh x$", r"$2\sigma\left(2x\right) - 1$", answer="proved"),
    "a slip in the chain rule": ask(
        "check", "d/dx ln(1+e^(2x))", "σ(2x)", answer="refuted"),
    "symmetry of the sigmoid": ask(
        "check", "1 - σ(x)", "σ(-x)", answer="proved"),
    "a weighted mean is not one of its terms": ask(
        "check", "(Σ_i w_i x_i)/(Σ_i w_i)", "x_i", answer="refuted"),
    "a right working": ask(
        "check_steps",
        "d/dx σ(x)\n= e^-x/(1+e^-x)^2\n= 1/(1+e^-x) * e^-x/(1+e^-x)\n= σ(x)(1 - σ(x))",
        answer=("proved", None)),
    "a working with a lost sign": ask(
        "check_steps", "p = 1/(1+e^-z)\n1 + e^-z = 1/p\ne^-z = (1-p)/p\nz = ln((1-p)/p)",
        answer=("refuted", 4)),
    "a working in LaTeX": ask(
        "check_steps",
        "\\begin{align*}\n\\log \\sigma(z) &= \\log \\frac{1}{1+e^{-z}} \\\\\n"
        "&= -\\log(1+e^{-z}) \\\\\n&= z + \\log(1+e^{z})\n\\end{align*}",
        answer=("refuted", 3)),
    "a maximum-likelihood estimate": ask(
        "check_steps", "k/p - (n-k)/(1-p) = 0\nk(1-p) = (n-k)p\nk = n p\np = k/n",
        answer=("proved", None)),
}
# fmt: on
