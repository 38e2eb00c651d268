"""Constants with more digits than a float holds, each as a sum of floats."""

from mpmath import mpf

from ...stabilise.approximation.multiprecision import mp, mp_precision
from .precision import Constants


def _floats_summing_to(value: mpf, count: int) -> tuple[float, ...]:
    parts: list[float] = []
    for _ in range(count):
        parts.append(float(value - mp.fsum(parts)))
    return tuple(parts)


@mp_precision(1400)
def _turn_digits() -> tuple[tuple[float, ...], ...]:
    """The fraction of 2⁶⁴ʲ·2/π as five floats, each in a table over j."""
    fractions = (mp.frac(mp.ldexp(2 / mp.pi, 64 * j)) for j in range(16))
    return tuple(zip(*(_floats_summing_to(each, 5) for each in fractions), strict=True))


@mp_precision(256)
def constants() -> Constants:
    named = {
        "ln2": +mp.ln2,
        "half_pi": mp.pi / 2,
        "root_two": mp.sqrt(2),
        "root_pi": mp.sqrt(mp.pi),
        "half_log_two_pi": mp.log(2 * mp.pi) / 2,
        "inverse_e": 1 / mp.e,
    }
    step = 0.5  # The midpoint rule's error is exp(−2π²/step²).
    nodes = mp.arange(step / 2, mp.sqrt(2 * 106 * mp.ln2), step)
    return {
        "PRECISE": {name: _floats_summing_to(value, 3) for name, value in named.items()},
        "TURN_DIGITS": _turn_digits(),
        "MIDPOINT_STEP": step,
        "MIDPOINT_WEIGHTS": tuple(_floats_summing_to(mp.exp(-t * t / 2), 2) for t in nodes),
        "BERNOULLI": tuple(tuple(map(int, mp.bernfrac(2 * k))) for k in range(15)),
    }
