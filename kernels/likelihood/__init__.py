"""Log-likelihoods of linear models, with their derivatives, in one pass over X."""
