"""The ONNX operator standard as data that runs.

Only the registry is imported here. Everything else loads on first use, which keeps a lookup quick.
"""

from __future__ import annotations

from onnxdefs.registry import Registry
from onnxdefs.registry.default import (
    AI_ONNX_PREVIEW_DOMAIN,
    AI_ONNX_PREVIEW_TRAINING_DOMAIN,
    ONNX_DOMAIN,
    ONNX_ML_DOMAIN,
    deregister_schema,
    get_all_schemas,
    get_all_schemas_with_history,
    get_function_ops,
    get_schema,
    has,
    onnx_ml_opset_version,
    onnx_opset_version,
    register_schema,
    schema_version_map,
    set_domain_to_version,
)
from onnxdefs.schema import OpSchema, SchemaError

__version__ = "0.2.0"

__all__ = [
    "AI_ONNX_PREVIEW_DOMAIN",
    "AI_ONNX_PREVIEW_TRAINING_DOMAIN",
    "ONNX_DOMAIN",
    "ONNX_ML_DOMAIN",
    "ConversionError",
    "Diagnostic",
    "ExpansionError",
    "ModelError",
    "OpSchema",
    "Registry",
    "Report",
    "SchemaError",
    "accepts",
    "check",
    "checker",
    "convert",
    "deregister_schema",
    "diff",
    "diff_opsets",
    "expand",
    "get_all_schemas",
    "get_all_schemas_with_history",
    "get_function_ops",
    "get_schema",
    "has",
    "infer",
    "load",
    "onnx_ml_opset_version",
    "onnx_opset_version",
    "opset_ranges",
    "register_schema",
    "register_with_onnx",
    "runtimes",
    "save",
    "schema_version_map",
    "set_domain_to_version",
    "shape_inference",
]

_HOMES = {
    "ConversionError": "rewriting.errors",
    "Diagnostic": "reporting.diagnostics",
    "ExpansionError": "rewriting.expansion",
    "ModelError": "proto.files",
    "Report": "reporting.diagnostics",
    "accepts": "shape_inference.sizes.acceptance",
    "check": "checker",
    "checker": "checker",
    "convert": "converting",
    "diff": "authoring.diff.queries",
    "diff_opsets": "authoring.diff.queries",
    "expand": "rewriting.expansion",
    "infer": "shape_inference",
    "load": "proto.files",
    "opset_ranges": "rewriting.ranges",
    "register_with_onnx": "generators.onnx_schemas",
    "runtimes": "checker.support",
    "save": "proto.saving",
    "shape_inference": "shape_inference",
}


def _engine() -> Engine:
    from onnxdefs.checker import schema_methods

    return schema_methods


OpSchema._engine = _engine

TYPE_CHECKING = False
if TYPE_CHECKING:
    from onnxdefs import checker, shape_inference
    from onnxdefs.authoring.diff.queries import diff, diff_opsets
    from onnxdefs.checker import check
    from onnxdefs.checker.support import runtimes
    from onnxdefs.converting import convert
    from onnxdefs.generators.onnx_schemas import register_with_onnx
    from onnxdefs.proto.files import ModelError, load
    from onnxdefs.proto.saving import save
    from onnxdefs.reporting.diagnostics import Diagnostic, Report
    from onnxdefs.rewriting.errors import ConversionError
    from onnxdefs.rewriting.expansion import ExpansionError, expand
    from onnxdefs.rewriting.ranges import opset_ranges
    from onnxdefs.schema.op_schema import Engine
    from onnxdefs.shape_inference import infer
    from onnxdefs.shape_inference.sizes.acceptance import accepts
else:

    def __getattr__(name: str) -> object:
        if name not in _HOMES:
            raise AttributeError(f"module 'onnxdefs' has no attribute {name!r}")
        from importlib import import_module

        module = import_module(f"onnxdefs.{_HOMES[name]}")
        globals()[name] = found = module if name == _HOMES[name] else getattr(module, name)
        return found

    def __dir__() -> list[str]:
        return [*__all__, "__version__"]
