"""Operator schemas as frozen data.

This part and the registry load whenever the package does. So they import neither `typing` nor
`dataclasses`, either of which takes longer than a whole lookup.
"""

from onnxdefs.schema.errors import SchemaError
from onnxdefs.schema.op_schema import OpSchema

__all__ = ["OpSchema", "SchemaError"]
