"""The nodes that may show one point: those that were drawn anyway, and those that are made for it."""

from __future__ import annotations

from collections.abc import Collection, Iterable, Iterator, Sequence
from itertools import chain, islice

from onnxdefs.conformance.cases.points import Point, PointKind, position_of, shown_by
from onnxdefs.drawing import Drawer, DrawnNode
from onnxdefs.values.elements import ElementType

_MOST_BASES = 12
_VARIANTS = 4


class Seeker:
    def __init__(self, drawer: Drawer, pool: Iterable[DrawnNode]) -> None:
        self._drawer = drawer
        self.pool = {node: shown_by(node) for node in pool}

    def plain_nodes(
        self, point: Point, covered: Collection[Point], proven: Sequence[DrawnNode]
    ) -> Iterator[DrawnNode]:
        """Those with the least else that is new come first, so that a failure has one likely cause."""
        news = {
            node: sum(each not in covered and (bool(covered) or each.kind < PointKind.TYPE) for each in shown)
            for node, shown in self.pool.items()
        }
        return self._showing(point, sorted(self.pool, key=news.__getitem__), proven)

    def busy_nodes(
        self, point: Point, wanted: Sequence[Point], proven: Sequence[DrawnNode]
    ) -> Iterator[DrawnNode]:
        """Where cases are short, each shows as many `wanted` points as it can, and a type among them."""
        types = [each for each in wanted if each.kind is PointKind.TYPE]
        gains = {node: len({*shown} & {*wanted}) for node, shown in self.pool.items()}
        for node in self._showing(point, sorted(self.pool, key=lambda node: -gains[node]), proven):
            if {*shown_by(node)}.isdisjoint(types):
                retyped = (made for each in types for made in self._made_for(each, node))
                yield from (made for made in islice(retyped, 1) if point in shown_by(made))
            yield node

    def _showing(
        self, point: Point, ranked: list[DrawnNode], proven: Sequence[DrawnNode]
    ) -> Iterator[DrawnNode]:
        """Drawn nodes and made ones take turns. Few oracles have the rare types, so those come last."""
        ranked.sort(key=lambda node: any(each.kind is PointKind.RARE_TYPE for each in self.pool[node]))
        bases = (*reversed(proven), *ranked)[:_MOST_BASES]
        made = (node for base in bases for node in self._made_for(point, base) if point in shown_by(node))
        for node in (node for node in ranked if point in self.pool[node]):
            yield node
            yield from islice(made, 1)
        yield from made

    def _made_for(self, point: Point, node: DrawnNode) -> Iterable[DrawnNode]:
        drawer, schema = self._drawer, node.schema
        match point.kind:
            case PointKind.ATTRIBUTE | PointKind.NEGATIVE_AXIS:
                return islice(drawer.neighbours(node, point.name), _VARIANTS)
            case PointKind.INPUT:
                made = drawer.with_input(node, position_of(schema.inputs, point.name), True)
                return chain([made], islice(drawer.neighbours(made, point.name), _VARIANTS)) if made else ()
            case PointKind.TYPE | PointKind.RARE_TYPE if node.inputs and isinstance(point.value, ElementType):
                made = drawer.with_type(node, 0, point.value)
            case PointKind.VALUE:
                is_list = schema.attributes[point.name].type.name.endswith("S")
                made = drawer.with_attribute(node, point.name, (point.value,) if is_list else point.value)
            case PointKind.OUTPUT:
                made = drawer.with_output(node, position_of(schema.outputs, point.name), True)
            case _:
                made = None
        return [made] if made else ()
