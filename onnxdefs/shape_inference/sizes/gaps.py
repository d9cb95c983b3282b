"""The places where a model may demand more than `accepts` could work out."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator
from typing import NamedTuple

from onnxdefs.model.nodes import BoundNode
from onnxdefs.reporting.diagnostics import as_text, counted, quoted
from onnxdefs.shape_inference.walk import Walk
from onnxdefs.values.unknown import UNKNOWN
from onnxdefs.values.value_types import ValueType


class Gap(NamedTuple):
    """A place where a model may demand more than could be worked out."""

    reason: str
    location: str


def gaps_in(walk: Walk) -> Iterator[Gap]:
    """The nodes at which track of the sizes is lost, and the rules that depend on more than sizes."""
    followed: set[BoundNode] = set()
    reasons: dict[BoundNode, str] = {}
    computed = {name for block in walk.visits for node in block.nodes for name in node.outputs}
    for block, visit in walk.visits.items():
        for node in block.nodes if visit.runs else ():
            lost = [name for name in node.inputs if not _is_followed(visit.values[name])]
            if not lost:
                followed.add(node)
                if not all(map(_is_followed, visit.values.of(node.outputs))):
                    reasons[node] = f"The sizes that {as_text(node.op_type)} gives have no formula"
            elif name := next((name for name in lost if name not in computed), None):
                reasons[node] = f"The sizes of {quoted(name)} have no formula"
    for (code, node), origin in walk.demands.unsettled.items():
        if node in followed or origin.calls:
            reasons.setdefault(node, f"The rule {code} depends on more than sizes")
    for reason, count in Counter(reasons.values()).items():
        first = next(node for node in reasons if reasons[node] == reason)
        others = f", here and at {counted(count - 1, 'other node')}" if count > 1 else ""
        yield Gap(f"{reason}{others}.", str(first.path))


def _is_followed(known: ValueType | None) -> bool:
    if known is None or known.kind == "map" or () in (known.value, known.items):
        return True
    if known.element is not UNKNOWN:
        return _is_followed(known.element)
    return known.shape is not UNKNOWN and not any(
        dim is UNKNOWN or (not isinstance(dim, int) and dim.serial) for dim in known.shape
    )
