"""Where no identity helps: a fitted polynomial, times the powers that carry roots and poles."""

import math
from collections.abc import Callable, Iterator
from fractions import Fraction
from functools import partial

import numpy as np
import sympy as sp
from mpmath import mpf
from mpmath.libmp import to_rational

from ...ir.constants import UNIT_ROUNDOFF, held, rounded
from ...ir.floats import DTYPES, Floats, at_rank, rank, roundest
from ...ir.graph import Node, all_of, apply, argument, constant, filled, literal, substitute
from ...ir.lowering import Arithmetic, lower
from ..regimes.candidates import Candidate, Fit
from ..regimes.cases import Case
from ..regimes.proving import Range
from ..rewriting.forms import Form
from ..sampling.line_points import Line
from .fitter import fit_polynomial
from .multiprecision import mp, mp_precision
from .supnorm import unproved_ranges

RULE = "fit a polynomial"
P = sp.Function("P")
_BITS = 110
_HIGHEST_DEGREE = {32: 14, 64: 28}
_TAIL_SHIFT = 4  # maps a half-line to an interval on which slow tails converge quickly
_HIGHEST_ORDER = 12  # of a root or pole
_FAR = 64.0
_PROVED_ERROR = 4  # in roundings, with that of the coefficients


def gaps(missing: Floats) -> Iterator[tuple[float, float]]:
    """Group sorted points into stretches that one polynomial might cover."""
    scale = np.copysign(np.frexp(1 + np.minimum(np.abs(missing), _FAR))[1], missing)
    scale = np.where(np.abs(missing) < 1, 0, scale - np.sign(scale))
    for group in np.split(missing, np.flatnonzero(np.diff(scale) > 1) + 1):
        if len(group):
            yield float(group[0]), float(group[-1])


def fit_gap(line: Line, low: float, high: float, splits: int = 3) -> list[Candidate]:
    """Polynomials that together reach a little past both ends, if the function allows."""
    if low == high:
        return []
    if found := fit_stretch(line, *_widened(line, low, high)):
        return [found]
    if not splits:
        return []
    inner = [mark for mark in line.landmarks.structural if low < mark < high]
    near, far = sorted((low, high), key=abs)
    if abs(far) > _FAR:
        middle = math.copysign(max(2, 4 * abs(near)), far)
    elif inner:
        middle = inner[len(inner) // 2]
    else:
        middle = low / 2 + high / 2
    if not low < middle < high:
        return []
    return fit_gap(line, low, middle, splits - 1) + fit_gap(line, middle, high, splits - 1)


def _widened(line: Line, low: float, high: float) -> tuple[float, float]:
    marks = [*line.landmarks.structural, *line.stretch]
    ends = []
    for end, other, outward in ((low, high, -1), (high, low, 1)):
        reach = min(abs(end), abs(high - low)) if math.isfinite(end) else 0
        choices = sorted(end + outward * share * reach for share in (0.25, 0.5))
        wider = roundest(choices[0], choices[1], line.bits) if reach else end
        if abs(end) > _FAR and abs(end) > 4 * abs(other) and end * other > 0:
            wider = outward * math.inf
        elif end * outward < 0 and 8 * abs(end) < abs(other) <= _FAR:
            wider = 0.0
        crossed = [mark for mark in marks if min(end, wider) <= mark <= max(end, wider)]
        ends.append(
            min(crossed, key=lambda mark: abs(mark - end) if mark != end else 0, default=wider)
        )
    return ends[0], ends[1]


def fit_stretch(line: Line, low: float, high: float) -> Candidate | None:
    with mp_precision(_BITS):
        if math.isinf(low) == math.isinf(high):
            return None if math.isinf(low) else _fit_bounded(line, low, high)
        return _fit_tail(line, low, high) if low * high > 0 else None


def unproved_by_fit(line: Line, fit: Fit, floats: Range) -> list[Range] | None:
    """The floats of a range at which Taylor models do not bound a fit's error; None if it fails."""
    low, high = at_rank(floats, line.bits).tolist()
    low, high = max(low, fit.low), min(high, fit.high)
    if not low < high:
        return None
    x, tolerance = line.spec.args[0], _PROVED_ERROR * UNIT_ROUNDOFF[line.bits]
    found = unproved_ranges(line.spec.formula, fit.expression, x, low, high, tolerance)
    if found is None:
        return None
    return [(int(rank(a, line.bits)), int(rank(b, line.bits))) for a, b in found]


def _value(line: Line, x: mpf) -> mpf:
    return mp.make_mpf(line.oracle.precise([x], _BITS)._mpf_)


def _order(line: Line, at: Callable[[mpf], mpf]) -> sp.Rational | None:
    """The k, a multiple of ½, for which f(at(h)) behaves like h^k as h shrinks."""
    near, nearer = (_value(line, at(mp.ldexp(1, -n))) for n in (80, 81))
    if not (mp.isfinite(near) and mp.isfinite(nearer) and near * nearer > 0):
        return None
    doubled = 2 * mp.log(near / nearer, 2)
    if abs(doubled) > 2 * _HIGHEST_ORDER or abs(doubled - mp.nint(doubled)) > 1e-9:
        return None
    return sp.Rational(int(mp.nint(doubled)), 2)


def _step_from(mark: float, side: int, h: mpf) -> mpf:
    return mark + side * h * (abs(mark) or 1)


def _root_beside(line: Line, mark: float) -> sp.Rational | None:
    """A simple root that is no float but lies next to `mark`, to twice the precision."""
    a, b = map(mp.mpf, at_rank(rank(mark, line.bits) + np.array([-2, 2]), line.bits))
    at_a, at_b = (_value(line, point) for point in (a, b))
    if not at_a * at_b < 0:
        return None
    for _ in range(2):  # secant steps
        if at_a != at_b:
            a, at_a, b = b, at_b, b - at_b * (b - a) / (at_b - at_a)
            at_b = _value(line, b)
    return sp.Rational(*to_rational(b._mpf_)) if mp.isfinite(b) else None


def _fit_bounded(line: Line, low: float, high: float) -> Candidate | None:
    x = line.spec.args[0]
    marks = [mark for mark in line.landmarks.structural if low <= mark <= high]
    lead = []
    for mark in marks:
        side = -1 if mark == high else 1
        order = _order(line, partial(_step_from, mark, side))
        if not order and (root := _root_beside(line, mark)):
            lead.append((x - root, sp.S.One))
        elif order is None:
            return None
        else:
            lead.append((side * (x - _exact(mark)), order))
    # Small coefficients need a centre well inside; exactness needs a round one.
    width = high - low
    inside = [mark for mark in marks if low + width / 4 <= mark <= high - width / 4]
    centre = inside[0] if inside else roundest(low + 0.4 * width, high - 0.4 * width, line.bits)
    if low == 0 == line.stretch[0]:
        even = _fitted(line, lead, x**2, mp.sqrt, (0.0, high * high), (low, high))
        if even:
            return even
    return _fitted(
        line,
        lead,
        x - _exact(centre),
        lambda t: t + centre,
        (low - centre, high - centre),
        (low, high),
    )


def _fit_tail(line: Line, low: float, high: float) -> Candidate | None:
    side, start = (1, low) if low > 0 else (-1, -high)
    if (order := _order(line, lambda h: side * max(start, 1) / h)) is None:
        return None
    size = side * line.spec.args[0]
    if start > _FAR:
        return _fitted(
            line, [(size, -order)], 1 / size, lambda t: side / t, (0.0, 1 / start), (low, high)
        )
    shift, top = _TAIL_SHIFT, 2 * _TAIL_SHIFT / (start + _TAIL_SHIFT)
    centre = roundest(0.4 * top, 0.6 * top, line.bits)
    return _fitted(
        line,
        [(size, -order)],
        2 * shift / (size + shift) - _exact(centre),
        lambda t: side * (2 * shift / (t + centre) - shift),
        (-centre, top - centre),
        (low, high),
    )


def _exact(value: float) -> sp.Rational:
    return sp.Rational(Fraction(value))


def _fitted(
    line: Line,
    lead: list[tuple[sp.Expr, sp.Rational]],
    variable: sp.Expr,
    argument_at: Callable[[mpf], mpf],
    interval: tuple[float, float],
    stretch: tuple[float, float],
) -> Candidate | None:
    """Fit f/∏ base^order as a polynomial in `variable`, whose inverse is `argument_at`."""
    x = line.spec.args[0]
    lines = [
        (mp.mpf(base.diff(x)), mp.mpf(base.subs(x, 0).p) / base.subs(x, 0).q, order)
        for base, order in lead
        if order
    ]

    def remainder(t: mpf) -> mpf:
        point = argument_at(t)
        factors = ((slope * point + offset) ** (mp.mpf(k.p) / k.q) for slope, offset, k in lines)
        return _value(line, point) / mp.fprod(factors)

    if not interval[0] < interval[1]:
        return None
    tolerance = 1.0 if line.spec.conditioned else 0.25
    found = fit_polynomial(
        remainder, *interval, DTYPES[line.bits], tolerance, _HIGHEST_DEGREE[line.bits]
    )
    if found is None:
        return None
    coefficients = tuple(rounded(value, line.bits) for value in found)
    if line.spec.conditioned and _cancellation(coefficients, interval) > line.spec.bound:
        return None
    powers = sp.Mul(*(base**order for base, order in lead))
    case = Case(Form(_in_decimals(powers * P(variable)), (f"{RULE} P of degree {len(found) - 1}",)))
    terms = (_exact(held(c, line.bits)) * variable**n for n, c in enumerate(coefficients))
    fit = Fit(sp.Mul(powers, sp.Add(*terms), evaluate=False), *stretch)
    ends = (
        apply(r, argument(x.name), rounded(end, line.bits))
        for r, end in zip((">=", "<="), stretch, strict=True)
    )
    program = filled(_program(powers, variable, coefficients, line.bits), argument(x.name))
    return Candidate(apply("given", program, all_of(ends)), (case,), fit=fit)


def _cancellation(coefficients: tuple[float, ...], interval: tuple[float, float]) -> float:
    """How far Horner's rule magnifies its roundings, which a guard takes to be few."""
    t, polyval = np.linspace(*interval, 65), np.polynomial.polynomial.polyval
    return float(np.max(polyval(np.abs(t), np.abs(coefficients)) / abs(polyval(t, coefficients))))


def _program(
    powers: sp.Expr, variable: sp.Expr, coefficients: tuple[float, ...], bits: int
) -> Node:
    polynomial: Node = constant(coefficients[0])
    if len(coefficients) > 1:
        polynomial = apply("polynomial", lower(variable, bits), literal(coefficients))
    slot = sp.Symbol(" polynomial")  # sorts first, so that it meets the powers one at a time
    product = lower(slot * powers, bits, Arithmetic.CAREFUL)
    return substitute(product, {argument(slot.name): polynomial})


def _in_decimals(e: sp.Expr) -> sp.Expr:
    long = (n for n in e.atoms(sp.Rational) if max(abs(n.p), n.q) > 10**6)
    return e.xreplace({n: sp.Float(n, 17) for n in long})
