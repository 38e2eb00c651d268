"""The principal branch of Lambert's W: the w ≥ −1 with w·eʷ = x."""

from math import inf

from ...generated.tables import FAR_LAMBERT, INVERSE_E, LAMBERT
from ..lanes import Lanes, cancelling_muladd, patch, polynomial, sqrt, sum_error, where
from .logarithmic import log
from .pieces import PieceTable


def lambertw(x: Lanes) -> Lanes:
    """W(x), as x times a polynomial in √(x + 1/e) in 16 pieces, which is smooth at −1/e.

    Beyond those it is log x times a polynomial in √(log x), in 16 more. Below −1/e it is NaN, and
    the float nearest to −1/e lies below it in both precisions.

    Within 2.5 ULP. Worst known: 2.01 at 5260.2285 in float32.
    """
    near, far = PieceTable(**LAMBERT[x.bits]), PieceTable(**FAR_LAMBERT[x.bits])
    high, low = INVERSE_E[x.bits]
    shifted = x + high
    shift_error = sum_error(x, high, shifted) + low
    root = sqrt(shifted + shift_error)
    root_error = (cancelling_muladd(-root, root, shifted) + shift_error) / (root + root)
    t, coefficients = near.expansion(root)

    def from_the_logarithm() -> Lanes:
        logarithm = log(x, nonnegative=True)
        return where(x == inf, x, logarithm * far.evaluate(sqrt(logarithm)))

    result = x * polynomial(t + root_error, coefficients)
    return patch(result, x > near.limit**2 - high, from_the_logarithm)
