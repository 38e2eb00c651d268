"""From a log-density to the program that gives one row's value, score and information.

`rewriting` writes the log-density in functions of one argument (`parts`), which the stabiliser
makes accurate with their derivatives. `programs` applies the chain rule, and lists the steps.
"""
