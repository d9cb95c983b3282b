"""In words, what two signatures say about the way from one version to the other."""

from __future__ import annotations

from collections.abc import Iterator
from typing import NamedTuple

from onnxdefs.authoring.diff.differences import Difference
from onnxdefs.bodies.restating import changed_defaults, place_in
from onnxdefs.reporting.diagnostics import listed
from onnxdefs.schema import OpSchema
from onnxdefs.schema.naming import rule_code
from onnxdefs.website.listings import names_in
from onnxdefs.website.markup import code, inline, plain
from onnxdefs.website.ways import Way


class Derived(NamedTuple):
    name: str
    """The attribute, input or output that it is about, if there is one."""
    text: str
    is_move: bool = False
    """Whether a node that crosses can look different afterwards."""


def steps(way: Way) -> Iterator[Derived]:
    """What to do with a node."""
    source, target = way.source, way.target
    if target is None or target.deprecated:
        return
    for kind, name, change, *_ in way.differences:
        if change == "became-input":
            at = [each.name for each in target.inputs].index(name)
            yield Derived(name, f"Give the attribute {code(name)} as a constant, at input {at}.", True)
        elif change == "became-attribute":
            yield Derived(name, f"Move the input {code(name)} to the attribute of that name.", True)
        elif (kind, change) == ("attribute", "removed"):
            yield Derived(name, f"Leave out {code(name)}.")
    for name in changed_defaults(source, target):
        default = code(source.attributes[name].default)
        yield Derived(name, f"If {code(name)} is left out, write out its default, {default}.", True)
    for side, index, name, place in _places(source, target):
        if place not in (None, index):
            yield Derived(name, f"Move {code(name)} to {side} {place}.", True)


def obstacles(way: Way) -> Iterator[Derived]:
    """What stops a node, but for its types."""
    source, target = way.source, way.target
    if target is None or target.deprecated:
        return
    for found in way.differences:
        if state := _state(found, source, target):
            yield Derived(found.name, f"Where {code(found.name)} {state}.")
    for side, _, name, place in _places(source, target):
        if place is None and name not in target.attributes:
            yield Derived(name, f"Where the node has the {side} {code(name)}.")
    if rules := [code(each) for each in _new_rules(way, target)]:
        yield Derived("", f"Where the node may break {listed(rules)}, as opset {way.goal} has it.")
    for change in (target if way.is_up else source).changes:
        marks = (change.alters_result_when, None if way.is_up else change.needed_when)
        if any(mark and mark.text != "False" for mark in marks):
            yield Derived("", f"Where this change may bear on the node: {inline(change.note)}")


def lacking_types(way: Way) -> Iterator[str]:
    for found in way.differences:
        if found.kind == "types" and isinstance(found.old, list):
            names, types = listed(map(code, found.name.split(", "))), plain(", ".join(found.old))
            yield f"Where {names} has a type that opset {way.goal} does not take: {types}."


def _places(source: OpSchema, target: OpSchema) -> Iterator[tuple[str, int, str, int | None]]:
    for side, parameters in (("input", source.inputs), ("output", source.outputs)):
        for index, each in enumerate(parameters):
            yield side, index, each.name, place_in(target, source, f"{side}s", index)


def _state(found: Difference, source: OpSchema, target: OpSchema) -> str | None:
    match found.kind, found.change:
        case _, "became-attribute":
            return "is not known before the model runs"
        case "attribute", "removed":
            return "is set" if source.attributes[found.name].default is None else "differs from its default"
        case "values", "removed" if isinstance(found.old, list) and target.attributes[found.name].values:
            return f"is {listed(map(code, found.old))}"
        case "input" | "attribute", "changed" if "required" in str(found.new):
            return None if "required" in str(found.old) else "is left out"
    return None


def _new_rules(way: Way, target: OpSchema) -> Iterator[str]:
    """Not those on what the node lacks or gets by the step itself."""
    changed = {each.name for each in way.differences if each.kind == "rule" and each.change != "removed"}
    new = {each.name for each in way.differences if each.change.startswith(("added", "became"))}
    for rule in target.rules.require:
        name = rule_code(target, rule.id)
        if name in changed and rule.severity == "error" and not names_in(rule.that.text) & new:
            yield name
