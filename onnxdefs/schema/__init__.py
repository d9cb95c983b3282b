"""Operator schemas as frozen data.

This part and the registry load whenever the package does. So they import neither `typing` nor
`dataclasses`, which take about 5 ms and 15 ms, where a whole lookup takes under 20 ms.
"""

from onnxdefs.schema.errors import SchemaError
from onnxdefs.schema.naming import rule_code
from onnxdefs.schema.op_schema import OpSchema

__all__ = ["OpSchema", "SchemaError", "rule_code"]
