"""Reading the text of a formula back into a dim."""

from __future__ import annotations

import ast
from collections.abc import Mapping
from functools import reduce

from onnxdefs.rules.syntax import RuleError, parse_expression
from onnxdefs.values import arithmetic
from onnxdefs.values.unknown import UNKNOWN, RuleFault
from onnxdefs.values.value_types import Dim, ValueType

_LONGEST_FORMULA = 200
_OPERATORS = {
    ast.Add: arithmetic.add,
    ast.Sub: arithmetic.subtract,
    ast.Mult: arithmetic.multiply,
    ast.FloorDiv: arithmetic.floor_divide,
    ast.Mod: arithmetic.modulo,
}
_FUNCTIONS = {"min": arithmetic.minimum, "max": arithmetic.maximum}


def read_formula(text: str, dims: Mapping[str, Dim], inputs: Mapping[str, ValueType]) -> Dim:
    """The dim that the text spells, if it is a formula over the named `dims` and the axes of `inputs`."""

    def evaluate(node: ast.expr) -> Dim:
        match node:
            case ast.BinOp(left, operator, right) if type(operator) in _OPERATORS:
                return _OPERATORS[type(operator)](evaluate(left), evaluate(right))
            case ast.UnaryOp(ast.USub(), operand):
                return arithmetic.subtract(0, evaluate(operand))
            case ast.Constant(int(number)):
                return int(number)
            case ast.Name(name) | ast.Call(ast.Name("dim"), [ast.Constant(str(name))], []):
                return dims.get(name, UNKNOWN)
            case ast.Call(ast.Name("dim"), [ast.Constant(str(name)), ast.Constant(int(axis))], []):
                shape = inputs[name].shape if name in inputs else UNKNOWN
                return shape[axis] if shape is not UNKNOWN and axis < len(shape) else UNKNOWN
            case ast.Call(ast.Name(name), [_, _, *_] as arguments, []) if name in _FUNCTIONS:
                return reduce(_FUNCTIONS[name], map(evaluate, arguments))
        return UNKNOWN

    try:
        tree = parse_expression(text) if len(text) <= _LONGEST_FORMULA else None
        return evaluate(tree) if tree and any(isinstance(n, ast.Name) for n in ast.walk(tree)) else UNKNOWN
    except (RuleError, RuleFault):
        return UNKNOWN
