"""A whole model: its header, its graph, its functions, and then its types and shapes."""

from __future__ import annotations

import os
from collections.abc import Collection, Iterator

from onnxdefs.checker.external_data import ExternalData
from onnxdefs.checker.functions import FIRST_IR_WITH_FUNCTIONS, check_functions
from onnxdefs.checker.graphs import GraphChecker
from onnxdefs.checker.nodes import repeated
from onnxdefs.checker.setting import Setting
from onnxdefs.model.findings import Findings, Path
from onnxdefs.model.reading import FIRST_IR_WITH_OPSETS, BoundModel
from onnxdefs.proto import IR_VERSION, ModelProto
from onnxdefs.proto.files import ModelSource
from onnxdefs.proto.skimming import outline
from onnxdefs.reporting.diagnostics import Problem, printable, quoted
from onnxdefs.schema.domains import domain_key, domain_name
from onnxdefs.shape_inference.demands import fit_a_common_size, on_inputs
from onnxdefs.shape_inference.models import walk_model
from onnxdefs.shape_inference.symbols import UNBOUND, Bindings
from onnxdefs.shape_inference.terms import drop_relaxed

# Inference reads a node with one of these faults in a way that its author did not mean.
_MISLEADING = ("malformed-attribute", "empty-node", "deprecated-operator", "tensor-type", "tensor-shape")


def read_model(source: ModelSource, opens_files: bool = True) -> tuple[ModelProto, ExternalData]:
    """The model, without its weights if it is a file. Raises ModelError."""
    return outline(source), ExternalData(
        source if isinstance(source, str | os.PathLike) else None, opens_files
    )


def check_structure(
    model: BoundModel,
    external: ExternalData,
    closed_domains: Collection[str] | None,
    is_full: bool,
    compares_opsets: bool = True,
) -> Findings:
    """Everything that needs no inference."""
    findings = Findings()
    findings.extend(Path().into("model"), _header_problems(model))
    # A missing header is one mistake, and not one for each node and initializer.
    ir_version = model.proto.ir_version if model.proto.ir_version > 0 else IR_VERSION
    if model.opsets:
        setting = Setting(
            model.registry,
            ir_version,
            model.opsets,
            findings,
            external,
            closed_domains,
            is_full,
            model.functions,
        )
        GraphChecker(setting).graph(model.graph)
        if is_full or ir_version >= FIRST_IR_WITH_FUNCTIONS:
            check_functions(setting, compares_opsets)
    return findings


def add_inference(model: BoundModel, findings: Findings, bindings: Bindings = UNBOUND) -> None:
    """Types and shapes, and with them what the registry's runtime cannot load."""
    inferred, runtime = Findings(), model.registry.runtime
    walk = walk_model(model, inferred, bindings, keeps_nodes=runtime is not None)
    if not (inferred.errors or fit_a_common_size(demanded := on_inputs(walk.demands.sure))):
        from onnxdefs.shape_inference.sizes.contradictions import check_sizes  # Few models need the solver.

        check_sizes(model, bindings, demanded, inferred)
    inferred.forget(findings, _MISLEADING)
    findings.absorb(inferred)
    if runtime:
        from onnxdefs.checker.loading import add_loading

        drop_relaxed(model, findings)
        add_loading(model, runtime, walk.typed, findings)


def _header_problems(bound: BoundModel) -> Iterator[Problem]:
    model = bound.proto
    version = model.ir_version
    if version <= 0:
        yield Problem("ir-version", "The model has no IR version.", f"set ir_version, at most {IR_VERSION}.")
    elif version > IR_VERSION:
        message = f"The IR version is {version}, but the latest known one is {IR_VERSION}."
        yield Problem("ir-version", message, "a later release of onnxdefs may know it.")
    elif version < FIRST_IR_WITH_OPSETS and model.opset_import:
        yield Problem("ir-version", f"IR version {version} has no opset imports; they came in version 3.")
    if not bound.opsets:
        yield Problem("opset-import", "The model imports no opset, so its nodes cannot be checked.")
    for key in repeated([entry.key for entry in model.metadata_props]):
        yield Problem("duplicate-metadata", f"The metadata has the key {quoted(key)} more than once.")
    yield from _import_problems(bound)


def _import_problems(model: BoundModel) -> Iterator[Problem]:
    opsets, domains = model.opsets, model.registry.domains
    for each in model.proto.opset_import:
        key = domain_key(each.domain)
        name, known = printable(domain_name(key)), domains.get(key)
        if each.version != opsets[key]:
            message = f"{name} is imported at opsets {each.version} and {opsets[key]}; the last one counts."
            yield Problem("duplicate-opset", message)
        elif known and not known.min_version <= each.version <= known.max_version:
            message = (
                f"{name} is imported at opset {each.version}, "
                f"but its known opsets are {known.min_version} to {known.max_version}."
            )
            is_later = each.version > known.max_version
            hint = f"its nodes are checked as in opset {known.max_version}." if is_later else None
            yield Problem("unknown-opset", message, hint)
