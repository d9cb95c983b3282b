"""Which nodes may be computed before the model runs."""

from __future__ import annotations

from onnxdefs.model.nodes import BoundNode
from onnxdefs.model.scopes import Values
from onnxdefs.values.elements import BITS, ElementType
from onnxdefs.values.value_types import ValueType

_QUANTIZED_BITS = 8


def is_foldable(node: BoundNode, values: Values) -> bool:
    """Random numbers stay random, and quantized weights quantized."""
    schema = node.schema
    if schema is None or schema.deterministic is not True or schema.category == "quantization" or node.graphs:
        return False
    inputs, outputs = ([each for each in values.of(names) if each] for names in (node.inputs, node.outputs))
    is_quantized = any(
        0 < bits_of(each) <= _QUANTIZED_BITS and each.dtype is not ElementType.BOOL for each in inputs
    )
    return all(
        bits_of(each) > 0 and not (is_quantized and bits_of(each) > _QUANTIZED_BITS) for each in outputs
    )


def bits_of(known: ValueType) -> int:
    """Those of each element of a tensor of numbers, and 0 for any other value."""
    return BITS.get(known.dtype, 0) if known.kind == "tensor" and isinstance(known.dtype, ElementType) else 0
