"""The rule language: a small subset of Python over values that may be symbolic or unknown."""
