"""Building models from typed operators. A graph is just values that refer to what made them."""

from onnxdefs.graph.building import build
from onnxdefs.graph.values import constant, declare, input
from onnxdefs.proto.saving import save

__all__ = ["build", "constant", "declare", "input", "save"]
