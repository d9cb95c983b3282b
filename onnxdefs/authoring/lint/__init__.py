"""Every fault of a folder of schemas, in one run."""

from __future__ import annotations

import os
from collections.abc import Collection, Iterable, Mapping, Sequence
from functools import partial
from itertools import groupby
from typing import NamedTuple

from onnxdefs.authoring.lint.memory import Memory
from onnxdefs.authoring.lint.operators import lint_operator
from onnxdefs.authoring.lint.released import Release, released_changes
from onnxdefs.authoring.lint.runtimes import lint_runtime
from onnxdefs.authoring.lint.sampling import Run
from onnxdefs.authoring.lint.templates import Templates
from onnxdefs.registry import Registry
from onnxdefs.registry.folders import DomainFolder, open_folder
from onnxdefs.registry.misnamed import misnamed
from onnxdefs.reporting.diagnostics import Diagnostic, Problem, Report
from onnxdefs.schema import OpSchema, SchemaError, layout
from onnxdefs.schema.domains import domain_name
from onnxdefs.schema.records import from_record


class _Options(NamedTuple):
    run: Run | None
    nodes: int | None
    memory: Memory | None


def lint(
    folder: str | os.PathLike[str],
    registry: Registry,
    only: Collection[str] = (),
    released: Mapping[str, Release] | None = None,
    run: Run | None = None,
    nodes: int | None = None,
    memory: Memory | None = None,
) -> Report:
    """Lint a folder of domains, or `only` some of its operators. `registry` has the domains they build on.

    `nodes` is how many are drawn of each version. With `memory`, only what has changed is linted again.
    """
    registry, sources, options = registry.copy(), open_folder(folder), _Options(run, nodes, memory)
    root = os.path.dirname(sources[0].path) if sources else ""
    # Another checkout stands in for what we ship, and so do our own files while they are being edited.
    if sources and (layout.is_clone(root) or (memory and root == layout.STANDARD)):
        registry = registry.without_vendors()
        registry._put(each.layer() for each in open_folder(root) if not each.outcome.failed)
    found = _lint_domains(sources, registry, options, only, released)
    found += (each for each in misnamed(os.path.abspath(folder)) if not only or _folder_of(each) in only)
    for runtime in () if only else layout.runtimes_in(folder).values():
        added, extended = list(map(DomainFolder, layout.added_domain_folders(runtime))), registry.copy()
        found += [*_lint_domains(added, extended, options), *lint_runtime(runtime, extended, run, nodes)]
        found += misnamed(runtime)
    return Report(sorted(dict.fromkeys(found), key=lambda each: (each.file, each.line, each.column)))


def _lint_domains(
    sources: Sequence[DomainFolder],
    registry: Registry,
    options: _Options,
    only: Collection[str] = (),
    released: Mapping[str, Release] | None = None,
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
            found += released_changes(source, sound, release, only, registry)
    for _, group in groupby(sound, lambda each: (each.domain, each.name)):
        versions = list(group)
        work = partial(lint_operator, versions, registry, options.run, options.nodes)
        found += options.memory.findings(versions, registry, work) if options.memory else work()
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
