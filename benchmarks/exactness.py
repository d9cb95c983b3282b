"""The share of values whose inferred shape is exact: python -m benchmarks.exactness [MODEL...]

Without arguments it takes each folder of test models, under `--runtime onnxruntime`. A model without recorded
runs is run twice under onnxruntime, with inputs of ones and small sizes.
"""

import json
import shutil
import sys
import tempfile
from functools import partial
from pathlib import Path

import onnx

import onnxdefs
from tests.support.judging import EXACT, WRONG, element_type, verdicts
from tests.support.models import DEPLOYED, MODELS, MORE_MODELS
from tests.support.sizes import feeds_at, session_for

infer = partial(onnxdefs.infer, runtime="onnxruntime")


def recorded_runs(path):
    model, example = onnx.load(path), onnxdefs.accepts(path, runtime="onnxruntime").example
    declared = {info.name for info in model.graph.output}
    made = [name for node in model.graph.node for name in node.output if name and name not in declared]
    model.graph.output.extend(onnx.ValueInfoProto(name=name) for name in made)
    session = session_for(model)
    for first in (2, 3):
        wish = {name: 1 if "batch" in name else first + 3 * index for index, name in enumerate(example)}
        sizes = onnxdefs.accepts(path, dims=wish, runtime="onnxruntime").example
        feeds = feeds_at(model, sizes)
        values = {
            info.name: [onnx.TensorProto.DataType.Name(element_type(array)).lower(), array.shape]
            for info, array in zip(model.graph.output, session.run(None, feeds), strict=True)
            if hasattr(array, "shape")
        }
        yield {
            "dims": sizes,
            "inputs": {name: array.shape for name, array in feeds.items()},
            "values": values,
        }


def verdicts_of(path):
    if path.with_suffix(".json").exists():
        return list(verdicts(path, infer).values())
    with tempfile.TemporaryDirectory() as scratch:
        copy = Path(shutil.copy(path, scratch))
        copy.with_suffix(".json").write_text(json.dumps({"runs": list(recorded_runs(path))}))
        return verdicts_of(copy)


def main(groups):
    print("| Models | Values | Exact | Wrong |\n" + "| --- " * 4 + "|")
    for title, paths in groups.items():
        found = [verdict for path in paths for verdict in verdicts_of(path)]
        exact = found.count(EXACT)
        print(f"| {title} | {len(found):,} | {exact:,} ({exact / len(found):.1%}) | {found.count(WRONG)} |")


if __name__ == "__main__":
    given = {name: [Path(name)] for name in sys.argv[1:]}
    main(given or {paths[0].parent.name: paths for paths in (MODELS, MORE_MODELS, DEPLOYED)})
