"""Networks: backpropagation is the chain rule, one layer at a time."""

from functools import cache, partial

import sympy as sp
from sympy import (
    Derivative,
    Expr,
    HadamardProduct,
    MatMul,
    MatrixExpr,
    MatrixSymbol,
    Sum,
    log,
)

from ..derivation import Derivation, Factors, Table, equation
from ..derivation.matrices import Entry, Partials, Scalar, Softmax
from ..derivation.meaning import slope_of
from ..derivation.moves import (
    add_fractions,
    cancel,
    chain_rule,
    complete_the_square,
    in_order,
    multiply_out,
    on_first_factor,
    rounded,
)
from ..derivation.names import LOWERED
from ..expr.indexed import sequence
from . import likelihood, sigmoid, softmax
from .matrix_moves import column, entrywise, replace, through_linear
from .notation import K, below, d, k, p, real, sigma, using_sigma, x, y, z
from .registry import TOPICS, Sections

m = sp.Symbol("m", integer=True, positive=True)  # the number of hidden units
rate, L = sp.Symbol("α", positive=True), real("L")

inputs, z1, hidden_units = column("x", d), column("z₁", m), column("h", m)
z2, outputs, targets = column("z₂", K), column("p", K), column("y", K)
W1, b1, W2, b2 = (
    MatrixSymbol("W₁", m, d),
    column("b₁", m),
    MatrixSymbol("W₂", K, m),
    column("b₂", K),
)
delta1, delta2 = column("δ₁", m), column("δ₂", K)

HIDDEN = ("sigmoid", "tanh", "relu")
# Cross-entropy needs probabilities, so it has no identity output.
OUTPUTS = (
    ("identity", "squared error"),
    ("sigmoid", "squared error"),
    ("sigmoid", "cross-entropy"),
    ("softmax", "squared error"),
    ("softmax", "cross-entropy"),
)

# One unit takes z and gives p; y is its target.
ACTIVATIONS = {"identity": z, "sigmoid": sigma(z), "tanh": sp.tanh(z), "relu": sp.Max(z, 0)}


def unit_loss(name: str) -> Expr:
    return (p - y) ** 2 / 2 if name == "squared error" else -likelihood.cross_entropy().answer


def unit_slope(name: str) -> Expr:
    """An activation's derivative, in terms of its output p wherever that can be done."""
    if name == "sigmoid":
        return likelihood.slope_in(p)
    return slope_of(ACTIVATIONS[name], z).subs(sp.tanh(z), p)


@cache
def output_error(activation: str, loss: str) -> Derivation:
    """The slope of the loss in the input of one output unit."""
    derivation = (
        using_sigma(f"One {activation} output, with {loss}")
        .define(equation(p, ACTIVATIONS[activation]), "the unit's output")
        .define(equation(L, unit_loss(loss)), "its loss")
        .then(chain_rule(p), "chain rule, through p", of=Derivative(L, z))
        .then(Factors(unit_loss(loss).diff(p), unit_slope(activation)), "work out both slopes")
    )
    if loss == "squared error":
        return derivation
    return (
        derivation.then(on_first_factor(add_fractions), "use a common denominator")
        .then(cancel, "σ′ cancels")
        .then(multiply_out, "multiply out: a confident mistake now has a large slope")
    )


@cache
def one_neuron() -> Derivation:
    w, score = column("w", d), column("z", 1)
    layer = equation(score, w.T * inputs)
    error = output_error("sigmoid", "cross-entropy").answer
    return (
        using_sigma("Logistic regression is a network of one neuron", sizes=[{d: 1}, {d: 3}])
        .define(equation(z, Scalar(layer.rhs)), "weigh the inputs; one of them is 1, for the bias")
        .define(equation(p, sigma(z)), "squash the sum")
        .define(equation(L, unit_loss("cross-entropy")), "score it by cross-entropy")
        .then(
            MatMul(Derivative(L, z), sp.Trace(layer.rhs).diff(w)),
            "chain rule, through z",
            of=Partials(L, w),
        )
        .then(
            replace(Derivative(L, z), error),
            "put in the error. This is minus one row of logistic regression's gradient",
        )
    )


def forward_pass(hidden: str, output: str, loss: str) -> Derivation:
    first = entrywise(ACTIVATIONS[hidden], {z: z1})
    last = Softmax(z2) if output == "softmax" else entrywise(ACTIVATIONS[output], {z: z2})
    one_hot = (output, loss) == ("softmax", "cross-entropy")
    term = -y * log(p) if one_hot else unit_loss(loss)
    total = Sum(in_order(term).xreplace({p: Entry(outputs, k), y: Entry(targets, k)}), (k, 1, K))
    derivation = (
        using_sigma(
            f"A {hidden} layer, then {output}, with {loss}",
            sizes=[{d: 2, m: 3, K: 2}, {d: 1, m: 2, K: 3}],
        )
        .define((FIRST_LAYER, equation(hidden_units, first)), "the hidden layer")
        .define((SECOND_LAYER, equation(outputs, last)), "the output layer")
        .define(equation(L, total), "the loss")
    )
    if one_hot:
        sums_to_one = equation(Sum(Entry(targets, k), (k, 1, K)), 1)
        return derivation.assume("the targets are shares too, such as a single 1", sums_to_one)
    return derivation


FIRST_LAYER = equation(z1, sp.MatAdd(W1 * inputs, b1))
SECOND_LAYER = equation(z2, sp.MatAdd(W2 * hidden_units, b2))


def last_layer_error(output: str, loss: str) -> tuple[MatrixExpr, str]:
    columns = {p: outputs, y: targets}
    if output != "softmax":
        error = cancel(output_error(output, loss).answer)
        return entrywise(error, columns), "each output is a single unit, as above"
    if loss == "cross-entropy":
        error = -softmax.row_gradient().answer.subs({softmax.pi: p, softmax.yi: y})
        return entrywise(error, columns), "the loss is minus the multinomial log-likelihood"
    error = MatMul(softmax.jacobian_at(outputs), entrywise(unit_loss(loss).diff(p), columns))
    return error, "chain rule, through the Jacobian of softmax, which is symmetric"


def hidden_slope(hidden: str) -> MatrixExpr:
    return entrywise(unit_slope(hidden), {p: hidden_units, z: z1})


def output_errors() -> list[tuple[str, str, MatrixExpr]]:
    """δ₂ for each output and loss."""
    return [(*pair, last_layer_error(*pair)[0]) for pair in OUTPUTS]


def hidden_slopes() -> list[tuple[str, MatrixExpr]]:
    """The factor in δ₁ for each hidden activation."""
    return [(hidden, hidden_slope(hidden)) for hidden in HIDDEN]


@cache
def network(hidden: str, output: str, loss: str) -> Derivation:
    """Backpropagation for one of `HIDDEN` and one pair of `OUTPUTS`."""
    if hidden not in HIDDEN or (output, loss) not in OUTPUTS:
        raise ValueError(f"choose hidden from {HIDDEN}, and (output, loss) from {OUTPUTS}")
    error, why = last_layer_error(output, loss)
    passed_back = through_linear(SECOND_LAYER, delta2)(Partials(L, hidden_units))

    derivation = (
        forward_pass(hidden, output, loss)
        .then(error, why, of=Partials(L, z2))
        .define(equation(delta2, error), "call this the error of the output layer")
        .then(passed_back, "chain rule, back through the weights", of=Partials(L, hidden_units))
        .then(
            HadamardProduct(passed_back, hidden_slope(hidden)),
            "chain rule, back through each hidden unit; ⊙ multiplies entry by entry",
            of=Partials(L, z1),
        )
    )
    derivation = derivation.define(
        equation(delta1, derivation.current), "call this the error of the hidden layer"
    )
    for layer, delta, weights, bias in (
        (SECOND_LAYER, delta2, W2, b2),
        (FIRST_LAYER, delta1, W1, b1),
    ):
        derivation = derivation.then(
            through_linear(layer, delta),
            "a weight's slope is the error at its output times the value at its input",
            of=Partials(L, weights),
        ).then(through_linear(layer, delta), "a bias has the input 1", of=Partials(L, bias))
    return derivation.advise(
        "gradient descent takes a small step downhill, and likewise for the other three",
        equation(MatrixSymbol("W₁′", m, d), sp.MatAdd(W1, -rate * gradient_of(derivation, W1))),
    )


def gradient_of(derivation: Derivation, parameter: MatrixSymbol) -> MatrixExpr:
    """The gradient of the loss in one of W1, b1, W2 and b2, as a `network` derivation wrote it."""
    return derivation.line_for(Partials(L, parameter))


@cache
def steepest_slope() -> Derivation:
    slope = Derivative(sigma(x), x)
    return (
        using_sigma("The sigmoid is never steep")
        .then(multiply_out(sigmoid.derivative().answer), "the derivative, multiplied out", of=slope)
        .then(complete_the_square(sigma(x)), "complete the square")
        .claim(
            lambda line: sp.Le(slope, line.args[0], evaluate=False), "a square is never negative"
        )
        .conclude()
        .claim(
            below(slope, sp.exp(-abs(x))),
            "away from the centre the unit saturates, and its slope dies away exponentially",
        )
    )


@cache
def vanishing_gradient(depth: int = 3) -> Derivation:
    layers = range(1, depth + 1)
    weight = sequence("w")
    sums, units = ([real(letter + LOWERED[str(layer)]) for layer in layers] for letter in "zh")
    steepest = steepest_slope().answer.args[0]
    derivation = using_sigma("Gradients vanish with depth")
    for layer, total, unit, source in zip(layers, sums, units, [x, *units], strict=False):
        derivation = derivation.define(
            (equation(total, Factors(weight(layer), source)), equation(unit, sigma(total))),
            "a chain of single sigmoid units" if layer == 1 else "each feeds the next",
        )
    slopes = [Derivative(sigma(total), total) for total in sums]
    return derivation.then(
        Factors(*(Factors(weight(layer), slopes[layer - 1]) for layer in reversed(layers))),
        "chain rule: each layer multiplies by its weight and its slope",
        of=Derivative(units[-1], x),
    ).claim(
        tuple(sp.Le(slope, steepest, evaluate=False) for slope in slopes),
        "so unless the weights are large, each layer shrinks the gradient at least fourfold",
    )


def shrinkage() -> Table:
    steepest = steepest_slope().answer.args[0]
    rows = tuple((sp.Integer(depth), rounded(steepest**depth, 3)) for depth in (1, 2, 5, 10, 20))
    return Table("The most that gets through, with weights of size 1", ("layers", "gradient"), rows)


@cache
def choosing() -> Derivation:
    return (
        Derivation("Which activation goes where")
        .advise(
            "hidden layers: ReLU. Its slope is 1 wherever it is active, so gradients get through"
        )
        .advise("hidden layers of a small network: tanh, which is centred on 0 and steeper than σ")
        .advise("regression: an identity output, with squared error")
        .advise("two classes: one sigmoid output, with cross-entropy")
        .advise("one of several classes: a softmax output, with cross-entropy")
        .advise(
            "several labels at once: a sigmoid output for each, each with its own cross-entropy"
        )
        .advise("an LSTM's gates: sigmoids, since a gate is a fraction to keep, from 0 to 1")
        .advise("an LSTM's candidate and output: tanh, since a memory needs a sign and a bound")
    )


SECTIONS: Sections = {
    "identity_squared_error": partial(output_error, "identity", "squared error"),
    "sigmoid_squared_error": partial(output_error, "sigmoid", "squared error"),
    "sigmoid_cross_entropy": partial(output_error, "sigmoid", "cross-entropy"),
    "one_neuron": one_neuron,
    "binary_network": partial(network, "sigmoid", "sigmoid", "cross-entropy"),
    "regression_network": partial(network, "tanh", "identity", "squared error"),
    "multiclass_network": partial(network, "relu", "softmax", "cross-entropy"),
    "sigmoid_squared_network": partial(network, "sigmoid", "sigmoid", "squared error"),
    "softmax_squared_network": partial(network, "tanh", "softmax", "squared error"),
    "steepest_slope": steepest_slope,
    "vanishing_gradient": vanishing_gradient,
    "shrinkage": shrinkage,
    "choosing": choosing,
}

if __name__ == "__main__":
    TOPICS["backprop"].show()
