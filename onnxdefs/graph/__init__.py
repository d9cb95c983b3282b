"""Building models from typed operators. A graph is just values that refer to what made them."""

from onnxdefs.graph.building import build
from onnxdefs.graph.inlining import inline
from onnxdefs.graph.syntax import evaluate
from onnxdefs.graph.values import constant, declare, input
from onnxdefs.proto.saving import save
from onnxdefs.types import Tensor

__all__ = ["build", "constant", "declare", "inline", "input", "save"]

Tensor._evaluator = evaluate
