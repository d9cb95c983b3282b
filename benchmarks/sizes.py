"""How well `accepts` foresees the sizes at which onnxruntime fails: python -m benchmarks.sizes [MODEL...]

Each symbol in turn takes every size from 1 to 96 while the others keep sizes that work. Then all of them
take random sizes together.
"""

import math
import random
import sys
from itertools import islice
from pathlib import Path

import onnx

import onnxdefs
from tests.support.models import MODELS, MORE_MODELS
from tests.support.sizes import meets, trial

SIZES = range(1, 97)
RANDOM_POINTS = 40
LARGEST_PRODUCT = 20_000  # Attention over a large batch of large images would exhaust the memory.


def points(example):
    rng = random.Random(0)
    yield from (example | {name: size} for name in example for size in SIZES)
    drawn = ({name: rng.choice(SIZES) for name in example} for _ in range(100_000))
    yield from islice((each for each in drawn if math.prod(each.values()) <= LARGEST_PRODUCT), RANDOM_POINTS)


def main(paths):
    print("| Model | Conditions | Sizes that fail | Excluded | Sizes that run | Excluded | Break a premise |")
    print("| --- " * 7 + "|")
    for path in paths:
        model = onnx.load(path)
        found = onnxdefs.accepts(model)
        outcomes, premises = trial(model, points(found.example)), [each.text for each in found.premises]
        counts = {key: len(sizes) for key, sizes in outcomes.items()}
        doubted = sum(not meets(premises, sizes) for sizes in outcomes[True, True])
        sums = [(counts[runs, True] + counts[runs, False], counts[runs, False]) for runs in (False, True)]
        print(
            "| "
            + " | ".join(map(str, [path.stem, len(found.conditions), *sums[0], *sums[1], doubted]))
            + " |",
            flush=True,
        )


if __name__ == "__main__":
    main(list(map(Path, sys.argv[1:])) or MODELS + MORE_MODELS)
