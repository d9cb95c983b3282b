"""Passes that do a part of another's work, to tell cheaply whether all of it is worth doing."""

from __future__ import annotations

from collections.abc import Collection, Iterable, Iterator

from onnxdefs.model.nodes import BoundNode
from onnxdefs.rewriting.offers import Answer, Pass, Refusal, Site


class Untried:
    """It refuses wherever the other has anything to say."""

    def __init__(self, other: Pass) -> None:
        self._other, self.is_local = other, other.is_local

    def concerns(self, node: BoundNode) -> bool:
        return self._other.concerns(node)

    def answers(self, site: Site) -> Iterator[Answer]:
        if next(iter(self._other.answers(site)), None) is not None:
            yield Refusal("")


class Confined:
    """The other, at some nodes only."""

    def __init__(self, other: Pass, nodes: Collection[BoundNode]) -> None:
        self._other, self._nodes, self.is_local = other, nodes, other.is_local

    def concerns(self, node: BoundNode) -> bool:
        return node in self._nodes and self._other.concerns(node)

    def answers(self, site: Site) -> Iterable[Answer]:
        return self._other.answers(site)
