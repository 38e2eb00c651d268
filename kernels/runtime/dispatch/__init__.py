"""From a Python call to the vector loop, in compiled code, for arrays of any layout."""
