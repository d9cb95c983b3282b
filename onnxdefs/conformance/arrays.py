"""The values of a drawn node as backends take them."""

from __future__ import annotations

import numpy as np
import onnx

from onnxdefs.drawing import DrawnNode, DrawnTensor
from onnxdefs.drawing.values import Value


def feeds_of(node: DrawnNode) -> dict[str, object]:
    return {name: fed(value) for name, value in node.feeds.items()}


def fed(value: Value) -> object:
    """An array, a list for a sequence, a dict for a map, or None for an empty optional."""
    if isinstance(value, DrawnTensor):
        return onnx.numpy_helper.to_array(onnx.TensorProto.FromString(value.proto().SerializeToString()))
    items = list(map(fed, value.items))
    if value.kind == "map":
        keys, values = (np.asarray(each).tolist() for each in items)
        return dict(zip(keys, values, strict=True))
    return items if value.kind == "seq" else next(iter(items), None)
