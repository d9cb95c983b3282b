"""How many calls of `infer_shapes` in onnx's own tests get the same answer from onnxdefs.

    pip install --no-deps --target FOLDER onnx==1.20.1 parameterized
    PYTHONPATH=FOLDER python -m benchmarks.ported

That wheel is one that carries its tests. A call agrees if both raise, or if onnxdefs gives every type, rank,
number and declared symbol that onnx gives. A schema that a test registers is registered with both.
"""

import contextlib
import io
import os
import tempfile
from pathlib import Path

import onnx
import pytest

import onnxdefs
from onnxdefs import shape_inference
from onnxdefs.proto.value_types import read_type
from onnxdefs.registry.admission import from_onnx

SUITES = ("shape_inference", "data_propagation", "symbolic_shape")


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


def difference(expected, *arguments, **options):
    """`expected` is None if onnx raised."""
    try:
        ours = types_in(shape_inference.infer_shapes(*arguments, **options))
    except shape_inference.InferenceError as error:
        return expected and f"only onnxdefs raises: {' '.join(str(error).split())}"
    except Exception as error:
        return f"onnxdefs fails with {error!r}"
    if expected is None:
        return "only onnx raises"
    for name, theirs in types_in(expected).items():
        if not covers(mine := ours.get(name, onnx.TypeProto()), theirs):
            return f"{name} is {spelled(mine)}, and {spelled(theirs)} in onnx"
    return None


def compare_calls(outcomes):
    infer_shapes = onnx.shape_inference.infer_shapes

    def compared(*arguments, **options):
        test, result = os.environ["PYTEST_CURRENT_TEST"].split("::")[-1].split()[0], None
        try:
            result = infer_shapes(*arguments, **options)
            return result
        finally:
            outcomes.append((test, difference(result, *arguments, **options)))

    onnx.shape_inference.infer_shapes = compared


def mirror_schemas():
    defs, functions = onnx.defs, {}
    register, deregister = defs.register_schema, defs.deregister_schema
    set_function = defs.OpSchema.set_type_and_shape_inference_function

    def set_both(schema, function):
        functions[schema.name] = function
        return set_function(schema, function)

    def register_both(schema):
        register(schema)
        ours = from_onnx(schema)
        if function := functions.pop(schema.name, None):
            ours.set_type_and_shape_inference_function(function)
        onnxdefs.register_schema(ours)

    def deregister_both(*key):
        deregister(*key)
        onnxdefs.deregister_schema(*key)

    defs.OpSchema.set_type_and_shape_inference_function = set_both
    defs.register_schema, defs.deregister_schema = register_both, deregister_both


def main():
    outcomes = []
    compare_calls(outcomes)
    mirror_schemas()
    files = [str(Path(onnx.__file__).parent / f"test/{suite}_test.py") for suite in SUITES]
    with (
        tempfile.TemporaryDirectory() as scratch,
        contextlib.chdir(scratch),
        contextlib.redirect_stdout(io.StringIO()) as log,
    ):
        status = pytest.main(["-q", "-p", "no:cacheprovider", *files])
    if status:
        raise SystemExit(f"onnx's tests did not pass.\n{log.getvalue()[-3000:]}")
    for test, found in outcomes:
        if found:
            print(f"{test}: {found}")
    agreeing = sum(not found for _, found in outcomes)
    print(f"{agreeing} of {len(outcomes)} calls agree ({agreeing / len(outcomes):.1%}).")


if __name__ == "__main__":
    main()
