"""Every fault of a folder of schemas, in one run."""

from __future__ import annotations

import os
from collections.abc import Callable, Collection, Iterable, Iterator, Mapping, Sequence

from onnxdefs.authoring.lint.bodies import lint_body
from onnxdefs.authoring.lint.examples import lint_examples
from onnxdefs.authoring.lint.migrations import lint_migration
from onnxdefs.authoring.lint.released import Release, released_changes
from onnxdefs.authoring.lint.rules import lint_rules
from onnxdefs.authoring.lint.runtimes import lint_runtime
from onnxdefs.authoring.lint.templates import Templates
from onnxdefs.authoring.lint.trials import try_body
from onnxdefs.registry import Registry
from onnxdefs.registry.folders import DomainFolder, open_folder
from onnxdefs.registry.misnamed import misnamed
from onnxdefs.reporting.diagnostics import Diagnostic, Problem, Report, quoted
from onnxdefs.schema import OpSchema, SchemaError, layout
from onnxdefs.schema.domains import domain_name
from onnxdefs.schema.records import from_record

Run = Callable[[OpSchema, Registry], Iterable[Diagnostic]]


def lint(
    folder: str | os.PathLike[str],
    registry: Registry,
    only: Collection[str] = (),
    released: Mapping[str, Release] | None = None,
    run: Run | None = None,
) -> Report:
    """Lint a folder of domains, or `only` some of its operators. `registry` has the domains they build on.

    `run` gets each schema whose rules, body and examples have no error.
    """
    registry, sources = registry.copy(), open_folder(folder)
    # Another checkout stands in for what we ship.
    if sources and layout.is_clone(root := os.path.dirname(sources[0].path)):
        registry = registry.without_vendors()
        registry._put(each.layer() for each in open_folder(root) if not each.outcome.failed)
    found = _lint_domains(sources, registry, only, released, run)
    found += (each for each in misnamed(os.path.abspath(folder)) if not only or _folder_of(each) in only)
    for runtime in () if only else layout.runtimes_in(folder).values():
        added, extended = list(map(DomainFolder, layout.added_domain_folders(runtime))), registry.copy()
        found += [*_lint_domains(added, extended, run=run), *lint_runtime(runtime, extended)]
        found += misnamed(runtime)
    return Report(sorted(dict.fromkeys(found), key=lambda each: (each.file, each.line, each.column)))


def _lint_domains(
    sources: Sequence[DomainFolder],
    registry: Registry,
    only: Collection[str] = (),
    released: Mapping[str, Release] | None = None,
    run: Run | None = None,
) -> list[Diagnostic]:
    """Their schemas are added to the registry."""
    if not sources:
        return []
    found: list[Diagnostic] = []
    sound: list[OpSchema] = []
    root = os.path.dirname(sources[0].path)
    for source in sources:
        templates = Templates(source.path)
        found += [*source.outcome.diagnostics, *([] if only else templates.lint(root))]
        for path in [] if source.outcome.failed else layout.operator_folders(source.path):
            if not only or os.path.basename(path) in only:
                found += templates.blaming_users(path, source.operator(path).diagnostics)
                sound += _register(source, path, registry, found)
        if (
            released
            and not source.outcome.failed
            and (release := released.get(domain_name(source.domain.name)))
        ):
            found += released_changes(source, sound, release, only)
    for schema in sound:
        try:
            own = [
                *lint_rules(schema, registry.history(schema.name, schema.domain)),
                *(list(lint_body(schema, registry)) or try_body(schema, registry)),
                *lint_examples(schema, registry),
            ]
            found += [*own, *_unmarked(schema, registry), *lint_migration(schema, registry)]
            if run and Report(own).ok:
                found += run(schema, registry)
        except SchemaError as error:  # It uses an operator whose own files are at fault.
            found += error.diagnostics
    return found


def _register(
    source: DomainFolder, path: str, registry: Registry, found: list[Diagnostic]
) -> Iterable[OpSchema]:
    """Put an operator's schemas in the registry, and give those that are fit for further checks."""
    outcome = source.operator(path)
    schemas = [from_record(OpSchema, each) for each in outcome.records]
    for schema in schemas:
        try:
            name, version, domain = schema.name, schema.since_version, schema.domain
            if version in registry.versions(name, domain) and (
                outcome.failed or registry.get_schema(name, version, domain).file == schema.file
            ):
                continue
            registry._add([source.domain], [schema])
        except SchemaError as error:
            found.append(Problem("duplicate-schema", str(error)).in_file(schema.file, schema.line))
    return [] if outcome.failed else schemas


def _folder_of(found: Diagnostic) -> str:
    return os.path.basename(os.path.dirname(found.file or ""))


def _unmarked(schema: OpSchema, registry: Registry) -> Iterator[Diagnostic]:
    previous = registry.find(schema.name, schema.since_version - 1, schema.domain)
    if previous is None or schema.migration.up or any(change.alters_result_when for change in schema.changes):
        return
    for name, attribute in schema.attributes.items():
        old = previous.attributes[name].default if name in previous.attributes else None
        if None not in (old, attribute.default) and old != attribute.default:
            message = f"The default of {quoted(name)} changes from {old!r} to {attribute.default!r}."
            hint = f"give a change `alters_result_when: not given({name})`."
            yield Problem("unmarked-change", message, hint).in_file(schema.file, schema.line)
