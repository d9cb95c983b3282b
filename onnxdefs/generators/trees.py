"""Text in the rule language as a syntax tree of JSON objects, for programs in other languages."""

from __future__ import annotations

import math
from collections.abc import Iterable

from onnxdefs.rules import tree
from onnxdefs.rules.syntax import parse_expression, parse_statements, split_message

Tree = dict[str, object]


def expression_tree(text: str) -> Tree:
    return _json(parse_expression(text))


def message_tree(text: str) -> Tree:
    parts = filter(None, split_message(text.strip()))
    trees = [_constant(part) if isinstance(part, str) else _json(part) for part in parts]
    return {"kind": "message", "parts": trees}


def body_trees(text: str) -> list[Tree]:
    return _each(parse_statements(text))


def _each(nodes: Iterable[tree.Syntax]) -> list[Tree]:
    return list(map(_json, nodes))


def _constant(value: object) -> Tree:
    if isinstance(value, float):
        return {"kind": "float", "value": value if math.isfinite(value) else str(value)}
    return {"kind": "constant", "value": value}


def _clause(clause: tree.Clause) -> Tree:
    return {"target": _json(clause.target), "over": _json(clause.source), "tests": _each(clause.tests)}


def _json(node: tree.Syntax) -> Tree:
    match node:
        case tree.Constant(value):
            return _constant(value)
        case tree.Name(name):
            return {"kind": "name", "name": name}
        case tree.Property(operand, name):
            return {"kind": "property", "operand": _json(operand), "name": name}
        case tree.Operation(sign, operands):
            return {"kind": "operation", "sign": sign, "operands": _each(operands)}
        case tree.Chain():
            return _json(node.conjunction())
        case tree.Conditional(test, then, otherwise):
            return {"kind": "choice", "test": _json(test), "then": _json(then), "else": _json(otherwise)}
        case tree.Subscript(operand, position):
            return {"kind": "item", "operand": _json(operand), "index": _json(position)}
        case tree.Slice(operand, bounds):
            start, stop, step = (_json(each) if each else None for each in bounds)
            return {"kind": "slice", "operand": _json(operand), "start": start, "stop": stop, "step": step}
        case tree.Tuple(items):
            return {"kind": "tuple", "items": _each(items)}
        case tree.Starred(operand):
            return {"kind": "spread", "operand": _json(operand)}
        case tree.Generator(element, clauses):
            return {"kind": "generator", "element": _json(element), "clauses": list(map(_clause, clauses))}
        case tree.Invocation(name, arguments, keywords):
            named = {key: _json(each) for key, each in keywords.items()}
            return {"kind": "call", "name": name, "arguments": _each(arguments), "keywords": named}
        case tree.Assignment(target, source):
            return {"kind": "assign", "target": _json(target), "operand": _json(source)}
        case tree.Branch():
            branches = {"then": _each(node.then), "else": _each(node.otherwise)}
            return {"kind": "branch", "test": _json(node.test), **branches}
        case tree.Loop(target, source, statements):
            loop = {"target": _json(target), "operand": _json(source)}
            return {"kind": "loop", **loop, "statements": _each(statements)}
        case tree.Definition(name, inputs, rest, statements, results):
            return {
                "kind": "subgraph",
                "name": name,
                "inputs": [each.name for each in inputs],
                "rest": rest and {"name": rest[0].name, "count": _json(rest[1])},
                "statements": [*_each(statements), {"kind": "return", "operand": _json(results)}],
            }
        case tree.Raise(reason, span):
            call = tree.Invocation("Impossible", (tree.Constant(reason, span),), {}, span)
            return {"kind": "raise", "operand": _json(call)}
