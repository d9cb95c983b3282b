extends: 23
changes:
  - note: A mask that is too short hides the remaining keys. So a last dim of 1 no longer stretches.
    alters_result_when: attn_mask is not None and attn_mask.shape[-1:] != (total,)
  - Adds `nonpad_kv_seqlen`, for a cache that is kept outside the node.

inputs:
  - name: nonpad_kv_seqlen
    type: int64
    optional: true
    shape: (batch,)
    description: >-
      For a fixed-size cache passed as `K` and `V`: how many keys of each item are real. Those come first,
      and the others are hidden. It does not go with the past inputs or the present outputs.
  - name: attn_mask
    description: >-
      A mask whose leading dims stretch to (batch, query head, query). Its last axis runs over the keys,
      past ones included, and hides those beyond its end. As booleans, false hides a key. As numbers, it is
      added to the scores.

attributes:
  is_causal:
    description: >-
      If 1, query $i$ sees only the keys up to $i + o$. The offset $o$ is the number of past keys, or
      `nonpad_kv_seqlen` less the number of queries, or else 0.

let:
  mask_fits: >-
    broadcasts_to(attn_mask.shape[:-1], (batch, q_heads, queries)) and all(d <= total or d == 1
    for d in attn_mask.shape[-1:])
  real_keys: nonpad_kv_seqlen

require:
  one-cache:
    that: nonpad_kv_seqlen is None or past_key is None
    message: nonpad_kv_seqlen is for a cache outside the node, and cannot be combined with past_key.

migrate:
  up_in_words: If the mask may not have an entry for each key, expand it to the number of keys.
  up:
    - when: as altered
      body: |
        key_count = Shape(K, start=-2, end=-1)
        if past_key is not None:
            key_count = Add(Shape(past_key, start=-2, end=-1), key_count)
        mask = Expand(attn_mask, key_count)
        Y, present_key, present_value, qk_matmul_output = Self(Q, K, V, mask, past_key, past_value)
  down_in_words: If the mask may be shorter than the keys, pad it with entries that hide the others.
  down:
    - when: nonpad_kv_seqlen is not None
      impossible: Before opset 24 Attention cannot be told how many of the keys are real.
    - when: attn_mask is None or surely(attn_mask.shape[-1:] in ((), (total,)))
      unchanged: No key lies beyond the mask.
    - when: is_integer(attn_mask.dtype)
      impossible: Before opset 24 a mask must cover all keys, and one of integers cannot hide the others.
    - body: |
        missing = Sub(Shape(K, start=-2, end=-1), Shape(attn_mask, start=-1))
        if past_key is not None:
            missing = Add(Shape(past_key, start=-2, end=-1), missing)
        hidden = like(False if attn_mask.dtype == BOOL else -inf, attn_mask)
        mask = Pad(attn_mask, Concat(const((0,)), missing, axis=0), hidden, const((-1,)))
        Y, present_key, present_value, qk_matmul_output = Self(Q, K, V, mask, past_key, past_value)

draw:
  nonpad_kv_seqlen: {min: 1, max: keys, that: nonpad_kv_seqlen is None or not wanted(present_key)}

examples:
  add:
    - title: Two kinds of cache
      inputs:
        Q: {type: float, shape: [N, 1, S, 8]}
        K: {type: float, shape: [N, 1, S, 8]}
        V: {type: float, shape: [N, 1, S, 8]}
        past_key: {type: float, shape: [N, 1, P, 8]}
        past_value: {type: float, shape: [N, 1, P, 8]}
        nonpad_kv_seqlen: {type: int64, shape: [N]}
      breaks: one-cache
