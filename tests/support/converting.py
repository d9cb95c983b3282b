"""Holding a converted model to onnx's full check, and to the numbers of the model that it came from."""

import warnings

import numpy as np
import onnx

import onnxdefs
from onnxdefs.model.names import nodes_within
from tests.support import runtimes
from tests.support.judging import complaints, same_values
from tests.support.models import facts_of, feeds_for

OPSET_THAT_RUNS = 21


def converted(model, *arguments, **options):
    """Without the warnings about corner cases."""
    with warnings.catch_warnings(action="ignore", category=UserWarning):
        return onnxdefs.convert(model, *arguments, **options)


def validity_fault(model):
    if found := complaints(onnxdefs.check(model).diagnostics):
        return str(found[0])
    try:
        onnx.checker.check_model(model.SerializeToString(), full_check=True)
    except (onnx.checker.ValidationError, onnx.shape_inference.InferenceError) as error:
        return f"onnx refuses it: {error}"
    return None


def feeds_of(model, feeds):
    return {info.name: feeds[info.name] for info in model.graph.input if info.name in feeds}


def answers(model, feeds):
    """What the runtimes give. They lack many old versions, so last comes the model at a recent opset."""
    yield runtimes.run_onnxruntime(model, feeds_of(model, feeds))
    yield runtimes.run_reference(model, feeds_of(model, feeds))
    try:
        recent = converted(model, OPSET_THAT_RUNS)
    except onnxdefs.ConversionError:
        return
    yield from runtimes.run_both(recent, feeds_of(model, feeds)).values()


def first_result(model, feeds):
    return next((answer.result for answer in answers(model, feeds) if answer.error is None), None)


def numbers_fault(result, source, feeds, expected, rtol=1e-3, atol=1e-4):
    """Where onnxruntime runs both models, it decides. Elsewhere some runtime must give the numbers."""

    def agrees(answer, values):
        return answer.error is None and same_values(answer.result, values, rtol, atol)

    def optimized(model):
        return runtimes.run_onnxruntime(model, feeds_of(model, feeds), optimizer=True)

    found = answers(result, feeds)
    if agrees(after := next(found), expected):
        if agrees(default := optimized(result), expected) or not agrees(optimized(source), expected):
            return None
        return f"with default options, {expected!r:.600} became {default!r:.600}"
    before = runtimes.run_onnxruntime(source, feeds_of(source, feeds))
    if before.error is None and after.error is None:
        is_right = agrees(after, before.result)
        return None if is_right else f"onnxruntime gave {before.result!r:.600}, and now {after.result!r:.600}"
    found = [after, *found]
    if any(agrees(answer, expected) for answer in found):
        return None
    earlier = first_result(source, feeds)
    if any(agrees(answer, earlier) for answer in found) or (earlier is None and all(a.error for a in found)):
        return None
    return f"expected {expected!r:.400}, but the runtimes give {found!r:.1600}"


def random_feeds(model, dims=()):
    """Floats of both signs and integers of 1. A symbol is 3 unless `dims` has it."""
    random, stored, feeds = np.random.default_rng(0), {each.name for each in model.graph.initializer}, {}
    for info in (each for each in model.graph.input if each.name not in stored):
        tensor = info.type.tensor_type
        shape = [
            dim.dim_value if dim.HasField("dim_value") else dict(dims).get(dim.dim_param, 3)
            for dim in tensor.shape.dim
        ]
        dtype = onnx.helper.tensor_dtype_to_np_dtype(tensor.elem_type)
        feeds[info.name] = np.asarray(
            random.normal(size=shape) if dtype.kind == "f" else np.ones(shape), dtype
        )
    return feeds


def recorded_feeds(path):
    """Inputs in the shapes of the first run that is recorded beside a model."""
    model, random = onnx.load(path), np.random.default_rng(0)
    run = facts_of(path)["runs"][0]
    if "inputs" not in run:
        return feeds_for(model, run["dims"])
    types = {info.name: info.type.tensor_type.elem_type for info in model.graph.input}
    dtypes = {name: onnx.helper.tensor_dtype_to_np_dtype(types[name]) for name in run["inputs"]}
    return {
        name: np.asarray(random.random(shape), dtype)
        if dtype.kind == "f"
        else np.full(shape, "a" if dtype.kind == "O" else 1, dtype)
        for (name, shape), dtype in zip(run["inputs"].items(), dtypes.values(), strict=True)
    }


def fault_in(result, source, feeds, **tolerances):
    """Why a converted model is wrong, if it is. onnxruntime must run both, with and without its optimizer."""
    before = runtimes.run_onnxruntime(source, feeds)
    assert before.error is None, before.error
    if fault := validity_fault(result):
        return fault
    for optimizer in (False, True):
        after = runtimes.run_onnxruntime(result, feeds, optimizer)
        if after.error is None and same_values(after.result, before.result, **tolerances):
            continue
        # What the optimizer does to the original too is not the conversion's doing.
        alike = runtimes.run_onnxruntime(source, feeds, optimizer)
        if not alike.error and (after.error or not same_values(after.result, alike.result, **tolerances)):
            return f"{'With default options, ' * optimizer}{before!r:.600} became {after!r:.600}"
    return None


def operators(model):
    return [node.op_type for node in nodes_within(model.graph.node)]
