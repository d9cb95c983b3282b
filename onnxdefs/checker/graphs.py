"""Graphs: each value is defined once and before its use, through all nested scopes."""

from __future__ import annotations

from collections.abc import Collection, Iterable, Iterator, Sequence
from functools import cached_property

from onnxdefs.checker.devices import check_placements
from onnxdefs.checker.ir_versions import check_block_features, check_element_type
from onnxdefs.checker.nodes import node_problems
from onnxdefs.checker.repeats import repeated
from onnxdefs.checker.setting import Setting
from onnxdefs.checker.tensors import sparse_tensor_problems, tensor_problems
from onnxdefs.checker.value_infos import check_descriptions, check_interface
from onnxdefs.model.findings import Path
from onnxdefs.model.forms import Form
from onnxdefs.model.ir_versions import IR_WITH_INITIALIZERS
from onnxdefs.model.names import stored_names
from onnxdefs.model.nodes import Block, BoundGraph, BoundNode
from onnxdefs.proto import GraphProto
from onnxdefs.proto.tensors import is_plain_tensor
from onnxdefs.reporting.diagnostics import Problem, did_you_mean, listed, quoted
from onnxdefs.reporting.limits import MAX_GRAPH_DEPTH

_ANNOTATION_KEYS = ("SCALE_TENSOR", "ZERO_POINT_TENSOR")
_MOST_SPELLING_HINTS = 10  # Each compares a name with all others.


class GraphChecker:
    """Checks the graphs and nodes that share one setting."""

    def __init__(self, setting: Setting, inherited: Collection[str] = ()) -> None:
        """`inherited` are the values of a graph that this one continues."""
        self.setting, self.findings = setting, setting.findings
        self._visible = {"", *inherited}
        self._enclosing: list[_Definitions] = []
        self._sound: set[Form] = set()
        self._undefined: set[str] = set()

    def graph(self, bound: BoundGraph) -> None:
        graph, path = bound.proto, bound.path
        is_main = not self._enclosing and self.setting.function_attributes is None
        if len(self._enclosing) > MAX_GRAPH_DEPTH:
            message = f"Graphs nest deeper than the limit of {MAX_GRAPH_DEPTH}."
            self.findings.add(path, Problem("limit-exceeded", message))
            return
        if not graph.name:
            self.findings.add(path if path.steps else path.into("graph"), _nameless("graph"))
        inputs, outputs = graph.input[:], graph.output[:]
        check_interface("input", inputs, path, self.setting, is_main)
        check_interface("output", outputs, path, self.setting, is_main)
        if described := graph.value_info[:]:
            check_descriptions(described, path, self.setting)
        if graph.quantization_annotation:
            self.findings.extend(path, _annotation_problems(graph))
        names = [info.name for info in inputs]
        for name in repeated(names):
            self.findings.add(path.named("input", name), _defined_twice(name, "an input"))
        given = set(names)
        given.update(self._initializers(graph, given, path))
        self.block(bound, given, [info.name for info in outputs])

    def _initializers(self, graph: GraphProto, inputs: set[str], path: Path) -> list[str]:
        names = []
        needs_input = self.setting.ir_version < IR_WITH_INITIALIZERS
        for tensor in graph.initializer[:]:
            names.append(name := tensor.name)
            if not is_plain_tensor(tensor):
                check_element_type(tensor.data_type, self.setting)
                if problems := tensor_problems(tensor, self.setting):
                    self.findings.extend(path.named("initializer", name), problems)
            if needs_input and name and name not in inputs:
                message = f"In IR version {self.setting.ir_version}, each initializer is also an input."
                problem = Problem("initializer-not-input", message, "raise ir_version to 4 or more.")
                self.findings.add(path.named("initializer", name), problem)
        for sparse in graph.sparse_initializer[:]:
            names.append(name := sparse.values.name)
            check_element_type(sparse.values.data_type, self.setting)
            self.findings.extend(
                path.named("initializer", name), sparse_tensor_problems(sparse, self.setting)
            )
        if "" in names:
            self.findings.add(path.into(f"initializer {names.index('')}"), _nameless("initializer"))
        for name in filter(None, repeated(names)):
            self.findings.add(path.named("initializer", name), _defined_twice(name, "an initializer"))
        return names

    def block(self, block: Block, given: set[str], outputs: Iterable[str]) -> None:
        """The nodes of a graph or function. The `given` names may hide those of an outer graph."""
        visible, sound = self._visible, self._sound
        scope = _Definitions(block.nodes, block.path, given)
        defined = list(given - visible)
        visible.update(defined)
        self._enclosing.append(scope)
        is_outermost = len(self._enclosing) == 1
        unimported = block.binder.opsets.keys() - self.setting.opsets.keys()
        for node in block.nodes:
            is_routine = node.form.is_routine and not (unimported and node.domain in unimported)
            if not ((is_routine or node.form in sound) and visible.issuperset(node.inputs)):
                self._inspect(node)
            for name in node.outputs:
                if name not in visible:
                    visible.add(name)
                    if not is_outermost:
                        defined.append(name)
                elif name:
                    self._report(node, [self._redefinition(name, node)])
        self._outputs(outputs, visible if is_outermost else given.union(defined), scope)
        if self.setting.is_full:
            self._node_names(block.nodes)
            check_placements(block, self.setting)
            check_block_features(block, self.setting)
        self._enclosing.pop()
        if not is_outermost:
            visible.difference_update(defined)

    def node(self, node: BoundNode) -> None:
        """One node, whatever defines its inputs."""
        self._visible.update(node.inputs)
        self._enclosing.append(_Definitions([node], Path(), set()))
        self._inspect(node)

    def subgraph(self, graph: BoundGraph) -> None:
        self._enclosing.append(_Definitions([], graph.path, set()))
        self.graph(graph)
        self._enclosing.pop()

    def _inspect(self, node: BoundNode) -> None:
        problems = node_problems(node, self.setting)
        if node.form.signature and not problems:
            self._sound.add(node.form)
        if not self._visible.issuperset(node.inputs):
            problems += self._input_problems(node.inputs)
        if problems:
            self._report(node, problems)
        for graph in node.graphs.values():
            self.graph(graph)
            if self.setting.is_full and node.schema:  # An operator without one may allow it.
                self._defaulted_inputs(graph)
                if self.setting.warns:  # onnx's own check lets these pass, and so must `check_model`.
                    self._report(node, self._shadowing_problems(graph))

    def _defaulted_inputs(self, graph: BoundGraph) -> None:
        """A node passes its subgraph every input. Before IR version 4, the constants came after those."""
        stored = set(stored_names(graph.proto))
        names = [info.name for info in graph.proto.input]
        while self.setting.ir_version < IR_WITH_INITIALIZERS and names and names[-1] in stored:
            names.pop()
        for name in filter(stored.__contains__, filter(None, names)):
            self.findings.add(
                graph.path.named("initializer", name), _defined_twice(name, "an input of the subgraph")
            )

    def _shadowing_problems(self, graph: BoundGraph) -> Iterator[Problem]:
        for name in (info.name for info in graph.proto.input if info.name and info.name in self._visible):
            message = f"The subgraph's input {quoted(name)} has the name of a value outside it."
            yield Problem("shadowed-value", message, "rename it, since runtimes differ on which is meant.")

    def _report(self, node: BoundNode, problems: Iterable[Problem]) -> None:
        self.findings.extend(node.path, problems, node.proto)

    def _input_problems(self, inputs: Iterable[str]) -> Iterator[Problem]:
        for name in inputs:
            if name in self._visible or name in self._undefined:
                continue
            self._undefined.add(name)  # All readers of one missing value are one mistake.
            if producer := self._producer(name):
                message = f"The input {quoted(name)} is made only later, by {producer}."
                yield Problem("node-order", message, "sort the nodes so that each follows those it reads.")
            else:
                message = f"Nothing defines the input {quoted(name)}."
                yield Problem("undefined-value", message, self._spelling_hint(name, self._visible))

    def _outputs(self, outputs: Iterable[str], own: set[str], scope: _Definitions) -> None:
        for name in outputs:
            if name and name not in own and not scope.producer(name):
                outer = "pass the outer value through an Identity node." if name in self._visible else None
                message = f"Nothing here defines the output {quoted(name)}."
                problem = Problem("undefined-value", message, outer or self._spelling_hint(name, own))
                self._undefined.add(name)
                self.findings.add(scope.path.named("output", name), problem)

    def _spelling_hint(self, name: str, candidates: set[str]) -> str | None:
        return did_you_mean(name, candidates) if len(self._undefined) <= _MOST_SPELLING_HINTS else None

    def _producer(self, name: str) -> str | None:
        return next(filter(None, (scope.producer(name) for scope in reversed(self._enclosing))), None)

    def _redefinition(self, name: str, node: BoundNode) -> Problem:
        scope = self._enclosing[-1]
        if name in scope.given:
            return _defined_twice(name, "an input or initializer")
        is_own = scope.producers[name] is not node or node.outputs.count(name) > 1
        return _defined_twice(
            name, f"an output of {scope.producer(name)}" if is_own else "a value of an outer graph"
        )

    def _node_names(self, nodes: Sequence[BoundNode]) -> None:
        names = [name for node in nodes if (name := node.proto.name)]
        if len(set(names)) == len(names):
            return
        first: dict[str, BoundNode] = {}
        for node in nodes:
            if node.name and first.setdefault(node.name, node) is not node:
                message = f"Node {first[node.name].index} is named {quoted(node.name)} too."
                self._report(node, [Problem("duplicate-node-name", message)])


class _Definitions:
    """The names that one graph or function is given, and those that its nodes define."""

    def __init__(self, nodes: Sequence[BoundNode], path: Path, given: set[str]) -> None:
        self.nodes, self.path, self.given = nodes, path, given

    @cached_property
    def producers(self) -> dict[str, BoundNode]:
        """The first node that defines each value."""
        return {name: node for node in reversed(self.nodes) for name in node.outputs}

    def producer(self, name: str) -> str | None:
        node = self.producers.get(name)
        return None if node is None else str(Path().node(node.index, node.proto))


def _annotation_problems(graph: GraphProto) -> Iterator[Problem]:
    for annotation in graph.quantization_annotation:
        for entry in annotation.quant_parameter_tensor_names:
            if entry.key not in _ANNOTATION_KEYS:
                message = f"A quantization annotation has the key {quoted(entry.key)}."
                yield Problem(
                    "unknown-annotation", message, f"the standard names {listed(_ANNOTATION_KEYS, 'and')}."
                )


def _nameless(kind: str) -> Problem:
    return Problem("missing-name", f"The {kind} has no name.")


def _defined_twice(name: str, first: str) -> Problem:
    return Problem("duplicate-value", f"{quoted(name)} is already {first}.", "each value needs its own name.")
