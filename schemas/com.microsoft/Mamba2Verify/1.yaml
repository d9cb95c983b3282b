category: recurrent
summary: Runs a Mamba-2 layer over a few tokens of one sequence, and keeps the state after each.
description: |
  A row of `projection` holds a token's gates $z$, its convolution channels, and a time step $\tau$ for each
  head. Starting from the slot `state_row`, each token does this:

  1. A causal filter of four taps and a SiLU turn the channels into the values $x$ and the vectors $B$ and
     $C$.
  2. The time step is $\Delta = \max(\ln(1 + e^{\tau + t}), \Delta_{\min})$.
  3. Each head's matrix becomes $S \leftarrow e^{A \Delta} S + \Delta \, B x^T$.
  4. The readout is $r = D x + S^T C$.
  5. The product $r \cdot \operatorname{silu}(z)$ is divided by its root mean square in each group, and
     scaled.

  The states after the tokens fill the slots from the first on. Spare slots keep their content, and with too
  few slots only the last tokens are kept. A `state_row` out of range gives NaN, not an error.

  onnxruntime has no CPU kernel for it, so its rules were not tested against a kernel.

types:
  T: [bfloat16]
  F: [float]
  I: [int32]

inputs:
  - name: projection
    type: T
    shape: (tokens, inner + channels + heads)
    description: A row for each token.
  - name: conv_state
    type: T
    shape: (slots, channels, 3)
    description: The last three inputs of the filter, by slot and channel.
  - name: ssm_state
    type: F
    shape: (slots, heads, d_state, head_dim)
    description: The matrices $S$, by slot and head.
  - name: conv_weight
    type: T
    description: The four taps of each channel, with or without an axis of 1 between.
  - name: conv_bias
    type: T
    shape: (channels,)
    description: The filter's bias for each channel.
  - name: dt_bias
    type: F
    shape: (heads,)
    description: The bias $t$ of each head.
  - name: A_negative
    type: F
    shape: (heads,)
    description: The negative rate $A$ of each head.
  - name: D
    type: F
    shape: (heads,)
    description: The factor $D$ of each head.
  - name: norm_weight
    type: F
    shape: (inner,)
    description: The factors of step 5.
  - name: state_row
    type: I
    shape: (1,)
    description: The slot to start from.

outputs:
  - name: Y
    type: T
    shape: (tokens, inner)
    description: The result of step 5 for each token.
  - name: conv_snapshots
    type: T
    shape: (slots, channels, 3)
    description: The new slots of `conv_state`.
  - name: ssm_snapshots
    type: F
    shape: (slots, heads, d_state, head_dim)
    description: The new slots of `ssm_state`.
  - name: xbc
    type: T
    optional: true
    shape: (tokens, channels)
    description: The result of step 1, for debugging.
  - name: readout
    type: F
    optional: true
    shape: (tokens, inner)
    description: The readouts $r$, for debugging.

attributes:
  d_state:
    type: int
    default: 128
    min: 1
    description: The length of $B$ and $C$. onnxruntime has only 128.
  epsilon:
    type: float
    default: 1.0e-5
    description: What step 5 adds to each mean square.
  head_dim:
    type: int
    default: 64
    min: 1
    description: The number of values in a head. onnxruntime has only 64.
  heads:
    type: int
    required: true
    min: 1
    description: The number of heads.
  n_groups:
    type: int
    required: true
    min: 1
    description: The number of groups of heads. A group shares $B$, $C$ and a root mean square.
  time_step_min:
    type: float
    default: 0.001
    description: The bound $\Delta_{\min}$.

let:
  inner: heads * head_dim
  channels: inner + 2 * n_groups * d_state

require:
  head-groups:
    that: heads % n_groups == 0
    message: >-
      {heads} heads do not divide into {n_groups} groups.
  filter-shape:
    that: conv_weight.shape in ((channels, 4), (channels, 1, 4))
    message: conv_weight has shape {conv_weight.shape}, but must hold 4 taps for each of {channels} channels.

draw:
  d_state: {max: 4}
  head_dim: {max: 4}
  heads:
    among: (n_groups, 2 * n_groups)
  n_groups: {max: 2}
  conv_weight:
    shapes: ((channels, 4), (channels, 1, 4))
  A_negative: {min: -2, max: 0}
  state_row: {min: 0, max: slots - 1}

examples:
  - title: Two heads in one group
    attributes: {heads: 2, n_groups: 1}
    inputs:
      projection: {type: bfloat16, shape: [R, 514]}
      conv_state: {type: bfloat16, shape: [8, 384, 3]}
      ssm_state: {type: float, shape: [8, 2, 128, 64]}
      conv_weight: {type: bfloat16, shape: [384, 4]}
      conv_bias: {type: bfloat16, shape: [384]}
      dt_bias: {type: float, shape: [2]}
      A_negative: {type: float, shape: [2]}
      D: {type: float, shape: [2]}
      norm_weight: {type: float, shape: [128]}
      state_row: {type: int32, shape: [1]}
    outputs:
      Y: {type: bfloat16, shape: [R, 128]}
      conv_snapshots: {type: bfloat16, shape: [8, 384, 3]}
      ssm_snapshots: {type: float, shape: [8, 2, 128, 64]}
  - title: A filter of three taps
    attributes: {heads: 2, n_groups: 1}
    inputs:
      projection: {type: bfloat16, shape: [R, 514]}
      conv_state: {type: bfloat16, shape: [8, 384, 3]}
      ssm_state: {type: float, shape: [8, 2, 128, 64]}
      conv_weight: {type: bfloat16, shape: [384, 3]}
      conv_bias: {type: bfloat16, shape: [384]}
      dt_bias: {type: float, shape: [2]}
      A_negative: {type: float, shape: [2]}
      D: {type: float, shape: [2]}
      norm_weight: {type: float, shape: [128]}
      state_row: {type: int32, shape: [1]}
    breaks: filter-shape
  - title: More groups than heads
    attributes: {heads: 2, n_groups: 3}
    inputs:
      projection: {type: bfloat16, shape: [R, 898]}
      conv_state: {type: bfloat16, shape: [8, 896, 3]}
      ssm_state: {type: float, shape: [8, 2, 128, 64]}
      conv_weight: {type: bfloat16, shape: [896, 4]}
      conv_bias: {type: bfloat16, shape: [896]}
      dt_bias: {type: float, shape: [2]}
      A_negative: {type: float, shape: [2]}
      D: {type: float, shape: [2]}
      norm_weight: {type: float, shape: [128]}
      state_row: {type: int32, shape: [1]}
    breaks: head-groups
