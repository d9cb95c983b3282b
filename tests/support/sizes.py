"""The conditions of `accepts`, held against runs in onnxruntime."""

import numpy as np
import onnx
import onnxruntime

import onnxdefs
from tests.support.judging import symbol_numbers


def meets(texts, numbers):
    """`numbers` has the size of each symbol by its name, and of each axis by its input and position."""
    functions = {
        "__builtins__": {"min": min, "max": max},
        "broadcast": lambda a, b: b if a == 1 else a,
        "dim": lambda *place: numbers[place if len(place) > 1 else place[0]],
    }
    return all(eval(text, functions, numbers) for text in texts)


def session_for(model):
    options = onnxruntime.SessionOptions()
    options.log_severity_level, options.intra_op_num_threads = 4, 1
    options.graph_optimization_level = onnxruntime.GraphOptimizationLevel.ORT_DISABLE_ALL
    options.enable_mem_reuse = False  # Which trusts declared shapes, and fails where they are false.
    return onnxruntime.InferenceSession(model.SerializeToString(), options)


def feeds_at(model, sizes):
    """Ones, which are valid as token ids, masks and lengths. `sizes` is as `accepts` gives its example."""
    stored, feeds = {each.name for each in model.graph.initializer}, {}
    for info in (each for each in model.graph.input if each.name not in stored):
        tensor = info.type.tensor_type
        shape = [
            dim.dim_value
            if dim.dim_value > 0
            else sizes.get(dim.dim_param)
            or sizes.get(f'dim("{info.name}", {axis})')
            or eval(dim.dim_param, {}, sizes)
            for axis, dim in enumerate(tensor.shape.dim)
        ]
        dtype = onnx.helper.tensor_dtype_to_np_dtype(tensor.elem_type)
        feeds[info.name] = np.full(shape, "a" if dtype.kind == "O" else 1, dtype)
    return feeds


def trial(model, points):
    """For each pair (whether it runs, whether the conditions allow it), the sizes of which that is true."""
    texts, session = [each.text for each in onnxdefs.accepts(model).conditions], session_for(model)
    outcomes = {(runs, allowed): [] for runs in (True, False) for allowed in (True, False)}
    for sizes in points:
        feeds = feeds_at(model, sizes)
        try:
            runs = bool(session.run(None, feeds))
        except Exception:
            runs = False
        numbers = symbol_numbers(model.graph, {name: array.shape for name, array in feeds.items()})
        outcomes[runs, meets(texts, numbers)].append(sizes)
    return outcomes
