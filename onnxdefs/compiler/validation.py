"""Validation by JSON Schema, with messages that name the key and its place."""

from __future__ import annotations

import json
import os
from collections.abc import Iterator, Sequence
from functools import cache
from typing import Any, Literal

from jsonschema import Draft202012Validator, ValidationError

from onnxdefs.compiler.documents import Faults, FilePosition, Items, Table
from onnxdefs.reporting.diagnostics import did_you_mean, listed, quoted
from onnxdefs.schema.layout import STANDARD

Form = Literal["domain", "operator", "template", "resolved", "runtime", "types"]

_TYPE_SETS = {"additionalProperties": {"type": "array", "minItems": 1, "items": {"type": "string"}}}
_TYPE_WORDS = {
    "object": "a mapping",
    "array": "a list",
    "string": "text",
    "integer": "an integer",
    "number": "a number",
    "boolean": "true or false",
}
_FOR_EDITORS = {"type_names", "category_names", "template_names"}
"""The compiler judges these itself, since it knows the user's own names."""
_DROPPED = object()


@cache
def _validator(form: Form) -> Draft202012Validator:
    if form == "types":
        return Draft202012Validator(_TYPE_SETS)
    name = form if form in ("domain", "runtime") else "operator"
    with open(os.path.join(STANDARD, f"{name}.schema.json"), encoding="utf-8") as stream:
        schema = json.load(stream)
    for each in schema.get("$defs", {}).keys() & _FOR_EDITORS:
        schema["$defs"][each] = True
    if form == "template":
        del schema["if"], schema["properties"]["extends"], schema["properties"]["changes"]
    elif form == "operator":
        del schema["properties"]["parameters"], schema["properties"]["needs"], schema["properties"]["defines"]
    return Draft202012Validator(schema["$defs"]["resolved"] if form == "resolved" else schema)


def validate(document: Table, form: Form, faults: Faults) -> None:
    """Report what does not fit, and drop it, so that the rest of the file can still be checked."""
    misfits = []
    for error in _validator(form).iter_errors(document):
        trail: list[Any] = [document]
        for step in error.absolute_path:
            trail.append(trail[-1][step])
        for place, key, message, hint in _explain(error, trail):
            faults.add(place, "schema-format", message, hint)
            if key is not None:
                misfits.append((trail[-1], key))
            elif error.validator != "required" and error.absolute_path:
                misfits.append((trail[-2], error.absolute_path[-1]))
    for container, key in misfits:
        container[key] = _DROPPED
    for container, _ in misfits:
        if isinstance(container, Items):
            kept = [entry for entry in container.entries() if entry[0] is not _DROPPED]
            container[:], container.places = [item for item, _ in kept], [place for _, place in kept]
        else:
            for key in [key for key, value in container.items() if value is _DROPPED]:
                del container[key]


def _explain(
    error: ValidationError, trail: list[Any]
) -> Iterator[tuple[FilePosition, str | None, str, str | None]]:
    """For each fault in an error: its place, the key at fault if there is one, a message and a hint."""
    value, path = trail[-1], error.absolute_path
    rule: Any = error.validator_value
    schema: Any = error.schema
    subject = _subject(error, trail)
    hint: str | None
    place = trail[-2].places[path[-1]] if path else value.place
    if error.validator == "additionalProperties":
        for key in [key for key in value if key not in schema["properties"]]:
            hint = (
                did_you_mean(key, schema["properties"])
                or f"the keys here are {', '.join(schema['properties'])}."
            )
            yield value.key_places[key], key, f"Unknown key {quoted(key)} in {subject}.", hint
    elif error.validator == "required":
        for key in [key for key in rule if key not in value]:
            # A misspelling of the key has been reported as an unknown key already.
            if not did_you_mean(key, [other for other in value if other not in _known_keys()]):
                yield value.place, None, f'The key "{key}" is missing from {subject}.', None
    elif "propertyNames" in list(error.absolute_schema_path)[-2:]:
        key, hint = str(error.instance), f"it must match {rule}" if error.validator == "pattern" else None
        yield value.key_places[key], key, f"{quoted(key)} is not a valid name in {subject}.", hint
    else:
        yield place, None, *_misfit(error, subject[0].upper() + subject[1:])


def _misfit(error: ValidationError, subject: str) -> tuple[str, str | None]:
    rule: Any = error.validator_value
    found = json.dumps(error.instance, ensure_ascii=False)[:60]
    if error.validator == "type":
        wanted = [_TYPE_WORDS[name] for name in ([rule] if isinstance(rule, str) else rule) if name != "null"]
        is_rule = "text" in wanted and isinstance(error.instance, list | dict)
        hint = "write a tuple in round brackets, or quote the text." if is_rule else None
        return f"{subject} must be {listed(wanted)}, not {found}.", hint
    if error.validator == "enum":
        choices = [json.dumps(choice).strip('"') for choice in rule if choice is not None]
        return f"{subject} must be {listed(choices)}, not {found}.", did_you_mean(
            str(error.instance), choices
        )
    if error.validator in ("minLength", "minItems"):
        return f"{subject} must not be empty.", None
    if error.validator == "pattern" and isinstance(error.schema, dict):
        return f"{subject} cannot be {found}.", f"it is {error.schema['description'].lower()}"
    return f"{subject} is not valid: {error.message}.", None


def _subject(error: ValidationError, trail: Sequence[object]) -> str:
    """The path to the value, with entries of a list by their names: `inputs.X.type`."""
    steps = [
        str(value.get("name", step) if isinstance(step, int) and isinstance(value, dict) else step)
        for step, value in zip(error.absolute_path, trail[1:], strict=True)
    ]
    return quoted(".".join(steps)) if steps else "the file"


@cache
def _known_keys() -> frozenset[str]:
    def keys(schema: object) -> Iterator[str]:
        if isinstance(schema, dict):
            yield from schema.get("properties", ())
            for part in schema.values():
                yield from keys(part)

    return frozenset(
        key for form in ("operator", "domain", "runtime") for key in keys(_validator(form).schema)
    )
