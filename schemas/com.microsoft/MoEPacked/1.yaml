use: experts_block_formats
category: quantization
summary: A mixture of experts whose weights are stored in quantized blocks.
description: |
  The $k$ experts with the greatest scores contribute to a token, each with a weight $p$. With `swiglu`,
  that is

  $$y = \sum_e p_e \, D_e \left(\operatorname{silu}(G_e x) \cdot U_e x\right)$$

  The weights $p$ are a softmax of the scores, or are taken from `router_weights`. Each row of a matrix is a
  run of blocks, in one of the formats that GatherPacked lists.

  onnxruntime has no CPU kernel for it, so its rules were not tested against a kernel.

types:
  T: [bfloat16, float16]
  T2: [uint8]
  TR: [bfloat16, float, float16]

inputs:
  - name: input
    type: T
    shape: (*lead, width)
    description: The tokens $x$, with their features on the last axis.
  - name: router_probs
    type: TR
    shape: (prod(lead), experts)
    description: The scores, by token and expert.
  - name: gate_experts_weights
    type: T2
    shape: (experts, units, gate_bytes)
    description: The matrices $G$, by expert, hidden unit and byte.
  - name: up_experts_weights
    type: T2
    optional: true
    shape: (experts, units, up_bytes)
    description: The matrices $U$, by expert, hidden unit and byte.
  - name: down_experts_weights
    type: T2
    shape: (experts, width, down_bytes)
    description: The matrices $D$, by expert, feature and byte.
  - name: router_weights
    type: TR
    optional: true
    shape: (prod(lead), experts)
    description: The weights $p$, by token and expert. With them, equal scores favour the earlier expert.

outputs:
  - name: output
    type: T
    shape: (*lead, width)
    description: The mixtures $y$, in the shape of `input`.

attributes:
  activation_type:
    type: string
    default: swiglu
    description: What the hidden layer computes.
    values:
      swiglu: The product above.
      relu2: $\max(G x, 0)^2$, with no $U$. onnxruntime has it only for format 16.
      relu_squared: Another name for `relu2`.
  down_type:
    type: int
    required: true
    description: The format of $D$.
  gate_type:
    type: int
    required: true
    description: The format of $G$.
  k:
    type: int
    default: 1
    min: 1
    max: 32
    description: How many experts each token visits. Without `router_weights`, at most 16.
  normalize_routing_weights:
    type: int
    default: 1
    flag: true
    description: Whether the weights of a token's experts are divided by their sum.
  routed_scaling_factor:
    type: float
    default: 1.0
    description: A factor for `router_weights`, after that division.
  routing_epsilon:
    type: float
    default: 0.0
    description: What is added to the sum by which `router_weights` are divided.
  up_type:
    type: int
    default: -1
    description: The format of $U$, if there is one.

let:
  outer_layers: ((gate_type, width, gate_bytes), (down_type, units, down_bytes))
  layers: outer_layers if up_experts_weights is None else (*outer_layers, (up_type, width, up_bytes))
  has_known_formats: all(kind in formats and kind != 40 for kind, length, size in layers)
  row_layouts: ((position(formats, kind), length, size) for kind, length, size in layers)

require:
  block-formats:
    that: has_known_formats
    message: >-
      gate_type {gate_type}, up_type {up_type} or down_type {down_type} is not a block format for experts.
  row-bytes:
    that: >-
      not has_known_formats or all(length % block_values[i] == 0 and length // block_values[i] *
      block_bytes[i] == size for i, length, size in row_layouts)
    message: >-
      The rows of the weights are not whole blocks of their formats for {width} features and {units} hidden
      units.
  up-weights:
    that: (up_experts_weights is not None) == (activation_type == "swiglu")
    message: up_experts_weights goes with swiglu and only with it, and the activation is {activation_type}.
  expert-count:
    that: k <= experts and (k <= 16 or router_weights is not None)
    message: A token cannot visit {k} of {experts} experts. More than 16 also need router_weights.
  weight-options:
    that: router_weights is not None or (routing_epsilon == 0 and routed_scaling_factor == 1)
    message: routing_epsilon and routed_scaling_factor need router_weights.

draw:
  experts: {min: k, max: k + 1}
  k: {max: 2}
  gate_type:
    among: (0, 1, 2, 8)
  up_type:
    among: (0, 1, 2, 8)
  down_type:
    among: (0, 1, 2, 8)
  width: {is: 32}
  units: {is: 32}
  gate_bytes:
    is: 32 // block_values[position(formats, gate_type)] * block_bytes[position(formats, gate_type)]
  up_bytes:
    is: 32 // block_values[position(formats, up_type)] * block_bytes[position(formats, up_type)]
  down_bytes:
    is: 32 // block_values[position(formats, down_type)] * block_bytes[position(formats, down_type)]

examples:
  - title: Eight experts in Q4_0 and Q8_0
    attributes: {k: 2, gate_type: 2, up_type: 2, down_type: 8}
    inputs:
      input: {type: float16, shape: [T, 64]}
      router_probs: {type: float, shape: [T, 8]}
      gate_experts_weights: {type: uint8, shape: [8, 128, 36]}
      up_experts_weights: {type: uint8, shape: [8, 128, 36]}
      down_experts_weights: {type: uint8, shape: [8, 64, 136]}
    outputs:
      output: {type: float16, shape: [T, 64]}
  - title: The format of one matrix is not stated
    attributes: {k: 2, gate_type: 2, down_type: 8}
    inputs:
      input: {type: float16, shape: [T, 64]}
      router_probs: {type: float, shape: [T, 8]}
      gate_experts_weights: {type: uint8, shape: [8, 128, 36]}
      up_experts_weights: {type: uint8, shape: [8, 128, 36]}
      down_experts_weights: {type: uint8, shape: [8, 64, 136]}
    breaks: block-formats
  - title: The bytes are those of another format
    attributes: {k: 2, gate_type: 2, up_type: 2, down_type: 2}
    inputs:
      input: {type: float16, shape: [T, 64]}
      router_probs: {type: float, shape: [T, 8]}
      gate_experts_weights: {type: uint8, shape: [8, 128, 36]}
      up_experts_weights: {type: uint8, shape: [8, 128, 36]}
      down_experts_weights: {type: uint8, shape: [8, 64, 136]}
    breaks: row-bytes
  - title: SwiGLU without its values
    attributes: {k: 2, gate_type: 2, up_type: 2, down_type: 8}
    inputs:
      input: {type: float16, shape: [T, 64]}
      router_probs: {type: float, shape: [T, 8]}
      gate_experts_weights: {type: uint8, shape: [8, 128, 36]}
      down_experts_weights: {type: uint8, shape: [8, 64, 136]}
    breaks: up-weights
  - title: Too few experts
    attributes: {k: 9, gate_type: 2, up_type: 2, down_type: 8}
    inputs:
      input: {type: float16, shape: [T, 64]}
      router_probs: {type: float, shape: [T, 8]}
      gate_experts_weights: {type: uint8, shape: [8, 128, 36]}
      up_experts_weights: {type: uint8, shape: [8, 128, 36]}
      down_experts_weights: {type: uint8, shape: [8, 64, 136]}
    breaks: expert-count
  - title: A factor for weights that are not given
    attributes: {k: 2, gate_type: 2, up_type: 2, down_type: 8, routed_scaling_factor: 2.5}
    inputs:
      input: {type: float16, shape: [T, 64]}
      router_probs: {type: float, shape: [T, 8]}
      gate_experts_weights: {type: uint8, shape: [8, 128, 36]}
      up_experts_weights: {type: uint8, shape: [8, 128, 36]}
      down_experts_weights: {type: uint8, shape: [8, 64, 136]}
    breaks: weight-options
