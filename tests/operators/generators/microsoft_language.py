"""The layers of language models in com.microsoft: gates, residual streams, states and experts."""

import math

import numpy as np

from tests.operators.drawing import generates


def reals(g, shape, dtype="float32"):
    return np.asarray(g.tensor(shape, low=-16, high=16) / 8, dtype)


def float_type(g):
    return g.pick("float32", "float32", "float16")


def offsets(g):
    """The bounds of a few sequences that lie end to end, with their number and that of their tokens."""
    bounds = np.cumsum([0, *g.shape(1, 3, False)], dtype=np.int32)
    return bounds, len(bounds) - 1, int(bounds[-1])


def capture(g, batch):
    """A capacity for recorded steps, and the counts that go with it."""
    capacity = g.pick(0, 0, 1, 3)
    return capacity, g.tensor((batch,), "int32", 0, 4) if capacity else None


@generates("com.microsoft.ScaledSiLU")
def scaled_silu(g):
    return g.node(
        reals(g, g.shape(), float_type(g)),
        g.maybe(reals(g, (), float_type(g))),
        alpha=g.pick(None, -0.3, 2.0),
    )


@generates("com.microsoft.GatedAdd")
def gated_add(g):
    lead, width, dtype = g.shape(0, 3), g.dim(False), float_type(g)
    return g.node(*(reals(g, (*lead, last), dtype) for last in (width, width, 1)))


@generates("com.microsoft.GatedRMSNorm")
def gated_rms_norm(g):
    group, dtype = g.dim(False), float_type(g)
    shape = (*g.shape(0, 2), g.dim() * group)
    return g.node(
        reals(g, shape, dtype),
        reals(g, g.pick((group,), (group,), (1, group)), dtype),
        reals(g, shape, dtype),
        activation=g.maybe(g.value_of("activation"), 0.8),
        epsilon=g.maybe(0.5),
    )


@generates("com.microsoft.LinearAttentionGate")
def linear_attention_gate(g):
    heads, dtype = g.dim(False), float_type(g)
    shape = (*g.shape(0, 2), heads)
    rates = g.maybe(reals(g, shape, dtype), 0.7)
    return g.node(
        reals(g, shape, dtype),
        reals(g, (heads,)),
        reals(g, (heads,)),
        rates,
        outputs=1 if rates is None else g.int(1, 2),
    )


@generates("com.microsoft.EngramGate")
def engram_gate(g):
    tokens, head, dtype, outputs = g.shape(2, 2), g.shape(2, 2, False), float_type(g), g.int(1, 2)
    shapes = [(*tokens, *head), (*tokens, *head), (*tokens, head[1]), *[head] * (1 + outputs)]
    return g.node(*(reals(g, shape, dtype) for shape in shapes), outputs=outputs, epsilon=g.maybe(0.5))


@generates(
    "com.microsoft.BranchwiseRMSNorm",
    "com.microsoft.HyperConnectionPreMix",
    "com.microsoft.HyperConnectionPostMix",
)
def residual_streams(g):
    lead, (count, width), is_flat = g.shape(0, 2), g.shape(2, 2, False), g.chance()
    dtype, weight_type = float_type(g), float_type(g)
    layout = (count * width,) if is_flat else (count, width)
    gates = [(count,), (count, 1), (count, width)]
    if g.operator == "BranchwiseRMSNorm":
        others = [g.maybe(reals(g, g.pick((width,), (count * width,), (count, width)), weight_type), 0.8)]
    elif g.operator == "HyperConnectionPreMix":
        others = [reals(g, (*lead, *g.pick(*gates, layout)), weight_type)]
    else:
        others = [
            reals(g, (*lead, width), dtype),
            reals(g, (*lead, *g.pick(*gates)), weight_type),
            g.maybe(reals(g, (*lead, count, count), weight_type)),
        ]
    return g.node(
        reals(g, (*lead, *layout), dtype),
        *others,
        num_branches=count if is_flat else g.maybe(0),
        epsilon=g.maybe(0.5),
        reduction_scale=g.maybe(0.25),
    )


@generates("com.microsoft.CausalConvWithState")
def causal_convolution(g):
    (batch, steps, taps), dilation, is_last = g.shape(3, 3, False), g.int(1, 3), g.int(0, 1)
    features = g.shape(1, 1 + is_last, False)
    channels = math.prod(features)

    def sequence(length):
        return reals(g, (batch, length, *features) if is_last else (batch, channels, length))

    return g.node(
        sequence(steps),
        reals(g, (channels, 1, taps)),
        g.maybe(reals(g, (channels,))),
        g.maybe(sequence((taps - 1) * dilation)),
        outputs=2,
        activation=g.value_of("activation"),
        dilation=dilation,
        channels_last=is_last,
    )


@generates("com.microsoft.VarlenCausalConvWithState")
def packed_causal_convolution(g):
    (bounds, batch, tokens), (channels, taps), dilation = offsets(g), g.shape(2, 2, False), g.int(1, 3)
    capacity, counts = capture(g, batch)
    return g.node(
        reals(g, (tokens, channels)),
        reals(g, (channels, 1, taps)),
        bounds,
        g.maybe(reals(g, (channels,))),
        reals(g, (batch, channels, (taps - 1) * dilation)),
        counts,
        outputs=g.int(2, 3),
        activation=g.value_of("activation"),
        dilation=dilation,
        state_update_capacity=capacity,
    )


@generates("com.microsoft.LinearAttention")
def linear_attention(g):
    tokens, (key_width, value_width), rule = g.shape(2, 2), g.shape(2, 2, False), g.value_of("update_rule")
    key_heads = g.int(1, 2)
    states = key_heads * g.int(1, 2)
    query_heads = g.pick(1, key_heads, states, 2 * states)
    return g.node(
        reals(g, (*tokens, query_heads * key_width)),
        reals(g, (*tokens, key_heads * key_width)),
        reals(g, (*tokens, states * value_width)),
        g.maybe(reals(g, (tokens[0], states, key_width, value_width))),
        g.maybe(reals(g, (*tokens, states * g.pick(1, key_width))), 1 if "gated" in rule else 0.2),
        g.maybe(reals(g, (*tokens, g.pick(1, states))), 1 if "delta" in rule else 0.2),
        outputs=2,
        q_num_heads=query_heads,
        kv_num_heads=states,
        update_rule=rule,
    )


@generates("com.microsoft.GatedDeltaNet")
def gated_delta_net(g):
    (bounds, batch, tokens), rule = offsets(g), g.value_of("update_rule")
    key_heads, key_width, value_width = g.shape(3, 3, False)
    heads, steps, is_fused = key_heads * g.int(1, 2), g.dim(False), g.chance(0.3)
    lead, bounds = g.pick(((tokens,), bounds), ((batch * steps,), None), ((batch, steps), None))
    key, value = (key_heads, key_width), (heads, value_width)
    if is_fused:
        projections = [reals(g, (*lead, 2 * math.prod(key) + math.prod(value))), None, None]
    else:
        projections = [reals(g, (*lead, *head)) for head in (key, key, value)]
    needs_state = is_fused or (bounds is None and len(lead) == 1)
    decay = g.pick((heads,), (heads, key_width))
    gate = g.value_of("gate_activation") if "gated" in rule else "none"
    capacity, counts = capture(g, batch)
    return g.node(
        *projections,
        bounds,
        reals(g, (*lead, *decay)) if "gated" in rule else None,
        reals(g, (*lead, heads)) if "delta" in rule else None,
        g.maybe(reals(g, (batch, *value, key_width)), 1 if needs_state else 0.5),
        None if gate == "none" else reals(g, (heads,)),
        None if gate == "none" else reals(g, g.pick((heads,), decay, (math.prod(decay),))),
        counts,
        g.maybe(g.tensor((1,), "int32", 0, 1), 0.3),
        outputs=g.int(1, 3),
        update_rule=rule,
        gate_activation=gate,
        beta_activation=g.value_of("beta_activation"),
        qk_l2_norm=g.int(0, 1),
        state_update_capacity=capacity,
    )


@generates("com.microsoft.NGramHashMapping", "com.microsoft.VarlenNGramHashMapping")
def ngram_hashes(g):
    (bounds, batch, tokens), is_packed = offsets(g), g.operator.startswith("Varlen")
    longest, heads, dtype = g.int(2, 4), g.int(1, 3), g.pick("int32", "int64")
    shape, past, hashes = (
        (tokens,) if is_packed else (batch, g.dim()),
        (batch, longest - 1),
        (longest - 1) * heads,
    )
    segments = g.maybe(g.tensor(shape, "int32"))
    capacity, counts = capture(g, batch)
    past_segments = None if segments is None else g.maybe(g.tensor(past, "int32"))
    outputs = g.pick(1, 2, 4) if is_packed else g.int(1, 2)
    return g.node(
        g.tensor(shape, dtype),
        g.tensor((longest + g.int(0, 1),), dtype),
        g.tensor((hashes,), dtype),
        *([bounds] if is_packed else []),
        *(g.maybe(g.tensor(each, dtype)) for each in (past, (hashes,), ())),
        segments,
        *([past_segments, counts] if is_packed else []),
        outputs=outputs,
        omitted=[2] if segments is None else [],
        max_ngram_size=longest,
        n_head_per_ngram=heads,
        pad_id=0,
        reset_on_eos=g.int(0, 1),
        state_update_capacity=capacity,
    )


@generates("com.microsoft.MoE", "com.microsoft.QMoE")
def mixture_of_experts(g):
    lead, experts, is_quantized = g.shape(1, 2, False), g.int(1, 4), g.operator == "QMoE"
    width, units = (g.pick(16, 32, 64) if is_quantized else g.dim(False) for _ in range(2))
    activation = g.pick("relu", "gelu", "silu", "identity", "swiglu", "swiglu")
    bits, block = g.pick(2, 4, 8), g.pick(None, 16, 32)
    is_swapped = g.chance(0.2) and width != units

    def layer(rows, columns):
        """The weights, any scales and the bias, and then the zero points."""
        bias = g.maybe(reals(g, (experts, rows)))
        outer, inner = (columns, rows) if is_swapped else (rows, columns)
        if not is_quantized:
            return [reals(g, (experts, outer, inner)), bias], None
        scales = (experts, rows, math.ceil(columns / block)) if block else (experts, rows)
        codes = np.ones((experts, outer, inner * bits // 8), np.uint8)
        zero_points = np.ones((*scales[:-1], math.ceil(scales[-1] * bits / 8)), np.uint8)
        return [codes, reals(g, scales), bias], g.maybe(zero_points)

    first, first_zeros = layer(2 * units if activation == "swiglu" else units, width)
    second, second_zeros = layer(width, units)
    router = reals(g, (math.prod(lead), experts))
    return g.node(
        reals(g, (*lead, width)),
        router,
        *first,
        *second,
        *([None] * 3 + [first_zeros, second_zeros, None, g.maybe(router)] if is_quantized else []),
        k=g.int(1, experts),
        activation_type=activation,
        swiglu_fusion=1 if activation == "swiglu" else g.pick(None, 0, 1),
        normalize_routing_weights=g.int(0, 1),
        expert_weight_bits=bits,
        block_size=block,
    )


@generates("com.microsoft.MoEGroupRouter")
def group_router(g):
    gives_scores = g.chance(0.4)
    groups, is_projected = 1 if gives_scores else g.int(1, 3), gives_scores and g.chance()
    experts = groups * g.dim(False)
    return g.node(
        reals(g, (g.dim(), 256) if is_projected else (*g.shape(1, 3), experts)),
        reals(g, (experts,)),
        reals(g, (experts, 256)) if is_projected else None,
        outputs=3 if gives_scores else 1,
        omitted=[0] if gives_scores else [],
        top_k=g.int(1, experts),
        n_group=groups,
        topk_group=g.int(1, groups),
        group_topk=g.int(1, 3),
    )


# The values and the bytes of a block, by format.
BLOCKS = {
    0: (1, 4),
    1: (1, 2),
    30: (1, 2),
    2: (32, 18),
    6: (32, 22),
    8: (32, 34),
    20: (32, 18),
    42: (64, 18),
    13: (256, 176),
    14: (256, 210),
    16: (256, 66),
    17: (256, 74),
    18: (256, 98),
    22: (256, 82),
    23: (256, 136),
}


@generates("com.microsoft.GatherPacked")
def gather_packed(g):
    kind, blocks = g.value_of("packed_type"), g.int(1, 3)
    values, size = BLOCKS[kind]
    return g.node(
        np.ones((g.dim(False), blocks * size), np.uint8),
        g.tensor(g.shape(0, 3), g.pick("int32", "int64"), -1, 5),
        K=blocks * values,
        packed_type=kind,
        output_dtype=g.pick(1, 10),
    )
