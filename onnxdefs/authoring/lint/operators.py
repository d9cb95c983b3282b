"""The checks of one operator that compiles: of each version, and then of the ways between them."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from onnxdefs.authoring.lint.bodies import lint_body
from onnxdefs.authoring.lint.equivalents import try_form, try_step
from onnxdefs.authoring.lint.examples import lint_examples
from onnxdefs.authoring.lint.migrations import lint_migration
from onnxdefs.authoring.lint.rules import lint_rules
from onnxdefs.authoring.lint.sampling import DrawnSample, Run
from onnxdefs.authoring.lint.trials import try_body_on_drawn_nodes, try_body_on_examples
from onnxdefs.registry import Registry
from onnxdefs.reporting.diagnostics import Diagnostic, Problem, Report, quoted
from onnxdefs.schema import OpSchema, SchemaError


def lint_operator(
    versions: Sequence[OpSchema], registry: Registry, run: Run | None, nodes: int | None
) -> list[Diagnostic]:
    """A check waits for those that it builds on, so that one mistake gives one finding."""
    found: list[Diagnostic] = []
    faulty: set[int] = set()
    samples = {each.since_version: DrawnSample(each, registry, nodes) for each in versions}
    for version, sample in samples.items():
        schema = sample.schema
        try:
            previous = registry.find(schema.name, version - 1, schema.domain)
            own = _of_version(sample, run)
            crossing = [*_unmarked(schema, previous), *lint_migration(schema, registry)]
            found += [*own, *crossing]
            if not Report(own).ok:
                faulty.add(version)
            elif Report(crossing).ok:
                found += (each for form in schema.instead for each in try_form(sample, form, run))
                if previous is None:
                    found += try_step(sample, None, run)
                elif previous.since_version not in faulty:
                    older = samples.get(previous.since_version) or DrawnSample(previous, registry, nodes)
                    found += [*try_step(older, schema, run), *try_step(sample, previous, run)]
        except SchemaError as error:  # It uses an operator whose own files are at fault.
            found += error.diagnostics
    return _first_of_each_place(found)


def _of_version(sample: DrawnSample, run: Run | None) -> list[Diagnostic]:
    schema, registry = sample.schema, sample.registry
    found = [
        *lint_rules(schema, registry.history(schema.name, schema.domain)),
        *(list(lint_body(schema, registry)) or try_body_on_examples(schema, registry)),
        *lint_examples(schema, registry),
    ]
    if Report(found).ok:
        found += try_body_on_drawn_nodes(sample, run)
    if run and Report(found).ok:
        found += run.examples(schema, registry)
    return found


def _first_of_each_place(found: list[Diagnostic]) -> list[Diagnostic]:
    """Versions inherit bodies and forms, and a drawn node of each would show the same fault."""
    first: dict[object, Diagnostic] = {}
    for each in found:
        is_inherited = each.code in ("bad-body", "bad-form")
        first.setdefault(
            (each.code, each.file, each.line, each.column, each.hint) if is_inherited else each, each
        )
    return list(first.values())


def _unmarked(schema: OpSchema, previous: OpSchema | None) -> Iterator[Diagnostic]:
    if previous is None or schema.migration.up or any(change.alters_result_when for change in schema.changes):
        return
    for name, attribute in schema.attributes.items():
        old = previous.attributes[name].default if name in previous.attributes else None
        if None not in (old, attribute.default) and old != attribute.default:
            message = f"The default of {quoted(name)} changes from {old!r} to {attribute.default!r}."
            hint = f"give a change `alters_result_when: not given({name})`."
            yield Problem("unmarked-change", message, hint).in_file(schema.file, schema.line)
