"""A template declares the names that it needs, and whoever uses it defines them."""

from __future__ import annotations

import ast
import os
from collections.abc import Iterable, Iterator
from contextlib import suppress

from onnxdefs.compiler.documents import Faults, FilePosition, Items, Table, Text
from onnxdefs.compiler.library import Library
from onnxdefs.compiler.reader import read_yaml
from onnxdefs.compiler.validation import validate
from onnxdefs.reporting.codes import Severity
from onnxdefs.reporting.diagnostics import Diagnostic, Problem, listed, quoted
from onnxdefs.rules.expressions import CONSTANTS
from onnxdefs.rules.patterns import bound_names
from onnxdefs.rules.syntax import RuleError, identifier, parse_expression, parse_statements, split_message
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
            if path.startswith(folder + os.sep) and (template := self._named(name)) is not None:
                found += self._undeclared(name, template)
        return [*found, *self._faults.sorted()]

    def blaming_users(self, operator_folder: str, faults: list[Diagnostic]) -> list[Diagnostic]:
        """An operator's faults, with each name that a template misses moved to the `use` that brought it."""
        by_place = {(each.file, each.line, each.column): each for each in faults}
        moved: dict[Diagnostic, Diagnostic] = {}
        for _, path in layout.version_files(operator_folder) if faults else ():
            if (document := read_yaml(path, Faults())) is not None:
                validate(document, "operator", Faults())
            for use in _uses(document) if document else ():
                for template in self._with_used([use], set()):
                    for name, place in _reads(template):
                        if place in by_place and name in template.get("needs", ()):
                            moved.setdefault(by_place[place], _unmet(use, name, place))
        return [moved.get(each, each) for each in faults]

    def _named(self, name: str) -> Table | None:
        return self._library.template(name, FilePosition("", 1, 1)) if name in self._files else None

    def _with_used(self, names: Iterable[str], seen: set[str]) -> Iterator[Table]:
        for name in names:
            if name not in seen and (template := self._named(name)) is not None:
                seen.add(name)
                yield template
                yield from self._with_used(_uses(template), seen)

    def needed(self, name: str) -> list[str]:
        """The names that a template, with those that it uses, reads and does not define."""
        parts = list(self._with_used([name], set()))
        defined = _ALWAYS_DEFINED.union(*map(_defined, parts))
        return sorted({read for part in parts for read, _ in _reads(part)} - defined)

    def _undeclared(self, name: str, template: Table) -> Iterator[Diagnostic]:
        needed, declared = self.needed(name), template.get("needs", Items(template.place))
        hint = f"write `needs: [{', '.join(needed)}]`." if needed else "remove `needs`."
        if missing := [each for each in needed if each not in declared]:
            message = f"The template reads {listed(map(quoted, missing), 'and')}, but does not declare so."
            # One without the key may be older than the key.
            severity: Severity | None = None if "needs" in template else "warning"
            yield Problem("template-needs", message, hint, severity).in_file(*declared.place)
        for each, place in declared.entries():
            if each not in needed:
                message = f"The template does not need {quoted(each)}."
                yield Problem("template-needs", message, hint).in_file(*place)


def _unmet(use: Text, name: str, read: FilePosition) -> Diagnostic:
    message = (
        f"The template {quoted(use)} needs the name {quoted(name)}, which this operator does not define."
    )
    hint = f"bind it in an input's shape, or define it in `let`. It is read at {read.file}:{read.line}."
    return Problem("template-needs", message, hint).in_file(*use.place)


def _uses(document: Table) -> list[Text]:
    names = document.get("use", ())
    return [names] if isinstance(names, Text) else list(names)


def _entries(template: Table, section: str) -> list[Table]:
    entries = template.get(section) or ()
    return [each for each in (entries.values() if isinstance(entries, Table) else entries) if each]


def _cases(template: Table) -> list[Table]:
    """Those of its migration. A direction may be a text instead."""
    routes = [(template.get("migrate") or {}).get(direction) for direction in ("up", "down")]
    return [case for route in routes if isinstance(route, Items) for case in route]


def _defined(template: Table) -> set[str]:
    attributes = {identifier(name) for name, entry in (template.get("attributes") or {}).items() if entry}
    names = attributes | {name for name, entry in (template.get("let") or {}).items() if entry is not None}
    for entry in (*_entries(template, "inputs"), *_entries(template, "outputs")):
        name = identifier(entry.get("name", ""))
        names |= {name, f"{name}_input"} if name in attributes else {name}
    for entry in _entries(template, "inputs"):
        for _, tree in _trees(entry.get("shape"), "shape"):
            names.update(bound_names(tree, ()) if isinstance(tree, ast.expr) else ())
    return names


def _reads(template: Table) -> Iterator[tuple[str, FilePosition]]:
    """Each name that a rule reads from outside itself, with the place at which the compiler would miss it."""
    fields = [(text, "let") for text in (template.get("let") or {}).values()]
    for section in ("inputs", "outputs", "require"):
        keys = ("like", "dtype", "shape", "value", "spread", "that", "message", "hint")
        fields += [(entry.get(key), key) for entry in _entries(template, section) for key in keys]
    fields.append(((template.get("function") or {}).get("body"), "body"))
    for case in _cases(template):
        fields += [(case.get(key), key) for key in ("when", "body", "impossible")]
        fields += [(text, "set") for text in (case.get("set") or {}).values()]
    for text, tree in (each for field in fields for each in _trees(*field)):
        parts = list(ast.walk(tree))
        callees = {id(each.func) for each in parts if isinstance(each, ast.Call)}
        names = [each for each in parts if isinstance(each, ast.Name) and id(each) not in callees]
        own = {each.id for each in names if isinstance(each.ctx, ast.Store)}
        own |= {each.arg for each in parts if isinstance(each, ast.arg)}
        own |= {each.name for each in parts if isinstance(each, ast.FunctionDef)}
        file, line, column = text.place
        for each in names:
            if each.id not in own:
                yield each.id, FilePosition(file, line + each.lineno - 1, column + each.col_offset)


def _trees(text: object, key: str) -> Iterator[tuple[Text, ast.AST]]:
    if not isinstance(text, Text):
        return
    with suppress(RuleError):  # It is reported for each operator that uses it.
        if key in ("message", "hint", "impossible"):
            yield from ((text, part) for part in split_message(text.strip()) if not isinstance(part, str))
        elif key == "body":
            yield text, ast.Module(parse_statements(text.source), [])
        else:
            yield text, parse_expression(text.source)
