"""The operators of com.microsoft that no CPU kernel computes. Only onnxruntime's inference is a witness."""

import onnx

from onnxdefs.drawing.examples import example_model
from tests.operators.test_examples import SIGNATURE_ONLY
from tests.support import runtimes
from tests.support.judging import inferred
from tests.support.operators import (
    BASE_OPSET,
    REGISTERED_KERNELS,
    REGISTRY,
    each_operator_that,
    history,
    is_standard,
)

UNTESTED = "not tested against a kernel."
DIFFERENCES = {
    # onnxruntime documents the width of the values for the output, and infers that of the input.
    "com.microsoft.QOrderedAttention": ["Four heads"],
}


@each_operator_that(lambda operator: not is_standard(operator))
def test_a_page_says_how_far_its_operator_is_checked(operator):
    for schema in history(operator):
        text, has_rules = " ".join(schema.description.split()), schema.rules.give_shapes
        assert (SIGNATURE_ONLY in text) == (not has_rules)
        assert (UNTESTED in text) == (has_rules and operator not in REGISTERED_KERNELS)


def loading_error(schema, example):
    """Why onnxruntime does not load the example once it declares the types that we infer."""
    model = onnx.load_from_string(example_model(schema, example, REGISTRY).SerializeToString())
    next(each for each in model.opset_import if not each.domain).version = BASE_OPSET
    return runtimes.load_strictly(inferred(model)[0]).error


@each_operator_that(lambda operator: not is_standard(operator) and operator not in REGISTERED_KERNELS)
def test_the_inference_of_onnxruntime_contradicts_no_example(operator):
    errors = {
        example["title"]: loading_error(schema, example)
        for schema in history(operator)
        for example in schema.examples
        if schema.rules.give_shapes and "breaks" not in example
    }
    contradicted = [title for title, error in errors.items() if error and "NOT_IMPLEMENTED" not in error]
    assert contradicted == DIFFERENCES.get(operator, []), errors
