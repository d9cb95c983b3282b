"""The IR version that goes with a set of opsets."""

from __future__ import annotations

from bisect import bisect_right
from collections.abc import Mapping

OLDEST_IR = 3
IR_WITH_INITIALIZERS = 4
"""From this one on, an initializer need not be an input."""

# For each domain, the first opset that needs each IR version from 4 on.
_FIRST_OPSETS = {
    "": (9, 10, 11, 12, 15, 19, 21, 23, 24, 25, 28),
    "ai.onnx.ml": (2, 2, 2, 3, 3, 4, 5),
    "ai.onnx.preview.training": (1, 1, 1, 1),
}


def ir_version_for(opsets: Mapping[str, int]) -> int:
    steps = (bisect_right(_FIRST_OPSETS.get(domain, ()), opset) for domain, opset in opsets.items())
    return OLDEST_IR + max(steps, default=0)
