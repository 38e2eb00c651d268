"""The run-time test under which a form may be used.

A guard holds only where the form's conditions hold, nothing has overflowed or underflowed to any
effect, no case was chosen by a rounding error, and a running estimate of the error is within the
bound. It is worked out from the program alone: no sample has a say in it.
"""
