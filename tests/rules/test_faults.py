"""A rule's mistake raises RuleFault, and a bug in the package does not."""

import inspect
import itertools
import math
import random
from contextlib import suppress

import pytest

from onnxdefs.proto import GraphProto
from onnxdefs.rules.bodies import BodyProgram
from onnxdefs.rules.builtins import BUILTINS, shapes
from onnxdefs.rules.expressions import ExpressionCompiler
from onnxdefs.rules.operands import PROPERTIES
from onnxdefs.rules.program import Program
from onnxdefs.rules.scope import Scope
from onnxdefs.rules.syntax import parse_expression
from onnxdefs.schema import OpSchema
from onnxdefs.values.arithmetic import Ratio
from onnxdefs.values.elements import ElementType
from onnxdefs.values.polynomials import symbol
from onnxdefs.values.unknown import UNKNOWN, DivisionByZero, OverBudget, RuleFault, Violation
from onnxdefs.values.value_types import ANYTHING, ValueType

N, INT64 = symbol("N"), ElementType.INT64
MATRIX = ValueType("tensor", INT64, (2, 3), (0, 1, N, 3, UNKNOWN, 5))
VECTOR = ValueType("tensor", INT64, (2,), (1, N))
POSITIONS = [0, 1, -1, 2, 7, 2**70, -(2**1100), True, N, Ratio(N, 2), UNKNOWN]
SCALARS = [*POSITIONS, 0.0, 0.5, -1e300, math.inf, math.nan, "", "float", None, INT64, ElementType.INT4]
OPERANDS = [
    MATRIX,
    VECTOR,
    ANYTHING,
    ValueType("tensor", INT64, (), (4,)),
    ValueType("tensor", INT64, (0, 2), ()),
    ValueType("tensor", INT64, (UNKNOWN, N), (1, 2)),
    ValueType("seq", items=(VECTOR,), element=VECTOR),
    ValueType("opaque", opaque_name="a,b"),
]
LISTS = [
    (),
    (0,),
    (1, 0),
    (1, 1),
    (2, 3),
    (0, 0, 0),
    (-9, 2**70),
    (N, 1),
    (UNKNOWN, 0),
    ((0,),),
    ((1, 2), UNKNOWN),
]
ODD_LISTS = [(0.5, 1), ("a", "b"), ("a", 1), (None,), (GraphProto(),), ((GraphProto(),),), (Ratio(N, 2), 0)]
ZOO = [*SCALARS, *OPERANDS, *LISTS, *ODD_LISTS, (MATRIX, VECTOR), (VECTOR, UNKNOWN), GraphProto()]
FORMS = [
    *(f"a {operator} b" for operator in ("+", "-", "*", "/", "//", "%", "**", "and", "or")),
    *(f"a {operator} b" for operator in ("==", "!=", "<", "<=", ">", ">=", "in", "not in")),
    *(f"a.{name}" for name in PROPERTIES),
    *("-a", "not a", "a is None", "a[b]", "a[b:]", "a[:b:c]", "(*a, b)", "a if c else b"),
    *("(x for x in a if b)", "(y for x, y in a)", "(y for x in a for y in x)"),
]


def compiled(text):
    return ExpressionCompiler(set("abcd"), {}, {}).compile(parse_expression(text))


def calls():
    for name, function in BUILTINS.items():
        yield f"{name}(*a)"
        for count in range(1, 5):
            with suppress(TypeError):
                inspect.signature(function).bind(*range(count))
                yield f"{name}({', '.join('abcd'[:count])})"


def argument_lists(count):
    """Every pair. Longer lists are drawn, half of them from values that get past a builtin's first checks."""
    if count <= 2:
        return itertools.product(ZOO, repeat=count)
    draw = random.Random(0).choice
    likely = ([OPERANDS, LISTS, LISTS, LISTS], [LISTS, LISTS, ZOO, ZOO], [POSITIONS] * 4)
    return ([draw(pool) for pool in draw([*likely, *[[ZOO] * 4] * 3])[:count]] for _ in range(2000))


@pytest.mark.parametrize("text", [*FORMS, *calls()])
def test_no_value_makes_a_form_raise_an_error_of_python(text):
    compiler = ExpressionCompiler(set("abcd"), {}, {})
    evaluate, names = compiler.compile(parse_expression(text)), sorted(compiler.used)
    escaped = {}
    for arguments in argument_lists(len(names)):
        try:
            evaluate(Scope(dict(zip(names, arguments, strict=True)), {}))
        except (Violation, RuleFault, OverBudget):
            pass
        except Exception as error:
            escaped[repr(error)] = repr(arguments)[:200]
    assert not escaped


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("cast(None, FLOAT)", "cannot cast None to float"),
        ("repeat(1, 'a')", 'repeat() cannot take a for "times"'),
        ("lower(*(1, 2))", "lower() cannot take 2 arguments"),
        ("(1, 2)[2]", "the index 2 is out of range for (1, 2)"),
        ("min(())", "an empty tuple has no least or greatest item"),
        ("(x for x, y in ((1, 2, 3),))", "cannot unpack 3 items into 2 names"),
        ("1 < 'a'", "cannot compare 1 and 'a'"),
    ],
)
def test_a_fault_names_its_cause(text, message):
    with pytest.raises(RuleFault) as raised:
        compiled(text)(Scope({}, {}))
    assert str(raised.value) == message


@pytest.mark.parametrize("text", ["1 / 0", "1.5 // 0.0", "a // 0", "a % 0", "a / 0", "trunc_div(1, 0)"])
def test_a_division_by_zero_is_a_fault_of_its_own(text):
    with pytest.raises(DivisionByZero):
        compiled(text)(Scope({"a": N}, {}))


@pytest.mark.parametrize("form", ["{}", "unknown and {}", "{} if unknown else 1"])
@pytest.mark.parametrize("bug", [TypeError, IndexError, ZeroDivisionError])
def test_a_bug_inside_a_builtin_is_not_disguised(monkeypatch, form, bug):
    def broken(*_):
        raise bug

    monkeypatch.setattr(shapes, "normalize_axis", broken)
    with pytest.raises(bug):
        compiled(form.format("normalize_axes((0,), 2)"))(Scope({}, {}))


def test_a_chain_of_lets_that_python_cannot_follow_is_a_fault():
    names = [f"v{index}" for index in range(2000)]
    compiler = ExpressionCompiler(set(names), {}, {})
    lets = {
        name: compiler.compile(parse_expression(f"{then} + 1")) for name, then in itertools.pairwise(names)
    }
    with pytest.raises(RuleFault):
        Scope({}, lets)["v0"]


@pytest.mark.parametrize(
    "text",
    [
        "a, b = (1, 2, 3)",
        "a, b = 1",
        "a = Split(None, _outputs=0.5)",
        "a = like(1, *())",
        "def body(*rest: 'a'):\n  return rest",
    ],
)
def test_a_mistake_in_a_body_is_a_fault(text):
    program = Program(OpSchema("Test", "", 1))
    with pytest.raises(RuleFault):
        BodyProgram(program, text).run(program.scope((), {}, ()))
