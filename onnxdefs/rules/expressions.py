"""Turning the tree of an expression into a closure."""

from __future__ import annotations

import math
from collections.abc import Callable, Collection, Mapping, Sequence
from itertools import count
from operator import itemgetter

from onnxdefs.reporting.diagnostics import did_you_mean
from onnxdefs.rules import calls, evaluation, tree
from onnxdefs.rules.builtins import BUILTINS
from onnxdefs.rules.operands import PROPERTIES
from onnxdefs.rules.scope import GIVEN, RESULTS, WANTED, Evaluate, Scope
from onnxdefs.rules.signs import SIGNS
from onnxdefs.rules.syntax import RuleError, split_message
from onnxdefs.rules.tree import Expression
from onnxdefs.values.elements import ElementType
from onnxdefs.values.unknown import UNKNOWN

CONSTANTS: dict[str, object] = {"unknown": UNKNOWN, "inf": math.inf, **ElementType.__members__}

_QUESTIONS = ("given", "wanted", "results")  # They take the name of an attribute or output, not its value.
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
        self._terms = 0
        self._constants: dict[Evaluate, object] = {}

    def compile(self, node: Expression, is_kept: bool = True) -> Evaluate:
        """A tuple that is not kept is read once and then dropped, and so costs less of the budget."""
        self._terms += 1
        match node:
            case tree.Name():
                return self._name(node)
            case tree.Constant():
                return self._constant(node.value)
            case tree.Operation():
                return self._operation(node.sign, list(map(self.compile, node.operands)))
            case tree.Invocation():
                return self._call(node, is_kept)
            case tree.Property():
                return self._property(node)
            case tree.Tuple():
                return self._items(node.items, is_kept)
            case tree.Conditional():
                return self._conditional(node)
            case tree.Subscript():
                return evaluation.binary(
                    evaluation.item_at, *map(self.compile, (node.operand, node.position))
                )
            case tree.Slice():
                bounds = (self.compile(each) if each else None for each in node.bounds)
                return evaluation.sliced(self.compile(node.operand), *bounds)
            case tree.Chain():
                sides = list(map(self.compile, node.operands))
                links = [self._operation(sign, sides[i : i + 2]) for i, sign in enumerate(node.signs)]
                return self._operation("and", links)
            case tree.Generator():
                is_flat = isinstance(node.element, tree.Operation | tree.Chain)  # These never give a tuple.
                return self._generator(node, self.compile, is_kept and not is_flat)

    def message(self, text: str) -> list[str | Evaluate]:
        return [part if isinstance(part, str) else self.compile(part) for part in split_message(text.strip())]

    def _constant(self, value: object) -> Evaluate:
        def evaluate(scope: Scope) -> object:
            return value

        self._constants[evaluate] = value
        return evaluate

    def _name(self, node: tree.Name) -> Evaluate:
        name = node.name
        if name in self._loop_slots:
            return itemgetter(self._loop_slots[name])
        if name in self.names:
            self.used.add(name)
            return itemgetter(name)
        if name in CONSTANTS:
            return self._constant(CONSTANTS[name])
        hint = did_you_mean(name, [*self.names, *self._loop_slots, *CONSTANTS])
        raise RuleError(f'The name "{name}" is not defined.', node.span, hint)

    def _property(self, node: tree.Property) -> Evaluate:
        if node.name not in PROPERTIES:
            hint = did_you_mean(node.name, PROPERTIES) or f"use one of {', '.join(PROPERTIES)}."
            raise RuleError(f'An input has no property "{node.name}".', node.span, hint)
        return evaluation.property_of(self.compile(node.operand), node.name, PROPERTIES[node.name])

    def _operation(self, sign: str, operands: Sequence[Evaluate]) -> Evaluate:
        if sign in ("and", "or"):
            return evaluation.short_circuit(operands, decisive=sign == "or")
        apply, first = SIGNS[sign].apply, operands[0]
        if len(operands) == 2 and operands[1] in self._constants:
            right = self._constants[operands[1]]
            return lambda scope: apply(first(scope), right)
        if len(operands) == 2:
            return evaluation.binary(apply, *operands)
        if isinstance(number := self._constants.get(first), int | float):
            return self._constant(apply(number))
        return lambda scope: apply(first(scope))

    def _conditional(self, node: tree.Conditional) -> Evaluate:
        return evaluation.choice(*map(self.compile, (node.test, node.then, node.otherwise)))

    def _items(self, nodes: Sequence[Expression | tree.Starred], is_kept: bool = True) -> Evaluate:
        """A tuple of constants is made once, and costs nothing."""
        starred = [isinstance(node, tree.Starred) for node in nodes]
        items = [self.compile(tree.unstarred(node)) for node in nodes]
        if not any(starred) and all(item in self._constants for item in items):
            return self._constant(tuple(self._constants[item] for item in items))
        return evaluation.display(items, starred, is_kept)

    def _generator(
        self, node: tree.Generator, compile_element: Callable[[Expression], Evaluate], is_kept: bool
    ) -> Evaluate:
        outer, terms_before = self._loop_slots, self._terms
        self._loop_slots = dict(outer)
        try:
            clauses = list(map(self._clause, node.clauses))
            element = compile_element(node.element)
        finally:
            self._loop_slots = outer
        steps = 1 + (self._terms - terms_before) // _TERMS_PER_STEP
        return evaluation.generator(element, clauses, steps, is_kept)

    def _clause(self, node: tree.Clause) -> evaluation.CompiledClause:
        source, slots = self.compile(node.source, is_kept=False), self._slots(node.target)
        tests = list(map(self.compile, node.tests))
        test = self._operation("and", tests) if len(tests) > 1 else next(iter(tests), None)
        return evaluation.CompiledClause(slots, source, test)

    def _slots(self, target: tree.Syntax) -> evaluation.Slots:
        if not isinstance(target, tree.Name):
            return tuple(map(self._slots, tree.parts(target)))
        # Each loop variable gets a slot of its own, so a `let` read inside the loop cannot see it.
        slot = self._loop_slots[target.name] = f"{target.name} {next(_SLOTS)}"
        return slot

    def _call(self, node: tree.Invocation, is_kept: bool) -> Evaluate:
        name = node.name
        if name in _QUESTIONS:
            return self._question(node)
        if "." in name:
            raise RuleError("Only builtins can be called.", node.span)
        if name not in BUILTINS:
            raise RuleError(f'There is no builtin "{name}".', node.span, did_you_mean(name, BUILTINS))
        if node.keywords:
            raise RuleError(f"{name}() takes no keyword arguments.", node.span)
        if tree.has_star(node.arguments):
            return calls.call(BUILTINS[name], self._items(node.arguments))
        _check_argument_count(node)
        is_reduction = name in _REDUCTIONS and isinstance(node.arguments[0], tree.Generator)
        arguments = [self.compile(tree.unstarred(each), not is_reduction) for each in node.arguments]
        return calls.call(BUILTINS[name], arguments, is_kept)

    def _question(self, node: tree.Invocation) -> Evaluate:
        question = node.name
        subjects, kind = (self.outputs, "output") if question == "wanted" else (self.attributes, "attribute")
        only = node.arguments[0] if len(node.arguments) == 1 else None
        subject = only.name if isinstance(only, tree.Name) else ""
        if subject not in subjects or node.keywords:
            hint = did_you_mean(subject, subjects)
            raise RuleError(f"{question}() takes the name of one {kind}.", node.span, hint)
        self.used.add(f"{question}({subject})")
        if question == "given":
            name = self.attributes[subject]
            return lambda scope: name in scope[GIVEN] if GIVEN in scope else UNKNOWN
        if question == "results":
            return lambda scope: scope.get(RESULTS, {}).get(self.attributes[subject], UNKNOWN)
        index = self.outputs[subject]
        return lambda scope: any(scope[WANTED][index : index + 1]) if WANTED in scope else UNKNOWN


def _check_argument_count(node: tree.Invocation) -> None:
    function, given = BUILTINS[node.name], len(node.arguments)
    code = function.__code__
    least = code.co_argcount - len(function.__defaults__ or ())
    takes_more = code.co_flags & 0x04
    if given < least or (given > code.co_argcount and not takes_more):
        parameters = ", ".join([*code.co_varnames[: code.co_argcount], *["..."] * bool(takes_more)])
        raise RuleError(f"{node.name}({parameters}) cannot take {given} arguments.", node.span)
