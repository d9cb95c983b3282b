import numpy as np

from tests.operators.drawing import generates


def numbers(g, shape, dtype="float32"):
    """Small numbers of both signs, so that no softmax saturates."""
    return np.asarray(g.tensor(shape, low=-8, high=8) / 8, dtype)


def int32s(values):
    return np.array(values, np.int32)


def precision(g):
    return g.pick("float32", "float32", "float16")


def score_bias(g, batch, heads, steps, total, dtype):
    return numbers(g, (g.pick(1, batch), g.pick(1, heads), steps, total), dtype)


def key_masks(g, batch, steps, total):
    """A mask in each form that both Attention and MultiHeadAttention take."""
    ends = g.tensor((batch,), "int32", 1, total)
    return [
        ends,
        int32s([*ends, *range(0, batch * steps + 1, steps), *range(0, batch * total + 1, total)]),
        g.tensor((batch, total), "int32", 0, 2),
        g.tensor((batch, steps, total), "int32", 0, 1),
    ]


def mask_index(g, batch, steps, total):
    bounds = np.concatenate([g.tensor((batch,), "int32", 1, total), g.tensor((batch,), "int32", 0, 1)])
    blank = np.zeros((g.pick(1, batch), 1), np.int32)
    return g.maybe(g.pick(*key_masks(g, batch, steps, total), bounds, blank), 0.8)


def softmax_options(g):
    # Beside the default of -10000, a score keeps too few digits to compare a row that is all masked.
    return {
        "unidirectional": g.maybe(1),
        "scale": g.maybe(g.pick(0.0, 0.3, -1.5)),
        "mask_filter_value": g.pick(-3.0, -50.0, float(np.finfo(np.float32).min)),
    }


@generates("com.microsoft.Attention")
def attention(g):
    (batch, heads, steps, features, width), dtype = g.shape(5, 5, empty=False), precision(g)
    past = g.maybe(g.dim(), 0.4)
    value_width = g.dim(empty=False) if past is None and g.chance() else width
    sizes, total = [heads * width, heads * width, heads * value_width], steps + (past or 0)
    return g.node(
        numbers(g, (batch, steps, features), dtype),
        numbers(g, (features, sum(sizes)), dtype),
        g.maybe(numbers(g, (sum(sizes),), dtype), 0.8),
        mask_index(g, batch, steps, total),
        None if past is None else numbers(g, (2, batch, heads, past, width), dtype),
        g.maybe(score_bias(g, batch, heads, steps, total, dtype)) if past is None else None,
        outputs=2 if past is not None or (value_width == width and g.chance()) else 1,
        num_heads=heads,
        qkv_hidden_sizes=g.maybe(sizes) if value_width == width else sizes,
        **softmax_options(g),
    )


@generates("com.microsoft.QAttention")
def quantized_attention(g):
    batch, heads, steps, features, width = g.shape(5, 5, empty=False)
    past, columns, dtype = g.maybe(g.dim(), 0.4), 3 * heads * width, g.pick("int8", "uint8")
    low = -9 if dtype == "int8" else 0
    return g.node(
        g.tensor((batch, steps, features), "uint8", 0, 20),
        g.tensor((features, columns), dtype, low, 9),
        numbers(g, (columns,)),
        np.asarray(g.tensor(g.pick((), (1,))) / 32),
        np.asarray(g.tensor(g.pick((), (1,), (columns,))) / 16),
        mask_index(g, batch, steps, steps + (past or 0)),
        g.maybe(g.tensor(g.pick((), (1,)), "uint8", 5, 15)),
        g.maybe(g.tensor(g.pick((), (1,), (columns,)), dtype, low, 9)),
        None if past is None else numbers(g, (2, batch, heads, past, width)),
        outputs=g.int(1, 2) if past is None else 2,
        num_heads=heads,
        **softmax_options(g),
    )


@generates("com.microsoft.MultiHeadAttention")
def multi_head_attention(g):
    (batch, heads, steps, width), dtype = g.shape(4, 4, empty=False), precision(g)
    keys, is_by_head = g.pick(steps, g.dim(empty=False)), g.chance(0.3)
    past = None if is_by_head else g.maybe(g.dim())
    value_width = width if is_by_head or past is not None else g.dim(empty=False)
    total = keys + (past or 0)
    return g.node(
        numbers(g, (batch, steps, heads * width), dtype),
        *(
            numbers(g, (batch, heads, keys, each) if is_by_head else (batch, keys, heads * each), dtype)
            for each in (width, value_width)
        ),
        g.maybe(numbers(g, (heads * (2 * width + value_width),), dtype)),
        g.maybe(g.pick(*key_masks(g, batch, steps, total)), 0.7),
        g.maybe(score_bias(g, batch, heads, steps, total, dtype)),
        *(numbers(g, (batch, heads, past, width), dtype) for _ in range(2) if past is not None),
        outputs=g.pick(1, 3) if past is None else 3,
        num_heads=heads,
        **softmax_options(g),
    )


@generates("com.microsoft.DecoderMaskedMultiHeadAttention")
def decoder_masked_attention(g):
    batch, heads, keys, width = g.shape(4, 4, empty=False)
    query, key, value = (numbers(g, (batch, 1, heads * width)) for _ in range(3))
    mask = g.maybe(g.tensor((batch, keys), "int32", 0, 1))
    if g.chance():
        return g.node(
            query, *(numbers(g, (batch, heads, keys, width)) for _ in range(2)), mask, num_heads=heads
        )
    cache = (batch, heads, keys + g.int(0, 2), width)
    return g.node(
        query,
        key,
        value,
        mask,
        g.maybe(score_bias(g, batch, heads, 1, keys, "float32")),
        numbers(g, cache),
        numbers(g, cache),
        int32s([keys - 1]),
        None,
        None,
        g.maybe(numbers(g, (3 * heads * width,))),
        outputs=3,
        num_heads=heads,
        past_present_share_buffer=1,
    )


def cache_lengths(g):
    """The new steps, each item's length after them, and the longest, for a prompt or a later call."""
    batch, steps = g.int(1, 3), g.int(1, 4)
    match g.pick("prompt", "token", "chunk"):
        case "prompt":
            return steps, [steps, *(g.int(1, steps) for _ in range(batch - 1))], steps
        case "token":
            ends = [g.int(2, 6), *(g.int(1, 6) for _ in range(batch - 1))]
            return 1, ends, max(ends)
        case _:
            total = steps + g.int(1, 4)
            return steps, [total], total


def special_cache(g):
    """One token for a GroupQueryAttention whose cache slides, is quantized, or may take padding."""
    (batch, heads, cached), kind = g.shape(3, 3, empty=False), g.pick("sliding", "padded", "int8", "uint8")
    is_quantized = kind in ("int8", "uint8")
    cache = (batch, 1, cached, 4 if kind == "uint8" else 8)
    return g.node(
        numbers(g, (batch, 1, (heads + 2) * 8)),
        None,
        None,
        *(g.tensor(cache, kind if is_quantized else "float32") for _ in range(2)),
        int32s([cached] * batch),
        int32s(cached + 1),
        *[None] * 5,
        *(g.tensor((1,)) if is_quantized else None for _ in range(2)),
        None,
        None,
        int32s([1] * batch) if kind == "padded" else None,
        outputs=3,
        num_heads=heads,
        kv_num_heads=1,
        **{
            "sliding": {"sliding_window_cache": 1, "local_window_size": g.int(1, cached)},
            "int8": {"k_quant_type": "PER_TENSOR", "v_quant_type": "PER_TENSOR", "kv_cache_bit_width": 8},
            "uint8": {"k_quant_type": "PER_TENSOR", "v_quant_type": "PER_TENSOR", "kv_cache_bit_width": 4},
        }.get(kind, {}),
    )


@generates("com.microsoft.GroupQueryAttention")
def group_query_attention(g):
    if g.chance(0.15):
        return special_cache(g)
    (steps, ends, total), dtype = cache_lengths(g), precision(g)
    batch, kv_heads, rotates = len(ends), g.int(1, 2), g.chance()
    heads, width = kv_heads * g.int(1, 3), g.pick(16, 32) if rotates else 8
    is_packed = g.chance(0.3)
    new_keys = 0 if not is_packed and g.chance(0.15) else steps
    cached = g.pick(total - new_keys, total, total + 2)
    has_past = total > new_keys or g.chance()
    table = (total + 8, g.pick(8, width // 2))
    causal, shown = g.pick(None, None, 1, 0), g.pick(None, None, 1, 2)
    # The kernel's algorithms disagree on the window of a step that is padding.
    takes_window = causal != 0 and min(ends) >= steps
    return g.node(
        numbers(g, (batch, steps, (heads + 2 * kv_heads * is_packed) * width), dtype),
        *(None if is_packed else numbers(g, (batch, new_keys, kv_heads * width), dtype) for _ in range(2)),
        *(numbers(g, (batch, kv_heads, cached, width), dtype) if has_past else None for _ in range(2)),
        int32s(ends) - 1,
        int32s(g.pick(total, [total])),
        *(numbers(g, table, dtype) if rotates else None for _ in range(2)),
        g.maybe(g.tensor((batch, steps), "int64", 0, 4)) if rotates else None,
        g.maybe(score_bias(g, batch, heads, steps, total, dtype), 0.3),
        g.maybe(numbers(g, (heads,), dtype), 0.3),
        outputs=4 if shown else 3,
        num_heads=heads,
        kv_num_heads=kv_heads,
        causal=causal,
        do_rotary=int(rotates),
        rotary_interleaved=g.maybe(1),
        local_window_size=g.maybe(g.int(1, 3)) if takes_window else None,
        scale=g.maybe(g.pick(0.0, 0.5)),
        softcap=g.maybe(g.pick(0.0, 0.7, -1.0)),
        smooth_softmax=g.maybe(1, 0.2),
        qk_output=shown,
    )


@generates("com.microsoft.RotaryEmbedding", "com.microsoft.MRotaryEmbedding")
def rotary_embedding(g):
    (batch, heads, steps, half), dtype = g.shape(4, 4, empty=False), precision(g)
    is_flat, part = g.chance(), g.maybe(g.int(1, half))
    pairs, has_streams = part or half, g.operator == "MRotaryEmbedding"
    first, second = sorted(g.int(0, pairs) for _ in range(2))
    if has_streams:
        table, positions = (steps + 4, pairs), (3, batch, steps)
    else:
        table, positions = (steps + 4, g.pick(pairs, half)), g.pick((), (1,), (batch, steps), (batch, steps))
    return g.node(
        numbers(g, (batch, steps, heads * 2 * half) if is_flat else (batch, heads, steps, 2 * half), dtype),
        g.tensor(positions, "int64", 0, 4),
        numbers(g, table, dtype),
        numbers(g, table, dtype),
        num_heads=heads if part or (has_streams and is_flat) else g.pick(None, 0, heads),
        rotary_embedding_dim=2 * part if part else g.maybe(0),
        interleaved=g.maybe(1),
        is_packed_batching=g.maybe(1, 0.2),
        scale=g.maybe(0.5),
        mrope_section=[first, second - first, pairs - second],
        mrope_layout=g.pick(None, 0, 1, 1),
    )


def token_inputs(g, table):
    """The first eight inputs of both embedding layers. `table` makes a tensor of a shape."""
    (batch, steps), hidden, has_segments = g.shape(2, 2, empty=False), g.int(2, 6), g.chance()
    return [
        g.tensor((batch, steps), "int32", 0, 4),
        g.tensor((batch, steps), "int32", 0, 1) if has_segments else None,
        table((5, hidden)),
        table((steps + 2, hidden)),
        table((2, hidden)) if has_segments else None,
        table((hidden,)),
        table((hidden,)),
        g.maybe(g.tensor((batch, steps), "int32", 0, 2)),
    ]


@generates("com.microsoft.EmbedLayerNormalization")
def embedding(g):
    dtype = precision(g)
    inputs = token_inputs(g, lambda shape: numbers(g, shape, dtype))
    batch, steps = inputs[0].shape
    inputs[1] = g.maybe(inputs[1], 0.8)
    return g.node(
        *inputs,
        g.maybe(g.tensor((g.pick(1, batch), steps), "int32", 0, steps)),
        outputs=g.int(2, 3),
        epsilon=g.maybe(0.1),
        mask_index_type=g.maybe(1),
    )


@generates("com.microsoft.QEmbedLayerNormalization")
def quantized_embedding(g):
    dtype = g.pick("int8", "uint8")
    inputs = token_inputs(g, lambda shape: g.tensor(shape, dtype, 0, 20))
    quantization = [
        None if table is None else g.tensor(g.pick((), (1,)), kind)
        for kind in ("float32", dtype)
        for table in inputs[2:7]
    ]
    return g.node(*inputs, *quantization, outputs=2, epsilon=g.maybe(0.1))


@generates("com.microsoft.SparseAttention")
def sparse_attention(g):
    (steps, ends, total), kv_heads = cache_lengths(g), g.int(1, 2)
    batch, heads, is_packed = len(ends), kv_heads * g.int(1, 2), g.chance()
    layouts, cache = g.pick(1, heads), (batch, kv_heads, total + g.int(0, 2), 8)
    return g.node(
        numbers(g, (batch, steps, (heads + 2 * kv_heads * is_packed) * 8)),
        *(None if is_packed else numbers(g, (batch, steps, kv_heads * 8)) for _ in range(2)),
        numbers(g, cache),
        numbers(g, cache),
        int32s([[0, 1, 3]] * layouts),
        int32s([[0, 0, 1]] * layouts),
        int32s(total),
        int32s(ends),
        outputs=3,
        num_heads=heads,
        kv_num_heads=kv_heads,
        sparse_block_size=16,
    )
