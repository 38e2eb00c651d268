"""The one place where users' frames, formulas, labels and Dask collections become float arrays."""
