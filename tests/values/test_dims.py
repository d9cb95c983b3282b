"""A symbolic dim, as it is written, evaluates to what the plain arithmetic gives."""

import operator
import random

from onnxdefs.rules.builtins import BUILTINS
from onnxdefs.values import arithmetic
from onnxdefs.values.polynomials import symbol
from onnxdefs.values.unknown import UNKNOWN

OPERATIONS = [
    (arithmetic.add, operator.add),
    (arithmetic.subtract, operator.sub),
    (arithmetic.multiply, operator.mul),
    (arithmetic.floor_divide, operator.floordiv),
    (arithmetic.modulo, operator.mod),
    (arithmetic.minimum, min),
    (arithmetic.maximum, max),
    (arithmetic.ceil_div, lambda a, b: -(-a // b)),
    (BUILTINS["trunc_div"], lambda a, b: abs(a) // abs(b) * (1 if a * b > 0 else -1)),
]
COMPARISONS = [
    (arithmetic.equal, operator.eq),
    (arithmetic.greater, operator.gt),
    (arithmetic.greater_or_equal, operator.ge),
]


def drawn(rng, numbers, depth):
    """One expression, as a dim and as a number."""
    if not depth or rng.random() < 0.2:
        leaf = rng.choice([*numbers, rng.randint(-3, 8)])
        return (symbol(leaf), numbers[leaf]) if leaf in numbers else (leaf, leaf)
    on_dims, on_numbers = rng.choice(OPERATIONS)
    (a, x), (b, y) = (drawn(rng, numbers, depth - 1) for _ in "ab")
    number = on_numbers(x, y)
    return on_dims(a, b), number


def test_no_simplification_or_comparison_is_false(request):
    rng, judged = random.Random(request.config.getoption("--seed")), 0
    for _ in range(20_000):
        numbers = {name: rng.choice((0, 1, 2, 3, 5, 8, 33)) for name in "ab"}
        try:
            (a, x), (b, y) = drawn(rng, numbers, 3), drawn(rng, numbers, 2)
        except ZeroDivisionError:
            continue
        if a is not UNKNOWN:
            judged += 1
            assert eval(str(a), dict(numbers)) == x, (a, numbers)
        for on_dims, on_numbers in COMPARISONS:
            assert on_dims(a, b) in (UNKNOWN, on_numbers(x, y)), (a, b, numbers)
    assert judged > 5000
