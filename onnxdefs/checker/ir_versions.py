"""Each type and feature in use is known to the model's IR version.

The mistake is in the model's header, so it is reported there, once for each.
"""

from __future__ import annotations

from collections.abc import Iterable
from operator import attrgetter
from typing import NamedTuple

from onnxdefs.checker.setting import Setting
from onnxdefs.model.findings import HEADER
from onnxdefs.model.nodes import Block, BoundFunction
from onnxdefs.proto import IR_VERSION
from onnxdefs.reporting.codes import Severity
from onnxdefs.reporting.diagnostics import Problem
from onnxdefs.values.elements import BY_NUMBER, FIRST_IR
from onnxdefs.values.unknown import UNKNOWN
from onnxdefs.values.value_types import ValueType


class Feature(NamedTuple):
    """A reader of an earlier version skips it. That is an error where the results would change."""

    name: str
    first_ir: int
    severity: Severity = "error"


ANNOTATIONS = Feature("A quantization annotation", 5, "warning")
SPARSE_DATA = Feature("A sparse tensor", 6)
TRAINING = Feature("Training information", 7)
FUNCTIONS = Feature("A model-local function", 8)
ATTRIBUTE_DEFAULTS = Feature("A default for a function's attribute", 9)
OVERLOADS = Feature("An overload of a function", 10)
FUNCTION_TYPES = Feature("The value_info of a function", 10, "warning")
METADATA = Feature("Metadata on a part of the model", 10, "warning")
DEVICES = Feature("A device configuration", 11, "warning")
_KINDS = {"sparse_tensor": Feature("The sparse tensor type", 8), "optional": Feature("The optional type", 8)}
# ONNX-ML had these from the start, and a model need not say that it is written for that variant.
_ML_KINDS = {"seq": Feature("The sequence type", 6, "warning"), "map": Feature("The map type", 6, "warning")}
_OUTLINE = attrgetter("kind", "dtype", "element")
_GRAPH_FIELDS = {
    "quantization_annotation": ANNOTATIONS,
    "sparse_initializer": SPARSE_DATA,
    "metadata_props": METADATA,
}
_FUNCTION_FIELDS = {
    "attribute_proto": ATTRIBUTE_DEFAULTS,
    "overload": OVERLOADS,
    "metadata_props": METADATA,
    "value_info": FUNCTION_TYPES,
}


def check_feature(feature: Feature, setting: Setting) -> None:
    if feature.first_ir > setting.ir_version:
        message = f"{feature.name} is not in IR version {setting.ir_version}."
        hint = f"raise ir_version to {feature.first_ir} or more."
        setting.findings.add(HEADER, Problem("ir-version", message, hint, feature.severity))


def check_element_type(number: int, setting: Setting) -> None:
    if (first := FIRST_IR.get(number, 0)) > setting.ir_version:
        check_feature(Feature(f"The element type {BY_NUMBER[number]}", first), setting)


def check_value_types(types: Iterable[ValueType | None], setting: Setting) -> None:
    """The types that inference found, which a runtime must know although the file does not name them."""
    if setting.ir_version < IR_VERSION:
        for kind, dtype, element in dict.fromkeys(map(_OUTLINE, filter(None, types))):
            if kind in _KINDS:
                check_feature(_KINDS[kind], setting)
            elif kind in _ML_KINDS and "ai.onnx.ml" not in setting.opsets:
                check_feature(_ML_KINDS[kind], setting)
            if dtype is not UNKNOWN:
                check_element_type(dtype, setting)
            if element is not UNKNOWN:
                check_value_types([element], setting)


def check_block_features(block: Block, setting: Setting) -> None:
    if setting.ir_version >= METADATA.first_ir:
        return
    is_function = isinstance(block, BoundFunction)
    for field, feature in (_FUNCTION_FIELDS if is_function else _GRAPH_FIELDS).items():
        if getattr(block.proto, field):
            check_feature(feature, setting)
    if not setting.warns:
        return
    parts = [node.proto for node in block.nodes]
    for field in ("value_info",) if is_function else ("value_info", "input", "output", "initializer"):
        parts += getattr(block.proto, field)[:]
    if [part for part in parts if part.metadata_props]:
        check_feature(METADATA, setting)
