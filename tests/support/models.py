"""Models for tests: the exported ones, the tricky cases, and small ones written as text."""

import json
from pathlib import Path

import numpy as np
import onnx
import onnx.parser
import onnxruntime

import onnxdefs

ROOT = Path(__file__).parents[2]
MODELS = sorted((ROOT / "tests/data/models").glob("*.onnx"))
MORE_MODELS = sorted((ROOT / "tests/data/more_models").glob("*.onnx"))
DEPLOYED = sorted((ROOT / "tests/data/deployed").glob("*.onnx"))
CASES = sorted((ROOT / "tests/data/cases").glob("*.onnx"))
ACME = ROOT / "examples/com.acme"
CHIP = ROOT / "tests/data/released/runtimes/acme_chip"


def exported(name):
    return ROOT / "tests/data/models" / f"{name}.onnx"


def facts_of(path):
    return json.loads(path.with_suffix(".json").read_text())


def parsed(text, opset=21, imports=""):
    """A model from a graph, and any functions after it, in ONNX's text syntax."""
    return onnx.parser.parse_model(
        f'<ir_version: 10, opset_import: ["": {opset}{imports and ", " + imports}]> {text}'
    )


def codes_of(model, **options):
    return [found.code for found in onnxdefs.check(model, **options).diagnostics]


def types_of(model, **options):
    """The inferred dims of each value, as numbers, formulas and None."""
    graph = onnxdefs.infer(model, **options).graph
    tensors = {info.name: info.type.tensor_type for info in (*graph.value_info, *graph.output)}
    return {
        name: [getattr(dim, dim.WhichOneof("value") or "", None) for dim in tensor.shape.dim]
        for name, tensor in tensors.items()
        if tensor.HasField("shape")
    }


def run(model, **feeds):
    options = onnxruntime.SessionOptions()
    options.log_severity_level = 4
    return onnxruntime.InferenceSession(model.SerializeToString(), options).run(None, feeds)


def feeds_for(model, dims):
    """Small positive inputs, which are valid as token ids, masks and lengths too."""
    rng, stored, feeds = np.random.default_rng(0), {each.name for each in model.graph.initializer}, {}
    for info in (each for each in model.graph.input if each.name not in stored):
        tensor = info.type.tensor_type
        shape = [
            dim.dim_value or dims.get(dim.dim_param) or eval(dim.dim_param or "2", dict(dims))
            for dim in tensor.shape.dim
        ]
        dtype = onnx.helper.tensor_dtype_to_np_dtype(tensor.elem_type)
        feeds[info.name] = (
            rng.random(shape).astype(dtype)
            if dtype.kind == "f"
            else np.full(shape, "a" if dtype.kind == "O" else 1, dtype)
        )
    return feeds
