use: state_recurrence
category: attention
summary: Attention through a fixed-size state matrix that each token updates.
description: |
  Each head of values keeps a matrix $S$, with a row for each key feature and a column for each value
  feature. A token, with its query $q$, key $k$ and value $v$, does this in order:

  1. If the rule is gated, each row of $S$ is multiplied by $e^g$, with $g$ from `decay`.
  2. If it is a delta rule, $v$ is replaced by $\beta \, (v - S^T k)$.
  3. $S$ grows by the outer product $k \, v^T$.
  4. The output is $s \, S^T q$.

  Unlike in the standard's operator, there may be fewer heads of queries or of keys than there are states.
  Each then serves a run of neighbouring states. All inputs but the state have the axes (batch, step,
  feature), with the heads side by side on the last.

types:
  T: [bfloat16, float, float16]
  S: [bfloat16, float, float16]

inputs:
  - name: query
    type: T
    shape: (batch, steps, q_packed)
    description: The queries.
  - name: key
    type: T
    shape: (batch, steps, k_packed)
    description: The keys, with as many features in a head as the queries.
  - name: value
    type: T
    shape: (batch, steps, v_packed)
    description: The values.
  - name: past_state
    type: S
    optional: true
    shape: >-
      (state_window, batch, kv_num_heads, state_rows, state_columns) if state_window else (batch,
      kv_num_heads, state_rows, state_columns)
    description: The matrices $S$ before the first token. Without it, zeros.
  - name: decay
    type: T
    optional: true
    shape: (batch, steps, decays)
    description: >-
      The logarithm $g$ of what survives a step: one for each state, or one for each of its rows.
  - name: beta
    type: T
    optional: true
    shape: (batch, steps, rates)
    description: >-
      The rate $\beta$: one for each state, or one for all.

outputs:
  - name: output
    type: T
    shape: (batch, steps, max(q_num_heads, kv_num_heads) * value_width)
    description: >-
      The outputs side by side: one for each query head or each state, whichever are more.
  - name: present_state
    type: S
    dtype: default(past_state, query).dtype
    shape: (state_window, *slot) if state_window else slot
    description: The matrices after the last token, by batch, head, row and column.

attributes:
  kv_num_heads:
    type: int
    required: true
    min: 1
    description: The number of heads in `value`, which is that of the states.
  q_num_heads:
    type: int
    required: true
    min: 1
    description: The number of heads in `query`.
  state_window:
    type: int
    default: 0
    min: 0
    max: 8
    description: >-
      If positive, the states get a first axis of this length, with the state after each of the last tokens.
      Only the last slot of `past_state` is read. Slots from before this call become zeros.

let:
  key_width: same(state_rows, q_packed // q_num_heads)
  value_width: same(state_columns, v_packed // kv_num_heads)
  slot: (batch, kv_num_heads, key_width, value_width)

require:
  head-groups:
    that: q_num_heads % kv_num_heads == 0 or kv_num_heads % q_num_heads == 0
    message: Of {q_num_heads} query heads and {kv_num_heads} states, one number must divide the other.
  whole-heads:
    that: q_packed % q_num_heads == 0 and v_packed % kv_num_heads == 0
    message: >-
      query {query.shape} and value {value.shape} do not divide into {q_num_heads} and {kv_num_heads} heads.
  key-heads:
    that: >-
      key_width > 0 and k_packed > 0 and k_packed % key_width == 0 and kv_num_heads * key_width % k_packed
      == 0
    message: >-
      key {key.shape} does not hold heads of {key_width} features that {kv_num_heads} states can share
      equally.
  gates-of-rule:
    that: (decay is not None or not is_gated) and (beta is not None or not is_delta)
    message: >-
      The rule {update_rule} does not match the inputs: gated rules take decay, and delta rules take beta.
  gate-widths:
    that: >-
      (decay is None or decays in (kv_num_heads, kv_num_heads * key_width)) and (beta is None or rates in
      (1, kv_num_heads))
    message: >-
      With {kv_num_heads} states of {key_width} rows, decay needs one number for each state or row, and beta
      one for each state or for all.

draw:
  key: {min: -0.5, max: 0.5}
  decay: {min: -2, max: 0}
  beta: {min: 0, max: 1}
  decays:
    among: (kv_num_heads, kv_num_heads * key_width)
  rates:
    among: (1, kv_num_heads)

examples:
  - title: A running sum
    attributes: {q_num_heads: 1, kv_num_heads: 1, update_rule: linear}
    inputs:
      query: {type: float, data: [[[1], [1]]]}
      key: {type: float, data: [[[1], [2]]]}
      value: {type: float, data: [[[3], [4]]]}
    outputs:
      output: {type: float, data: [[[3], [11]]]}
      present_state: {type: float, data: [[[[11]]]]}
  - title: More states than queries and keys
    attributes: {q_num_heads: 2, kv_num_heads: 4}
    inputs:
      query: {type: float, shape: [N, S, 32]}
      key: {type: float, shape: [N, S, 32]}
      value: {type: float, shape: [N, S, 32]}
      decay: {type: float, shape: [N, S, 4]}
      beta: {type: float, shape: [N, S, 4]}
    outputs:
      output: {type: float, shape: [N, S, 32]}
      present_state: {type: float, shape: [N, 4, 16, 8]}
  - title: The heads do not form equal groups
    attributes: {q_num_heads: 6, kv_num_heads: 4}
    inputs:
      query: {type: float, shape: [N, S, 96]}
      key: {type: float, shape: [N, S, 32]}
      value: {type: float, shape: [N, S, 32]}
      decay: {type: float, shape: [N, S, 4]}
      beta: {type: float, shape: [N, S, 4]}
    breaks: head-groups
  - title: The values do not divide into heads
    attributes: {q_num_heads: 2, kv_num_heads: 4}
    inputs:
      query: {type: float, shape: [N, S, 32]}
      key: {type: float, shape: [N, S, 32]}
      value: {type: float, shape: [N, S, 30]}
      decay: {type: float, shape: [N, S, 4]}
      beta: {type: float, shape: [N, S, 4]}
    breaks: whole-heads
  - title: Three keys for four states
    attributes: {q_num_heads: 2, kv_num_heads: 4}
    inputs:
      query: {type: float, shape: [N, S, 32]}
      key: {type: float, shape: [N, S, 48]}
      value: {type: float, shape: [N, S, 32]}
      decay: {type: float, shape: [N, S, 4]}
      beta: {type: float, shape: [N, S, 4]}
    breaks: key-heads
  - title: A delta rule without its rate
    attributes: {q_num_heads: 2, kv_num_heads: 4}
    inputs:
      query: {type: float, shape: [N, S, 32]}
      key: {type: float, shape: [N, S, 32]}
      value: {type: float, shape: [N, S, 32]}
      decay: {type: float, shape: [N, S, 4]}
    breaks: gates-of-rule
  - title: A decay too few
    attributes: {q_num_heads: 2, kv_num_heads: 4}
    inputs:
      query: {type: float, shape: [N, S, 32]}
      key: {type: float, shape: [N, S, 32]}
      value: {type: float, shape: [N, S, 32]}
      decay: {type: float, shape: [N, S, 3]}
      beta: {type: float, shape: [N, S, 4]}
    breaks: gate-widths
