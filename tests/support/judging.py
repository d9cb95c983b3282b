"""Inferred types, judged against the values of a real run."""

import numpy as np
import onnx

import onnxdefs
from onnxdefs.model.findings import Findings
from onnxdefs.model.reading import BoundModel
from onnxdefs.registry.default import default_registry
from onnxdefs.shape_inference.annotating import annotate
from onnxdefs.shape_inference.declarations import Trust
from onnxdefs.shape_inference.models import walk_model
from tests.support.models import facts_of

EXACT, VAGUE, WRONG = "exact", "vague", "wrong"
_FUNCTIONS = {"__builtins__": {}, "min": min, "max": max, "broadcast": lambda a, b: b if a == 1 else a}


def inferred(model, registry=None):
    """An annotated copy of the model, and the diagnostics of inference."""
    copy, findings = type(model).FromString(model.SerializeToString()), Findings()
    annotate(
        walk_model(BoundModel(copy, registry or default_registry()), findings, trust=Trust(overrules=True))
    )
    return copy, findings.diagnostics


def complaints(diagnostics):
    """The errors, and the warnings that mean a rule is itself at fault."""
    return [each for each in diagnostics if each.severity == "error" or each.code == "not-inferred"]


def dim_number(dim, dims):
    """The number that a dim claims, given the numbers of the symbols. None if it claims none."""
    if dim.HasField("dim_value"):
        return dim.dim_value
    if dim.dim_param in dims:
        return dims[dim.dim_param]
    try:
        spelled = {"dim": lambda *place: dims[place if len(place) > 1 else place[0]]}
        return eval(dim.dim_param, _FUNCTIONS | spelled, dims) if dim.dim_param else None
    except (NameError, KeyError, SyntaxError, ZeroDivisionError):
        return None


def worst(verdicts):
    return max(verdicts, key=(EXACT, VAGUE, WRONG).index, default=EXACT)


def judge_shape(tensor_type, shape, dims):
    if not tensor_type.HasField("shape"):
        return VAGUE
    claimed = [dim_number(dim, dims) for dim in tensor_type.shape.dim]
    if len(claimed) != len(shape) or any(
        c not in (None, real) for c, real in zip(claimed, shape, strict=True)
    ):
        return WRONG
    return VAGUE if None in claimed else EXACT


def judge(type_proto, value, dims, with_dtype=True):
    """Whether a type is exact, vague or wrong about a value."""
    kind = type_proto.WhichOneof("value")
    if kind is None:
        return VAGUE
    if kind == "optional_type":
        return EXACT if value is None else judge(type_proto.optional_type.elem_type, value, dims, with_dtype)
    if kind == "map_type" or isinstance(value, dict):
        return EXACT if kind == "map_type" and isinstance(value, dict) else WRONG
    if kind == "sequence_type" or isinstance(value, list) or value is None:
        if kind != "sequence_type" or not isinstance(value, list):
            return WRONG
        return worst(judge(type_proto.sequence_type.elem_type, item, dims, with_dtype) for item in value)
    array = as_array(value)
    if with_dtype and element_type(array) != type_proto.tensor_type.elem_type:
        return WRONG
    return judge_shape(type_proto.tensor_type, array.shape, dims)


def as_array(value):
    return onnx.numpy_helper.to_array(value) if isinstance(value, onnx.TensorProto) else np.asarray(value)


def element_type(array):
    return (
        onnx.TensorProto.STRING
        if array.dtype.kind in "OUS"
        else onnx.helper.np_dtype_to_tensor_dtype(array.dtype)
    )


def same_values(actual, expected, rtol=1e-3, atol=1e-4):
    """Whether two results have one structure and nearly the same elements."""
    if isinstance(expected, list | tuple | dict) or expected is None or actual is None:
        if isinstance(expected, dict):
            keys = isinstance(actual, dict) and actual.keys() == expected.keys()
            return keys and all(same_values(actual[key], expected[key], rtol, atol) for key in expected)
        if not isinstance(actual, list | tuple) or expected is None:
            return actual is expected
        return len(actual) == len(expected) and all(
            same_values(a, e, rtol, atol) for a, e in zip(actual, expected, strict=True)
        )
    actual, expected = as_array(actual), as_array(expected)
    if actual.shape != expected.shape:
        return False
    if expected.dtype.kind in "OUSiub":
        return actual.tolist() == expected.tolist()
    wide = complex if expected.dtype.kind == "c" else float
    return np.allclose(actual.astype(wide), expected.astype(wide), rtol=rtol, atol=atol, equal_nan=True)


def symbol_numbers(graph, shapes):
    """The number of each input dim in a run, by its name and by its place."""
    numbers = {}
    for info in graph.input:
        for axis, (dim, size) in enumerate(
            zip(info.type.tensor_type.shape.dim, shapes.get(info.name, ()), strict=False)
        ):
            numbers[info.name, axis] = size
            if dim.dim_param not in ("", "?"):
                numbers[dim.dim_param] = size
    return numbers


def _reuses_a_name(tensor_type, shape, numbers):
    """Whether a name stands for another number than it did earlier in the run."""
    pairs = zip(tensor_type.shape.dim, shape, strict=False)
    return any(numbers.setdefault(dim.dim_param, size) != size for dim, size in pairs if dim.dim_param)


def verdicts(path, infer=onnxdefs.infer):
    """For each value that the runs recorded, how its inferred type compares with all of them."""
    graph, found = infer(onnx.load(path)).graph, {}
    tensors = {info.name: info.type.tensor_type for info in (*graph.value_info, *graph.output)}
    for run in facts_of(path)["runs"]:
        dims = symbol_numbers(graph, run.get("inputs", {})) | run["dims"]
        made_up = {}
        for name, (dtype, shape) in run["values"].items():
            tensor = tensors.get(name)
            if tensor is None or not tensor.elem_type:
                verdict = VAGUE
            elif onnx.TensorProto.DataType.Name(tensor.elem_type).lower() != dtype:
                verdict = WRONG
            else:
                verdict = judge_shape(tensor, shape, dims)
                verdict = WRONG if _reuses_a_name(tensor, shape, made_up) else verdict
            found[name] = worst([verdict, found.get(name, EXACT)])
    return found
