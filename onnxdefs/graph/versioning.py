"""The opsets and the IR version that a built model declares."""

from __future__ import annotations

from bisect import bisect_right
from collections.abc import Iterable, Mapping, Sequence

from onnxdefs.graph.sources import Node
from onnxdefs.rewriting.relabelling import relabelling_obstacle
from onnxdefs.schema.domains import domain_name
from onnxdefs.values.elements import FIRST_IR
from onnxdefs.values.unknown import UNKNOWN, Unknown
from onnxdefs.values.value_types import ValueType

_OLDEST_IR = 3
_IR_WITH_INITIALIZERS = 4
# For each domain, the first opset that needs each IR version from 4 on.
_FIRST_OPSETS = {
    "": (9, 10, 11, 12, 15, 19, 21, 23, 24, 25, 28),
    "ai.onnx.ml": (2, 2, 2, 3, 3, 4, 5),
    "ai.onnx.preview.training": (1, 1, 1, 1),
}
_IR_OF_KINDS: dict[object, int] = {"seq": 6, "optional": 8}


def choose_opsets(nodes: Iterable[Node]) -> dict[str, Node]:
    """For each domain, a node of the latest opset in use. The model declares that one."""
    latest: dict[str, Node] = {}
    for node in nodes:
        domain = node.signature.schema.domain
        if domain not in latest or node.signature.opset > latest[domain].signature.opset:
            latest[domain] = node
    return latest


def require_agreement(node: Node, wanted: Sequence[bool], latest: Node) -> None:
    """Raise ValueError unless the node means the same under the opset of `latest`."""
    own, other = node.signature, latest.signature
    if own.opset != other.opset and (
        reason := relabelling_obstacle(node.form(wanted), other.opset, node.input_types)
    ):
        raise ValueError(
            f"A model has one opset of {domain_name(own.schema.domain)}, but {own.schema.name} "
            f"comes from opset {own.opset} and {other.schema.name} from opset {other.opset}, "
            f"and they cannot agree: {reason}"
        )


def ir_version(opsets: Mapping[str, int], types: Iterable[ValueType], has_initializers: bool) -> int:
    needs = [_IR_WITH_INITIALIZERS if has_initializers else _OLDEST_IR]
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
