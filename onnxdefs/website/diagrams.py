"""A small function body as a drawing, for the operator's first example."""

from __future__ import annotations

from collections.abc import Iterator
from typing import NamedTuple

from onnxdefs.bodies.building import BodyError, function_for
from onnxdefs.drawing.examples import example_model, run_example
from onnxdefs.model.nodes import Binder
from onnxdefs.model.signature import Signature
from onnxdefs.proto import FunctionProto, NodeProto
from onnxdefs.proto.attributes import subgraphs
from onnxdefs.proto.value_types import read_tensor
from onnxdefs.registry import Registry
from onnxdefs.schema import OpSchema
from onnxdefs.values.value_types import show
from onnxdefs.website.markup import plain

_MOST_NODES = 14
_GAP, _ROW, _HEIGHT, _LETTER = 14, 50, 26, 7.4
_BULGE = 0.75  # How far a curve goes towards its two control points.


class _Box(NamedTuple):
    label: str
    kind: str
    depth: int
    sources: list[int]

    @property
    def width(self) -> float:
        return len(self.label) * _LETTER + 18


def body_diagram(schema: OpSchema, registry: Registry) -> str:
    """An SVG drawing with its caption, or nothing if the body is too large to take in at a glance."""
    example = next((each for each in schema.examples if "breaks" not in each), None)
    if example is None or schema.body is None:
        return ""
    node, values = (
        example_model(schema, example, registry).graph.node[0],
        run_example(schema, example, registry)[0],
    )
    inputs = [values[name] if name else None for name in node.input]
    signature = Signature(schema, registry, schema.body.opsets[-1])
    try:
        function = function_for(Binder.of(signature).node(node).form, inputs)
    except BodyError:
        return ""
    if sum(each.op_type != "Constant" for each in function.node) > _MOST_NODES or any(
        list(subgraphs(each)) for each in function.node
    ):
        return ""
    caption = f"<figcaption>The body for the example “{plain(example['title'])}”.</figcaption>"
    drawing = f'<div class="drawing">{"".join(_drawing(_boxes(function)))}</div>'
    return f'<figure class="body" data-search-exclude>{drawing}{caption}</figure>'


def _boxes(function: FunctionProto) -> list[_Box]:
    constants = {node.output[0]: _constant(node) for node in function.node if node.op_type == "Constant"}
    read = {name for node in function.node for name in node.input}
    boxes = [_Box(name, "value", 0, []) for name in function.input if name in read]
    makers = {box.label: index for index, box in enumerate(boxes)}

    def add(label: str, kind: str, inputs: list[str]) -> int:
        sources = [makers[name] for name in inputs if name in makers]
        boxes.append(
            _Box(label, kind, 1 + max((boxes[index].depth for index in sources), default=0), sources)
        )
        return len(boxes) - 1

    for node in function.node:
        if node.op_type != "Constant":
            shown = [constants.get(name, "·") for name in node.input]
            label = node.op_type + (f"({', '.join(shown)})" if set(shown) - {"·"} else "")
            makers.update(dict.fromkeys(node.output, add(label, "node", node.input[:])))
    for name in filter(makers.__contains__, function.output):
        add(name, "value", [name])
    return boxes


def _constant(node: NodeProto) -> str:
    known = read_tensor(node.attribute[0].t)
    if not isinstance(known.value, tuple) or len(known.value) != 1:
        return "…"
    return f"{known.value[0]:.4g}" if isinstance(known.value[0], float) else show(known.value[0])


def _centres(boxes: list[_Box]) -> dict[int, tuple[float, float]]:
    """Each row is packed around x = 0, so that the drawing fits a phone at its true size."""
    centres = {}
    for depth in {box.depth for box in boxes}:
        row = {index: box for index, box in enumerate(boxes) if box.depth == depth}
        left = -sum(box.width + _GAP for box in row.values()) / 2
        for index, box in row.items():
            centres[index] = left + (box.width + _GAP) / 2, depth * _ROW + _HEIGHT / 2 + 1
            left += box.width + _GAP
    return centres


def _drawing(boxes: list[_Box]) -> Iterator[str]:
    centres, edges = _centres(boxes), []
    halves = {box.depth: centres[index][0] + box.width / 2 for index, box in enumerate(boxes)}
    reach = [centres[index][0] + side * box.width / 2 for index, box in enumerate(boxes) for side in (-1, 1)]
    for index, box in enumerate(boxes):
        for source in dict.fromkeys(box.sources):
            (x1, y1), (x2, y2) = centres[source], centres[index]
            passed = [row for depth, row in halves.items() if boxes[source].depth < depth < box.depth]
            # An edge that passes other rows swings out, to stay clear of their boxes.
            clear = (1 if x1 + x2 > 0 else -1) * (max(passed, default=0) + 10 + 6 * len(passed))
            swing = (clear - (x1 + x2) / 2) / _BULGE if passed else 0
            y1, y2 = y1 + _HEIGHT / 2, y2 - _HEIGHT / 2
            bends = f"{x1 + swing:g} {y1 + 14:g} {x2 + swing:g} {y2 - 14:g}"
            edges.append(f'<path d="M{x1:g} {y1:g}C{bends} {x2:g} {y2:g}"/>')
            reach += x1 + _BULGE * swing, x2 + _BULGE * swing
    left, width = min(reach) - 1, max(reach) - min(reach) + 2
    height = max(box.depth for box in boxes) * _ROW + _HEIGHT + 2
    yield f'<svg viewBox="{left:g} 0 {width:g} {height}" width="{width:g}" role="img" aria-label="The body">'
    yield from edges
    for index, box in enumerate(boxes):
        x, y = centres[index]
        corner = f'x="{x - box.width / 2:g}" y="{y - _HEIGHT / 2:g}"'
        yield f'<rect class="{box.kind}" {corner} width="{box.width:g}" height="{_HEIGHT}" rx="5"/>'
        yield f'<text x="{x:g}" y="{y:g}">{plain(box.label)}</text>'
    yield "</svg>"
