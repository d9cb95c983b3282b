"""An attribute by itself: its name, its type, and the value that it stores."""

from __future__ import annotations

from collections.abc import Iterator

from onnxdefs.checker.declared_types import inner_problem
from onnxdefs.checker.ir_versions import SPARSE_DATA, check_element_type, check_feature
from onnxdefs.checker.setting import Setting
from onnxdefs.checker.tensors import sparse_tensor_problems, tensor_problems
from onnxdefs.proto import AttributeProto
from onnxdefs.proto.attributes import FIELDS
from onnxdefs.reporting.diagnostics import Problem, did_you_mean, listed, quoted

_VALUE_FIELDS = frozenset(FIELDS.values())
_MESSAGE_FIELDS = ("t", "g", "sparse_tensor", "tp")
_COMPOUND_FIELDS = frozenset(("t", "tensors", "sparse_tensor", "sparse_tensors", "tp", "type_protos"))
_FIRST_IR_WITH_TYPES = 2


def attribute_problems(attribute: AttributeProto, setting: Setting, is_known: bool) -> list[Problem]:
    """`is_known` tells that a schema lists the attribute. Its subgraphs are not entered."""
    if not attribute.name:
        return [Problem("missing-name", "An attribute has no name.")]
    filled = [field.name for field, _ in attribute.ListFields() if field.name in _VALUE_FIELDS]
    problems = []
    if fault := _storage_fault(attribute, filled, setting, is_known):
        problems.append(Problem("malformed-attribute", f"The attribute {quoted(attribute.name)} {fault}."))
    if attribute.ref_attr_name:
        problems += _reference_problems(attribute, setting)
    for field in filled:
        if field in _COMPOUND_FIELDS:
            for problem in _content_problems(attribute, field, setting):
                message = f"In the attribute {quoted(attribute.name)}: {problem.message}"
                problems.append(problem._replace(message=message))
    return problems


def _content_problems(attribute: AttributeProto, field: str, setting: Setting) -> list[Problem]:
    problems = []
    if field in ("t", "tensors"):
        for tensor in (attribute.t,) if field == "t" else attribute.tensors:
            problems += tensor_problems(tensor, setting)
            check_element_type(tensor.data_type, setting)
    elif field in ("tp", "type_protos"):
        for declared in (attribute.tp,) if field == "tp" else attribute.type_protos:
            if setting.is_full and (problem := inner_problem(declared, is_required=True)):
                problems.append(problem)
    else:
        if setting.is_full:
            check_feature(SPARSE_DATA, setting)
        for sparse in (attribute.sparse_tensor,) if field == "sparse_tensor" else attribute.sparse_tensors:
            problems += sparse_tensor_problems(sparse, setting)
            check_element_type(sparse.values.data_type, setting)
    return problems


def _storage_fault(attribute: AttributeProto, filled: list[str], setting: Setting, is_known: bool) -> str:
    if len(filled) > 1:
        return f"has values in the fields {listed(filled, 'and')}"
    if filled and attribute.ref_attr_name and setting.is_full:
        return f"refers to {quoted(attribute.ref_attr_name)}, but also has a value in the field {filled[0]}"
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
        message = f"{start}, but the node is in no function."
        yield Problem("attribute-reference", message, severity=None if setting.is_full else "warning")
    elif target not in declared:
        message = f"{start}, which the function does not declare."
        yield Problem("attribute-reference", message, did_you_mean(target, declared))
