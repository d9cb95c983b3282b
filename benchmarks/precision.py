"""How many values get an exact shape from onnxdefs and its peers: python -m benchmarks.precision"""

import contextlib
import tempfile

import onnx
from onnxruntime.tools.symbolic_shape_infer import SymbolicShapeInference

import onnxdefs
from tests.support.judging import EXACT, WRONG, verdicts
from tests.support.models import MODELS, MORE_MODELS

TOOLS = {
    "onnxdefs": onnxdefs.infer,
    "onnxruntime's `symbolic_shape_infer`": lambda m: SymbolicShapeInference.infer_shapes(m, auto_merge=True),
    "`onnx.shape_inference`": lambda model: onnx.shape_inference.infer_shapes(model, data_prop=True),
}


def main():
    paths = MODELS + MORE_MODELS
    total = sum(len(verdicts(path)) for path in paths)
    print(
        f"| Of {total:,} values in {len(paths)} models | Exact | Wrong | Models that raise |\n"
        + "| --- " * 4
        + "|"
    )
    for name, infer in TOOLS.items():
        found, failures = [], 0
        for path in paths:
            try:
                found += verdicts(path, infer).values()
            except Exception:
                failures += 1
        exact = found.count(EXACT)
        print(f"| {name} | {exact:,} ({exact / total:.1%}) | {found.count(WRONG)} | {failures} |")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch, contextlib.chdir(scratch):  # A failing peer leaves a file.
        main()
