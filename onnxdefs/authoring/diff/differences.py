"""What differs between two versions of an operator."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Mapping, Sequence
from typing import NamedTuple, TypeVar

from onnxdefs.authoring.diff.migrations import Move, moves_between
from onnxdefs.schema import OpSchema, rule_code
from onnxdefs.schema.behaviour import Snippet
from onnxdefs.schema.domains import domain_name
from onnxdefs.values.typestrings import compact

T = TypeVar("T")


class Difference(NamedTuple):
    """One fact that differs."""

    kind: str
    """`operator`, `input`, `output`, `attribute`, `default`, `values`, `types`, `rule` or `function`."""
    name: str
    change: str
    """`added`, `removed`, `changed`, `became-input` or `became-attribute`."""
    old: object = None
    new: object = None

    @property
    def subject(self) -> str:
        return f"{self.kind}{' of' * (self.kind in ('default', 'values', 'types'))} {self.name}"

    def __str__(self) -> str:
        subject = self.subject
        if self.change.startswith("became"):
            return f"{subject} became an {self.change.removeprefix('became-')}"
        if self.change == "changed":
            return f"{subject}: {_shown(self.old)} -> {_shown(self.new)}"
        detail = self.new if self.change == "added" else self.old
        return subject if detail is None else f"{subject}: {_shown(detail)}"


class Note(NamedTuple):
    """One of the `changes` of a version."""

    version: int
    text: str
    alters_result_when: str | None

    @property
    def occasion(self) -> str:
        return "of every node" if self.alters_result_when == "True" else f"when {self.alters_result_when}"


class OperatorDiff(NamedTuple):
    """An operator at two opsets. A version is None where the opset lacks the operator."""

    name: str
    domain: str
    old_version: int | None
    new_version: int | None
    differences: Sequence[Difference]
    notes: Sequence[Note]
    migrations: Sequence[Move] = ()

    @property
    def heading(self) -> str:
        if self.old_version == self.new_version:
            return f"{self.name}: version {self.new_version} in both"
        if None in (self.old_version, self.new_version):
            event = "added in" if self.new_version else "absent before"
            return f"{self.name}: {event} opset {self.new_version or self.old_version}"
        return f"{self.name}: version {self.old_version} -> {self.new_version}"

    def to_json(self) -> dict[str, object]:
        parts = {
            "differences": [d._asdict() for d in self.differences],
            "notes": [n._asdict() for n in self.notes],
            "migrations": [each._asdict() for each in self.migrations],
        }
        return self._asdict() | parts


def operator_diff(history: Sequence[OpSchema], old: OpSchema | None, new: OpSchema | None) -> OperatorDiff:
    before, after = (schema.since_version if schema else None for schema in (old, new))
    low, high = sorted((before or 0, after or 0))
    notes = [
        Note(schema.since_version, change.note, _condition(change.alters_result_when))
        for schema in history
        if low and low < schema.since_version <= high
        for change in schema.changes
    ]
    found = list(differences(old, new)) if old and new else []
    moves = moves_between(history, before or 0, after or 0)
    return OperatorDiff(history[0].name, domain_name(history[0].domain), before, after, found, notes, moves)


def differences(old: OpSchema, new: OpSchema) -> Iterator[Difference]:
    if old.deprecated != new.deprecated:
        yield Difference("operator", "deprecation", "added" if new.deprecated else "removed")
    to_input = (old.attributes.keys() - new.attributes.keys()) & (_names(new.inputs) - _names(old.inputs))
    to_attribute = (new.attributes.keys() - old.attributes.keys()) & (_names(old.inputs) - _names(new.inputs))
    yield from (Difference("attribute", name, "became-input") for name in sorted(to_input))
    yield from (Difference("input", name, "became-attribute") for name in sorted(to_attribute))
    for kind, facts in _FACTS.items():
        for found in _compare(kind, facts(old), facts(new)):
            if kind not in ("input", "attribute") or found.name not in to_input | to_attribute:
                yield found
    for name in (name for name in new.attributes if name in old.attributes):
        before, after = old.attributes[name], new.attributes[name]
        if before.default != after.default:
            yield Difference("default", name, "changed", before.default, after.default)
        yield from _compare_sets("values", name, list(before.values), list(after.values), list)
    yield from _type_differences(old, new)
    if bool(old.body) != bool(new.body):
        yield Difference("function", "body", "added" if new.body else "removed")


def _names(parameters: Sequence[OpSchema.FormalParameter]) -> set[str]:
    return {parameter.name for parameter in parameters}


def _parameters(parameters: Sequence[OpSchema.FormalParameter]) -> dict[str, str]:
    def form(parameter: OpSchema.FormalParameter) -> str:
        return (
            f"{parameter.min_arity} or more"
            if parameter.is_variadic
            else "optional"
            if parameter.is_optional
            else "required"
        )

    return {each.name: f"{form(each)}, at position {index}" for index, each in enumerate(parameters)}


def _attributes(schema: OpSchema) -> dict[str, str]:
    return {
        name: each.type.name.lower() + ", required" * each.required
        for name, each in schema.attributes.items()
    }


def _rules(schema: OpSchema) -> dict[str, str]:
    rules = {rule_code(schema, each.id): each.that for each in schema.rules.require}
    rules |= {f"for the shape of {name}": pattern for name, pattern in schema.rules.patterns.items()}
    return {name: " ".join(rule.text.split()) for name, rule in rules.items()}


_FACTS: dict[str, Callable[[OpSchema], Mapping[str, str]]] = {
    "input": lambda schema: _parameters(schema.inputs),
    "output": lambda schema: _parameters(schema.outputs),
    "attribute": _attributes,
    "rule": _rules,
}


def _compare(kind: str, old: Mapping[str, str], new: Mapping[str, str]) -> Iterator[Difference]:
    for name in {**old, **new}:
        if old.get(name) != new.get(name):
            change = "added" if name not in old else "removed" if name not in new else "changed"
            yield Difference(kind, name, change, old.get(name), new.get(name))


def _compare_sets(
    kind: str, name: str, old: Sequence[T], new: Sequence[T], spell: Callable[[list[T]], list[T]]
) -> Iterator[Difference]:
    if gone := [each for each in old if each not in new]:
        yield Difference(kind, name, "removed", old=spell(gone))
    if come := [each for each in new if each not in old]:
        yield Difference(kind, name, "added", new=spell(come))


def _type_differences(old: OpSchema, new: OpSchema) -> Iterator[Difference]:
    """By parameter, since type variables get renamed. Parameters that change alike share an entry."""
    groups: dict[tuple[frozenset[str], frozenset[str]], dict[str, None]] = {}
    for earlier, later in ((old.inputs, new.inputs), (old.outputs, new.outputs)):
        before = {parameter.name: parameter.types for parameter in earlier}
        for parameter in later:
            types = before.get(parameter.name, parameter.types)
            groups.setdefault((types - parameter.types, parameter.types - types), {})[parameter.name] = None
    for (gone, come), names in groups.items():
        yield from _compare_sets("types", ", ".join(names), list(gone), list(come), compact)


def _condition(snippet: Snippet | None) -> str | None:
    return None if snippet is None or snippet.text == "False" else " ".join(snippet.text.split())


def _shown(value: object) -> str:
    return ", ".join(map(str, value)) if isinstance(value, list) else "none" if value is None else str(value)
