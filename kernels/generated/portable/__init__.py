"""The kernels for any array library.

Written by `ogive generate` from derive/catalogue. Do not edit.
"""
