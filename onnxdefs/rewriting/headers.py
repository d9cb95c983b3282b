"""The opset imports and the IR version of a converted model."""

from __future__ import annotations

from collections.abc import Collection, Iterable, Iterator, Mapping
from itertools import chain

from onnxdefs.checker import ir_versions
from onnxdefs.model.findings import Path
from onnxdefs.model.ir_versions import IR_WITH_INITIALIZERS, ir_version
from onnxdefs.model.names import nodes_within
from onnxdefs.model.reading import model_opsets
from onnxdefs.proto import IR_VERSION, FunctionProto, GraphProto, ModelProto, NodeProto
from onnxdefs.proto.attributes import spell_out_type, subgraphs
from onnxdefs.reporting.diagnostics import Problem
from onnxdefs.rewriting.errors import ConversionError
from onnxdefs.schema.domains import domain_key
from onnxdefs.values.value_types import ValueType


def set_imports(
    holder: ModelProto | FunctionProto, opsets: Mapping[str, int], needed: Collection[str]
) -> None:
    """Give each import its new opset, and add those of the `needed` domains that are missing."""
    missing = set(needed).intersection(opsets)
    for each in holder.opset_import:
        each.version = opsets.get(domain := domain_key(each.domain), each.version)
        missing.discard(domain)
    for domain in sorted(missing):
        holder.opset_import.add(domain=domain, version=opsets[domain])


def _nodes_of(model: ModelProto) -> Iterator[NodeProto]:
    training = [graph.node for info in model.training_info for graph in (info.initialization, info.algorithm)]
    return nodes_within(chain(model.graph.node, *(each.node for each in model.functions), *training))


def domains_in_use(model: ModelProto) -> set[str]:
    used = {domain_key(node.domain) for node in _nodes_of(model)}
    return used | {domain_key(each.domain) for each in model.functions}


def drop_imports(model: ModelProto, domains: Collection[str]) -> None:
    for imports in (model.opset_import, *(each.opset_import for each in model.functions)):
        for index in reversed([i for i, each in enumerate(imports) if domain_key(each.domain) in domains]):
            del imports[index]


def set_ir_version(
    model: ModelProto,
    before: Mapping[str, int],
    types: Iterable[ValueType | None],
    is_flawed: bool,
    loadable: range | None,
) -> None:
    """Raise it as far as the new opsets need. If one went down, or a runtime asks for it, lower it too."""
    after, old = model_opsets(model), model.ir_version
    moved = {name: opset for name, opset in after.items() if opset != before.get(name)}
    went_down = any(opset < before.get(name, 0) for name, opset in moved.items())
    version = max(old, ir_version(moved), loadable[0] if loadable else 0)
    if went_down or is_flawed or (loadable and old not in loadable):
        used = domains_in_use(model) if len(after) > 1 else after
        kept = {name: opset for name, opset in after.items() if name in used or name in moved}
        least = _least_ir_version(model, kept, types)
        if went_down:
            version = least if is_flawed else min(version, least)
        elif is_flawed:
            version = max(min(version, IR_VERSION), least)
        if loadable:
            version = min(max(version, loadable[0]), loadable[-1])
    if version < IR_WITH_INITIALIZERS <= old and (names := _defaults(model.graph)):
        problem = Problem("not-convertible", "Before IR version 4, an input with a default cannot be fed.")
        places = (problem.at(str(Path().named("input", name))) for name in names)
        raise ConversionError(f"The runtime loads only IR version {version}.", places)
    if old == 1:
        _spell_out_attribute_types(model)
    if old < IR_WITH_INITIALIZERS <= version:
        _unlist_nested_constants(model)
    model.ir_version = version


def allow_initializers(model: ModelProto) -> None:
    """Raise the IR version to the first in which a constant is not listed as an input."""
    if 0 < model.ir_version < IR_WITH_INITIALIZERS:
        set_imports(model, opsets := model_opsets(model), opsets)
        _spell_out_attribute_types(model)
        _unlist_nested_constants(model)
        constants, inputs = set(_defaults(model.graph)), model.graph.input
        for index in reversed([index for index, info in enumerate(inputs) if info.name in constants]):
            del inputs[index]
        model.ir_version = IR_WITH_INITIALIZERS


def _least_ir_version(model: ModelProto, opsets: Mapping[str, int], types: Iterable[ValueType | None]) -> int:
    """The oldest that has these opsets, these types and the model's features. Old readers skip metadata."""
    graphs = (model.graph, *(graph for node in _nodes_of(model) for _, graph in subgraphs(node)))
    features = {
        ir_versions.SPARSE_DATA: any(graph.sparse_initializer for graph in graphs),
        ir_versions.TRAINING: model.training_info,
        ir_versions.FUNCTIONS: model.functions,
        ir_versions.ATTRIBUTE_DEFAULTS: any(each.attribute_proto for each in model.functions),
        ir_versions.OVERLOADS: any(each.overload for each in model.functions),
        ir_versions.DEVICES: model.configuration,
    }
    outlines = {(each.kind, each.dtype, each.element) for each in types if each}
    kinds = (ValueType(kind, dtype, element=element) for kind, dtype, element in outlines)
    has_defaults = model.ir_version >= IR_WITH_INITIALIZERS and bool(_defaults(model.graph))
    least = ir_version(opsets, kinds, has_defaults or any(map(_has_constants, graphs)))
    return max([least, *(feature.first_ir for feature, is_used in features.items() if is_used)])


def _unlist_nested_constants(model: ModelProto) -> None:
    """Up to IR version 3 a subgraph had to list its constants as inputs, and from 4 on it must not."""
    for graph in [graph for node in _nodes_of(model) for _, graph in subgraphs(node)]:
        stored = {tensor.name for tensor in graph.initializer}
        while graph.input and graph.input[-1].name in stored:
            del graph.input[-1]


def _defaults(graph: GraphProto) -> list[str]:
    stored = {tensor.name for tensor in graph.initializer}
    return [info.name for info in graph.input if info.name in stored]


def _has_constants(graph: GraphProto) -> bool:
    inputs = {info.name for info in graph.input}
    return any(tensor.name not in inputs for tensor in graph.initializer)


def _spell_out_attribute_types(model: ModelProto) -> None:
    """IR version 1 had no field for them, and later ones need it."""
    for attribute in (each for node in nodes_within(model.graph.node) for each in node.attribute):
        spell_out_type(attribute)
