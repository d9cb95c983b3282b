"""Text in the rule language as a syntax tree of JSON objects, for programs in other languages."""

from __future__ import annotations

import ast
import math

from onnxdefs.rules.syntax import parse_expression, parse_statements, split_message

Tree = dict[str, object]

_SIGNS: dict[type, str] = {
    ast.Add: "+",
    ast.Sub: "-",
    ast.Mult: "*",
    ast.Div: "/",
    ast.FloorDiv: "//",
    ast.Mod: "%",
    ast.Pow: "**",
    ast.Eq: "==",
    ast.NotEq: "!=",
    ast.Lt: "<",
    ast.LtE: "<=",
    ast.Gt: ">",
    ast.GtE: ">=",
    ast.In: "in",
    ast.NotIn: "not in",
    ast.Is: "is",
    ast.IsNot: "is not",
    ast.And: "and",
    ast.Or: "or",
    ast.Not: "not",
    ast.USub: "negate",
}


def expression_tree(text: str) -> Tree:
    return _tree(parse_expression(text))


def message_tree(text: str) -> Tree:
    parts = filter(None, split_message(text.strip()))
    trees = [_tree(ast.Constant(part) if isinstance(part, str) else part) for part in parts]
    return {"kind": "message", "parts": trees}


def body_trees(text: str) -> list[Tree]:
    return list(map(_statement, parse_statements(text)))


def _tree(node: ast.expr) -> Tree:
    match node:
        case ast.Constant(float(number)):
            return {"kind": "float", "value": number if math.isfinite(number) else str(number)}
        case ast.Constant(value):
            return {"kind": "constant", "value": value}
        case ast.Name(name):
            return {"kind": "name", "name": name}
        case ast.Attribute(operand, name):
            return {"kind": "property", "operand": _tree(operand), "name": name}
        case ast.UnaryOp(sign, operand):
            return _operation(sign, [operand])
        case ast.BinOp(left, sign, right):
            return _operation(sign, [left, right])
        case ast.BoolOp(sign, operands):
            return _operation(sign, operands)
        case ast.Compare(left, [sign], [right]):
            return _operation(sign, [left, right])
        case ast.Compare(left, signs, rights):
            links = zip((left, *rights), signs, rights, strict=False)
            return _operation(ast.And(), [ast.Compare(a, [sign], [b]) for a, sign, b in links])
        case ast.IfExp(test, then, otherwise):
            return {"kind": "choice", "test": _tree(test), "then": _tree(then), "else": _tree(otherwise)}
        case ast.Subscript(operand, ast.Slice(start, stop, step)):
            bounds = {"start": start, "stop": stop, "step": step}
            trees = {key: bound and _tree(bound) for key, bound in bounds.items()}
            return {"kind": "slice", "operand": _tree(operand), **trees}
        case ast.Subscript(operand, index):
            return {"kind": "item", "operand": _tree(operand), "index": _tree(index)}
        case ast.Tuple(items):
            return {"kind": "tuple", "items": list(map(_tree, items))}
        case ast.Starred(operand):
            return {"kind": "spread", "operand": _tree(operand)}
        case ast.GeneratorExp(element, clauses):
            return {"kind": "generator", "element": _tree(element), "clauses": list(map(_clause, clauses))}
        case ast.Call(callee, arguments, keywords):
            return {
                "kind": "call",
                "name": ast.unparse(callee),
                "arguments": list(map(_tree, arguments)),
                "keywords": {each.arg: _tree(each.value) for each in keywords},
            }
    raise AssertionError(f"`{ast.unparse(node)}` compiles, and has no tree.")


def _operation(sign: ast.AST, operands: list[ast.expr]) -> Tree:
    return {"kind": "operation", "sign": _SIGNS[type(sign)], "operands": list(map(_tree, operands))}


def _clause(clause: ast.comprehension) -> Tree:
    return {"target": _tree(clause.target), "over": _tree(clause.iter), "tests": list(map(_tree, clause.ifs))}


def _statement(node: ast.stmt) -> Tree:
    match node:
        case ast.Assign([target], value):
            return {"kind": "assign", "target": _tree(target), "operand": _tree(value)}
        case ast.If(test, then, otherwise):
            branches = {"then": list(map(_statement, then)), "else": list(map(_statement, otherwise))}
            return {"kind": "branch", "test": _tree(test), **branches}
        case ast.For(target, items, statements):
            loop = {"target": _tree(target), "operand": _tree(items)}
            return {"kind": "loop", **loop, "statements": list(map(_statement, statements))}
        case ast.FunctionDef(name, ast.arguments(args=fixed, vararg=rest), statements):
            return {
                "kind": "subgraph",
                "name": name,
                "inputs": [each.arg for each in fixed],
                "rest": rest and rest.annotation and {"name": rest.arg, "count": _tree(rest.annotation)},
                "statements": list(map(_statement, statements)),
            }
        case ast.Return(ast.expr() as value):
            return {"kind": "return", "operand": _tree(value)}
        case ast.Raise(ast.expr() as value):
            return {"kind": "raise", "operand": _tree(value)}
    raise AssertionError(f"`{ast.unparse(node)}` compiles, and has no tree.")
