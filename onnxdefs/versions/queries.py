"""A released import path."""

from onnxdefs.tooling.diff.queries import diff, diff_opsets

__all__ = ["diff", "diff_opsets"]
