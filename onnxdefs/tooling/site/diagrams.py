"""A small function body as a drawing, for the operator's first example."""

from __future__ import annotations

from collections.abc import Iterator
from typing import NamedTuple

from onnxdefs.bodies import BodyError, Use, function_for
from onnxdefs.proto import FunctionProto, NodeProto
from onnxdefs.proto.attributes import subgraphs
from onnxdefs.proto.value_types import read_tensor
from onnxdefs.registry import Registry
from onnxdefs.schema import OpSchema
from onnxdefs.tooling.examples import example_model, run_example
from onnxdefs.tooling.site.markup import plain
from onnxdefs.values.value_types import show

_MOST_NODES = 14
_COLUMN, _ROW, _HEIGHT, _LETTER, _MARGIN = 170, 50, 26, 7.4, 60


class _Box(NamedTuple):
    label: str
    kind: str
    depth: int
    sources: list[int]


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
    use = Use(
        schema,
        schema.body.opsets[-1],
        inputs,
        {each.name: each for each in node.attribute},
        list(map(bool, node.output)),
    )
    try:
        function = function_for(use, registry)
    except BodyError:
        return ""
    if sum(each.op_type != "Constant" for each in function.node) > _MOST_NODES or any(
        list(subgraphs(each)) for each in function.node
    ):
        return ""
    caption = f"<figcaption>The body for the example “{plain(example['title'])}”.</figcaption>"
    return f'<figure class="body" data-search-exclude>{"".join(_drawing(_boxes(function)))}{caption}</figure>'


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


def _drawing(boxes: list[_Box]) -> Iterator[str]:
    rows = [
        [i for i, box in enumerate(boxes) if box.depth == depth]
        for depth in range(1 + max(box.depth for box in boxes))
    ]
    width = max(map(len, rows)) * _COLUMN + 2 * _MARGIN
    centres = {
        index: (width / 2 + (place - (len(row) - 1) / 2) * _COLUMN, depth * _ROW + _HEIGHT / 2 + 1)
        for depth, row in enumerate(rows)
        for place, index in enumerate(row)
    }
    height = (len(rows) - 1) * _ROW + _HEIGHT + 2
    yield f'<svg viewBox="0 0 {width} {height}" width="{width}" role="img" aria-label="The body">'
    for index, box in enumerate(boxes):
        for source in dict.fromkeys(box.sources):
            (x1, y1), (x2, y2), skipped = centres[source], centres[index], box.depth - boxes[source].depth - 1
            # An edge that passes other rows swings out, to stay clear of their boxes.
            swing = (1 if x1 + x2 > width else -1) * min(75 + 18 * skipped, 180) if skipped else 0
            y1, y2 = y1 + _HEIGHT / 2, y2 - _HEIGHT / 2
            bends = f"{x1 + swing:g} {y1 + 14:g} {x2 + swing:g} {y2 - 14:g}"
            yield f'<path d="M{x1:g} {y1:g}C{bends} {x2:g} {y2:g}"/>'
    for index, box in enumerate(boxes):
        (x, y), size = centres[index], len(box.label) * _LETTER + 18
        corner = f'x="{x - size / 2:g}" y="{y - _HEIGHT / 2:g}"'
        yield f'<rect class="{box.kind}" {corner} width="{size:g}" height="{_HEIGHT}" rx="5"/>'
        yield f'<text x="{x:g}" y="{y:g}">{plain(box.label)}</text>'
    yield "</svg>"
