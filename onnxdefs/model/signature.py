"""A node against its schema: the number of its inputs and outputs, and its attributes' names and types."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from functools import cached_property

from onnxdefs.registry import Registry
from onnxdefs.reporting.diagnostics import Problem, counted, did_you_mean, listed, nearest, quoted
from onnxdefs.rules.program import Program, program_of
from onnxdefs.schema import OpSchema

_TYPE_NAMES = {int(kind): kind.name.lower() for kind in OpSchema.AttrType}
_MOST_REMEMBERED = 64


def _fitting(schema: OpSchema) -> set[object]:
    """The combinations of inputs, outputs and attribute types that are known to make a valid node."""
    return set()


Operator = tuple[str, str, int | None]
"""A name, a domain, and the opset at which that domain is imported."""


def signatures_in(registry: Registry) -> dict[Operator, Signature]:
    """Those that have been found since the registry last changed."""
    return registry._once(_found)


def _found(registry: Registry) -> dict[Operator, Signature]:
    return {}


class Signature:
    """A schema as it applies at one opset. Hints come from the operator's other versions."""

    def __init__(self, schema: OpSchema, registry: Registry, opset: int) -> None:
        self.schema, self.registry, self.opset = schema, registry, opset
        self.fitting = schema._once(_fitting)

    @cached_property
    def program(self) -> Program:
        return program_of(self.schema)

    @cached_property
    def restricted(self) -> dict[str, OpSchema.Attribute]:
        """The attributes that have an enumeration or a range."""
        return {
            name: formal
            for name, formal in self.schema.attributes.items()
            if formal.values or formal.is_element_type or (formal.minimum, formal.maximum) != (None, None)
        }

    @classmethod
    def find(cls, registry: Registry, op_type: str, opset: int | None, domain: str) -> Signature | None:
        """None if the domain is not imported, or its opset lacks the operator."""
        schema = registry.find(op_type, opset, domain) if opset else None
        return cls(schema, registry, opset) if schema and opset else None

    def check(
        self, inputs: tuple[bool, ...], outputs: tuple[bool, ...], attributes: tuple[tuple[str, int], ...]
    ) -> Sequence[Problem]:
        """A false input or output is one that is left empty. An attribute is its name and type."""
        if (inputs, outputs, attributes) in self.fitting:
            return ()
        schema, problems = self.schema, list(self._attributes(attributes))
        # An attribute that has become an input is one mistake and not two.
        if not any(self._is_unknown(name) and name in self._input_names() for name, _ in attributes):
            problems += self._values("input", inputs, schema.inputs, schema.min_input, schema.max_input)
        problems += self._values("output", outputs, schema.outputs, schema.min_output, schema.max_output)
        is_usual = (inputs or outputs) and not schema.deprecated
        if is_usual and not problems and len(self.fitting) < _MOST_REMEMBERED:
            self.fitting.add((inputs, outputs, attributes))
        return problems

    def _is_unknown(self, name: str) -> bool:
        if not name or name in self.schema.attributes:
            return False
        return not (self.schema.allows_unchecked_attributes or name.startswith("__"))

    def _input_names(self) -> list[str]:
        return [parameter.name for parameter in self.schema.inputs]

    def _values(
        self,
        kind: str,
        values: Sequence[bool],
        formal: Sequence[OpSchema.FormalParameter],
        least: int,
        most: int,
    ) -> Iterator[Problem]:
        name, count = self.schema.name, len(values)
        counts = self.schema.input_counts if kind == "input" else self.schema.output_counts
        if not least <= count <= most or (counts and count not in counts):
            span = f"{least} or more" if OpSchema.is_infinite(most) else f"{least} to {most}"
            allowed = (
                counted(least, kind) if least == most else f"{listed(counts) if counts else span} {kind}s"
            )
            message = f"{name} has {allowed} in opset {self.opset}, but the node has {count}."
            yield Problem(f"{kind}-count", message, self._count_hint(kind, count, formal))
            return
        for index, (value, parameter) in enumerate(zip(values, formal, strict=False)):
            if not value and not parameter.is_optional and not parameter.is_variadic:
                subject = f"{kind.capitalize()} {index} of {name}, {quoted(parameter.name)},"
                yield Problem(f"missing-{kind}", f"{subject} is required but left empty.")

    def _count_hint(self, kind: str, count: int, formal: Sequence[OpSchema.FormalParameter]) -> str | None:
        for other in self._other_versions():
            parameters = other.inputs if kind == "input" else other.outputs
            if len(formal) < count <= len(parameters) and other.since_version > self.schema.since_version:
                name = parameters[count - 1].name
                if name in self.schema.attributes:
                    return f"{quoted(name)} is an attribute until opset {other.since_version}."
                return f"the {kind} {quoted(name)} was added in opset {other.since_version}."
        return (
            f"the {kind}s are {', '.join(str(each).partition(':')[0] for each in formal)}."
            if formal
            else None
        )

    def _attributes(self, attributes: Sequence[tuple[str, int]]) -> Iterator[Problem]:
        schema = self.schema
        seen: set[str] = set()
        meant: set[str | None] = set()
        for name, kind in attributes:
            formal = schema.attributes.get(name)
            if name in seen:
                yield Problem("duplicate-attribute", f"The attribute {quoted(name)} is set more than once.")
            elif formal is None:
                if self._is_unknown(name):
                    message = f"{schema.name} has no attribute {quoted(name)} in opset {self.opset}."
                    if not (hint := self._history_hint(name)):
                        meant.add(nearest(name, schema.attributes))
                    yield Problem("unknown-attribute", message, hint or self._spelling_hint(name))
            elif kind != formal.type:
                given = f"has type {_TYPE_NAMES[kind]}" if kind in _TYPE_NAMES else "has no type"
                needed = f"{schema.name} needs {_TYPE_NAMES[formal.type]}"
                yield Problem("attribute-type", f"The attribute {quoted(name)} {given}, but {needed}.")
            seen.add(name)
        for name, formal in schema.attributes.items():
            if formal.required and name not in seen and name not in meant:
                message = f"{schema.name} requires the attribute {quoted(name)} in opset {self.opset}."
                yield Problem("missing-attribute", message, self._becomes_input(name))

    def _other_versions(self) -> list[OpSchema]:
        return self.registry.history(self.schema.name, self.schema.domain)

    def _becomes_input(self, name: str) -> str | None:
        for other in self._other_versions():
            if other.since_version > self.schema.since_version and any(p.name == name for p in other.inputs):
                return f"{quoted(name)} is an attribute until opset {other.since_version}."
        return None

    def _history_hint(self, name: str) -> str | None:
        schema, history = self.schema, self._other_versions()
        having = [other.since_version for other in history if name in other.attributes]
        earlier = [version for version in having if version < schema.since_version]
        inputs = self._input_names()
        gone = next((o.since_version for o in history if earlier and o.since_version > earlier[-1]), None)
        if name in inputs:
            became = f"became an input in version {gone}" if gone else "is an input"
            return f"{quoted(name)} {became}; pass it as the {_ordinal(inputs.index(name))} input."
        if gone:
            return f"{quoted(name)} was removed in opset {gone}."
        return f"{quoted(name)} was added in opset {having[0]}." if having else None

    def _spelling_hint(self, name: str) -> str | None:
        if not (known := self.schema.attributes):
            return None
        return did_you_mean(name, known) or f"its attributes are {listed(known, 'and')}."


def _ordinal(index: int) -> str:
    words = ("first", "second", "third", "fourth", "fifth", "sixth", "seventh", "eighth", "ninth")
    return words[index] if index < len(words) else f"{index + 1}th"
