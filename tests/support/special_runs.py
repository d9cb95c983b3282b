"""Backends for what a plain run cannot ask of onnx and onnxruntime."""

from types import SimpleNamespace

import numpy as np
import onnx
from onnxruntime import (
    GraphOptimizationLevel,
    InferenceSession,
    OrtDevice,
    OrtValue,
    SessionOptions,
    SparseTensor,
)


def _backend(compute):
    """`compute` takes a model and its feeds."""

    def prepare(model):
        names = [each.name for each in model.graph.input]
        return SimpleNamespace(run=lambda values: compute(model, dict(zip(names, values, strict=False))))

    return SimpleNamespace(prepare=prepare)


def _options():
    options = SessionOptions()
    options.log_severity_level, options.intra_op_num_threads = 4, 1
    options.graph_optimization_level = GraphOptimizationLevel.ORT_DISABLE_ALL
    return options


@_backend
def inference(model, feeds):
    return [
        np.frombuffer(onnx.shape_inference.infer_shapes(model, True, True, True).SerializeToString(), "B")
    ]


@_backend
def strict_loading(model, feeds):
    options = _options()
    options.add_session_config_entry("session.strict_shape_type_inference", "1")
    return InferenceSession(model.SerializeToString(), options).get_providers()


@_backend
def caches_in_place(model, feeds):
    """SparseAttention wants each present output in the buffer of its past input, which must be fed."""
    graph = model.graph
    feeds |= {each.name: onnx.numpy_helper.to_array(each) for each in graph.initializer}
    graph.input.extend(
        onnx.helper.make_tensor_value_info(each.name, each.data_type, each.dims) for each in graph.initializer
    )
    graph.ClearField("initializer")
    shared = dict(zip(graph.node[0].output[1:], graph.node[0].input[3:], strict=False))
    session = InferenceSession(model.SerializeToString(), _options())
    binding = session.io_binding()
    values = {name: OrtValue.ortvalue_from_numpy(array.copy()) for name, array in feeds.items()}
    for name, value in values.items():
        binding.bind_ortvalue_input(name, value)
    for output in session.get_outputs():
        if output.name in shared:
            binding.bind_ortvalue_output(output.name, values[shared[output.name]])
        else:
            binding.bind_output(output.name)
    session.run_with_iobinding(binding)
    return binding.copy_outputs_to_cpu()


@_backend
def sparse_inputs(model, feeds):
    """The feeds are dense arrays, and those of sparse inputs are passed as their nonzero elements."""
    session = InferenceSession(model.SerializeToString(), _options())
    sparse = {each.name for each in model.graph.input if each.type.HasField("sparse_tensor_type")}

    def as_sparse(array):
        parts = np.array(array.shape), array[array != 0], np.ascontiguousarray(np.argwhere(array))
        return SparseTensor.sparse_coo_from_numpy(*parts, OrtDevice.make("cpu", 0))

    tensors = {name: as_sparse(feeds[name]) for name in sparse}
    values = {name: OrtValue.ortvalue_from_numpy(feeds[name]) for name in feeds.keys() - sparse}
    values |= {name: OrtValue.ort_value_from_sparse_tensor(tensor) for name, tensor in tensors.items()}
    return [each.numpy() for each in session.run_with_ort_values(None, values)]
