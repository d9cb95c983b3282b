"""A template declares the names that it takes and gives, and whoever uses it supplies the first."""

from __future__ import annotations

import os
from collections.abc import Iterator, Sequence
from contextlib import suppress

from onnxdefs.compiler.documents import Faults, FilePosition, Items, Table, Text
from onnxdefs.compiler.library import Library, Use, uses
from onnxdefs.compiler.reader import read_yaml
from onnxdefs.compiler.validation import validate
from onnxdefs.reporting.codes import Severity
from onnxdefs.reporting.diagnostics import Diagnostic, Problem, did_you_mean, listed, quoted
from onnxdefs.rules.expressions import CONSTANTS
from onnxdefs.rules.patterns import bound_names
from onnxdefs.rules.syntax import RuleError, identifier, parse_expression, parse_statements, split_message
from onnxdefs.rules.tree import Expression, Syntax, names_read
from onnxdefs.schema import layout

_ALWAYS_DEFINED = {*CONSTANTS, "_", "output_count", "index", "opset"}


class Templates:
    """Those that one domain can use."""

    def __init__(self, domain_folder: str) -> None:
        self._faults = Faults()
        self._library = Library(domain_folder, self._faults)
        self._files = layout.library_files(domain_folder)[1]

    def lint(self, folder: str) -> list[Diagnostic]:
        """The templates in a folder or below it, whether or not an operator uses them."""
        found: list[Diagnostic] = []
        for name, path in self._files.items():
            start = FilePosition(path, 1, 1)
            if path.startswith(folder + os.sep) and (parts := self._parts(Use(name, start, Table(start)))):
                found += _misdeclared(parts)
        return [*found, *self._faults.sorted()]

    def blaming_users(self, operator_folder: str, faults: list[Diagnostic]) -> list[Diagnostic]:
        """An operator's faults, with each name that a template misses moved to the `use` that brought it."""
        by_place = {(each.file, each.line, each.column): each for each in faults}
        moved: dict[Diagnostic, Diagnostic] = {}
        for _, path in layout.version_files(operator_folder) if faults else ():
            if (document := read_yaml(path, Faults())) is not None:
                validate(document, "operator", Faults())
            for use in uses(document) if document else ():
                for template in self._parts(use):
                    for name, place in names_read_by(template):
                        if place in by_place and name in _parameters(template):
                            moved.setdefault(by_place[place], _unmet(use, name, place))
        return [moved.get(each, each) for each in faults]

    def _parts(self, use: Use) -> list[Table]:
        return list(self._library.templates_of(use, set())) if use.name in self._files else []


def _parameters(template: Table) -> dict[str, FilePosition]:
    meant: dict[str, FilePosition] = template["parameters"].key_places if "parameters" in template else {}
    return meant | dict(template["needs"].entries() if "needs" in template else ())


def _misdeclared(parts: list[Table]) -> Iterator[Diagnostic]:
    """What is untrue in the head of a template, which is the last of `parts`, after those that it uses."""
    *inner, template = parts
    read = {name for part in parts for name, _ in names_read_by(part)}
    defined = _ALWAYS_DEFINED.union(*map(names_defined_by, parts))
    declared = _parameters(template)
    key = next((key for key in ("parameters", "needs") if key in template), None)
    if missing := sorted(read - defined - declared.keys()):
        message = f"The template reads {listed(map(quoted, missing), 'and')}, but does not declare so."
        hint = f"add `{missing[0]}: what it means` under `parameters`."
        # Without either key it works all the same, and has only kept quiet.
        severity: Severity | None = None if key else "warning"
        place = template.places[key] if key else template.place
        yield Problem("template-needs", message, hint, severity).in_file(*place)
    for name in sorted(declared.keys() - read.union(*map(_parameters, inner))):
        message = f"The template does not need {quoted(name)}."
        yield Problem("template-needs", message, "take it off the list.").in_file(*declared[name])
    for name in sorted(template.get("defines", {}).keys() - defined):
        message, guess = f"The template does not define {quoted(name)}.", did_you_mean(name, defined)
        yield Problem("template-needs", message, guess).in_file(*template["defines"].key_places[name])


def _unmet(use: Use, name: str, read: FilePosition) -> Diagnostic:
    message = (
        f"The template {quoted(use.name)} needs the name {quoted(name)}, which this operator does not define."
    )
    hint = f"pass it, as in `- {use.name}: {{{name}: ...}}`. It is read at {read.file}:{read.line}."
    return Problem("template-needs", message, hint).in_file(*use.place)


def _arguments(document: Table) -> list[tuple[str, object]]:
    return [argument for use in uses(document) for argument in use.arguments.items()]


def _entries(template: Table, section: str) -> list[Table]:
    entries = template.get(section) or ()
    return [each for each in (entries.values() if isinstance(entries, Table) else entries) if each]


def _cases(template: Table) -> list[Table]:
    """Those of its migration. A direction may be a text instead."""
    routes = [(template.get("migrate") or {}).get(direction) for direction in ("up", "down")]
    return [case for route in routes if isinstance(route, Items) for case in route]


def names_defined_by(template: Table) -> set[str]:
    attributes = {identifier(name) for name, entry in (template.get("attributes") or {}).items() if entry}
    names = attributes | {name for name, entry in (template.get("let") or {}).items() if entry is not None}
    names |= {name for name, argument in _arguments(template) if argument != name}
    for entry in (*_entries(template, "inputs"), *_entries(template, "outputs")):
        name = identifier(entry.get("name", ""))
        names |= {name, f"{name}_input"} if name in attributes else {name}
    for entry in _entries(template, "inputs"):
        for pattern in _trees(entry.get("shape"), "shape"):
            names.update(bound_names(pattern, ()) if isinstance(pattern, Expression) else ())
    return names


def names_read_by(template: Table) -> Iterator[tuple[str, FilePosition]]:
    """Each name that a rule reads from outside itself, with the place at which the compiler would miss it."""
    fields = [(text, "let") for text in (template.get("let") or {}).values()]
    fields += [(argument, "use") for _, argument in _arguments(template)]
    for section in ("inputs", "outputs", "require"):
        keys = ("like", "dtype", "shape", "value", "spread", "that", "message", "hint")
        fields += [(entry.get(key), key) for entry in _entries(template, section) for key in keys]
    fields.append(((template.get("function") or {}).get("body"), "body"))
    for case in _cases(template):
        fields += [(case.get(key), key) for key in ("when", "body", "impossible")]
        fields += [(text, "set") for text in (case.get("set") or {}).values()]
    for text, key in fields:
        for each in names_read(*_trees(text, key)):
            file, line, column = text.place
            yield each.name, FilePosition(file, line + each.span.line, column + each.span.column)


def _trees(text: object, key: str) -> Sequence[Syntax]:
    if isinstance(text, Text):
        with suppress(RuleError):  # It is reported for each operator that uses it.
            if key in ("message", "hint", "impossible"):
                return [part for part in split_message(text.strip()) if not isinstance(part, str)]
            return parse_statements(text.source) if key == "body" else [parse_expression(text.source)]
    return ()
