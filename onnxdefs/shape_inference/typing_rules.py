"""Type constraints: each value has an accepted type, and each type variable stands for one type."""

from __future__ import annotations

from collections.abc import Sequence
from functools import lru_cache, reduce

from onnxdefs.proto.literals import type_from_literal
from onnxdefs.proto.value_types import read_type
from onnxdefs.registry import Registry
from onnxdefs.reporting.diagnostics import Problem, listed, printable, quoted
from onnxdefs.schema import OpSchema
from onnxdefs.values.typestrings import bare, compact
from onnxdefs.values.unknown import UNKNOWN, Violation
from onnxdefs.values.value_types import ANYTHING, ValueType, both, either, without_shape


class TypeVariables:
    """The bindings of one node's type variables."""

    __slots__ = ("schema", "registry", "_bound")

    def __init__(self, schema: OpSchema, registry: Registry) -> None:
        self.schema, self.registry = schema, registry
        self._bound: dict[str, tuple[str, ValueType, OpSchema.FormalParameter, int]] = {}

    def bind_inputs(self, inputs: Sequence[ValueType | None]) -> list[Problem]:
        """The first problem of each type variable."""
        problems: dict[str, Problem] = {}
        formal, last = self.schema.inputs, len(self.schema.inputs) - 1
        for index, known in enumerate(inputs):
            parameter = formal[min(index, last)]
            if known is not None and (problem := self._bind("input", parameter, index - last, known)):
                problems.setdefault(parameter.type_str, problem)
        return list(problems.values())

    def output_type(self, index: int) -> ValueType:
        """What the type variables alone say about an output."""
        parameter = self.schema.outputs[min(index, len(self.schema.outputs) - 1)]
        if parameter.is_homogeneous and (bound := self._bound.get(parameter.type_str)):
            return without_shape(bound[1])
        return _common_type(parameter.types)

    def settle_output(self, index: int, known: ValueType) -> ValueType:
        """An output's type from its rules, checked and completed. Raises Violation."""
        if known is ANYTHING:
            return self.output_type(index)
        last = len(self.schema.outputs) - 1
        if problem := self._bind("output", self.schema.outputs[min(index, last)], index - last, known):
            raise Violation(problem.code, problem.message, problem.hint)
        if known.type_string:
            return known
        try:
            completed: ValueType = both(known, self.output_type(index))
        except Violation:
            return known
        return completed

    def _bind(
        self, side: str, parameter: OpSchema.FormalParameter, offset: int, known: ValueType
    ) -> Problem | None:
        if (text := known.type_string) is None:
            if known.kind is UNKNOWN or any(each.startswith(f"{known.kind}(") for each in parameter.types):
                return None
            return self._refusal(side, parameter, offset, str(without_shape(known)))
        if text not in parameter.types:
            return self._refusal(side, parameter, offset, text)
        if not parameter.is_homogeneous:
            return None
        first, _, other, other_offset = self._bound.setdefault(
            parameter.type_str, (text, known, parameter, offset)
        )
        if first == text:
            return None
        message = (
            f"{_name(other, other_offset)} is {bare(first)} and {_name(parameter, offset)} is {bare(text)}, "
            f"but {self.schema.name} needs one type {parameter.type_str} for both."
        )
        return Problem("type-mismatch", message, "cast one of them." if side == "input" else None)

    def _refusal(self, side: str, parameter: OpSchema.FormalParameter, offset: int, text: str) -> Problem:
        schema = self.schema
        message = (
            f"The {side} {_name(parameter, offset)} of {schema.label} cannot be {printable(bare(text))}."
        )
        for other in self.registry.history(schema.name, schema.domain):
            namesakes = [
                p for p in (other.inputs if side == "input" else other.outputs) if p.name == parameter.name
            ]
            if other.since_version > schema.since_version and any(text in p.types for p in namesakes):
                return Problem(
                    "type-constraint", message, f"{bare(text)} is accepted from opset {other.since_version}."
                )
        return Problem("type-constraint", message, f"it can be {listed(compact(parameter.types))}.")


def _name(parameter: OpSchema.FormalParameter, offset: int) -> str:
    return quoted(f"{parameter.name}[{offset}]" if parameter.is_variadic else parameter.name)


@lru_cache(maxsize=1024)
def _common_type(types: frozenset[str]) -> ValueType:
    """What all of the types share."""
    if len(types) > 1 and all(each.startswith("tensor(") for each in types):
        return ValueType("tensor")
    common: ValueType = reduce(either, [read_type(type_from_literal(each)) for each in types] or [ANYTHING])
    return common
