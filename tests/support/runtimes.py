"""onnxruntime, onnx.reference and onnx's inference as oracles."""

import atexit
import os
from pathlib import Path
from typing import NamedTuple

from onnxdefs.proto.files import copy_of
from onnxdefs.running import REFERENCE, UNOPTIMIZED, Pool

_MEMORY = 4 << 30
_LAST_IR_VERSION = 13

# A child finds the backends of the tests from any working directory.
os.environ["PYTHONPATH"] = os.pathsep.join(
    filter(None, [os.environ.get("PYTHONPATH"), str(Path(__file__).parents[2])])
)
POOL = Pool()
atexit.register(POOL.close)


class Answer(NamedTuple):
    """What an oracle gave, or why it gave nothing."""

    result: object = None
    error: str | None = None


def _ask(backend, model, feeds):
    outcome = POOL.run(backend._replace(memory=_MEMORY), model, feeds)
    return Answer(list(outcome.outputs)) if outcome.ran else Answer(error=outcome.error)


def _special(name):
    return UNOPTIMIZED._replace(name=f"tests.support.special_runs:{name}")


def _loadable(model):
    if model.ir_version > _LAST_IR_VERSION:
        model = copy_of(model)
        model.ir_version = _LAST_IR_VERSION
    return model


def run_onnxruntime(model, feeds, optimizer=False):
    backend = UNOPTIMIZED._replace(optimizer=optimizer)
    if [node.op_type for node in model.graph.node] == ["SparseAttention"]:
        backend = _special("caches_in_place")
    elif any(each.type.HasField("sparse_tensor_type") for each in model.graph.input):
        backend = _special("sparse_inputs")
    return _ask(backend, _loadable(model), feeds)


def load_strictly(model):
    """Load it in onnxruntime, with an error for a declared type that its own inference contradicts."""
    return _ask(_special("strict_loading"), _loadable(model), {})


def run_reference(model, feeds):
    return _ask(REFERENCE, model, feeds)


def run_both(model, feeds):
    return {"onnxruntime": run_onnxruntime(model, feeds), "reference": run_reference(model, feeds)}


def infer_with_onnx(model):
    """The serialized model, annotated by onnx's strict inference."""
    answer = _ask(_special("inference"), model, {})
    return answer if answer.error else Answer(answer.result[0].tobytes())
