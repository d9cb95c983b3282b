"""Coverage-guided fuzzing of one target of tests/fuzzing/targets.py. It needs `pip install atheris`.

    python tools/fuzz.py scanner|loader|rule|model [SECONDS]

The corpus, and any input that fails or takes over ten seconds, go to build/fuzz.
"""

import sys
import warnings
from pathlib import Path

import atheris

ROOT = Path(__file__).resolve().parents[1]


def main(name, seconds="600"):
    sys.path.insert(0, str(ROOT))
    with atheris.instrument_imports(include=["onnxdefs"]):
        from onnxdefs import checker, expansion  # noqa: F401
        from tests.fuzzing.targets import TARGETS

    target, seeds = TARGETS[name]
    (corpus := ROOT / "build/fuzz" / name).mkdir(parents=True, exist_ok=True)
    for number, seed in enumerate(seeds()):
        (corpus / str(number)).write_bytes(seed)
    warnings.simplefilter("ignore")
    options = [f"-max_total_time={seconds}", "-timeout=10", f"-artifact_prefix={corpus}-"]
    atheris.Setup([sys.argv[0], str(corpus), *options], target)
    atheris.Fuzz()


if __name__ == "__main__":
    main(*sys.argv[1:])
