"""Einsum, whose shapes follow from parsing its equation."""

from __future__ import annotations

from collections.abc import Sequence

from onnxdefs.rules.builtins.demands import of_broadcast
from onnxdefs.rules.builtins.equations import REST, parse_equation
from onnxdefs.rules.builtins.shapes import broadcast
from onnxdefs.rules.scope import Scope
from onnxdefs.shape_inference.calls import Call
from onnxdefs.values.unknown import UNKNOWN, RuleFault, Violation
from onnxdefs.values.value_types import ANYTHING, Dim, Shape, ValueType, both, show


def infer(call: Call, scope: Scope) -> Sequence[ValueType]:
    if scope["equation"] is UNKNOWN:
        return ()
    if not isinstance(scope["equation"], str):
        raise RuleFault('its native rule needs the text attribute "equation"')
    terms, result = parse_equation(scope["equation"], len(call.inputs))
    dims: dict[str, Shape] = {}
    for index, (term, operand) in enumerate(zip(terms, call.inputs, strict=True)):
        for label, part in _labelled(term, (operand or ANYTHING).shape, index).items():
            try:
                scope.demands += of_broadcast((dims.get(label, ()), part))
                dims[label] = broadcast(dims.get(label, ()), part)
            except Violation:
                name = "The ellipsis" if label == REST else f'The label "{label}"'
                message = f"{name} stands for {show(dims[label])}, but for {show(part)} in input {index}."
                raise Violation("dim-mismatch", message) from None
    shape: tuple[Dim, ...] = ()
    for label in result:
        if (part := dims.get(label, ())) is UNKNOWN:
            return [ValueType("tensor")]
        shape += part
    return [ValueType("tensor", shape=shape)]


def _labelled(term: str, shape: Shape, index: int) -> dict[str, Shape]:
    """The dims that each label covers in one input: one for a letter, any number for the ellipsis."""
    if shape is UNKNOWN:
        return {label: UNKNOWN if label == REST else (UNKNOWN,) for label in term}
    width = len(shape) - len(term.replace(REST, ""))
    if width < 0 or (width and REST not in term):
        text = term.replace(REST, "...")
        raise Violation(
            "rank-mismatch", f'Input {index} has shape {show(shape)}, which does not fit "{text}".'
        )
    dims: dict[str, Shape] = {}
    for label in term:
        length = width if label == REST else 1
        dims[label], shape = both(dims.get(label, UNKNOWN), shape[:length]), shape[length:]
    return dims
