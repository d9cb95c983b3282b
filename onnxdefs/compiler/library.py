"""The named type sets and the templates that a domain can use."""

from __future__ import annotations

from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from onnxdefs.compiler.documents import Faults, FilePosition, Items, Table, Text
from onnxdefs.compiler.reader import parse_yaml, read_yaml
from onnxdefs.compiler.validation import Form, validate
from onnxdefs.reporting.diagnostics import Diagnostic, did_you_mean, quoted
from onnxdefs.reporting.limits import MAX_TYPE_DEPTH, MAX_YAML_BYTES
from onnxdefs.schema import layout
from onnxdefs.values.elements import BY_NAME
from onnxdefs.values.typestrings import canonical_type, split_type


class Use(NamedTuple):
    """One entry of `use`."""

    name: str
    place: FilePosition
    arguments: Table
    """An expression for each parameter that is passed."""


def uses(document: Table) -> Iterator[Use]:
    entries = document.get("use", ())
    for entry in [entries] if isinstance(entries, Text) else entries:
        if isinstance(entry, Table):
            yield from (Use(name, entry.key_places[name], passed) for name, passed in entry.items())
        else:
            yield Use(entry, entry.place, Table(entry.place))


class Library:
    def __init__(self, domain_folder: str, faults: Faults) -> None:
        self.faults = faults
        self.type_sets: dict[str, list[str]] = {}
        type_files, self._template_files = layout.library_files(domain_folder)
        for path in type_files:
            for name, entries in (self._shared(path, "types") or {}).items():
                if name in self.type_sets or name in BY_NAME:
                    faults.add(
                        entries.place, "bad-type", f"The name {quoted(name)} stands for other types already."
                    )
                else:
                    self.type_sets[name] = self.expand(entries)

    def _shared(self, path: str, form: Form) -> Table | None:
        try:
            with open(path, "rb") as stream:
                document, diagnostics = _parse_shared(stream.read(MAX_YAML_BYTES + 1), path, form)
        except OSError:
            return read_yaml(path, self.faults)  # Which reports the cause.
        self.faults.extend(diagnostics)
        return document

    def template(self, name: str, place: FilePosition) -> Table | None:
        if name not in self._template_files:
            hint = did_you_mean(name, self._template_files)
            self.faults.add(place, "unknown-template", f"There is no template {quoted(name)}.", hint)
            return None
        return self._shared(self._template_files[name], "template")

    def templates_of(self, use: Use, seen: set[str]) -> Iterator[Table]:
        """The templates that a use brings in, less those `seen`, in the order in which they apply."""
        if use.name not in seen and (template := self.template(use.name, use.place)) is not None:
            seen.add(use.name)
            for inner in uses(template):
                yield from self.templates_of(inner, seen)
            yield template

    def expand(self, entries: Items) -> list[str]:
        """The type strings that a list stands for, without repeats."""
        found: dict[str, None] = {}
        for entry, place in entries.entries():
            try:
                found.update(dict.fromkeys(self.expand_entry(entry)))
            except ValueError as error:
                self.report_type(entry, place, error)
        return list(found)

    def expand_entry(self, entry: str) -> list[str]:
        """The types of one entry. A named set may stand inside `seq`, `optional` and `sparse_tensor`."""
        constructor, inner = split_type(entry)
        if not constructor and inner in self.type_sets:
            return self.type_sets[inner]
        if constructor in ("seq", "optional") and entry.count("(") <= MAX_TYPE_DEPTH:
            return [canonical_type(f"{constructor}({each})") for each in self.expand_entry(inner)]
        if constructor == "sparse_tensor" and inner in self.type_sets:
            return [canonical_type(f"sparse_{each}") for each in self.type_sets[inner]]
        return [canonical_type(entry)]

    def report_type(
        self, entry: str, place: FilePosition, error: ValueError, variables: tuple[str, ...] = ()
    ) -> None:
        innermost = entry.rstrip(") ").rpartition("(")[2]
        hint = did_you_mean(innermost, [*variables, *BY_NAME, *self.type_sets])
        if entry.count("(") != entry.count(")"):
            hint = "quote a type that has a comma in it."
        elif variables and not hint:
            hint = f"the type variables are {', '.join(variables)}."
        cause = "it is no element type, type variable or named set" if innermost == entry else error
        self.faults.add(place, "bad-type", f"Unknown type {quoted(entry)}: {cause}.", hint)


@lru_cache(maxsize=256)
def _parse_shared(content: bytes, path: str, form: Form) -> tuple[Table | None, list[Diagnostic]]:
    """Every operator reads these files again. Merging never changes a document, so one copy serves."""
    faults = Faults()
    if (document := parse_yaml(content, path, faults)) is not None:
        validate(document, form, faults)
    return document, faults.sorted()
