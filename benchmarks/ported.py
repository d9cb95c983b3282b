"""How many calls of `infer_shapes` in onnx's own tests get the same answer from onnxdefs.

    pip install --no-deps --target FOLDER onnx==1.20.1 parameterized
    python -m benchmarks.ported FOLDER

That wheel is one that carries its tests. A call agrees if both raise, or if onnxdefs gives every type, rank,
number and declared symbol that onnx gives.
"""

import os
import pickle
import subprocess
import sys
import tempfile
from pathlib import Path

import onnx

from onnxdefs import shape_inference
from onnxdefs.proto.value_types import read_type

SUITES = ("shape_inference", "data_propagation", "symbolic_shape")


def recorded_calls(folder):
    with tempfile.TemporaryDirectory() as scratch:
        record = Path(scratch, "calls")
        paths = os.pathsep.join([str(folder), str(Path(__file__).parent)])
        files = [folder / f"onnx/test/{suite}_test.py" for suite in SUITES]
        subprocess.run(
            [sys.executable, "-m", "pytest", "-q", "-p", "recording", "-p", "no:cacheprovider", *files],
            env=os.environ | {"PYTHONPATH": paths, "RECORDED_CALLS": str(record)},
            cwd=scratch,
            stdout=subprocess.DEVNULL,
            check=False,
        )
        return pickle.loads(record.read_bytes())


def covers(ours, theirs):
    """Whether our type says all that theirs does. The symbols that onnx makes up say nothing."""
    if not (kind := theirs.WhichOneof("value")):
        return True
    if kind != ours.WhichOneof("value"):
        return False
    ours, theirs = getattr(ours, kind), getattr(theirs, kind)
    if kind == "map_type":
        return ours.key_type == theirs.key_type and covers(ours.value_type, theirs.value_type)
    if kind in ("sequence_type", "optional_type"):
        return covers(ours.elem_type, theirs.elem_type)
    if theirs.elem_type not in (0, ours.elem_type):
        return False
    if not theirs.HasField("shape"):
        return True
    return (
        ours.HasField("shape")
        and len(ours.shape.dim) == len(theirs.shape.dim)
        and all(
            mine == dim or not dim.WhichOneof("value") or dim.dim_param.startswith("unk__")
            for mine, dim in zip(ours.shape.dim, theirs.shape.dim, strict=True)
        )
    )


def spelled(proto):
    return str(read_type(proto))


def types_in(model):
    return {info.name: info.type for info in (*model.graph.value_info, *model.graph.output)}


def difference(given, arguments, options, expected):
    try:
        ours = types_in(shape_inference.infer_shapes(onnx.load_from_string(given), *arguments, **options))
    except Exception as error:
        return expected and f"only onnxdefs raises: {' '.join(str(error).split())}"
    if expected is None:
        return "only onnx raises"
    for name, theirs in types_in(onnx.load_from_string(expected)).items():
        if not covers(mine := ours.get(name, onnx.TypeProto()), theirs):
            return f"{name} is {spelled(mine)}, and {spelled(theirs)} in onnx"
    return None


def main(folder):
    calls = recorded_calls(Path(folder).resolve())
    differences = [(test, found) for test, *call in calls if (found := difference(*call))]
    for test, found in differences:
        print(f"{test}: {found}")
    agreeing = len(calls) - len(differences)
    print(f"{agreeing} of {len(calls)} calls agree ({agreeing / len(calls):.1%}).")


if __name__ == "__main__":
    main(*sys.argv[1:])
