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
from onnxdefs.model.functions import function_table
from onnxdefs.proto import IR_VERSION, ModelProto
from onnxdefs.proto.files import ModelSource
from onnxdefs.proto.skimming import outline
from onnxdefs.registry import Registry
from onnxdefs.reporting.diagnostics import Problem, printable, quoted
from onnxdefs.schema.domains import domain_key, domain_name
from onnxdefs.shape_inference.models import model_opsets, walk_model

_FIRST_IR_WITH_OPSETS = 3
# Inference reads a node with one of these faults in a way that its author did not mean.
_MISLEADING = ("malformed-attribute", "empty-node", "deprecated-operator", "tensor-type", "tensor-shape")


def read_model(source: ModelSource, opens_files: bool = True) -> tuple[ModelProto, ExternalData]:
    """The model, without its weights if it is a file. Raises ModelError."""
    return outline(source), ExternalData(
        source if isinstance(source, str | os.PathLike) else None, opens_files
    )


def check_structure(
    model: ModelProto,
    external: ExternalData,
    registry: Registry,
    closed_domains: Collection[str] | None,
    is_full: bool,
    compares_opsets: bool = True,
) -> Findings:
    """Everything that needs no inference."""
    findings, opsets, functions = Findings(), model_opsets(model), function_table(model.functions)
    findings.extend(Path().into("model"), _header_problems(model, registry))
    # A missing header is one mistake, and not one for each node and initializer.
    ir_version = model.ir_version if model.ir_version > 0 else IR_VERSION
    if opsets:
        setting = Setting(
            registry, ir_version, opsets, findings, external, closed_domains, is_full, functions
        )
        GraphChecker(setting).graph(model.graph, Path())
        if is_full or ir_version >= FIRST_IR_WITH_FUNCTIONS:
            check_functions(model.functions[:], setting, compares_opsets)
    return findings


def add_inference(model: ModelProto, registry: Registry, findings: Findings) -> None:
    inferred = Findings()
    walk_model(model, registry, inferred)
    inferred.forget(findings, _MISLEADING)
    findings.absorb(inferred)


def _header_problems(model: ModelProto, registry: Registry) -> Iterator[Problem]:
    version = model.ir_version
    if version <= 0:
        yield Problem("ir-version", "The model has no IR version.", f"set ir_version, at most {IR_VERSION}.")
    elif version > IR_VERSION:
        message = f"The IR version is {version}, but the latest known one is {IR_VERSION}."
        yield Problem("ir-version", message, "a later release of onnxdefs may know it.")
    elif version < _FIRST_IR_WITH_OPSETS and model.opset_import:
        yield Problem("ir-version", f"IR version {version} has no opset imports; they came in version 3.")
    if not model_opsets(model):
        yield Problem("opset-import", "The model imports no opset, so its nodes cannot be checked.")
    for key in repeated([entry.key for entry in model.metadata_props]):
        yield Problem("duplicate-metadata", f"The metadata has the key {quoted(key)} more than once.")
    yield from _import_problems(model, registry)


def _import_problems(model: ModelProto, registry: Registry) -> Iterator[Problem]:
    opsets, domains = model_opsets(model), registry.domains
    for each in model.opset_import:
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
