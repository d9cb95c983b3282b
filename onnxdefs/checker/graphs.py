"""Graphs: each value is defined once and before its use, through all nested scopes."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from functools import cached_property
from typing import Any

from onnxdefs.checker.element_types import check_element_types, declared_element_types
from onnxdefs.checker.nodes import node_problems, repeated
from onnxdefs.checker.setting import Setting
from onnxdefs.checker.tensors import sparse_tensor_problems, tensor_problems
from onnxdefs.checker.value_infos import value_info_problems
from onnxdefs.model.findings import Path
from onnxdefs.model.signature import Signature
from onnxdefs.proto import GraphProto, NodeProto
from onnxdefs.proto.attributes import subgraphs
from onnxdefs.proto.repeated import each_of
from onnxdefs.reporting.diagnostics import Problem, did_you_mean, quoted
from onnxdefs.reporting.limits import MAX_GRAPH_DEPTH
from onnxdefs.schema.domains import domain_key

_FIRST_IR_WITH_FREE_INITIALIZERS = 4
_PLAIN_FORM = 4  # The parts of a node's form before its attributes.
_LONGEST_REMEMBERED_ATTRIBUTES = 1024
_MOST_SPELLING_HINTS = 10  # Each compares a name with all others.


class GraphChecker:
    """Checks the graphs and nodes that share one setting."""

    def __init__(self, setting: Setting) -> None:
        self.setting, self.findings = setting, setting.findings
        self._visible: set[str] = set()
        self._enclosing: list[_Nodes] = []
        self._sound_forms: set[tuple[Any, ...]] = set()
        self._signatures: dict[tuple[str, str], Signature | None] = {}
        self._undefined: set[str] = set()

    def graph(self, graph: GraphProto, path: Path) -> None:
        is_main = not self._enclosing and self.setting.function_attributes is None
        if len(self._enclosing) > MAX_GRAPH_DEPTH:
            message = f"Graphs nest deeper than the limit of {MAX_GRAPH_DEPTH}."
            self.findings.add(path, Problem("limit-exceeded", message))
            return
        if not graph.name:
            self.findings.add(path if path.steps else path.into("graph"), _nameless("graph"))
        for kind, infos in (("input", graph.input), ("output", graph.output)):
            for info in infos[:]:
                if problems := value_info_problems(info, needs_type=is_main):
                    self.findings.extend(path.named(kind, info.name), problems)
        declared = (*graph.input[:], *graph.output[:], *graph.value_info[:])
        stored = (*graph.initializer[:], *(sparse.values for sparse in graph.sparse_initializer))
        check_element_types(
            (*declared_element_types(declared), *[each.data_type for each in stored]), self.setting
        )
        inputs = [info.name for info in graph.input[:]]
        for name in repeated(inputs):
            self.findings.add(path.named("input", name), _defined_twice(name, "an input"))
        given = {*inputs, *self._initializers(graph, set(inputs), path)}
        self.body(graph.node, given, [info.name for info in graph.output[:]], path)

    def _initializers(self, graph: GraphProto, inputs: set[str], path: Path) -> list[str]:
        external, names = self.setting.external, []
        needs_input = self.setting.ir_version < _FIRST_IR_WITH_FREE_INITIALIZERS
        for tensor in graph.initializer[:]:
            names.append(name := tensor.name)
            problems = tensor_problems(tensor, external)
            if needs_input and name and name not in inputs:
                message = f"In IR version {self.setting.ir_version}, each initializer is also an input."
                problems.append(Problem("initializer-not-input", message, "raise ir_version to 4 or more."))
            if problems:
                self.findings.extend(path.named("initializer", name), problems)
        for sparse in graph.sparse_initializer:
            names.append(name := sparse.values.name)
            self.findings.extend(path.named("initializer", name), sparse_tensor_problems(sparse, external))
        if "" in names:
            self.findings.add(path.into(f"initializer {names.index('')}"), _nameless("initializer"))
        for name in filter(None, repeated(names)):
            self.findings.add(path.named("initializer", name), _defined_twice(name, "an initializer"))
        return names

    def body(self, nodes: Sequence[NodeProto], given: set[str], outputs: Iterable[str], path: Path) -> None:
        """The nodes of a graph or function. The `given` names may hide those of an outer graph."""
        visible, sound_forms = self._visible, self._sound_forms
        scope = _Nodes(nodes, path, given)
        defined = list(given - visible - {""})
        visible.update(defined)
        self._enclosing.append(scope)
        # This loop sets the speed of a basic check. Most nodes repeat the form of an earlier one.
        for index, node in enumerate(each_of(nodes)):
            inputs, results, attributes = node.input[:], node.output[:], node.attribute
            form: tuple[Any, ...] = (node.op_type, node.domain, len(inputs), len(results))
            if attributes:
                form += tuple([attribute.SerializeToString() for attribute in attributes[:]])
            if form not in sound_forms or not visible.issuperset(inputs) or "" in results:
                self._inspect(index, node, form, scope)
            for name in results:
                if name in visible:
                    self._report(index, node, scope, [self._redefinition(name, index)])
                elif name:
                    visible.add(name)
                    defined.append(name)
        self._outputs(outputs, given.union(defined), scope)
        if self.setting.is_full:
            self._node_names(scope)
        self._enclosing.pop()
        visible.difference_update(defined)

    def node(self, node: NodeProto) -> None:
        """One node, whatever defines its inputs."""
        scope = _Nodes([node], Path(), set())
        self._visible.update(node.input)
        self._enclosing.append(scope)
        self._inspect(0, node, (), scope)

    def subgraph(self, graph: GraphProto, path: Path) -> None:
        self._enclosing.append(_Nodes([], path, set()))
        self.graph(graph, path)
        self._enclosing.pop()

    def _inspect(self, index: int, node: NodeProto, form: tuple[Any, ...], scope: _Nodes) -> None:
        signature, inputs = self._signature(node), node.input[:]
        problems = list(node_problems(node, signature, self.setting))
        graphs = list(subgraphs(node)) if len(form) != _PLAIN_FORM else ()
        is_small = sum(map(len, form[_PLAIN_FORM:])) <= _LONGEST_REMEMBERED_ATTRIBUTES
        if is_small and signature and not (problems or graphs or "" in inputs or "" in node.output[:]):
            self._sound_forms.add(form)
        if not self._visible.issuperset(inputs):
            problems += self._input_problems(inputs)
        if problems:
            self._report(index, node, scope, problems)
        for label, graph in graphs:
            self.graph(graph, self._place(index, node, scope).subgraph(label))

    def _signature(self, node: NodeProto) -> Signature | None:
        if (key := (node.op_type, node.domain)) not in self._signatures:
            opset = self.setting.opsets.get(domain_key(node.domain))
            self._signatures[key] = Signature.find(self.setting.registry, node.op_type, opset, node.domain)
        return self._signatures[key]

    def _place(self, index: int, node: NodeProto, scope: _Nodes) -> Path:
        signature = self._signature(node)
        return scope.path.node(index, node, signature.schema if signature else None)

    def _report(self, index: int, node: NodeProto, scope: _Nodes, problems: Sequence[Problem]) -> None:
        self.findings.extend(self._place(index, node, scope), problems, node)

    def _input_problems(self, inputs: Iterable[str]) -> Iterator[Problem]:
        for name in inputs:
            if not name or name in self._visible or name in self._undefined:
                continue
            self._undefined.add(name)  # All readers of one missing value are one mistake.
            if producer := self._producer(name):
                message = f"The input {quoted(name)} is made only later, by {producer}."
                yield Problem("node-order", message, "sort the nodes so that each follows those it reads.")
            else:
                message = f"Nothing defines the input {quoted(name)}."
                yield Problem("undefined-value", message, self._spelling_hint(name, self._visible))

    def _outputs(self, outputs: Iterable[str], own: set[str], scope: _Nodes) -> None:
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

    def _redefinition(self, name: str, index: int) -> Problem:
        scope = self._enclosing[-1]
        if name in scope.given:
            return _defined_twice(name, "an input or initializer")
        is_own = scope.producers[name] < index or scope.nodes[index].output[:].count(name) > 1
        return _defined_twice(
            name, f"an output of {scope.producer(name)}" if is_own else "a value of an outer graph"
        )

    def _node_names(self, scope: _Nodes) -> None:
        first: dict[str, int] = {}
        for index, node in enumerate(each_of(scope.nodes)):
            if (name := node.name) and first.setdefault(name, index) != index:
                message = f"Node {first[name]} is named {quoted(name)} too."
                self._report(index, node, scope, [Problem("duplicate-node-name", message)])


class _Nodes:
    """The nodes of one graph or function."""

    def __init__(self, nodes: Sequence[NodeProto], path: Path, given: set[str]) -> None:
        self.nodes, self.path, self.given = nodes, path, given

    @cached_property
    def producers(self) -> dict[str, int]:
        """The first node that defines each value."""
        numbered = reversed(list(enumerate(self.nodes)))
        return {name: index for index, node in numbered for name in node.output}

    def producer(self, name: str) -> str | None:
        index = self.producers.get(name)
        return None if index is None else str(Path().node(index, self.nodes[index]))


def _nameless(kind: str) -> Problem:
    return Problem("missing-name", f"The {kind} has no name.")


def _defined_twice(name: str, first: str) -> Problem:
    return Problem("duplicate-value", f"{quoted(name)} is already {first}.", "each value needs its own name.")
