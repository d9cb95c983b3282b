"""Building a body so that each of its nodes, and each failure, tells the line that it came from."""

from __future__ import annotations

from collections.abc import Callable
from typing import TypeVar

from onnxdefs.authoring.lint.analysis import place_of
from onnxdefs.bodies.building import body_program, nodes_for
from onnxdefs.compiler.documents import FilePosition
from onnxdefs.model.forms import Inputs
from onnxdefs.model.names import Names
from onnxdefs.model.nodes import BoundNode
from onnxdefs.model.signature import Signature
from onnxdefs.proto import NodeProto
from onnxdefs.reporting.diagnostics import quoted
from onnxdefs.rules import tree
from onnxdefs.rules.bodies import BodyProgram, GraphValue, Run, is_operator
from onnxdefs.rules.program import program_of
from onnxdefs.rules.scope import EMITTER, WANTED, Evaluate, Scope
from onnxdefs.rules.signs import ARITHMETIC
from onnxdefs.schema import OpSchema
from onnxdefs.schema.behaviour import Snippet
from onnxdefs.values.unknown import RuleFault, Violation

T = TypeVar("T")

_FOR_NUMBERS = (*ARITHMETIC, "not")
_USE_OPERATORS = "arithmetic is for numbers; on values of the graph, call an operator such as Add."


class BodyFault(Exception):
    def __init__(self, place: FilePosition, cause: str, hint: str | None = None) -> None:
        super().__init__(cause)
        self.place, self.hint = place, hint


class TracedBody(BodyProgram):
    """It names each node after its place, and refuses to read a name that is not set."""

    def __init__(self, schema: OpSchema, source: Snippet) -> None:
        self.source, self.start = source, FilePosition(source.file, source.line, source.column)
        self.places: dict[str, FilePosition] = {}
        """By the name of a node."""
        super().__init__(program_of(schema), source.text)
        self._statements, self.run = self.run, self._run
        self._schema = schema._replace(_derived={**schema._derived, body_program: self})

    def nodes(self, node: BoundNode, inputs: Inputs, names: Names) -> list[NodeProto]:
        """What stands for a node. Raises BodyFault or BodyError."""
        signature = node.form.signature
        assert signature is not None
        form = node.form.under(Signature(self._schema, signature.registry, signature.opset))
        return nodes_for(form, inputs, node.inputs, node.outputs, names.fresh)

    def place(self, node_name: str | None) -> FilePosition:
        return self.places.get(node_name or "", self.start)

    def _run(self, scope: Scope) -> None:
        self._statements(scope)
        for name, position in self.outputs.items():
            if any(scope[WANTED][position : position + 1]) and scope.get(name) is None:
                raise BodyFault(self.start, f"it gives the output {quoted(name)} no value")

    def _traced(self, evaluate: Callable[[Scope], T], node: tree.Syntax) -> Callable[[Scope], T]:
        place = FilePosition(*place_of(self.source, node))
        self.places[name := f"{place.line}:{place.column}"] = place

        def traced(scope: Scope) -> T:
            before = len(scope[EMITTER].nodes)
            try:
                result = evaluate(scope)
            except (RuleFault, Violation) as error:
                raise BodyFault(place, str(error), _arithmetic_hint(node, scope)) from None
            for proto in scope[EMITTER].nodes[before:]:
                proto.name = proto.name or name
            return result

        return traced

    def _statement(self, node: tree.Statement) -> Run:
        return self._traced(super()._statement(node), node)

    def _operator(self, node: tree.Invocation, target_count: int | None) -> Evaluate:
        return self._traced(super()._operator(node, target_count), node)

    def _name(self, node: tree.Name) -> Evaluate:
        read = super()._name(node)
        if node.name not in self._assigned or node.name in (*self._program.names, *self._loop_slots):
            return read

        def read_if_set(scope: Scope) -> object:
            if node.name not in scope:
                cause = f"it reads {quoted(node.name)}, which no statement before has set"
                raise BodyFault(FilePosition(*place_of(self.source, node)), cause, "set it in every branch.")
            return read(scope)

        return read_if_set


def _arithmetic_hint(node: tree.Syntax, scope: Scope) -> str | None:
    operations = (each for each in tree.walk(node) if isinstance(each, tree.Operation))
    for operand in (operand for each in operations if each.sign in _FOR_NUMBERS for operand in each.operands):
        if isinstance(operand, tree.Name) and isinstance(scope.get(operand.name), GraphValue):
            return _USE_OPERATORS
        if isinstance(operand, tree.Invocation) and is_operator(operand):
            return _USE_OPERATORS
    return None
