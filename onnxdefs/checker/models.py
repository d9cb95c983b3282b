"""A whole model: its header, its graph, its functions, and then its types and shapes."""

from __future__ import annotations

import os
from collections.abc import Collection, Iterator

from onnxdefs.checker.devices import check_configurations, check_sharded_axes
from onnxdefs.checker.external_data import ExternalData
from onnxdefs.checker.functions import check_functions
from onnxdefs.checker.graphs import GraphChecker
from onnxdefs.checker.imports import import_problems, overflowing_imports
from onnxdefs.checker.ir_versions import FUNCTIONS, check_value_types
from onnxdefs.checker.repeats import repeated
from onnxdefs.checker.setting import Setting
from onnxdefs.checker.training import check_training, infer_training
from onnxdefs.model.findings import HEADER, Findings
from onnxdefs.model.reading import FIRST_IR_WITH_OPSETS, BoundModel
from onnxdefs.proto import IR_VERSION, ModelProto
from onnxdefs.proto.files import ModelSource
from onnxdefs.proto.skimming import outline
from onnxdefs.registry import Registry
from onnxdefs.reporting.diagnostics import Problem, quoted
from onnxdefs.schema.domains import Domain
from onnxdefs.shape_inference.declarations import Trust
from onnxdefs.shape_inference.demands import fit_a_common_size, on_inputs
from onnxdefs.shape_inference.frames import TypedNode
from onnxdefs.shape_inference.models import drop_relaxed, walk_model
from onnxdefs.shape_inference.symbols import UNBOUND, Bindings

# Inference reads a node with one of these faults in a way that its author did not mean.
_MISLEADING = ("malformed-attribute", "empty-node", "deprecated-operator", "tensor-type", "tensor-shape")


def read_model(source: ModelSource, opens_files: bool = True) -> tuple[ModelProto, ExternalData]:
    """The model, without its weights if it is a file. Raises ModelError."""
    path = source if isinstance(source, str | os.PathLike) else None
    return outline(source), ExternalData(path, opens_files)


def check_structure(
    model: BoundModel,
    external: ExternalData,
    closed_domains: Collection[str] | None,
    is_full: bool,
    compares_opsets: bool = True,
    warns: bool = True,
) -> Findings:
    """Everything that needs no inference."""
    setting = _setting(model, Findings(), external, closed_domains, is_full, warns)
    proto, findings = model.proto, setting.findings
    imports = proto.opset_import[:]
    findings.extend(HEADER, _header_problems(model))
    findings.extend(HEADER, overflowing_imports(imports))
    if is_full:
        findings.extend(HEADER, import_problems(imports, model.registry._once(_domains)))
        check_configurations(proto, setting)
    if model.opsets:
        GraphChecker(setting).graph(model.graph)
        if model.functions.listed and (is_full or setting.ir_version >= FUNCTIONS.first_ir):
            check_functions(setting, compares_opsets)
        if is_full and proto.training_info:
            check_training(model, setting)
    return findings


def add_inference(
    model: BoundModel, findings: Findings, bindings: Bindings = UNBOUND, trust: Trust | None = None
) -> None:
    """Types and shapes, and with them what the registry's runtime cannot run."""
    runtime = model.registry.runtime
    nodes = add_types(model, findings, bindings, trust, keeps_nodes=runtime is not None)
    if runtime:
        from onnxdefs.checker.loading import add_loading

        add_loading(model, runtime, nodes, findings)
        drop_relaxed(model, findings)


def add_types(
    model: BoundModel, findings: Findings, bindings: Bindings, trust: Trust | None, keeps_nodes: bool
) -> list[TypedNode]:
    """Add what inference finds. With `keeps_nodes`, this gives each node with its types."""
    inferred = Findings()
    walk = walk_model(model, inferred, bindings, trust, keeps_nodes)
    demanded = on_inputs(walk.demands.sure)
    if inferred.errors or not fit_a_common_size(demanded):
        from onnxdefs.shape_inference.sizes import contradictions  # Few models need the solver.

        if not inferred.errors:
            contradictions.report_contradiction(demanded, inferred)
        contradictions.excuse_if_empty_fits(model, walk, inferred)
    infer_training(model, walk, inferred)
    setting = _setting(model, inferred, ExternalData())
    for block, values in (*((graph, visit.values) for graph, visit in walk.visits.items()), *walk.in_calls):
        check_value_types(values.values(), setting)
        if setting.configurations:
            check_sharded_axes(block, values, inferred)
    inferred.forget(findings, _MISLEADING)
    findings.absorb(inferred)
    drop_relaxed(model, findings)
    return walk.typed


def _setting(
    model: BoundModel,
    findings: Findings,
    external: ExternalData,
    closed_domains: Collection[str] | None = None,
    is_full: bool = False,
    warns: bool = True,
) -> Setting:
    # A missing header is one mistake, and not one for each node and initializer.
    ir_version = model.proto.ir_version if model.proto.ir_version > 0 else IR_VERSION
    return Setting(
        model.registry,
        ir_version,
        model.opsets,
        findings,
        external,
        closed_domains,
        is_full,
        warns,
        functions=model.functions,
        configurations={each.name for each in model.proto.configuration[:]},
    )


def _domains(registry: Registry) -> dict[str, Domain]:
    return registry.domains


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
    for key in repeated([entry.key for entry in model.metadata_props[:]]):
        yield Problem("duplicate-metadata", f"The metadata has the key {quoted(key)} more than once.")
