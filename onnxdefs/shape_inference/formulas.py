"""Reading the text of a formula back into a dim."""

from __future__ import annotations

from collections.abc import Mapping
from functools import reduce

from onnxdefs.rules import tree
from onnxdefs.rules.signs import SIGNS
from onnxdefs.rules.syntax import RuleError, parse_expression
from onnxdefs.values import arithmetic
from onnxdefs.values.polynomials import Expr
from onnxdefs.values.unknown import UNKNOWN, RuleFault
from onnxdefs.values.value_types import Dim, ValueType

_LONGEST_FORMULA = 200
_FUNCTIONS = {"min": arithmetic.minimum, "max": arithmetic.maximum}


def read_formula(text: str, dims: Mapping[str, Dim], inputs: Mapping[str, ValueType]) -> Dim:
    """The dim that the text spells, if it is a formula over the named `dims` and the axes of `inputs`."""

    def evaluate(node: tree.Syntax) -> Dim:
        match node:
            case tree.Operation("+" | "-" | "*" | "//" | "%" | "negate" as sign, operands):
                dim = SIGNS[sign].apply(*map(evaluate, operands))
                return dim if isinstance(dim, int | Expr) else UNKNOWN
            case tree.Constant(int(number)):
                return int(number)
            case tree.Invocation() if node.keywords:
                return UNKNOWN
            case tree.Name(name) | tree.Invocation("dim", [tree.Constant(str(name))]):
                return dims.get(name, UNKNOWN)
            case tree.Invocation("dim", [tree.Constant(str(name)), tree.Constant(int(axis))]):
                shape = inputs[name].shape if name in inputs else UNKNOWN
                return shape[axis] if shape is not UNKNOWN and axis < len(shape) else UNKNOWN
            case tree.Invocation(name, arguments) if name in _FUNCTIONS and len(arguments) > 1:
                return reduce(_FUNCTIONS[name], map(evaluate, arguments))
        return UNKNOWN

    if len(text) > _LONGEST_FORMULA:
        return UNKNOWN
    try:
        formula = parse_expression(text)
        has_name = any(isinstance(each, tree.Name | tree.Invocation) for each in tree.walk(formula))
        return evaluate(formula) if has_name else UNKNOWN
    except (RuleError, RuleFault):
        return UNKNOWN
