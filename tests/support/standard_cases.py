"""The test cases of the onnx package. Collecting them is slow, so they are kept under `build/`."""

import pickle
import warnings
from functools import cache
from pathlib import Path
from typing import NamedTuple

import onnx

from onnxdefs.proto.storage import write_atomically
from tests.support.judging import as_array

_STORE = Path(__file__).parents[2] / "build" / f"standard-cases-{onnx.__version__}.pickle"
SMALL = 64


class Case(NamedTuple):
    name: str
    serialized: bytes
    inputs: list
    outputs: list
    rtol: float
    atol: float
    operator: str
    """That of the last node."""

    @property
    def model(self):
        return onnx.load_from_string(self.serialized)

    @property
    def feeds(self):
        pairs = zip(self.model.graph.input, self.inputs, strict=True)
        return {
            info.name: value if value is None or isinstance(value, list | dict) else as_array(value)
            for info, value in pairs
        }


@cache
def all_cases():
    if not _STORE.exists():
        from onnx.backend.test.case.node import collect_testcases

        with warnings.catch_warnings(action="ignore"):
            found = collect_testcases()
        cases = [
            Case(
                c.name,
                c.model.SerializeToString(),
                *c.data_sets[0],
                c.rtol,
                c.atol,
                c.model.graph.node[-1].op_type,
            )
            for c in found
        ]
        _STORE.parent.mkdir(exist_ok=True)
        write_atomically(_STORE, pickle.dumps(cases))
    return pickle.loads(_STORE.read_bytes())


def plain_cases(operator=None):
    """The cases that are not another case with its function expanded."""
    return [case for case in all_cases() if "expanded" not in case.name and operator in (None, case.operator)]


def _innermost(type_proto):
    kind = type_proto.WhichOneof("value")
    return (
        _innermost(getattr(type_proto, kind).elem_type)
        if kind in ("sequence_type", "optional_type")
        else type_proto
    )


def as_declared(case):
    """The model with its outputs' shapes erased, and the number of each symbol in it."""
    model = case.model
    for output in model.graph.output:
        if (inner := _innermost(output.type)).HasField("tensor_type"):
            inner.tensor_type.ClearField("shape")
    return model, {}


def with_constants(case):
    model, dims = as_declared(case)
    for info, value in list(zip(model.graph.input, case.inputs, strict=True)):
        if info.type.HasField("tensor_type") and as_array(value).size <= SMALL:
            tensor = (
                value
                if isinstance(value, onnx.TensorProto)
                else onnx.numpy_helper.from_array(as_array(value))
            )
            model.graph.initializer.append(tensor)
            model.graph.initializer[-1].name = info.name
            model.graph.input.remove(info)
    return model, dims


def with_symbols(case):
    model, dims = as_declared(case)
    for info in model.graph.input:
        for dim in _innermost(info.type).tensor_type.shape.dim:
            if dim.HasField("dim_value"):
                dims[name := f"d{len(dims)}"] = dim.dim_value
                dim.dim_param = name
    return model, dims


VIEWS = {"declared": as_declared, "constants": with_constants, "symbols": with_symbols}
