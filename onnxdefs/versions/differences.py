"""A released import path."""

from onnxdefs.tooling.diff.differences import Difference, Note, OperatorDiff

__all__ = ["Difference", "Note", "OperatorDiff"]
