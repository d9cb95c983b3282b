"""The changes that may make a node smaller."""

from __future__ import annotations

from collections.abc import Iterator

from onnxdefs.drawing.changes import Alteration, Subject, set_attribute, set_inputs, set_outputs
from onnxdefs.drawing.making import shape_of
from onnxdefs.drawing.nodes import DrawnNode
from onnxdefs.drawing.proposals import Proposer
from onnxdefs.drawing.values import AttributeValue, Dims


def bulk(node: DrawnNode) -> tuple[int, ...]:
    """Smaller nodes have less, so shrinking ends."""
    shapes = [shape_of(value) for value in node.inputs if value]
    numbers = [number for value in node.attributes.values() for number in _integers(value)]
    parts = len(node.attributes) + len(shapes) + sum(node.outputs)
    return (
        parts,
        sum(map(len, shapes)),
        sum(abs(dim - 1) for each in shapes for dim in each),
        sum(map(abs, numbers)),
    )


def reductions(node: DrawnNode, subjects: list[Subject], proposer: Proposer) -> Iterator[Alteration]:
    """The boldest come first."""
    for subject in subjects:
        position = subject.position
        if subject.aspect == "attribute" and subject.name in node.attributes:
            if not node.schema.attributes[subject.name].required:
                yield Alteration(subject, set_attribute(node, subject.name, None))
        elif subject.aspect == "input" and any(node.inputs[position : position + 1]):
            yield Alteration(subject, set_inputs(node, {position: None}))
        elif subject.aspect == "output" and any(node.outputs[position : position + 1]):
            yield Alteration(subject, set_outputs(node, {position: False}))
    for subject in subjects:
        if subject.aspect == "shape" and (value := node.inputs[subject.position]):
            for shape in dict.fromkeys(_smaller_shapes(shape_of(value))):
                yield Alteration(subject, proposer.with_shape({subject.position: shape}))
    for subject in subjects:
        if subject.aspect == "attribute" and (given := node.attributes.get(subject.name)):
            for lesser in dict.fromkeys(_lesser(given)):
                yield Alteration(subject, set_attribute(node, subject.name, lesser))


def _smaller_shapes(shape: Dims) -> Iterator[Dims]:
    for axis in range(len(shape)):
        yield (*shape[:axis], *shape[axis + 1 :])
    for axis, dim in enumerate(shape):
        for size in (1, dim // 2, dim - 1):
            if size > 0 and size != dim:
                yield (*shape[:axis], size, *shape[axis + 1 :])


def _lesser(value: AttributeValue) -> Iterator[AttributeValue]:
    numbers = _integers(value)
    for index, number in enumerate(numbers):
        for less in (int(number / 2), number - (number > 0) + (number < 0)) if number else ():
            yield (*numbers[:index], less, *numbers[index + 1 :]) if isinstance(value, tuple) else less


def _integers(value: AttributeValue) -> list[int]:
    return [each for each in (value if isinstance(value, tuple) else (value,)) if isinstance(each, int)]
