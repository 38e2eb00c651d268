"""Programs as graphs of floating-point operations, and their evaluation on samples."""
