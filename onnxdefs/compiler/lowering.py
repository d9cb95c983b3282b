"""From a resolved document to a record, with the checks that JSON Schema cannot express."""

from __future__ import annotations

from typing import Literal

from onnxdefs.compiler.documents import FilePosition, Table, Text, plain
from onnxdefs.compiler.library import Library
from onnxdefs.reporting.diagnostics import quoted
from onnxdefs.schema.record_types import (
    AttributeRecord,
    ChangeRecord,
    Json,
    ParameterRecord,
    Record,
    RequirementRecord,
    SnippetRecord,
)
from onnxdefs.schema.records import CHANGE_RULES, OUTPUT_RULES
from onnxdefs.values.elements import BY_NAME, BY_NUMBER
from onnxdefs.values.typestrings import canonical_type

PLACEHOLDER = "TODO"
_INT64 = range(-(2**63), 2**63)
_KINDS_WITH: dict[Literal["min", "max", "values", "element_type"], tuple[str, ...]] = {
    "min": ("int", "float"),
    "max": ("int", "float"),
    "values": ("int", "string"),
    "element_type": ("int",),
}


class Lowering:
    def __init__(self, library: Library, document: Table) -> None:
        self.library, self.faults, self.document = library, library.faults, document

    def record(self, name: str, domain: str, version: int, file: str) -> Record:
        document = self.document
        stated = {key: document[key] for key in document if key not in ("extends", "use", "migrate")}
        identity = {"name": name, "domain": domain, "version": version, "file": file}
        record: Record = plain(stated | identity | {"line": document.place.line})
        record["inputs"] = self._parameters("inputs", ("shape",))
        record["outputs"] = self._parameters("outputs", OUTPUT_RULES)
        record["attributes"] = {
            name: self._attribute(name, e) for name, e in document.get("attributes", {}).items()
        }
        record["let"] = {name: snippet(document["let"], name) for name in document.get("let", ())}
        record["require"] = {
            name: requirement(entry)
            for name, entry in document.get("require", {}).items()
            if "that" in entry and "message" in entry
        }
        changes = document.get("changes", [])
        record["changes"] = [
            _change(each) for each in ([changes] if isinstance(changes, str) else changes) if each
        ]
        record["examples"] = [
            plain(each) | {"place": list(each.place)} for each in document.get("examples", ())
        ]
        self._check_whole()
        return record

    def _parameters(self, section: str, rules: tuple[str, ...]) -> list[ParameterRecord]:
        entries = self.document.get(section, [])
        return [self._parameter(entry, entry is entries[-1], rules) for entry in entries]

    def _parameter(self, entry: Table, is_last: bool, rules: tuple[str, ...]) -> ParameterRecord:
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
        record: ParameterRecord = plain(entry) | {key: snippet(entry, key) for key in rules if key in entry}
        variables = tuple(self.document.get("types", ()))
        if record.setdefault("type", "tensor(float)") not in variables:
            try:
                record["type"] = canonical_type(record["type"])
            except ValueError as error:
                self.library.report_type(record["type"], entry.places["type"], error, variables)
        return record

    def _attribute(self, name: str, entry: Table) -> AttributeRecord:
        record: AttributeRecord = plain(entry)
        if "type" not in entry:
            return {"type": "int"}  # Reported already; the name stays defined for the rules.
        kind = entry["type"].removesuffix("s")
        for key, kinds in _KINDS_WITH.items():
            if key in entry and kind not in kinds:
                message = f'"{key}" does not apply to an attribute of type {entry["type"]}.'
                self.faults.add(entry.key_places[key], "bad-default", message)
                del record[key]
        if "values" in record:
            record["values"] = self._values(entry["values"], kind)
        if "default" in entry:
            try:
                record["default"] = _default(record, kind)
            except ValueError as error:
                self.faults.add(
                    entry.places["default"], "bad-default", f"The default of {quoted(name)} {error}."
                )
                del record["default"]
        return record

    def _values(self, values: Table, kind: str) -> list[tuple[int | str, str]]:
        pairs = []
        for key, meaning in values.items():
            try:
                pairs.append((int(key) if kind == "int" else key, meaning.strip()))
            except ValueError:
                self.faults.add(
                    values.key_places[key], "bad-default", f"The value {quoted(key)} is not an integer."
                )
        return pairs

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


def _default(attribute: AttributeRecord, kind: str) -> Json:
    if attribute.get("required"):
        raise ValueError("can never apply, since the attribute is required")
    value, is_list = attribute["default"], attribute["type"] != kind
    given = value if isinstance(value, list) else [value]
    if is_list != isinstance(value, list) or not all(_fits(item, kind) for item in given):
        raise ValueError(f"must be of type {attribute['type']}, but is {value!r:.60}")
    items = [float(item) if kind == "float" and isinstance(item, int) else item for item in given]
    for item in items:
        if attribute.get("values") and item not in dict(attribute["values"]):
            raise ValueError(f"is {item!r}, which is not among its values")
        if isinstance(item, int | float) and (
            item < attribute.get("min", item) or item > attribute.get("max", item)
        ):
            raise ValueError(f"is {item!r}, which is outside its range")
        if attribute.get("element_type") and item and item not in BY_NUMBER:
            raise ValueError(f"is {item!r}, which is no element type")
    return items if is_list else items[0]


def _fits(item: Json, kind: str) -> bool:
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


def requirement(entry: Table) -> RequirementRecord:
    rules = {key: snippet(entry, key) for key in ("that", "message", "hint") if key in entry}
    record: RequirementRecord = plain(entry) | rules
    return record


def _change(entry: str | Table) -> ChangeRecord:
    if isinstance(entry, str):
        return {"note": str(entry)}
    record: ChangeRecord = {"note": str(entry.get("note", ""))}
    for key in CHANGE_RULES:
        if entry.get(key) is not None:
            record[key] = snippet(entry, key)
    return record


def snippet(table: Table, key: str) -> SnippetRecord:
    """Rule text with its place. YAML reads a rule such as `1` or `true` as a value, so that is undone."""
    value = table[key]
    if not isinstance(value, Text):
        return repr(value), *table.places[key]
    return str(value) if key in ("message", "hint", "impossible") else value.source, *value.place


def first_placeholder(data: object) -> FilePosition | None:
    """Where a document first has the placeholder for prose that is still to be written."""
    if isinstance(data, Text):
        return data.place if data.startswith(PLACEHOLDER) else None
    parts = data.values() if isinstance(data, dict) else data if isinstance(data, list) else ()
    return next(filter(None, map(first_placeholder, parts)), None)
