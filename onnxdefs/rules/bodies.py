"""The language of function bodies: rule expressions, plus statements and calls that emit nodes."""

from __future__ import annotations

import ast
from collections.abc import Callable, Collection, Sequence
from typing import NamedTuple, TypeVar

from onnxdefs.rules.builtins.sequences import items_of
from onnxdefs.rules.evaluation import unpacked
from onnxdefs.rules.expressions import ExpressionCompiler
from onnxdefs.rules.program import Program
from onnxdefs.rules.scope import EMITTER, Evaluate, Scope
from onnxdefs.rules.syntax import RuleError, parse_statements
from onnxdefs.values.arithmetic import truth
from onnxdefs.values.unknown import UNKNOWN, RuleFault, Unknown
from onnxdefs.values.value_types import ValueType, show

T = TypeVar("T")

Statement = Callable[[Scope], None]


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

    node: ast.Call
    op_type: str
    output_count: int | None
    guards: tuple[tuple[Evaluate, bool], ...]


_EMITTING = {"const": (1, 3), "like": (2, 2), "inline": (1, 64)}
SELF = "Self"
"""In a migration, the node's own operator with the node's attributes."""


class BodyCompiler(ExpressionCompiler):
    """Compiles what emits nodes. That `is_static` if it only passes attributes on. Raises RuleError."""

    def __init__(self, program: Program, more_names: Collection[str] = ()) -> None:
        self._defined = {*program.names, *more_names, "opset"}
        super().__init__(self._defined, program.attribute_names, program.output_positions)
        self.calls: list[OperatorCall] = []
        self.is_static = not any(p.is_variadic for p in (*program.schema.inputs, *program.schema.outputs))
        self.needs_types = self.has_subgraphs = False
        self._program = program
        self._guards: tuple[tuple[Evaluate, bool], ...] = ()
        self._assigned: set[str] = set()

    def body(self, text: str) -> Statement:
        run = self._block(parse_statements(text))
        for name, position in self.outputs.items():
            if name not in self._assigned and not self._program.schema.outputs[position].is_optional:
                raise RuleError(f'The body never assigns the output "{name}".')
        return run

    def _block(self, nodes: Sequence[ast.stmt]) -> Statement:
        statements = list(map(self._statement, nodes))

        def run(scope: Scope) -> None:
            for statement in statements:
                statement(scope)

        return run

    def _statement(self, node: ast.stmt) -> Statement:
        if isinstance(node, ast.Assign) and len(node.targets) == 1:
            return self._assignment(node.targets[0], node.value)
        if isinstance(node, ast.If):
            return self._branch(node)
        if isinstance(node, ast.For) and not node.orelse:
            return self._loop(node)
        if isinstance(node, ast.FunctionDef):
            return self._subgraph(node)
        if isinstance(node, ast.Raise):
            return self._refusal(node)
        raise RuleError("A body has only assignments, `if`, `for`, `def` and `raise`.", node)

    def _refusal(self, node: ast.Raise) -> Statement:
        match node.exc:
            case ast.Call(ast.Name("Impossible"), [ast.Constant(str(reason))], []) if node.cause is None:

                def refuse(scope: Scope) -> None:
                    raise Impossible(reason)

                return refuse
        raise RuleError('A body refuses a node with `raise Impossible("the reason")`.', node)

    def _define(self, name: str, node: ast.AST) -> str:
        if name == "opset" or (name in self._program.names and name not in self.outputs):
            raise RuleError(
                f'"{name}" already names an input, attribute or rule.', node, "choose another name."
            )
        self._defined.add(name)
        self._assigned.add(name)
        return name

    def _assignment(self, target: ast.expr, source: ast.expr) -> Statement:
        several = isinstance(target, ast.Tuple)
        targets = target.elts if isinstance(target, ast.Tuple) else [target]
        if several and isinstance(source, ast.Call) and _operator_name(source):
            evaluate = self._operator(source, len(targets))
        else:
            evaluate = self.compile(source)
        if not all(isinstance(each, ast.Name) for each in targets):
            raise RuleError("Only names can be assigned to.", target)
        names = [self._define(ast.unparse(each), each) for each in targets]

        def run(scope: Scope) -> None:
            result = evaluate(scope)
            values = unpacked(_known(result, source), len(names)) if several else (result,)
            for name, value in zip(names, values, strict=True):
                scope[name] = value
                scope[EMITTER].suggest_name(value, name)

        return run

    def _loop(self, node: ast.For) -> Statement:
        """It runs while the body is built, so its items must be known by then."""
        items = self.compile(node.iter)
        targets = node.target.elts if isinstance(node.target, ast.Tuple) else [node.target]
        if not all(isinstance(each, ast.Name) for each in targets):
            raise RuleError("Only names can be assigned to.", node.target)
        names = [self._define(ast.unparse(each), each) for each in targets]
        block, several = self._block(node.body), isinstance(node.target, ast.Tuple)

        def run(scope: Scope) -> None:
            for item in items_of(_known(items(scope), node.iter)):
                scope.spend(len(node.body))
                scope.update(zip(names, unpacked(item, len(names)) if several else (item,), strict=True))
                block(scope)

        return run

    def _guarded(self, test: Evaluate, holds: bool, compile_part: Callable[[], T]) -> T:
        outer = self._guards
        self._guards = (*outer, (test, holds))
        try:
            return compile_part()
        finally:
            self._guards = outer

    def _branch(self, node: ast.If) -> Statement:
        test = self.compile(node.test)
        then = self._guarded(test, True, lambda: self._block(node.body))
        otherwise = self._guarded(test, False, lambda: self._block(node.orelse))
        return _decide(test, then, otherwise, node.test)

    def _compile_IfExp(self, node: ast.IfExp) -> Evaluate:
        test = self.compile(node.test)
        then = self._guarded(test, True, lambda: self.compile(node.body))
        otherwise = self._guarded(test, False, lambda: self.compile(node.orelse))
        return _decide(test, then, otherwise, node.test)

    def _subgraph(self, node: ast.FunctionDef) -> Statement:
        """`def name(a, b, *rest: count)`, whose last statement returns the subgraph's outputs."""
        *nodes, last = node.body
        self.has_subgraphs = True
        given, rest = node.args, node.args.vararg
        unusual = (
            given.posonlyargs or given.kwonlyargs or given.kwarg or given.defaults or node.decorator_list
        )
        if (
            unusual
            or not isinstance(last, ast.Return)
            or last.value is None
            or (rest and not rest.annotation)
        ):
            raise RuleError(
                "A subgraph is written `def name(a, b, *rest: count):`, and ends with `return`.", node
            )
        count = self._count(rest.annotation) if rest and rest.annotation else lambda scope: 0
        outer = set(self._defined), set(self._assigned)
        fixed = [self._define(each.arg, each) for each in given.args]
        rest_name = self._define(rest.arg, rest) if rest else ""
        block, results = self._block(nodes), self.compile(last.value)
        self._defined &= outer[0]
        self._assigned &= outer[1]
        name = self._define(node.name, node)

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

    def _count(self, node: ast.expr) -> Callable[[Scope], int]:
        evaluate = self.compile(node)
        return lambda scope: _as_count(_known(evaluate(scope), node))

    def _compile_Name(self, node: ast.Name) -> Evaluate:
        if node.id in self._program.names and node.id not in (*self._program.input_names, *self._assigned):
            self.is_static = False
        return super()._compile_Name(node)

    def _compile_Attribute(self, node: ast.Attribute) -> Evaluate:
        self.is_static = False
        return super()._compile_Attribute(node)

    def _compile_Compare(self, node: ast.Compare) -> Evaluate:
        self.is_static &= not any(isinstance(op, ast.Is | ast.IsNot) for op in node.ops)
        return super()._compile_Compare(node)

    def _compile_question(self, question: str, node: ast.Call) -> Evaluate:
        self.is_static = False
        return super()._compile_question(question, node)

    def _passed_on(self, node: ast.expr) -> Evaluate:
        """An expression in a place where a bare attribute can stay a reference."""
        if isinstance(node, ast.Name) and node.id in self.attributes:
            return super()._compile_Name(node)
        return self.compile(node)

    def _compile_Call(self, node: ast.Call) -> Evaluate:
        if _operator_name(node):
            return self._operator(node, None)
        name = node.func.id if isinstance(node.func, ast.Name) else ""
        if name not in _EMITTING:
            return super()._compile_Call(node)
        least, most = _EMITTING[name]
        if node.keywords or not least <= len(node.args) <= most:
            raise RuleError(f"{name}() cannot take these arguments.", node)
        self.needs_types |= name == "like"
        first = self.compile(node.args[0]) if name == "inline" else self._passed_on(node.args[0])
        others = self.compile_items(node.args[1:])

        def evaluate(scope: Scope) -> object:
            arguments = (first(scope), *_known(others(scope), node))
            if len(arguments) < least or (len(arguments) > most and name != "inline"):
                raise RuleFault(f"{name}() cannot take {len(arguments)} arguments")
            return getattr(scope[EMITTER], name)(*arguments)

        return evaluate

    def _operator(self, node: ast.Call, target_count: int | None) -> Evaluate:
        """`Op(...)` gives one value; it gives a tuple for several targets, or with `_outputs=count`."""
        op_type = _operator_name(node)
        if any(keyword.arg is None for keyword in node.keywords):
            raise RuleError("Attributes are passed one by one.", node)
        inputs = self.compile_items(node.args)
        attributes = {str(keyword.arg): self._passed_on(keyword.value) for keyword in node.keywords}
        count = attributes.pop("_outputs", None)
        self.calls.append(OperatorCall(node, op_type, None if count else target_count or 1, self._guards))

        def evaluate(scope: Scope) -> object:
            arguments = _known(inputs(scope), node)
            values = {name: _known(value(scope), node) for name, value in attributes.items()}
            output_count = _as_count(_known(count(scope), node)) if count else target_count or 1
            scope.spend(10 + output_count)
            outputs = scope[EMITTER].node(op_type, arguments, values, output_count)
            return outputs if count or target_count else outputs[0]

        return evaluate


class BodyProgram(BodyCompiler):
    """A compiled function body. Raises RuleError."""

    def __init__(self, program: Program, text: str) -> None:
        super().__init__(program)
        self.run = self.body(text)


def _operator_name(node: ast.Call) -> str:
    """The operator that a call emits, or "". It starts with a capital letter, after its domain if any."""
    parts = ast.unparse(node.func).split(".")
    return ".".join(parts) if all(map(str.isidentifier, parts)) and parts[-1][0].isupper() else ""


def _as_count(value: object) -> int:
    if not isinstance(value, int) or value < 0:
        raise RuleFault(f"{show(value):.60} is not a count of values")
    return value


def _known(value: T | Unknown, node: ast.expr) -> T:
    if value is UNKNOWN:
        raise Undecided(f"`{ast.unparse(node):.80}` depends on a type or shape that is not known")
    return value


def _decide(test: Evaluate, then: Evaluate, otherwise: Evaluate, node: ast.expr) -> Evaluate:
    return lambda scope: then(scope) if _known(truth(test(scope)), node) else otherwise(scope)
