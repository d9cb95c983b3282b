import numpy as np

from tests.operators.drawing import generates


@generates("RNN", "GRU", "LSTM")
def recurrent(g):
    gates, (steps, batch, features, hidden) = (
        {"RNN": 1, "GRU": 3, "LSTM": 4}[g.operator],
        g.shape(4, 4, False),
    )
    direction, layout = g.pick("forward", "forward", "reverse", "bidirectional"), g.value_of("layout")
    count = 2 if direction == "bidirectional" else 1
    state = (batch, count, hidden) if layout else (count, batch, hidden)
    return g.node(
        g.tensor((batch, steps, features) if layout else (steps, batch, features)),
        g.tensor((count, gates * hidden, features)),
        g.tensor((count, gates * hidden, hidden)),
        g.maybe(g.tensor((count, 2 * gates * hidden))),
        g.maybe(np.full(batch, steps, np.int32)),
        g.maybe(g.tensor(state)),
        *(g.maybe(g.tensor(shape)) for shape in (state, (count, 3 * hidden)) if gates == 4),
        outputs=g.int(2, len(g.schema.outputs)),
        hidden_size=hidden,
        direction=direction,
        layout=layout,
    )


@generates("Attention", "FlexAttention")
def attention(g):
    batch, kv_heads, queries, keys, width, value_width, past = g.shape(7, 7, empty=False)
    heads = kv_heads * g.int(1, 2)
    shapes = [(heads, queries, width), (kv_heads, keys, width), (kv_heads, keys, value_width)]
    if g.operator == "FlexAttention":
        return g.node(*(g.tensor((batch, *shape)) for shape in shapes))
    is_packed, has_past = g.chance(), g.chance()
    mask = g.tensor(
        (*g.broadcastable((batch, heads)), queries, keys + past * has_past), g.pick("bool", "float32")
    )
    return g.node(
        *(g.tensor((batch, steps, h * w) if is_packed else (batch, h, steps, w)) for h, steps, w in shapes),
        g.maybe(mask),
        *(g.tensor((batch, kv_heads, past, w)) for w in (width, value_width) if has_past),
        outputs=g.pick(3, 4) if has_past else 1,
        q_num_heads=heads if is_packed else None,
        kv_num_heads=kv_heads if is_packed else None,
        is_causal=g.maybe(1),
    )


@generates("RotaryEmbedding")
def rotary(g):
    (batch, heads, steps, half), is_packed, has_ids = g.shape(4, 4, empty=False), g.chance(), g.chance()
    pairs = g.int(1, half)
    cache = g.tensor((steps + 4, pairs) if has_ids else (batch, steps, pairs))
    return g.node(
        g.tensor((batch, steps, heads * 2 * half) if is_packed else (batch, heads, steps, 2 * half)),
        cache,
        cache,
        g.tensor((batch, steps), "int64") if has_ids else None,
        num_heads=heads if is_packed else None,
        rotary_embedding_dim=2 * pairs if pairs < half else None,
        interleaved=g.maybe(1),
    )


@generates("LinearAttention")
def linear_attention(g):
    (batch, steps, kv_heads, width, value_width), rule = g.shape(5, 5, empty=False), g.value_of("update_rule")
    v_heads = g.maybe(2 * kv_heads) if g.version >= 29 else None
    q_heads, heads = kv_heads * (1 if v_heads else g.int(1, 2)), v_heads or kv_heads
    return g.node(
        *(g.tensor((batch, steps, n)) for n in (q_heads * width, kv_heads * width, heads * value_width)),
        g.maybe(g.tensor((batch, heads, width, value_width))),
        g.tensor((batch, steps, g.pick(heads, heads * width)), low=-1, high=0) if "gated" in rule else None,
        g.tensor((batch, steps, g.pick(heads, 1)), low=0, high=1) if "delta" in rule else None,
        outputs=g.int(2, len(g.schema.outputs)),
        q_num_heads=q_heads,
        kv_num_heads=kv_heads,
        v_num_heads=v_heads,
        update_rule=rule,
    )


@generates("CausalConvWithState")
def causal_convolution(g):
    (batch, channels, steps, taps), gap = g.shape(4, 4, empty=False), g.int(1, 2) if g.version >= 29 else 1
    return g.node(
        g.tensor((batch, channels, steps)),
        g.tensor((channels, 1, taps)),
        g.maybe(g.tensor((channels,))),
        g.maybe(g.tensor((batch, channels, (taps - 1) * gap))),
        outputs=2,
        dilation=gap,
        activation=g.value_of("activation"),
    )
