"""Searches over models whose logits depend only on the last token."""

import numpy as np
import onnx

from tests.operators.drawing import generates

VOCABULARY = 4
TOKENS = {"eos_token_id": 3, "pad_token_id": 3}
TABLE = "<float[4, 4] table = {0, 9, 1, 0, 1, 0, 9, 0, 1, 0, 0, 9, 9, 1, 0, 0}>"

GPT_DECODER = onnx.parser.parse_graph(f"""
    decoder (
        int32[b, s] input_ids, int32[b, s] position_ids, int32[b, t] attention_mask,
        float[2, b, 1, p, 2] past_0
    ) => (float[b, s, 4] logits, float[2, b, 1, p, 2] present_0) {TABLE} {{
        logits = Gather(table, input_ids)
        present_0 = Identity(past_0)
    }}""")

WHISPER_ENCODER = onnx.parser.parse_graph(f"""
    encoder (float[b, f, 2] encoder_input_ids, int32[b, s] decoder_input_ids) => (
        float[b, s, 4] logits, float[b, f, 2] encoder_hidden_states,
        float[b, 1, f, 2] present_key_self_0, float[b, 1, f, 2] present_value_self_0,
        float[b, 1, f, 2] present_key_cross_0, float[b, 1, f, 2] present_value_cross_0
    ) {TABLE} {{
        logits = Gather(table, decoder_input_ids)
        encoder_hidden_states = Identity(encoder_input_ids)
        heads = Constant<value_ints = [1]>()
        present_key_self_0 = Unsqueeze(encoder_input_ids, heads)
        present_value_self_0 = Unsqueeze(encoder_input_ids, heads)
        present_key_cross_0 = Unsqueeze(encoder_input_ids, heads)
        present_value_cross_0 = Unsqueeze(encoder_input_ids, heads)
    }}""")

WHISPER_DECODER = onnx.parser.parse_graph(f"""
    decoder (
        int32[b, 1] input_ids, float[b, 1, f, 2] past_key_self_0, float[b, 1, f, 2] past_value_self_0,
        float[b, 1, f, 2] past_key_cross_0, float[b, 1, f, 2] past_value_cross_0
    ) => (
        float[b, 1, 4] logits, float[b, 1, f, 2] present_key_self_0, float[b, 1, f, 2] present_value_self_0
    ) {TABLE} {{
        logits = Gather(table, input_ids)
        present_key_self_0 = Identity(past_key_self_0)
        present_value_self_0 = Identity(past_value_self_0)
    }}""")


def one(number, dtype="int32"):
    return np.array([number], dtype)


def prompt(g):
    return g.tensor((g.int(1, 3), g.int(1, 3)), "int32", 0, 2)


def filters(g, batch):
    """The repetition penalty and the two masks of the vocabulary."""
    masks = (np.ones(shape, "int32") for shape in ((VOCABULARY,), (batch, VOCABULARY)))
    return map(g.maybe, (one(1.5, "float32"), *masks))


@generates("com.microsoft.GreedySearch", "com.microsoft.Sampling")
def single_sequence(g):
    tokens = prompt(g)
    lengths = one(g.int(4, 7)), g.maybe(one(1))
    return g.node(tokens, *lengths, *filters(g, len(tokens)), decoder=GPT_DECODER, **TOKENS)


@generates("com.microsoft.BeamSearch", "com.microsoft.WhisperBeamSearch")
def beam_search(g):
    if g.operator == "BeamSearch":
        source, model = prompt(g), {"decoder": GPT_DECODER}
    else:
        source = g.tensor((g.int(1, 3), g.int(1, 3), 2))
        model = {"encoder": WHISPER_ENCODER, "decoder": WHISPER_DECODER, "decoder_start_token_id": 0}
    # The kernel needs min_length and length_penalty, although both are optional.
    beams = g.int(1, 2)
    return g.node(
        source,
        one(g.int(4, 7)),
        one(1),
        one(beams),
        one(g.int(1, beams)),
        one(1, "float32"),
        *filters(g, len(source)),
        outputs=g.int(1, 3),
        vocab_size=g.maybe(VOCABULARY),
        **model,
        **TOKENS,
    )
