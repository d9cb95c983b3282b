"""Type constraints: each value has an accepted type, and each type variable stands for one type."""

from __future__ import annotations

from functools import cached_property, lru_cache, reduce

from onnxdefs.model.forms import Inputs
from onnxdefs.model.signature import Signature
from onnxdefs.proto.literals import type_from_literal
from onnxdefs.proto.value_types import read_type
from onnxdefs.registry import Registry
from onnxdefs.reporting.diagnostics import Problem, listed, printable, quoted
from onnxdefs.schema import OpSchema
from onnxdefs.values.typestrings import bare, compact, split_type
from onnxdefs.values.unknown import UNKNOWN, Violation
from onnxdefs.values.value_types import ANYTHING, ValueType, both, either, without_shape

_MOST_REMEMBERED = 256

_Binding = tuple[ValueType, OpSchema.FormalParameter, int]


def bind_inputs(signature: Signature, inputs: Inputs) -> TypeVariables:
    """A schema works this out once for each combination of input types that it accepts."""
    accepted = signature.schema._once(_accepted)
    key = []  # A comprehension would cost a call for each node.
    for known in inputs:
        key.append(known and (known.dtype if known.kind == "tensor" else without_shape(known)))
    if (variables := accepted.get(tuple(key))) is None:
        variables = TypeVariables(signature.schema, {})
        variables._bind_inputs(inputs, signature.registry)
        if not variables.problems and len(accepted) < _MOST_REMEMBERED:
            accepted[tuple(key)] = variables
    return variables


def _accepted(schema: OpSchema) -> dict[object, TypeVariables]:
    return {}


class TypeVariables:
    """What a node's type variables stand for. `problems` has the first of each variable."""

    def __init__(self, schema: OpSchema, bound: dict[str, _Binding]) -> None:
        self.schema, self._bound = schema, bound
        self.problems: list[Problem] = []
        self._outputs: dict[int, ValueType] = {}
        self._settled: dict[tuple[int, str], TypeVariables] = {}

    def _bind_inputs(self, inputs: Inputs, registry: Registry) -> None:
        problems: dict[str, Problem] = {}
        formal, last = self.schema.inputs, len(self.schema.inputs) - 1
        for index, known in enumerate(inputs):
            parameter = formal[min(index, last)]
            if known and (problem := self._bind("input", parameter, index - last, known, registry)):
                problems.setdefault(parameter.type_str, problem)
                self._bound.setdefault(parameter.type_str, (without_shape(known), parameter, index - last))
        self.problems += problems.values()

    @cached_property
    def first_output(self) -> ValueType:
        return self.output_type(0)

    def output_type(self, index: int) -> ValueType:
        """What the type variables alone say about an output."""
        if (known := self._outputs.get(index)) is None:
            if index > (last := len(self.schema.outputs) - 1):
                return self.output_type(last)
            parameter = self.schema.outputs[index]
            bound = self._bound.get(parameter.type_str) if parameter.is_homogeneous else None
            known = self._outputs[index] = bound[0] if bound else _common_type(parameter.types)
        return known

    def settle_output(
        self, index: int, known: ValueType, registry: Registry
    ) -> tuple[ValueType, TypeVariables]:
        """An output's type from its rules, checked and completed, and what is then bound.

        Raises Violation.
        """
        text = known.type_string
        if self.problems:  # The output's type would only repeat the fault of an input.
            return known, self
        if text and (settled := self._settled.get((index, text))):
            return known, settled
        last, settled = len(self.schema.outputs) - 1, TypeVariables(self.schema, dict(self._bound))
        if problem := settled._bind(
            "output", self.schema.outputs[min(index, last)], index - last, known, registry
        ):
            raise Violation(problem.code, problem.message, problem.hint)
        if text:
            if index <= last:
                self._settled[index, text] = settled
            return known, settled
        try:
            return both(known, self.output_type(index)), self
        except Violation:
            return known, self

    def _bind(
        self,
        side: str,
        parameter: OpSchema.FormalParameter,
        offset: int,
        known: ValueType,
        registry: Registry,
    ) -> Problem | None:
        if (text := known.type_string) is None:
            if known.kind is UNKNOWN or any(split_type(each)[0] == known.kind for each in parameter.types):
                return None
            return self._refusal(side, parameter, offset, str(without_shape(known)), registry)
        if text not in parameter.types:
            return self._refusal(side, parameter, offset, text, registry)
        if not parameter.is_homogeneous:
            return None
        first, other, other_offset = self._bound.setdefault(
            parameter.type_str, (without_shape(known), parameter, offset)
        )
        if first.type_string == text:
            return None
        message = (
            f"{_name(other, other_offset)} is {bare(first.type_string or '')} and "
            f"{_name(parameter, offset)} is {bare(text)}, "
            f"but {self.schema.name} needs one type {parameter.type_str} for both."
        )
        return Problem("type-mismatch", message, "cast one of them." if side == "input" else None)

    def _refusal(
        self, side: str, parameter: OpSchema.FormalParameter, offset: int, text: str, registry: Registry
    ) -> Problem:
        schema = self.schema
        message = (
            f"The {side} {_name(parameter, offset)} of {schema.label} cannot be {printable(bare(text))}."
        )
        for other in registry.history(schema.name, schema.domain):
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
    if len(types) > 1 and all(split_type(each)[0] == "tensor" for each in types):
        return ValueType("tensor")
    common: ValueType = reduce(either, [read_type(type_from_literal(each)) for each in types] or [ANYTHING])
    return common
