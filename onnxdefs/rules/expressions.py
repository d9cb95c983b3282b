"""Turning an expression into a closure. Syntax without a method here is outside the language."""

from __future__ import annotations

import ast
import math
import operator
from collections.abc import Callable, Collection, Mapping, Sequence
from itertools import count

from onnxdefs.reporting.diagnostics import did_you_mean
from onnxdefs.rules import calls, evaluation
from onnxdefs.rules.builtins import BUILTINS
from onnxdefs.rules.operands import PROPERTIES
from onnxdefs.rules.scope import GIVEN, RESULTS, SHORT, WANTED, Evaluate, Scope
from onnxdefs.rules.syntax import RuleError
from onnxdefs.values import arithmetic
from onnxdefs.values.elements import ElementType
from onnxdefs.values.unknown import UNKNOWN

CONSTANTS: dict[str, object] = {"unknown": UNKNOWN, "inf": math.inf, **ElementType.__members__}

_BINARY: dict[type, evaluation.Operator] = {
    ast.Add: arithmetic.add,
    ast.Sub: arithmetic.subtract,
    ast.Mult: arithmetic.multiply,
    ast.Div: arithmetic.divide,
    ast.FloorDiv: arithmetic.floor_divide,
    ast.Mod: arithmetic.modulo,
    ast.Pow: arithmetic.power,
}
_UNARY: dict[type, evaluation.Operator] = {ast.USub: arithmetic.negate, ast.Not: arithmetic.invert}
_COMPARISONS: dict[type, evaluation.Operator] = {
    ast.Eq: arithmetic.equal,
    ast.NotEq: arithmetic.unequal,
    ast.Gt: arithmetic.greater,
    ast.GtE: arithmetic.greater_or_equal,
    ast.Lt: arithmetic.less,
    ast.LtE: arithmetic.less_or_equal,
    ast.In: arithmetic.contains,
    ast.NotIn: lambda a, b: arithmetic.invert(arithmetic.contains(a, b)),
}
# What Python's own operators do to two integers just as well, and with less work.
_ON_INTEGERS: dict[evaluation.Operator, evaluation.Operator] = {
    arithmetic.equal: operator.eq,
    arithmetic.unequal: operator.ne,
    arithmetic.greater: operator.gt,
    arithmetic.greater_or_equal: operator.ge,
    arithmetic.less: operator.lt,
    arithmetic.less_or_equal: operator.le,
}
_FLAT = (ast.BinOp, ast.BoolOp, ast.Compare, ast.UnaryOp)  # What these give is never a tuple.
_SLOTS = count()
_TERMS_PER_STEP = 4
_REDUCTIONS = ("all", "any", "sum", "prod", "len")


class ExpressionCompiler:
    """Compiles expressions over a fixed set of names, and notes in `used` which of them are read."""

    def __init__(
        self, names: Collection[str], attributes: Mapping[str, str], outputs: Mapping[str, int]
    ) -> None:
        self.names, self.attributes, self.outputs = names, attributes, outputs
        self.used: set[str] = set()
        self._loop_slots: dict[str, str] = {}
        self._compiled = 0
        self._constants: dict[Evaluate, object] = {}
        self._keys: dict[Evaluate, str] = {}
        self._consumed: ast.expr | None = None

    def compile(self, node: ast.expr) -> Evaluate:
        method: Callable[[ast.expr], Evaluate] | None = getattr(self, f"_compile_{type(node).__name__}", None)
        if method is None:
            hint = "write a tuple or a generator." if isinstance(node, ast.List | ast.ListComp) else None
            raise _refusal(node, hint)
        self._compiled += 1
        return method(node)

    def compile_consumed(self, node: ast.expr) -> Evaluate:
        """An expression whose items are read once, and whose tuple is then dropped."""
        self._consumed = node
        return self.compile(node)

    def _constant(self, value: object) -> Evaluate:
        def evaluate(scope: Scope) -> object:
            return value

        self._constants[evaluate] = value
        return evaluate

    def _read(self, key: str) -> Evaluate:
        self._keys[evaluate := operator.itemgetter(key)] = key
        return evaluate

    def _binary(self, apply: evaluation.Operator, left: Evaluate, right: Evaluate) -> Evaluate:
        on_integers = _ON_INTEGERS.get(apply)
        if right in self._constants:
            value = self._constants[right]
            if on_integers and type(value) is int:
                return evaluation.against_integer(apply, on_integers, left, value)
            return evaluation.with_constant(apply, left, value)
        if on_integers:
            return evaluation.between_integers(apply, on_integers, left, right)
        return evaluation.binary(apply, left, right)

    def _folded(self, parts: Sequence[Evaluate]) -> Evaluate | None:
        """The tuple of the parts, if they are all constant."""
        if all(part in self._constants for part in parts):
            return self._constant(tuple(self._constants[part] for part in parts))
        return None

    def _compile_Constant(self, node: ast.Constant) -> Evaluate:
        value = node.value
        if not isinstance(value, int | float | str | None):
            raise _refusal(node)
        return self._constant(value)

    def _compile_Name(self, node: ast.Name) -> Evaluate:
        if node.id in self._loop_slots:
            return self._read(self._loop_slots[node.id])
        if node.id in self.names:
            self.used.add(node.id)
            return self._read(node.id)
        if node.id in CONSTANTS:
            return self._constant(CONSTANTS[node.id])
        hint = did_you_mean(node.id, [*self.names, *self._loop_slots, *CONSTANTS])
        raise RuleError(f'The name "{node.id}" is not defined.', node, hint)

    def _compile_Attribute(self, node: ast.Attribute) -> Evaluate:
        if node.attr not in PROPERTIES:
            hint = did_you_mean(node.attr, PROPERTIES) or f"use one of {', '.join(PROPERTIES)}."
            raise RuleError(f'An input has no property "{node.attr}".', node, hint)
        if (owner := self.compile(node.value)) in self._keys:
            return evaluation.property_of_name(self._keys[owner], node.attr, PROPERTIES[node.attr])
        return evaluation.property_of(owner, node.attr, PROPERTIES[node.attr])

    def _compile_BinOp(self, node: ast.BinOp) -> Evaluate:
        if (apply := _BINARY.get(type(node.op))) is None:
            raise _refusal(node)
        return self._binary(apply, self.compile(node.left), self.compile(node.right))

    def _compile_UnaryOp(self, node: ast.UnaryOp) -> Evaluate:
        if (apply := _UNARY.get(type(node.op))) is None:
            raise _refusal(node)
        operand = self.compile(node.operand)
        if isinstance(value := self._constants.get(operand), int | float):
            return self._constant(apply(value))
        return lambda scope: apply(operand(scope))

    def _compile_BoolOp(self, node: ast.BoolOp) -> Evaluate:
        return evaluation.short_circuit(list(map(self.compile, node.values)), isinstance(node.op, ast.Or))

    def _compile_Compare(self, node: ast.Compare) -> Evaluate:
        operands = [self.compile(each) for each in (node.left, *node.comparators)]
        links = []
        for index, (op, right) in enumerate(zip(node.ops, node.comparators, strict=True)):
            if type(op) in _COMPARISONS:
                links.append(self._binary(_COMPARISONS[type(op)], operands[index], operands[index + 1]))
            elif isinstance(right, ast.Constant) and right.value is None:
                links.append(evaluation.absence(operands[index], isinstance(op, ast.Is)))
            else:
                raise RuleError('"is" compares only with None.', right, "use == instead.")
        return links[0] if len(links) == 1 else evaluation.short_circuit(links, False)

    def _compile_IfExp(self, node: ast.IfExp) -> Evaluate:
        return evaluation.choice(self.compile(node.test), self.compile(node.body), self.compile(node.orelse))

    def _compile_Subscript(self, node: ast.Subscript) -> Evaluate:
        items, index = self.compile(node.value), node.slice
        if not isinstance(index, ast.Slice):
            return self._binary(evaluation.item_at, items, self.compile(index))
        parts = [
            self.compile(p) if p else self._constant(None) for p in (index.lower, index.upper, index.step)
        ]
        return self._binary(evaluation.part_of, items, self._folded(parts) or evaluation.slice_bounds(*parts))

    def _compile_Tuple(self, node: ast.Tuple) -> Evaluate:
        return self.compile_items(node.elts, is_kept=node is not self._consumed)

    def compile_items(self, nodes: Sequence[ast.expr], is_kept: bool = True) -> Evaluate:
        starred = [isinstance(node, ast.Starred) for node in nodes]
        items = [self.compile(node.value if isinstance(node, ast.Starred) else node) for node in nodes]
        if len(items) > 1 and not any(starred) and all(item in self._keys for item in items):
            read = operator.itemgetter(*map(self._keys.get, items))
            return (lambda scope: scope.admit(read(scope))) if is_kept or len(items) > SHORT else read
        return (None if any(starred) else self._folded(items)) or evaluation.display(items, starred, is_kept)

    def _compile_GeneratorExp(self, node: ast.GeneratorExp) -> Evaluate:
        outer, compiled_before, is_kept = self._loop_slots, self._compiled, node is not self._consumed
        self._loop_slots = dict(outer)
        try:
            clauses = []
            for clause in node.generators:
                source = self.compile_consumed(clause.iter)
                target = self._bind_target(clause.target)
                tests = list(map(self.compile, clause.ifs))
                test = evaluation.short_circuit(tests, False) if len(tests) > 1 else next(iter(tests), None)
                clauses.append(evaluation.Clause(source, target, test))
            element = self.compile(node.elt)
            steps = 1 + (self._compiled - compiled_before) // _TERMS_PER_STEP
            return evaluation.generator(element, clauses, steps, is_kept and not isinstance(node.elt, _FLAT))
        finally:
            self._loop_slots = outer

    def _bind_target(self, target: ast.expr) -> evaluation.Target:
        if isinstance(target, ast.Tuple):
            return tuple(map(self._bind_target, target.elts))
        if not isinstance(target, ast.Name):
            raise _refusal(target)
        # Each loop variable gets a slot of its own, so a `let` read inside the loop cannot see it.
        slot = self._loop_slots[target.id] = f"{target.id} {next(_SLOTS)}"
        return slot

    def _compile_Call(self, node: ast.Call) -> Evaluate:
        if not isinstance(node.func, ast.Name):
            raise RuleError("Only builtins can be called.", node)
        name = node.func.id
        if name in ("given", "wanted", "results"):
            return self._compile_question(name, node)
        if name not in BUILTINS:
            raise RuleError(f'There is no builtin "{name}".', node, did_you_mean(name, BUILTINS))
        if node.keywords:
            raise RuleError(f"{name}() takes no keyword arguments.", node)
        if any(isinstance(argument, ast.Starred) for argument in node.args):
            return calls.call_with_items(BUILTINS[name], self.compile_items(node.args))
        _check_argument_count(name, node)
        is_kept = node is not self._consumed
        is_reduction = name in _REDUCTIONS and isinstance(node.args[0], ast.GeneratorExp)
        compile_argument = self.compile_consumed if is_reduction else self.compile
        return calls.call(BUILTINS[name], list(map(compile_argument, node.args)), is_kept)

    def _compile_question(self, question: str, node: ast.Call) -> Evaluate:
        """`given(attribute)`, `results(graph)` and `wanted(output)`, which take a name and not a value."""
        subjects, kind = (self.outputs, "output") if question == "wanted" else (self.attributes, "attribute")
        subject = node.args[0].id if len(node.args) == 1 and isinstance(node.args[0], ast.Name) else ""
        if subject not in subjects or node.keywords:
            raise RuleError(
                f"{question}() takes the name of one {kind}.", node, did_you_mean(subject, subjects)
            )
        self.used.add(f"{question}({subject})")
        if question == "given":
            name = self.attributes[subject]
            return lambda scope: name in scope[GIVEN] if GIVEN in scope else UNKNOWN
        if question == "results":
            return lambda scope: scope.get(RESULTS, {}).get(self.attributes[subject], UNKNOWN)
        index = self.outputs[subject]
        return lambda scope: any(scope[WANTED][index : index + 1]) if WANTED in scope else UNKNOWN


def _check_argument_count(name: str, node: ast.Call) -> None:
    code = BUILTINS[name].__code__
    least = code.co_argcount - len(BUILTINS[name].__defaults__ or ())
    takes_more = code.co_flags & 0x04
    if len(node.args) < least or (len(node.args) > code.co_argcount and not takes_more):
        parameters = ", ".join([*code.co_varnames[: code.co_argcount], *["..."] * bool(takes_more)])
        raise RuleError(f"{name}({parameters}) cannot take {len(node.args)} arguments.", node)


def _refusal(node: ast.AST, hint: str | None = None) -> RuleError:
    return RuleError(f"`{ast.unparse(node):.60}` is outside the rule language.", node, hint)
