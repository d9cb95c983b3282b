"""Whether two versions of an operator differ in what matters to a node."""

from __future__ import annotations

from collections.abc import Mapping

from onnxdefs.schema.behaviour import Snippet
from onnxdefs.schema.frozen import Frozen
from onnxdefs.schema.op_schema import OpSchema


def differ_beyond_types(a: OpSchema, b: OpSchema) -> bool:
    """Whether a field that `matters` differs. Allowed types, changes and migrations do not count."""
    return a._once(_essence) != b._once(_essence)


def _essence(value: object) -> object:
    """What matters of a value, without prose and without the places where rules were written."""
    match value:
        case Snippet():
            return value.text
        case Frozen():
            return [
                _essence(field.matters(each) if callable(field.matters) else each)
                for field, each in zip(value._declared.values(), value.__getstate__().values(), strict=True)
                if field.matters
            ]
        case Mapping():
            return {name: _essence(each) for name, each in value.items()}
        case tuple() | list():
            return list(map(_essence, value))
        case float():
            return value.hex()  # Which tells the two zeros apart, and makes NaN equal itself.
    return value
