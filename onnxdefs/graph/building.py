"""From values to a model."""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence

from onnxdefs.graph.calls import infer_node
from onnxdefs.graph.errors import errors_among, refuse
from onnxdefs.graph.layout import Layout
from onnxdefs.graph.sources import Input, Node, Source, Stored, Trace
from onnxdefs.graph.versioning import choose_opsets, ir_version, require_agreement
from onnxdefs.model.names import Names, defined_in, nodes_within
from onnxdefs.proto import GraphProto, ModelProto, ValueInfoProto
from onnxdefs.proto.attributes import subgraphs
from onnxdefs.proto.value_types import is_complete, write_type
from onnxdefs.registry import Registry
from onnxdefs.schema.domains import domain_key
from onnxdefs.types import Value
from onnxdefs.values.elements import BY_NUMBER
from onnxdefs.values.unknown import UNKNOWN
from onnxdefs.values.value_types import ValueType

# For a model whose only node of the default domain is a copy that `build` adds.
_COPY_OPSET = 21


def build(outputs: Mapping[str, Value], *, inputs: Iterable[Value] = (), name: str = "main") -> ModelProto:
    """A model that computes the named outputs. Raises ValueError, or `checker.ValidationError`.

    Its inputs are those in `inputs`, whether used or not, then the others in the order they were made.
    """
    if not isinstance(outputs, Mapping) or not outputs:
        raise TypeError('build takes the outputs by name, as in {"y": y}')
    for key, value in outputs.items():
        if not isinstance(key, str) or not key or not isinstance(value, Value):
            pick = f"; pick one output, as in `.{value._fields[0]}`" if hasattr(value, "_fields") else ""
            raise TypeError(f"the output {key!r} needs a name and one value, not {value!r:.80}{pick}")
        if not is_complete(value._known) or (value._known.kind == "tensor" and value._known.shape is UNKNOWN):
            raise ValueError(
                f"The output {key!r} needs a type and a rank, but only {value._known} is known. "
                "Give it a shape with graph.declare."
            )
    listed = [getattr(value, "_source", None) for value in inputs]
    if not all(isinstance(source, Input) for source in listed):
        raise TypeError("`inputs` takes values that graph.input made")
    return _Builder(outputs, [source for source in listed if isinstance(source, Input)]).model(name)


class _Builder:
    def __init__(self, outputs: Mapping[str, Value], listed: Sequence[Input]) -> None:
        self.outputs, self.layout = outputs, Layout(outputs.values())
        sources = self.layout.sources
        self.inputs = list(dict.fromkeys([*listed, *(each for each in sources if isinstance(each, Input))]))
        self.stored = [each for each in sources if isinstance(each, Stored)]
        nodes = [each for each in sources if isinstance(each, Node)]
        self.latest = choose_opsets(nodes)
        self.opsets = {domain: node.signature.opset for domain, node in self.latest.items()}
        self.value_names: dict[tuple[Source, int], str] = {(each, 0): each.name for each in self.inputs}
        self._refuse_shared_names()
        given = (name for node in nodes for each in node.attributes.values() for name in defined_in(each.g))
        self.names, self.node_names = Names([*self.value_names.values(), *outputs, *given]), Names()

    def _refuse_shared_names(self) -> None:
        owners: dict[str, Source] = {}
        pairs = [
            *((each.name, each) for each in self.inputs),
            *((k, v._source) for k, v in self.outputs.items()),
        ]
        for name, source in pairs:
            if owners.setdefault(name, source) is not source:
                raise ValueError(f"Two different values are named {name!r}.")

    def model(self, name: str) -> ModelProto:
        model = ModelProto(producer_name="onnxdefs")
        graph = model.graph
        graph.name = name
        for key, value in self.outputs.items():
            if isinstance(value._source, Node):
                self.value_names.setdefault((value._source, value._index), key)
        for source in self.inputs:
            _describe(graph.input.add(name=source.name), source.known)
        for each in self.stored:
            (tensor := graph.initializer.add()).CopyFrom(each.tensor)
            tensor.name = self._name(each, 0, each.tensor.name or "constant")
        self._add_nodes(graph, None)
        for key, value in self.outputs.items():
            self._add_output(graph, value, key)
        opsets = self.opsets or {"": _COPY_OPSET}
        for domain, version in sorted(opsets.items()):
            model.opset_import.add(domain=domain, version=version)
        types = {
            *(each.known for each in self.inputs),
            *(ValueType(dtype=BY_NUMBER.get(each.tensor.data_type, UNKNOWN)) for each in self.stored),
        }
        model.ir_version = ir_version(opsets, types, _has_initializers(graph))
        return model

    def _name(self, source: Source, index: int, wish: str) -> str:
        if (source, index) not in self.value_names:
            self.value_names[source, index] = self.names.fresh(wish)
        return self.value_names[source, index]

    def _add_nodes(self, graph: GraphProto, trace: Trace | None) -> None:
        for node in self.layout.nodes.get(trace, ()):
            schema = node.signature.schema
            proto = graph.node.add(
                op_type=schema.name, domain=schema.domain or None, name=self.node_names.fresh(schema.name)
            )
            proto.input.extend(
                "" if v is None else self.value_names[v._source, v._index] for v in node.inputs
            )
            for index, is_wanted in enumerate(wanted := self._wanted(node)):
                proto.output.append(self._name(node, index, schema.name.lower()) if is_wanted else "")
            traces = {each.name: each for each in node.traces}
            for key, attribute in node.attributes.items():
                proto.attribute.append(attribute)
                if key in traces:
                    self._fill(proto.attribute[-1].g, traces[key])
                else:
                    self._import_domains(attribute.g, node.signature.registry)
            require_agreement(node, wanted, self.latest[schema.domain])

    def _import_domains(self, graph: GraphProto, registry: Registry) -> None:
        """A subgraph that came as a GraphProto may use domains that no call does."""
        for domain in {
            domain_key(node.domain) for node in nodes_within(graph.node)
        } & registry.domains.keys():
            self.opsets.setdefault(domain, registry.domain(domain).max_version)

    def _wanted(self, node: Node) -> list[bool]:
        """An optional output that nothing reads is left out, where the operator allows that."""
        schema, everything = node.signature.schema, [True] * len(node.outputs)
        if not any(output.is_optional for output in schema.outputs):
            return everything
        optional = [output.is_optional for output in schema.outputs]
        needed = [i in self.layout.used[node] or not any(optional[i : i + 1]) for i in range(len(everything))]
        while not needed[-1]:
            needed.pop()
        if not errors_among(infer_node(node, needed).problems):
            return needed
        refuse(schema, infer_node(node, everything).problems)
        return everything

    def _fill(self, graph: GraphProto, trace: Trace) -> None:
        graph.Clear()
        graph.name = trace.name
        for index, known in enumerate(trace.parameters):
            _describe(graph.input.add(name=self._name(trace, index, f"{trace.name}_input")), known)
        self._add_nodes(graph, trace)
        unclaimed = {name for node in graph.node for name in node.output}
        for value in trace.results:
            name = self.value_names[value._source, value._index]
            # Before opset 16, Identity cannot copy every sequence or optional.
            is_own = name in unclaimed or (value._source is trace and value._known.kind != "tensor")
            self._add_output(graph, value, name if is_own else self.names.fresh(f"{trace.name}_output"))
            unclaimed.discard(name)

    def _add_output(self, graph: GraphProto, value: Value, name: str) -> None:
        if (own := self.value_names[value._source, value._index]) != name:
            graph.node.add(
                op_type="Identity", name=self.node_names.fresh("Identity"), input=[own], output=[name]
            )
            self.opsets.setdefault("", _COPY_OPSET)
        _describe(graph.output.add(name=name), value._known)


def _describe(info: ValueInfoProto, known: ValueType) -> None:
    if is_complete(known):
        write_type(known, info.type)


def _has_initializers(graph: GraphProto) -> bool:
    inner = (each for node in nodes_within(graph.node) for _, each in subgraphs(node))
    return bool(graph.initializer) or any(each.initializer for each in inner)
