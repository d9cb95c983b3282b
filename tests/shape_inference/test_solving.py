"""The sizes that the solver finds, and the words for them, against trying every size."""

import random

import pytest

from onnxdefs.shape_inference.solver.plain_conditions import described, text_of
from onnxdefs.shape_inference.solver.sweep import solve
from onnxdefs.values import dims
from onnxdefs.values.conditions import all_of, any_of, compared
from onnxdefs.values.polynomials import symbol
from tests.support.sizes import meets

N = symbol("n")


def random_formula(rng, depth):
    if not depth:
        return N
    inner, number = random_formula(rng, depth - 1), rng.randint(2, 6)
    steps = (
        lambda: dims.add(inner, random_formula(rng, depth - 1)),
        lambda: dims.add(inner, number - 4),
        lambda: dims.multiply(inner, number),
        lambda: dims.floor_divide(inner, number),
        lambda: dims.modulo(inner, number),
        lambda: dims.extreme(rng.choice(["min", "max"]), inner, 10 * number),
    )
    return rng.choice(steps)()


def random_condition(rng):
    def comparison():
        other = rng.choice([rng.randint(0, 50), random_formula(rng, 2)])
        return compared(random_formula(rng, 3), rng.choice(["==", "!=", ">="]), other)

    return all_of(any_of(comparison() for _ in range(rng.randint(1, 2))) for _ in range(2))


@pytest.mark.parametrize("seed", range(40))
def test_the_solved_sizes_are_those_that_meet_the_condition(seed):
    condition = random_condition(random.Random(seed))
    sizes, text = solve(condition, N.atom), compile(text_of(condition), "condition", "eval")
    tried = [*range(1, 400), *range(10**9, 10**9 + 100)]
    truth = [n for n in tried if meets([text], {"n": n})]
    assert [n for n in tried if sizes.has(n)] == truth
    words = [text_of(part) for part in described(sizes, N.atom)]
    assert all(meets(words, {"n": n}) for n in truth)
    assert all(len(each) <= 100 for each in words)


def test_a_guard_that_divides_too_still_comes_first():
    share = dims.modulo(6, N)
    text = text_of(any_of([compared(dims.modulo(12, share), "==", 0), compared(share, "==", 0)]))
    assert [n for n in range(1, 9) if eval(text, {"n": n})] == list(range(1, 9))


def test_a_division_is_written_after_the_test_that_guards_it():
    spare = dims.subtract(N, 3)
    text = text_of(any_of([compared(dims.modulo(12, spare), "==", 0), compared(spare, "==", 0)]))
    assert [n for n in range(3, 10) if eval(text, {"n": n})] == [3, 4, 5, 6, 7, 9]
