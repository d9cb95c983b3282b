"""An attribute's value against its enumeration or range."""

from __future__ import annotations

from collections.abc import Mapping

from onnxdefs.model.signature import Signature
from onnxdefs.reporting.diagnostics import Problem, did_you_mean, listed, quoted
from onnxdefs.schema import OpSchema
from onnxdefs.values.elements import BY_NUMBER
from onnxdefs.values.unknown import UNKNOWN
from onnxdefs.values.value_types import show


def value_problems(signature: Signature, values: Mapping[str, object]) -> list[Problem]:
    """The first of each attribute. The attributes must have the types that the schema gives."""
    restricted, problems = signature.restricted, []
    for name, value in values.items():
        if name not in restricted or value is UNKNOWN:
            continue
        formal = restricted[name]
        for item in dict.fromkeys(value) if type(value) is tuple else (value,):
            if allowed := _allowed_instead(formal, item):
                subject = f"{'Each item of' if type(value) is tuple else 'The attribute'} {quoted(name)}"
                hint = _hint(signature, formal, item) if formal.values and item not in formal.values else None
                problems.append(
                    Problem("attribute-value", f"{subject} must be {allowed}, not {_spelled(item)}.", hint)
                )
                break
    return problems


def _allowed_instead(formal: OpSchema.Attribute, item: object) -> str | None:
    """What the attribute allows, in words, unless it allows the item."""
    if formal.values and item not in formal.values:
        return listed(map(_spelled, formal.values))
    if formal.is_element_type and item not in BY_NUMBER and item != formal.default:
        return "the number of an element type"
    low, high = formal.minimum, formal.maximum
    if isinstance(item, int | float) and (
        (low is not None and item < low) or (high is not None and item > high)
    ):
        return f"at least {low}" if high is None else f"at most {high}" if low is None else f"{low} to {high}"
    return None


def _spelled(value: object) -> str:
    return quoted(value) if isinstance(value, str) else show(value)


def _hint(signature: Signature, formal: OpSchema.Attribute, value: object) -> str | None:
    schema = signature.schema
    for other in signature.registry.history(schema.name, schema.domain):
        later = other.attributes.get(formal.name) if other.since_version > schema.since_version else None
        if later and value in later.values:
            return f"{_spelled(value)} was added in opset {other.since_version}."
    return did_you_mean(value, map(str, formal.values)) if isinstance(value, str) else None
