"""A released import path."""

from onnxdefs.rewriting.ranges import Limit, OpsetRange, opset_ranges

__all__ = ["Limit", "OpsetRange", "opset_ranges"]
