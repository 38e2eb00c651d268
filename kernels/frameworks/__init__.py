"""Kernels and reductions on PyTorch's and JAX's arrays, with their derived gradients.

A framework's modules here are imported when one of its arrays first arrives.
"""
