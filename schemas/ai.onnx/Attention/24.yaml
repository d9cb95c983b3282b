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
