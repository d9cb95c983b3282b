"""From a resolved document to a schema: the keys that need more than reading, and their faults."""

from __future__ import annotations

from collections.abc import Mapping
from contextlib import suppress
from typing import Any

from onnxdefs.compiler.documents import FilePosition, Table, Text, plain
from onnxdefs.compiler.keys import read, snippet, stated
from onnxdefs.compiler.library import Library
from onnxdefs.reporting.diagnostics import quoted
from onnxdefs.rules.syntax import RuleError, parse_expression
from onnxdefs.rules.tree import Invocation, Name
from onnxdefs.schema.behaviour import (
    OUTPUT_RULES,
    Change,
    Requirement,
    Rules,
    Snippet,
)
from onnxdefs.schema.frozen import FrozenDict, freeze
from onnxdefs.schema.op_schema import OpSchema
from onnxdefs.schema.parts import Attribute, AttrType, FormalParameter
from onnxdefs.values.elements import BY_NAME, BY_NUMBER
from onnxdefs.values.typestrings import canonical_type

PLACEHOLDER = "TODO"
_INT64 = range(-(2**63), 2**63)
_KINDS_WITH = {
    "minimum": ("int", "float"),
    "maximum": ("int", "float"),
    "values": ("int", "string"),
    "is_element_type": ("int",),
}


class Lowering:
    def __init__(self, library: Library, document: Table) -> None:
        self.library, self.faults, self.document = library, library.faults, document

    def schema(self, name: str, domain: str, version: int, file: str) -> OpSchema:
        """It has no body and no migration yet, since those are checked against it."""
        document = self.document
        signature = OpSchema(
            name,
            domain,
            version,
            f"{document.get('summary', '')}\n\n{document.get('description', '').strip()}",
            inputs=self._parameters("inputs"),
            outputs=self._parameters("outputs"),
            type_constraints=[(each, types, "") for each, types in plain(document.get("types", {})).items()],
            attributes=[self._attribute(*each) for each in document.get("attributes", {}).items()],
            node_determinism=OpSchema.NodeDeterminism.Deterministic,
        )
        self._check_whole()
        done = ("inputs", "outputs", "type_constraints", "attributes", "body", "migration")
        fields = stated(
            OpSchema,
            document,
            **{each: getattr(signature, each) for each in done},
            changes=_changes(document),
            examples=freeze([plain(e) | {"place": list(e.place)} for e in document.get("examples", ())]),
        )
        return signature._replace(**fields, rules=_rules(document), file=file, line=document.place.line)

    def _parameters(self, section: str) -> list[FormalParameter]:
        entries = self.document.get(section, [])
        return [self._parameter(entry, entry is entries[-1]) for entry in entries]

    def _parameter(self, entry: Table, is_last: bool) -> FormalParameter:
        name = quoted(entry["name"])
        if entry.get("variadic") and not is_last:
            self.faults.add(
                entry.key_places["variadic"], "bad-parameter", f"{name} is variadic, but not the last."
            )
        if entry.get("variadic") and entry.get("optional"):
            message = f"{name} is both variadic and optional."
            self.faults.add(
                entry.key_places["optional"], "bad-parameter", message, "write min_arity: 0 instead."
            )
        kind, variables = str(entry.get("type", "tensor(float)")), tuple(self.document.get("types", ()))
        try:
            kind = kind if kind in variables else canonical_type(kind)
        except ValueError as error:
            self.library.report_type(kind, entry.places["type"], error, variables)
        return FormalParameter("", "")._replace(**stated(FormalParameter, entry, type_str=kind))

    def _attribute(self, name: str, entry: Table) -> Attribute:
        attribute = Attribute(str(name), AttrType.INT, required=False)
        if "type" not in entry:
            return attribute  # Reported already; the name stays defined for the rules.
        fields, kind = stated(Attribute, entry, default=None), entry["type"].removesuffix("s")
        for field, kinds in _KINDS_WITH.items():
            if field in fields and kind not in kinds:
                key = Attribute._declared[field].name
                message = f'"{key}" does not apply to an attribute of type {entry["type"]}.'
                self.faults.add(entry.key_places[key], "bad-default", message)
                del fields[field]
        if "values" in fields and kind == "int":
            fields["values"] = self._numbered(fields["values"], entry["values"])
        if "computed_default" in fields:
            fields["computed_default"] = self._computed_default(name, entry, fields["computed_default"])
        attribute = attribute._replace(**fields)
        try:
            return attribute._replace(default=_default(attribute, plain(entry.get("default")), kind))
        except ValueError as error:
            self.faults.add(entry.places["default"], "bad-default", f"The default of {quoted(name)} {error}.")
            return attribute

    def _computed_default(self, name: str, entry: Table, text: Snippet) -> Snippet | None:
        """The name of a `let` that is `default(name, fallback)` stands for that fallback."""
        if rival := "required" if entry.get("required") else "default" * ("default" in entry):
            if entry.places[rival].file == text.file:  # Otherwise it overrides what was inherited.
                message = f'The computed default of {quoted(name)} can never apply beside "{rival}".'
                self.faults.add(entry.places["computed_default"], "bad-default", message)
            return None
        if text.text in (lets := self.document.get("let", {})):
            step = snippet(Snippet, lets, text.text)
            with suppress(RuleError):  # It is reported with the rules.
                match parse_expression(step.text):
                    case Invocation("default", (Name(first), fallback)) if first == name:
                        span = fallback.span
                        return Snippet(span.text, step.file, step.line + span.line, step.column + span.column)
        return text

    def _numbered(self, meanings: Mapping[str, str], values: Table) -> Mapping[int, str]:
        numbered = {}
        for key, meaning in meanings.items():
            try:
                numbered[int(key)] = meaning
            except ValueError:
                self.faults.add(
                    values.key_places[key], "bad-default", f"The value {quoted(key)} is not an integer."
                )
        return FrozenDict(numbered)

    def _check_whole(self) -> None:
        document = self.document
        for name, types in document.get("types", {}).items():
            if not types and not self.faults.count:
                self.faults.add(
                    document["types"].key_places[name], "bad-type", f"{quoted(name)} allows no type."
                )
        for section in ("input", "output"):
            entries = document.get(f"{section}s", [])
            if max(document.get(f"{section}_counts") or [0]) > len(entries) and not any(
                e.get("variadic") for e in entries
            ):
                message = f"A count is above the number of {section}s, which is {len(entries)}."
                self.faults.add(document.places[f"{section}_counts"], "bad-parameter", message)


def _default(attribute: Attribute, value: Any, kind: str) -> object:
    if value is None:
        return None
    if attribute.required:
        raise ValueError("can never apply, since the attribute is required")
    is_list = attribute.type.name != kind.upper()
    given: list[Any] = value if isinstance(value, list) else [value]
    if is_list != isinstance(value, list) or not all(_fits(item, kind) for item in given):
        raise ValueError(f"must be of type {attribute.type.name.lower()}, but is {value!r:.60}")
    items = [float(item) if kind == "float" else item for item in given]
    low, high = attribute.minimum, attribute.maximum
    for item in items:
        if attribute.values and item not in attribute.values:
            raise ValueError(f"is {item!r}, which is not among its values")
        if (low is not None and item < low) or (high is not None and item > high):
            raise ValueError(f"is {item!r}, which is outside its range")
        if attribute.is_element_type and item and item not in BY_NUMBER:
            raise ValueError(f"is {item!r}, which is no element type")
    return freeze(items if is_list else items[0])


def _fits(item: object, kind: str) -> bool:
    if kind == "tensor":
        return isinstance(item, dict) and str(item.get("type")) in BY_NAME and "data" in item
    if kind == "type_proto":
        try:
            return isinstance(item, str) and bool(canonical_type(item))
        except ValueError:
            return False
    if kind == "int":
        return type(item) is int and item in _INT64
    return type(item) in {"float": (int, float), "string": (str,)}.get(kind, ())


def _rules(document: Table) -> Rules:
    inputs, outputs = document.get("inputs", ()), document.get("outputs", ())
    patterns = {str(each["name"]): snippet(Snippet, each, "shape") for each in inputs if "shape" in each}
    results = {
        str(each["name"]): FrozenDict({k: snippet(Snippet, each, k) for k in OUTPUT_RULES if k in each})
        for each in outputs
        if not each.keys().isdisjoint(OUTPUT_RULES)
    }
    require = (read(Requirement, entry, id=str(name)) for name, entry in document.get("require", {}).items())
    fields = stated(Rules, document, require=tuple(filter(None, require)))
    return Rules(patterns=FrozenDict(patterns), outputs=FrozenDict(results), **fields)


def _changes(document: Table) -> tuple[Change, ...]:
    entries = document.get("changes", [])
    changes = (
        Change(each.strip()) if isinstance(each, str) else read(Change, each)
        for each in ([entries] if isinstance(entries, str) else entries)
    )
    return tuple(filter(None, changes))


def first_placeholder(data: object) -> FilePosition | None:
    """Where a document first has the placeholder for prose that is still to be written."""
    if isinstance(data, Text):
        return data.place if data.startswith(PLACEHOLDER) else None
    parts = data.values() if isinstance(data, dict) else data if isinstance(data, list) else ()
    return next(filter(None, map(first_placeholder, parts)), None)
