"""The faults of a runtime's own files."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from onnxdefs.authoring.lint.equivalents import try_form
from onnxdefs.authoring.lint.sampling import NODES, DrawnSample, Run, last_opset
from onnxdefs.registry import Registry
from onnxdefs.registry.overlay import add_operators
from onnxdefs.registry.runtime_faults import runtime_faults
from onnxdefs.registry.runtimes import compiled, dialect_folders
from onnxdefs.reporting.diagnostics import Diagnostic, Report
from onnxdefs.schema import SchemaError, layout
from onnxdefs.schema.runtimes import Runtime


def lint_runtime(folder: str, registry: Registry, run: Run | None, nodes: int | None) -> Sequence[Diagnostic]:
    """`registry` has the operators that the runtime adds."""
    outcome = compiled(folder)
    try:
        runtime = None if outcome.failed else Runtime.newest(outcome.records[0], folder)
        for each in dialect_folders(runtime) if runtime else ():
            add_operators(registry := registry.copy(), each)
        faults = runtime_faults(runtime, registry) if runtime else []
        if runtime and Report(faults).ok:
            faults = [*faults, *_faulty_forms(runtime, registry, run, nodes)]
    except SchemaError as error:  # It names an operator whose own files are at fault.
        faults = list(error.diagnostics)
    return [*outcome.diagnostics, *faults]


def _faulty_forms(
    runtime: Runtime, registry: Registry, run: Run | None, nodes: int | None
) -> Iterator[Diagnostic]:
    """Each is tried in the latest opset in which the runtime may use it."""
    for (domain, name), entries in ((key, each) for key, each in runtime.terms.items() if key):
        for terms in (each for each in entries if each.instead and domain in runtime.all_opsets):
            latest = max(each.last for each in runtime.all_opsets[domain])
            loaded = (each for each in registry.history(name, domain) if each.since_version <= latest)
            covered = [each for each in loaded if not terms.versions or each.since_version in terms.versions]
            for schema in [each for each in covered if not each.deprecated][-1:]:
                opset = min(latest, last_opset(schema, registry))
                is_ours = layout.is_standard_file(runtime.folder)
                sample = DrawnSample(
                    schema, registry, nodes if is_ours or nodes is not None else NODES, opset
                )
                yield from (each for form in terms.instead for each in try_form(sample, form, run, opset))
