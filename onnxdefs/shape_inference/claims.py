"""What one graph declares about its values, held against what is inferred."""

from __future__ import annotations

from collections.abc import Sequence

from onnxdefs.model.nodes import BoundGraph, BoundNode
from onnxdefs.proto import ValueInfoProto
from onnxdefs.proto.files import FilePath
from onnxdefs.proto.value_types import read_sparse_tensor, read_tensor
from onnxdefs.reporting.diagnostics import Problem, quoted
from onnxdefs.shape_inference.declarations import Trust, disputes, is_outgrown, merge, with_named_dims
from onnxdefs.shape_inference.frames import Frame, Visit
from onnxdefs.shape_inference.stored import fetched
from onnxdefs.shape_inference.symbols import Symbols
from onnxdefs.values.unknown import UNKNOWN, Violation
from onnxdefs.values.value_types import ValueType, either, map_dims, without_shape


class SharedClaims:
    """What all the graphs of one inference share."""

    def __init__(self, symbols: Symbols, trust: Trust, model_path: FilePath | None) -> None:
        self.symbols, self.trust, self.model_path = symbols, trust, model_path
        self.blind: set[str] = set()
        """The values that come from something without a shape rule. Only a declaration can describe them."""
        self.is_stale = False
        """Whether the declarations are older than the inputs' sizes, so that no number counts."""


class Claims:
    def __init__(self, graph: BoundGraph, visit: Visit, frame: Frame, evidence: SharedClaims) -> None:
        self.graph, self.visit, self.frame = graph, visit, frame
        self.evidence = evidence
        self.symbols, self.trust, self.blind = evidence.symbols, evidence.trust, evidence.blind
        proto = graph.proto
        self.declared = {info.name: info for infos in (proto.value_info, proto.output) for info in infos[:]}

    def start(self, inputs: Sequence[ValueType]) -> None:
        """Give the graph's initializers and inputs their types. `inputs` are what its node passes it."""
        proto, values, path = self.graph.proto, self.visit.values, self.evidence.model_path
        for tensor in proto.initializer[:]:
            values[tensor.name] = read_tensor(fetched(tensor, path) if path else tensor)
        for sparse in proto.sparse_initializer[:]:
            values[sparse.values.name] = read_sparse_tensor(sparse)._replace(kind="tensor")
        for index, info in enumerate(proto.input[:]):
            given = inputs[index] if index < len(inputs) else None
            known = self._input(info) if given is None else self._passed(info, given)
            values[info.name] = with_named_dims(known)
        for name in [name for name in values if name in self.declared]:
            values[name] = self._merged(values.type_of(name), self.declared[name])
        values[""] = None

    def settled(self, name: str, inferred: ValueType, node: BoundNode) -> ValueType:
        """The type of a node's output, in the light of its declaration."""
        if (self.blind and (node.graphs or not self.blind.isdisjoint(node.inputs))) or (
            inferred.shape is UNKNOWN and not _has_shape_rule(node)
        ):
            self.blind.add(name)
        return self._merged(inferred, self.declared[name], node) if name in self.declared else inferred

    def _read(self, info: ValueInfoProto) -> ValueType:
        """In a subgraph, writers declare the shape of one item for a sequence whose items differ."""
        declared = self.symbols.read(info.type)
        return without_shape(declared) if self.frame.depth and declared.element is not UNKNOWN else declared

    def _input(self, info: ValueInfoProto) -> ValueType:
        declared = (not self.frame.depth and self.symbols.inputs.get(info.name)) or self._read(info)
        if info.name in self.visit.values:
            stored = self._merged(self.visit.values.type_of(info.name), info)
            if info.name in self.visit.contradicted:
                return either(stored, declared)
            return stored if self.trust.defaults else declared
        if declared.shape is UNKNOWN:
            self.blind.add(info.name)
        return declared

    def _passed(self, info: ValueInfoProto, given: ValueType) -> ValueType:
        if self.blind or given.kind is UNKNOWN:
            self.blind.add(info.name)
        declared = self._read(info)
        try:
            known = merge(given, declared, self.trust.numbers)
        except Violation as violation:
            if violation.problem.code != "declared-shape":
                return self._merged(given, info)
            # Exporters declare the shapes of one traced run on subgraph inputs, and runtimes ignore them.
            return self._overruled(given, declared, info, None)
        return known if self._is_source(info) else merge(given, without_shape(declared))

    def _is_source(self, info: ValueInfoProto) -> bool:
        return self.trust.shapes or info.name in self.blind

    def _merged(self, inferred: ValueType, info: ValueInfoProto, node: BoundNode | None = None) -> ValueType:
        """A contradiction is reported: at the `node` that makes the value, if one does."""
        if self.symbols.adds_nothing(info.type, inferred):
            return inferred
        declared = self._read(info)
        if node is None and declared.kind == "sparse_tensor" and self._is_stored_sparse(info.name):
            inferred = inferred._replace(kind="sparse_tensor")
        if self.evidence.is_stale and self._is_source(info):
            declared = map_dims(declared, lambda dim: UNKNOWN if type(dim) is int else dim)
        try:
            known = merge(inferred, declared, self.trust.numbers)
        except Violation as violation:
            if violation.problem.code == "declared-shape" and self._is_about_sizes(info):
                self.evidence.is_stale = True
                return self._overruled(inferred, declared, info, node)
            self._report(violation.problem.code, inferred, declared, info, node)
            self.visit.contradicted.add(info.name)
            return inferred if self.trust.overrules else either(inferred, declared)
        if not self.trust.shapes and is_outgrown(inferred, declared):
            self.evidence.is_stale = True
        if disputes(inferred, declared):
            return self._overruled(inferred, declared, info, node)
        return known if self._is_source(info) else merge(inferred, without_shape(declared))

    def _is_about_sizes(self, info: ValueInfoProto) -> bool:
        """Whether a contradiction arises only since the caller gave the symbols numbers."""
        return self.trust.unbound is not None and info.name not in self.trust.unbound.declarations

    def _overruled(
        self, inferred: ValueType, declared: ValueType, info: ValueInfoProto, node: BoundNode | None
    ) -> ValueType:
        self._report("declared-dim", inferred, declared, info, node)
        return merge(inferred, without_shape(declared))

    def _report(
        self,
        code: str,
        inferred: ValueType,
        declared: ValueType,
        info: ValueInfoProto,
        node: BoundNode | None,
    ) -> None:
        problem = Problem(code, f"{quoted(info.name)} is declared as {declared}, but is {inferred}.")
        if node is None:
            self.frame.findings.add(self.frame.path(self.graph.path.named("value", info.name)), problem)
        else:
            self.frame.report(node, [problem])

    def _is_stored_sparse(self, name: str) -> bool:
        return any(sparse.values.name == name for sparse in self.graph.proto.sparse_initializer)


def _has_shape_rule(node: BoundNode) -> bool:
    return node.schema is not None and node.schema.rules.give_shapes
