"""Damaged input raises nothing but our own errors."""

import random

import pytest

from onnxdefs.proto import ModelProto
from tests.fuzzing import targets
from tests.support.mutation import WILD_NUMBERS, mutated
from tests.support.standard_cases import plain_cases, with_constants

pytestmark = pytest.mark.filterwarnings("error", "ignore:.* stays")
ROUNDS = {"scanner": 3000, "loader": 400, "rule": 8000, "model": 2000}


def damaged(corpus, rng):
    data = bytearray(rng.choice(corpus))
    for _ in range(rng.randint(1, 3)):
        at, other = rng.randrange(len(data) + 1), rng.choice(corpus)
        start, size = rng.randrange(len(other)), rng.choice((1, 1, 1, 4, 20))
        data[at : at + rng.choice((0, size, size))] = rng.choice(
            (other[start : start + size], rng.randbytes(1))
        )
    return bytes(data)


@pytest.mark.parametrize("name", ROUNDS)
def test_damaged_bytes_do_no_harm(name, request):
    target, corpus = targets.TARGETS[name][0], targets.TARGETS[name][1]()
    rng = random.Random(request.config.getoption("--seed"))
    for _ in range(ROUNDS[name]):
        target(damaged(corpus, rng))


@pytest.mark.parametrize("part", range(2))
def test_wild_fields_do_no_harm(part, request):
    rng = random.Random(f"{request.config.getoption('--seed')} {part}")
    for case in plain_cases():
        if len(case.serialized) < 20_000:
            model = ModelProto.FromString(
                (with_constants(case)[0] if part else case.model).SerializeToString()
            )
            for _ in range(rng.randint(1, 3)):
                mutated(model, rng, WILD_NUMBERS)
            targets.model(model.SerializeToString())
