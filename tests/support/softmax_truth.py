"""The reductions' textbook formulas in mpmath, and their contract."""

import numpy as np
from mpmath import mp, mpf

NAMES = ("softmax", "log_softmax", "logsumexp", "softmax_loss", "softmax_loss_d1")


def true_results(row, label):
    """Each reduction of one row of finite or −inf scores, with the ULP that the contract allows."""
    scores, positions, counts = np.unique(row, return_inverse=True, return_counts=True)
    spread = float(np.ptp(scores[np.isfinite(scores)].astype(float)))
    with mp.workprec(120 + int(1.5 * min(spread, 800))):
        scores, counts = [mpf(score) for score in scores.tolist()], counts.tolist()
        terms = [mp.exp(score) for score in scores]
        total = mp.fdot(terms, counts)
        log_total = mp.log(total)
        moment = mp.fsum(n * abs(x) * t for n, x, t in zip(counts, scores, terms, strict=True) if t)
        condition = float(moment / total / abs(log_total)) if log_total else np.inf
        softmax = np.array([float(term / total) for term in terms])[positions]
        logs = np.array([float(score - log_total) for score in scores])[positions]
        if np.isfinite(row).sum() == 1:
            logs[np.isfinite(row)] = 0
        gradient = softmax.copy()
        gradient[label] = float(terms[positions[label]] / total - 1)
    allowed = 16 * max(1, spread)
    return {
        "softmax": (softmax, allowed),
        "log_softmax": (logs, allowed),
        "logsumexp": (float(log_total), 16 * max(1, condition)),
        "softmax_loss": (-logs[label], allowed),
        "softmax_loss_d1": (gradient, allowed),
    }


def call(name, scores, labels, *arguments, **keywords):
    """Call any of the reductions, with the labels if it takes them."""
    from ogive.kernels import reductions

    given = (scores, labels) if "loss" in name else (scores,)
    return getattr(reductions, name)(*given, *arguments, **keywords)
