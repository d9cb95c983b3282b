category: attention
summary: Attention through a fixed-size state matrix that each token updates.
description: |
  Each head of values keeps a matrix $S$, with a row for each key feature and a column for each value
  feature. A token, with its query $q$, key $k$ and value $v$, does this in order:

  1. If the rule is gated, each row of $S$ is multiplied by $e^g$, with $g$ from `decay`.
  2. If it is a delta rule, $v$ is replaced by $\beta \, (v - S^T k)$, a share of what the state still
     lacks.
  3. $S$ grows by the outer product $k \, v^T$.
  4. The output is $s \, S^T q$.

  The state is carried in 32 bits. Nothing is normalized here, although the delta rules expect keys of
  length 1. Where there are more query heads than states, each state serves a run of neighbouring ones.
  All inputs but the state have the axes (batch, step, feature), with the heads side by side on the last.
deterministic: unknown

types:
  T: [bfloat16, float, float16]
  S: [bfloat16, float, float16]

inputs:
  - name: query
    type: T
    shape: (batch, steps, q_packed)
    differentiable: true
    description: The queries.
  - name: key
    type: T
    shape: (batch, steps, k_packed)
    differentiable: true
    description: The keys, with as many features in a head as the queries.
  - name: value
    type: T
    shape: (batch, steps, v_packed)
    differentiable: true
    description: The values.
  - name: past_state
    type: S
    optional: true
    shape: (batch, heads, state_rows, state_columns)
    differentiable: false
    description: The matrices $S$ before the first token. Without it, zeros.
  - name: decay
    type: T
    optional: true
    shape: (batch, steps, decays)
    differentiable: true
    description: >-
      The logarithm $g$ of what survives a step: one for each state, or one for each of its rows.
  - name: beta
    type: T
    optional: true
    shape: (batch, steps, rates)
    differentiable: true
    description: >-
      The rate $\beta$: one for each state, or one for all.

outputs:
  - name: output
    type: T
    shape: (batch, steps, max(q_num_heads, heads) * value_width)
    differentiable: true
    description: The outputs of all heads, side by side.
  - name: present_state
    type: S
    dtype: state_type
    shape: (batch, heads, key_width, value_width)
    differentiable: false
    description: The matrices after the last token, in the type of `past_state`, or else that of `query`.

attributes:
  chunk_size:
    type: int
    default: 64
    description: How many tokens a runtime might process at once. It never affects the result.
  kv_num_heads:
    type: int
    required: true
    min: 1
    description: The number of heads in `key` and `value`.
  q_num_heads:
    type: int
    required: true
    min: 1
    description: The number of heads in `query`, a multiple of `kv_num_heads`.
  scale:
    type: float
    default: 0.0
    description: The factor $s$. At 0, it is 1 over the root of the number of features in a key head.
  update_rule:
    type: string
    default: gated_delta
    description: Which of the first two steps apply.
    values:
      linear: Neither.
      gated: The decay, which needs `decay`.
      delta: The correction, which needs `beta`.
      gated_delta: Both.

let:
  heads: kv_num_heads
  key_width: same(state_rows, q_packed // q_num_heads, k_packed // kv_num_heads)
  value_width: same(state_columns, v_packed // heads)
  state_type: default(past_state, query).dtype
  is_gated: update_rule in ("gated", "gated_delta")
  is_delta: update_rule in ("delta", "gated_delta")

require:
  head-groups:
    that: q_num_heads % kv_num_heads == 0
    message: >-
      {q_num_heads} query heads cannot share {kv_num_heads} key heads equally.
  whole-heads:
    that: >-
      q_packed % q_num_heads == 0 and v_packed % heads == 0
      and q_packed * kv_num_heads == k_packed * q_num_heads
    message: query {query.shape}, key {key.shape} and value {value.shape} do not divide into their heads.
  gates-of-rule:
    that: (decay is not None or not is_gated) and (beta is not None or not is_delta)
    message: >-
      The rule {update_rule} does not match the inputs: gated rules take decay, and delta rules take beta.
  gate-widths:
    that: (decay is None or decays in (heads, heads * key_width)) and (beta is None or rates in (1, heads))
    message: >-
      With {heads} states of {key_width} rows, decay needs one number for each state or row, and beta one
      for each state or for all.

function:
  body: |
    # One more token that changes nothing is appended, so that an empty sequence can be scanned too.
    longer = const((0, 0, 0, 0, 1, 0))
    q = Reshape(Pad(Cast(query, to=FLOAT), longer), const((0, 0, q_num_heads, -1)))
    k = Reshape(Pad(Cast(key, to=FLOAT), longer), const((0, 0, kv_num_heads, 1, -1)))
    v = Reshape(Pad(Cast(value, to=FLOAT), longer), const((0, 0, heads, 1, -1)))
    if heads > kv_num_heads:
        shared = const((h * kv_num_heads // heads for h in range(heads)))
        q = Gather(q, shared, axis=2)
        k = Gather(k, shared, axis=2)
    q = Reshape(q, const((0, 0, heads, max(q_num_heads // heads, 1), -1)))
    gates = ()
    if is_gated:
        gates = (Exp(Reshape(Pad(Cast(decay, to=FLOAT), longer), const((0, 0, heads, -1, 1)))),)
    if is_delta:
        gates = (*gates, Reshape(Pad(Cast(beta, to=FLOAT), longer), const((0, 0, -1, 1, 1))))
    if past_state is None:
        dims = Concat(Shape(k, end=1), const((heads,)), Shape(k, start=4), Shape(v, start=4), axis=0)
        start = Expand(const(0.0), dims)
    else:
        start = Cast(past_state, to=FLOAT)

    def token(before, q_t, k_t, v_t, *gates_t: len(gates)):
        kept = Mul(before, gates_t[0]) if is_gated else before
        written = Mul(gates_t[-1], Sub(v_t, MatMul(k_t, kept))) if is_delta else v_t
        after = Add(kept, Mul(Transpose(k_t, perm=(0, 1, 3, 2)), written))
        return after, MatMul(q_t, after)

    swap = (1, 0, 2, 3, 4)
    by_step = (Transpose(x, perm=swap) for x in (q, k, v, *gates))
    final, read = Scan(start, *by_step, body=token, num_scan_inputs=len(by_step))
    factor = const(scale) if scale else Reciprocal(Sqrt(Cast(Shape(k, start=4), to=FLOAT)))
    packed = Reshape(Transpose(Mul(read, factor), perm=swap), const((0, 0, -1)))
    output = like(Slice(packed, const((0,)), const((-1,)), const((1,))), query)
    present_state = like(final, default(past_state, query))

draw:
  kv_num_heads: {max: 3}
  q_num_heads:
    is: ceil_div(min(q_num_heads, 4), kv_num_heads) * kv_num_heads
  q_packed:
    is: max(ceil_div(q_packed, q_num_heads), 1) * q_num_heads
  k_packed: {is: q_packed // q_num_heads * kv_num_heads}
  v_packed:
    is: ceil_div(v_packed, heads) * heads
  state_rows: {is: q_packed // q_num_heads}
  state_columns: {is: v_packed // heads}
  decays:
    among: (heads, heads * key_width)
  rates:
    among: (1, heads)
  key: {min: -0.5, max: 0.5}
  decay: {min: -2, max: 0}
  beta: {min: 0, max: 1}

examples:
  - title: Two tokens write to separate rows
    attributes: {q_num_heads: 1, kv_num_heads: 1, update_rule: linear, scale: 1.0}
    inputs:
      query: {type: float, data: [[[1, 0], [1, 1]]]}
      key: {type: float, data: [[[1, 0], [0, 1]]]}
      value: {type: float, data: [[[5], [7]]]}
    outputs:
      output: {type: float, data: [[[5], [12]]]}
      present_state: {type: float, data: [[[[5], [7]]]]}
  - title: The heads do not form equal groups
    attributes: {q_num_heads: 3, kv_num_heads: 2, update_rule: linear}
    inputs:
      query: {type: float, shape: [N, T, 12]}
      key: {type: float, shape: [N, T, 8]}
      value: {type: float, shape: [N, T, 8]}
    breaks: head-groups
  - title: Queries and keys differ in width
    attributes: {q_num_heads: 2, kv_num_heads: 2, update_rule: linear}
    inputs:
      query: {type: float, shape: [N, T, 12]}
      key: {type: float, shape: [N, T, 8]}
      value: {type: float, shape: [N, T, 8]}
    breaks: whole-heads
  - title: The default rule needs both gates
    attributes: {q_num_heads: 2, kv_num_heads: 2}
    inputs:
      query: {type: float, shape: [N, T, 8]}
      key: {type: float, shape: [N, T, 8]}
      value: {type: float, shape: [N, T, 8]}
    breaks: gates-of-rule
  - title: The decay fits neither states nor rows
    attributes: {q_num_heads: 2, kv_num_heads: 2, update_rule: gated}
    inputs:
      query: {type: float, shape: [N, T, 8]}
      key: {type: float, shape: [N, T, 8]}
      value: {type: float, shape: [N, T, 8]}
      decay: {type: float, shape: [N, T, 4]}
    breaks: gate-widths
