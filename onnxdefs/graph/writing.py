"""Writing the values of a layout into a model, under one choice of opsets."""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence

from onnxdefs.checker.contexts import ValidationError
from onnxdefs.graph.calls import infer_node
from onnxdefs.graph.errors import errors_among, refuse
from onnxdefs.graph.joining import Joiner, with_opsets
from onnxdefs.graph.layout import Layout, made_since
from onnxdefs.graph.sources import Idiom, Inlined, Input, Node, Source, Stored, Trace
from onnxdefs.graph.versioning import DEFAULT_OPSET, Choice, Disagreement, opsets_in_use, require_agreement
from onnxdefs.model.ir_versions import ir_version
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


class Writer:
    """Writes one model. Raises Disagreement if a part does not fit the opsets."""

    def __init__(
        self,
        outputs: Mapping[str, Value],
        inputs: Sequence[Input],
        layout: Layout,
        choices: Mapping[str, Choice],
    ) -> None:
        self.outputs, self.inputs, self.layout, self.choices = outputs, inputs, layout, choices
        self.model = ModelProto(producer_name="onnxdefs")
        self.opsets = {domain: choice.version for domain, choice in choices.items()}
        self.value_names: dict[tuple[Source, int], str] = {(each, 0): each.name for each in inputs}
        self.value_names |= {
            (each, 0): each.name for each in layout.sources if isinstance(each, Stored) and each.name
        }
        nodes = [each for each in layout.sources if isinstance(each, Node)]
        given = (name for node in nodes for each in node.attributes.values() for name in defined_in(each.g))
        self.names = Names([*self.value_names.values(), *outputs, *given])
        self.node_names = Names(node.name for node in nodes if node.name)
        self.joiner = Joiner(self.model, self.names, self.node_names)

    def write(self) -> ModelProto:
        model, graph = self.model, self.model.graph
        for key, value in self.outputs.items():
            if not isinstance(value._source, Input | Stored):
                self.value_names.setdefault((value._source, value._index), key)
        for source in self.inputs:
            _describe(graph.input.add(name=source.name), source.known)
        self._add_constants(self.layout.sources)
        self._add_steps(graph, None)
        for key, value in self.outputs.items():
            self._add_output(graph, value, key)
        opsets = self.opsets or {"": DEFAULT_OPSET}
        for domain, version in sorted(opsets.items()):
            model.opset_import.add(domain=domain, version=version)
        types = {
            *(each.known for each in self.inputs),
            *(known for each in self.layout.sources if isinstance(each, Node) for known in each.outputs),
            *(ValueType(dtype=BY_NUMBER.get(each.data_type, UNKNOWN)) for each in graph.initializer),
        }
        model.ir_version = max(model.ir_version, ir_version(opsets, types, _has_initializers(graph)))
        return model

    def _name(self, source: Source, index: int, wish: str) -> str:
        if (source, index) not in self.value_names:
            self.value_names[source, index] = self.names.fresh(wish)
        return self.value_names[source, index]

    def _name_of(self, value: Value | None) -> str:
        return "" if value is None else self.value_names[value._source, value._index]

    def _add_constants(self, sources: Iterable[Source]) -> None:
        for each in sources:
            if isinstance(each, Stored):
                (tensor := self.model.graph.initializer.add()).CopyFrom(each.tensor)
                tensor.name = self._name(each, 0, each.tensor.name or "constant")

    def _add_steps(self, graph: GraphProto, trace: Trace | None) -> None:
        for step in self.layout.steps.get(trace, ()):
            if isinstance(step, Node):
                self._add_node(graph, step)
            elif isinstance(step, Idiom):
                self._add_idiom(graph, step)
            elif isinstance(step, Inlined):
                self._add_model(graph, step)

    def _add_node(self, graph: GraphProto, node: Node) -> None:
        schema = node.signature.schema
        proto = graph.node.add(
            op_type=schema.name,
            domain=schema.domain or None,
            name=node.name or self.node_names.fresh(schema.name),
        )
        proto.input.extend(map(self._name_of, node.inputs))
        wish = f"{node.name}_output" if node.name else schema.name.lower()
        for index, is_wanted in enumerate(wanted := self._wanted(node)):
            proto.output.append(self._name(node, index, wish) if is_wanted else "")
        traces = {each.name: each for each in node.traces}
        for key, attribute in node.attributes.items():
            proto.attribute.append(attribute)
            if key in traces:
                self._fill(proto.attribute[-1].g, traces[key])
            else:
                self._import_domains(attribute.g, node.signature.registry)
        if choice := self.choices.get(schema.domain):
            require_agreement(node, wanted, choice)

    def _add_idiom(self, graph: GraphProto, idiom: Idiom) -> None:
        version = self.opsets.setdefault("", DEFAULT_OPSET)
        try:
            result = idiom.write(version)
        except (ValidationError, ValueError) as error:
            origin = f", which {self.choices[''].origin} comes from" if "" in self.choices else ""
            raise Disagreement(
                f"`{idiom.text}` cannot be written in opset {version}{origin}: {error}"
            ) from None
        if (idiom, 0) in self.value_names:
            self.value_names[result._source, 0] = self.value_names[idiom, 0]
        self._add_constants(sources := made_since(idiom, result))
        for node in sources:
            if isinstance(node, Node):
                self._add_node(graph, node)
        self.value_names[idiom, 0] = self._name_of(result)

    def _add_model(self, graph: GraphProto, step: Inlined) -> None:
        model = with_opsets(step, self.choices)
        self.opsets = opsets_in_use(model) | self.opsets
        inner = model.proto.graph
        inputs = {
            info.name: self._name_of(value) for info, value in zip(inner.input, step.inputs, strict=True)
        }
        outputs = {
            info.name: self._name(step, index, step.prefix + info.name)
            for index, info in enumerate(inner.output)
            if index in self.layout.used[step]
        }
        self.joiner.add(graph, model, inputs, outputs, step.prefix)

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
        self._add_steps(graph, trace)
        unclaimed = {name for node in graph.node for name in node.output}
        for value in trace.results:
            name = self._name_of(value)
            # Before opset 16, Identity cannot copy every sequence or optional.
            is_own = name in unclaimed or (value._source is trace and value._known.kind != "tensor")
            self._add_output(graph, value, name if is_own else self.names.fresh(f"{trace.name}_output"))
            unclaimed.discard(name)

    def _add_output(self, graph: GraphProto, value: Value, name: str) -> None:
        if (own := self._name_of(value)) != name:
            graph.node.add(
                op_type="Identity", name=self.node_names.fresh("Identity"), input=[own], output=[name]
            )
            self.opsets.setdefault("", DEFAULT_OPSET)
        _describe(graph.output.add(name=name), value._known)


def _describe(info: ValueInfoProto, known: ValueType) -> None:
    if is_complete(known):
        write_type(known, info.type)


def _has_initializers(graph: GraphProto) -> bool:
    inner = (each for node in nodes_within(graph.node) for _, each in subgraphs(node))
    return bool(graph.initializer) or any(each.initializer for each in inner)
