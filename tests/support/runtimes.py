"""onnxruntime, onnx.reference and onnx's inference as oracles.

They run in a process of their own, because an invalid node can crash or hang them.
"""

import atexit
import pickle
import select
import subprocess
import sys
import warnings
from typing import NamedTuple

TIMEOUT = 20


class Answer(NamedTuple):
    """What an oracle gave, or why it gave nothing."""

    result: object = None
    error: str | None = None


class _Worker:
    process = None

    def ask(self, *request):
        if self.process is None:
            pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "stderr": subprocess.DEVNULL}
            self.process = subprocess.Popen([sys.executable, "-P", __file__], **pipes)
        try:
            pickle.dump(request, self.process.stdin)
            self.process.stdin.flush()
            if select.select([self.process.stdout], [], [], TIMEOUT)[0]:
                return Answer(*pickle.load(self.process.stdout))
        except (EOFError, OSError, pickle.UnpicklingError):
            pass
        self.stop()
        return Answer(error="crashed or hung")

    def stop(self):
        if self.process:
            self.process.kill()
            self.process.communicate()
            self.process = None


_worker = _Worker()
atexit.register(_worker.stop)


def run_onnxruntime(model, feeds):
    return _worker.ask("onnxruntime", model.SerializeToString(), feeds)


def load_strictly(model):
    """Load it in onnxruntime, with an error for a declared type that its own inference contradicts."""
    return _worker.ask("strict", model.SerializeToString(), None)


def run_reference(model, feeds):
    return _worker.ask("reference", model.SerializeToString(), feeds)


def run_both(model, feeds):
    return {"onnxruntime": run_onnxruntime(model, feeds), "reference": run_reference(model, feeds)}


def run_oracles(model, feeds):
    """Both runtimes, or only onnxruntime for a model that holds one of its own operators."""
    if any(node.domain == "com.microsoft" for node in model.graph.node):
        return {"onnxruntime": run_onnxruntime(model, feeds)}
    return run_both(model, feeds)


def infer_with_onnx(model):
    """The serialized model, annotated by onnx's strict inference."""
    return _worker.ask("inference", model.SerializeToString(), None)


def _compute(oracle, serialized, feeds):
    import onnx
    import onnx.reference
    import onnxruntime

    model = onnx.load_from_string(serialized)
    if oracle == "inference":
        return onnx.shape_inference.infer_shapes(model, True, True, True).SerializeToString()
    if oracle == "reference":
        return onnx.reference.ReferenceEvaluator(model).run(None, feeds)
    options = onnxruntime.SessionOptions()
    options.log_severity_level, options.intra_op_num_threads = 4, 1
    options.graph_optimization_level = onnxruntime.GraphOptimizationLevel.ORT_DISABLE_ALL
    model.ir_version = min(model.ir_version, 13)
    if oracle == "strict":
        options.add_session_config_entry("session.strict_shape_type_inference", "1")
        return onnxruntime.InferenceSession(model.SerializeToString(), options).get_providers()
    if [node.op_type for node in model.graph.node] == ["SparseAttention"]:
        return _run_with_caches_in_place(model, options, feeds)
    session = onnxruntime.InferenceSession(model.SerializeToString(), options)
    sparse = {each.name for each in model.graph.input if each.type.HasField("sparse_tensor_type")}
    return _run_with_sparse(session, feeds, sparse) if sparse else session.run(None, feeds)


def _run_with_caches_in_place(model, options, feeds):
    """SparseAttention wants each present output in the buffer of its past input, which must be fed."""
    import onnx
    from onnxruntime import InferenceSession, OrtValue

    graph = model.graph
    feeds |= {each.name: onnx.numpy_helper.to_array(each) for each in graph.initializer}
    graph.input.extend(
        onnx.helper.make_tensor_value_info(each.name, each.data_type, each.dims) for each in graph.initializer
    )
    graph.ClearField("initializer")
    shared = dict(zip(graph.node[0].output[1:], graph.node[0].input[3:], strict=False))
    session = InferenceSession(model.SerializeToString(), options)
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


def _run_with_sparse(session, feeds, sparse):
    """The feeds are dense arrays, and those named in `sparse` are passed as their nonzero elements."""
    import numpy as np
    from onnxruntime import OrtDevice, OrtValue, SparseTensor

    def as_sparse(array):
        parts = np.array(array.shape), array[array != 0], np.ascontiguousarray(np.argwhere(array))
        return SparseTensor.sparse_coo_from_numpy(*parts, OrtDevice.make("cpu", 0))

    tensors = {name: as_sparse(feeds[name]) for name in sparse}
    values = {name: OrtValue.ortvalue_from_numpy(feeds[name]) for name in feeds.keys() - sparse}
    values |= {name: OrtValue.ort_value_from_sparse_tensor(tensor) for name, tensor in tensors.items()}
    return [each.numpy() for each in session.run_with_ort_values(None, values)]


def _serve():
    import os
    import resource

    resource.setrlimit(resource.RLIMIT_DATA, (4 << 30, resource.getrlimit(resource.RLIMIT_DATA)[1]))
    os.environ.update(ALLOW_RELEASED_ONNX_OPSET_ONLY="0", OPENBLAS_NUM_THREADS="1")
    warnings.simplefilter("ignore")
    answers = os.fdopen(os.dup(1), "wb")
    os.dup2(2, 1)
    while sys.stdin.buffer.peek(1):
        request = pickle.load(sys.stdin.buffer)
        try:
            answer = pickle.dumps((_compute(*request), None))
        except Exception as error:
            answer = pickle.dumps((None, f"{type(error).__name__}: {error}"[:400]))
        answers.write(answer)
        answers.flush()


if __name__ == "__main__":
    _serve()
