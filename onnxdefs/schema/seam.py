"""The one place where a schema reaches the parts that are built on top of it."""

from __future__ import annotations

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

_PROVIDERS = {
    "attribute_default": "onnxdefs.proto.literals",
    "attribute_literal": "onnxdefs.proto.literals",
    "static_function": "onnxdefs.bodies",
    "serialized_function": "onnxdefs.bodies",
    "serialized_function_for_node": "onnxdefs.bodies",
    "rules_as_function": "onnxdefs.shape_inference.context",
    "verify_node": "onnxdefs.checker",
}


def call(name: str, *arguments: object) -> Any:
    """Call a function of a later part, which is imported only now."""
    from importlib import import_module

    return getattr(import_module(_PROVIDERS[name]), name)(*arguments)
