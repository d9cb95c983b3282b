use: [state_recurrence, state_capture]
category: attention
summary: Linear attention with a decaying, self-correcting state, for sequences that may lie end to end.
description: |
  Each head of values keeps a matrix $S$ for each sequence, with a row for each value feature and a column
  for each key feature. A token, with its query $q$, key $k$ and value $v$, does this in order:

  1. If the rule is gated, each column of $S$ is multiplied by $e^g$, with $g$ from `decay`.
  2. If it is a delta rule, $v$ is replaced by $\beta \, (v - S k)$. Keys should have length 1.
  3. $S$ grows by the outer product $v \, k^T$.
  4. The output is $s \, S q$.

  A head of queries and keys serves a run of neighbouring value heads. The tokens take one leading axis, or
  two for batch and step. On one axis, `cu_seqlens` cuts them into sequences, or else they are shared
  equally among the states of `initial_state`.

types:
  T: [bfloat16, float, float16]
  TS: [float]
  TG: [bfloat16, float, float16]
  TI: [int32]

inputs:
  - name: query
    type: T
    shape: (*lead, packed_width) if key is None else (*lead, stated_heads, key_width)
    description: >-
      The queries, by token, head and feature. Without `key` and `value`, one last axis holds a token's
      queries, keys and values in turn.
  - name: key
    type: T
    optional: true
    shape: (*key_lead, stated_heads, key_width)
    description: The keys, in the shape of the queries.
  - name: value
    type: T
    optional: true
    shape: (*value_lead, heads, value_width)
    description: The values, by token, head and feature.
  - name: cu_seqlens
    type: TI
    optional: true
    shape: (offsets,)
    description: Where each sequence starts, and then the number of tokens.
  - name: decay
    type: TG
    optional: true
    description: >-
      The numbers $a$ from which $g$ comes: by token and value head, and perhaps by key feature.
  - name: beta
    type: TG
    optional: true
    shape: (*rate_lead, heads)
    description: The rates, by token and value head.
  - name: initial_state
    type: TS
    optional: true
    shape: (states, heads, value_width, key_width)
    description: The matrices $S$ before the first token, by sequence and head. Without it, zeros.
  - name: a_log
    type: TS
    optional: true
    shape: (heads,)
    description: The number $A$ of each value head, for `gate_activation`.
  - name: dt_bias
    type: TS
    optional: true
    description: >-
      The bias $t$ for `gate_activation`: one for each value head, or, where `decay` is by key feature, one
      for each of those.
  - name: capture_count
    type: TI
    optional: true
    shape: (batch,)
    description: How many tokens of each sequence to record, as far as it has them and there is room.
  - name: state_update_active
    type: TI
    optional: true
    shape: (1,)
    description: If it holds 0, nothing is recorded and `state_update` is all zeros.

outputs:
  - name: output
    type: T
    shape: (*lead, heads, value_width)
    description: The outputs, by token, value head and feature.
  - name: final_state
    type: TS
    optional: true
    shape: (batch, heads, value_width, key_width)
    description: The matrices after the last token of each sequence.
  - name: state_update
    type: TS
    optional: true
    shape: (batch, state_update_capacity * record_width)
    description: >-
      A row for each sequence: the factors $e^g$ of all recorded tokens, then their keys, then their $v$
      after step 2. Unused room holds arbitrary numbers. GatedDeltaNetStateReplay reads it.

attributes:
  beta_activation:
    type: string
    default: none
    description: How the input `beta` gives $\beta$.
    values:
      none: As it is.
      sigmoid: Through a sigmoid.
  gate_activation:
    type: string
    default: none
    description: How the input `decay` gives $g$.
    values:
      none: $g = a$.
      softplus: $g = -e^A \ln(1 + e^{a + t})$.
      qwen: Another name for `softplus`.
      sigmoid: $g = L \, \sigma(e^A (a + t))$, with $\sigma$ as the sigmoid.
      kda: Another name for `sigmoid`.
  gate_lower_bound:
    type: float
    default: -5.0
    description: The negative bound $L$ of the sigmoid gate.
  qk_l2_norm:
    type: int
    default: 0
    flag: true
    description: If 1, each query and key is first scaled to length 1.

let:
  tokens: prod(lead)
  token_axes: len(lead)
  shared_width: stated_heads * key_width if key is not None else (packed_width - heads * value_width) // 2
  key_heads: stated_heads if key is not None else shared_width // key_width
  batch: same(states, offsets - 1 if cu_seqlens is not None else lead[0] if token_axes == 2 else unknown)
  decay_dims: (heads,) if decay is None else decay.shape[token_axes:]
  decay_width: heads * key_width if len(decay_dims) == 2 else heads
  record_width: decay_width + shared_width + heads * value_width
  other_leads: >-
    (lead if key is None else key_lead, lead if value is None else value_lead, lead if beta is None else
    rate_lead)

require:
  packed-inputs:
    that: value is not None if key is not None else value is None and initial_state is not None
    message: Give both key and value, or neither of them and an initial_state.
  token-axes:
    that: token_axes == 1 or (token_axes == 2 and cu_seqlens is None)
    message: query has shape {query.shape}, but tokens take one axis, or two if there is no cu_seqlens.
  token-count:
    that: all(len(each) == token_axes and prod(each) == tokens for each in other_leads)
    message: key, value and beta must have the tokens of query, {lead}.
  sequence-count:
    that: >-
      token_axes == 2 or cu_seqlens is not None or (initial_state is not None and states > 0 and tokens %
      states == 0)
    message: Without cu_seqlens, the {tokens} tokens must divide equally among the states of an initial_state.
  packed-width:
    that: key is not None or (key_width > 0 and (packed_width - heads * value_width) % (2 * key_width) == 0)
    message: >-
      {packed_width} features are not {heads} values of {value_width}, with equally many queries and keys of
      {key_width}.
  head-groups:
    that: key_heads > 0 and heads % key_heads == 0
    message: >-
      {heads} value heads cannot share {key_heads} key heads equally.
  gates-of-rule:
    that: (decay is not None) == is_gated and (beta is not None) == is_delta
    message: >-
      The rule {update_rule} does not match the inputs: just the gated rules take decay, and just the delta
      rules take beta.
  decay-shape:
    that: >-
      decay is None or (prod(decay.shape[:token_axes]) == tokens and decay_dims in ((heads,), (heads,
      key_width)))
    message: >-
      decay has shape {decay.shape}, but after the tokens {lead} must come {(heads,)} or {(heads,
      key_width)}.
  gate-inputs:
    that: (a_log is None) == (gate_activation == "none") and (dt_bias is None) == (a_log is None)
    message: a_log and dt_bias go with a gate_activation other than none, and only with one.
  bias-shape:
    that: dt_bias is None or dt_bias.shape in ((heads,), decay_dims, (decay_width,))
    message: dt_bias has shape {dt_bias.shape}, which does not fit decays of shape {decay_dims}.
  gate-bound:
    that: gate_activation not in ("sigmoid", "kda") or gate_lower_bound < 0
    message: gate_lower_bound is {gate_lower_bound}, but must be negative.

draw:
  cu_seqlens: {is: (i * tokens // (offsets - 1) for i in range(offsets))}
  key: {min: -0.5, max: 0.5}
  decay: {min: -2, max: 0}
  beta: {min: 0, max: 1}
  state_update_active: {min: 0, max: 1}

examples:
  - title: The second value replaces half of the first
    attributes: {update_rule: delta}
    inputs:
      query: {type: float, data: [[[1]], [[1]]]}
      key: {type: float, data: [[[1]], [[1]]]}
      value: {type: float, data: [[[4]], [[8]]]}
      cu_seqlens: {type: int32, data: [0, 2]}
      beta: {type: float, data: [[1], [0.5]]}
    outputs:
      output: {type: float, data: [[[4]], [[6]]]}
      final_state: {type: float, data: [[[[6]]]]}
  - title: Nothing tells the sequences apart
    attributes: {update_rule: delta}
    inputs:
      query: {type: float, data: [[[1]], [[1]]]}
      key: {type: float, data: [[[1]], [[1]]]}
      value: {type: float, data: [[[4]], [[8]]]}
      beta: {type: float, data: [[1], [0.5]]}
    breaks: sequence-count
  - title: A value too many
    attributes: {update_rule: delta}
    inputs:
      query: {type: float, data: [[[1]], [[1]]]}
      key: {type: float, data: [[[1]], [[1]]]}
      value: {type: float, data: [[[4]], [[8]], [[9]]]}
      cu_seqlens: {type: int32, data: [0, 2]}
      beta: {type: float, data: [[1], [0.5]]}
    breaks: token-count
  - title: A rate that the rule does not use
    attributes: {update_rule: linear}
    inputs:
      query: {type: float, data: [[[1]], [[1]]]}
      key: {type: float, data: [[[1]], [[1]]]}
      value: {type: float, data: [[[4]], [[8]]]}
      cu_seqlens: {type: int32, data: [0, 2]}
      beta: {type: float, data: [[1], [0.5]]}
    breaks: gates-of-rule
  - title: Queries, keys and values in one input
    attributes: {state_update_capacity: 2}
    inputs:
      query: {type: float, shape: [N, S, 96]}
      decay: {type: float, shape: [N, S, 4]}
      beta: {type: float, shape: [N, S, 4]}
      initial_state: {type: float, shape: [N, 4, 8, 16]}
      capture_count: {type: int32, shape: [N]}
    outputs:
      output: {type: float, shape: [N, S, 4, 8]}
      final_state: {type: float, shape: [N, 4, 8, 16]}
      state_update: {type: float, shape: [N, 136]}
  - title: One input does not tell its heads
    attributes: {state_update_capacity: 2}
    inputs:
      query: {type: float, shape: [N, S, 96]}
      decay: {type: float, shape: [N, S, 4]}
      beta: {type: float, shape: [N, S, 4]}
      capture_count: {type: int32, shape: [N]}
    breaks: packed-inputs
  - title: Offsets into a batch
    attributes: {state_update_capacity: 2}
    inputs:
      query: {type: float, shape: [N, S, 96]}
      cu_seqlens: {type: int32, shape: [null]}
      decay: {type: float, shape: [N, S, 4]}
      beta: {type: float, shape: [N, S, 4]}
      initial_state: {type: float, shape: [N, 4, 8, 16]}
      capture_count: {type: int32, shape: [N]}
    breaks: token-axes
  - title: Features are left over
    attributes: {state_update_capacity: 2}
    inputs:
      query: {type: float, shape: [N, S, 100]}
      decay: {type: float, shape: [N, S, 4]}
      beta: {type: float, shape: [N, S, 4]}
      initial_state: {type: float, shape: [N, 4, 8, 16]}
      capture_count: {type: int32, shape: [N]}
    breaks: packed-width
  - title: Three keys for four values
    attributes: {state_update_capacity: 2}
    inputs:
      query: {type: float, shape: [N, S, 128]}
      decay: {type: float, shape: [N, S, 4]}
      beta: {type: float, shape: [N, S, 4]}
      initial_state: {type: float, shape: [N, 4, 8, 16]}
      capture_count: {type: int32, shape: [N]}
    breaks: head-groups
  - title: A decay too few
    attributes: {state_update_capacity: 2}
    inputs:
      query: {type: float, shape: [N, S, 96]}
      decay: {type: float, shape: [N, S, 3]}
      beta: {type: float, shape: [N, S, 4]}
      initial_state: {type: float, shape: [N, 4, 8, 16]}
      capture_count: {type: int32, shape: [N]}
    breaks: decay-shape
  - title: A gate without its numbers
    attributes: {state_update_capacity: 2, gate_activation: softplus}
    inputs:
      query: {type: float, shape: [N, S, 96]}
      decay: {type: float, shape: [N, S, 4]}
      beta: {type: float, shape: [N, S, 4]}
      initial_state: {type: float, shape: [N, 4, 8, 16]}
      capture_count: {type: int32, shape: [N]}
    breaks: gate-inputs
  - title: A bias for each feature, but a decay for each head
    attributes: {state_update_capacity: 2, gate_activation: softplus}
    inputs:
      query: {type: float, shape: [N, S, 96]}
      decay: {type: float, shape: [N, S, 4]}
      beta: {type: float, shape: [N, S, 4]}
      initial_state: {type: float, shape: [N, 4, 8, 16]}
      a_log: {type: float, shape: [4]}
      dt_bias: {type: float, shape: [4, 16]}
      capture_count: {type: int32, shape: [N]}
    breaks: bias-shape
  - title: A bound that would let the state grow
    attributes: {state_update_capacity: 2, gate_activation: sigmoid, gate_lower_bound: 1.0}
    inputs:
      query: {type: float, shape: [N, S, 96]}
      decay: {type: float, shape: [N, S, 4]}
      beta: {type: float, shape: [N, S, 4]}
      initial_state: {type: float, shape: [N, 4, 8, 16]}
      a_log: {type: float, shape: [4]}
      dt_bias: {type: float, shape: [4]}
      capture_count: {type: int32, shape: [N]}
    breaks: gate-bound
