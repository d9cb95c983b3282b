"""The language of function bodies: rule expressions, plus statements and calls that emit nodes."""

from __future__ import annotations

from collections.abc import Callable, Collection, Sequence
from functools import partial
from typing import NamedTuple, TypeVar

from onnxdefs.rules import tree
from onnxdefs.rules.builtins.sequences import items_of
from onnxdefs.rules.evaluation import unpacked
from onnxdefs.rules.program import Program
from onnxdefs.rules.residuals import ResidualCompiler
from onnxdefs.rules.scope import EMITTER, Evaluate, Scope
from onnxdefs.rules.syntax import RuleError, parse_statements
from onnxdefs.rules.tree import Expression, Span
from onnxdefs.values.arithmetic import truth
from onnxdefs.values.unknown import UNKNOWN, RuleFault, Unknown
from onnxdefs.values.value_types import ValueType, show

T = TypeVar("T")

Run = Callable[[Scope], None]


class GraphValue(ValueType):
    """A value inside a body. Rules read it as any input; the emitter knows it by `name`."""

    name: str

    def __repr__(self) -> str:
        return "a graph value"


class Subgraph(NamedTuple):
    """A `def` in a body. `run` takes its inputs, emits its nodes and gives its outputs."""

    name: str
    parameters: list[str]
    run: Callable[[Sequence[GraphValue]], tuple[object, ...]]


class Undecided(Exception):
    """The body depends on something about the node that is not known."""


class Impossible(Exception):
    """The body says that it cannot express this node, and why."""


class OperatorCall(NamedTuple):
    """A use of an operator, with the `if` tests above it and the way that each must go."""

    node: tree.Invocation
    output_count: int | None
    guards: tuple[tuple[Evaluate, bool], ...]

    @property
    def op_type(self) -> str:
        return self.node.name


_EMITTING = {"const": (1, 3), "like": (2, 2), "inline": (1, 64)}
SELF = "Self"
"""In a migration, the node's own operator with the node's attributes."""


class BodyCompiler(ResidualCompiler):
    """Compiles what emits nodes. That `is_static` if it only passes attributes on. Raises RuleError."""

    def __init__(self, program: Program, more_names: Collection[str] = ()) -> None:
        self._defined = {*program.names, *more_names, "opset"}
        super().__init__(
            self._defined, program.attribute_names, program.output_positions, program.schema.rules.let
        )
        self.calls: list[OperatorCall] = []
        self.is_static = not any(p.is_variadic for p in (*program.schema.inputs, *program.schema.outputs))
        self.needs_types = False
        self._program = program
        self._guards: tuple[tuple[Evaluate, bool], ...] = ()
        self._assigned: set[str] = set()

    def body(self, text: str) -> Run:
        run = self._block(parse_statements(text))
        for name, position in self.outputs.items():
            if name not in self._assigned and not self._program.schema.outputs[position].is_optional:
                raise RuleError(f'The body never assigns the output "{name}".')
        return run

    def _block(self, nodes: Sequence[tree.Statement]) -> Run:
        statements = list(map(self._statement, nodes))

        def run(scope: Scope) -> None:
            for statement in statements:
                statement(scope)

        return run

    def _statement(self, node: tree.Statement) -> Run:
        match node:
            case tree.Assignment():
                return self._assignment(node)
            case tree.Branch(test, then, otherwise):
                return self._decision(test, lambda: self._block(then), lambda: self._block(otherwise))
            case tree.Loop():
                return self._loop(node)
            case tree.Definition():
                return self._subgraph(node)
            case tree.Raise(reason):
                return partial(_refuse, reason)

    def _define(self, name: str, span: Span) -> str:
        if name == "opset" or (name in self._program.names and name not in self.outputs):
            message = f'"{name}" already names an input, attribute or rule.'
            raise RuleError(message, span, "choose another name.")
        self._defined.add(name)
        self._assigned.add(name)
        return name

    def _assignment(self, node: tree.Assignment) -> Run:
        source, targets, several = (
            node.source,
            tree.names_in(node.target),
            isinstance(node.target, tree.Tuple),
        )
        if several and isinstance(source, tree.Invocation) and is_operator(source):
            evaluate = self._operator(source, len(targets))
        else:
            evaluate = self.compile(source)
        names = [self._define(each.name, each.span) for each in targets]

        def run(scope: Scope) -> None:
            result = evaluate(scope)
            values = unpacked(_known(result, source), len(names)) if several else (result,)
            for name, value in zip(names, values, strict=True):
                scope[name] = value
                scope[EMITTER].suggest_name(value, name)

        return run

    def _loop(self, node: tree.Loop) -> Run:
        """It runs while the body is built, so its items must be known by then."""
        items = self.compile(node.source)
        names = [self._define(each.name, each.span) for each in tree.names_in(node.target)]
        block, several = self._block(node.statements), isinstance(node.target, tree.Tuple)

        def run(scope: Scope) -> None:
            for item in items_of(_known(items(scope), node.source)):
                scope.spend(len(node.statements))
                scope.update(zip(names, unpacked(item, len(names)) if several else (item,), strict=True))
                block(scope)

        return run

    def _decision(self, node: Expression, *branches: Callable[[], Evaluate]) -> Evaluate:
        """Compile a test, then the branch for true and that for false, each under its guard."""
        test, outer, compiled = self.compile(node), self._guards, []
        for holds, compile_branch in zip((True, False), branches, strict=True):
            self._guards = (*outer, (test, holds))
            compiled.append(compile_branch())
        self._guards = outer
        then, otherwise = compiled
        return lambda scope: then(scope) if _known(truth(test(scope)), node) else otherwise(scope)

    def _conditional(self, node: tree.Conditional) -> Evaluate:
        return self._decision(
            node.test, lambda: self.compile(node.then), lambda: self.compile(node.otherwise)
        )

    def _subgraph(self, node: tree.Definition) -> Run:
        count = self._count(node.rest[1]) if node.rest else lambda scope: 0
        outer = set(self._defined), set(self._assigned)
        fixed = [self._define(each.name, each.span) for each in node.inputs]
        rest_name = self._define(node.rest[0].name, node.rest[0].span) if node.rest else ""
        block, results = self._block(node.statements), self.compile(node.results)
        self._defined &= outer[0]
        self._assigned &= outer[1]
        name = self._define(node.name, node.span)

        def define(scope: Scope) -> None:
            def run(inputs: Sequence[GraphValue]) -> tuple[object, ...]:
                inner = Scope(scope, scope.lets, scope.budget)
                inner.update(zip(fixed, inputs, strict=False))
                inner[rest_name] = tuple(inputs[len(fixed) :])
                block(inner)
                outputs = results(inner)
                scope.budget = inner.budget
                return outputs if type(outputs) is tuple else (outputs,)

            scope.spend(extra := count(scope))
            scope[name] = Subgraph(name, [*fixed, *[rest_name] * extra], run)

        return define

    def _count(self, node: Expression) -> Callable[[Scope], int]:
        evaluate = self.compile(node)
        return lambda scope: _as_count(_known(evaluate(scope), node))

    def _name(self, node: tree.Name) -> Evaluate:
        if node.name in self._program.names and node.name not in (
            *self._program.input_names,
            *self._assigned,
        ):
            self.is_static = False
        return super()._name(node)

    def _property(self, node: tree.Property) -> Evaluate:
        self.is_static = False
        return super()._property(node)

    def _operation(self, sign: str, operands: Sequence[Evaluate]) -> Evaluate:
        self.is_static &= sign not in ("is", "is not")
        return super()._operation(sign, operands)

    def _question(self, node: tree.Invocation) -> Evaluate:
        self.is_static = False
        return super()._question(node)

    def _passed_on(self, node: Expression) -> Evaluate:
        """An expression in a place where a bare attribute can stay a reference."""
        if isinstance(node, tree.Name) and node.name in self.attributes:
            return super()._name(node)
        return self.compile(node)

    def _call(self, node: tree.Invocation, is_kept: bool) -> Evaluate:
        if is_operator(node):
            return self._operator(node, None)
        if (name := node.name) not in _EMITTING:
            return super()._call(node, is_kept)
        least, most = _EMITTING[name]
        if node.keywords or not least <= len(node.arguments) <= most or tree.has_star(node.arguments[:1]):
            raise RuleError(f"{name}() cannot take these arguments.", node.span)
        self.needs_types |= name == "like"
        first = (self.compile if name == "inline" else self._passed_on)(tree.unstarred(node.arguments[0]))
        others = self._items(node.arguments[1:])

        def evaluate(scope: Scope) -> object:
            arguments = (first(scope), *_known(others(scope), node))
            if len(arguments) < least or (len(arguments) > most and name != "inline"):
                raise RuleFault(f"{name}() cannot take {len(arguments)} arguments")
            return getattr(scope[EMITTER], name)(*arguments)

        return evaluate

    def _operator(self, node: tree.Invocation, target_count: int | None) -> Evaluate:
        """`Op(...)` gives one value; it gives a tuple for several targets, or with `_outputs=count`."""
        inputs = self._items(node.arguments)
        attributes = {name: self._passed_on(value) for name, value in node.keywords.items()}
        count = attributes.pop("_outputs", None)
        self.calls.append(OperatorCall(node, None if count else target_count or 1, self._guards))

        def evaluate(scope: Scope) -> object:
            arguments = _known(inputs(scope), node)
            values = {name: _known(value(scope), node) for name, value in attributes.items()}
            output_count = _as_count(_known(count(scope), node)) if count else target_count or 1
            scope.spend(10 + output_count)
            outputs = scope[EMITTER].node(node.name, arguments, values, output_count)
            return outputs if count or target_count else outputs[0]

        return evaluate


class BodyProgram(BodyCompiler):
    """A compiled function body. Raises RuleError."""

    def __init__(self, program: Program, text: str) -> None:
        super().__init__(program)
        self.run = self.body(text)


def is_operator(node: tree.Invocation) -> bool:
    """An operator's name starts with a capital letter, after its domain if any."""
    return node.name.rpartition(".")[2][0].isupper()


def _refuse(reason: str, scope: Scope) -> None:
    raise Impossible(reason)


def _as_count(value: object) -> int:
    if not isinstance(value, int) or value < 0:
        raise RuleFault(f"{show(value):.60} is not a count of values")
    return value


def _known(value: T | Unknown, node: Expression) -> T:
    if value is UNKNOWN:
        raise Undecided(f"`{node.span.text:.80}` depends on a type or shape that is not known")
    return value
