"""How operators and their rules are named, where one name may be in several domains."""

from __future__ import annotations

from onnxdefs.schema import layout
from onnxdefs.schema.domains import VENDOR_DOMAINS
from onnxdefs.schema.op_schema import LIBRARIES, OpSchema


def is_vendor_schema(schema: OpSchema) -> bool:
    """Whether it is one that we ship for a vendor's domain, rather than a user's own of that domain."""
    return schema.domain in VENDOR_DOMAINS and layout.is_standard_file(schema.file)


def operator_name(schema: OpSchema) -> str:
    """That of a vendor's operator has the domain, since the standard has namesakes."""
    return f"{schema.domain}.{schema.name}" if is_vendor_schema(schema) else schema.name


def rule_code(schema: OpSchema, rule_id: str) -> str:
    """The code of a finding."""
    return f"{operator_name(schema)}/{rule_id}"


def other_names(schema: OpSchema) -> list[str]:
    """A line for each library, such as `PyTorch: cat, concat`."""
    return [f"{LIBRARIES[key]}: {', '.join(names)}" for key, names in schema.known_as.items() if names]
