"""The worst errors of SciPy, PyTorch and JAX, by the measure that a kernel is held to."""

import numpy as np

from ..support import peers


def peer_errors(contract, truth, dtype):
    """Only where input and result are finite and normal: not all peers promise more."""
    info = np.finfo(dtype)
    sizes = np.abs(np.vstack([truth.points, truth.value]))
    ordinary = ((sizes >= info.tiny) & (sizes <= info.max)).all(axis=0)
    truth = truth[ordinary]
    points = np.ascontiguousarray(truth.points, dtype)
    worst = {}
    for library in peers.LIBRARIES if ordinary.any() else ():
        call = peers.bind(library, peers.functions(library)[contract.spec.name], *points)
        with np.errstate(all="ignore"):
            worst[library] = contract.errors(np.asarray(call(), dtype), truth).max()
    return worst
