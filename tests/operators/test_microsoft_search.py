"""The examples of the searches, whose kernels run only subgraphs that declare their types."""

import onnx
import pytest

from onnxdefs.drawing.examples import example_model
from tests.operators.generators.microsoft_search import GPT_DECODER, WHISPER_DECODER, WHISPER_ENCODER
from tests.operators.test_examples import agrees, worked_examples
from tests.support import runtimes
from tests.support.operators import BASE_OPSET, MICROSOFT, REGISTRY

GPT = {"decoder": GPT_DECODER}
WHISPER = {"encoder": WHISPER_ENCODER, "decoder": WHISPER_DECODER}
SUBGRAPHS = {"BeamSearch": GPT, "GreedySearch": GPT, "Sampling": GPT, "WhisperBeamSearch": WHISPER}


@pytest.mark.parametrize("name", SUBGRAPHS)
def test_the_kernel_gives_the_tokens_of_the_example(name):
    schema = REGISTRY.get_schema(name, 1, MICROSOFT)
    ((example, feeds, outputs),) = worked_examples(schema)
    built = example_model(schema, example, REGISTRY, constants=False)
    model = onnx.load_from_string(built.SerializeToString())
    next(each for each in model.opset_import if not each.domain).version = BASE_OPSET
    for attribute in model.graph.node[0].attribute:
        if attribute.name in SUBGRAPHS[name]:
            attribute.g.CopyFrom(SUBGRAPHS[name][attribute.name])
    answer = runtimes.run_onnxruntime(model, feeds)
    assert answer.error is None
    assert agrees(answer.result, outputs)
