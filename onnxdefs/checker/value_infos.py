"""The declarations of a graph's inputs and outputs."""

from __future__ import annotations

from onnxdefs.proto import TypeProto, ValueInfoProto
from onnxdefs.reporting.diagnostics import Problem
from onnxdefs.values.elements import BY_NUMBER


def value_info_problems(info: ValueInfoProto, needs_type: bool) -> list[Problem]:
    """Only the inputs and outputs of the main graph need a type."""
    if not info.name:
        return [Problem("missing-name", "The value has no name.")]
    problem = _type_problem(info.type) if needs_type else None
    return [problem] if problem else []


def _type_problem(declared: TypeProto) -> Problem | None:
    kind, hint = declared.WhichOneof("value"), None
    if kind is None:
        return Problem("invalid-type", "An input or output of the main graph needs a type.")
    part = getattr(declared, kind)
    if kind == "opaque_type":
        lack = None if part.name else "name"
    elif kind in ("sequence_type", "optional_type"):
        lack = None if part.HasField("elem_type") else "type for what it holds"
    elif kind == "map_type":
        has_key = part.key_type in BY_NUMBER
        lack = "known key type" if not has_key else None if part.HasField("value_type") else "value type"
    elif part.elem_type not in BY_NUMBER:
        lack = "known element type"
    else:
        lack = None if part.HasField("shape") else "shape"
        hint = "declare at least the rank; the dims may stay unknown."
    name = kind.removesuffix("_type").replace("_", " ")
    return Problem("invalid-type", f"The {name} type has no {lack}.", hint) if lack else None
