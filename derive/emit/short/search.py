"""The way from a formula to its short programs."""

from functools import lru_cache, partial

import numpy as np

from ...expr.spec import KernelSpec
from ...oracle import Contract
from ...stabilise.problem import Problem
from ...stabilise.regimes.candidates import Candidate
from ...stabilise.rewriting.definitions import check_length
from ...targets.arithmetic import Target
from .gathering import Gathering
from .in_space import InSpace
from .on_line import OnLine
from .result import Short

_TIGHTEST_BOUND = 10  # the libraries' own functions leave no room for less
_USUAL_BOUND = 16


def short_forms(spec: KernelSpec, target: Target) -> Short:
    """A program for each precision. Each is the formula wherever that is real, and else NaN."""
    check_length(spec.formula)
    bound = max(spec.bound, _TIGHTEST_BOUND) if spec.conditioned else _USUAL_BOUND
    plain = KernelSpec("short", spec.formula, spec.args, spec.domain, bound=bound, tied=spec.tied)
    return _searched(plain, target)


@lru_cache(maxsize=256)
@np.errstate(all="ignore")
def _searched(spec: KernelSpec, target: Target) -> Short:
    contract, programs = Contract(spec), {}
    used, unproved = set[Candidate](), set[Candidate]()
    search: Gathering | None = None
    for bits in (64, 32):
        kind = OnLine if len(spec.args) == 1 else InSpace
        search = kind(Problem(contract, bits), target, search, partial(short_forms, target=target))
        programs[bits] = search.program()
        unproved |= search.pool.unproved
        used |= {each for *_, each in search.stack.layers}
    return Short(programs, not used & unproved)
