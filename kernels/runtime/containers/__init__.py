"""Series, frames, tensors and masked arrays, for which a result has the argument's type."""
