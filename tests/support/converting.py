"""Holding a converted model to onnx's full check, and to the numbers of the model that it came from."""

import warnings

import onnx

import onnxdefs
from tests.support import runtimes
from tests.support.judging import complaints, same_values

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

    found = answers(result, feeds)
    if agrees(after := next(found), expected):
        return None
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
