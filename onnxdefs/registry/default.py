"""The registry that serves a call without `registry=`, behind the functions of `onnx.defs`."""

from __future__ import annotations

from _thread import RLock

from onnxdefs.registry.registry import Registry
from onnxdefs.schema import OpSchema
from onnxdefs.schema.domains import VENDOR_DOMAINS

ONNX_DOMAIN = ""
ONNX_ML_DOMAIN = "ai.onnx.ml"
AI_ONNX_PREVIEW_DOMAIN = "ai.onnx.preview"
AI_ONNX_PREVIEW_TRAINING_DOMAIN = "ai.onnx.preview.training"

_lock = RLock()
_default: Registry | None = None
_has_plugins = False


def _without_plugins() -> Registry:
    global _default
    with _lock:
        if _default is None:
            _default = Registry.standard()
        return _default


def default_registry() -> Registry:
    """The standard, the domains of installed packages, and whatever the program has registered."""
    global _has_plugins
    with _lock:
        if not _has_plugins:
            from onnxdefs.registry.plugins import load_plugins

            _has_plugins = True
            load_plugins(_without_plugins())
        return _without_plugins()


def get_schema(op_type: str, max_inclusive_version: int | str | None = None, domain: str = "") -> OpSchema:
    """The schema with the highest version not above the given one. Raises SchemaError.

    The second argument may be the domain instead, for the latest version.
    """
    # A package may replace a vendor's operator, but none of the standard's.
    is_vendors = domain in VENDOR_DOMAINS or max_inclusive_version in VENDOR_DOMAINS
    is_settled = not is_vendors and _without_plugins().has(op_type, max_inclusive_version, domain)
    registry = _without_plugins() if is_settled else default_registry()
    if isinstance(max_inclusive_version, str):
        return registry.get_schema(op_type, max_inclusive_version)
    return registry.get_schema(op_type, max_inclusive_version, domain)


def has(op_type: str, max_inclusive_version: int | str | None = None, domain: str = "") -> bool:
    """Whether `get_schema` would find a schema."""
    query = op_type, max_inclusive_version, domain
    return _without_plugins().has(*query) or default_registry().has(*query)


def get_all_schemas() -> list[OpSchema]:
    """The latest version of every operator."""
    return default_registry().get_all_schemas()


def get_all_schemas_with_history() -> list[OpSchema]:
    """Every version of every operator."""
    return default_registry().get_all_schemas_with_history()


def get_function_ops() -> list[OpSchema]:
    """The latest version of every operator that has a function body."""
    return default_registry().get_function_ops()


def register_schema(schema: OpSchema) -> None:
    """Add a schema, ours or onnx's, and widen its domain's range to hold it. Raises SchemaError."""
    default_registry().register_schema(schema)


def deregister_schema(op_type: str, version: int, domain: str = "") -> None:
    """Remove exactly this version of an operator. Raises SchemaError if there is none."""
    default_registry().deregister_schema(op_type, version, domain)


def schema_version_map() -> dict[str, tuple[int, int]]:
    """The first and the latest opset of each domain."""
    return default_registry().schema_version_map()


def set_domain_to_version(
    domain: str, min_version: int, max_version: int, last_release_version: int = -1
) -> None:
    """Add a domain, or change its range."""
    default_registry().set_domain_to_version(domain, min_version, max_version, last_release_version)


def onnx_opset_version() -> int:
    """The latest opset of the default domain."""
    return _without_plugins().domain(ONNX_DOMAIN).max_version


def onnx_ml_opset_version() -> int:
    """The latest opset of `ai.onnx.ml`."""
    return default_registry().domain(ONNX_ML_DOMAIN).max_version
