"""An attribute by itself: its name, its type, and the value that it stores."""

from __future__ import annotations

from collections.abc import Iterator

from onnxdefs.checker.element_types import check_element_types
from onnxdefs.checker.setting import Setting
from onnxdefs.checker.tensors import sparse_tensor_problems, tensor_problems
from onnxdefs.proto import AttributeProto
from onnxdefs.proto.attributes import FIELDS
from onnxdefs.reporting.diagnostics import Problem, did_you_mean, listed, quoted

_VALUE_FIELDS = frozenset(FIELDS.values())
_MESSAGE_FIELDS = ("t", "g", "sparse_tensor", "tp")
_FIRST_IR_WITH_TYPES = 2


def attribute_problems(attribute: AttributeProto, setting: Setting, is_known: bool) -> Iterator[Problem]:
    """`is_known` tells that a schema lists the attribute. Its subgraphs are not entered."""
    if not attribute.name:
        yield Problem("missing-name", "An attribute has no name.")
        return
    filled = {field.name: value for field, value in attribute.ListFields() if field.name in _VALUE_FIELDS}
    if fault := _storage_fault(attribute, list(filled), setting, is_known):
        yield Problem("malformed-attribute", f"The attribute {quoted(attribute.name)} {fault}.")
    if attribute.ref_attr_name:
        yield from _reference_problems(attribute, setting)
    problems = []
    for field, value in filled.items():
        if field in ("t", "tensors"):
            for tensor in [value] if field == "t" else value:
                problems += tensor_problems(tensor, setting.external)
                check_element_types([tensor.data_type], setting)
        elif field in ("sparse_tensor", "sparse_tensors"):
            for sparse in [value] if field == "sparse_tensor" else value:
                problems += sparse_tensor_problems(sparse, setting.external)
                check_element_types([sparse.values.data_type], setting)
    for problem in problems:
        yield problem._replace(message=f"In the attribute {quoted(attribute.name)}: {problem.message}")


def _storage_fault(attribute: AttributeProto, filled: list[str], setting: Setting, is_known: bool) -> str:
    if len(filled) > 1:
        return f"has values in the fields {listed(filled, 'and')}"
    if not attribute.HasField("type"):
        return "has no type field" if setting.ir_version >= _FIRST_IR_WITH_TYPES else ""
    if filled == [field := FIELDS.get(attribute.type)]:
        return ""
    kind = AttributeProto.AttributeType.Name(attribute.type).lower()
    if filled:
        return f"has type {kind}, but its value is in the field {filled[0]}"
    if is_known and field in _MESSAGE_FIELDS and not attribute.ref_attr_name:
        return f"has type {kind}, but holds none"
    return ""


def _reference_problems(attribute: AttributeProto, setting: Setting) -> Iterator[Problem]:
    target, declared = attribute.ref_attr_name, setting.function_attributes
    start = f"The attribute {quoted(attribute.name)} refers to {quoted(target)}"
    if declared is None:
        yield Problem("attribute-reference", f"{start}, but the node is in no function.", severity="warning")
    elif target not in declared:
        message = f"{start}, which the function does not declare."
        yield Problem("attribute-reference", message, did_you_mean(target, declared))
