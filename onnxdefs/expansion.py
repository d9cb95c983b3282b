"""A released import path."""

from onnxdefs.rewriting.expansion import ExpansionError, expand

__all__ = ["ExpansionError", "expand"]
