"""Inference over a whole model, and writing its results into the model."""

from __future__ import annotations

from collections.abc import Mapping

from onnxdefs.model.findings import Findings
from onnxdefs.proto import ModelProto, TypeProto
from onnxdefs.proto.repeated import each_of
from onnxdefs.proto.value_types import is_complete, write_type
from onnxdefs.registry import Registry
from onnxdefs.shape_inference.declarations import Symbols
from onnxdefs.shape_inference.walk import Frame, Visit, Walk, read_opsets
from onnxdefs.values.unknown import UNKNOWN
from onnxdefs.values.value_types import ValueType, without_value

# Before this IR version, every initializer had to be listed as an input, and none could be overridden.
_FIRST_IR_WITH_DEFAULTS = 4


def model_opsets(model: ModelProto) -> dict[str, int]:
    """The imported opsets. A model from before IR version 3 has none, and means opset 1."""
    return read_opsets(model.opset_import) or ({"": 1} if 0 < model.ir_version < 3 else {})


def walk_model(
    model: ModelProto,
    registry: Registry,
    findings: Findings,
    dims: Mapping[str, int] | None = None,
    trust_defaults: bool = False,
    trust_numbers: bool = False,
) -> Walk:
    """Infer every value, and leave the model as it is. The main graph's types are `visits[()]`."""
    symbols = Symbols((info.type for info in model.graph.input), dims)
    trust_defaults = trust_defaults or 0 < model.ir_version < _FIRST_IR_WITH_DEFAULTS
    walk = Walk(registry, symbols, model.functions, trust_defaults, trust_numbers)
    walk.graph(model.graph, Frame(model_opsets(model), findings))
    return walk


def annotate(walk: Walk, with_inputs: bool = False) -> None:
    """Write the types into the graphs that were walked. A contradicted declaration is left alone."""
    for steps, visit in walk.visits.items():
        if visit.runs:
            _annotate_graph(visit, with_inputs or bool(steps))


def _annotate_graph(visit: Visit, with_inputs: bool) -> None:
    graph, values, contradicted, _ = visit
    described = set(contradicted)
    for info in (*graph.value_info, *graph.output, *(graph.input if with_inputs else ())):
        if info.name not in contradicted and (known := values[info.name]) and is_complete(known):
            write_type(known, info.type)
        described.add(info.name)
    add, serialized = graph.value_info.add, _SerializedTypes()
    for node in each_of(graph.node):
        for name in node.output[:]:
            if name and name not in described and isinstance(name, str):
                known = values[name]
                if content := serialized[known if known.value is UNKNOWN else without_value(known)]:
                    add(name=name).type.MergeFromString(content)
                    described.add(name)


class _SerializedTypes(dict[ValueType, bytes]):
    """Many values have one type, and merging its bytes is quicker than writing it dim by dim."""

    def __missing__(self, known: ValueType) -> bytes:
        proto = TypeProto()
        if is_complete(known):
            write_type(known, proto)
        return self.setdefault(known, proto.SerializeToString())
