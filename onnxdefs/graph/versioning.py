"""The opsets that a built model declares."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from onnxdefs.bodies.migrating import Operands
from onnxdefs.graph.sources import Inlined, Node, Source
from onnxdefs.model.reading import BoundModel
from onnxdefs.reporting.diagnostics import printable
from onnxdefs.rewriting.relabelling import relabelling_obstacle
from onnxdefs.schema.domains import domain_name

DEFAULT_OPSET = 21
"""For a model in which nothing names an opset of the default domain."""


class Choice(NamedTuple):
    """The opset of one domain."""

    version: int
    origin: str
    """What asked for it."""


class Disagreement(ValueError):
    """A part of the model cannot be written in the opset that was chosen."""


def opset_choices(sources: Sequence[Source]) -> list[dict[str, Choice]]:
    """The opsets to try, best first: the latest in use, the latest of the calls, and of inlined models."""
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
    distinct: dict[tuple[int, ...], dict[str, Choice]] = {}
    for choices in (best, second, best | _latest(inlined)):
        distinct.setdefault(tuple(each.version for each in choices.values()), choices)
    return list(distinct.values())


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
        reason := relabelling_obstacle(node.form(wanted), choice.version, Operands(node.input_types))
    ):
        raise disagreement(own.schema.domain, Choice(own.opset, own.schema.name), choice, reason)


def disagreement(domain: str, own: Choice, other: Choice, reason: str) -> Disagreement:
    return Disagreement(
        f"A model has one opset of {printable(domain_name(domain))}, but {own.origin} "
        f"comes from opset {own.version} and {other.origin} from opset {other.version}, "
        f"and they cannot agree: {reason}"
    )
