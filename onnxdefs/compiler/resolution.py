"""Applying `extends` and `use`. No document is changed: each merge makes a new one."""

from __future__ import annotations

from collections.abc import Iterable

from onnxdefs.compiler.documents import Items, Table, Value
from onnxdefs.compiler.library import Library, Use, uses
from onnxdefs.reporting.diagnostics import did_you_mean, quoted
from onnxdefs.reporting.limits import MAX_YAML_DEPTH

_NOT_INHERITED = ("extends", "use", "changes", "parameters", "needs", "defines")


class Resolver:
    def __init__(self, library: Library) -> None:
        self.library, self.faults = library, library.faults

    def resolve(self, base: Table | None, document: Table) -> Table:
        """The version before, then each template, then the document itself."""
        if base is not None and "migrate" in base:  # A template may give one, but no version inherits it.
            base = _copy(base, base)
            del base["migrate"]
        return self._apply(base, document, (), set())

    def _apply(self, base: Table | None, document: Table, using: tuple[str, ...], used: set[str]) -> Table:
        passed = set(document.get("let") or ())
        for use in uses(document):
            if use.name in using or len(using) > MAX_YAML_DEPTH:
                self.faults.add(
                    use.place, "unknown-template", f"The template {quoted(use.name)} uses itself."
                )
            elif (template := self.library.template(use.name, use.place)) is not None:
                self._check_arguments(use, template, passed)
                before = base
                if use.name not in used:
                    used.add(use.name)
                    base = self._apply(base, template, (*using, use.name), used)
                base = _with_arguments(base, use, before)
        merged = _copy(base, document)
        for key in _NOT_INHERITED:
            merged.pop(key, None)
        for key, value in document.items():
            if value is None:
                self._drop(merged, key, document)
            else:
                merged.put(key, self._section(key, merged.get(key), value), document)
        return merged

    def _check_arguments(self, use: Use, template: Table, passed: set[str]) -> None:
        """All the rules of an operator share their names, so a file can give each only one meaning."""
        parameters = template.get("parameters", use.arguments)  # One that declares none takes any.
        for name, argument in use.arguments.items():
            place = use.arguments.key_places[name]
            if name not in parameters:
                message = f"The template {quoted(use.name)} has no parameter {quoted(name)}."
                hint = did_you_mean(name, parameters) or f"its parameters are {', '.join(parameters)}."
                self.faults.add(place, "template-needs", message, hint)
            elif argument != name:
                if name in passed:
                    message = f"This file gives {quoted(name)} a second meaning."
                    self.faults.add(
                        place, "template-needs", message, "state it once: every template sees it."
                    )
                passed.add(name)

    def _section(self, key: str, inherited: Value, value: Value) -> Value:
        match key, value:
            case "inputs" | "outputs", Items() as entries:
                return self._parameters(inherited if isinstance(inherited, Items) else (), entries)
            case "types", Table() as variables:
                return self._types(inherited, variables)
            case "examples", Table() as edits:
                return self._examples(inherited if isinstance(inherited, Items) else (), edits)
        return self._merge(inherited, value)

    def _merge(self, inherited: Value, value: Value) -> Value:
        return self._merge_table(inherited, value) if isinstance(value, Table) else value

    def _merge_table(self, inherited: Value, value: Table) -> Table:
        merged = _copy(inherited, value)
        for key, item in value.items():
            if item is None:
                self._drop(merged, key, value)
            else:
                merged.put(key, item if key == "default" else self._merge(merged.get(key), item), value)
        return merged

    def _drop(self, merged: Table, key: str, origin: Table) -> None:
        if merged.pop(key, None) is None:
            message = f"{quoted(key)} has no value, and there is no inherited one to delete."
            self.faults.add(origin.key_places[key], "bad-extends", message, did_you_mean(key, merged))

    def _parameters(self, inherited: Iterable[Table], entries: Items) -> Items:
        by_name = {parameter["name"]: parameter for parameter in inherited}
        stated: list[str] = []
        for entry in entries:
            if (name := entry.get("name")) is None:
                continue
            if name in stated:
                self.faults.add(name.place, "bad-parameter", f"The name {quoted(name)} is used twice.")
            elif not entry.get("remove"):
                by_name[name] = self._merge_table(by_name.get(name), entry)
                stated.append(name)
            elif by_name.pop(name, None) is None:
                message = f"There is no inherited {quoted(name)} to remove."
                self.faults.add(name.place, "bad-extends", message, did_you_mean(name, by_name))
        order = stated if len(stated) == len(by_name) else by_name
        return Items(entries.place, ((by_name[name], by_name[name].place) for name in order))

    def _types(self, inherited: Value, variables: Table) -> Table:
        merged = _copy(inherited, variables)
        for name, entry in variables.items():
            if entry is None:
                self._drop(merged, name, variables)
            elif isinstance(entry, Items):
                merged.put(name, self.library.expand(entry), variables)
            else:
                merged.put(name, self._edit_types(merged.get(name, []), entry), variables)
        return merged

    def _edit_types(self, inherited: list[str], edits: Table) -> list[str]:
        added, removed = (
            self.library.expand(edits.get(key, Items(edits.place))) for key in ("add", "remove")
        )
        types = list(dict.fromkeys(inherited + added))
        for absent in [each for each in removed if each not in types]:
            self.faults.add(
                edits.places["remove"], "bad-extends", f"There is no inherited {absent} to remove."
            )
        return [each for each in types if each not in removed]

    def _examples(self, inherited: Iterable[Table], edits: Table) -> Items:
        by_title = {example.get("title"): example for example in inherited}
        for title in edits.get("remove", ()):
            if by_title.pop(title, None) is None:
                self.faults.add(title.place, "bad-extends", f"There is no inherited example {quoted(title)}.")
        by_title |= {example.get("title"): example for example in edits.get("add", ())}
        return Items(edits.place, ((example, example.place) for example in by_title.values()))


def _with_arguments(merged: Table | None, use: Use, before: Table | None) -> Table | None:
    """An argument is a `let`, in place of the template's default. `a: a` keeps what `a` meant `before`."""
    if merged is None or not use.arguments:
        return merged
    lets, earlier = _copy(merged.get("let"), use.arguments), before and before.get("let")
    for name, argument in use.arguments.items():
        if argument != name:
            lets.put(name, argument, use.arguments)
        elif earlier and name in earlier:
            lets.put(name, earlier[name], earlier)
        else:
            lets.pop(name, None)
    result = _copy(merged, merged)
    result["let"], result.key_places["let"], result.places["let"] = lets, use.place, use.place
    return result


def _copy(inherited: Value, newer: Table) -> Table:
    copy = Table(newer.place)
    if isinstance(inherited, Table):
        for key, value in inherited.items():
            copy.put(key, value, inherited)
    return copy
