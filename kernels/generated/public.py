"""The catalogue's public kernels.

Written by `ogive generate` from derive/catalogue. Do not edit.
"""

from .algebraic_sigmoid import algebraic_sigmoid, algebraic_sigmoid_d1, algebraic_sigmoid_d2
from .arctan import arctan, arctan_d1, arctan_d2
from .arctanh import arctanh, arctanh_d1
from .cauchit import cauchit, cauchit_d1
from .cauchy_cdf import cauchy_cdf, cauchy_cdf_d1, cauchy_cdf_d2
from .cloglog import cloglog, cloglog_d1
from .gaussian_log_odds import gaussian_log_odds
from .gaussian_posterior import gaussian_posterior
from .gelu import gelu, gelu_d1, gelu_d2
from .identity import identity, identity_d1, identity_d2
from .inv_algebraic_sigmoid import inv_algebraic_sigmoid, inv_algebraic_sigmoid_d1
from .inv_arctan import inv_arctan, inv_arctan_d1
from .inv_cloglog import inv_cloglog, inv_cloglog_d1, inv_cloglog_d2
from .inv_logistic_curve import inv_logistic_curve, inv_logistic_curve_d1
from .inv_softplus import inv_softplus, inv_softplus_d1
from .inv_softsign import inv_softsign, inv_softsign_d1
from .log_normal_cdf import log_normal_cdf, log_normal_cdf_d1, log_normal_cdf_d2
from .log_sigmoid import log_sigmoid, log_sigmoid_d1, log_sigmoid_d2
from .logistic_curve import logistic_curve, logistic_curve_d1
from .logistic_loss import logistic_loss, logistic_loss_d1, logistic_loss_d2
from .logit import logit, logit_d1
from .normal_cdf import normal_cdf, normal_cdf_d1, normal_cdf_d2
from .probit import probit, probit_d1
from .relu import relu, relu_d1, relu_d2
from .sigmoid import sigmoid, sigmoid_d1, sigmoid_d2
from .silu import silu, silu_d1, silu_d2
from .softplus import softplus, softplus_d1, softplus_d2
from .softsign import softsign, softsign_d1, softsign_d2
from .tanh import tanh, tanh_d1, tanh_d2

__all__ = [
    "algebraic_sigmoid",
    "algebraic_sigmoid_d1",
    "algebraic_sigmoid_d2",
    "arctan",
    "arctan_d1",
    "arctan_d2",
    "arctanh",
    "arctanh_d1",
    "cauchit",
    "cauchit_d1",
    "cauchy_cdf",
    "cauchy_cdf_d1",
    "cauchy_cdf_d2",
    "cloglog",
    "cloglog_d1",
    "gaussian_log_odds",
    "gaussian_posterior",
    "gelu",
    "gelu_d1",
    "gelu_d2",
    "identity",
    "identity_d1",
    "identity_d2",
    "inv_algebraic_sigmoid",
    "inv_algebraic_sigmoid_d1",
    "inv_arctan",
    "inv_arctan_d1",
    "inv_cloglog",
    "inv_cloglog_d1",
    "inv_cloglog_d2",
    "inv_logistic_curve",
    "inv_logistic_curve_d1",
    "inv_softplus",
    "inv_softplus_d1",
    "inv_softsign",
    "inv_softsign_d1",
    "log_normal_cdf",
    "log_normal_cdf_d1",
    "log_normal_cdf_d2",
    "log_sigmoid",
    "log_sigmoid_d1",
    "log_sigmoid_d2",
    "logistic_curve",
    "logistic_curve_d1",
    "logistic_loss",
    "logistic_loss_d1",
    "logistic_loss_d2",
    "logit",
    "logit_d1",
    "normal_cdf",
    "normal_cdf_d1",
    "normal_cdf_d2",
    "probit",
    "probit_d1",
    "relu",
    "relu_d1",
    "relu_d2",
    "sigmoid",
    "sigmoid_d1",
    "sigmoid_d2",
    "silu",
    "silu_d1",
    "silu_d2",
    "softplus",
    "softplus_d1",
    "softplus_d2",
    "softsign",
    "softsign_d1",
    "softsign_d2",
    "tanh",
    "tanh_d1",
    "tanh_d2",
]
