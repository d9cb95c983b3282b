"""Holding a schema's examples against its rules."""

from __future__ import annotations

import math
import os
from collections.abc import Collection, Iterator, Mapping
from typing import NamedTuple

from onnxdefs.authoring.explanations import Evaluation
from onnxdefs.drawing.examples import Literal, ReadExample, literal_type, named_values, read_example
from onnxdefs.proto.literals import flatten, tensor_from_literal
from onnxdefs.proto.value_types import read_type
from onnxdefs.registry import Registry
from onnxdefs.reporting.diagnostics import Diagnostic, Problem, did_you_mean, quoted
from onnxdefs.schema import OpSchema, layout, rule_code
from onnxdefs.schema.behaviour import Snippet
from onnxdefs.shape_inference.symbols import Symbols
from onnxdefs.shape_inference.walk import needs_more_than_rules
from onnxdefs.values.arithmetic import equal
from onnxdefs.values.unknown import UNKNOWN, Violation
from onnxdefs.values.value_types import ValueType, both, show, without_value


class _Fault(NamedTuple):
    predicate: str
    """What the example does, as the end of a sentence."""
    hint: str | None = None


def lint_examples(schema: OpSchema, registry: Registry) -> Iterator[Diagnostic]:
    for example in schema.examples:
        try:
            check_contents(schema, example)
            faults = list(_faults(schema, example, read_example(schema, example, registry)))
        except (ValueError, TypeError) as error:
            faults = [_Fault(f"is malformed: {error}")]
        yield from (at_example(schema, example, "bad-example", *fault) for fault in faults)


def check_contents(schema: OpSchema, example: Literal) -> None:
    """Raises ValueError or TypeError for `data` or `items` that do not fit their type and shape."""
    for side in ("inputs", "outputs"):
        for _, literal in named_values(schema, example, side):
            if literal:
                _check_content(literal)


def _check_content(literal: Literal) -> None:
    kind = read_type(literal_type(literal)).kind
    if "items" in literal and kind not in ("seq", "optional"):
        raise ValueError(f"{literal['type']} has no `items`; they are for a sequence or an optional")
    if "data" in literal and kind != "map":
        tensor_from_literal(literal)
    elif "data" in literal and not isinstance(literal["data"], Mapping):
        raise ValueError("the `data` of a map is a mapping")
    for item in literal.get("items", ()):
        _check_content(item)


def at_example(schema: OpSchema, example: Literal, code: str, predicate: str, hint: str | None) -> Diagnostic:
    file, line, column = example["place"]
    message = f"In {schema.label}, the example {quoted(example.get('title', ''))} {predicate}"
    return Problem(code, message, hint).in_file(os.path.join(layout.STANDARD, file), line, column)


def _faults(schema: OpSchema, example: Literal, read: ReadExample) -> Iterator[_Fault]:
    found = {each.code.removeprefix(rule_code(schema, "")): each for each in read.findings.diagnostics}
    rules = {rule.id: [rule.that] for rule in schema.rules.require}
    breaks = example.get("breaks")
    if breaks and breaks not in found:
        hint = _workings(read, rules[breaks]) if breaks in rules else did_you_mean(breaks, rules)
        broken = ", ".join(map(quoted, found)) or "nothing"
        yield _Fault(f"should break {quoted(breaks)}, but breaks {broken}.", hint)
        return
    for code, diagnostic in found.items():
        if code == "not-inferred" or (diagnostic.severity == "error" and not breaks):
            yield _Fault(
                f"gives {diagnostic.code}: {diagnostic.message}", _workings(read, rules.get(code, ()))
            )
    for index, (name, literal) in enumerate(named_values(schema, example, "outputs")):
        if literal and not read.findings.errors and "not-inferred" not in found:
            own = schema.rules.outputs.get(schema.outputs[min(index, len(schema.outputs) - 1)].name, {})
            has_rule = bool(own.keys() & {"shape", "like"}) or needs_more_than_rules(schema)
            inferred, stated = read.values.type_of(name), stated_type(literal, read)
            if fault := _disagreement(inferred, stated, literal) or _doubt(
                inferred, stated, literal, has_rule
            ):
                hint = _workings(read, own.values()) if has_rule else "give the output a `shape`."
                yield _Fault(f"gives {quoted(name)} {fault}", hint)


def stated_type(literal: Literal, read: ReadExample) -> ValueType:
    """A dim may be a formula of the names in the example's inputs."""
    symbols = Symbols(info.type for info in read.model.graph.input)
    return read_type(
        literal_type(literal),
        lambda name: symbols.dim(name) if (dim := symbols.formula(name)) is UNKNOWN else dim,
    )


def confirms_shape(inferred: ValueType, stated: ValueType) -> bool:
    """Whether each dim that is stated surely has that size."""
    if stated.element is not UNKNOWN:
        return inferred.element is not UNKNOWN and confirms_shape(inferred.element, stated.element)
    if stated.shape is UNKNOWN:
        return True
    return (
        inferred.shape is not UNKNOWN
        and len(inferred.shape) == len(stated.shape)
        and all(
            b is UNKNOWN or equal(a, b) is True for a, b in zip(inferred.shape, stated.shape, strict=True)
        )
    )


def _workings(read: ReadExample, rules: Collection[Snippet]) -> str | None:
    """What the rules come to for the example, and the steps on the way."""
    if not rules or read.node.form.misfits:
        return None
    evaluation = Evaluation(read.node.form, read.inputs)
    results = " and ".join(
        f"`{' '.join(each.text.split())}` is {evaluation.value(each.text)}" for each in rules
    )
    return f"{results}, with {steps}." if (steps := evaluation.summary(rules)) else f"{results}."


def _doubt(inferred: ValueType, stated: ValueType, literal: Literal, has_rule: bool) -> str | None:
    """A shape may depend on the data. Then an example has data, and running it confirms the shape."""
    if has_rule and literal.keys() & {"data", "items"}:
        return None
    if confirms_shape(inferred, stated) and (inferred.type_string or not stated.type_string):
        return None
    return f"the type {stated}, which the rules cannot confirm: they give {inferred}."


def _disagreement(inferred: ValueType, stated: ValueType, literal: Literal) -> str | None:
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
