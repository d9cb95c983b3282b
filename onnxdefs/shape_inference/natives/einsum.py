"""Einsum, whose shapes follow from parsing its equation."""

from __future__ import annotations

import re
from collections.abc import Sequence

from onnxdefs.reporting.diagnostics import counted, quoted
from onnxdefs.rules.builtins.demands import of_broadcast
from onnxdefs.rules.builtins.shapes import broadcast
from onnxdefs.rules.scope import Scope
from onnxdefs.shape_inference.calls import Call
from onnxdefs.values.unknown import UNKNOWN, RuleFault, Violation
from onnxdefs.values.value_types import ANYTHING, Dim, Shape, ValueType, both, show

_REST = "."  # Stands for the ellipsis, so that every label is one character.
_TERM = re.compile(r"[A-Za-z]*(\.\.\.)?[A-Za-z]*")


def infer(call: Call, scope: Scope) -> Sequence[ValueType]:
    if scope["equation"] is UNKNOWN:
        return ()
    if not isinstance(scope["equation"], str):
        raise RuleFault('its native rule needs the text attribute "equation"')
    terms, result = _parse(scope["equation"], len(call.inputs))
    dims: dict[str, Shape] = {}
    for index, (term, operand) in enumerate(zip(terms, call.inputs, strict=True)):
        for label, part in _labelled(term, (operand or ANYTHING).shape, index).items():
            try:
                scope.demands += of_broadcast((dims.get(label, ()), part))
                dims[label] = broadcast(dims.get(label, ()), part)
            except Violation:
                name = "The ellipsis" if label == _REST else f'The label "{label}"'
                message = f"{name} stands for {show(dims[label])}, but for {show(part)} in input {index}."
                raise Violation("dim-mismatch", message) from None
    shape: tuple[Dim, ...] = ()
    for label in result:
        if (part := dims.get(label, ())) is UNKNOWN:
            return [ValueType("tensor")]
        shape += part
    return [ValueType("tensor", shape=shape)]


def _parse(equation: str, count: int) -> tuple[list[str], str]:
    """The labels of each input, and those of the result."""

    def refusal(fault: str) -> Violation:
        return Violation("attribute-value", f"The equation {quoted(equation)} {fault}.")

    left, arrow, right = equation.replace(" ", "").partition("->")
    if not all(map(_TERM.fullmatch, [*left.split(","), right])):
        raise refusal("may have only letters, and one ellipsis, in each term")
    labels, result = left.replace("...", _REST), right.replace("...", _REST)
    if len(terms := labels.split(",")) != count:
        raise refusal(f"has {counted(len(terms), 'term')} for {counted(count, 'input')}")
    if not arrow:
        result = _REST + "".join(sorted(c for c in set(labels) if c.isalpha() and labels.count(c) == 1))
    if len(set(result)) < len(result) or not set(result) <= {*labels, _REST}:
        raise refusal("must take each label of its result from an input, and only once")
    return terms, result


def _labelled(term: str, shape: Shape, index: int) -> dict[str, Shape]:
    """The dims that each label covers in one input: one for a letter, any number for the ellipsis."""
    if shape is UNKNOWN:
        return {label: UNKNOWN if label == _REST else (UNKNOWN,) for label in term}
    width = len(shape) - len(term.replace(_REST, ""))
    if width < 0 or (width and _REST not in term):
        text = term.replace(_REST, "...")
        raise Violation(
            "rank-mismatch", f'Input {index} has shape {show(shape)}, which does not fit "{text}".'
        )
    dims: dict[str, Shape] = {}
    for label in term:
        length = width if label == _REST else 1
        dims[label], shape = both(dims.get(label, UNKNOWN), shape[:length]), shape[length:]
    return dims
