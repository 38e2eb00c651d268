"""Series, frames, tensors and masked arrays, which come back as the same kind of thing."""
