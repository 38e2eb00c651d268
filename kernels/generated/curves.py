"""The models of `fit_curve`, with the module, name and arguments of their kernels.

Written by `ogive generate` from derive/catalogue. Do not edit.
"""

MODELS = {
    "logistic4": {
        "formula": 'lower + (upper − lower)/(1 + exp(−k·(x − x0)))',
        "roles": {"lower": "bottom", "upper": "top", "k": "rate", "x0": "midpoint"},
        "fixed": {},
        "shapes": ((0.0, -2.197225, 2.197225),),
        "kernels": {
            "value": ("logistic_curve", "logistic_curve", ("x", "lower", "upper", "k", "x0")),
            "slope": ("logistic_curve", "logistic_curve_d1", ("x", "lower", "upper", "k", "x0")),
            "d_lower": ("curve_logistic4", "logistic4_d_lower", ("x", "k", "x0")),
            "d_upper": ("curve_logistic4", "logistic4_d_upper", ("x", "k", "x0")),
            "d_k": ("curve_logistic4", "logistic4_d_k", ("x", "lower", "upper", "k", "x0")),
            "d_x0": ("curve_logistic4", "logistic4_d_x0", ("x", "lower", "upper", "k", "x0")),
            "inverse": (
                "inv_logistic_curve",
                "inv_logistic_curve",
                ("y", "lower", "upper", "k", "x0"),
            ),
        },
    },
    "logistic3": {
        "formula": 'upper/(1 + exp(−k·(x − x0)))',
        "roles": {"upper": "top", "k": "rate", "x0": "midpoint"},
        "fixed": {"lower": 0.0},
        "shapes": ((0.0, -2.197225, 2.197225),),
        "kernels": {
            "value": ("logistic_curve", "logistic_curve", ("x", "lower", "upper", "k", "x0")),
            "slope": ("logistic_curve", "logistic_curve_d1", ("x", "lower", "upper", "k", "x0")),
            "d_upper": ("curve_logistic4", "logistic4_d_upper", ("x", "k", "x0")),
            "d_k": ("curve_logistic4", "logistic4_d_k", ("x", "lower", "upper", "k", "x0")),
            "d_x0": ("curve_logistic4", "logistic4_d_x0", ("x", "lower", "upper", "k", "x0")),
            "inverse": (
                "inv_logistic_curve",
                "inv_logistic_curve",
                ("y", "lower", "upper", "k", "x0"),
            ),
        },
    },
    "logistic2": {
        "formula": '1/(1 + exp(−k·(x − x0)))',
        "roles": {"k": "rate", "x0": "midpoint"},
        "fixed": {"lower": 0.0, "upper": 1.0},
        "shapes": ((0.0, -2.197225, 2.197225),),
        "kernels": {
            "value": ("logistic_curve", "logistic_curve", ("x", "lower", "upper", "k", "x0")),
            "slope": ("logistic_curve", "logistic_curve_d1", ("x", "lower", "upper", "k", "x0")),
            "d_k": ("curve_logistic4", "logistic4_d_k", ("x", "lower", "upper", "k", "x0")),
            "d_x0": ("curve_logistic4", "logistic4_d_x0", ("x", "lower", "upper", "k", "x0")),
            "inverse": (
                "inv_logistic_curve",
                "inv_logistic_curve",
                ("y", "lower", "upper", "k", "x0"),
            ),
        },
    },
    "logistic5": {
        "formula": 'lower + (upper − lower)·(1 + exp(−k·(x − x0)))^(−s)',
        "roles": {
            "lower": "bottom",
            "upper": "top",
            "k": "rate",
            "x0": "midpoint",
            "s": "asymmetry",
        },
        "fixed": {},
        "shapes": (
            (0.0, -2.197225, 2.197225),
            (-1.386294, -9.21024, 0.645962),
            (1.386294, 0.25067, 3.623463),
        ),
        "kernels": {
            "value": ("curve_logistic5", "logistic5", ("x", "lower", "upper", "k", "x0", "s")),
            "slope": ("curve_logistic5", "logistic5_d_x", ("x", "lower", "upper", "k", "x0", "s")),
            "d_lower": ("curve_logistic5", "logistic5_d_lower", ("x", "k", "x0", "s")),
            "d_upper": ("curve_logistic5", "logistic5_d_upper", ("x", "k", "x0", "s")),
            "d_k": ("curve_logistic5", "logistic5_d_k", ("x", "lower", "upper", "k", "x0", "s")),
            "d_x0": ("curve_logistic5", "logistic5_d_x0", ("x", "lower", "upper", "k", "x0", "s")),
            "d_s": ("curve_logistic5", "logistic5_d_s", ("x", "lower", "upper", "k", "x0", "s")),
            "inverse": (
                "curve_logistic5",
                "logistic5_inverse",
                ("y", "lower", "upper", "k", "x0", "s"),
            ),
        },
    },
    "richards": {
        "formula": 'upper·(1 + exp(−k·(x − x0)))^(−s)',
        "roles": {"upper": "top", "k": "rate", "x0": "midpoint", "s": "asymmetry"},
        "fixed": {"lower": 0.0},
        "shapes": (
            (0.0, -2.197225, 2.197225),
            (-1.386294, -9.21024, 0.645962),
            (1.386294, 0.25067, 3.623463),
        ),
        "kernels": {
            "value": ("curve_logistic5", "logistic5", ("x", "lower", "upper", "k", "x0", "s")),
            "slope": ("curve_logistic5", "logistic5_d_x", ("x", "lower", "upper", "k", "x0", "s")),
            "d_upper": ("curve_logistic5", "logistic5_d_upper", ("x", "k", "x0", "s")),
            "d_k": ("curve_logistic5", "logistic5_d_k", ("x", "lower", "upper", "k", "x0", "s")),
            "d_x0": ("curve_logistic5", "logistic5_d_x0", ("x", "lower", "upper", "k", "x0", "s")),
            "d_s": ("curve_logistic5", "logistic5_d_s", ("x", "lower", "upper", "k", "x0", "s")),
            "inverse": (
                "curve_logistic5",
                "logistic5_inverse",
                ("y", "lower", "upper", "k", "x0", "s"),
            ),
        },
    },
    "gompertz": {
        "formula": 'upper·exp(−exp(−k·(x − x0)))',
        "roles": {"upper": "top", "k": "rate", "x0": "midpoint"},
        "fixed": {},
        "shapes": ((0.0, -0.834032, 2.250367),),
        "kernels": {
            "value": ("curve_gompertz", "gompertz", ("x", "upper", "k", "x0")),
            "slope": ("curve_gompertz", "gompertz_d_x", ("x", "upper", "k", "x0")),
            "d_upper": ("curve_gompertz", "gompertz_d_upper", ("x", "k", "x0")),
            "d_k": ("curve_gompertz", "gompertz_d_k", ("x", "upper", "k", "x0")),
            "d_x0": ("curve_gompertz", "gompertz_d_x0", ("x", "upper", "k", "x0")),
            "inverse": ("curve_gompertz", "gompertz_inverse", ("y", "upper", "k", "x0")),
        },
    },
    "hill": {
        "formula": 'lower + (upper − lower)/(1 + (ec50/x)ⁿ)',
        "roles": {"lower": "bottom", "upper": "top", "ec50": 'middle dose', "n": "rate"},
        "fixed": {},
        "shapes": ((0.0, -2.197225, 2.197225),),
        "kernels": {
            "value": ("curve_hill", "hill", ("x", "lower", "upper", "ec50", "n")),
            "slope": ("curve_hill", "hill_d_x", ("x", "lower", "upper", "ec50", "n")),
            "d_lower": ("curve_hill", "hill_d_lower", ("x", "ec50", "n")),
            "d_upper": ("curve_hill", "hill_d_upper", ("x", "ec50", "n")),
            "d_ec50": ("curve_hill", "hill_d_ec50", ("x", "lower", "upper", "ec50", "n")),
            "d_n": ("curve_hill", "hill_d_n", ("x", "lower", "upper", "ec50", "n")),
            "inverse": ("curve_hill", "hill_inverse", ("y", "lower", "upper", "ec50", "n")),
        },
    },
    "inv_logistic4": {
        "formula": 'y0 + log((x − lower)/(upper − x))/k',
        "roles": {"lower": 'left pole', "upper": 'right pole', "k": "run", "y0": "offset"},
        "fixed": {},
        "shapes": (),
        "kernels": {
            "value": ("curve_inv_logistic4", "inv_logistic4", ("x", "lower", "upper", "k", "y0")),
            "slope": ("curve_inv_logistic4", "inv_logistic4_d_x", ("x", "lower", "upper", "k")),
            "d_lower": ("curve_inv_logistic4", "inv_logistic4_d_lower", ("x", "lower", "k")),
            "d_upper": ("curve_inv_logistic4", "inv_logistic4_d_upper", ("x", "upper", "k")),
            "d_k": ("curve_inv_logistic4", "inv_logistic4_d_k", ("x", "lower", "upper", "k")),
            "d_y0": ("curve_inv_logistic4", "inv_logistic4_d_y0", ("x",)),
            "inverse": (
                "curve_inv_logistic4",
                "inv_logistic4_inverse",
                ("y", "lower", "upper", "k", "y0"),
            ),
        },
    },
}
