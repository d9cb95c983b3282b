"""Valid nodes with data, from a schema alone. It needs no runtime."""

from onnxdefs.drawing.drawer import Drawer
from onnxdefs.drawing.nodes import DrawnNode
from onnxdefs.drawing.values import Container, DrawnTensor

__all__ = ["Container", "Drawer", "DrawnNode", "DrawnTensor"]
