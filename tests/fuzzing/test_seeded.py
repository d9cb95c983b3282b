"""Damaged input raises nothing but our own errors."""

import os
import random
import subprocess
import sys

import pytest

from onnxdefs.proto import ModelProto
from tests.fuzzing import targets
from tests.support.mutation import WILD_NUMBERS, mutated
from tests.support.standard_cases import plain_cases, with_constants

pytestmark = pytest.mark.filterwarnings("error", "ignore:.* stays", "ignore:Mended ")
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


@pytest.mark.parametrize("back_end", ["upb", "python"])
def test_stepping_over_weights_agrees_with_protobuf(back_end, request):
    done = subprocess.run(
        [sys.executable, "-m", "tests.fuzzing.wire", str(request.config.getoption("--seed")), "600"],
        env=os.environ | {"PROTOCOL_BUFFERS_PYTHON_IMPLEMENTATION": back_end},
        cwd=targets.ROOT,
        capture_output=True,
        text=True,
    )
    assert done.stderr == ""
    assert int(done.stdout) > 200
