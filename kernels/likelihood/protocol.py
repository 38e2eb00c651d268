"""What a fit needs to know about the likelihood of one row, which has K linear predictors."""

from collections.abc import Callable
from enum import IntEnum
from typing import NamedTuple, Protocol

from ..arrays import Floats, Places

# The lines that `RowTermsSource.terms` writes. The information's follow the K scores. A family of
# several parameters has no Pearson residual, and writes there the size of its value's terms.
LOGLIK, PEARSON, SCORES = range(3)


class Information(IntEnum):
    """Which matrix a pass adds up beside the gradient, if any."""

    NONE = 0
    OBSERVED = 1
    EXPECTED = 2
    SCORE_PRODUCTS = 3  # the middle of a sandwich covariance; `terms` is never asked for it


class ResponseSummary(NamedTuple):
    """What one pass over the responses shows."""

    rows: int
    weight: float
    totals: Floats  # from `RowLikelihood.totals`
    least: float
    most: float
    offsets: tuple[float, float] | None  # the least and the most

    def plus(self, other: "ResponseSummary") -> "ResponseSummary":
        offsets = None
        if self.offsets and other.offsets:
            offsets = min(self.offsets[0], other.offsets[0]), max(self.offsets[1], other.offsets[1])
        return ResponseSummary(
            self.rows + other.rows,
            self.weight + other.weight,
            self.totals + other.totals,
            min(self.least, other.least),
            max(self.most, other.most),
            offsets,
        )


class RowTermsSource(Protocol):
    """K predictors and a response in; the value, the score and the information out."""

    @property
    def predictors(self) -> int:
        """K."""

    @property
    def work(self) -> int:
        """About how many multiplications one row's terms cost, for sharing rows among threads."""

    @property
    def constants(self) -> Floats:
        """Settings that all rows share, such as Tweedie's power."""

    def terms(self) -> int:
        """The address of `terms(eta, y, weights, constants, out, rows, K, information)`.

        The first five arguments are addresses. `eta` holds a line of `BLOCK` values for each
        predictor, and a spare line. Lines of any other data follow `y`. `out` holds zeros at first,
        and receives lines of weighted terms: the log-likelihood, the squared Pearson residual, K
        scores, and the lower triangle of the information.
        """


class RowLikelihood(RowTermsSource, Protocol):
    """The same, where all predictors have the same columns and expected information is known."""

    @property
    def canonical(self) -> bool:
        """Whether observed and expected information are the same."""

    @property
    def dispersed(self) -> bool:
        """Whether a dispersion is estimated, which scales the covariance."""

    @property
    def floor(self) -> float:
        """A bound below the predictors, at which the likelihood falls to 0; often infinite."""

    @property
    def ceiling(self) -> float:
        """A bound on the predictors that the likelihood does not keep them from; often infinite."""

    @property
    def information_slope(self) -> Callable[[Floats], Floats] | None:
        """The expected information's derivative, where Firth's correction is offered."""

    @property
    def working_response(self) -> Callable[[Floats, Floats], tuple[Floats, Floats]] | None:
        """From y and the null model, predictors that nearly fit and their information."""

    def totals(self, y: Floats, weights: Floats | None) -> Floats:
        """The sums over rows that the model with no columns depends on."""

    def require_estimable(self, summary: ResponseSummary) -> None:
        """Raise an error if no model could be fitted to these responses."""

    def null_model(self, summary: ResponseSummary) -> tuple[Floats, float | None]:
        """The best predictors that all rows share, and their log-likelihood if `summary` has it."""

    def magnitude(self, summary: ResponseSummary) -> float:
        """The size that the terms add up to even where they cancel, which sets their rounding."""

    def penalty_shape(self) -> Floats:
        """The K × K matrix by which an L2 penalty joins the predictors' coefficients."""

    def kinds(self, y: Floats) -> Places:
        """Each response's entry in `contrasts`."""

    def contrasts(self) -> Floats | None:
        """For each kind of response, the combinations of predictors that may rise without loss.

        None if no data can be separated.
        """
