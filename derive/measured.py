"""The errors that were measured for a kernel."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Measured:
    """The worst error found against the textbook formula's true value.

    Attributes
    ----------
    worst
        The worst error in ULP over max(1, κ), where κ is the condition number.
    at
        The arguments at which it occurs, by name.
    worst_ulp, worst_ulp_at
        The same for the plain error in ULP, which is large wherever κ is.
    points
        How many points were measured.
    """

    worst: float
    at: dict[str, float]
    worst_ulp: float
    worst_ulp_at: dict[str, float]
    points: int

    def __str__(self) -> str:
        where = ", ".join(f"{name} = {value:.6g}" for name, value in self.at.items())
        return (
            f"{self.worst:.3g} ULP × max(1, κ) at {where}; {self.worst_ulp:.3g} ULP unscaled; "
            f"{self.points:,} points"
        )


@dataclass(frozen=True)
class Accuracy(Measured):
    """`Measured` for the float64 kernel, and for comparison:

    Attributes
    ----------
    float32
        The same for the float32 kernel.
    as_typed
        The same for the textbook formula under `sympy.lambdify` with NumPy, at those of the same
        points that are inside the domain.
    proved
        What does not rest on these measurements.
    """

    float32: Measured
    as_typed: Measured
    proved: str

    def __str__(self) -> str:
        rows = {
            "float64": Measured.__str__(self),
            "float32": self.float32,
            "as typed": self.as_typed,
            "proved": self.proved,
        }
        return "\n".join(f"{label + ':':10}{text}" for label, text in rows.items())
