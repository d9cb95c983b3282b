"""Test cases for backends: drawn nodes, each of which adds something, with confirmed outputs."""

from onnxdefs.conformance.cases.choosing import Case, Suite, choose
from onnxdefs.conformance.cases.layout import files_of

__all__ = ["Case", "Suite", "choose", "files_of"]
