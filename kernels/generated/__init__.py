"""Written by `ogive generate` from derive/catalogue. Do not edit."""
