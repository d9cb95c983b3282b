"""The IR version that goes with a set of opsets and types."""

from __future__ import annotations

from bisect import bisect_right
from collections.abc import Iterable, Mapping

from onnxdefs.values.elements import FIRST_IR
from onnxdefs.values.unknown import UNKNOWN, Unknown
from onnxdefs.values.value_types import ValueType

_OLDEST_IR = 3
IR_WITH_INITIALIZERS = 4
"""From this one on, an initializer need not be an input."""

# For each domain, the first opset that needs each IR version from 4 on.
_FIRST_OPSETS = {
    "": (9, 10, 11, 12, 15, 19, 21, 23, 24, 25, 28),
    "ai.onnx.ml": (2, 2, 2, 3, 3, 4, 5),
    "ai.onnx.preview.training": (1, 1, 1, 1),
}
_IR_OF_KINDS: dict[object, int] = {"seq": 6, "sparse_tensor": 8, "optional": 8}


def ir_version(
    opsets: Mapping[str, int], types: Iterable[ValueType] = (), has_initializers: bool = False
) -> int:
    needs = [IR_WITH_INITIALIZERS if has_initializers else _OLDEST_IR]
    needs += (
        _OLDEST_IR + bisect_right(_FIRST_OPSETS.get(domain, ()), opset) for domain, opset in opsets.items()
    )
    known: ValueType | Unknown
    for known in types:
        while known is not UNKNOWN:
            needs.append(_IR_OF_KINDS.get(known.kind, _OLDEST_IR))
            if known.dtype is not UNKNOWN:
                needs.append(FIRST_IR[known.dtype])
            known = known.element
    return max(needs)
