category: linear algebra
summary: Normalizes residual streams and derives from them a block's input and its gates.
description: |
  Every position holds $C$ streams of $H$ features side by side. With $\sigma$ as the sigmoid:

  1. If the previous block's result $b$ and gates $p$ are given, stream $c$ grows by $p_c \, b$.
  2. The streams are normalized as in BranchwiseRMSNorm, which gives a row $n$.
  3. A narrow network gives a weight for each feature: $g = \sigma(\operatorname{silu}(\alpha \, n D) \,
     U)$.
  4. The block's input is $y_h = s \sum_c g_{ch} \, n_{ch}$.
  5. The gates for the block's result are $m \, \sigma(n J / d)$.

  Sums are taken in 32 bits, and each intermediate tensor is rounded to the type of `streams`.

  onnxruntime has no CPU kernel for it, so its rules were not tested against a kernel.

types:
  T: [bfloat16, float, float16]

inputs:
  - name: streams
    type: T
    shape: (*lead, flat_width)
    description: The streams.
  - name: norm_scale
    type: T
    shape: (flat_width,)
    description: The factors of the normalization.
  - name: down_weight
    type: T
    shape: (flat_width, narrow)
    description: The matrix $D$, into the narrow layer.
  - name: up_weight
    type: T
    shape: (narrow, flat_width)
    description: The matrix $U$, out of the narrow layer.
  - name: inject_weight
    type: T
    shape: (flat_width, num_branches)
    description: The matrix $J$, with a column for each stream.
  - name: prev_block_output
    type: T
    optional: true
    shape: (*lead, width)
    description: The previous block's result $b$.
  - name: prev_post_gate
    type: T
    optional: true
    shape: (*lead, num_branches)
    description: The gates $p$, which the previous call gave as `post_gate`.

outputs:
  - name: pre_output
    type: T
    shape: (*lead, width)
    description: The block's input $y$.
  - name: post_gate
    type: T
    shape: (*lead, num_branches)
    description: The gates of step 5, one for each stream.
  - name: streams_out
    type: T
    optional: true
    shape: (*lead, flat_width)
    description: The streams after step 1.

attributes:
  epsilon:
    type: float
    default: 1.0e-5
    description: What the normalization adds to each mean square.
  gate_div:
    type: float
    default: 1.0
    description: The divisor $d$.
  gate_mul:
    type: float
    default: 1.0
    description: The factor $m$.
  num_branches:
    type: int
    required: true
    min: 1
    description: The number of streams $C$.
  reduction_scale:
    type: float
    default: 1.0
    description: The factor $s$.
  silu_alpha:
    type: float
    default: 1.0
    description: The factor $\alpha$.

let:
  width: flat_width // num_branches

require:
  whole-streams:
    that: flat_width % num_branches == 0
    message: >-
      {flat_width} features do not divide into {num_branches} streams.
  previous-pair:
    that: (prev_block_output is None) == (prev_post_gate is None)
    message: prev_block_output and prev_post_gate must be given together.
  zero-divisor:
    that: gate_div != 0
    message: gate_div is a divisor, so it cannot be 0.

draw:
  flat_width:
    is: max(ceil_div(flat_width, num_branches), 1) * num_branches

examples:
  - title: Four streams
    attributes: {num_branches: 4}
    inputs:
      streams: {type: float, shape: [N, S, 256]}
      norm_scale: {type: float, shape: [256]}
      down_weight: {type: float, shape: [256, 8]}
      up_weight: {type: float, shape: [8, 256]}
      inject_weight: {type: float, shape: [256, 4]}
    outputs:
      pre_output: {type: float, shape: [N, S, 64]}
      post_gate: {type: float, shape: [N, S, 4]}
      streams_out: {type: float, shape: [N, S, 256]}
  - title: The features do not divide into streams
    attributes: {num_branches: 3}
    inputs:
      streams: {type: float, shape: [N, S, 256]}
      norm_scale: {type: float, shape: [256]}
      down_weight: {type: float, shape: [256, 8]}
      up_weight: {type: float, shape: [8, 256]}
      inject_weight: {type: float, shape: [256, 3]}
    breaks: whole-streams
  - title: A result without its gates
    attributes: {num_branches: 4}
    inputs:
      streams: {type: float, shape: [N, S, 256]}
      norm_scale: {type: float, shape: [256]}
      down_weight: {type: float, shape: [256, 8]}
      up_weight: {type: float, shape: [8, 256]}
      inject_weight: {type: float, shape: [256, 4]}
      prev_block_output: {type: float, shape: [N, S, 64]}
    breaks: previous-pair
  - title: A divisor of zero
    attributes: {num_branches: 4, gate_div: 0.0}
    inputs:
      streams: {type: float, shape: [N, S, 256]}
      norm_scale: {type: float, shape: [256]}
      down_weight: {type: float, shape: [256, 8]}
      up_weight: {type: float, shape: [8, 256]}
      inject_weight: {type: float, shape: [256, 4]}
    breaks: zero-divisor
