"""The conditions on dims that the nodes of a graph demand, and what inference gains from them."""

from __future__ import annotations

from collections.abc import Sequence
from functools import reduce
from typing import NamedTuple

from onnxdefs.model.findings import Path
from onnxdefs.model.nodes import BoundNode
from onnxdefs.shape_inference.premises import PREMISE
from onnxdefs.values import dims
from onnxdefs.values.conditions import Condition, all_of, compared, expressible, parts_of
from onnxdefs.values.polynomials import Expr, TooLarge
from onnxdefs.values.substitution import Valuation, mentioned
from onnxdefs.values.unknown import UNKNOWN, Truth
from onnxdefs.values.value_types import Dim, ValueType

Demanded = list[tuple[str, Condition]]
"""The conditions of one node, each after the code of the finding that it averts."""

_COMMON_SIZES = (1, 256)  # The length of a text, and the side of an image.
_ABOUT_DIMS_ALONE = ("dim-mismatch", "not-broadcastable")


class Origin(NamedTuple):
    """The node that demands a condition, and the code of the finding that breaking it would be."""

    code: str
    node: BoundNode
    calls: tuple[str, ...]

    @property
    def path(self) -> Path:
        return Path(self.calls, self.node.path.steps)


Conditions = dict[Condition, Origin]


class Demands:
    """Each condition stands with the first node that demands it."""

    def __init__(self) -> None:
        self.sure: Conditions = {}
        self.local: Conditions = {}
        """Those of branches and loops, which need hold only in a run that enters them."""
        self.unsettled: dict[tuple[str, BoundNode], Origin] = {}
        """The rules whose verdict depends on more than dims."""
        self.premises: Conditions = {}
        """What the formulas take for granted, also in the branches and loops that may run."""
        self.resting: dict[BoundNode, Demanded] = {}
        """All that was demanded by each node that has a premise."""
        self._assumed: set[Condition] = set()  # Those at nodes that surely run.

    def add(self, demanded: Demanded, node: BoundNode, calls: tuple[str, ...]) -> None:
        for code, condition in demanded:
            if condition is UNKNOWN:
                if code not in _ABOUT_DIMS_ALONE:
                    self.unsettled[code, node] = Origin(code, node, calls)
            elif code == PREMISE:
                self.resting[node] = demanded
                if condition not in self._assumed:
                    self._assume(condition, Origin(code, node, calls))
            elif condition not in self.sure:
                self.sure[condition] = Origin(code, node, calls)

    def _assume(self, premise: Condition, origin: Origin) -> None:
        self._assumed.add(premise)
        self.premises[premise] = origin

    def absorb(self, graphs: Sequence[tuple[Demands, Truth]], are_alternatives: bool = False) -> None:
        """Take over the demands of graphs, each with whether it runs. Of alternatives, one surely does."""
        for inner, runs in graphs:
            if runs is False:
                continue
            for condition, origin in inner.sure.items():
                is_sure = runs is True or (are_alternatives and all(condition in g.sure for g, _ in graphs))
                (self.sure if is_sure else self.local).setdefault(condition, origin)
            self.local = inner.local | self.local
            for condition, origin in inner.premises.items():
                if runs is True and condition not in self._assumed:
                    self._assume(condition, origin)
                self.premises.setdefault(condition, origin)
            self.resting |= inner.resting
            self.unsettled |= inner.unsettled

    def applied_to(self, known: ValueType) -> ValueType:
        """The type, with `a` for `broadcast(a, b)` where `a == b` has been demanded, or `a >= b >= 1`."""
        if known.shape is UNKNOWN or not any(map(_is_broadcast, known.shape)):
            return known
        try:
            return known._replace(shape=tuple(map(self._plainest, known.shape)))
        except TooLarge:
            return known

    def _plainest(self, dim: Dim) -> Dim:
        if not (isinstance(dim, Expr) and _is_broadcast(dim)):
            return dim
        kept: list[Expr] = []
        for leaf in sorted(dims.leaves(dim), key=lambda leaf: (leaf.serial > 0, leaf.size, str(leaf))):
            if not any(compared(leaf, "==", other) in self.sure for other in kept):
                kept.append(leaf)
        for leaf in list(kept):
            is_filled = leaf.low >= 1 or compared(leaf, ">=", 1) in self._assumed
            if is_filled and any(dims.exceeds(other, leaf, 0) for other in kept if other is not leaf):
                kept.remove(leaf)
        return reduce(dims.broadcast, kept)


def _is_broadcast(dim: Dim) -> bool:
    return type(dim) is Expr and dim.atom is not None and dim.atom.op == "broadcast"


def on_inputs(conditions: Conditions) -> Conditions:
    """What the conditions say about the inputs' symbols."""
    kept: Conditions = {}
    for condition, origin in conditions.items():
        if (part := expressible(condition)) is not True:
            kept.setdefault(part, origin)
    return kept


def without(conditions: Conditions, others: Conditions) -> Conditions:
    return {condition: origin for condition, origin in conditions.items() if condition not in others}


def fit_a_common_size(conditions: Conditions) -> bool:
    """A quick test that most models pass, so that checking them needs no solving."""
    whole = all_of(conditions)
    symbols = mentioned(whole)
    return any(Valuation(dict.fromkeys(symbols, size)).meets(whole) for size in _COMMON_SIZES)


def separated(demanded: Demanded) -> Demanded:
    """Each part of an `and` by itself, and nothing that is surely true."""
    return [(code, part) for code, whole in demanded for part in parts_of(whole, "and") if part is not True]
