"""The opsets and the IR version that a built model declares."""

from __future__ import annotations

from bisect import bisect_right
from collections.abc import Iterable, Mapping, Sequence
from typing import NamedTuple

from onnxdefs.graph.sources import Inlined, Node, Source
from onnxdefs.model.reading import BoundModel
from onnxdefs.reporting.diagnostics import printable
from onnxdefs.rewriting.relabelling import relabelling_obstacle
from onnxdefs.schema.domains import domain_name
from onnxdefs.values.elements import FIRST_IR
from onnxdefs.values.unknown import UNKNOWN, Unknown
from onnxdefs.values.value_types import ValueType

DEFAULT_OPSET = 21
"""For a model in which nothing names an opset of the default domain."""
_OLDEST_IR = 3
IR_WITH_INITIALIZERS = 4
# For each domain, the first opset that needs each IR version from 4 on.
_FIRST_OPSETS = {
    "": (9, 10, 11, 12, 15, 19, 21, 23, 24, 25, 28),
    "ai.onnx.ml": (2, 2, 2, 3, 3, 4, 5),
    "ai.onnx.preview.training": (1, 1, 1, 1),
}
_IR_OF_KINDS: dict[object, int] = {"seq": 6, "optional": 8}


class Choice(NamedTuple):
    """The opset of one domain."""

    version: int
    origin: str
    """What asked for it."""


class Disagreement(ValueError):
    """A part of the model cannot be written in the opset that was chosen."""


def opset_choices(sources: Sequence[Source]) -> list[dict[str, Choice]]:
    """The opsets to try, best first. The latest in use wins, or else the inlined models follow the calls."""
    signatures = [each.signature for each in sources if isinstance(each, Node)]
    called = [(each.schema.domain, Choice(each.opset, each.schema.name)) for each in signatures]
    inlined = [
        (domain, Choice(version, each.label))
        for each in sources
        if isinstance(each, Inlined)
        for domain, version in opsets_in_use(each.model).items()
    ]
    best = _latest(called + inlined)
    second = best | _latest(called)
    if "" in best and best[""].version < DEFAULT_OPSET and "" not in _latest(called):
        second[""] = Choice(DEFAULT_OPSET, "Python's operators")
    return [best] if second == best else [best, second]


def _latest(wishes: Iterable[tuple[str, Choice]]) -> dict[str, Choice]:
    latest: dict[str, Choice] = {}
    for domain, wish in wishes:
        if domain not in latest or wish.version > latest[domain].version:
            latest[domain] = wish
    return latest


def opsets_in_use(model: BoundModel) -> dict[str, int]:
    """Optimizers and converters import many domains that no node has."""
    return {
        node.domain: model.opsets.get(node.domain) or block.binder.opsets[node.domain]
        for block, node in model.walk()
    }


def require_agreement(node: Node, wanted: Sequence[bool], choice: Choice) -> None:
    """Raise Disagreement unless the node means the same under the chosen opset."""
    own = node.signature
    if own.opset != choice.version and (
        reason := relabelling_obstacle(node.form(wanted), choice.version, node.input_types)
    ):
        raise disagreement(own.schema.domain, Choice(own.opset, own.schema.name), choice, reason)


def disagreement(domain: str, own: Choice, other: Choice, reason: str) -> Disagreement:
    return Disagreement(
        f"A model has one opset of {printable(domain_name(domain))}, but {own.origin} "
        f"comes from opset {own.version} and {other.origin} from opset {other.version}, "
        f"and they cannot agree: {reason}"
    )


def ir_version(opsets: Mapping[str, int], types: Iterable[ValueType], has_initializers: bool) -> int:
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
