"""Symbolic proofs about real expressions. True is a proof; False only means that none was found.

Expressions are split into cases at their jumps (`cases`), and written as rational functions of a
few generators (`normal_form`), whose signs follow from the domain (`facts`). No step is numerical,
except that a constant's sign comes from interval arithmetic. Every symbol is taken to be real.
"""

from .prover import (
    is_empty,
    possible_signs,
    prove_agreement,
    prove_equal,
    prove_holds,
    prove_identical,
)

__all__ = [
    "is_empty",
    "possible_signs",
    "prove_agreement",
    "prove_equal",
    "prove_holds",
    "prove_identical",
]
