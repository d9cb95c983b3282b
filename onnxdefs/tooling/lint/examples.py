"""Running a schema's examples against its rules."""

from __future__ import annotations

import math
import os
from collections.abc import Iterator

from onnxdefs.proto.literals import flatten
from onnxdefs.proto.value_types import read_type
from onnxdefs.registry import Registry
from onnxdefs.reporting.diagnostics import Diagnostic, Problem, quoted
from onnxdefs.schema import OpSchema, layout, rule_code
from onnxdefs.tooling.examples import Literal, literal_type, named_values, run_example
from onnxdefs.values.unknown import UNKNOWN, Violation
from onnxdefs.values.value_types import ValueType, both, show, without_value


def lint_examples(schema: OpSchema, registry: Registry) -> Iterator[Diagnostic]:
    for example in schema.examples:
        file, line, column = example["place"]
        try:
            faults = list(_faults(schema, example, registry))
        except (ValueError, TypeError) as error:
            faults = [f"is malformed: {error}"]
        for fault in faults:
            message = f"In {schema.label}, the example {quoted(example.get('title', ''))} {fault}"
            yield Problem("bad-example", message).in_file(os.path.join(layout.STANDARD, file), line, column)


def _faults(schema: OpSchema, example: Literal, registry: Registry) -> Iterator[str]:
    values, findings = run_example(schema, example, registry)
    found = {each.code.removeprefix(rule_code(schema, "")): each for each in findings.diagnostics}
    breaks = example.get("breaks")
    if breaks and breaks not in found:
        yield f"should break {quoted(breaks)}, but breaks {', '.join(map(quoted, found)) or 'nothing'}."
        return
    for code, diagnostic in found.items():
        if code == "not-inferred" or (diagnostic.severity == "error" and not breaks):
            yield f"gives {diagnostic.code}: {diagnostic.message}"
    for name, literal in () if findings.errors else named_values(schema, example, "outputs"):
        if literal and (fault := _disagreement(values.type_of(name), literal)):
            yield f"gives {quoted(name)} {fault}"


def _disagreement(inferred: ValueType, literal: Literal) -> str | None:
    stated = read_type(literal_type(literal))
    try:
        both(without_value(inferred), stated)
    except Violation:
        return f"the type {stated}, but the rules give {inferred}."
    if inferred.kind == "tensor" and inferred.value is not UNKNOWN and "data" in literal:
        elements = flatten(literal["data"])[1]
        if len(elements) != len(inferred.value) or not all(map(_is_close, elements, inferred.value)):
            return f"the value {show(tuple(elements))}, but the rules give {show(inferred.value)}."
    return None


def _is_close(stated: object, inferred: object) -> bool:
    if isinstance(inferred, float) and isinstance(stated, int | float):
        return math.isclose(stated, inferred, rel_tol=1e-3, abs_tol=1e-4) or (
            stated != stated and inferred != inferred
        )
    return not isinstance(inferred, int | str) or stated == inferred
