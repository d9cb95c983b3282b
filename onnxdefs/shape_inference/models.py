"""Inference over a whole model, and writing its results into the model."""

from __future__ import annotations

from onnxdefs.model.findings import Findings
from onnxdefs.model.nodes import BoundGraph
from onnxdefs.model.reading import BoundModel
from onnxdefs.proto import TypeProto
from onnxdefs.proto.value_types import is_complete, write_type
from onnxdefs.shape_inference.declarations import Blame, Trust, varies
from onnxdefs.shape_inference.frames import Frame, Visit
from onnxdefs.shape_inference.symbols import UNBOUND, Bindings, Symbols, is_definite
from onnxdefs.shape_inference.terms import RuntimeRules, drop_relaxed
from onnxdefs.shape_inference.walk import Walk
from onnxdefs.values.polynomials import Expr
from onnxdefs.values.unknown import UNKNOWN
from onnxdefs.values.value_types import ANYTHING, ValueType, without_value

# Before this IR version, every initializer had to be listed as an input, and none could be overridden.
_FIRST_IR_WITH_DEFAULTS = 4


def walk_model(
    model: BoundModel,
    findings: Findings,
    bindings: Bindings = UNBOUND,
    trust: Trust | None = None,
    keeps_nodes: bool = False,
) -> Walk:
    """Infer every value, and leave the model as it is."""
    symbols, trust = Symbols.of(model.proto.graph, bindings), trust or Trust()
    if 0 < model.proto.ir_version < _FIRST_IR_WITH_DEFAULTS:
        trust = trust._replace(defaults=True)
    if bindings != UNBOUND:
        trust = trust._replace(unbound=_faults_at_any_size(model, trust))
    symbols.shares_names = trust.names
    rules = RuntimeRules(runtime) if (runtime := model.registry.runtime) else None
    walk = Walk(
        symbols,
        model.functions,
        trust,
        model_path=model.path,
        names_dims=True,
        runtime_rules=rules,
        keeps_nodes=keeps_nodes,
    )
    walk.graph(model.graph, Frame(findings, {}, demands=walk.demands))
    drop_relaxed(model, findings)
    return walk


def _faults_at_any_size(model: BoundModel, trust: Trust) -> Blame:
    visits = walk_model(model, findings := Findings(), UNBOUND, trust).visits.values()
    return Blame({name for visit in visits for name in visit.contradicted}, findings.places_with_errors())


def annotate(walk: Walk) -> None:
    """Write the types into the graphs that were walked. A contradicted declaration is left alone."""
    for graph, visit in walk.visits.items():
        if visit.runs and isinstance(graph, BoundGraph):
            _annotate_graph(walk, graph, visit, with_inputs=bool(graph.path.steps))
            if not graph.path.steps and walk.symbols.bindings != UNBOUND:
                _write_bound_sizes(graph, walk.symbols)


def _write_bound_sizes(graph: BoundGraph, symbols: Symbols) -> None:
    """The inputs get the numbers that the caller gave. Their other dims stay as the model spells them."""
    for info in graph.proto.input:
        write_type(symbols.inputs.get(info.name, ANYTHING), info.type, numbers_only=True)


def _annotate_graph(walk: Walk, bound: BoundGraph, visit: Visit, with_inputs: bool) -> None:
    graph, (values, contradicted, _) = bound.proto, visit
    described = set(contradicted)
    for info in (*graph.value_info, *graph.output, *(graph.input if with_inputs else ())):
        if info.name not in contradicted and (known := values[info.name]) and is_complete(known):
            if not walk.trust.numbers:
                _withdraw_dims(known, info.type, walk)
            write_type(known, info.type)
        described.add(info.name)
    add, serialized = graph.value_info.add, _SerializedTypes()
    for node in bound.nodes:
        for name in node.outputs:
            if name and name not in described and isinstance(name, str):
                known = values.type_of(name)
                if content := serialized[known if known.value is UNKNOWN else without_value(known)]:
                    add(name=name).type.MergeFromString(content)
                    described.add(name)


def _withdraw_dims(known: ValueType, declared: TypeProto, walk: Walk) -> None:
    """Clear the declared dims that cannot stand, although inference has no text to put in their place."""
    if known.kind != "tensor" or known.shape is UNKNOWN:
        return
    shape = declared.tensor_type.shape
    if shape.dim and len(shape.dim) != len(known.shape):  # On the input of a subgraph.
        shape.ClearField("dim")
    for dim, entry in zip(known.shape, shape.dim, strict=False):
        if isinstance(dim, Expr) and dim.is_anonymous and isinstance(name := entry.dim_param, str):
            claim = walk.symbols.dim(name) if name else entry.dim_value
            if name in walk.data_dims.names or (is_definite(claim) and varies(dim)):
                entry.ClearField("value")


class _SerializedTypes(dict[ValueType, bytes]):
    """Many values have one type, and merging its bytes is quicker than writing it dim by dim."""

    def __missing__(self, known: ValueType) -> bytes:
        proto = TypeProto()
        if is_complete(known):
            write_type(known, proto)
        return self.setdefault(known, proto.SerializeToString())
