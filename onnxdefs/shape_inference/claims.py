"""What one graph declares about its values, held against what is inferred."""

from __future__ import annotations

from collections.abc import Sequence

from onnxdefs.model.nodes import BoundGraph, BoundNode
from onnxdefs.proto import ValueInfoProto
from onnxdefs.proto.value_types import read_sparse_tensor, read_tensor
from onnxdefs.reporting.diagnostics import Problem, quoted
from onnxdefs.shape_inference.declarations import Trust, merge, with_named_dims
from onnxdefs.shape_inference.frames import Frame, Visit
from onnxdefs.shape_inference.symbols import Symbols
from onnxdefs.values.unknown import UNKNOWN, Violation
from onnxdefs.values.value_types import ValueType, either, without_shape


class Claims:
    def __init__(self, graph: BoundGraph, visit: Visit, frame: Frame, symbols: Symbols, trust: Trust) -> None:
        self.graph, self.visit, self.frame, self.symbols, self.trust = graph, visit, frame, symbols, trust
        proto = graph.proto
        self.declared = {info.name: info for infos in (proto.value_info, proto.output) for info in infos[:]}

    def start(self, inputs: Sequence[ValueType]) -> None:
        """Give the graph's initializers and inputs their types. `inputs` are what its node passes it."""
        proto, values = self.graph.proto, self.visit.values
        for tensor in proto.initializer[:]:
            values[tensor.name] = read_tensor(tensor)
        for sparse in proto.sparse_initializer[:]:
            values[sparse.values.name] = read_sparse_tensor(sparse)._replace(kind="tensor")
        for index, info in enumerate(proto.input[:]):
            values[info.name] = with_named_dims(
                self._input(info, inputs[index] if index < len(inputs) else None)
            )
        for name in [name for name in values if name in self.declared]:
            values[name] = self.merged(values.type_of(name), self.declared[name])
        values[""] = None

    def _read(self, info: ValueInfoProto) -> ValueType:
        """In a subgraph, writers declare the shape of one item for a sequence whose items differ."""
        declared = self.symbols.read(info.type)
        return without_shape(declared) if self.frame.depth and declared.element is not UNKNOWN else declared

    def _input(self, info: ValueInfoProto, given: ValueType | None) -> ValueType:
        declared = (not self.frame.depth and self.symbols.inputs.get(info.name)) or self._read(info)
        if given is not None:
            try:
                return merge(given, declared, self.trust.numbers)
            except Violation as violation:
                # Exporters declare the shapes of one traced run on subgraph inputs, and runtimes ignore them.
                is_shape = violation.problem.code == "declared-shape"
                return either(given, declared) if is_shape else self.merged(given, info)
        if info.name not in self.visit.values:
            return declared
        stored = self.merged(self.visit.values.type_of(info.name), info)
        return stored if self.trust.defaults or info.name in self.visit.contradicted else declared

    def merged(self, inferred: ValueType, info: ValueInfoProto, node: BoundNode | None = None) -> ValueType:
        """What both say. A contradiction is reported: at the `node` that makes the value, if one does."""
        declared = self._read(info)
        if node is None and declared.kind == "sparse_tensor" and self._is_stored_sparse(info.name):
            inferred = inferred._replace(kind="sparse_tensor")
        try:
            return merge(inferred, declared, self.trust.numbers)
        except Violation as violation:
            message = f"{quoted(info.name)} is declared as {declared}, but is {inferred}."
            problem = Problem(violation.problem.code, message)
            if node is None:
                self.frame.findings.add(self.frame.path(self.graph.path.named("value", info.name)), problem)
            else:
                self.frame.report(node, [problem])
            self.visit.contradicted.add(info.name)
            return either(inferred, declared)

    def _is_stored_sparse(self, name: str) -> bool:
        return any(sparse.values.name == name for sparse in self.graph.proto.sparse_initializer)
