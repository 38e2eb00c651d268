"""The families and links that can be fitted.

Written by `ogive generate` from derive/catalogue. Do not edit.
"""

FAMILIES = {
    "gaussian": {
        "links": {
            "identity": {"observed": "expected", "predictors": ('-inf', "inf")},
            "log": {"observed": "observed", "predictors": ('-inf', "inf")},
        },
        "ends": ('-inf', "inf"),
        "closed": (False, False),
        "dispersed": True,
        "weights": "precisions",
        "linear_in_y": False,
    },
    "binomial": {
        "links": {
            "logit": {"observed": "expected", "predictors": ('-inf', "inf")},
            "probit": {"observed": "ends", "predictors": ('-inf', "inf")},
            "cloglog": {"observed": "ends", "predictors": ('-inf', "inf")},
            "cauchit": {"observed": "ends", "predictors": ('-inf', "inf")},
            "log": {"observed": "ends", "predictors": ('-inf', '0.0')},
        },
        "ends": ('0.0', '1.0'),
        "closed": (True, True),
        "dispersed": False,
        "weights": "trials",
        "linear_in_y": True,
    },
    "poisson": {
        "links": {"log": {"observed": "expected", "predictors": ('-inf', "inf")}},
        "ends": ('0.0', "inf"),
        "closed": (True, False),
        "dispersed": False,
        "weights": "repeats",
        "linear_in_y": True,
    },
    "gamma": {
        "links": {
            "inverse": {"observed": "expected", "predictors": ('0.0', "inf")},
            "log": {"observed": "observed", "predictors": ('-inf', "inf")},
        },
        "ends": ('0.0', "inf"),
        "closed": (False, False),
        "dispersed": True,
        "weights": "repeats",
        "linear_in_y": True,
    },
    "tweedie": {
        "links": {"log": {"observed": "observed", "predictors": ('-inf', "inf")}},
        "ends": ('0.0', "inf"),
        "closed": (True, False),
        "dispersed": True,
        "weights": None,
        "linear_in_y": True,
    },
}

LINKS = {
    "identity": {"mean": ("identity", "identity"), "link": ("identity", "identity")},
    "logit": {"mean": ("sigmoid", "sigmoid"), "link": ("logit", "logit")},
    "probit": {"mean": ("normal_cdf", "normal_cdf"), "link": ("probit", "probit")},
    "cloglog": {"mean": ("inv_cloglog", "inv_cloglog"), "link": ("cloglog", "cloglog")},
    "cauchit": {"mean": ("cauchy_cdf", "cauchy_cdf"), "link": ("cauchit", "cauchit")},
    "log": {"mean": ("glm_link_log", "mean"), "link": ("glm_link_log", "link")},
    "inverse": {"mean": ("glm_link_inverse", "mean"), "link": ("glm_link_inverse", "link")},
}
