"""The opset imports and the IR version of a converted model."""

from __future__ import annotations

from collections.abc import Collection, Iterator, Mapping
from itertools import chain

from onnxdefs.checker.element_types import declared_element_types
from onnxdefs.model.ir_versions import IR_WITH_INITIALIZERS, ir_version_for
from onnxdefs.model.names import nodes_within
from onnxdefs.proto import FunctionProto, GraphProto, ModelProto, NodeProto
from onnxdefs.proto.attributes import spell_out_type, subgraphs
from onnxdefs.schema.domains import domain_key
from onnxdefs.values.elements import FIRST_IR

_IR_WITH_SPARSE_TENSORS = 6
_IR_WITH_TRAINING = 7
_IR_WITH_FUNCTIONS = 8
_IR_WITH_ATTRIBUTE_DEFAULTS = 9
_IR_WITH_OVERLOADS = 10
_IR_WITH_DEVICES = 11
_IR_OF_KINDS = {"sequence_type": 6, "optional_type": 8, "sparse_tensor_type": 8}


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


def least_ir_version(model: ModelProto, opsets: Mapping[str, int]) -> int:
    """The oldest that has these opsets and all else that the model uses. Old readers skip metadata."""
    features = {
        _IR_WITH_TRAINING: model.training_info,
        _IR_WITH_FUNCTIONS: model.functions,
        _IR_WITH_ATTRIBUTE_DEFAULTS: any(each.attribute_proto for each in model.functions),
        _IR_WITH_OVERLOADS: any(each.overload for each in model.functions),
        _IR_WITH_DEVICES: model.configuration,
    }
    graphs = (model.graph, *(graph for node in _nodes_of(model) for _, graph in subgraphs(node)))
    declared = (number for each in model.functions for number in declared_element_types(each.value_info))
    return max(
        ir_version_for(opsets),
        *(version for version, is_used in features.items() if is_used),
        *(version for graph in graphs for version in _needs(graph)),
        *(FIRST_IR.get(number, 0) for number in declared),
        0,
    )


def _needs(graph: GraphProto) -> Iterator[int]:
    inputs = {info.name for info in graph.input}
    if any(tensor.name not in inputs for tensor in graph.initializer):
        yield IR_WITH_INITIALIZERS
    if graph.sparse_initializer:
        yield _IR_WITH_SPARSE_TENSORS
    interface = (*graph.input, *graph.output)
    yield from (_IR_OF_KINDS.get(info.type.WhichOneof("value") or "", 0) for info in interface)
    numbers = {
        *declared_element_types((*interface, *graph.value_info)),
        *(t.data_type for t in graph.initializer),
    }
    yield from (FIRST_IR.get(number, 0) for number in numbers)


def spell_out_attribute_types(model: ModelProto) -> None:
    """IR version 1 had no field for them, and later ones need it."""
    for attribute in (each for node in nodes_within(model.graph.node) for each in node.attribute):
        spell_out_type(attribute)
